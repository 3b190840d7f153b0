"""Playing cards, and the decks that deal them."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from delvegen.chance.streams import Stream
from delvegen.errors import DelvegenError

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"H": "♥", "D": "♦", "C": "♣", "S": "♠"}


class Card(NamedTuple):
    value: int  # Ace 1, Jack 11, Queen 12, King 13
    suit: str

    @classmethod
    def parse(cls, code: str) -> "Card":
        rank, suit = code[:-1].upper(), code[-1:].upper()
        if rank not in RANKS or suit not in SUITS:
            raise DelvegenError(f"'{code}' is not a card. Write one like AS, 10H or QD.")
        return cls(RANKS.index(rank) + 1, suit)

    @property
    def code(self) -> str:
        return RANKS[self.value - 1] + self.suit

    @property
    def face(self) -> str:
        return RANKS[self.value - 1] + SUITS[self.suit]


class Deck(Protocol):
    def draw(self, purpose: str, depth: int, column: int) -> Card:
        """A card for one square, to `survey` it or to `discover` what it holds."""


class SeededDeck:
    """Each card goes back, so a square's cards depend on its place and on nothing else."""

    def __init__(self, stream: Stream) -> None:
        self._stream = stream

    def draw(self, purpose: str, depth: int, column: int) -> Card:
        suit, rank = divmod(self._stream.branch(purpose, depth, column).below(52), 13)
        return Card(rank + 1, "HDCS"[suit])


class StackedDeck:
    """Deals the given cards in order, and then the last of them for ever."""

    def __init__(self, codes: Iterable[str]) -> None:
        self._cards = [Card.parse(code) for code in codes][::-1]

    def draw(self, purpose: str, depth: int, column: int) -> Card:
        return self._cards.pop() if len(self._cards) > 1 else self._cards[0]

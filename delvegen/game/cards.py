"""A real deck on the table, whose cards the player types in."""

from delvegen.chance import Card, Deck
from delvegen.game.answers import read_card, square_name
from delvegen.game.terminal import Terminal

_PURPOSES = {"survey": "Draw a card to survey {}", "discover": "Draw a card for what {} holds"}


class RealDeck:
    def __init__(self, terminal: Terminal, seeded: Deck) -> None:
        self._terminal, self.seeded = terminal, seeded
        self._drawn: dict[tuple[str, int, int], Card] = {}

    def draw(self, purpose: str, depth: int, column: int) -> Card:
        """The rules may look at a card twice, and it is asked for once."""
        key = (purpose, depth, column)
        if key not in self._drawn:
            self._drawn[key] = self._terminal.ask(
                _PURPOSES[purpose].format(square_name((depth, column))),
                lambda text: read_card(text) if text else self.seeded.draw(*key),
            )
        return self._drawn[key]

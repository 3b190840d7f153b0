"""Every source of chance: named streams, dice and the card deck."""

from delvegen.chance.cards import Card, Deck, SeededDeck, StackedDeck
from delvegen.chance.dice import Dice
from delvegen.chance.streams import Stream, fresh_seed, read_seed

__all__ = ["Card", "Deck", "Dice", "SeededDeck", "StackedDeck", "Stream", "fresh_seed", "read_seed"]

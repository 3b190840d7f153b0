"""A told chronicle, as it is saved. It reads the same under any later release."""

from typing import Literal

from msgspec import Struct

from delvegen.grammar import Text

Length = Literal["brief", "standard", "full"]


class Passage(Struct, frozen=True, omit_defaults=True):
    """One paragraph, or one verse with a line end between its lines."""

    parts: Text
    events: tuple[str, ...]  # those that it tells
    verse: bool = False


class Epigraph(Struct, frozen=True):
    parts: Text  # without quotation marks
    speaker: Text  # "Orrim Flintjaw, miner"
    events: tuple[str, ...]


class Chapter(Struct, frozen=True):
    title: Text
    years: tuple[int, int]
    keeper: str  # the id of the dwarf in whose hand it is
    epigraph: Epigraph | None
    passages: tuple[Passage, ...]
    arcs: tuple[str, ...] = ()  # the patterns that end in it
    dateline: Text = ()  # "Years 14 to 19, in the hand of Sefa Tallowbeard"
    # What is needed to tell it again, or to carry on after it.
    told: tuple[str, ...] = ()  # the events that have a passage, in the order of telling
    reach: int = 0  # the number of the latest event that it tells or foretells
    ends: bool = False  # it closes the book
    wordings: tuple[int, ...] = ()  # checksums of those that it used
    regalia: dict[str, Text] = {}  # its words on the first "arms" and "fashion", to be replaced


class Row(Struct, frozen=True):
    cells: tuple[Text, ...]
    events: tuple[str, ...] = ()


class Appendix(Struct, frozen=True):
    id: Literal["rulers", "dwarves", "arms", "fashions", "neighbours", "relics"]
    title: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


class Chronicle(Struct, frozen=True):
    pitch: Text  # one sentence
    chapters: tuple[Chapter, ...]
    appendices: tuple[Appendix, ...]
    secrets: tuple[Passage, ...]  # what the keepers left out, for the GM alone

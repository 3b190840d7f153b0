"""What never changes about the people and things in a record. Names are kept apart."""

from typing import Literal

from msgspec import Struct

Sex = Literal["female", "male"]
Gives = dict[str, int]

SEASONS = ("spring", "summer", "autumn", "winter")
ADULT_AGE = 20
ELDER_AGE = 90


def year_of(turn: int) -> int:
    return turn // len(SEASONS) + 1


def season_of(turn: int) -> str:
    return SEASONS[turn % len(SEASONS)]


class Fixed(Struct, frozen=True, omit_defaults=True):
    pass


class Label(Fixed, frozen=True):
    """The display facts of a table entry, kept so that a save needs no tables."""

    id: str
    name: str
    plural: str = ""
    glyph: str = ""
    tags: tuple[str, ...] = ()

    def is_any(self, ids_or_tags: tuple[str, ...]) -> bool:
        return self.id in ids_or_tags or any(tag in ids_or_tags for tag in self.tags)


class Person(Fixed, frozen=True):
    id: str
    sex: Sex
    born: int  # a year; the hold is founded in year 1
    craft: Label  # for a foreigner, a title
    traits: tuple[str, ...] = ()
    ambition: str = ""
    quirk: str = ""
    clan: int = -1
    parents: tuple[str, ...] = ()
    faction: str = ""  # set for foreigners only


class Foe(Fixed, frozen=True):
    """One creature or one band. Its name is the creature's, or the leader's."""

    id: str
    monster: Label
    number: int
    power: int
    tactic: str
    fireproof: bool = False
    faction: str = ""


class Relic(Fixed, frozen=True):
    id: str
    form: Label
    material: Label
    gives: Gives
    maker: str = ""  # empty for one that was found


class Work(Fixed, frozen=True):
    """A song or a tale about a real event."""

    id: str
    form: str
    subject: str

"""The schemas of `tables/expedition/`."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from delvegen.chance import Dice
from delvegen.content import Entry, Schema
from delvegen.errors import DelvegenError
from delvegen.triggers.entries import Named
from delvegen.triggers.rules import EventRule, Words

Ability = Literal[
    "blast", "fight", "dodge", "cover", "endure", "move",
    "hide", "find", "transcend", "recover", "build", "control",
]  # fmt: skip
ABILITIES: tuple[Ability, ...] = get_args(Ability)
Bonuses = dict[Ability, int]
Level = Annotated[int, Meta(ge=1, le=10)]
Positive = Annotated[int, Meta(ge=1)]
Some = Annotated[Words, Meta(min_length=1)]
Quality = Literal[
    "either_range", "mounted", "area", "festers", "natural", "mind",
    "mantra", "granted", "opens_sea", "bars_sea", "reveals", "freezes", "controls",
    "vault", "keeps_mind", "draught", "records", "active",
]  # fmt: skip


def _check_dice(*rolls: str) -> None:
    try:
        for dice in filter(None, rolls):
            Dice.parse(dice)
    except DelvegenError as error:
        raise ValueError(str(error).removesuffix(".")) from None


class Lesser(Schema, frozen=True, kw_only=True):
    """A poorer material that one part will accept, and the bonus that then results."""

    part: str
    need: str
    bonus: Bonuses


class Gear(Named, frozen=True, kw_only=True):
    kind: Literal["fight", "blast", "sea", "armour", "engine", "tool"]
    damage: str = ""
    recoil: int = 0
    destructive: int = 0
    slows: int = 0
    costs_mind: int = 0
    armour: int = 0
    body: int = 0
    heals: int = 0
    needs: Bonuses = {}
    bonus: Bonuses = {}
    against: Bonuses = {}  # applies to whoever attacks the bearer
    qualities: tuple[Quality, ...] = ()
    note: str = ""
    recipe: dict[str, str] = {}  # by part, what it needs
    lesser: Lesser | None = None

    def __post_init__(self) -> None:
        _check_dice(self.damage)

    @property
    def span(self) -> tuple[int, int]:
        """The least and the most damage that the dice can give."""
        low = high = 0
        for term in Dice.parse(self.damage or "0").terms:
            kept = len(range(term.dice)[term.kept])
            ends = (term.factor * (kept or 1), term.factor * (kept * term.sides or 1))
            low, high = low + min(ends), high + max(ends)
        return low, high


class Archetype(Named, frozen=True, kw_only=True):
    woman: str = ""  # what a woman of this kind is called, if that differs
    bonus: Bonuses = {}
    free_bonus: int = 0  # on one ability of the player's choice
    gear: Words = ()
    one_of: Words = ()
    leans: tuple[Ability, ...] = ()
    mindless: bool = False  # it has no mind that the Deep Sea can reach
    crafts: Words = ()  # the trades of a hold whose dwarves sail as this
    names: str = "city"
    looks: Some
    origins: Some

    def called(self, sex: str) -> str:
        return self.woman if self.woman and sex == "female" else self.name


class WordList(Entry, frozen=True, kw_only=True):
    words: Some


class Past(Entry, frozen=True, kw_only=True):
    summary: str
    not_for: Words = ()
    strangers_only: bool = False


class Technique(Named, frozen=True, kw_only=True):
    cost: Annotated[int, Meta(ge=30, le=400)]
    ability: Ability  # whose students take it up
    bonus: Bonuses = {}
    armour: int = 0
    damage: int = 0


class Ruin(Entry, frozen=True, kw_only=True):
    """One row of the Destructive chart."""

    upto: int
    text: str
    splash: str = ""
    dust: int = 0
    strips: int = 0
    everyone: bool = False

    def __post_init__(self) -> None:
        _check_dice(self.splash)


class Creature(Named, frozen=True, kw_only=True):
    number: str = "1"
    skill: Positive  # every ability that is not given
    abilities: Bonuses = {}
    body: Positive = 1
    mind: Positive = 30
    armour: int = 0
    attack: str
    damage: str
    ranged: bool = False
    qualities: tuple[Quality, ...] = ()
    band: Annotated[int, Meta(ge=0, le=3)] = 0  # how far down a voyage meets it
    haunts: Words = ()
    sea: Level | None = None
    grants: str = ""
    yields: str = ""
    note: str

    def __post_init__(self) -> None:
        _check_dice(self.number, self.damage)


class Site(Named, frozen=True, kw_only=True):
    band: Annotated[int, Meta(ge=1, le=3)]
    haunt: str = ""  # the sort of creature that may be about
    test: Ability
    tribe: str = ""
    note: str = ""  # of the tribe
    material: str = ""
    gear: str = ""
    fuel: int = 0
    harm: str = ""
    dread: str = ""  # harm to the Mind
    strikes: str = ""  # a level of the Bore
    dark: Annotated[int, Meta(ge=0, le=50)] = 0

    def __post_init__(self) -> None:
        _check_dice(self.harm, self.dread)


class Errand(Named, frozen=True, kw_only=True):
    """Why a Bore goes down. Its name is that of the place where the errand ends."""

    aim: str  # reads after "to"
    test: Ability
    guardian: str
    material: str = ""
    answers: Words = ()  # kinds or tags of a hold's events that could be the reason for it


class Deck(Named, frozen=True, kw_only=True):
    level: Positive
    facilities: Words
    stores: Words = ()
    gear: Words = ()


class Incident(EventRule, frozen=True, kw_only=True):
    """An event of a voyage. A turn is a day."""

    fuel: int = 0
    mends: bool = False
    strikes: str = ""

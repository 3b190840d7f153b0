"""The schema of an event in `tables/`. Each field is explained in docs/events.md."""

from typing import Annotated, Literal

from msgspec import Meta, field

from delvegen.content import Entry, Schema
from delvegen.record.things import Sex

Words = tuple[str, ...]
Percent = Annotated[int, Meta(ge=0, le=100)]
Fluid = Literal["water", "magma", "gas"]
Stat = Literal[
    "dig", "food", "beds", "resources", "goods", "cheer", "might", "healing",
    "lore", "magic", "trade", "pump", "vent", "watch", "peril",
]  # fmt: skip
System = Literal["people", "dig", "building", "fights", "diplomacy", "life", "culture", "land"]
Kind = Literal["dwarf", "foreigner", "faction", "place", "foe", "relic", "work"]


class Range(Schema, frozen=True, kw_only=True):
    min: int | None = None
    max: int | None = None

    def __contains__(self, amount: int) -> bool:
        return (self.min is None or amount >= self.min) and (self.max is None or amount <= self.max)


class When(Schema, frozen=True, kw_only=True, cache_hash=True):
    """What must be true of the hold."""

    room: Words = ()
    no_room: Words = ()
    knows: Words = ()
    mark: Words = ()
    no_mark: Words = ()
    happened: Words = ()
    not_happened: Words = ()
    trigger: Words = ()
    not_trigger: Words = ()
    land: Words = ()
    not_land: Words = ()
    season: Words = ()
    material: Words = ()
    overseer: Words = ()
    year: Range | None = None
    population: Range | None = None
    morale: Range | None = None
    resources: Range | None = None
    goods: Range | None = None
    depth: Range | None = None
    spare_food: Range | None = None
    spare_beds: Range | None = None
    soldiers: Range | None = None
    dig_strength: Range | None = None
    magic: Range | None = None
    healing: Range | None = None
    lore: Range | None = None
    flooded: Range | None = None
    impassable: Range | None = None


class Role(Schema, frozen=True, kw_only=True):
    """Who or what can fill one role. Other roles are named plainly, or as `trigger.<role>`."""

    kind: Kind = "dwarf"
    same_as: str = ""
    new: bool = False
    optional: bool = False
    mark: Words = ()
    no_mark: Words = ()
    other_than: Words = ()
    feels: dict[str, str] = {}
    target_of: dict[str, str] = {}
    has_tie: Words = ()
    named: bool | None = None
    # People
    status: Literal["here", "away", "dead", "any"] = "here"
    age: Literal["child", "young", "adult", "elder", "any"] = "adult"
    sex: Sex | None = None
    office: str = ""
    no_office: bool = False
    trait: Words = ()
    craft: Words = ()
    ambition: Words = ()
    prefers: Words = ()
    married: bool | None = None
    founder: bool | None = None
    spouse_of: str = ""
    child_of: str = ""
    parent_of: str = ""
    sibling_of: str = ""
    kin_of: str = ""
    unrelated_to: str = ""
    could_marry: str = ""
    holder_of: str = ""
    maker_of: str = ""
    leader_of: str = ""
    title: str = "envoy"
    # Factions, and the faction that a foreigner or a foe belongs to
    of: str = ""
    people: Words = ()
    want: Words = ()
    stance: Range | None = None
    # Places
    room: Words = ()
    find: Words = ()
    depth: Range | None = None
    fluid: Fluid | None = None
    ruined: bool = False
    gate: bool = False
    lair_of: str = ""
    # Foes, relics and works
    monster: Words = ()
    number: str = ""
    laired: bool | None = None
    form: Words = ()
    material: Words = ()
    maker: str = ""
    held_by: str = ""
    lost: bool = False


class Marking(Schema, frozen=True, kw_only=True):
    name: str
    on: str = "hold"


class Tie(Schema, frozen=True, kw_only=True):
    kind: str
    source: str = field(name="from")
    to: str
    mutual: bool = False


class Appointment(Schema, frozen=True, kw_only=True):
    office: str
    who: str


class Naming(Schema, frozen=True, kw_only=True):
    of: str
    names: Annotated[Words, Meta(min_length=1)] = field(name="as")
    after: str = ""


class Shift(Schema, frozen=True, kw_only=True):
    of: str
    by: int
    toward: str = "hold"


class Gift(Schema, frozen=True, kw_only=True):
    relic: str
    to: str


class Release(Schema, frozen=True, kw_only=True):
    fluid: Fluid
    at: str = "place"
    volume: str = "1d4"


class Attack(Schema, frozen=True, kw_only=True):
    foe: str = "foe"
    at: str = ""  # a place; the gate if none is given
    assault: bool = False  # no more waiting or talking


class Effect(Schema, frozen=True, kw_only=True):
    """One or more of these, in the order they stand here. Amounts are dice."""

    morale: str | None = None
    resources: str | None = None
    goods: str | None = None
    gain: dict[Stat, int] | None = None
    material: str | None = None
    learn: str | None = None
    mark: Marking | None = None
    unmark: Marking | None = None
    tie: Tie | None = None
    untie: Tie | None = None
    wed: tuple[str, str] | None = None
    appoint: Appointment | None = None
    dismiss: str | None = None
    name: Naming | None = None
    give: Gift | None = None
    die: str | None = None
    leave: str | None = None
    come_back: str | None = None
    deaths: str | None = None
    departures: str | None = None
    arrivals: str | None = None
    stance: Shift | None = None
    new_leader: str | None = None
    slay: str | None = None
    augment: str | None = None
    fashion: str | None = None
    ruin: str | None = None
    drain: str | None = None
    urge: str | None = None
    dig: str | None = None
    breach: str | None = None
    release: Release | None = None
    attack: Attack | None = None
    end: str | None = None


class Reaction(Schema, frozen=True, kw_only=True):
    seasons: str = "0"
    chance: Percent = 100


class After(Reaction, frozen=True, kw_only=True):
    any_of: Words


class Then(Reaction, frozen=True, kw_only=True):
    one_of: Words
    decided: bool = False


class EventRule(Entry, frozen=True, kw_only=True):
    system: System
    interest: Annotated[int, Meta(ge=0, le=5)] = 2
    tags: Words = ()
    arises: Literal["chance", "watch", "faction", "holds", "departure", "rules", "dig"] | None = (
        None
    )
    after: After | None = None
    once: bool = False
    rest_years: int = 60
    favoured_by: Words = ()
    when: When = When()
    keep: Words = ()
    inherits: bool = False  # the trigger's tags
    cast: dict[str, Role] = {}
    numbers: dict[str, str] = {}
    details: dict[str, Annotated[Words, Meta(min_length=1)]] = {}
    offers: dict[str, str] = {}  # what the rules supply, by name and kind
    may_bear: Words = ()  # the tags that the rules add where they are true
    effects: tuple[Effect, ...] = ()
    then: tuple[Then, ...] = ()
    secret: bool = False
    reveals: bool = False


class Discovery(EventRule, frozen=True, kw_only=True):
    """What a dug square holds. It is an event like any other, set off by the second card."""

    system: System = "dig"
    arises: Literal["dig"] = "dig"
    rest_years: int = 30
    suit: Literal["H", "D", "C", "S"]
    depths: tuple[int, int] = (0, 39)
    name: str  # with its article: "a vein of silver"
    site: str  # the square afterwards: "the silver workings"
    glyph: str
    liquid: Literal["water", "magma"] | None = None
    sign: Literal["water", "magma", "gas", "collapse", "creature"] | None = None

"""How things stand at one moment. They are written by `replay`, from events."""

from collections import Counter
from functools import cache
from typing import Literal, TypeVar

from msgspec import Struct, field

from delvegen.culture.arms import Arms
from delvegen.culture.fashion import Fashion
from delvegen.record.changes import Enlist, Schedule
from delvegen.record.events import Charter, Event
from delvegen.record.things import (
    ADULT_AGE,
    Foe,
    Gives,
    Label,
    Person,
    Relic,
    Work,
    season_of,
    year_of,
)
from delvegen.world import Faction

WIDTH, DEPTH = 11, 40
GATE = (0, WIDTH // 2)
UNFIT = ("maimed", "withdrawn")  # the marks of a lasting hurt, and of being shut away


class Thing(Struct, kw_only=True, eq=False):
    id: str
    origin: str = ""  # the event that brought it into the record
    marks: dict[str, str] = {}  # each memory, and the event that left it
    ties: dict[tuple[str, str], str] = {}  # likewise, by kind and by whom it is toward
    name: str = ""  # the id of a name or an epithet that it has earned
    renown: int = 0


class Life(Thing, kw_only=True, eq=False):
    person: Person
    status: Literal["here", "away", "dead"] = "here"
    died: int | None = None
    spouse: str = ""  # kept after the spouse has died
    children: list[str] = []
    office: Label | None = None
    manner: str = ""
    service: Enlist | None = None

    def age(self, year: int) -> int:
        return (self.died or year) - self.person.born

    @property
    def is_able(self) -> bool:
        """Fit to be given any part or task, with no hurt or confinement to contradict it."""
        return not self.marks or self.marks.keys().isdisjoint(UNFIT)


class Square(Thing, kw_only=True, eq=False):
    depth: int
    column: int
    card: str | None
    dig_value: int | None
    impassable: bool
    dug: int | None = None  # the turn
    dug_by: str = ""
    dug_with: int | None = None
    find: Label | None = None
    room: Label | None = None
    gives: Gives = {}
    built_by: str = ""
    ruined_by: str = ""
    fluid: str = ""
    filled_by: str = ""

    @property
    def spot(self) -> tuple[int, int]:
        return self.depth, self.column

    @property
    def working_room(self) -> Label | None:
        return None if self.ruined_by else self.room


class Threat(Thing, kw_only=True, eq=False):
    foe: Foe
    number: int
    lair: str = ""


class Treasure(Thing, kw_only=True, eq=False):
    relic: Relic
    holder: str = ""
    holders: list[str] = []
    passed_by: str = ""  # the event in which it last changed hands


class Lore(Thing, kw_only=True, eq=False):
    work: Work


class Neighbour(Thing, kw_only=True, eq=False):
    """A faction, as one hold knows it."""

    faction: Faction
    stances: dict[str, int]
    leader: str = ""


class Hold(Thing, kw_only=True, eq=False):
    charter: Charter
    people: dict[str, Life] = {}  # the living who are here
    absent: dict[str, Life] = {}  # foreigners, and the dead and departed who had a part
    offices: dict[str, str] = {}
    vacated: dict[str, str] = {}  # by office or unit, the event that last emptied it
    terms: dict[str, list[tuple[str, int]]] = {}  # by office, each holder and their first year
    squares: dict[tuple[int, int], Square] = {}  # the surveyed, by depth and column
    dug: list[Square] = []
    rooms: Counter[str] = field(default_factory=Counter)  # working rooms, by id and by tag
    deepest: int = 0
    stocks: Counter[str] = field(default_factory=Counter)
    stats: Counter[str] = field(default_factory=Counter)
    raised: dict[str, str] = {}  # by stock or stat, the last event of note to raise it
    lowered: dict[str, str] = {}
    known: dict[str, str] = {}  # technologies, and the events that taught them
    materials: dict[str, tuple[Label, str]] = {}
    neighbours: dict[str, Neighbour] = {}
    foes: list[Threat] = []
    relics: list[Treasure] = []
    works: list[Lore] = []
    arms: Arms | None = None
    fashion: Fashion | None = None
    latest: dict[str, Event] = {}  # by kind and by tag
    tally: Counter[str] = field(default_factory=Counter)
    pending: dict[int, list[tuple[Schedule, Event]]] = {}
    shut_until: int = -1  # the last turn of a siege
    ruin: str = ""

    @property
    def dig_strength(self) -> int:
        return max(1, self.stats["dig"])

    def age(self, turn: int) -> int:
        """The year by the hold's own count."""
        return year_of(turn - self.charter.founded)

    def spare(self, need: str) -> int:
        """How many more dwarves there is food for, or beds. Below 0, some go without."""
        return self.stats[need] - len(self.people)

    def officer(self, office: str) -> Life | None:
        return self.people.get(self.offices.get(office, ""))

    def adults(self, year: int) -> list[Life]:
        return [life for life in self.people.values() if year - life.person.born >= ADULT_AGE]

    def soldiers(self) -> list[Life]:
        return [life for life in self.people.values() if life.service and life.service.power]

    def beside(self, depth: int, column: int) -> list[Square]:
        return [self.squares[spot] for spot in touching(depth, column) if spot in self.squares]


@cache
def touching(depth: int, column: int) -> list[tuple[int, int]]:
    spots = ((depth + 1, column), (depth, column - 1), (depth, column + 1), (depth - 1, column))
    return [(d, c) for d, c in spots if 0 <= d < DEPTH and 0 <= c < WIDTH]


T = TypeVar("T", bound=Thing)


class State(Struct):
    turn: int = 0
    holds: dict[str, Hold] = {}
    things: dict[str, Thing] = {}
    events: dict[str, Event] = {}
    counts: Counter[str] = field(default_factory=Counter)  # of ids given out, by prefix

    @property
    def year(self) -> int:
        return year_of(self.turn)

    @property
    def season(self) -> str:
        return season_of(self.turn)

    @property
    def standing(self) -> list[str]:
        """The holds that have not fallen, by id."""
        return [hold.id for hold in self.holds.values() if not hold.ruin]

    def next_id(self, prefix: str) -> str:
        return f"{prefix}{self.counts[prefix] + 1}"

    def thing(self, hold: Hold, thing_id: str) -> Thing:
        return hold.neighbours.get(thing_id) or self.things[thing_id]

    def get(self, thing_id: str, kind: type[T]) -> T:
        thing = self.things[thing_id]
        assert isinstance(thing, kind)
        return thing

    def lineage(self, life: Life) -> set[str]:
        """A person, their parents and their grandparents."""
        parents = life.person.parents
        elders = (elder for parent in parents for elder in self.get(parent, Life).person.parents)
        return {life.id, *parents, *elders}

    def are_kin(self, one: Life, other: Life) -> bool:
        """First cousins or closer."""
        return not self.lineage(one).isdisjoint(self.lineage(other))

    def is_married(self, life: Life) -> bool:
        return bool(life.spouse) and self.get(life.spouse, Life).status != "dead"

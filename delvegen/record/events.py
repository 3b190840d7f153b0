"""The record: a world, the names in it, and what happened, in order."""

from msgspec import Struct

from delvegen.grammar import Name
from delvegen.record.changes import Change
from delvegen.record.things import Label, season_of
from delvegen.world import Faction, World

Detail = int | str | Label | list[Label]

FIRST_HOLD = "h1"
GREAT = 4  # the interest of a flood or a battle


def order_of(event_id: str) -> int:
    return int(event_id[1:])


class Event(Struct, kw_only=True):
    id: str
    hold: str
    turn: int
    year: int
    kind: str
    system: str
    interest: int  # 0 is routine and 5 is a turning point
    tags: list[str] = []
    causes: list[str] = []  # the first is what set it off
    cast: dict[str, str] = {}  # the people who take part, by role
    about: dict[str, str] = {}  # places, things, factions, and people only spoken of
    grounds: dict[str, str] = {}  # by role, the event whose memory put someone in the cast
    facts: dict[str, Detail] = {}
    changes: list[Change] = []
    secret: bool = False
    reveals: bool = False  # its secret causes are out

    @property
    def season(self) -> str:
        return season_of(self.turn)

    @property
    def roles(self) -> dict[str, str]:
        return self.cast | self.about

    @property
    def order(self) -> int:
        return order_of(self.id)

    def is_any(self, kinds_or_tags: tuple[str, ...]) -> bool:
        return self.kind in kinds_or_tags or any(tag in kinds_or_tags for tag in self.tags)


class Charter(Struct, frozen=True):
    """Where a hold stands, and the rules that it is played by."""

    id: str
    hex: str
    land: tuple[str, ...]  # the biome's id, then its tags
    digging: str = "standard"
    combat: str = "standard"
    founded: int = 0  # the turn, always a spring
    elder: str = ""  # for a later hold, the one that it takes after
    unlocked: tuple[str, ...] = ()  # rooms and units that it need not earn
    # By faction, the days of travel and the bearing, where they are not the first hold's.
    reaches: dict[str, tuple[int, str]] = {}


class Record(Struct):
    world: World
    factions: tuple[Faction, ...]
    charters: list[Charter]
    names: dict[str, Name]
    events: list[Event]
    turns: int = 0  # how many have been played

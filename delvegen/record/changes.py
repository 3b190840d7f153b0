"""Every way in which an event can change the state. Each is fully resolved: no dice, no tables."""

from typing import Literal

from msgspec import Struct

from delvegen.culture.arms import Arms
from delvegen.culture.fashion import Fashion
from delvegen.record.things import Foe, Gives, Label, Person, Relic, Work

StockName = Literal["resources", "goods", "morale", "urge"]


class Delta(Struct, frozen=True, omit_defaults=True, tag_field="change", tag=str.lower):
    pass


class Enter(Delta, frozen=True):
    person: Person


class Move(Delta, frozen=True):
    who: str
    to: Literal["here", "away", "dead"]


class Wed(Delta, frozen=True):
    one: str
    other: str


class Mark(Delta, frozen=True):
    """A memory. With `toward`, it is a tie: a grudge, a debt, a friendship."""

    on: str
    mark: str
    toward: str = ""
    lifted: bool = False


class Appoint(Delta, frozen=True):
    office: Label
    who: str  # empty to leave the office vacant
    manner: str = ""


class Enlist(Delta, frozen=True):
    who: str
    unit: Label
    post: str
    power: int
    gives: Gives


class Stock(Delta, frozen=True):
    stock: StockName
    by: int


class Gain(Delta, frozen=True):
    gives: Gives


class Survey(Delta, frozen=True):
    place: str
    depth: int
    column: int
    card: str | None
    dig_value: int | None
    impassable: bool


class Dig(Delta, frozen=True):
    place: str
    dig_strength: int | None
    by: str


class Find(Delta, frozen=True):
    place: str
    find: Label


class Build(Delta, frozen=True):
    place: str
    room: Label
    gives: Gives


class Ruin(Delta, frozen=True):
    place: str


class Fill(Delta, frozen=True):
    place: str
    fluid: str  # empty once it has drained


class Christen(Delta, frozen=True):
    """A place gets a name, or a person an epithet."""

    on: str
    name: str  # an id in the record's names


class Learn(Delta, frozen=True):
    craft: Label
    gives: Gives


class Supply(Delta, frozen=True):
    material: Label


class Appear(Delta, frozen=True):
    foe: Foe


class Muster(Delta, frozen=True):
    foe: str
    number: int  # 0 when it is destroyed
    lair: str = ""


class Make(Delta, frozen=True):
    relic: Relic


class Pass(Delta, frozen=True):
    relic: str
    to: str  # a person, the hold, a faction, a foe, or the place where it lies lost


class Compose(Delta, frozen=True):
    work: Work


class Stance(Delta, frozen=True):
    faction: str
    toward: str
    by: int


class Lead(Delta, frozen=True):
    faction: str
    who: str


class Bear(Delta, frozen=True):
    arms: Arms


class Wear(Delta, frozen=True):
    fashion: Fashion


class Schedule(Delta, frozen=True):
    """A reaction. When its turn comes, one of the kinds that can still happen does."""

    turn: int
    kinds: tuple[str, ...]
    decided: bool = False  # by the Overseer, and not by chance


class End(Delta, frozen=True):
    ruin: str


Change = (
    (Enter | Move | Wed | Mark | Appoint | Enlist | Christen)
    | (Stock | Gain | Learn | Supply | Bear | Wear | Schedule | End)
    | (Survey | Dig | Find | Build | Ruin | Fill)
    | (Appear | Muster | Make | Pass | Compose | Stance | Lead)
)

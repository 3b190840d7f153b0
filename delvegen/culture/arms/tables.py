"""The schemas of `tables/arms/`, but for the drawings, which only pictures load."""

from typing import Annotated

from msgspec import Meta

from delvegen.content import Content, Entry, Schema
from delvegen.culture.arms.coat import (
    Charge,
    Ground,
    Kind,
    Line,
    Ordinary,
    Spot,
    Stance,
    Tincture,
)
from delvegen.grammar import english

DEEDS = tuple(
    "flood fire battle siege monster treaty marriage plague famine craft depth sacrifice relic"
    " magic trade justice".split()
)


class Token(Entry, frozen=True, kw_only=True):
    """Anything that can be chosen because of what it stands for."""

    means: tuple[str, ...] = ()


class TinctureEntry(Token, frozen=True, kw_only=True):
    kind: Kind
    light: bool
    plain: str
    name: str = ""
    adjective: str = ""
    blurs_with: tuple[str, ...] = ()  # a fur's own tinctures, or a colour too like this one

    def fact(self) -> Tincture:
        name, adjective = self.name or self.id, self.adjective or self.plain
        return Tincture(self.id, name, self.kind, self.light, self.plain, adjective)


class LineEntry(Token, frozen=True, kw_only=True):
    plain: str

    def fact(self) -> Line:
        return Line(self.id, self.id.replace("_", " "), self.plain)


class ChargeEntry(Token, frozen=True, kw_only=True):
    plain: str = ""
    plains: str = ""
    name: str = ""  # where heralds have their own word
    names: str = ""
    attitude: str = ""
    small: bool = False  # it can still be made out as a minor charge
    deeds: tuple[str, ...] = ()

    def fact(self) -> Charge:
        plain = self.plain or self.id.replace("_", " ")
        plains = self.plains or english.plural(plain)
        names = self.names or (english.plural(self.name) if self.name else plains)
        pose = f" {self.attitude}".rstrip()
        return Charge(self.id, (self.name or plain) + pose, names + pose, plain, plains)


class DivisionEntry(Entry, frozen=True, kw_only=True):
    name: str
    plain: str  # what is done to the field: "split down the middle"
    lined: bool = False
    pattern: bool = False  # many pieces, which must be of a metal and a colour


class OrdinaryEntry(Entry, frozen=True, kw_only=True):
    name: str
    plain: str
    count: int = 1
    stands: Stance = "centre"
    lined: bool = False
    differences: bool = False  # it may mark a daughter hold

    def fact(self, tincture: Tincture | None, line: Line | None) -> Ordinary:
        return Ordinary(self.id, self.name, self.plain, self.count, self.stands, tincture, line)


class Slot(Schema, frozen=True, kw_only=True):
    at: Annotated[tuple[Spot, ...], Meta(min_length=1)]
    on: Ground = "field"
    lead: str = ""
    trail: str = ""

    @property
    def size(self) -> int:
        return min(size for _, _, size in self.at)


class Layout(Entry, frozen=True, kw_only=True):
    """A composition that is known to look well. Its first slot takes the principal charge."""

    slots: Annotated[tuple[Slot, ...], Meta(min_length=1)]
    divisions: tuple[str, ...] = ()
    ordinary: str = ""


class Motto(Token, frozen=True, kw_only=True):
    text: str


class Heraldry:
    """The tables that a coat is rolled from."""

    def __init__(self, content: Content) -> None:
        self.tinctures = content.table("arms/tinctures", TinctureEntry)
        self.lines = content.table("arms/lines", LineEntry)
        self.charges = content.table("arms/charges", ChargeEntry)
        self.divisions = content.table("arms/divisions", DivisionEntry)
        self.ordinaries = content.table("arms/ordinaries", OrdinaryEntry)
        self.layouts = content.table("arms/layouts", Layout)
        self.shapes = content.table("arms/shapes", Entry)
        self.mottoes = content.table("arms/mottoes", Motto)

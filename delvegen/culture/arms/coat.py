"""The structure of a coat. It carries its own words, so a saved one needs no table to be told."""

from typing import Literal

from msgspec import Struct

from delvegen.grammar import english

Kind = Literal["metal", "colour", "fur"]
Ground = Literal["field", "second", "both", "ordinary"]
Stance = Literal["centre", "edge", "around"]
Spot = tuple[int, int, int]  # x, y and size, on a shield 100 wide and 120 tall


class Tincture(Struct, frozen=True):
    id: str
    name: str  # as blazoned
    kind: Kind
    light: bool
    plain: str  # "gold"
    adjective: str  # "golden"


class Line(Struct, frozen=True):
    id: str
    name: str
    plain: str


class Division(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    plain: str
    second: Tincture
    line: Line | None = None


class Ordinary(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str  # with its article or number: "a fess", "two bars"
    plain: str
    count: int
    stands: Stance
    tincture: Tincture | None  # None is counterchanged
    line: Line | None = None


class Charge(Struct, frozen=True):
    id: str
    name: str
    names: str
    plain: str
    plains: str


class Group(Struct, frozen=True, omit_defaults=True):
    """Like charges. There is one in each spot, so picture and blazon count the same."""

    charge: Charge
    tincture: Tincture | None  # None is counterchanged
    on: Ground
    spots: tuple[Spot, ...]
    lead: str = ""  # "in chief", "between"
    trail: str = ""  # "in pale"


class Coat(Struct, frozen=True, omit_defaults=True):
    field: Tincture
    groups: tuple[Group, ...]  # the principal charge first
    division: Division | None = None
    ordinary: Ordinary | None = None
    difference: Ordinary | None = None

    @property
    def grounds(self) -> tuple[Tincture, ...]:
        return (self.field, self.division.second) if self.division else (self.field,)

    def in_words(self, thing: Group | Ordinary) -> str:
        """Such as "three black ravens", or "a red and gold chevron" if counterchanged."""
        both = " and ".join(ground.plain for ground in self.grounds)
        colour = thing.tincture.adjective if thing.tincture else both
        if isinstance(thing, Ordinary):
            return counted(thing.count, f"{colour} {thing.plain}", f"{colour} {thing.plain}")
        one, many = thing.charge.plain, thing.charge.plains
        return counted(len(thing.spots), f"{colour} {one}", f"{colour} {many}")


class Augmentation(Struct, frozen=True):
    """One compartment of the chief of augmentation, which hides nothing that was there before."""

    deed: str
    charge: Charge
    tincture: Tincture
    ground: Tincture

    @property
    def in_words(self) -> str:
        return english.with_article(f"{self.tincture.adjective} {self.charge.plain}")


class Arms(Struct, frozen=True, omit_defaults=True):
    blazon: str
    motto: str
    shape: str
    coat: Coat
    reasons: dict[str, str]  # the tag behind the emblem, second, field, line and motto
    augmentations: tuple[Augmentation, ...] = ()  # the oldest first
    marshalled: tuple[Coat, ...] = ()

    @property
    def emblem(self) -> str:
        return self.coat.in_words(self.coat.groups[0])

    @property
    def latest(self) -> str | None:
        if not self.augmentations:
            return None
        return f"{self.augmentations[-1].in_words} at the head of the shield"


def counted(count: int, one: str, many: str) -> str:
    return english.with_article(one) if count == 1 else f"{english.number(count)} {many}"

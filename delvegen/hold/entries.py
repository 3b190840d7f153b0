"""The schemas of rooms and units."""

from typing import Annotated

from msgspec import Meta

from delvegen.triggers.entries import Tactic, Undertaking


class Room(Undertaking, frozen=True, kw_only=True):
    most: Annotated[int, Meta(ge=1)] = 1
    depths: tuple[int, int] = (0, 39)
    seals: bool = False  # against water, magma and gas
    stops: tuple[Tactic, ...] = ()
    withstands: int = 36  # a stronger foe breaks the barrier down
    harm: int = 0
    catches: tuple[Tactic, ...] = ()

    @property
    def is_defence(self) -> bool:
        return bool(self.stops or self.harm)


class Unit(Undertaking, frozen=True, kw_only=True):
    room: str
    posts: Annotated[int, Meta(ge=1)] = 1
    power: Annotated[int, Meta(ge=0)] = 0

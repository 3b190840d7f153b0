"""The drawings that only a section uses."""

from typing import Literal

from delvegen.content import Content
from delvegen.publish.pictures.drawings import FALLBACK, Colour, Drawing

Space = Literal["working", "cave", "vault", "hall", "tunnel"]


class FindArt(Drawing, frozen=True, kw_only=True):
    space: Space = "cave"


class TileArt(Drawing, frozen=True, kw_only=True):
    colour: Colour


class SkylineArt(Drawing, frozen=True, kw_only=True):
    lands: tuple[str, ...] = ()
    growth: tuple[tuple[int, int, int], ...] = ()


def skyline_for(content: Content, land: tuple[str, ...]) -> SkylineArt:
    table = content.table("art/skylines", SkylineArt)
    return next((art for word in land for art in table if word in art.lands), table[FALLBACK])

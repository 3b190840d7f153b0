"""The fills, clips and charges that the shields of one picture share."""

from typing import NamedTuple

from delvegen.publish.pictures.arms_art import Art, ChargeArt, FurArt, TinctureArt
from delvegen.publish.pictures.canvas import Style


class Paint(NamedTuple):
    """A plain colour, or the id of a pattern."""

    colour: str = ""
    pattern: str = ""


class Hatching(NamedTuple):
    art: TinctureArt
    scale: float


class Fur(NamedTuple):
    art: FurArt
    scale: float
    ground: Paint
    figure: Paint


class Palette:
    def __init__(self, art: Art, style: Style) -> None:
        self.art = art
        self.style = style
        self.hatchings: dict[str, Hatching] = {}
        self.furs: dict[str, Fur] = {}
        self.charges: dict[str, ChargeArt] = {}
        self.clips: dict[str, str] = {}  # ids, by their paths

    def paint(self, tincture: str, scale: float = 1, small: bool = False) -> Paint:
        """A fill whose pattern is enlarged by `scale`."""
        if fur := self.art.furs.get(tincture):
            name = _pattern_id(tincture, scale)
            ground, figure = (self._plain(t, 1 / scale, True) for t in (fur.ground, fur.figure))
            self.furs[name] = Fur(fur, round(scale, 2), ground, figure)
            return Paint(pattern=name)
        return self._plain(tincture, scale, small)

    def ground(self, tincture: str, scale: float) -> Paint:
        """Furs shrink with their coat, but hatching is the same all over the page."""
        return self.paint(tincture, scale if tincture in self.art.furs else 1)

    def _plain(self, tincture: str, scale: float, small: bool) -> Paint:
        art = self.art.tinctures[tincture]
        if self.style == "colour":
            return Paint(art.colour)
        if not art.hatch or (small and art.solid):
            return Paint("#000" if art.solid else "#fff")
        name = _pattern_id(tincture, scale)
        self.hatchings[name] = Hatching(art, round(scale, 2))
        return Paint(pattern=name)

    def is_black(self, tincture: str) -> bool:
        """Whether a charge's details must be drawn light to be seen."""
        return self.art.tinctures[tincture].solid

    def charge(self, charge: str) -> str:
        self.charges[charge] = self.art.charges[charge]
        return charge

    def clip(self, path: str) -> str:
        return self.clips.setdefault(path, f"clip{len(self.clips)}")


def _pattern_id(tincture: str, scale: float) -> str:
    return f"{tincture}-{round(scale * 100)}"

"""What every picture shares: the templates, the two styles, and the way to PNG."""

import re
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from math import sqrt
from pathlib import Path
from typing import Literal, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from delvegen.errors import printable

Style = Literal["colour", "ink"]

INK = "#2b2622"
PAPER = "#f4ecd8"
FONT = "'EB Garamond', Garamond, 'Times New Roman', serif"

_MOST_PIXELS = 64_000_000
_UID = "\0"  # no text can hold it, since all text is made printable


class Picture(NamedTuple):
    svg: str
    alt: str

    def encoded(self, format: str) -> bytes:
        return self.png() if format == "png" else self.svg.encode()

    def png(self, zoom: int = 2) -> bytes:
        """The largest maps come out smaller than asked, so that they fit in memory."""
        import resvg_py

        size = re.search(r'<svg[^>]* width="(\d+)" height="(\d+)"', self.svg)
        area = int(size[1]) * int(size[2]) if size else 1
        return bytes(
            resvg_py.svg_to_bytes(
                svg_string=self.svg,
                # resvg silently drops text unless it is handed a font file.
                font_files=[str(font) for font in font_files()],
                # EB Garamond has Latin, Greek and Cyrillic. Other scripts need the system's fonts.
                skip_system_fonts=not re.search(r"[^\0-\u04ff\u1e00-\u206f]", self.svg),
                zoom=min(zoom, sqrt(_MOST_PIXELS / area)),
            )
        )


def font_files() -> list[Path]:
    return sorted(Path(str(files("fontpkg_eb_garamond"))).rglob("*.ttf"))


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("delvegen.publish.pictures"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_written,
        optimized=False,  # folding constants costs more than one drawing gains by it
    )


def _written(value: object) -> object:
    if type(value) is float:
        return f"{value:g}"
    return printable(value) if type(value) is str else value


def pattern(name: str) -> str:
    """A fill that refers to one of the picture's own patterns."""
    return f"url(#{_UID}-{name})"


def draw(template: str, alt: str, style: Style, **parts: object) -> Picture:
    """Fill a template. Its ids must start with `uid`, so that pictures can share a page."""
    ink, paper = (INK, PAPER) if style == "colour" else ("#000", "#fff")
    alt = printable(alt)
    shared = {"alt": alt, "style": style, "ink": ink, "paper": paper, "font": FONT}
    svg = _templates().get_template(template).render(shared | parts, uid=Markup(_UID))
    uid = "p" + blake2b(svg.encode(), digest_size=4).hexdigest()
    return Picture(svg.replace(_UID, uid), alt)

"""What every picture shares: the templates, the two styles, and the way to PNG."""

from functools import cache
from hashlib import blake2b
from importlib.resources import files
from pathlib import Path
from typing import Literal, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

Style = Literal["colour", "ink"]

INK = "#2b2622"
PAPER = "#f4ecd8"
FONT = "'EB Garamond', Garamond, Georgia, 'Times New Roman', serif"


class Picture(NamedTuple):
    svg: str
    alt: str

    def png(self, zoom: int = 2) -> bytes:
        import resvg_py

        # resvg silently drops text unless it is handed a font file.
        fonts = sorted(Path(str(files("fontpkg_eb_garamond"))).rglob("*.ttf"))
        return bytes(
            resvg_py.svg_to_bytes(
                svg_string=self.svg,
                font_files=[str(font) for font in fonts],
                skip_system_fonts=True,
                zoom=zoom,
            )
        )


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("delvegen.publish.pictures"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def draw(template: str, alt: str, style: Style, **parts: object) -> Picture:
    """Fill a template. Its ids must start with `uid`, so that pictures can share a page."""
    uid = "p" + blake2b(f"{template}{style}{alt}".encode(), digest_size=3).hexdigest()
    ink, paper = (INK, PAPER) if style == "colour" else ("#000", "#fff")
    shared = {"alt": alt, "style": style, "uid": uid, "ink": ink, "paper": paper, "font": FONT}
    return Picture(_templates().get_template(template).render(shared | parts), alt)

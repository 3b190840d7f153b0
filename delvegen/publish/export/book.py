"""One HTML file that needs nothing else: its style, its fonts and its pictures are inside it."""

from base64 import b64encode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from delvegen.publish.export.pages import Figure, Page, Volume, Words
from delvegen.publish.pictures.canvas import font_files

_SPOT = Markup('<a href="#{}"><title>{}</title><polygon points="{}"/></a>')
_IMAGE = Markup('<img alt="{}" src="data:image/svg+xml;base64,{}">')
_LINK = Markup('<a href="#{}">{}</a>')


def book(volume: Volume) -> bytes:
    def linked(words: Words, here: Page) -> Markup:
        spelt = map(volume.spell, words)
        return Markup().join(
            _LINK.format(to[1] or to[0].key, text) if to and (to[0] is not here or to[1]) else text
            for text, to in spelt
        )

    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"linked": linked, "drawn": _drawn, "kind": lambda x: type(x).__name__}
    environment.filters["css"] = _css_string
    template = environment.get_template("book.html.j2")
    return template.render(volume=volume, fonts=_fonts()).encode()


def _drawn(figure: Figure) -> Markup:
    if figure.style == "kept":  # anyone may have edited it, and an image can run nothing
        return _IMAGE.format(figure.picture.alt, b64encode(figure.picture.svg.encode()).decode())
    svg = figure.picture.svg.rstrip().removesuffix("</svg>")
    if not figure.spots:
        return Markup(f"{svg}</svg>")
    # An image hides its links from screen readers, and a group does not.
    svg = svg.replace('role="img"', 'role="group"', 1)
    links = "".join(_SPOT.format(*spot) for spot in figure.spots)
    return Markup(f'{svg}<g class="spots">{links}</g></svg>')


def _css_string(text: str) -> Markup:
    """Entities mean nothing in a style sheet, so all but letters is written as a number."""
    return Markup('"{}"').format("".join(c if c.isalnum() else f"\\{ord(c):06x} " for c in text))


def _fonts() -> dict[str, str]:
    return {
        "italic" if "Italic" in path.name else "normal": b64encode(path.read_bytes()).decode()
        for path in font_files()
    }

"""Markdown from templates. Every value is escaped unless a filter has made it `Marked`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from delvegen.campaign.edition import Edition
from delvegen.chance.cards import SUITS
from delvegen.grammar import Ref, english
from delvegen.publish.escaping import Marked, escape

if TYPE_CHECKING:
    from delvegen.publish.pictures.canvas import Picture


def fill(template: str, edition: Edition | None, **values: object) -> str:
    text = _templates().get_template(f"{template}.md.j2").render(values, edition=edition)
    return text.rstrip("\n") + "\n"


def fill_slowly(template: str, edition: Edition | None, **values: object) -> Iterator[str]:
    """Piece by piece, for a list that may be too long to hold."""
    return _templates().get_template(f"{template}.md.j2").generate(values, edition=edition)


def illustrations(pictures: Mapping[str, "Picture"]) -> tuple[dict[str, bytes], dict[str, Marked]]:
    """The pictures' files, by path, and the Markdown that shows each, by its name."""
    files, images = {}, {}
    for name, picture in pictures.items():
        path = f"pictures/{name}.svg"
        files[path] = picture.svg.encode()
        images[name] = Marked(f"![{escape(picture.alt)}]({path})\n\n")
    return files, images


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("delvegen.publish"),
        undefined=StrictUndefined,
        finalize=_write,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "capital": english.capitalize,
        "face": _face,
        "fenced": _fenced,
        "listed": lambda items: english.listed(list(items)),
        "marked": Marked,
        "roman": english.roman,
        "row": _row,
        "signed": lambda amount: english.signed(amount) if amount else "0",
        "verse": _verse,
    }
    environment.globals["Ref"] = Ref
    return environment


@pass_context
def _plain(context: Context, value: object) -> str:
    if isinstance(value, Ref | tuple):
        edition: Edition = context["edition"]
        return edition.plain(value if isinstance(value, tuple) else (value,))
    return "" if value is None else str(value)


@pass_context
def _write(context: Context, value: object) -> str:
    if isinstance(value, Marked):
        return value
    return escape(" ".join(_plain(context, value).splitlines()))


@pass_context
def _verse(context: Context, value: object) -> Marked:
    lines = [f"> {escape(line.strip())}".rstrip() for line in _plain(context, value).splitlines()]
    return Marked("  \n".join(lines))


@pass_context
def _row(context: Context, cells: Iterable[object]) -> Marked:
    return Marked("| " + " | ".join(_write(context, cell) for cell in cells) + " |")


def _face(code: str | None) -> str | None:
    """A card, or a suit alone, as it is printed."""
    return code and code[:-1] + SUITS.get(code[-1], code[-1])


def _fenced(text: str, language: str = "text") -> Marked:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return Marked(f"{fence}{language}\n{text}\n{fence}")

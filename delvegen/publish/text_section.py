"""The hold in cross-section, in characters that any terminal has."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from delvegen.campaign.edition import Edition
from delvegen.record.state import GATE, WIDTH, Hold, Square

_CELL = 6
_FLUIDS = {"water": "~", "magma": "^", "gas": "%"}


class TextSection(NamedTuple):
    drawing: str
    rooms: list[tuple[str, str]]  # each code, and the room that it stands for


def text_section(edition: Edition) -> TextSection:
    squares, codes = edition.hold.squares, room_codes(edition.hold)
    lines = grid(
        range(WIDTH),
        range(max(depth for depth, _ in squares) + 1),
        lambda spot, width: f"{cell(squares.get(spot), codes):^{width}}",
    )
    lines.insert(1, " " * (len("depth") + _CELL * GATE[1]) + f"{'gate':^{_CELL}}")
    lines += ["", *_legend(list(squares.values()))]
    drawing = "\n".join(line.rstrip() for line in lines)
    return TextSection(drawing, sorted((code, name) for name, code in codes.items()))


def room_codes(hold: Hold) -> dict[str, str]:
    """By the room's name."""
    codes: dict[str, str] = {}
    for room in (square.room for square in hold.dug if square.room):
        if room.name not in codes:
            codes[room.name] = next(c for c in _codes(room.name) if c not in codes.values())
    return codes


def grid(
    headings: Iterable[object], depths: Sequence[int], draw: Callable[[tuple[int, int], int], str]
) -> list[str]:
    """`draw` fills a width with the square at a depth and column."""
    top = "depth" + "".join(f"{heading:^{_CELL}}" for heading in headings)
    rows = (f"{d:>4} " + "".join(draw((d, c), _CELL) for c in range(WIDTH)) for d in depths)
    return [line.rstrip() for line in (top, *rows)]


def cell(square: Square | None, codes: dict[str, str]) -> str:
    if square is None:
        return "."
    if square.dug is None:
        if square.impassable:
            return "#" * _CELL
        return ":" if square.dig_value is None else str(square.dig_value)
    fluid = _FLUIDS.get(square.fluid, "?") if square.fluid else " "
    inside = codes[square.room.name] if square.room else fluid * 2
    return f"[{fluid}{inside}{'!' if square.ruined_by else fluid}]"


def _codes(name: str) -> Iterator[str]:
    """Two characters for a room: its initials, or else its first letter and another."""
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    first, *rest = list("".join(words) or "?")
    initials = [word[0].upper() for word in words[:0:-1] if word]
    yield from (first.upper() + other for other in [*initials, *map(str.lower, rest)])
    yield from (f"{number:02}" for number in count(1))


def _legend(squares: list[Square]) -> list[str]:
    undug = [square for square in squares if square.dug is None]
    is_valued = any(square.dig_value is not None for square in undug)
    marks = [
        "[    ] dug",
        ". unsurveyed",
        "12 surveyed, with its Dig Value" if is_valued else ": surveyed",
        *(["###### impassable"] if any(square.impassable for square in undug) else []),
        *(["! ruined"] if any(square.ruined_by for square in squares) else []),
        *(f"{_FLUIDS.get(f, '?')} {f}" for f in sorted({s.fluid for s in squares} - {""})),
    ]
    return ["   ".join(marks[:3]), *filter(None, ["   ".join(marks[3:])])]

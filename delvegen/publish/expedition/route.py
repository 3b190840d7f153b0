"""The automap: the route in section, with a numbered note for each stop."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from delvegen.campaign.voyages import Voyage
from delvegen.publish.expedition.log import data
from delvegen.publish.pictures import canvas
from delvegen.publish.pictures.drawings import Sketchbook, Stamp
from delvegen.publish.pictures.lettering import Line, fitted, flush, headed, line, wrapped
from delvegen.publish.pictures.lines import XY, smoothed, traced, wobble
from delvegen.publish.pictures.section_art import FindArt, TileArt

_WIDTH, _LEFT, _ROCK, _TOP, _ROW = 900, 96, 400, 130, 104
_NOTES = _LEFT + _ROCK + 46
_ORE = "#c9a23f"
_SIZE, _LEADING = 16, 19
_BORE = (
    "iron M-34,-4 -50,14 -44,34 -38,32 -42,16 -26,4Z M34,-4 50,14 44,34 38,32 42,16 26,4Z",
    "copper half 0,-50 14,-48 26,-36 26,18 0,18",
    "ink pen2 M-26,-30H26 M-26,-18H26 M-26,-6H26 M-26,6H26",
    "steel M-30,18H30L0,56Z",
    "ink pen2 M-22,28 24,24 M-14,38 16,34",
    "white disc 0,-39,4",
)


class Stop(NamedTuple):
    number: int
    at: XY
    entry: dict[str, Any]


def picture(voyage: Voyage, style: canvas.Style = "colour") -> canvas.Picture:
    told, book = data(voyage), Sketchbook(voyage.ship.content, style)
    salt = sum(told["bore"].encode()) + len(told["events"])
    stops, later = _stops(told, salt)
    foot = stops[-1].at[1] + 80
    start = (_LEFT + _ROCK / 2, _TOP + 56.0)
    way = [start, *(point for stop in stops for point in _approach(stop.at))]
    stamps = [
        Stamp(_glyph(book, stop.entry["glyph"]), *map(round, stop.at))
        for stop in stops
        if stop.entry["place"]
    ]
    end = stops[-1].at
    berth = (start[0], start[1] - 4) if told["returned"] else (end[0] + 92, end[1])
    stamps.append(Stamp(book.define(_BORE, 64, 1.2), round(berth[0]), round(berth[1])))
    closing = [f"Day {e['day']}: {' '.join(e['notes'])}" for e in later] + [told["situation"]]
    rows = [row for text in closing for row in wrapped(text, _WIDTH - 2 * _LEFT, _SIZE, "italic")]
    lines = [line for stop in stops for line in _annotation(stop)]
    lines += [
        flush(r, _LEFT, foot + 34 + _LEADING * n, _SIZE, "italic") for n, r in enumerate(rows)
    ]
    lines += [line("fathoms", _LEFT - 38, _TOP + 24, 14, "italic")]
    lines += [fitted(told["home"], _NOTES + 150, _TOP + 62, 20, 300, "spaced")]
    places = ", ".join(stop.entry["place"] for stop in stops if stop.entry["place"])
    return canvas.draw(
        "route.svg.j2",
        f"The route of {told['bore']} down from {told['home']}, by {places}.",
        style,
        book=book,
        width=_WIDTH,
        height=round(foot + 56 + _LEADING * len(rows)),
        heading=[
            fitted(headed(told["bore"]), _WIDTH / 2, 68, 44, _WIDTH - 120),
            line("Her route, as the automap punched it", _WIDTH / 2, 97, 17, "italic"),
        ],
        frame=(_LEFT, _TOP, _ROCK, foot - _TOP),
        bands=list(_bands(book, foot, salt)),
        shaft=traced([smoothed(way, 3)], closed=False),
        caves=traced(
            [
                _cave(start, 0, salt),
                *(_cave(s.at, s.number, salt) for s in stops if s.entry["place"]),
            ]
        ),
        stops=stops,
        leader=_NOTES - 14,
        stamps=stamps,
        lines=lines,
    )


def _glyph(book: Sketchbook, glyph: str) -> str:
    return book.define(book.drawing("finds", glyph, FindArt).strokes, 54, 1.1, _ORE)


def _stops(told: dict[str, Any], salt: int) -> tuple[list[Stop], list[dict[str, Any]]]:
    """Those of the way down, evenly spaced, and the entries of the way back."""
    marked = [entry for entry in told["entries"] if entry["place"] or entry["notes"]]
    deepest = max(range(len(marked)), key=lambda n: (marked[n]["fathoms"], n))
    stops, y = [], _TOP + 80.0
    for number, entry in enumerate(marked[: deepest + 1], 1):
        height = max(_ROW if entry["place"] else 62, 38 + _LEADING * len(_rows(entry)))
        sway = (50 + 50 * abs(wobble(salt, number))) * (-1) ** number * bool(entry["place"])
        stops.append(Stop(number, (_LEFT + _ROCK / 2 - 24 + sway, y + 30 + height / 2), entry))
        y += height
    return stops, [entry for entry in marked[deepest + 1 :] if entry["notes"]]


def _approach(at: XY) -> list[XY]:
    return [(at[0], at[1] - 16), at]


def _rows(entry: dict[str, Any]) -> list[str]:
    return wrapped(" ".join(entry["notes"]), _WIDTH - _NOTES - 56, _SIZE)


def _annotation(stop: Stop) -> Iterator[Line]:
    entry, rows = stop.entry, _rows(stop.entry)
    top = stop.at[1] + 6 - _LEADING * len(rows) / 2
    yield line(f"{entry['fathoms']:,}", _LEFT - 38, stop.at[1] + 5, 16)
    yield flush(
        f"{headed(entry['place']) or 'Under way'}, day {entry['day']}", _NOTES + 14, top, 19
    )
    for number, row in enumerate(rows, 1):
        yield flush(row, _NOTES + 14, top + _LEADING * number, _SIZE, "italic")


def _cave(at: XY, number: int, salt: int) -> list[XY]:
    ring = [(-1, 0.1), (-0.8, -0.7), (-0.2, -1), (0.5, -0.9), (1, -0.2), (0.9, 0.7), (0.1, 0.9)]
    ring.append((-0.7, 0.8))
    reach = [1 + 0.14 * wobble(salt, number, n) for n in range(len(ring))]
    points = [
        (at[0] + 62 * x * r, at[1] + 42 * y * r) for (x, y), r in zip(ring, reach, strict=True)
    ]
    return smoothed([*points, points[0]], 1)


def _bands(book: Sketchbook, foot: float, salt: int) -> Iterator[dict[str, object]]:
    grains = list(book.content.table("art/strata", TileArt))[1:]
    for index, grain in enumerate(grains):
        top = _TOP + (foot - _TOP) * index / len(grains)
        swell = [12 * wobble(salt, index, step) * bool(index) for step in range(9)]
        edge = smoothed([(_LEFT + _ROCK * n / 8, top + rise) for n, rise in enumerate(swell)], 2)
        yield {
            "outline": traced([[*edge, (_LEFT + _ROCK, foot), (_LEFT, foot)]]),
            "colour": grain.colour if book.style == "colour" else "#fff",
            "grain": book.sketch(grain.strokes, 0.6),
        }

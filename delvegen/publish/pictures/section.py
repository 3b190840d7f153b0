"""A hold in cross-section, as it stands in one state of the record."""

from collections.abc import Iterator, Mapping, Sequence

from delvegen.content import Content
from delvegen.grammar import Ref, english
from delvegen.hold.digging import is_simplified
from delvegen.publish.pictures import section_ground as ground
from delvegen.publish.pictures.canvas import Picture, Style, draw
from delvegen.publish.pictures.drawings import Sketchbook
from delvegen.publish.pictures.legend import Group, Key, lay_legend
from delvegen.publish.pictures.lettering import Line, fitted, headed, line
from delvegen.publish.pictures.lines import traced
from delvegen.publish.pictures.section_caves import DOWN, TURF, Caves, middle
from delvegen.publish.pictures.section_contents import Contents, called, space_of
from delvegen.publish.pictures.section_ground import BREADTH, SKY, VERGE, Band, Flood
from delvegen.record.events import Event, Record
from delvegen.record.state import GATE, WIDTH, Hold, Square, State

_MARGIN, _TITLE = 88, 108
_FEWEST_ROWS = 3


def draw_section(
    content: Content,
    record: Record,
    state: State,
    hold: Hold,
    style: Style,
    captions: Mapping[str, str],
    areas: Sequence[tuple[str, str]] = (),
) -> Picture:
    """With `areas`, each a square's id and its title, those are numbered in place of events."""
    book = Sketchbook(content, style)
    caves = Caves({square.spot: space_of(book, square) for square in hold.dug})
    contents = Contents(book, hold, record.names)
    marked = areas or [
        (square.id, _told(event, square, captions[event.id]))
        for event, square in _happenings(state, hold, captions)
    ]
    numbers: dict[str, list[int]] = {}
    for number, (square_id, _) in enumerate(marked, 1):
        numbers.setdefault(square_id, []).append(number)
    for square in hold.squares.values():
        if square.dug is None:
            contents.survey(square)
        else:
            contents.furnish(square, caves.chamber(square.spot))
        if square.id in numbers:
            contents.mark(square, numbers[square.id])

    rows = max([_FEWEST_ROWS, *(depth + 1 for depth, _ in hold.squares)])
    bands = list(ground.lay_strata(book, rows, salt=int(hold.charter.hex)))
    floods = list(ground.flood(book, hold))
    land, features = ground.raise_land(book, record.world, hold)
    story = [
        Key(words, sample="mark", detail=str(number)) for number, (_, words) in enumerate(marked, 1)
    ]
    told = Group("Areas" if areas else "What happened", story, 28)
    groups = [Group("Key", _keys(book, hold, contents, floods)), told]
    width, surface = BREADTH + 2 * _MARGIN, _TITLE + SKY
    foot = rows * DOWN + VERGE
    legend = lay_legend(groups, _MARGIN - VERGE, surface + foot + 36, BREADTH + 2 * VERGE)
    name = headed(Ref(hold.id).spell(record.names))
    return draw(
        "section.svg.j2",
        _alt(record, state, hold, name),
        style,
        book=book,
        width=width,
        height=legend.bottom + 24,
        heading=[
            fitted(name, width / 2, 68, 44, BREADTH),
            line(_subtitle(state, hold), width / 2, 95, 17, "italic"),
        ],
        origin=(_MARGIN, surface),
        frame=(-VERGE, -SKY, BREADTH + 2 * VERGE, SKY + foot),
        gate=(BREADTH // 2, -TURF),
        land=land,
        features=features,
        bands=bands,
        hollows=traced(caves.hollows()),
        stairs=traced(caves.stairs(), fine=True),
        floods=floods,
        contents=contents,
        rulers=list(_rulers(hold, bands, rows)),
        legend=legend,
    )


def _happenings(
    state: State, hold: Hold, captions: Mapping[str, str]
) -> Iterator[tuple[Event, Square]]:
    """Those of the captioned events that have happened yet, in a square of this hold."""
    events = (state.events[event_id] for event_id in captions if event_id in state.events)
    for event in sorted(events, key=lambda event: event.order):
        square = state.things.get(event.about.get("place", ""))
        if isinstance(square, Square) and hold.squares.get(square.spot) is square:
            yield event, square


def _told(event: Event, square: Square, caption: str) -> str:
    place = (
        "at the gate" if square.spot == GATE else f"depth {square.depth}, column {square.column}"
    )
    return f"{headed(caption).rstrip('.')} (year {event.year}, {place})"


def _subtitle(state: State, hold: Hold) -> str:
    if hold.ruin:
        return f"The ruin in section, in year {state.year}"
    strength = "" if is_simplified(hold) else f", with a Dig Strength of {hold.dig_strength}"
    return f"The hold in section, in year {state.year}{strength}"


def _rulers(hold: Hold, bands: Sequence[Band], rows: int) -> Iterator[Line]:
    yield line("depth", -VERGE - 24, 4, 14, "italic")
    for depth in range(rows):
        yield line(str(depth), -VERGE - 22, middle((depth, 0))[1] + 6, 18)
    for column in range(WIDTH):
        text = str(column) if column else "column 0"
        yield line(text, middle((0, column))[0], rows * DOWN + VERGE + 19, 14, "italic")
    if not is_simplified(hold):
        ends = [band.stratum.depth for band in bands[1:]] + [rows]
        for band, end in zip(bands, ends, strict=False):
            y, text = (band.stratum.depth + end) * DOWN / 2, f"card × {band.stratum.modifier}"
            yield line(text, BREADTH + VERGE + 16, y, 16, "italic", angle=90)


def _keys(book: Sketchbook, hold: Hold, contents: Contents, floods: Sequence[Flood]) -> list[Key]:
    hardness = [value.bold for value in contents.values]
    walled = any(each.impassable and each.dug is None for each in hold.squares.values())
    keys = [
        (True, Key("Stairs", sample="stairs")),
        (False in hardness, Key("Dig Value", sample="value")),
        (True in hardness, Key("Too hard to dig yet", sample="hard")),
        (walled, Key("Impassable rock", book.symbol("marks", "impassable", 88), scale=0.4)),
        (contents.faded, Key("Ruined room", book.symbol("marks", "wreckage", 56), scale=0.6)),
        (contents.plaques, Key("Earned name", sample="plaque")),
    ]
    fluids = [
        Key(english.capitalize(f.fluid), "", "fluid", f.tile.colour, f.tile.name) for f in floods
    ]
    return [key for is_shown, key in keys if is_shown] + fluids


def _alt(record: Record, state: State, hold: Hold, name: str) -> str:
    rooms = dict.fromkeys(called(square).lower() for square in hold.dug if square.room)
    places = [Ref(square.name).spell(record.names) for square in hold.dug if square.name]
    fluids = list(dict.fromkeys(square.fluid for square in hold.dug if square.fluid))
    count = f"{len(hold.dug)} square{'s' * (len(hold.dug) != 1)}"
    told = [f"{name} in cross-section in year {state.year}: {count} dug, to depth {hold.deepest}."]
    for heading, words in (("Rooms", list(rooms)), ("Named places", places), ("Filled by", fluids)):
        if words:
            told.append(f"{heading}: {english.listed(words)}.")
    return " ".join(told)

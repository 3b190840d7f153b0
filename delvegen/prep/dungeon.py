"""The key to a ruin: what each area was, what is there now, and the ways on."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from delvegen.chance import Stream
from delvegen.grammar import Fact, Facts, Part, Ref, english
from delvegen.grammar.facts import spoken
from delvegen.prep.creatures import beast_facts, beast_tags
from delvegen.prep.packet import Item, Packet
from delvegen.prep.ruins import Remains
from delvegen.prep.situation import Cells, Situation, area_mark, fame
from delvegen.record.events import Event
from delvegen.record.state import GATE, Life, Square, Treasure
from delvegen.record.things import year_of
from delvegen.story.moments import qualities
from delvegen.story.subjects import level
from delvegen.triggers.entries import Monster

_WAYS = {(1, 0): "down", (-1, 0): "up", (0, -1): "west", (0, 1): "east"}
_SQUATTED = 5  # one area in so many has been moved into since the fall
_MIGHTY = 20  # a squatter of this power would outshine what ended the hold
_BETWEEN = 8  # rows of the table for unnumbered squares
_POINTING = {"patron": "the patron's errand", "secrets": "secret {}", "rumours": "rumour {}"}
_OF_THEIR_TIME = ("hidden", "past", "cache", "flood")  # kinds of lead

Heard = Mapping[str, Sequence[Item]]  # the packet's secrets and rumours


def ways_in(now: Situation, remains: Remains) -> Iterator[Item | None]:
    stream = now.stream("ways")
    gate, *inner = remains.areas
    yield now.say("way/gate", stream, {"place": now.subject(gate)})
    dry = [square for square in inner if not square.fluid and square is not remains.heart]
    natural = (now.say("way/natural", stream, {"place": now.subject(s)}, _tags(s)) for s in dry)
    if found := next(filter(None, natural), None):
        yield found
    elif dry:
        furthest = max(dry, key=lambda s: abs(s.column - GATE[1]) - 2 * s.depth)
        yield now.say("way/crack", stream, {"place": now.subject(furthest)})
    links = exits(now, remains)
    routes = {gate.id: [1]}
    for square in (queue := [gate]):
        for _, _, other in links[square.id]:
            if other.id not in routes:
                routes[other.id] = [*routes[square.id], remains.areas.index(other) + 1]
                queue.append(other)
    route = ", ".join(map(str, routes[remains.heart.id]))
    yield now.say("way/through", stream, {"place": now.subject(remains.heart), "route": route})


def exits(now: Situation, remains: Remains) -> dict[str, list[tuple[str, int, Square]]]:
    """By area: which way, how many unnumbered squares between, and to where."""
    paths = {square.id: [square] for square in remains.areas}  # from the nearest area
    found: dict[str, dict[str, tuple[str, int, Square]]] = {key: {} for key in paths}
    for square in (queue := list(remains.areas)):
        for step in now.hold.beside(*square.spot):
            if step.dug is not None and step.id not in paths:
                paths[step.id] = [*paths[square.id], step]
                queue.append(step)
    for square in queue:
        for step in now.hold.beside(*square.spot):
            way = [*paths[square.id], *reversed(paths.get(step.id, []))]
            if step.id in paths and way[0] is not way[-1]:
                turn = _WAYS[way[1].depth - way[0].depth, way[1].column - way[0].column]
                found[way[0].id].setdefault(way[-1].id, (turn, len(way) - 2, way[-1]))
    return {key: list(each.values()) for key, each in found.items()}


def areas(now: Situation, remains: Remains, heard: Heard) -> Iterator[Item | None]:
    links = exits(now, remains)
    for number, square in enumerate(remains.areas):
        stream = now.stream("area", square.id)
        facts = _facts(now, square) | _pointers(now, remains, heard, square, stream)
        tags = _tags(square)
        great, now.voice.stream = _great_event(now, square), stream
        was = [*(now.voice.best("area/was", now.facts | facts, tags) or ()), " "]
        was += _run(now.cells("deed", stream, now.recalled(great.id if great else None)))
        state = "filled" if square.fluid else "ruined" if square.ruined_by else "open"
        if state != "open":
            loss = now.state.events[square.filled_by if square.fluid else square.ruined_by]
            is_source = square.fluid and loss.about.get("place") == square.id
            symbol, how = "deed" if is_source else "area/lost", square.fluid or "wrecked"
            was += _run(now.cells(symbol, stream, facts, [how]))
        if square is remains.heart:
            scenes = [now.cells("area/heart", stream, facts)]
            scenes += [now.cells("area/filled", stream, facts, tags)] if square.fluid else []
        else:
            scenes = [now.cells(f"area/{state}", stream, facts, tags)]
        seen, tried = ([x for scene in scenes for x in _run(scene[n : n + 1])] for n in (0, 1))
        danger, dead, treasure = _contents(now, remains, square, stream, facts)
        is_free = not danger and state == "open" and square is not remains.heart
        if is_free and number % _SQUATTED == _SQUATTED - 2:
            danger = _run(_squatters(now, square, stream, "area/squatters", facts))
        ways = "; ".join(
            f"{turn} to {remains.areas.index(other) + 1}"
            + (f", past {english.counted(gap, 'unnumbered square')}" if gap else "")
            for turn, gap, other in links[square.id]
        )
        cells: Cells = [_title(now, square), was, seen, tried, danger, dead, treasure]
        yield now.item([*cells, [ways and f"{ways}."]], [great.id] if great else [], square.id)


def between(now: Situation, remains: Remains, heard: Heard) -> Iterator[Item | None]:
    """A die table for the squares that have no number."""
    stream = now.stream("between")
    for row in range(_BETWEEN):
        square = stream.pick(remains.areas)
        facts = _pointers(now, remains, heard, square, stream)
        met = _squatters(now, square, stream, "between/met", facts) if row >= _BETWEEN - 2 else []
        yield now.item(met or now.cells("between", stream, facts))


def cross_referenced(packet: Packet) -> Packet:
    """Each area's last cell says what else in the packet points to it."""
    if not packet.areas:
        return packet
    key = packet.section("areas")
    items = []
    for number, area in enumerate(key.items, 1):
        said = []
        for part, name in _POINTING.items():
            for row, item in enumerate(packet.section(part).items, 1):
                runs = (run for cell in item.cells for run in cell if isinstance(run, str))
                if any(area_mark(number) in run for run in runs):
                    said.append(name.format(row))
        see = (f"{english.capitalize(english.listed(said))}.",) if said else ()
        items.append(replace(area, cells=(*area.cells[:-1], see)))
    return packet.with_section(replace(key, items=tuple(items)))


def _great_event(now: Situation, square: Square) -> Event | None:
    """The most famous thing that happened here, besides what the rest of the entry tells."""
    told = (square.filled_by, square.ruined_by)
    there = (e for e in now.events if e.about.get("place") == square.id and e.id not in told)
    known = (e for e in there if e.interest > 1 and not e.secret)
    later = [e for e in known if e.interest > 2 or e.turn != square.dug]
    return max((e for e in later if e.kind != "founding"), key=fame, default=None)


def _pointers(
    now: Situation, remains: Remains, heard: Heard, square: Square, stream: Stream
) -> dict[str, Fact]:
    """Real places, people and rows for a wording to point to, so that the GM need invent none."""
    others = [each for each in now.spots if each is not square] or [square]
    residents = [x for x in now.hold.absent.values() if not x.person.faction and x.renown]
    buried = [
        x for x in residents if x.died and x.died < remains.fall.year and x.id not in remains.lying
    ]
    last = [x for x in now.hold.adults(now.state.year) if x.id not in remains.lying]
    return {
        "elsewhere": now.subject(stream.pick(others)),
        "heart": now.subject(remains.heart),
        "resident": now.subject(stream.pick(last)) if last else None,
        "buried": [Ref(x.id) for x in sorted(buried, key=lambda x: -x.renown)[:3]],
        **{part[:-1]: _row(part, heard[part], stream) for part in heard},
        "faction": now.extras(stream)["faction"],
    }


def _row(part: str, items: Sequence[Item], stream: Stream) -> Fact:
    """A secret or a rumour that the hold's own people could have written down."""
    known = [n for n, item in enumerate(items, 1) if item.source.split()[0] in _OF_THEIR_TIME]
    return _POINTING[part].format(stream.pick(known)) if known else None


def _run(cells: Cells) -> list[Part]:
    return [part for cell in cells for part in (*cell, " ")]


def _title(now: Situation, square: Square) -> list[Part]:
    is_bare = not (square.name or square.room or square.find or square.spot == GATE)
    name = ["a passage"] if is_bare else spoken(now.witness.subject(square))
    return [*name, f" (depth {square.depth})"]


def _tags(square: Square) -> list[str]:
    if square.spot == GATE:
        return ["gate", square.fluid]
    if square.room:
        return ["built", square.room.id, square.fluid]
    find = ["find", square.find.id, square.find.glyph] if square.find else ["nothing"]
    return ["unbuilt_on", *find, square.fluid]


def _facts(now: Situation, square: Square) -> dict[str, Fact]:
    built = now.state.events[square.built_by].year if square.built_by else None
    return now.recalled(square.filled_by if square.fluid else square.ruined_by) | {
        "room": square.room.name if square.room else None,
        "find": square.find.name if square.find else None,
        "dug": f"year {year_of(square.dug or 0)}",
        "built": f"year {built}" if built else None,
        "level": level(square.depth),
    }


def _contents(
    now: Situation, remains: Remains, square: Square, stream: Stream, facts: Facts
) -> tuple[list[Part], list[Part], list[Part]]:
    """The foes, the dead and the relics."""
    things = [now.state.things[key] for key, place in remains.lying.items() if place is square]
    danger, bones, treasure = list[Part](), list[Part](), list[Part]()
    for foe in remains.foes_at(now.state, square):
        danger += _run(now.cells("area/foe", stream, {"foe": now.subject(foe)}, qualities(foe)))
    if dead := [thing for thing in things if isinstance(thing, Life)]:
        names: list[Fact] = [now.subject(life) for life in dead]
        known = {**facts, "dead": names[0], "names": names, "habit": now.habit(dead[0])}
        tags = ["several" if dead[1:] else "alone", "sunk" if square.fluid else "unsunk"]
        bones = _run(now.cells("area/bones", stream, known, tags))
    for relic in (thing for thing in things if isinstance(thing, Treasure)):
        gifts = [f"gives_{stat}" for stat in list(relic.relic.gives)[:1]]
        known = now.recalled(relic.origin) | {"relic": now.subject(relic)}
        treasure += _run(now.cells("area/relic", stream, known, gifts))
    return danger, bones, treasure


def _squatters(now: Situation, square: Square, stream: Stream, symbol: str, facts: Facts) -> Cells:
    def fits(monster: Monster) -> bool:
        low, high = monster.depths or (1, 0)
        is_new = monster.id not in now.creatures and monster.tactic != "swim"
        return is_new and low <= max(1, square.depth) <= high and monster.power < _MIGHTY

    if not (monster := now.content.table("monsters", Monster).find(stream, fits)):
        return []
    return now.cells(symbol, stream, {**facts, **beast_facts(now, monster)}, beast_tags(monster))

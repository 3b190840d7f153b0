"""The key to a ruin: what each area was, what is there now, and the ways on."""

from collections.abc import Iterator

from delvegen.chance import Stream
from delvegen.grammar import Fact, Facts, Part, Ref, english
from delvegen.grammar.facts import spoken
from delvegen.prep.packet import Item
from delvegen.prep.ruins import Remains, occupants
from delvegen.prep.situation import Cells, Situation
from delvegen.record.state import GATE, Life, Square, Treasure
from delvegen.story.moments import qualities
from delvegen.story.subjects import level
from delvegen.triggers.entries import Monster

_WAYS = {(1, 0): "down", (-1, 0): "up", (0, -1): "west", (0, 1): "east"}
_SQUATTED = 5  # one area in so many has been moved into since the fall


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


def areas(now: Situation, remains: Remains) -> Iterator[Item | None]:
    links = exits(now, remains)
    for number, square in enumerate(remains.areas):
        stream = now.stream("area", square.id)
        facts, tags = _facts(now, square), _tags(square)
        there = [e for e in now.events if e.about.get("place") == square.id and e.interest > 1]
        great = max((e for e in there if not e.secret), key=lambda e: e.interest, default=None)
        was = _run(now.cells("area/was", stream, facts, tags))
        was += _run(now.cells("deed", stream, now.recalled(great and great.id)))
        state = "filled" if square.fluid else "ruined" if square.ruined_by else "open"
        scenes = [now.cells(f"area/{state}", stream, facts, tags)]
        scenes += _contents(now, remains, square, stream, facts)
        if len(scenes) == 1 and state == "open" and number % _SQUATTED == _SQUATTED - 2:
            scenes.append(_squatters(now, square, stream))
        seen, tried = ([x for scene in scenes for x in _run(scene[n : n + 1])] for n in (0, 1))
        ways = "; ".join(
            f"{turn} to {remains.areas.index(other) + 1}"
            + (f", past {english.counted(gap, 'unnumbered square')}" if gap else "")
            for turn, gap, other in links[square.id]
        )
        cells: Cells = [_title(now, square), was, seen, tried, [ways and f"{ways}."]]
        yield now.item(cells, [great.id] if great else [], square.id)


def _run(cells: Cells) -> list[Part]:
    return [part for cell in cells for part in (*cell, " ")]


def _title(now: Situation, square: Square) -> list[Part]:
    is_bare = not (square.name or square.room or square.find or square.spot == GATE)
    name = ["a passage"] if is_bare else spoken(now.witness.subject(square))
    return [*name, f" (depth {square.depth})"]


def _tags(square: Square) -> list[str]:
    if square.spot == GATE:
        return ["gate", square.fluid]
    own = square.room.id if square.room else square.find.glyph if square.find else "rock"
    return [own, square.fluid, "built" if square.room else "unbuilt_on"]


def _facts(now: Situation, square: Square) -> dict[str, Fact]:
    built = now.state.events[square.built_by].year if square.built_by else None
    return now.recalled(square.filled_by if square.fluid else square.ruined_by) | {
        "room": square.room.name if square.room else None,
        "find": square.find.name if square.find else None,
        "dug": f"year {(square.dug or 0) // 4 + 1}",
        "built": f"year {built}" if built else None,
        "level": level(square.depth),
    }


def _contents(
    now: Situation, remains: Remains, square: Square, stream: Stream, facts: Facts
) -> Iterator[Cells]:
    things = [now.state.things[key] for key, place in remains.lying.items() if place is square]
    if square is remains.heart:
        roles = {role: now.state.thing(now.hold, key) for role, key in remains.fall.roles.items()}
        cast = {role: now.subject(thing) for role, thing in roles.items()}
        yield now.cells("area/heart", stream, {**facts, **cast})
    for foe in occupants(now.state, remains, square):
        yield now.cells("area/foe", stream, {"foe": now.subject(foe)}, qualities(foe))
    if dead := [thing for thing in things if isinstance(thing, Life)]:
        names: list[Fact] = [Ref(life.id) for life in dead[:_SQUATTED]]
        known = {"dead": now.subject(dead[0]), "names": names}
        yield now.cells("area/bones", stream, known, ["several" if dead[1:] else "alone"])
    for relic in (thing for thing in things if isinstance(thing, Treasure)):
        gifts = [f"gives_{stat}" for stat in list(relic.relic.gives)[:1]]
        known = now.recalled(relic.origin) | {"relic": now.subject(relic)}
        yield now.cells("area/relic", stream, known, gifts)


def _squatters(now: Situation, square: Square, stream: Stream) -> Cells:
    def fits(monster: Monster) -> bool:
        low, high = monster.depths or (1, 0)
        return low <= max(1, square.depth) <= high and monster.tactic != "swim"

    if not (monster := now.content.table("monsters", Monster).find(stream, fits)):
        return []
    alone = monster.number == "1"
    some = (
        english.with_article(monster.name) if alone else f"{monster.number} {monster.label.plural}"
    )
    return now.cells("area/squatters", stream, {"beasts": some}, [monster.tactic])

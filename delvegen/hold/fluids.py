"""Water and magma run down and sideways through the dug squares, and gas rises."""

from functools import partial

from delvegen.hold.play import Play
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import GATE, Square
from delvegen.triggers.effects import bystanders, kill
from delvegen.triggers.rules import Release
from delvegen.triggers.scene import Scene

EVENTS = {"water": "flood", "magma": "magma_flow", "gas": "gas_leak"}


def release(scene: Scene, what: Release) -> None:
    play, source = Play.of(scene), scene.role(what.at, Square)
    fluid = play.start.liquid if what.fluid == "water" else what.fluid
    if source and source.dug is not None and EVENTS[fluid] in play.rules:
        volume = max(1, play.roll(what.volume))
        play.sequels.appendleft(partial(pour, play, source, fluid, volume, scene.event))


def spread(play: Play, source: Square, fluid: str, volume: int) -> tuple[list[Square], bool]:
    """The squares that fill, in order, and whether a door kept it from another."""
    downhill = -1 if fluid == "gas" else 1
    reached = [source]
    filled: list[Square] = []
    door_held = False
    while reached and len(filled) < volume:
        # It falls at once as far as it can, but climbs only from a square that is full.
        for square in reached:
            is_full = square in filled or square.fluid == fluid
            for step in play.hold.beside(*square.spot):
                climbs = (step.depth - square.depth) * downhill < 0
                if step.dug is None or step in reached or (climbs and not is_full):
                    continue
                room = play.room_at(step)
                door_held |= bool(room and room.seals)
                if not (room and room.seals) and step.spot != GATE:
                    reached.append(step)
        empty = [each for each in reached if not each.fluid and each not in filled]
        empty = [each for each in empty if each.spot != GATE]
        if not empty:
            break
        filled.append(max(empty, key=lambda square: square.depth * downhill))
    return filled, door_held


def pour(play: Play, source: Square, fluid: str, volume: int, cause: Event) -> None:
    hold, scene = play.hold, play.scene(EVENTS[fluid], cause.id)
    warner = hold.people.get(cause.cast.get("miner", ""))
    scene.cast("place", source)
    scene.cast("miner", warner or play.someone("miner"))
    relief = hold.stats["vent" if fluid == "gas" else "pump"] if fluid != "magma" else 0
    filled, door_held = spread(play, source, fluid, max(1, volume - relief // 2))
    standing = sum(1 for square in hold.dug if square.working_room)
    lost = []
    for square in filled:
        if fluid != "gas" and square.working_room:
            lost.append(square.working_room)
            scene.change(c.Ruin(square.id))
        scene.change(c.Fill(square.id, fluid))
    scene.event.facts |= {"squares": len(filled), "rooms": lost}
    truths = {
        "rooms_lost": lost,
        "door_held": door_held,
        "overwhelming": len(lost) > 1 and 3 * len(lost) >= standing,
        "blame": warner and "blame" in cause.tags,
    }
    scene.tag(*(tag for tag, true in truths.items() if true))
    caught = play.stream.between(0, 1 + len(filled) // 3) + len(lost)
    kill(scene, bystanders(scene, min(caught // (1 + door_held), len(hold.people) // 5)))
    play.finish(scene)


def recede(play: Play) -> None:
    """Each year pumps lower the water, and gas thins by itself. Magma stays."""
    stats = play.hold.stats
    for fluid, rate, tag in (
        ("water", stats["pump"], "pumped"),
        ("gas", 1 + stats["vent"], "aired"),
    ):
        full = sorted((s for s in play.hold.dug if s.fluid == fluid), key=lambda s: s.depth)
        if full and rate > 0:
            scene = play.scene("draining" if len(full) > rate else "drained", full[-1].filled_by)
            scene.cast("place", full[:rate][-1])
            scene.tag(tag)
            for square in full[:rate]:
                scene.change(c.Fill(square.id, ""))
            play.finish(scene)


def drain(scene: Scene, role: str) -> None:
    """Empty a square, and every other that filled with it."""
    if (square := scene.role(role, Square)) and square.fluid:
        for each in [s for s in scene.hold.dug if s.fluid and s.filled_by == square.filled_by]:
            scene.change(c.Fill(each.id, ""))

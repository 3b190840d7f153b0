"""How a foe comes on through the hold, and what the ground does to it."""

from typing import NamedTuple

from delvegen.hold.entries import Room
from delvegen.hold.passages import heart, ways_from
from delvegen.hold.play import Play
from delvegen.record.state import GATE, Square, Threat


class Approach(NamedTuple):
    way: list[Square]  # from where it came in to where it is met
    barred_by: Room | None = None
    bypassed: Room | None = None
    traps: tuple[Room, ...] = ()


def strength(threat: Threat) -> int:
    return threat.number * threat.foe.power


def approach(play: Play, threat: Threat, entry: Square) -> Approach:
    hold, foe = play.hold, threat.foe

    def stops(square: Square) -> bool:
        room = play.room_at(square)
        return bool(room and foe.tactic in room.stops and strength(threat) <= room.withstands)

    def can_cross(square: Square) -> bool:
        return {"water": foe.tactic == "swim", "magma": foe.fireproof}.get(square.fluid, True)

    def defences(way: list[Square]) -> list[Room]:
        return [room for square in way if (room := play.room_at(square)) and room.is_defence]

    def traps(way: list[Square]) -> tuple[Room, ...]:
        return tuple(room for room in defences(way) if foe.tactic in room.catches)

    if hold.charter.combat == "simplified":
        return Approach([entry], traps=traps(hold.dug))
    goal = heart(hold)
    direct = ways_from(hold, entry, can_cross).get(goal.id, [entry])
    if foe.tactic == "tunnel":
        # It digs its own way, so only what stops tunnelling, anywhere, is in it.
        wall, way = next((square for square in hold.dug if stops(square)), None), [goal]
    else:
        around = ways_from(hold, entry, lambda square: can_cross(square) and not stops(square))
        way = around.get(goal.id, direct)
        wall = next((square for square in way if stops(square)), None)
    if wall:
        return Approach([wall], barred_by=play.room_at(wall))
    # The defenders stand behind their last trap, or else wherever they can muster in time.
    guarded = [index for index, square in enumerate(way) if traps([square])]
    met = guarded[-1] if guarded else play.stream.below(len(way) // 2 + 1)
    met = max(met, entry.spot != GATE)  # what is dug up comes out of its lair to fight
    passed = [square for square in direct if square not in way[met + 1 :]]
    barriers = [room for room in defences(passed) if room.stops]
    return Approach(way[: met + 1], None, barriers[0] if barriers else None, traps(way))

"""Ways through the dug squares of a hold."""

from collections.abc import Callable

from delvegen.record.state import GATE, Hold, Square, touching

Passable = Callable[[Square], bool]


def is_dry(square: Square) -> bool:
    return not square.fluid


def ways_from(hold: Hold, start: Square, passable: Passable) -> dict[str, list[Square]]:
    """The shortest way to each square that can be reached, nearest first, by the square's id."""
    ways = {start.id: [start]}
    queue, seen = [start], {start.spot}
    for square in queue:
        for spot in touching(*square.spot):
            if spot not in seen:
                seen.add(spot)
                step = hold.squares.get(spot)
                if step and step.dug is not None and passable(step):
                    ways[step.id] = [*ways[square.id], step]
                    queue.append(step)
    return ways


def open_squares(hold: Hold) -> list[Square]:
    """Where a dwarf can walk to from the gate, nearest first."""
    return [way[-1] for way in ways_from(hold, hold.squares[GATE], is_dry).values()]


def heart(hold: Hold) -> Square:
    """What foes make for: the store furthest in, or else the middle of the lived-in rooms."""
    squares = open_squares(hold)
    rooms = [each for each in squares if (room := each.working_room) and "defence" not in room.tags]
    stores = [each for each in rooms if each.room and "store" in each.room.tags]
    return stores[-1] if stores else rooms[len(rooms) // 2] if rooms else squares[-1]


def main_way(hold: Hold) -> list[Square]:
    return ways_from(hold, hold.squares[GATE], is_dry)[heart(hold).id]

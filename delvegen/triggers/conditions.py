"""Does a condition hold, and which events made it so?"""

from collections.abc import Callable
from functools import lru_cache

from delvegen.record.events import Event
from delvegen.record.state import Hold, State
from delvegen.triggers.rules import Range, When

# A shortage is blamed on the last blow only while that is fresh.
_FRESH_TURNS = 24

MEASURES: dict[str, Callable[[State, Hold], int]] = {
    "year": lambda state, hold: hold.age(state.turn),
    "population": lambda state, hold: len(hold.people),
    "morale": lambda state, hold: hold.stocks["morale"],
    "resources": lambda state, hold: hold.stocks["resources"],
    "goods": lambda state, hold: hold.stocks["goods"],
    "depth": lambda state, hold: hold.deepest,
    "spare_food": lambda state, hold: hold.spare("food"),
    "spare_beds": lambda state, hold: hold.spare("beds"),
    "dig_strength": lambda state, hold: hold.dig_strength,
    "magic": lambda state, hold: hold.stats["magic"],
    "healing": lambda state, hold: hold.stats["healing"],
    "lore": lambda state, hold: hold.stats["lore"],
    "soldiers": lambda state, hold: len(hold.soldiers()),
    "flooded": lambda state, hold: sum(square.fluid == "water" for square in hold.dug),
    "impassable": lambda state, hold: sum(
        square.impassable and square.dug is None for square in hold.squares.values()
    ),
}
_BLAMED = {"morale": "morale", "population": "population", "spare_food": "stat food"}


@lru_cache(maxsize=4096)
def _ranges(when: When) -> list[tuple[str, Range]]:
    return [(name, wanted) for name in MEASURES if (wanted := getattr(when, name)) is not None]


def holds(when: When, state: State, hold: Hold, trigger: Event | None = None) -> bool:
    for name, wanted in _ranges(when):
        if MEASURES[name](state, hold) not in wanted:
            return False
    land, overseer = hold.charter.land, hold.officer("overseer")
    return not (
        (when.room and not all(hold.rooms[room] for room in when.room))
        or (when.no_room and any(hold.rooms[room] for room in when.no_room))
        or (when.knows and not all(craft in hold.known for craft in when.knows))
        or (when.mark and not all(mark in hold.marks for mark in when.mark))
        or (when.no_mark and any(mark in hold.marks for mark in when.no_mark))
        or (when.happened and not any(kind in hold.latest for kind in when.happened))
        or (when.not_happened and any(kind in hold.latest for kind in when.not_happened))
        or (when.trigger and not (trigger and all(trigger.is_any((t,)) for t in when.trigger)))
        or (when.not_trigger and trigger and trigger.is_any(when.not_trigger))
        or (when.land and not any(tag in land for tag in when.land))
        or (when.not_land and any(tag in land for tag in when.not_land))
        or (when.season and state.season not in when.season)
        or (when.material and not any(stuff in hold.materials for stuff in when.material))
        or (when.overseer and not (overseer and set(when.overseer) & set(overseer.person.traits)))
    )


def reasons(when: When, state: State, hold: Hold) -> list[str]:
    """The events behind a condition that holds. A room, or what is long past, is only a setting."""
    found = [hold.marks[mark] for mark in when.mark]
    deeds = (hold.latest[kind].id for kind in when.happened if kind in hold.latest)
    found += [each for deed in deeds for each in recent(state, deed)][:1]
    found += [each for craft in when.knows for each in recent(state, hold.known.get(craft))]
    for name, wanted in _ranges(when):
        if name in _BLAMED and wanted.min is None:
            found += recent(state, hold.lowered.get(_BLAMED[name]))
    return found


def recent(state: State, event_id: str | None) -> list[str]:
    event = state.events.get(event_id or "")
    return [event.id] if event and state.turn - event.turn <= _FRESH_TURNS else []

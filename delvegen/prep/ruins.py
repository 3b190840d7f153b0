"""Where everything lies in a fallen hold, and which squares are worth a number."""

from collections.abc import Iterator
from typing import NamedTuple

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.hold.passages import heart, ways_from
from delvegen.prep.tables import Fall
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import GATE, Hold, Life, Square, State, Threat
from delvegen.record.things import ADULT_AGE

MOST_AREAS = 30
_NAMED_BONES = 7
_YEARS_EMPTY = (3, 9)  # few enough that those who saw the end can still be asked about it


class Remains(NamedTuple):
    fall: Event
    how: str
    people: str  # "left", "died", or "unknown" for a pack's own ending
    years: int  # since the fall
    culprit: Threat | None  # the foe that ended it
    heart: Square  # where what ended the hold is
    lying: dict[str, Square]  # by the id of a foe, a relic or a dwarf
    areas: list[Square]

    def foes_at(self, state: State, square: Square) -> list[Threat]:
        """What ended the hold comes first."""
        things = (state.things[key] for key, place in self.lying.items() if place is square)
        foes = [thing for thing in things if isinstance(thing, Threat) and thing.number]
        return sorted(foes, key=lambda foe: foe is not self.culprit)


def lay_out(content: Content, state: State, hold: Hold, year: int, stream: Stream) -> Remains:
    """As it is in `year`, or some years after the fall if that is later."""
    events = [event for event in state.events.values() if event.hold == hold.id]
    fall = next(e for e in reversed(events) if any(isinstance(x, c.End) for x in e.changes))
    how = "_".join(hold.ruin.split())
    entry = content.table("prep/falls", Fall).get(how)
    people = entry.people if entry else "unknown"
    reached = [way[-1] for way in ways_from(hold, hold.squares[GATE], lambda _: True).values()]
    places = {square.id: square for square in reached}
    lying = {foe.id: places[foe.lair] for foe in hold.foes if foe.lair in places}
    culprit = _culprit(state, fall, bool(entry and entry.foe_moves_in))
    ended_at = places.get(fall.about.get("place", "")) or lying.get(culprit.id if culprit else "")
    centre = ended_at or (heart(hold) if not hold.squares[GATE].fluid else reached[-1])
    lying |= dict.fromkeys(
        filter(None, (culprit.id if culprit else "", fall.about.get("relic"))), centre
    )
    lying |= _unburied(state, events, places, fall, centre)
    if people == "died":
        rooms = [square for square in reached if square.room] or reached
        last = [life for life in hold.adults(state.year) if life is not hold.officer("keeper")]
        holders = [relic.holder for relic in hold.relics]
        last.sort(key=lambda life: (life.id not in holders, -life.renown))
        for life in last[:_NAMED_BONES]:
            together = life.id in fall.cast.values() or "relic" in fall.about
            post = places.get(life.service.post) if life.service else None
            lying[life.id] = centre if together else post or stream.pick(rooms)
    stores = [s for s in reached if s.room and s.room.id == "treasury" and "foe" not in fall.about]
    for relic in hold.relics:
        kept = (stores or [centre])[0] if relic.holder == hold.id else None
        if place := places.get(relic.holder) or lying.get(relic.holder) or kept:
            lying.setdefault(relic.id, place)

    firsts = {each.room.id: each for each in reversed(reached) if each.room}

    def worth(square: Square) -> tuple[bool, ...]:
        held = [state.things[key] for key, place in lying.items() if place is square]
        return (
            square.spot == GATE or square is centre,
            any(not isinstance(thing, Life) for thing in held),
            bool(held or square.name),
            bool(square.fluid or (square.room and firsts[square.room.id] is square)),
            bool(square.find and square.find.glyph not in ("rock", "rubble", "vein")),
            bool(square.room),
        )

    keyed = sorted(reached, key=worth, reverse=True)[:MOST_AREAS]
    areas = [square for square in reached if square in keyed]
    years = max(stream.between(*_YEARS_EMPTY), year - fall.year)
    return Remains(fall, how, people, years, culprit, centre, lying, areas)


def _culprit(state: State, fall: Event, among_causes: bool) -> Threat | None:
    for event in (chain := [fall]):
        foe = state.things.get(event.about.get("foe", ""))
        if isinstance(foe, Threat) and foe.number:
            return foe
        chain += [state.events[cause] for cause in event.causes[:1] if among_causes]
    return None


def _unburied(
    state: State, events: list[Event], places: dict[str, Square], fall: Event, centre: Square
) -> Iterator[tuple[str, Square]]:
    """Those who died where nobody could fetch them, or when nobody was left to."""
    for event in events:
        place = centre if event is fall else places.get(event.about.get("place", ""))
        if place and (event is fall or event.id in (place.ruined_by, place.filled_by)):
            for change in event.changes:
                dead = change.who if isinstance(change, c.Move) and change.to == "dead" else None
                if dead and state.get(dead, Life).age(event.year) >= ADULT_AGE:
                    yield dead, place

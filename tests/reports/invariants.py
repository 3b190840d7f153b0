"""What must never happen in a record. It reads the changes afresh, and trusts no engine check."""

from delvegen.record import changes as c
from delvegen.record.replay import blank_state, enact
from delvegen.record.things import ADULT_AGE


def breaches(record):
    state, seen = blank_state(record), {}
    for event in record.events:
        hold = state.holds[event.hold]
        faults = [] if not hold.ruin else ["it comes after the fall"]
        faults += [
            f"its cause {e} is not earlier" for e in event.causes if seen.get(e, 1e9) > event.turn
        ]
        faults += _of_cast(state, event)
        faults += [fault for change in event.changes for fault in _of_change(state, event, change)]
        enact(state, event)
        seen[event.id] = event.turn
        faults += [
            f"{stock} is negative" for stock in ("resources", "goods") if hold.stocks[stock] < 0
        ]
        for treasure in hold.relics:
            holder = state.things.get(treasure.holder)
            if getattr(holder, "status", "") == "dead" and not holder.person.faction:
                faults += [f"{treasure.id} is held by the dead"] * any(
                    isinstance(x, c.Move) and x.who == holder.id for x in event.changes
                )
        yield from (f"{event.id} {event.kind}: {fault}" for fault in faults)


def _of_cast(state, event):
    entering = [change.person.id for change in event.changes if isinstance(change, c.Enter)]
    for role, who in event.cast.items():
        if who not in state.things and who not in entering:
            yield f"{role} is not yet born"
        elif who in state.things and state.things[who].status == "dead":
            yield f"{role} is dead"


def _of_change(state, event, change):
    match change:
        case c.Wed(one, other) if one in state.things and other in state.things:
            couple = [state.things[one], state.things[other]]
            if _forebears(state, couple[0]) & _forebears(state, couple[1]):
                yield "close kin marry"
            if any(life.spouse and state.things[life.spouse].status != "dead" for life in couple):
                yield "someone marries twice"
            yield from (f for life in couple for f in _of_adult(event, life))
        case c.Appoint(who=who) | c.Enlist(who=who) if who in state.things:
            yield from _of_adult(event, state.things[who])
        case c.Enter(person):
            parents = [state.things[each] for each in person.parents if each in state.things]
            if any(person.born - parent.person.born < ADULT_AGE for parent in parents):
                yield "a child has a child"


def _of_adult(event, life):
    if event.year - life.person.born < ADULT_AGE or life.status == "dead":
        yield f"{life.id} is a child, or dead, in an adult's place"


def _forebears(state, life, generations=2):
    parents = life.person.parents if generations else ()
    return {life.id}.union(*(_forebears(state, state.things[p], generations - 1) for p in parents))

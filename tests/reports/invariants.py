"""What must never happen in a record. It reads the changes afresh, and trusts no engine check."""

from functools import cache

from delvegen.content import Content
from delvegen.hold import event_rules
from delvegen.record import changes as c
from delvegen.record.replay import blank_state, enact
from delvegen.record.state import Treasure
from delvegen.record.things import ADULT_AGE


def breaches(record):
    state, seen, moved = blank_state(record), {}, {}
    for event in record.events:
        hold = state.holds[event.hold]
        faults = [] if not hold.ruin or event.kind == "note" else ["it comes after the fall"]
        faults += [
            f"its cause {e} is not earlier" for e in event.causes if seen.get(e, 1e9) > event.turn
        ]
        faults += _of_cast(state, event)
        faults += _of_relics(state, event, moved)
        faults += [fault for change in event.changes for fault in _of_change(state, event, change)]
        enact(state, event)
        seen[event.id] = event.turn
        moved |= {x.relic: event for x in event.changes if isinstance(x, c.Pass)}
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


@cache
def _childrens_parts():
    """By kind of event, the roles that are written for a child, or for anyone."""
    rules = event_rules(Content())
    roles = ((rule.id, name, role) for rule in rules for name, role in rule.cast.items())
    parts = {(kind, name) for kind, name, role in roles if role.age in ("child", "any")}
    return parts | {("birth", "child")}


def _may_be_a_child(state, event, role):
    """The part is written for one, or it carries on from a part that is."""
    if (event.kind, role) in _childrens_parts():
        return True
    trigger = state.events.get(event.causes[0]) if event.causes else None
    carried = trigger and trigger.cast.get(role) == event.cast[role]
    return bool(carried) and _may_be_a_child(state, trigger, role)


def _of_cast(state, event):
    entering = {x.person.id: x.person for x in event.changes if isinstance(x, c.Enter)}
    for role, who in event.cast.items():
        life = state.things.get(who)
        person = life.person if life else entering.get(who)
        if not person or person.born > event.year:
            yield f"{role} is not yet born"
        elif life and life.status == "dead":
            yield f"{role} is dead"
        # Other peoples come of age at their own times.
        elif not person.faction and event.year - person.born < ADULT_AGE:
            yield from [f"{role} is a child"] * (not _may_be_a_child(state, event, role))


def _of_relics(state, event, moved):
    """A story may not go on with a relic that another has since taken out of its reach."""
    hold, trigger = state.holds[event.hold], state.events.get(next(iter(event.causes), ""))
    within_reach = (hold.id, *hold.people, *event.roles.values())
    for thing in map(state.things.get, event.about.values()):
        carried = isinstance(thing, Treasure) and trigger and thing.id in trigger.about.values()
        if carried and moved[thing.id].order > trigger.order and thing.holder not in within_reach:
            yield f"{thing.id} is here, and also with {thing.holder}"
    for change in event.changes:
        if isinstance(change, c.Make) and change.relic.id in state.things:
            yield f"{change.relic.id} is made twice"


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

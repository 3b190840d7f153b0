"""Set each thread's events side by side, and cut the whole into chapters."""

from collections.abc import Iterator, Sequence

from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.story.threads import Threads, appointed

_CHAPTER = 11  # events, about
_SHORTEST = 5
_RUN_AHEAD = 36  # turns by which a thread may be followed past what is waiting to be told


def outline(threads: Threads, told: Sequence[Event], resumed: bool = False) -> list[list[Event]]:
    """Chapters, each in the order of telling. A book is `resumed` after chapters that are kept."""
    hands = _hands(told, resumed)
    return [part for hand in hands for part in _cut(threads, _in_threads(threads, hand))]


def _hands(told: Sequence[Event], resumed: bool) -> list[list[Event]]:
    """The events that each keeper wrote."""
    hands: list[list[Event]] = [[]]
    for event in told:
        if appointed(event, "keeper") and event.turn:
            # No keeper writes of their own end.
            theirs = [each for each in hands[-1][-1:] if each.id in event.causes]
            del hands[-1][len(hands[-1]) - len(theirs) :]
            is_arrears = resumed and len(hands) == 1 and len(hands[0]) < _SHORTEST
            if is_arrears and not any(appointed(each, "keeper") for each in hands[0]):
                # Too little for a chapter, so the new keeper writes it up.
                theirs, hands[0] = theirs + hands[0], []
            hands.append([event, *theirs])
        else:
            hands[-1].append(event)
    return [hand for hand in hands if hand]


def _in_threads(threads: Threads, events: list[Event]) -> list[Event]:
    """Follow a story to its end before going back for the next, where that misleads nobody."""
    waiting, ordered = events[1:], events[:1]
    thread = list(ordered)
    while waiting:
        parents = {event.id: place for place, event in enumerate(thread) if event.turn}
        ready = [
            (threads.root[event.id] == threads.root[thread[-1].id], max(places), -index, event)
            for index, event in enumerate(waiting[:_RUN_AHEAD])
            if event.turn - waiting[0].turn <= _RUN_AHEAD // (1 if event.interest > 1 else 12)
            and (places := [parents[p.id] for p in threads.parents(event) if p.id in parents])
            and not any(_must_precede(threads, other, event) for other in waiting[:index])
        ]
        # One branch of a story is not followed far past another.
        ready = [each for each in ready if each[-1].turn - ready[0][-1].turn <= _RUN_AHEAD // 3]
        event = max(ready, key=lambda each: each[:3])[-1] if ready else waiting[0]
        thread = [*thread, event] if ready else [event]
        waiting.remove(event)
        ordered.append(event)
    return ordered


def _must_precede(threads: Threads, earlier: Event, later: Event) -> bool:
    """Would telling the later event first muddle who was alive, in office, or where?"""
    if any("fall" in e.tags or _changes_overseer(threads, e) for e in (earlier, later)):
        return True
    return (
        not _altered(later).isdisjoint(earlier.roles.values())
        or not _altered(earlier).isdisjoint(later.roles.values())
        or any(parent is earlier for parent in threads.parents(later))
        or not _regalia(earlier).isdisjoint(_regalia(later))
    )


def _regalia(event: Event) -> set[type]:
    return {type(change) for change in event.changes} & {c.Wear, c.Bear}


def _altered(event: Event) -> set[str]:
    """Those whose lives or fortunes an event turned."""
    found: set[str] = set()
    for change in event.changes:
        match change:
            case c.Move(who=one) | c.Appoint(who=one) | c.Christen(on=one) | c.Pass(relic=one):
                found.add(one)
            case (
                c.Muster(foe=one) | c.Stance(faction=one) | c.Lead(faction=one) | c.Fill(place=one)
            ):
                found.add(one)
            case c.Wed(one, other):
                found |= {one, other}
    return found


def _changes_overseer(threads: Threads, event: Event) -> bool:
    effects = threads.effects.get(event.id, [])
    return any(appointed(e, "overseer") for e in (event, *effects) if e.turn == event.turn)


def _cut(threads: Threads, events: list[Event]) -> Iterator[list[Event]]:
    """Cut where the fewest threads cross, and time moves on."""
    while len(events) >= _CHAPTER + _SHORTEST:
        even = len(events) // round(len(events) / _CHAPTER + 0.1)
        place = {event.id: index for index, event in enumerate(events[: 4 * _CHAPTER])}
        spans = [
            (place[parent.id], index, threads.root[parent.id] == threads.root[event.id])
            for index, event in enumerate(events[: 4 * _CHAPTER])
            for parent in threads.parents(event)
            if parent.id in place
        ]
        costs = {}
        for at in range(_SHORTEST, min(2 * _CHAPTER, len(events) - _SHORTEST + 1)):
            crossing = [(end - start, whole) for start, end, whole in spans if start < at <= end]
            overlap = max(event.year for event in events[:at]) - events[at].year
            costs[at] = sum(20 if gap == 1 else 1 + 3 * whole for gap, whole in crossing)
            costs[at] += abs(at - even) + max(-2, overlap)
        at = min(costs, key=costs.__getitem__)
        yield events[:at]
        events = events[at:]
    yield events

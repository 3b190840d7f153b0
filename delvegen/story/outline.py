"""Cut the chosen events into chapters, and set each thread's events side by side."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from delvegen.record.events import Event
from delvegen.story.threads import Threads, appointed

_CHAPTER = 11  # events, about
_SHORTEST = 5
_RUN_AHEAD = 40  # turns by which a thread may be followed past what is waiting to be told


def outline(threads: Threads, told: Sequence[Event]) -> list[list[Event]]:
    """Chapters in order of time, each in the order of telling."""
    return [_in_threads(threads, part) for hand in _hands(told) for part in _cut(threads, hand)]


def _hands(told: Sequence[Event]) -> list[list[Event]]:
    """The events that each keeper wrote."""
    hands: list[list[Event]] = [[]]
    for event in told:
        if appointed(event, "keeper") and event.turn:
            # No keeper writes of their own end.
            theirs = [each for each in hands[-1][-1:] if each.id in event.causes]
            del hands[-1][len(hands[-1]) - len(theirs) :]
            hands.append([event, *theirs])
        else:
            hands[-1].append(event)
    return [hand for hand in hands if hand]


def _cut(threads: Threads, events: list[Event]) -> Iterator[list[Event]]:
    """Cut where the fewest threads cross, and time passes."""
    while len(events) >= _CHAPTER + _SHORTEST:
        even = len(events) // round(len(events) / _CHAPTER + 0.1)
        place = {event.id: index for index, event in enumerate(events)}
        spans = [
            (place[parent.id], index, 6 if threads.root[parent.id] == threads.root[event.id] else 1)
            for index, event in enumerate(events)
            for parent in threads.parents(event)
            if parent.id in place
        ]
        costs = {
            at: sum(weight for start, end, weight in spans if start < at <= end)
            + abs(at - even)
            + (40 if after.turn == before.turn else -min(3, after.year - before.year))
            for at, (before, after) in enumerate(pairwise(events[: 2 * _CHAPTER]), 1)
            if _SHORTEST <= at <= len(events) - _SHORTEST
        }
        at = min(costs, key=costs.__getitem__)
        yield events[:at]
        events = events[at:]
    yield events


def _in_threads(threads: Threads, events: list[Event]) -> list[Event]:
    waiting, ordered = events[1:], events[:1]
    thread = {events[0].id}
    while waiting:
        sequels = (
            event
            for index, event in enumerate(waiting)
            if event.turn - waiting[0].turn <= _RUN_AHEAD
            and any(parent.id in thread for parent in threads.parents(event))
            and not any(_must_precede(threads, other, event) for other in waiting[:index])
        )
        event = next(sequels, None)
        if event is None:
            event, thread = waiting[0], set()
        waiting.remove(event)
        ordered.append(event)
        thread.add(event.id)
    return ordered


def _must_precede(threads: Threads, earlier: Event, later: Event) -> bool:
    """Would telling the later event first muddle who was alive, in office, or where?"""
    if any("fall" in e.tags or _changes_overseer(threads, e) for e in (earlier, later)):
        return True
    shared = set(earlier.roles.values()) & set(later.roles.values())
    shared.discard(earlier.cast.get("overseer", ""))
    return bool(shared) or earlier in list(threads.parents(later))


def _changes_overseer(threads: Threads, event: Event) -> bool:
    effects = threads.effects.get(event.id, [])
    return any(appointed(e, "overseer") for e in (event, *effects) if e.turn == event.turn)

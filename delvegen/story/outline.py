"""Share the events among the keepers, and cut each share into chapters."""

from collections.abc import Iterator, Sequence

from delvegen.record.events import Event
from delvegen.story.ordering import in_threads
from delvegen.story.threads import Threads, appointed

_CHAPTER = 11  # events, about
_SHORTEST = 5


def outline(threads: Threads, told: Sequence[Event], resumed: bool = False) -> list[list[Event]]:
    """Chapters, each in the order of telling. A book is `resumed` after chapters that are kept."""
    hands = _hands(told, resumed)
    return [part for hand in hands for part in _cut(threads, in_threads(threads, hand))]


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
            costs[at] += abs(at - even) + max(-2, 2 * overlap)
            costs[at] += 12 * _is_loose_end(threads, events[at], events[at - _SHORTEST : at])
        at = min(costs, key=costs.__getitem__)
        yield events[:at]
        events = events[at:]
    yield events


def _is_loose_end(threads: Threads, event: Event, just_told: Sequence[Event]) -> bool:
    """It comes so hard upon its cause that it would make a poor start to a chapter."""
    return any(event.year - x.year <= 2 or x in just_told for x in threads.parents(event))

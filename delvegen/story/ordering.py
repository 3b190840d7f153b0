"""The order of telling: follow a story to its end before the next, where that misleads nobody."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import UNFIT
from delvegen.story.threads import Threads, appointed

_RUN_AHEAD = 36  # turns by which a thread may be followed past what is waiting to be told
_SCENE = 8  # turns; nothing else should come between two events of one episode that are so close


def in_threads(threads: Threads, events: list[Event]) -> list[Event]:
    queue, thread = _Queue(threads, events), events[:1]
    ordered = [queue.take(events[0])]
    while queue.waiting:
        sequel = queue.sequel(thread)
        ordered.append(queue.take(sequel or queue.fresh_start()))
        thread = [*(thread if sequel else ()), ordered[-1]]
    return ordered


class _Queue:
    def __init__(self, threads: Threads, events: list[Event]) -> None:
        self.threads, self.waiting = threads, list(events)
        traces = [_trace(threads, event) for event in events]
        self._landmarks = {trace.id for trace in traces if trace.is_landmark}
        # By event, those that are still waiting and must be told before it.
        self._needs = {
            later.id: {earlier.id for earlier in traces[:place] if earlier.must_precede(later)}
            for place, later in enumerate(traces)
        }

    def take(self, event: Event) -> Event:
        self.waiting = [each for each in self.waiting if each is not event]
        for each in self.waiting:
            self._needs[each.id].discard(event.id)
        return event

    def sequel(self, thread: list[Event]) -> Event | None:
        """What follows from the story in hand, if it can be told now."""
        root, last = self.threads.root, thread[-1]
        told = {event.id: place for place, event in enumerate(thread) if event.turn}
        ready = [
            (root[event.id] == root[last.id], max(places), -event.order, event)
            for event in self.waiting
            if event.turn - self.waiting[0].turn <= _RUN_AHEAD // (1 if event.interest > 1 else 12)
            or self._goes_on(last, event)
            if (places := [told[p.id] for p in self.threads.parents(event) if p.id in told])
            if self._is_clear([event] if self._goes_on(last, event) else [*self._scene(event)])
        ]
        # One branch of a story is not followed far past another.
        ready = [each for each in ready if each[-1].turn - ready[0][-1].turn <= _RUN_AHEAD // 3]
        return max(ready, key=lambda each: each[:3])[-1] if ready else None

    def fresh_start(self) -> Event:
        """The earliest event, unless something that would interrupt its scene can go first."""
        *_, end = self._scene(self.waiting[0])
        sooner = (event for event in self.waiting if event.order <= end.order)
        return next((e for e in sooner if self._is_clear([*self._scene(e)])), self.waiting[0])

    def _goes_on(self, event: Event, later: Event) -> bool:
        is_same = self.threads.root[later.id] == self.threads.root[event.id]
        return is_same and later.order > event.order and later.turn - event.turn <= _SCENE

    def _scene(self, event: Event) -> Iterator[Event]:
        """As far as it can be told whole, which is not past another story's landmark."""
        yield event
        for later in self.waiting:
            if self._goes_on(event, later):
                yield (event := later)
            elif later.id in self._landmarks and later.order > event.order:
                return

    def _is_clear(self, scene: list[Event]) -> bool:
        own = {event.id for event in scene}
        return all(self._needs[event.id] <= own for event in scene)


class _Trace(NamedTuple):
    """What an event touches."""

    id: str
    turn: int
    root: str
    branches: dict[str, int]  # by episode that led to it, the turn at which it branched off
    parents: set[str]
    roles: set[str]
    altered: set[str]
    regalia: set[type]
    is_landmark: bool

    def must_precede(self, later: "_Trace") -> bool:
        """Would telling the later event first muddle who was alive, in office, or where?"""
        return (
            self.is_landmark
            or later.is_landmark
            or self.id in later.parents
            or self.turn - later.branches.get(self.root, -inf) <= _SCENE
            or bool(self.altered & later.roles or self.roles & later.altered)
            or bool(self.regalia & later.regalia)
        )


def _trace(threads: Threads, event: Event) -> _Trace:
    at_once = (e for e in (event, *threads.effects.get(event.id, ())) if e.turn == event.turn)
    return _Trace(
        event.id,
        event.turn,
        threads.root[event.id],
        _branches(threads, event),
        {parent.id for parent in threads.parents(event)},
        {*event.roles.values()},
        _altered(event),
        {type(change) for change in event.changes} & {c.Wear, c.Bear},
        not event.turn or "fall" in event.tags or any(appointed(e, "overseer") for e in at_once),
    )


def _branches(threads: Threads, event: Event) -> dict[str, int]:
    first = threads.events[threads.root[event.id]]
    return {threads.root[parent.id]: parent.turn for parent in threads.parents(first)}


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
            case c.Mark(one, mark) if mark in UNFIT:
                found.add(one)
            case c.Wed(one, other):
                found |= {one, other}
    return found

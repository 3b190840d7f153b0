"""Sift the web of causes for the named patterns in `tables/arcs/`."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from msgspec import Meta, field

from delvegen.content import Entry, Schema
from delvegen.record.events import Event
from delvegen.story.threads import Threads


class Beat(Schema, frozen=True, kw_only=True):
    any_of: tuple[str, ...]
    binds: dict[str, str] = field(name="as", default_factory=dict)  # variables, to roles


class Pattern(Entry, frozen=True, kw_only=True):
    name: str
    beats: Annotated[tuple[Beat, ...], Meta(min_length=2)]


class Arc(NamedTuple):
    pattern: Pattern
    events: tuple[Event, ...]

    @property
    def interest(self) -> int:
        return sum(event.interest**2 for event in self.events)


def sift(threads: Threads, patterns: Iterable[Pattern]) -> list[Arc]:
    """Each pattern's first match from every event that could begin it."""
    known = [event for event in threads.events.values() if threads.is_known(event)]
    by_key: dict[str, list[Event]] = {}
    by_part: dict[str, list[Event]] = {}
    for event in known:
        for key in (event.kind, *event.tags):
            by_key.setdefault(key, []).append(event)
        for thing_id in event.roles.values():
            by_part.setdefault(thing_id, []).append(event)

    def extend(
        beats: tuple[Beat, ...], so_far: list[Event], bound: dict[str, object]
    ) -> list[Event]:
        if not beats:
            return so_far
        beat = beats[0]
        shared = (by_part.get(str(bound[name]), []) for name in beat.binds if name in bound)
        for event in (*threads.descendants(so_far[-1]), *(e for each in shared for e in each)):
            fits = event.order > so_far[-1].order and threads.is_known(event)
            now = _bind(beat, event, bound) if fits else None
            if now is not None and (match := extend(beats[1:], [*so_far, event], now)):
                return match
        return []

    arcs = []
    for pattern in patterns:
        first = pattern.beats[0]
        for start in {e.id: e for key in first.any_of for e in by_key.get(key, ())}.values():
            bound = _bind(first, start, {})
            if bound is not None and (match := extend(pattern.beats[1:], [start], bound)):
                arcs.append(Arc(pattern, tuple(match)))
    return arcs


def _bind(beat: Beat, event: Event, bound: dict[str, object]) -> dict[str, object] | None:
    if not event.is_any(beat.any_of):
        return None
    offered: dict[str, object] = {**event.facts, **event.roles}
    now = {name: offered.get(role) for name, role in beat.binds.items()}
    agrees = all(
        thing is not None and bound.get(name, thing) == thing for name, thing in now.items()
    )
    return bound | now if agrees else None

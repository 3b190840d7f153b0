"""Matters: the families of events that descend from one beginning.

More comes of a matter that is already great. So sequels gather into one or two long stories in
each hold, and are not scattered over many.
"""

from collections import Counter
from collections.abc import Sequence

from delvegen.record.events import Event

# What a reaction's chance is multiplied by, in percent, by the events of note in its matter.
_PULL = (100, 100, 100, 150, 200, 300)
_LIKELY = 50  # a reaction with such a chance belongs to its trigger, whatever the matter


class Matters:
    def __init__(self, events: Sequence[Event]) -> None:
        """`events` is the record's own list, which is read further as it grows."""
        self._events = events
        self._beginnings: dict[str, str] = {}
        self._sizes: Counter[str] = Counter()
        self._read = 0

    def chance_after(self, event: Event, chance: int) -> int:
        """For an event that is about to be recorded."""
        if chance >= _LIKELY:
            return chance
        for earlier in self._events[self._read :]:
            self._beginnings[earlier.id] = beginning = self._beginning(earlier)
            self._sizes[beginning] += earlier.interest > 1 and earlier.turn > 0
        self._read = len(self._events)
        pull = _PULL[min(self._sizes[self._beginning(event)], len(_PULL) - 1)]
        return min(_LIKELY, (chance * pull + 99) // 100)

    def _beginning(self, event: Event) -> str:
        """Nothing of note has led up to a matter's first event."""
        beginnings = (self._beginnings[cause] for cause in event.causes[:1])
        return next((each for each in beginnings if self._sizes[each]), event.id)

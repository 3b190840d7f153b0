"""The year in which a hold has most hanging over it."""

from collections.abc import Iterator

from delvegen.record.changes import Schedule
from delvegen.record.events import Event, Record
from delvegen.record.replay import retrace
from delvegen.record.state import Hold

_GROWN, _SOON = 30, 20  # years for a hold to have a past; seasons within which a sequel presses


def unfinished(hold: Hold, turn: int) -> Iterator[tuple[Schedule, Event]]:
    """The sequels still to come of events worth telling, the soonest first."""
    for due in sorted(hold.pending):
        for sequel, event in hold.pending[due] if due >= turn else ():
            if event.interest > 1 and event.kind != "founding":
                yield sequel, event


def eve_of_trouble(record: Record, hold_id: str) -> int:
    scores: dict[int, int] = {}
    secrets = 0
    for event, state in retrace(record):
        hold = state.holds[hold_id]
        secrets += event.secret - event.reveals
        if hold.ruin:
            scores.pop(event.year, None)
        elif event.turn % 4 == 3 or event.interest > 1:
            near = (e for s, e in unfinished(hold, event.turn + 1) if s.turn < event.turn + _SOON)
            pressing = sum(each.interest**2 for each in near) + 8 * min(len(hold.foes), 2)
            scores[event.year] = (pressing + 10 * max(0, secrets)) * min(event.year, _GROWN)
    return max(scores, key=scores.__getitem__, default=1)

"""A year in which a hold has much hanging over it."""

from collections.abc import Iterator

from delvegen.chance import Stream
from delvegen.record.events import Event, Record
from delvegen.record.replay import retrace
from delvegen.record.state import Hold
from delvegen.record.things import SEASONS

_GROWN, _SOON = 30, 20  # years for a hold to have a past; seasons within which a sequel presses
_CHOICE = 10  # of years. The very worst is nearly always the morning after a flood


def unfinished(hold: Hold, turn: int, within: int = _SOON) -> Iterator[Event]:
    """The events worth telling whose sequels are still to come, each once, the soonest first."""
    due = (when for when in sorted(hold.pending) if turn <= when < turn + within)
    waiting = (x for when in due for x in hold.pending[when])
    events = {event.id: event for _, event in waiting}
    return (event for event in events.values() if event.interest > 1 and event.kind != "founding")


def eve_of_trouble(record: Record, hold_id: str, stream: Stream) -> int:
    scores: dict[int, int] = {}
    secrets = 0
    for event, state in retrace(record):
        hold = state.holds[hold_id]
        secrets += event.secret - event.reveals
        if hold.ruin:
            scores.pop(event.year, None)
        elif event.season == "winter" or event.interest > 1:
            next_spring = event.year * len(SEASONS)
            pressing = sum(each.interest**2 for each in unfinished(hold, next_spring))
            pressing += 8 * min(len(hold.foes), 2) + 10 * max(0, secrets)
            scores[event.year] = pressing * min(event.year, _GROWN)
    worst = sorted(scores, key=scores.__getitem__, reverse=True)[:_CHOICE]
    return stream.pick([year for year in worst if 2 * scores[year] >= scores[worst[0]]] or [1])

"""Everything that happened, with its causes."""

from delvegen.campaign.document import Data, event_data
from delvegen.campaign.edition import Edition
from delvegen.publish.markdown import fill
from delvegen.record.events import Event


def markdown(edition: Edition) -> str:
    return fill("events", edition, events=_own(edition))


def data(edition: Edition) -> Data:
    events = [told_event(edition, event) for event in _own(edition)]
    return {"name": edition.name, "events": events}


def told_event(edition: Edition, event: Event) -> Data:
    text = edition.plain(edition.log.get(event.id, ()))
    return event_data(edition, event) | {"text": text}


def _own(edition: Edition) -> list[Event]:
    return [event for event in edition.events if event.hold == edition.hold_id]

"""The chain of causes behind some words, a name or an event."""

from typing import Literal

from delvegen.campaign.causes import find, trace
from delvegen.campaign.stages import Campaign
from delvegen.publish.dig import cards_of
from delvegen.publish.documents import Reader, as_json, edition_of
from delvegen.publish.events import told_event
from delvegen.publish.markdown import fill


def why(
    campaign: Campaign,
    question: str,
    format: Literal["md", "json"] = "md",
    *,
    hold: str | None = None,
    reader: Reader = "gm",
) -> bytes:
    edition = edition_of(campaign, hold, reader)
    subjects, more = find(edition, question)
    seen: set[str] = set()
    # The latest event comes first, since its chain often takes in the others.
    answers = [
        (subject, [trace(edition, e, seen) for e in subject.events[::-1] if e.id not in seen])
        for subject in subjects
    ]
    events = [event for event in edition.events if event.id in seen]
    cards = {event.id: cards_of(edition, event) for event in events}
    if format == "md":
        return fill("why", edition, answers=answers, more=more, cards=cards).encode()
    return as_json(
        {
            "question": question,
            "matches": [{"text": s.text, "events": [e.id for e in s.events]} for s in subjects],
            "more": more,
            "events": [told_event(edition, event) | {"cards": cards[event.id]} for event in events],
        }
    )

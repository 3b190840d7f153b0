"""Find the events behind some words, a name or an id, and trace them back to their causes."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from delvegen.campaign.edition import Edition
from delvegen.errors import DelvegenError
from delvegen.grammar import Ref
from delvegen.record.events import Event
from delvegen.story.chronicle import Chronicle, Passage

_MOST_PASSAGES = 3
_MOST_DEEDS = 4  # of one who is asked for by name


class Subject(NamedTuple):
    """One thing that a question was about."""

    text: str  # the passage or the name; empty for an event that was asked for by its id
    events: list[Event]


class Link(NamedTuple):
    event: Event
    level: int  # how many side causes lie between it and the event that was asked about
    aside: bool  # it is a further cause, and not what set off the event above
    again: bool  # its causes were given further up


def told_passages(chronicle: Chronicle) -> Iterator[Passage]:
    """Every piece of a chronicle's text, with the events that it tells."""
    return chain(_prose(chronicle), _trimmings(chronicle))


def _prose(chronicle: Chronicle) -> Iterator[Passage]:
    for chapter in chronicle.chapters:
        if epigraph := chapter.epigraph:
            yield Passage((*epigraph.parts, " — ", *epigraph.speaker), epigraph.events)
        yield from chapter.passages
    yield from chronicle.secrets


def _trimmings(chronicle: Chronicle) -> Iterator[Passage]:
    for row in (row for appendix in chronicle.appendices for row in appendix.rows):
        yield Passage(tuple(part for cell in row.cells for part in (*cell, " · "))[:-1], row.events)
    for chapter in chronicle.chapters:
        yield Passage(chapter.title, tuple(e for each in chapter.passages for e in each.events))
    yield Passage(chronicle.pitch, ())


def find(edition: Edition, question: str) -> tuple[list[Subject], int]:
    """What a question is about, and how many more matches were left out."""
    events = {event.id: event for event in edition.events}
    wanted = _bare(question)
    if not wanted.strip():
        raise DelvegenError("Give some words from the chronicle, a name, or an event id.")
    if re.fullmatch(r" e?\d+ ", wanted) and (key := "e" + wanted.strip(" e")) in events:
        return [Subject("", [events[key]])], 0
    if re.fullmatch(r" e\d+ ", wanted):
        raise DelvegenError(f"There is no event {wanted.strip()}. `delvegen events` lists them.")
    found = _named(edition, wanted) or _passages(edition, events, wanted)
    found = found or [
        Subject("", [events[key]])
        for key, line in edition.log.items()
        if wanted in _bare(edition.plain(line))
    ]
    if not found:
        raise DelvegenError(_nothing(edition, question))
    return found[:_MOST_PASSAGES], max(0, len(found) - _MOST_PASSAGES)


def trace(edition: Edition, event: Event, seen: set[str]) -> list[Link]:
    """Backwards from an event by what set each one off, with its other causes set in."""
    links, unread = [], [(event, 0, False)]
    while unread:
        event, level, aside = unread.pop()
        links.append(Link(event, level, aside, again=event.id in seen and bool(event.causes)))
        if event.id not in seen:
            seen.add(event.id)
            causes = [edition.state.events[cause] for cause in event.causes]
            unread += [(cause, level, False) for cause in causes[:1]]
            unread += [(cause, level + 1, True) for cause in reversed(causes[1:])]
    return links


def _named(edition: Edition, wanted: str) -> list[Subject]:
    bearers = {thing.name: key for key, thing in edition.state.things.items() if thing.name}
    found = []
    for key in edition.record.names:
        full, short = (edition.plain((Ref(key, form),)) for form in ("full", "short"))
        if wanted.removeprefix(" the") in (_bare(n).removeprefix(" the") for n in (full, short)):
            found.append(Subject(full, _deeds(edition, key, bearers.get(key, key))))
    # Where several share a name, the one with the larger part comes first.
    found.sort(key=lambda subject: -sum(event.interest for event in subject.events))
    return [subject for subject in found if subject.events]


def _deeds(edition: Edition, name: str, thing: str) -> list[Event]:
    """The event that gave a name, or the weightiest of those that its bearer had a part in."""
    own = [
        event
        for event in edition.events
        if thing in event.roles.values()
        or any(getattr(change, "name", None) == name for change in event.changes)
    ]
    if name != thing:
        own = [e for e in own if any(getattr(each, "name", None) == name for each in e.changes)]
    elif not own and thing in edition.state.things:
        own = [e for e in edition.events if e.id == edition.state.things[thing].origin]
    weightiest = sorted(own, key=lambda event: -event.interest)[:_MOST_DEEDS]
    return sorted(weightiest, key=_order)


def _passages(edition: Edition, events: dict[str, Event], wanted: str) -> list[Subject]:
    """Prose first: an appendix or a title only repeats it."""
    for passages in (_prose(edition.chronicle), _trimmings(edition.chronicle)):
        texts = [(edition.plain(each.parts), each.events) for each in passages]
        # Words that were copied from a page may begin or end in the middle of a word.
        for words in (wanted, wanted.strip()):
            if found := [(text, told) for text, told in texts if words in _bare(text)]:
                return [
                    Subject(text, sorted((events[key] for key in dict.fromkeys(told)), key=_order))
                    for text, told in found
                ]
    return []


def _order(event: Event) -> int:
    return event.order


def _nothing(edition: Edition, question: str) -> str:
    from difflib import get_close_matches

    known = {thing for event in edition.events for thing in event.roles.values()}
    names = [
        edition.plain((Ref(key, form),))
        for key in edition.record.names
        if key in known
        for form in ("full", "short")
    ]
    nearest = get_close_matches(question.title(), names, n=1, cutoff=0.7)
    hint = f"Did you mean '{nearest[0]}'?" if nearest else "Copy a few words just as they stand."
    return f"Nothing in the chronicle of {edition.name} says '{question}'. {hint}"


def _bare(text: str) -> str:
    """Words alone, between spaces: case, accents, punctuation and markup make no difference."""
    letters = (x for x in unicodedata.normalize("NFKD", text) if not unicodedata.combining(x))
    return " ".join(["", *re.findall(r"[^\W_]+", "".join(letters).casefold()), ""])

"""The ways to put a record into words."""

from collections.abc import Iterator, Sequence

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar import Text
from delvegen.record.events import FIRST_HOLD, GREAT, Event, Record
from delvegen.story.book import Book
from delvegen.story.chronicle import Chapter, Chronicle, Length
from delvegen.story.mentions import in_form
from delvegen.story.narrator import Narrator, tidy


def tell(
    content: Content,
    record: Record,
    seed: str,
    hold_id: str = FIRST_HOLD,
    length: Length = "standard",
    kept: Sequence[Chapter] = (),
) -> Chronicle:
    """The whole chronicle. It carries on after any chapters that are `kept` word for word."""
    return Book(content, record, seed, hold_id, length, kept).write()


def closed_chapters(chronicle: Chronicle) -> tuple[Chapter, ...]:
    """Those that more years will not change: all but the last, which has the ending."""
    return tuple(chapter for chapter in chronicle.chapters if not chapter.ends)


def retell(
    content: Content,
    record: Record,
    seed: str,
    hold_id: str,
    told: Chronicle,
    number: int,
    roll: int,
) -> Chapter:
    """One chapter, counted from 0, in other words. Each `roll` gives others again."""
    return Book(content, record, seed, hold_id, "brief", told.chapters, roll).rewrite(number)


def pitch(content: Content, record: Record, seed: str, hold_id: str = FIRST_HOLD) -> Text:
    """One sentence on what a hold's story is."""
    return Book(content, record, seed, hold_id, "standard").pitch()


def log(content: Content, record: Record, seed: str) -> dict[str, Text]:
    """One plain line for every event, by its id."""
    return {
        event.id: tidy(in_form(narrator.of(event, "log") or (_unworded(event),), "full"))
        for narrator, event in _narrated(content, record, seed, routine=True)
    }


def captions(content: Content, record: Record, seed: str) -> dict[str, Text]:
    """A few words for each great event that happened at a place, by its id."""
    return {
        event.id: tidy(in_form(narrator.of(event, "recall") or (_unworded(event),), "short"))
        for narrator, event in _narrated(content, record, seed, routine=False)
        if event.interest >= GREAT and "place" in event.about and not event.secret
    }


def _narrated(
    content: Content, record: Record, seed: str, routine: bool
) -> Iterator[tuple[Narrator, Event]]:
    for charter in record.charters:
        narrator = Narrator(content, record, Stream(seed, "log", charter.id), charter.id, routine)
        yield from ((narrator, event) for event in narrator.threads.events.values())


def _unworded(event: Event) -> str:
    """A pack's event may have no wording, which `check` reports."""
    return event.kind.replace("_", " ")

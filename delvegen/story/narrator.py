"""Words for one event at a time: its passage, its line in the log, its title."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar import Fact, Part, Teller, Text, english
from delvegen.grammar.text import joined, sentences
from delvegen.hold import event_rules
from delvegen.record.events import Charter, Event, Record
from delvegen.record.things import year_of
from delvegen.story.moments import Witness
from delvegen.story.pronouns import from_outside
from delvegen.story.subjects import Later
from delvegen.story.threads import Threads
from delvegen.triggers.entries import Office
from delvegen.triggers.rules import Discovery

_THE_HOLD = ("the dwarves", "the dwarves", "the hold's")  # a log has no keeper to say "we"


def voices(content: Content) -> tuple[str, ...]:
    return content.table("offices", Office)["keeper"].manners


def tidy(parts: Iterable[Part]) -> Text:
    """Whole sentences. An optional clause that came out empty leaves no gap."""
    text = [re.sub(" {2,}", " ", p) if isinstance(p, str) else p for p in joined(parts)]
    if text and isinstance(text[0], str):
        text[0] = text[0].lstrip()
    if text and isinstance(text[-1], str):
        text[-1] = text[-1].rstrip()
    # Capitals follow a full stop inside a run as well as between two.
    runs = (re.split(r"(?<=[.!?] )|(?<=\.” )", p) if isinstance(p, str) else [p] for p in text)
    return sentences(part for run in runs for part in run)


def titled(parts: Iterable[Part]) -> Text:
    return sentences(english.title_case(p) if isinstance(p, str) else p for p in joined(parts))


def _own_events(record: Record, charter: Charter) -> list[Event]:
    """As the hold's keepers know them: dated from its founding, with no cause from elsewhere."""
    events = [event for event in record.events if event.hold == charter.id]
    if len(events) == len(record.events):
        return events
    ids = {event.id for event in events}
    return [
        replace(
            event,
            turn=event.turn - charter.founded,
            year=year_of(event.turn - charter.founded),
            causes=[cause for cause in event.causes if cause in ids],
        )
        for event in events
    ]


class Narrator:
    def __init__(
        self, content: Content, record: Record, stream: Stream, hold_id: str, routine: bool = False
    ) -> None:
        """Unless `routine` is set, events of no interest are left out, to save time."""
        self.content, self.record, self.stream = content, record, stream
        self.teller = Teller(content, ["story"], stream, voices(content))
        self.charter = next(charter for charter in record.charters if charter.id == hold_id)
        events = _own_events(record, self.charter)
        self.threads = Threads(events, {rule.id: rule for rule in event_rules(content)})
        self.witness = Witness(content, record, hold_id, self._phrase)
        wanted = {event.id for event in events if routine or event.interest or event.secret}
        self.moments = self.witness.watch(wanted)
        self.voice = ""  # of the keeper who is writing

    def calendar_year(self, event: Event) -> int:
        return year_of(event.turn + self.charter.founded)

    def years_ago(self, event: Event) -> int:
        """From the end of the record."""
        return self.witness.state.year - self.calendar_year(event)

    def voice_of(self, keeper: str) -> str:
        return self.witness.voices[keeper]

    def say(
        self, symbol: str, facts: Mapping[str, Fact], tags: Collection[str] = ()
    ) -> Text | None:
        return self.teller.attempt(symbol, facts, {*tags, self.voice})

    def of(
        self, event: Event, part: str = "", tags: Collection[str] = (), **more: Fact
    ) -> Text | None:
        """The words of `<kind>/<part>`, if any fit."""
        moment = self.moments.get(event.id)
        if moment is None:
            return None
        event = self.threads.events[event.id]  # the record's own may have a cause in another hold
        facts, suffix = moment.facts | self.causes(event) | more, f"/{part}" if part else ""
        rule, tags = self.threads.rules.get(event.kind), tags if "near" in tags else [*tags, "far"]
        if isinstance(rule, Discovery):
            facts["find"], tags = rule.name, [*tags, rule.glyph]
            if not self.teller.knows(event.kind + suffix):
                return self.say(f"discovery{suffix}", facts, {*moment.tags, *tags})
        words = self.say(event.kind + suffix, facts, {*moment.tags, *tags})
        is_impersonal = part == "log" and event.kind != "note"  # which is in the user's own words
        return from_outside(words, *_THE_HOLD) if words and is_impersonal else words

    def cause_of(self, event: Event) -> Event | None:
        """What a keeper would name as the cause."""
        causes = map(self.threads.events.__getitem__, event.causes[:1])
        secret = [cause for cause in causes if cause.secret and event.reveals]
        return next(iter([*secret, *self.threads.parents(event)]), None)

    def causes(self, event: Event) -> dict[str, Fact]:
        direct = map(self.threads.events.__getitem__, event.causes[:1])
        # A find that was too slight to be told is still nearer the mark than why it was dug for.
        finds = (
            each for each in direct if isinstance(self.threads.rules.get(each.kind), Discovery)
        )
        cause = next(finds, None) or self.cause_of(event)
        if cause is None:
            return {"cause": None, "since": None}
        return {
            "cause": self.recall(cause),
            "since": duration(event.turn - cause.turn),
        }

    def _phrase(self, event_id: str, part: str) -> Fact:
        event = self.threads.events.get(event_id)
        if not event or not self.threads.is_known(event):
            return None
        if part == "song":
            title = self.of(event, "title") or self.of(event, "recall")
            return title and ("“", *titled(title), "”")
        return self.of(event, part) or self._stand_in(event)

    def _stand_in(self, event: Event) -> Fact:
        """A slight event with no name of its own is recalled by its find, or by its cause."""
        rule, cause = self.threads.rules.get(event.kind), self.cause_of(event)
        if isinstance(rule, Discovery):
            return f"the finding of {rule.name}"
        return self._phrase(cause.id, "recall") if cause else None

    def recall(self, event: Event | None) -> Fact:
        return Later(partial(self._phrase, event.id, "recall")) if event else None


def duration(turns: int) -> str:
    years = (turns + 1) // 4
    if turns < 3:
        return ("a few weeks", "a season", "half a year")[turns]
    return "a year" if years == 1 else f"{english.number(years)} years"

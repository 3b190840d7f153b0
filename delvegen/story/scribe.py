"""Tell events one after another, keeping track of what the reader has been told."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from delvegen.culture.arms import describe_arms
from delvegen.culture.fashion import sketch_fashion
from delvegen.grammar import Fact, Text, referred_to
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import Life
from delvegen.story.arcs import Arc
from delvegen.story.chronicle import Chapter, Passage
from delvegen.story.clock import Clock
from delvegen.story.deeds import deeds
from delvegen.story.introductions import Introductions, begins_with
from delvegen.story.mentions import Reader
from delvegen.story.narrator import Narrator
from delvegen.story.page import Page
from delvegen.story.selection import Selection
from delvegen.story.subjects import Later, Place

_FULL_PARAGRAPH = 420  # characters, after which the next event starts another
_SETTLED = 4  # years, before which nobody can say how a story was remembered


class Scribe:
    def __init__(self, narrator: Narrator, selection: Selection, arcs: Sequence[Arc]) -> None:
        self.narrator, self.threads, self.selection = narrator, narrator.threads, selection
        lives = (each for each in narrator.witness.state.things.values() if isinstance(each, Life))
        self.reader = Reader(narrator.record.names, {life.id: life.person.sex for life in lives})
        self.page, self.arcs = Page(self.reader), arcs
        self.regalia: dict[str, Text] = {}
        self._clock = Clock(narrator)
        self._introductions = Introductions(narrator, selection, self.page)
        self._opens = {arc.events[0].id: arc for arc in arcs}
        self._closes = {arc.events[-1].id: arc for arc in arcs}
        self._last: Event | None = None
        self._in_mind: Event | None = None  # the last, unless a verse or a closing word followed it
        self._kinds: set[str] = set()

    def resume(self, chapters: Iterable[Chapter]) -> None:
        """Take up the pen after chapters that are written already."""
        for passage in (passage for chapter in chapters for passage in chapter.passages):
            self.reader.read(passage.parts)
            self._kinds.update(self.threads.events[each].kind for each in passage.events[:1])
            self.reader.paragraph += 1

    def end_chapter(self) -> tuple[Passage, ...]:
        self._last = self._in_mind = None
        self._clock.stop()
        return self.page.turn()

    def found(self, events: Sequence[Event]) -> None:
        """The first pages: the keeper, the reason for leaving, the arrival, arms and dress."""
        narrator, page = self.narrator, self.page
        founding = next(event for event in events if event.kind == "founding")
        moment = narrator.moments[founding.id]
        page.add(narrator.say("book/first", moment.facts, moment.tags), founding)
        for event in events:
            page.end_paragraph()
            self._tell(event)
            if event is founding:
                page.end_paragraph()
                self._introductions.portray(founding, "founder", "at_founding")
                page.end_paragraph()
                self._show_regalia(founding)
        page.end_paragraph()

    def _show_regalia(self, founding: Event) -> None:
        narrator = self.narrator
        for change in founding.changes:
            stream = narrator.stream.branch(type(change).__name__)
            if isinstance(change, c.Bear):
                hold = narrator.moments[founding.id].facts["hold"]
                words = describe_arms(narrator.content, change.arms, stream, hold)
                self.regalia["arms"] = self.page.add(words, founding)
            elif isinstance(change, c.Wear):
                words = sketch_fashion(narrator.content, change.fashion, stream)
                self.regalia["fashion"] = self.page.add(words, founding)

    def tell(self, events: Iterable[Event]) -> None:
        """A scene is what one episode came to in one season."""
        for _, run in groupby(events, lambda event: (self.threads.root[event.id], event.turn)):
            first, *rest = scene = list(run)
            self._tell(first, scene)
            for event in rest:
                self._tell(event)

    def _tell(self, event: Event, opens: Sequence[Event] = ()) -> None:
        """`opens` is the scene that begins with this event, if one does."""
        narrator, page = self.narrator, self.page
        follows = any(parent is self._last for parent in self.threads.parents(event))
        # A sequel that comes later begins by saying what it follows, as a new paragraph would.
        is_full = page.length > _FULL_PARAGRAPH // (2 if opens else 1)
        if not follows or is_full or "fall" in event.tags:
            page.end_paragraph()
        arc = None if follows else self._opens.get(event.id)
        cause = next(self.threads.parents(event), None)
        takes_up = bool(arc or (cause and not follows))
        when = Later(lambda: self._clock.when(event, follows, takes_up))
        facts = self._as_known(event) | {"when": when}
        is_near = bool(cause) and cause is self._in_mind and not self._introductions.stranger(event)
        tags = self._tags(event) + ["near"] * is_near
        text = narrator.of(event, "", tags, **facts) or narrator.of(event, "log") or ()
        is_start = not page.length and event.turn and not is_near
        if is_start and not self._introduce(event, opens, text) and arc:
            opening = self.of_arc(arc, "open") or ()
            if not any(begins_with(text, who) for who in referred_to(opening)):  # or it stutters
                page.add(opening, event)
        page.add(text, event)
        self._last = self._in_mind = event
        self._kinds.add(event.kind)
        self._clock.move_to(event, when.asked)
        self._follow_up(event)

    def _introduce(self, event: Event, opens: Sequence[Event], text: Text) -> bool:
        portrayed = bool(opens) and self._introductions.of_dwarves(opens, text)
        return self._introductions.of_neighbour(event, text) or portrayed

    def _as_known(self, event: Event) -> dict[str, Fact]:
        """The facts that depend on what has been told: a place's name, and a dead dwarf's deed."""
        facts: dict[str, Fact] = {}
        for role in event.roles:
            place = self.narrator.moments[event.id].facts[role]
            if isinstance(place, Place) and not self.reader.has_met(place.old_name):
                facts[role] = place.unnamed()
        if event.kind == "passing":
            life = self.narrator.witness.state.get(event.cast["departed"], Life)
            earlier = (each for each in self.selection.told.values() if each.order < event.order)
            facts["deed"] = next((words for _, words in deeds(self.narrator, earlier, life)), None)
        return facts

    def _tags(self, event: Event) -> list[str]:
        sequels = self.threads.effects.get(event.id, ())
        tags = [f"before_{each.kind}" for each in sequels if each.id in self.selection.told]
        return tags + ["again"] * (event.kind in self._kinds)

    def _follow_up(self, event: Event) -> None:
        self._regain(event)
        before, has_pause = self.page.length, not ("fall" in event.tags or self._is_hurried(event))
        if has_pause:
            self._introductions.farewell(event)
        for change in event.changes:
            if isinstance(change, c.Compose) and change.work.form == "song":
                self._sing(event, self.threads.events.get(change.work.subject, event))
        has_last_word = self.page.length != before or not has_pause
        is_recent = self.narrator.years_ago(event) < _SETTLED
        if (arc := self._closes.get(event.id)) and not has_last_word and not is_recent:
            self.page.add(self.of_arc(arc, "close"), *arc.events)
            self.page.end_paragraph()
        if not self.page.length:
            self._in_mind = None

    def _regain(self, event: Event) -> None:
        """A foe's loot comes home when it is slain, of which the event's own words know nothing."""
        witness = self.narrator.witness
        if any(isinstance(change, c.Muster) and not change.number for change in event.changes):
            passes = (x for x in event.changes if isinstance(x, c.Pass) and x.to == witness.hold.id)
            for relic in (x.relic for x in passes if x.relic not in event.roles.values()):
                facts = {"relic": witness.subject(witness.state.things[relic])}
                self.page.add(self.narrator.say("regained", facts), event)

    def _is_hurried(self, event: Event) -> bool:
        """There is no time to miss someone, or to close a story, if more follows at once."""
        sequels = self.threads.effects.get(event.id, ())
        at_once = (each for each in sequels if each.turn == event.turn)
        return any(each.system != "people" or each.id in self.selection.told for each in at_once)

    def _sing(self, event: Event, subject: Event) -> None:
        if verse := self.narrator.of(subject, "verse"):
            self.page.add_verse(verse, event, subject)

    def of_arc(self, arc: Arc, part: str) -> Text | None:
        moments = [self.narrator.moments.get(event.id) for event in arc.events]
        told = [moment for moment in moments if moment]
        if not told:
            return None
        here = told[0] if part == "open" else told[-1]
        facts = here.facts | {"years": arc.events[-1].year - arc.events[0].year or None}
        for beat, moment in zip(arc.pattern.beats, moments, strict=True):
            if moment and (part != "open" or moment is here):
                facts |= {name: moment.facts.get(role) for name, role in beat.binds.items()}
        return self.narrator.say(f"arc/{arc.pattern.id}/{part}", facts, here.tags)

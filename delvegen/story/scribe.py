"""Write a chapter's paragraphs, keeping track of what the reader has been told."""

from collections.abc import Iterable, Iterator, Sequence

from delvegen.culture.arms import describe_arms
from delvegen.culture.fashion import sketch_fashion
from delvegen.grammar import Fact, Part, Ref, Text, referred_to
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import Life
from delvegen.record.things import ADULT_AGE
from delvegen.story.arcs import Arc
from delvegen.story.chronicle import Chapter, Passage
from delvegen.story.mentions import Reader, in_form
from delvegen.story.moments import qualities
from delvegen.story.narrator import Narrator, tidy
from delvegen.story.selection import LEAD, Selection
from delvegen.story.subjects import Later, Place
from delvegen.story.threads import appointed, own_parts

_FULL_PARAGRAPH = 420  # characters, after which the next event starts another
_MOST_PORTRAITS = 6
_FAR_BACK = 5  # paragraphs


class Scribe:
    def __init__(self, narrator: Narrator, selection: Selection, arcs: Sequence[Arc]) -> None:
        self.narrator, self.threads, self.selection = narrator, narrator.threads, selection
        lives = (each for each in narrator.witness.state.things.values() if isinstance(each, Life))
        self.reader = Reader(narrator.record.names, {life.id: life.person.sex for life in lives})
        self.arcs = arcs
        self._opens = {arc.events[0].id: arc for arc in arcs}
        self._closes = {arc.events[-1].id: arc for arc in arcs}
        self._passages: list[Passage] = []
        self._parts: list[Part] = []
        self._events: list[str] = []
        self._last: Event | None = None
        self._where: dict[str, int] = {}  # by event, the paragraph that told it
        self._bridged = 0
        self._kinds: set[str] = set()
        self._portrayed: list[str] = []
        self._sung: set[str] = set()
        self.regalia: dict[str, Text] = {}

    def resume(self, chapters: Iterable[Chapter]) -> None:
        """Take up the pen after chapters that are written already."""
        for passage in (passage for chapter in chapters for passage in chapter.passages):
            self.reader.read(passage.parts)
            self._where |= dict.fromkeys(passage.events, self.reader.paragraph)
            self._kinds.update(self.threads.events[each].kind for each in passage.events[:1])
            self.reader.paragraph += 1

    def add(self, text: Iterable[Part] | None, *events: Event) -> Text:
        if read := self.reader.read(tidy(text or ())):
            self._parts += [" ", *read]
            self._events += [event.id for event in events if event.id not in self._events]
        return read

    def end_paragraph(self) -> None:
        if self._parts:
            self._passages.append(Passage(tidy(self._parts), tuple(self._events)))
            self._parts, self._events = [], []
            self.reader.paragraph += 1

    def end_chapter(self) -> tuple[Passage, ...]:
        self.end_paragraph()
        passages, self._passages, self._last = tuple(self._passages), [], None
        return passages

    def _length(self) -> int:
        return sum(len(part) if isinstance(part, str) else 8 for part in self._parts)

    def tell(self, event: Event) -> None:
        narrator, cause = self.narrator, self.narrator.cause_of(event)
        follows = any(parent is self._last for parent in self.threads.parents(event))
        goes_on = self._last and self.threads.root[self._last.id] == self.threads.root[event.id]
        # A sequel that comes later begins by saying what it follows, as a new paragraph would.
        at_once = goes_on and self._last and self._last.turn == event.turn
        is_full = self._length() > _FULL_PARAGRAPH // (1 if at_once else 2)
        if not follows or is_full or "fall" in event.tags:
            self.end_paragraph()
        recalled = Later(lambda: narrator.recall(cause))
        when = Later(lambda: self._when(event, follows))
        since = Later(lambda: narrator.causes(event)["since"])
        facts = {"when": when, "cause": recalled, "since": since, "deed": self._deed(event)}
        for role in event.roles:
            place = narrator.moments[event.id].facts[role]
            if isinstance(place, Place) and not self.reader.has_met(place.old_name):
                facts[role] = place.unnamed()
        text = narrator.of(event, "", self._tags(event), **facts)
        text = text or narrator.of(event, "log") or ()
        if not self._parts and not self._introduce(event, text):
            if arc := self._opens.get(event.id):
                self.add(self.of_arc(arc, "open") if not follows else None, event)
            elif cause and not (recalled.asked or since.asked):
                self._bridge(event, cause)
        self.add(text, event)
        self._where[event.id] = self.reader.paragraph
        self._kinds.add(event.kind)
        self._last = event if when.asked or not event.turn or self._last else None
        self._follow_up(event)

    def _bridge(self, event: Event, cause: Event) -> None:
        """Turn back to a cause that the reader may have lost sight of."""
        far_back = self.reader.paragraph - self._where.get(cause.id, 0) >= _FAR_BACK
        is_matter = cause.interest > 1 and cause.turn > 0 and cause.system != "building"
        is_matter = is_matter and not appointed(cause, "overseer") and event.kind != "new_keeper"
        is_due = self.reader.paragraph - self._bridged >= _FAR_BACK
        # A passage that returns to the same place says for itself what it goes back to.
        is_matter = is_matter and event.about.get("place", "") != cause.about.get("place")
        if far_back and is_matter and is_due and not cause.secret and event.year - cause.year > 2:
            moment, self._bridged = self.narrator.moments[event.id], self.reader.paragraph
            facts = moment.facts | self.narrator.causes(event)
            self.add(self.narrator.say("bridge", facts, moment.tags), event)

    def _tags(self, event: Event) -> list[str]:
        sequels = self.threads.effects.get(event.id, ())
        tags = [f"before_{each.kind}" for each in sequels if each.id in self.selection.told]
        return tags + ["again"] * (event.kind in self._kinds)

    def _when(self, event: Event, follows: bool) -> Text | None:
        """The time, as it stands to the last thing told."""
        last, narrator = self._last, self.narrator
        gap = event.year - last.year if last and last.turn <= event.turn else None
        # An opening sentence may come between, and speak of another time.
        takes_up = event.id in self._opens or any(self.threads.parents(event))
        if gap and narrator.teller.is_in_rule_with("since"):
            gap = None  # or the span would be told twice
        if gap is None or (not follows and (gap > 1 or takes_up or narrator.stream.chance(35))):
            symbol = "dated"
        elif last and not gap:
            symbol = "same_season" if last.turn == event.turn else "same_year"
        else:
            symbol = "next_year" if gap == 1 else "years_later"
        return narrator.say(
            f"when/{symbol}", {"season": event.season, "year": event.year, "gap": gap}
        )

    def _parts_of(self, who: str) -> list[Event]:
        """The told events in which someone had a part, their own and the weightiest first."""
        parts = [
            event
            for event in self.selection.told.values()
            if who in event.cast.values() and event.interest > 1 and event.turn
            if event.kind not in ("passing", "new_keeper", "new_overseer")
        ]
        return sorted(
            parts, key=lambda e: (who not in own_parts(e), who == e.cast.get("victim"), -e.interest)
        )

    def greatest_part(self, who: str) -> Event | None:
        return next(iter(self._parts_of(who)), None)

    def deeds(self, who: str) -> Iterator[tuple[Event, Text]]:
        """What someone is remembered for: their feats, and events that are recalled as theirs."""
        for event in self._parts_of(who):
            words = self.narrator.of(event, "recall") or ()
            is_theirs = any(isinstance(p, Ref) and p.id == who and p.possessive for p in words)
            if words and (is_theirs or event.cast.get("hero") == who):
                yield event, words

    def _deed(self, event: Event) -> Fact:
        if event.kind != "passing":
            return self.narrator.moments[event.id].facts.get("deed")
        deeds = self.deeds(event.cast["departed"])
        return next((words for deed, words in deeds if deed.order < event.order), None)

    def _introduce(self, event: Event, text: Text) -> bool:
        """A sentence for one faction or leading dwarf that the passage names for the first time."""
        narrator, state = self.narrator, self.narrator.witness.state
        moment, named = narrator.moments[event.id], referred_to(text)
        if not event.turn:
            return False
        for role, who in event.roles.items():
            subject, life = moment.facts[role], state.things.get(who)
            if self.reader.has_met(who):
                continue
            if who in narrator.witness.hold.neighbours:
                # The event may have another faction, in the role of that name.
                tags = [tag for tag in moment.tags if not tag.startswith("faction_")]
                tags += (f"faction_{x}" for x in qualities(narrator.witness.hold.neighbours[who]))
                self.add(narrator.say("faction/intro", moment.facts | {"faction": subject}, tags))
                return True
            is_lead = self.selection.parts[who] >= LEAD and len(self._portrayed) < _MOST_PORTRAITS
            takes_part = role in event.cast and who in named and role != "successor"
            is_due = is_lead and takes_part
            if is_due and isinstance(life, Life) and self._has_habits(life, event):
                self._portray(life, subject, event)
                self.end_paragraph()
                return True
        return False

    def _has_habits(self, life: Life, event: Event) -> bool:
        """Grown, and not arriving or taking up a trade in this very event."""
        new = [x.person.id for x in event.changes if isinstance(x, c.Enter)]
        new += [x.who for x in event.changes if isinstance(x, c.Enlist)]
        is_grown = self.narrator.calendar_year(event) - life.person.born >= ADULT_AGE
        return bool(life.person.quirk) and is_grown and life.id not in new

    def _portray(self, life: Life, subject: Fact, event: Event) -> None:
        facts = self.narrator.moments[event.id].facts | {"who": subject}
        tags = [life.person.quirk, *(f"who_{each}" for each in life.person.traits[:1])]
        tags += [f"who_{life.person.ambition}", "later" if event.turn else "at_founding"]
        self.add(self.narrator.say("portrait", facts, tags), event)
        self._portrayed.append(life.id)

    def _follow_up(self, event: Event) -> None:
        narrator, moment = self.narrator, self.narrator.moments[event.id]
        length = len(self._parts)
        for change in event.changes:
            if isinstance(change, c.Move) and change.to == "dead" and change.who in self._portrayed:
                life = narrator.witness.state.get(change.who, Life)
                roles = [role for role, who in event.roles.items() if who == life.id]
                if roles and "fall" not in event.tags and not self._is_hurried(event):
                    facts = moment.facts | {"who": moment.facts[roles[0]]}
                    self.add(narrator.say("missed", facts, [life.person.quirk]), event)
            elif isinstance(change, c.Compose) and change.work.form == "song":
                self._sing(event, self.threads.events.get(change.work.subject, event))
        has_last_word = len(self._parts) != length or "fall" in event.tags
        if (arc := self._closes.get(event.id)) and not has_last_word:
            self.add(self.of_arc(arc, "close"), *arc.events)
            self.end_paragraph()

    def _is_hurried(self, event: Event) -> bool:
        """There is time to miss someone only if nothing else follows at once."""
        sequels = self.threads.effects.get(event.id, ())
        at_once = (each for each in sequels if each.turn == event.turn)
        return any(each.system != "people" or each.id in self.selection.told for each in at_once)

    def _sing(self, event: Event, subject: Event) -> None:
        if subject.kind not in self._sung and (verse := self.narrator.of(subject, "verse")):
            self._sung.add(subject.kind)
            self.end_paragraph()
            lines = tidy(in_form(verse, "short"))
            self._passages.append(Passage(lines, (event.id, subject.id), verse=True))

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

    def found(self, events: Sequence[Event]) -> None:
        """The first pages: the keeper, the reason for leaving, the arrival, arms and dress."""
        narrator, founding = self.narrator, next(e for e in events if e.kind == "founding")
        moment = narrator.moments[founding.id]
        self.add(narrator.say("book/first", moment.facts, moment.tags), founding)
        for event in (each for each in events if each.order <= founding.order):
            self.end_paragraph()
            self.tell(event)
        self.end_paragraph()
        founder = narrator.witness.state.get(founding.cast["founder"], Life)
        self._portray(founder, moment.facts["founder"], founding)
        for change in founding.changes:
            stream = narrator.stream.branch(type(change).__name__)
            if isinstance(change, c.Bear):
                words = describe_arms(narrator.content, change.arms, stream, moment.facts["hold"])
                self.regalia["arms"] = self.add(words, founding)
            elif isinstance(change, c.Wear):
                words = sketch_fashion(narrator.content, change.fashion, stream)
                self.regalia["fashion"] = self.add(words, founding)
        self.end_paragraph()
        for event in (each for each in events if each.order > founding.order):
            self.tell(event)
            self.end_paragraph()

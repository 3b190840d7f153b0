"""Put a chronicle together: sift, select, outline, and write each chapter."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from zlib import crc32

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar import Text
from delvegen.record.events import GREAT, Event, Record
from delvegen.record.things import year_of
from delvegen.story import endings, headings
from delvegen.story.appendices import appendices
from delvegen.story.arcs import Arc, Pattern, sift
from delvegen.story.chronicle import Chapter, Chronicle, Length, Passage
from delvegen.story.loose_ends import tie_up
from delvegen.story.mentions import in_form
from delvegen.story.narrator import Narrator, tidy
from delvegen.story.outline import outline
from delvegen.story.pronouns import from_outside
from delvegen.story.scribe import Scribe
from delvegen.story.selection import Selection
from delvegen.story.sums import sum_up
from delvegen.story.threads import appointed

_OWN_CHAPTER = 4  # an ending is a chapter of its own after one of so many events
_CLOSED_AFTER = 8  # or of so many in a book that is carried on, so that no stub is closed


class Book:
    def __init__(
        self,
        content: Content,
        record: Record,
        seed: str,
        hold_id: str,
        length: Length,
        kept: Sequence[Chapter] = (),
        roll: int = 0,
    ) -> None:
        """Chapters that are `kept` stay word for word. Another `roll` gives other words."""
        stream = Stream(seed, "telling", hold_id, len(kept), roll)
        self.narrator, self.kept = Narrator(content, record, stream, hold_id), kept
        self.threads = self.narrator.threads
        found = sift(self.threads, content.table("arcs", Pattern))
        self.selection = Selection(self.threads, found)
        written = self._events(kept)
        self.selection.choose(length, written)
        tie_up(self.selection, since=max((event.order for event in written), default=0))
        self.told = sorted(self.selection.told.values(), key=lambda event: event.order)
        self.arcs = self._distinct(found)
        self.scribe = Scribe(self.narrator, self.selection, self.arcs)
        self.fall = next((event for event in self.told if "fall" in event.tags), None)
        self._final_year = (
            self.narrator.calendar_year(self.fall) if self.fall else year_of(record.turns - 1)
        )
        self._keeper = self.narrator.witness.hold.terms["keeper"][0][0]
        self._summed = 0  # the order of the last event that a chapter has covered
        self._wear(kept)

    def _events(self, chapters: Sequence[Chapter]) -> list[Event]:
        return [self.threads.events[each] for chapter in chapters for each in chapter.told]

    def _wear(self, chapters: Sequence[Chapter]) -> None:
        """Count the wordings of written chapters as used."""
        used = {each for chapter in chapters for each in chapter.wordings}
        uses = self.narrator.teller.uses
        for key, rules in self.narrator.content.grammar("story").items() if used else ():
            uses.update((key.split("+")[0], rule) for rule in rules if _checksum(rule) in used)

    def _resume(self, chapters: Sequence[Chapter]) -> None:
        self.scribe.resume(chapters)
        events = self._events(chapters)
        self._summed = max((event.order for event in events), default=0)
        if events:
            self._keeper = chapters[-1].keeper
            self.narrator.voice = self.narrator.voice_of(self._keeper)

    def _distinct(self, arcs: Sequence[Arc]) -> list[Arc]:
        """Those told whole, the greatest first: one of each pattern, and one for each ending."""
        kept: list[Arc] = []
        for arc in sorted(arcs, key=lambda arc: -arc.interest):
            tellable = filter(self.threads.is_tellable, arc.events)
            repeats = any(_overlap(arc, other) for other in kept)
            if all(event.id in self.selection.told for event in tellable) and not repeats:
                kept.append(arc)
        return kept

    def pitch(self) -> Text:
        narrator, hold = self.narrator, self.narrator.witness.hold
        clauses = (self.scribe.of_arc(arc, "pitch") for arc in self.arcs)
        greatest = max(self.told, key=lambda event: (bool(event.turn), event.interest))
        facts = narrator.witness.general()[0] | {
            "story": next(filter(None, clauses), None),
            "matter": narrator.recall(greatest),
            "ruin": narrator.recall(self.fall),
        }
        tags = ["fallen" if hold.ruin else "standing", "storied" if facts["story"] else "plain"]
        words = in_form(narrator.say("pitch", facts, tags) or (), "full")
        return tidy(from_outside(words, "they", "them", "their"))

    def write(self) -> Chronicle:
        chapters, done = list(self.kept), {event.id for event in self._events(self.kept)}
        self._resume(self.kept)
        left = [event for event in self.told if event.id not in done]
        parts = outline(self.threads, left, resumed=bool(self.kept))
        enough = _CLOSED_AFTER if self.kept else _OWN_CHAPTER
        for part, following in pairwise([*parts, []]):
            ends = not following and (bool(self.fall) or len(part) < enough)
            chapters.append(self._chapter(part, len(chapters), ends, following))
        if not chapters[-1].ends:
            chapters.append(self._chapter([], len(chapters), ends=True))
        return Chronicle(
            self.pitch(), tuple(chapters), appendices(self.scribe), (*self._secrets(),)
        )

    def rewrite(self, number: int) -> Chapter:
        """One of the kept chapters in other words, with the same events in the same order."""
        self._resume(self.kept[:number])
        chapter = self.kept[number]
        later = self._events(self.kept[number + 1 : number + 2])
        following = [e for e in later if self.narrator.calendar_year(e) <= chapter.years[1]]
        return self._chapter(self._events([chapter]), number, chapter.ends, following)

    def _chapter(
        self, part: Sequence[Event], number: int, ends: bool, following: Sequence[Event] = ()
    ) -> Chapter:
        """With no events, it is the ending alone."""
        narrator, scribe, used = self.narrator, self.scribe, self.narrator.teller.uses.copy()
        self._keeper = next((who for e in part[:1] for who in appointed(e, "keeper")), self._keeper)
        narrator.voice = narrator.voice_of(self._keeper)
        if not number:
            scribe.found([event for event in part if not event.turn])
        scribe.tell(event for event in part if event.turn)
        # A keeper's last chapter answers for the quiet years up to the handing over of the pen.
        covered = [*part, *(event for event in following[:1] if appointed(event, "keeper"))]
        years = [narrator.calendar_year(event) for event in covered] + [self._final_year] * ends
        if ends:
            facts, tags = endings.end(scribe, self.fall)
        else:
            self._sum_up(covered, number, is_grave=part[-1].interest >= GREAT)
        title = headings.title(scribe, part) if part else headings.last_title(scribe, facts, tags)
        epigraph = headings.epigraph(scribe, part)
        span = min(years), max(years)
        foretold = [arc.events[-1] for arc in self.arcs if arc.events[0] in part]
        foretold += [
            e
            for each in part
            for e in self.threads.effects.get(each.id, ())
            if e.id in self.selection.told
        ]
        return Chapter(
            title,
            span,
            self._keeper,
            epigraph,
            scribe.end_chapter(),
            arcs=tuple(arc.pattern.id for arc in self.arcs if arc.events[-1] in part),
            dateline=headings.dateline(scribe, part, span, self._keeper, is_first=not number),
            told=tuple(event.id for event in part),
            reach=max((event.order for event in (*part, *foretold)), default=0),
            ends=ends,
            wordings=tuple(_checksum(rule) for _, rule in narrator.teller.uses - used),
            regalia={} if number else scribe.regalia,
        )

    def _sum_up(self, part: Sequence[Event], number: int, is_grave: bool) -> None:
        """Sums would be heartless straight after something grave."""
        latest = max(part, key=lambda event: event.order)
        span = [e for e in self.threads.events.values() if self._summed < e.order <= latest.order]
        # No further back than the dateline says.
        span = [event for event in span if event.year >= min(each.year for each in part)]
        self._summed = max(self._summed, latest.order)
        if span and not is_grave:
            sum_up(self.scribe, span, number, latest)

    def _secrets(self) -> Iterator[Passage]:
        """Each comes after as much of its own story as the chapters have not told."""
        threads, given = self.threads, set(self.selection.told)
        for secret in (each for each in threads.events.values() if not threads.is_known(each)):
            episode = threads.episodes.get(threads.root[secret.id], ())
            lead_up = [e for e in episode if e.order < secret.order and e.id not in given]
            given.update(event.id for event in lead_up)
            for event in (*lead_up, secret):
                line = tidy(in_form(self.narrator.of(event, "log") or (), "full"))
                year = self.narrator.calendar_year(event)
                yield Passage(tidy((f"Year {year}: ", *line)), (event.id,))


def _overlap(one: Arc, other: Arc) -> bool:
    shared = {event.id for event in one.events} & {event.id for event in other.events}
    return one.pattern is other.pattern or one.events[-1] is other.events[-1] or len(shared) > 1


def _checksum(rule: str) -> int:
    return crc32(rule.encode())

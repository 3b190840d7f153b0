"""Choose what to tell: whole episodes, with their causes, among a small cast."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from delvegen.record import changes as c
from delvegen.record.events import GREAT, Event
from delvegen.record.things import year_of
from delvegen.story.arcs import Arc
from delvegen.story.chronicle import Length
from delvegen.story.threads import Threads, appointed, is_routine, own_parts
from delvegen.triggers.rules import Discovery

# Events told for a life of eighty years. A passage is about fifty words.
BUDGETS: dict[Length, int] = {"brief": 22, "standard": 63, "full": 150}
LEAD = 3  # the parts that make a dwarf one of the leads

_WORTH = (0, 8, 20, 32, 50, 80)  # by interest
_FILLER = 2_600  # a merit too low to be worth a place, once most of the budget is spent
_SILENCE = 56  # turns
_ERAS = 8
_SMALL = 3  # events, the most that are added to break a silence
_ASIDES = 45  # passages for each repeat of one kind of aside, such as a room being built
_LONG_CHAIN = 8  # events, at which a passage is worth double
# A chronicle is the richer for showing each of these at least once.
_TEXTURES = (c.Bear, c.Wear, c.Compose, c.Make, c.Christen)

Offer = tuple[list[str], int]  # the roots of some episodes, and a bonus for telling them together


class Selection:
    def __init__(self, threads: Threads, arcs: Sequence[Arc]) -> None:
        self.threads, self.arcs = threads, arcs
        self.told: dict[str, Event] = {}
        self.parts: Counter[str] = Counter()  # by person or thing
        self._chosen: set[str] = set()
        self._seen: Counter[object] = Counter()  # kinds, systems, eras and textures
        self._last_turn = next(reversed(threads.events.values())).turn
        self._needs = {
            root: [threads.root[parent.id] for each in events for parent in self._presumed(each)]
            for root, events in threads.episodes.items()
        }
        self._chain = self._chains()
        self._spoilt = {
            root
            for root, events in threads.episodes.items()
            if any(threads.fizzles(event, self._last_turn) for event in events)
        }

    def _chains(self) -> dict[str, int]:
        """By episode, how many events of other episodes lead to it or follow from it."""
        episodes, chain = self.threads.episodes, dict.fromkeys(self.threads.episodes, 0)
        for root, events in episodes.items():
            for earlier in self.closure([root])[1:]:
                if events[0].interest > 1 and episodes[earlier][0].turn:
                    chain[root] += len(episodes[earlier])
                    chain[earlier] += len(events)
        return chain

    def _presumed(self, event: Event) -> list[Event]:
        """What the reader must have been told first. A new keeper explains the last one's end."""
        return [] if event.kind == "new_keeper" else list(self.threads.parents(event))

    def choose(self, length: Length, kept: Sequence[Event] = ()) -> None:
        """What is `kept` has been told already. Nothing from its time is gone back for."""
        threads, since = self.threads, max((event.order for event in kept), default=0)
        self.take(threads.root[event.id] for event in kept)
        for root, events in threads.episodes.items():
            if any(_is_essential(event) for event in events):
                self.take([root])
            if any("besieged" in e.tags and e.turn >= self._last_turn - 2 for e in events):
                self.take([root])  # the ending will speak of it
        years = year_of(self._last_turn)
        budget = BUDGETS[length] * min(years + 24, (years + 128) // 2) // 104
        offers = [
            ([root], 0) for root, events in threads.episodes.items() if self._is_story(events)
        ]
        offers += [([threads.root[e.id] for e in arc.events], 14) for arc in self.arcs]
        offers = [o for o in offers if threads.events[o[0][-1]].order > since]
        # The years that are left get their share, however much was spent on the earlier ones.
        began = max((event.turn for event in kept), default=0)
        budget = len(kept) + budget * (self._last_turn + 1 - began) // (self._last_turn + 1)
        while len(self.told) < budget:
            offers = [offer for offer in offers if self.closure(offer[0])]
            is_ample = 5 * len(self.told) >= 4 * budget
            room = budget + 3 - len(self.told)
            is_taken = self._take_best(filter(self._is_great, offers), room)
            if not is_taken and not self._take_best(offers, room, _FILLER * is_ample):
                break
        if length != "brief":
            self._break_silences(offers)

    def _take_best(self, offers: Iterable[Offer], room: int, least: int = 0) -> bool:
        merit, roots = max(((self._merit(*o, room), o[0]) for o in offers), default=(0, []))
        if merit > least:
            self.take(roots)
        return merit > least

    def _is_great(self, offer: Offer) -> bool:
        """It has a great event, of a kind not yet told, that no keeper could pass over."""
        events = (event for root in offer[0] for event in self.threads.episodes[root])
        has_one = any(event.interest >= GREAT and not self._seen[_sort(event)] for event in events)
        return has_one and self._spoilt.isdisjoint(offer[0])

    def _break_silences(self, offers: Sequence[Offer]) -> None:
        """Something is told from the middle of any long run of years that has nothing."""
        events = self.threads.events
        turns = {0, *(event.turn for event in self.told.values() if not is_routine(event))}
        for start, end in pairwise(sorted({*turns, self._last_turn})):
            if end - start > _SILENCE:
                middle = range(start + _SILENCE // 4, end - _SILENCE // 4)
                within = [o for o in offers if events[o[0][0]].turn in middle]
                self._take_best([o for o in within if self.closure(o[0])], _SMALL)

    def _is_story(self, events: list[Event]) -> bool:
        """A death in bed, or a find or a room that came of nothing much, is left to the sums."""
        first = events[0]
        has_cause = any(parent.turn for parent in self.threads.parents(first))
        is_work = first.system == "dig" or (first.system == "building" and not has_cause)
        is_find = isinstance(self.threads.rules.get(first.kind), Discovery)
        is_slight = first.interest <= 1 + is_find and len(events) == 1 and is_work
        return first.kind != "passing" and not is_slight

    def closure(self, roots: Iterable[str]) -> list[str]:
        """These episodes and all that they presume, less those that are already chosen."""
        found: list[str] = []
        queue = list(roots)
        for root in queue:
            if root in self._needs and root not in self._chosen and root not in found:
                found.append(root)
                queue += self._needs[root]
        return found

    def _era(self, event: Event) -> int:
        return event.turn * _ERAS // (self._last_turn + 1)

    def _merit(self, roots: list[str], bonus: int, room: int) -> int:
        """Worth for each passage spent."""
        needed, seen = self.closure(roots), self._seen
        events = [event for root in needed for event in self.threads.episodes[root]]
        is_aside = all(event.interest == 1 for event in events)
        is_stale = seen[events[0].kind] > len(self.told) // _ASIDES or seen[_aside_on(events[0])]
        if len(events) > room or (is_aside and is_stale):
            return 0
        worth = 0
        kinds: Counter[str] = Counter()
        for event in events:
            familiar = max((min(LEAD, self.parts[who]) for who in own_parts(event)), default=0)
            own = _WORTH[event.interest] + bonus + 6 * familiar + 10 * _is_grave(event)
            own += 24 // (1 + seen[self._era(event)] // 2) + 16 // (1 + seen[event.system] // 2)
            own += 30 * any(isinstance(x, _TEXTURES) and not seen[type(x)] for x in event.changes)
            worth += own // (1 + seen[_sort(event)] + kinds[event.kind])
            kinds[event.kind] += 1
        # What follows from something already told is worth more than a fresh start.
        if any(need in self._chosen for root in needed for need in self._needs[root]):
            worth = worth * 3 // 2
        elif len(events) == 1:
            worth = worth * 2 // 3
        # And a long chain of causes is what makes one story out of a heap of anecdotes.
        worth += worth * min(_LONG_CHAIN, max(self._chain[root] for root in needed)) // _LONG_CHAIN
        if not self._spoilt.isdisjoint(needed):
            worth //= 3
        return 100 * worth // (2 * len(events) + 1)

    def take(self, roots: Iterable[str]) -> None:
        for root in self.closure(roots):
            self._chosen.add(root)
            for event in self.threads.episodes[root]:
                self.told[event.id] = event
                self.parts.update(own_parts(event))
                self._seen.update({event.kind, _sort(event), event.system, self._era(event)})
                self._seen.update(map(type, event.changes))
                self._seen[_aside_on(event)] += event.interest == 1 and bool(event.causes)


def _sort(event: Event) -> str:
    """What it would be a repeat of. To a listener, one monster or fashion is much like the last."""
    if event.turn and event.system == "culture":
        for change in event.changes:
            if isinstance(change, c.Bear | c.Wear):
                return type(change).__name__
    return "monstrosity" if "monstrosity" in event.tags else event.kind


def _is_grave(event: Event) -> bool:
    """Somebody's life is changed by it for good."""
    return any(isinstance(change, c.Move | c.Wed | c.Appoint) for change in event.changes)


def _aside_on(event: Event) -> tuple[str, ...]:
    """One aside on any matter is enough."""
    return ("aside", *event.causes[:1])


def _is_essential(event: Event) -> bool:
    landmarks = ("fall", "split", "voyage", "note", "news_of_a_fall")
    landmark = event.turn == 0 or event.is_any(landmarks)
    return landmark or bool(appointed(event, "overseer") or appointed(event, "keeper"))

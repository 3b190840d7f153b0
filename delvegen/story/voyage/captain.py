"""The Captain's Log: an entry for each day on which something happened."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from msgspec import Struct

from delvegen.chance import Stream
from delvegen.errors import DelvegenError
from delvegen.expedition.ship import Ship
from delvegen.grammar import Fact, Part, Teller, Text
from delvegen.record.events import Event
from delvegen.record.things import Label
from delvegen.story.chronicle import Passage
from delvegen.story.mentions import Reader, in_form
from delvegen.story.narrator import tidy
from delvegen.story.subjects import Later
from delvegen.story.threads import Threads
from delvegen.story.voyage.witness import watch

# These finish the paragraph that is open, unless it has run long.
_RUNS_ON = ("signed_on", "driven_off")
_LONG = 280  # letters


class Entry(Struct, frozen=True):
    day: int
    fathoms: int
    place: str  # empty when under way
    glyph: str
    passages: tuple[Passage, ...]
    notes: tuple[Text, ...]  # for the map


class Log(Struct, frozen=True):
    entries: tuple[Entry, ...]
    situation: Text
    fates: dict[str, Text]  # by the id of a death, its cause


class _Captain:
    def __init__(self, ship: Ship, seed: str) -> None:
        self.teller = Teller(ship.content, ["expedition"], Stream(seed, "log"))
        self.threads = Threads(ship.record.events, ship.rules)
        self.moments = {moment.event.id: moment for moment in watch(ship)}
        self.reader = Reader(ship.record.names)
        self.last_turn = ship.state.turn
        self.last_kind = ""
        self.told: Counter[str] = Counter()

    def say(self, symbol: str, event: Event) -> Text | None:
        moment, facts = self.moments[event.id], dict[str, Fact]()
        tags = {*moment.tags, *(f"had_{kind}" for kind in self.told)}
        tags.add("again" if event.kind in self.told else "first_time")
        tags.add("even_time" if self.told[event.kind] % 2 else "odd_time")
        tags.update(["in_a_row"] * (event.kind == self.last_kind))
        if cause := next(self.threads.parents(event), None):
            facts["whence"] = Later(partial(self.say, "place_of", cause))
        for role, ground in event.grounds.items():
            earlier = self.threads.events[ground]
            facts[f"{role}_origin"] = Later(partial(self.say, "origin", earlier))
            tags.update((f"has_{role}_origin", f"over_{earlier.kind}"))
        return self.teller.attempt(symbol, moment.facts | facts, tags)

    def passage(self, event: Event) -> Text:
        if (text := self.say(event.kind, event)) is None:
            raise DelvegenError(
                f"No wording of #{event.kind}# in grammars/expedition/ fits day {event.turn + 1}."
                " `delvegen check` lists what a pack lacks."
            )
        return text

    def line(self, symbol: str, event: Event, form: str = "short") -> Text:
        return tidy(in_form(self.say(symbol, event) or (), form))

    def is_worth_telling(self, event: Event) -> bool:
        """A story that was started and came to nothing is left out."""
        has_effects = event.id in self.threads.effects or "deck" in event.facts
        is_idle = self.threads.fizzles(event, self.last_turn) and not has_effects
        return self.threads.is_tellable(event) and not is_idle

    def entry(self, events: list[Event]) -> Entry:
        passages: list[Passage] = []
        for event in events:
            for number, paragraph in enumerate(_paragraphs(self.passage(event))):
                runs_on = bool(passages) and not number and event.kind in _RUNS_ON
                runs_on = runs_on and _length(passages[-1].parts) < _LONG
                runs_on |= event.kind == self.last_kind == "died" and bool(passages)
                parts = self.reader.read(tidy(paragraph))
                if runs_on and parts:
                    before = passages.pop()
                    passages.append(
                        Passage((*before.parts, " ", *parts), (*before.events, event.id))
                    )
                elif parts:
                    passages.append(Passage(parts, (event.id,)))
            self.told[event.kind] += 1
            self.last_kind = event.kind
        site, fathoms = events[0].facts.get("site"), events[0].facts["fathoms"]
        assert isinstance(fathoms, int)
        is_landing = isinstance(site, Label) and events[0].kind != "showdown"
        place, glyph = (
            (site.name, site.glyph) if isinstance(site, Label) and is_landing else ("", "")
        )
        notes = tuple(filter(None, (self.line("note", event) for event in events)))
        return Entry(events[0].turn + 1, fathoms, place, glyph, tuple(passages), notes)


def _length(parts: Text) -> int:
    return sum(len(part) for part in parts if isinstance(part, str))


def _paragraphs(text: Text) -> Iterator[list[Part]]:
    paragraph: list[Part] = []
    for part in text:
        first, *others = part.split("\n") if isinstance(part, str) else [part]
        paragraph.append(first)
        for other in others:
            yield paragraph
            paragraph = [other]
    yield paragraph


def tell_voyage(ship: Ship, seed: str) -> Log:
    captain, events = _Captain(ship, seed), ship.record.events
    days = groupby(filter(captain.is_worth_telling, events), key=lambda event: event.turn)
    entries = [captain.entry(list(told)) for _, told in days]
    deaths = [event for event in events if event.kind == "died"]
    return Log(
        tuple(entry for entry in entries if entry.passages),
        captain.line("situation", events[-1], "full"),
        {death.id: captain.line("fate", death) for death in deaths},
    )

"""One hold at the end of a record, and the words for what is in it."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property

from msgspec.structs import replace

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar import Fact, Facts, Part, Ref, Text
from delvegen.grammar.facts import spoken
from delvegen.prep.packet import Item
from delvegen.prep.ruins import Remains, lay_out
from delvegen.prep.travel import Country
from delvegen.prep.voice import Voice, finished, split
from delvegen.record.events import Event, Record
from delvegen.record.state import Life, Square, Thing
from delvegen.record.things import ADULT_AGE, year_of
from delvegen.story.mentions import Mention
from delvegen.story.moments import Witness
from delvegen.story.narrator import Narrator, tidy
from delvegen.story.subjects import Later
from delvegen.story.threads import revealed
from delvegen.triggers.entries import Monster
from delvegen.world import describe_sites

_FIRST_PERSON = re.compile(r"\b(I|me|my|[Ww]e|us|[Oo]ur)\b")
_FAMOUS = ("deed_", "disaster", "sung", "war", "relic_made", "monstrosity")
_NO_FACTS: Facts = {}
NEARBY = 3  # sites
Cells = list[list[Part]]


def _is_famous(event: Event) -> bool:
    return any(tag.startswith(_FAMOUS) for tag in event.tags)


def fame(event: Event) -> int:
    return 2 * event.interest + 3 * _is_famous(event)


class Situation:
    def __init__(
        self, content: Content, record: Record, seed: str, hold_id: str, public: bool = False
    ) -> None:
        """A `public` one is made from the players' record, and adds no secret of its own."""
        self.content, self.record, self.seed, self.public = content, record, seed, public
        self.witness = Witness(content, record, hold_id, lambda key, _: self.recall(key))
        self.witness.watch(())
        self.state, self.hold = self.witness.state, self.witness.hold
        self.events = [e for e in record.events if e.hold == hold_id and e.kind != "note"]
        self.country = Country(record.world, self.hold.charter.hex)
        self.facts, self.tags = self.witness.general()
        self.facts |= {name: self.hold.stats[name] for name in ("food", "beds")}
        self.facts["age"] = self.hold.age(self.state.turn)
        self.facts["founded"] = f"year {self.events[0].year}"
        self.familiar: tuple[str, ...] = ()  # those whom a packet describes, and so need no title
        self.portraits: dict[str, Cells] = {}
        self.deeds: dict[str, str] = {}  # the one dwarf who is known for each event
        self.creatures: list[str] = []  # the kinds of monster that have been named
        self.remains: Remains | None = None
        if self.hold.ruin:
            self.remains = lay_out(
                content, self.state, self.hold, year_of(record.turns - 1), self.stream("ruin")
            )
            agent = "relic" if "relic" in self.remains.fall.about else "none"
            self.tags.add("by_foe" if self.remains.culprit else f"by_{agent}")
            self.tags |= {"fallen", self.remains.how, self.remains.people}
            self.facts["gone"] = self.remains.years
        else:
            self.tags |= {"standing", "settled" if len(self.hold.dug) > 1 else "unbuilt"}
        self._words: dict[tuple[str, str], Text | None] = {}

    def stream(self, *path: str | int) -> Stream:
        return Stream(self.seed, "prep", self.hold.id, *path)

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.content)

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self.content, self.record, self.stream("story"), self.hold.id)

    @cached_property
    def hidden(self) -> list[Event]:
        """The secrets that never came out."""
        out = revealed(self.state.events)
        return [e for e in self.events if e.secret and e.id not in out and not self.public]

    @cached_property
    def history(self) -> list[Event]:
        """What everyone remembers, the weightiest and latest first."""
        known = (e for e in self.events if e.kind and e.interest > 2 and not e.secret)
        told = (e for e in known if e.kind != "founding" and "fall" not in e.tags)
        lasting = (e for e in told if not any(tag.startswith("appointed") for tag in e.tags))
        return sorted(lasting, key=lambda e: (-fame(e), -e.order))

    def stands_alone(self, event: Event) -> bool:
        """Most sequels make no sense to one who has not heard how the story began."""
        rule = self.narrator.threads.rules.get(event.kind)
        return not rule or bool(rule.arises or rule.after) or _is_famous(event)

    @cached_property
    def living(self) -> list[Life]:
        """The grown dwarves who can be met, those with a part in the story first."""
        away = [x for x in self.hold.absent.values() if x.status == "away" and not x.person.faction]
        here = list(self.hold.people.values())
        if self.remains:
            here = away + (here if self.remains.people == "left" else [])
        grown = (life for life in here if life.age(self.state.year) >= ADULT_AGE)
        return sorted(grown, key=lambda life: -life.renown - 3 * bool(life.office))

    @cached_property
    def departure(self) -> Event | None:
        """Why the founders came."""
        founding = next((event for event in self.events if event.kind == "founding"), None)
        return self.state.events[founding.causes[0]] if founding and founding.causes else None

    @cached_property
    def spots(self) -> list[Square]:
        """Places where a thing could happen, or be found."""
        squares = self.remains.areas if self.remains else self.hold.dug
        dry = [square for square in squares if not square.fluid]
        if self.remains:
            dry = [square for square in dry if square is not self.remains.heart]
        return [square for square in dry if square.working_room] or dry or squares

    @cached_property
    def beasts(self) -> list[Monster]:
        return self.beasts_of(self.hold.charter.land)

    def beasts_of(self, land: Collection[str]) -> list[Monster]:
        """What roams such land, short of what would end a game on its first night."""
        monsters = self.content.table("monsters", Monster)
        wild = (m for m in monsters if m.weight and not m.depths and not m.people and m.power < 15)
        return [m for m in wild if not m.land or any(tag in land for tag in m.land)]

    @cached_property
    def site_lines(self) -> dict[str, Text]:
        """From the gazetteer's stream, so that both say the same of a site."""
        world = self.record.world
        lines = describe_sites(self.content, world, Stream(self.seed, "edition", "sites"))
        return {site.id: line for site, line in zip(world.sites, lines, strict=True)}

    def _told(self, event_id: str, part: str) -> Text | None:
        if (event_id, part) not in self._words:
            text = self.narrator.of(self.state.events[event_id], part)
            self._words[event_id, part] = None if part != "log" and _is_keepers(text) else text
        return self._words[event_id, part]

    def names_in(self, event: Event, thing: Thing) -> bool:
        return any(
            isinstance(x, Ref) and x.id == thing.id for x in self._told(event.id, "log") or ()
        )

    def log(self, event_id: str | None) -> Fact:
        """One past-tense sentence."""
        return Later(lambda: tidy(self._told(event_id, "log") or ()) or None) if event_id else None

    def recall(self, event_id: str | None) -> Fact:
        """A noun phrase, for an event that people know of."""
        if not event_id or self.state.events[event_id].secret:
            return None
        return Later(lambda: self.named(event_id))

    def named(self, event_id: str) -> Text | None:
        return self._told(event_id, "recall")

    def recalled(self, event_id: str | None) -> dict[str, Fact]:
        year = f"year {self.state.events[event_id].year}" if event_id else None
        did = Later(lambda: lowered(self._told(event_id, "log"))) if event_id else None
        return {"past": self.recall(event_id), "told": self.log(event_id), "did": did, "then": year}

    def habit(self, life: Life) -> Fact:
        """The one that the chronicle gives them, in the past tense."""

        def find() -> Fact:
            text = self.narrator.say("habit", {"who": self.subject(life)}, [life.person.quirk])
            return None if _is_keepers(text) else text

        return Later(find) if life.person.quirk else None

    def subject(self, thing: Thing | None) -> Fact:
        """In a ruin, a place comes with its number on the map."""
        said = self.witness.subject(thing) if thing else None
        if isinstance(thing, Square) and self.remains and not self.public:
            areas = self.remains.areas
            if thing in areas:
                return (*spoken(said), area_mark(areas.index(thing) + 1))
        return said

    def extras(self, stream: Stream, besides: Collection[str] = ()) -> dict[str, Fact]:
        """Someone, somewhere and some neighbour, for a wording that needs one more."""
        free = [life for life in self.living if life.id not in besides]
        free = [life for life in free if not life.office or life.office.id != "overseer"][:12]
        free = [life for life in free if life.id in self.familiar] or free
        who, other, third, *_ = (*stream.sample(free, 3), None, None, None)
        neighbours = [each for each in self.hold.neighbours.values() if each.id not in besides]
        site = stream.pick(self.country.sites[:NEARBY]) if self.country.sites else None
        spots = [square for square in self.spots if square.id not in besides] or self.spots
        return {
            "who": self.subject(who),
            "other": self.subject(other),
            "witness": self.subject(third),
            "spot": self.subject(stream.pick(spots)),
            "faction": self.subject(stream.pick(neighbours) if neighbours else None),
            "site": Ref(site.id) if site else None,
            "near": self.country.near(stream),
        }

    def cells(
        self, symbol: str, stream: Stream, facts: Facts = _NO_FACTS, tags: Collection[str] = ()
    ) -> Cells:
        """Empty where no wording fits."""
        self.voice.stream = stream
        text = self.voice.attempt(symbol, {**self.facts, **facts}, {*self.tags, *tags})
        return split(text) if text else []

    def item(
        self, cells: Iterable[Iterable[Part]], events: Iterable[str] = (), source: str = ""
    ) -> Item | None:
        done = finished(([self._untitled(x) for x in cell] for cell in cells), self.record.names)
        return Item(done, tuple(events), source) if done else None

    def _untitled(self, part: Part) -> Part:
        if isinstance(part, Mention) and part.id in self.familiar and part.role.startswith("the "):
            return replace(part, role="")
        return part

    def say(
        self, symbol: str, stream: Stream, facts: Facts = _NO_FACTS, tags: Collection[str] = ()
    ) -> Item | None:
        return self.item(self.cells(symbol, stream, facts, tags))


def area_mark(number: int) -> str:
    return f" (area {number})"


def lowered(text: Text | None) -> Text | None:
    """A sentence, to follow a clause. Names are references, so they keep their capitals."""
    if not text or not (text := tidy(text)):
        return None
    first = text[0]
    start = (
        first[:1].lower() + first[1:] if isinstance(first, str) else replace(first, capital=False)
    )
    return (start, *text[1:])


def _is_keepers(text: Text | None) -> bool:
    return any(isinstance(part, str) and _FIRST_PERSON.search(part) for part in text or ())

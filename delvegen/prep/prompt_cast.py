"""Who and what a prompt may speak of, all of it taken from one hold's record."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain

from delvegen.chance import Stream
from delvegen.errors import DelvegenError, unknown
from delvegen.grammar import Fact, Facts, Ref, Text, referred_to
from delvegen.grammar.facts import Unsayable, spoken
from delvegen.prep.situation import Situation
from delvegen.record.events import Event
from delvegen.record.state import Life, Neighbour, Square, Thing, Threat, Treasure
from delvegen.story.subjects import Labelled

Row = dict[str, str]  # by fact, the ids of things that belong together

# Each group is drawn as one row, so that `blamed` is the one whom `aggrieved` blames.
_PAST_GROUPS = (
    *(("secret",), ("aggrieved", "blamed"), ("veteran", "deed"), ("past", "then")),
    *(("dead",), ("relic",), ("foe",), ("song",), ("landmark",)),
)
_GROUPS = (
    *_PAST_GROUPS,
    *(("matter",), ("strangers",), ("faction",), ("rival",), ("spot",), ("site",)),
    *(("beast",), ("raider",), ("who",), ("other",)),
)
PAST = frozenset(fact for group in _PAST_GROUPS for fact in group)
DRAWN = tuple(fact for group in _GROUPS for fact in group)
DRESS = ("garment", "cloth", "colour", "footwear", "beard", "ornament")
_OFFICES = ("overseer", "keeper")  # whom wordings speak of by their titles
_MOST_EVENTS = 30  # the weightiest, since a slight event makes a slight prompt


class Cast:
    def __init__(self, now: Situation, about: str | None = None) -> None:
        self.now, hold = now, now.hold
        self.about = "" if about is None else _find(now, about)
        self._rows: Callable[[str], list[Row]] = cache(lambda group: list(self._pool(group)))
        self._fact: Callable[[str, str], Fact] = cache(self._told)
        self._settled: dict[str, Fact] = dict(now.facts)
        for part in DRESS:
            self._settled[part] = getattr(hold.fashion, part).name if hold.fashion else None

    def facts(self, wanted: Collection[str], stream: Stream) -> Facts | None:
        """The facts that a wording names. None if the hold lacks them, or they miss the subject."""
        groups = [group[0] for group in _GROUPS if any(fact in wanted for fact in group)]
        chosen: Row = {}
        if self.about:
            own = (row for group in groups for row in self._rows(group))
            own = (row for row in own if any(row[f] == self.about for f in row if f in wanted))
            if not (rows := list(own)):
                return None
            chosen |= stream.pick(rows)
        for group in groups:
            if group not in chosen:
                if not (row := self._beside(group, chosen, stream)):
                    return None
                chosen |= row
        offices = self.now.hold.offices
        if any(office in wanted and offices.get(office) in chosen.values() for office in _OFFICES):
            return None  # or someone would be at odds with themselves
        return self._settled | {fact: self._fact(fact, key) for fact, key in chosen.items()}

    def keeps_to_subject(self, text: Text) -> bool:
        """A wording may speak of a faction only as "the Baron", which names no one."""
        return self.about not in self.now.hold.neighbours or self.about in referred_to(text)

    def _beside(self, group: str, chosen: Row, stream: Stream) -> Row | None:
        """A row with nobody in it who has a part already."""
        events, things = self.now.state.events, self.now.state.things
        taken = {*chosen.values()}
        taken |= {who for key in taken if key in events for who in events[key].cast.values()}
        rows = self._rows(group)
        start = stream.below(len(rows)) if rows else 0
        free = (rows[(start + step) % len(rows)] for step in range(len(rows)))
        free = (row for row in free if taken.isdisjoint(row.values()))
        first = next(free, None)
        partner = things.get(chosen.get("who", ""))
        if group != "other" or not first or not isinstance(partner, Life):
            return first
        # One of each sex keeps "he" and "she" apart.
        for row in chain([first], free):
            if self.now.state.get(row["other"], Life).person.sex != partner.person.sex:
                return row
        return first

    def _pool(self, group: str) -> Iterator[Row]:
        now = self.now
        grown = {life.id for life in now.living}
        match group:
            case "aggrieved":
                ties = ((life.id, tie) for life in now.living for tie in life.ties)
                pairs = ((one, to) for one, (kind, to) in ties if kind == "grudge" and to in grown)
                yield from ({"aggrieved": one, "blamed": to} for one, to in pairs)
            case "veteran":
                for event, named in self._memories():
                    # "Flann never speaks of the fall of Flann" reads badly.
                    there = (who for who in event.cast.values() if who in grown - named)
                    yield from ({"veteran": who, "deed": event.id} for who in there)
            case "past":
                yield from ({"past": each.id, "then": each.id} for each, _ in self._memories())
            case _:
                yield from ({group: key} for key in self._ids(group))

    def _memories(self) -> Iterator[tuple[Event, set[str]]]:
        """What has happened since the founding, each with those whom its words name."""
        later = (each for each in self.now.history if each.turn > self.now.hold.charter.founded)
        for rank, event in enumerate(later):
            if rank < _MOST_EVENTS or self.about in event.cast.values():
                with suppress(Unsayable):
                    words = spoken(self.now.recall(event.id))
                    yield event, set(referred_to(words))

    def _ids(self, group: str) -> list[str]:
        now, hold = self.now, self.now.hold
        match group:
            case "who" | "other":
                officers = {hold.offices.get(office) for office in _OFFICES}
                if group == "who":
                    officers.discard(self.about)
                return [life.id for life in now.living if life.id not in officers]
            case "faction" | "rival":
                return [key for key in hold.neighbours if group == "faction" or key != self.about]
            case "strangers":
                return [key for key, each in hold.neighbours.items() if each.faction.one != "dwarf"]
            case "secret":
                return [event.id for event in now.hidden if event.interest > 1]
            case "dead":
                gone = (life for life in hold.absent.values() if life.status == "dead")
                known = (life for life in gone if life.renown or life.id == self.about)
                return [life.id for life in known if not life.person.faction]
            case "relic":
                return [each.id for each in hold.relics if each.holder in (hold.id, *hold.people)]
            case "foe":
                return [each.id for each in hold.foes if each.number and _is_known(now, each)]
            case "song":
                return [each.id for each in hold.works]
            case "spot":
                return [square.id for square in now.spots]
            case "landmark":
                return [square.id for square in hold.dug if square.name]
            case "site":
                sites = enumerate(now.country.sites)
                return [site.id for rank, site in sites if rank < 6 or site.id == self.about]
            case "beast":
                return [m.id for m in now.beasts if "beast" in m.tags and m.number == "1"]
            case "raider":
                return [m.id for m in now.beasts if "speaks" in m.tags and m.number != "1"]
        return [self.about] if self.about else []

    def _told(self, fact: str, key: str) -> Fact:
        now = self.now
        match fact:
            case "past" | "deed":
                return now.recall(key)
            case "then":
                return f"year {now.state.events[key].year}"
            case "secret":
                return now.log(key)
            case "beast" | "raider":
                return Labelled(next(each.label for each in now.beasts if each.id == key))
        thing = now.hold.neighbours.get(key) or now.state.things.get(key)
        return now.subject(thing) if thing else Ref(key)


def _is_known(now: Situation, thing: Thing) -> bool:
    origin = now.state.events.get(thing.origin)
    return not (now.public and origin and origin.secret)


def _find(now: Situation, about: str) -> str:
    """The id of what was named. The hold's own name narrows nothing."""
    found: dict[str, tuple[str, str]] = {}
    for key, name in _names(now):
        found.setdefault(_bare(name), (key, name))
    if _bare(about) not in found:
        known = {name.removeprefix("the ") for _, name in found.values()}
        fault = unknown("name in this hold", about.strip().removeprefix("the "), known)
        raise DelvegenError(f"{fault} --about takes a dwarf, faction, relic, foe, room or site.")
    return found[_bare(about)][0]


def _names(now: Situation) -> Iterator[tuple[str, str]]:
    """Where two share a name, the one who is likelier to be meant comes first."""
    hold, names = now.hold, now.record.names
    named = [("", hold.id), *((life.id, life.id) for life in now.living)]
    for thing in (*hold.neighbours.values(), *hold.dug, *now.state.things.values()):
        if isinstance(thing, Neighbour):
            named += [(thing.id, thing.id), (thing.id, thing.leader)]
        elif isinstance(thing, Life | Threat | Treasure) and _is_known(now, thing):
            named += [(thing.id, thing.id), (thing.id, thing.name)]
        elif isinstance(thing, Square):
            named.append((thing.id, thing.name))
    named += [(key, key) for key in now.record.world.names()]
    for key, name in named:
        if name in names:
            yield from ((key, Ref(name, form).spell(names)) for form in ("full", "short"))
    yield from ((square.id, square.room.name) for square in (*now.spots, *hold.dug) if square.room)
    yield from ((each.id, each.foe.monster.plural) for each in hold.foes if _is_known(now, each))
    yield from ((each.id, "gate") for each in hold.dug[:1])


def _bare(name: str) -> str:
    return " ".join(name.casefold().split()).removeprefix("the ")

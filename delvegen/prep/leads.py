"""Everything in a hold that a secret, a rumour, a threat or an errand could be about."""

from collections.abc import Iterator
from typing import NamedTuple

from delvegen.chance import Stream
from delvegen.grammar import Fact
from delvegen.prep.creatures import beast_facts, beast_tags
from delvegen.prep.eve import unfinished
from delvegen.prep.situation import NEARBY, Cells, Situation
from delvegen.prep.tables import Matter
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import Life, Neighbour, Square, Thing, Threat, Treasure
from delvegen.story.moments import qualities
from delvegen.story.subjects import Later
from delvegen.world import mood_of

_OFFICES = ("overseer", "keeper", "ruler")
_STALE = 8  # years after which a thread is felt only if it is of a known matter


class Lead(NamedTuple):
    kind: str
    weight: int  # how much it presses
    facts: dict[str, Fact]
    tags: tuple[str, ...] = ()
    things: tuple[str, ...] = ()  # the ids of what it concerns
    event: str = ""

    @property
    def key(self) -> str:
        return " ".join((self.kind, *self.things[:2], self.event)).strip()

    @property
    def events(self) -> tuple[str, ...]:
        return (self.event,) if self.event else ()

    def setting(self, now: Situation, *besides: str) -> dict[str, Fact]:
        """Its bystanders and places, which are the same wherever a packet speaks of it."""
        return now.extras(now.stream("lead", self.key), (*self.things, *besides)) | self.facts

    def spot(self, now: Situation, stream: Stream) -> Fact:
        """Somewhere else, so that not everything about it is in one room."""
        return now.extras(stream, self.things)["spot"]

    def cells(self, now: Situation, part: str, stream: Stream, **more: Fact) -> Cells:
        return now.cells(f"{part}/{self.kind}", stream, self.setting(now) | more, self.tags)


def leads(now: Situation) -> list[Lead]:
    found = [*_story(now), *_people(now), *_dangers(now), *_relics(now), *_land(now)]
    return sorted(found, key=lambda lead: -lead.weight)


def _lead(
    now: Situation, kind: str, weight: int, event: str = "", *tags: str, **roles: Thing | None
) -> Lead:
    things = [thing for thing in roles.values() if thing]
    facts = {role: now.subject(thing) for role, thing in roles.items()} | now.recalled(event)
    if event and not now.state.events[event].secret:
        # Some events are recalled only in the keeper's own person, as "our defeat".
        facts["past"] = Later(lambda: now.named(event) or f"the business of {facts['then']}")
    tactics = (thing.foe.tactic for thing in things if isinstance(thing, Threat))
    tags = (*tags, *(qualities(things[0]) if things else ()), *tactics)
    return Lead(kind, weight, facts, tags, tuple(thing.id for thing in things), event)


def _parts(now: Situation, event: Event) -> dict[str, Thing | None]:
    """Who and what an event concerned, by what they are now. `who` can still be asked about it."""
    roles = sorted(event.roles.items(), key=lambda role: role[0] in _OFFICES)
    things = [now.state.thing(now.hold, key) for _, key in roles]
    dwarves = [x for x in things if isinstance(x, Life) and not x.person.faction]
    living = [x for x in dwarves if x in now.living and x.id in event.cast.values()]
    parts: dict[str, Thing | None] = {"who": next(iter(living), None)}
    parts["rival"] = next(iter(living[1:]), None)
    parts["lost"] = next((x for x in dwarves if x.status == "dead" and x.died == event.year), None)
    parts["gone_away"] = next((x for x in dwarves if x.status == "away"), None)
    for name, kind in (("place", Square), ("relic", Treasure), ("power", Neighbour)):
        parts[name] = next((x for x in things if isinstance(x, kind)), None)
    parts["foe"] = next((x for x in things if x in now.hold.foes), None)
    return parts


def _story(now: Situation) -> Iterator[Lead]:
    for event in now.hidden:
        yield _lead(now, "hidden", 100, event.id, event.kind, **_parts(now, event))
    departure = now.departure
    for event in [event for event in now.history if event is not departure][:8]:
        yield _lead(now, "past", 6 + event.interest, event.id, *event.tags, **_parts(now, event))
    if departure and "unbuilt" in now.tags:
        parts = _parts(now, departure)
        home = parts["power"]
        is_sore = isinstance(home, Neighbour) and home.stances[now.hold.id] <= 0
        yield _lead(now, "leaving", 14, departure.id, "" if is_sore else "forgiven", **parts)
    if now.remains:
        fall, place = now.remains.fall, now.remains.heart
        relic = now.state.things.get(fall.about.get("relic", ""))
        parts = _parts(now, fall) | {"foe": now.remains.culprit, "relic": relic, "place": place}
        yield _lead(now, "fall", 90, fall.id, **parts)
    elif not now.public:
        yield from _threads(now)


def _threads(now: Situation) -> Iterator[Lead]:
    """Stories that have begun and not ended."""
    matters = now.content.table("prep/matters", Matter)
    for event in unfinished(now.hold, now.record.turns):
        parts, age = _parts(now, event), now.state.year - event.year
        parts["who"] = parts["who"] or _bereaved(now, parts["lost"])
        if parts["who"] and not event.secret and event is not now.departure:
            weight = 8 * event.interest - min(age, 12)
            fits = (x.id for x in matters if event.is_any(x.any_of))
            tags = (next(fits, ""), "bereaved" if parts["lost"] else "")
            # A foe that is still about is a lead of its own.
            if tags[0] or (age <= _STALE and not parts["foe"]):
                yield _lead(now, "thread", weight + 4 * bool(tags[0]), event.id, *tags, **parts)


def _bereaved(now: Situation, lost: Thing | None) -> Life | None:
    kin = (lost.spouse, *lost.children, *lost.person.parents) if isinstance(lost, Life) else ()
    return next((life for life in now.living if life.id in kin), None)


def _people(now: Situation) -> Iterator[Lead]:
    living = {life.id: life for life in now.living}
    for number, life in enumerate(now.living):
        for (kind, toward), event in () if now.remains else life.ties.items():
            if toward in living and (kind in ("grudge", "debt") or life.id < toward):
                age = now.state.year - now.state.events[event].year if event else 0
                weight = 21 - min(age, 30) // 5 if kind == "grudge" else 11
                yield _lead(now, kind, weight, event, who=life, other=living[toward])
        if number < 8:
            yield _lead(now, "dwarf", 9 - number // 3, who=life)
    lying = now.remains.lying if now.remains else {}
    for key, place in lying.items():
        if isinstance(life_lost := now.state.things[key], Life):
            yield _lead(now, "bones", 12, dead=life_lost, place=place)


def _dangers(now: Situation) -> Iterator[Lead]:
    for foe in now.hold.foes:
        if now.remains and foe is now.remains.culprit:
            continue
        lair = now.remains.lying.get(foe.id) if now.remains else now.state.things.get(foe.lair)
        met = [e for e in now.events if foe.id in (*e.roles.values(), *_met_in(e)) and not e.secret]
        if not met:
            continue
        last = next((e for e in reversed(met) if e.interest > 1), met[-1])
        weight = 22 + min(foe.number * foe.foe.power, 40) // 4 - (now.state.year - last.year) // 2
        where = "laired" if lair else "roaming"
        yield _lead(now, "foe", weight, last.id, where, foe=foe, place=lair)
    for neighbour in now.hold.neighbours.values():
        stance = neighbour.stances[now.hold.id]
        weight = 14 - 2 * min(stance, 2) - min(neighbour.faction.days, 8) // 2
        turn = last_turn(now, neighbour)
        yield _lead(now, "faction", weight, turn, mood_of(stance), faction=neighbour)
    for beast in () if now.remains else now.stream("prowler").sample(now.beasts, 1):
        yield Lead("prowler", 9, beast_facts(now, beast), beast_tags(beast), (beast.id,))


def _met_in(event: Event) -> list[str]:
    return [change.foe.id for change in event.changes if isinstance(change, c.Appear)]


def last_turn(now: Situation, neighbour: Neighbour) -> str:
    """The last known event that moved a faction's feeling for the hold."""
    for event in reversed(now.events):
        if event.interest > 1 and event.kind and not event.secret:
            moved = (x for x in event.changes if isinstance(x, c.Stance))
            if any((x.faction, x.toward) == (neighbour.id, now.hold.id) for x in moved):
                return event.id
    return ""


def _relics(now: Situation) -> Iterator[Lead]:
    for relic in now.hold.relics:
        holder = now.hold.neighbours.get(relic.holder) or now.state.things.get(relic.holder)
        place = now.remains.lying.get(relic.id) if now.remains else None
        roles: dict[str, Thing | None] = {}
        if place or isinstance(holder, Square):
            where, roles = "lost", {"place": place or holder}
        elif isinstance(holder, Neighbour):
            where, roles = "abroad", {"faction": holder}
        elif isinstance(holder, Threat) and holder.number:
            where, roles = "taken", {"foe": holder}
        elif holder in now.living:
            where, roles = "held", {"who": holder}
        elif holder is now.hold:
            where = "kept"
        else:
            continue
        yield _lead(now, "relic", 13 + 4 * (where == "lost"), "", where, relic=relic, **roles)


def _land(now: Situation) -> Iterator[Lead]:
    for site in now.country.sites[:NEARBY]:
        yield Lead("site", 8, now.country.site_facts(site), (site.kind,), (site.id,))
    yield Lead("land", 6, {})
    if not now.remains:
        yield from [Lead("stores", 4, {})] if "unbuilt" in now.tags else []
        return
    for square in [square for square in now.remains.areas if square.fluid][:1]:
        yield _lead(now, "flood", 12, square.filled_by, square.fluid, place=square)
    for square in now.stream("caches").sample(now.spots[1:], 6):
        yield _lead(now, "cache", 8, place=square)

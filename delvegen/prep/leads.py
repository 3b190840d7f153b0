"""Everything in a hold that a secret, a rumour, a threat or an errand could be about."""

from collections.abc import Iterator
from typing import NamedTuple

from delvegen.chance import Stream
from delvegen.grammar import Fact, english
from delvegen.prep.eve import unfinished
from delvegen.prep.situation import Cells, Situation
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import Life, Neighbour, Square, Thing, Threat
from delvegen.story.moments import qualities
from delvegen.story.narrator import duration, tidy
from delvegen.story.subjects import Labelled, Later
from delvegen.world import mood_of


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

    def cells(self, now: Situation, part: str, stream: Stream, **more: Fact) -> Cells:
        facts = now.extras(stream, self.things) | self.facts | more
        return now.cells(f"{part}/{self.kind}", stream, facts, self.tags)


def leads(now: Situation) -> list[Lead]:
    found = [*_story(now), *_people(now), *_dangers(now), *_relics(now), *_land(now)]
    return sorted(found, key=lambda lead: -lead.weight)


def _lead(
    now: Situation, kind: str, weight: int, event: str = "", *tags: str, **roles: Thing | None
) -> Lead:
    things = [thing for thing in roles.values() if thing]
    facts = {role: now.subject(thing) for role, thing in roles.items()} | now.recalled(event)
    tags = (*tags, *(qualities(things[0]) if things else ()))
    return Lead(kind, weight, facts, tags, tuple(thing.id for thing in things), event)


def _met(now: Situation, event: Event) -> Life | None:
    """Someone who had a part in an event, and can still be asked about it."""
    living = {life.id: life for life in now.living}
    cast = sorted(event.cast.items(), key=lambda part: part[0] in ("overseer", "keeper", "ruler"))
    return next((living[who] for _, who in cast if who in living), None)


def _story(now: Situation) -> Iterator[Lead]:
    for event in now.hidden:
        who = _met(now, event)
        yield _lead(now, "hidden", 100, event.id, event.kind, who=who)
    for event in now.history[:8]:
        yield _lead(now, "past", 5 + event.interest, event.id, *event.tags, who=_met(now, event))
    if now.remains:
        fall, tags = now.remains.fall, [now.remains.how]
        foe = now.state.things.get(fall.about.get("foe", ""))
        relic = now.state.things.get(fall.about.get("relic", ""))
        tags.append("by_foe" if foe else "by_relic" if relic else "by_none")
        place = now.remains.heart
        yield _lead(now, "fall", 90, fall.id, *tags, foe=foe, relic=relic, place=place)
        return
    for sequel, event in unfinished(now.hold, now.record.turns):
        wait = sequel.turn - now.record.turns
        if (who := _met(now, event)) and not event.secret and not now.public:
            weight = 9 * event.interest - min(wait, 24) // 2
            lead = _lead(now, "thread", weight, event.id, who=who)
            lead.facts["wait"] = duration(wait + 1)
            lead.facts["sequel"] = Later(lambda s=sequel, e=event: _sequel(now, s, e))  # type: ignore[misc]
            yield lead


def _sequel(now: Situation, sequel: c.Schedule, event: Event) -> Fact:
    """The log line of what is due, where all whom it names are already known."""
    narrator, before = now.narrator, now.narrator.moments[event.id].facts
    for rule in filter(None, map(narrator.threads.rules.get, sequel.kinds)):
        kept = {role: before.get(role) for role in rule.keep}
        things = (now.state.things.get(event.roles.get(role, "")) for role in kept)
        if any(isinstance(thing, Life) and thing.status == "dead" for thing in things):
            continue
        facts = now.facts | dict.fromkeys(rule.cast) | kept | {"cause": now.recall(event.id)}
        if text := narrator.say(f"{rule.id}/log", facts, now.tags):
            return tidy(text)
    return None


def _people(now: Situation) -> Iterator[Lead]:
    living = {life.id: life for life in now.living}
    for number, life in enumerate(now.living):
        for (kind, toward), event in life.ties.items():
            if toward in living and (kind in ("grudge", "debt") or life.id < toward):
                weight = 20 if kind == "grudge" else 11
                yield _lead(now, kind, weight, event, who=life, other=living[toward])
        if number < 8:
            yield _lead(now, "dwarf", 8 - number // 3, who=life)
    lying = now.remains.lying if now.remains else {}
    for key, place in lying.items():
        if isinstance(life_lost := now.state.things[key], Life):
            yield _lead(now, "bones", 12, dead=life_lost, place=place)


def _dangers(now: Situation) -> Iterator[Lead]:
    for foe in now.hold.foes:
        if now.remains and foe.id in now.remains.fall.about.values():
            continue
        lair = now.state.things.get(foe.lair)
        last = next(e for e in reversed(now.events) if foe.id in (*e.roles.values(), *_met_in(e)))
        weight = 22 + min(foe.number * foe.foe.power, 40) // 4 - (now.state.year - last.year) // 2
        where = "laired" if lair else "roaming"
        yield _lead(now, "foe", weight, last.id, where, foe=foe, place=lair)
    for neighbour in now.hold.neighbours.values():
        stance = neighbour.stances[now.hold.id]
        weight = 14 - 2 * min(stance, 2) - min(neighbour.faction.days, 8) // 2
        yield _lead(
            now, "faction", weight, last_turn(now, neighbour), mood_of(stance), faction=neighbour
        )
    for beast in now.stream("prowler").sample(now.beasts, 1):
        facts: dict[str, Fact] = {"beast": Labelled(beast.label)}
        lone = "one" if beast.number == "1" else "many"
        facts["beasts"] = english.with_article(beast.name) if lone == "one" else beast.label.plural
        yield Lead("prowler", 9, facts, (beast.tactic, lone, *beast.tags), (beast.id,))


def _met_in(event: Event) -> list[str]:
    return [change.foe.id for change in event.changes if isinstance(change, c.Appear)]


def last_turn(now: Situation, neighbour: Neighbour) -> str:
    """The last known event that moved a faction's feeling for the hold."""
    for event in reversed(now.events):
        moved = (x for x in event.changes if isinstance(x, c.Stance) and x.toward == now.hold.id)
        if (
            event.interest > 1
            and not event.secret
            and any(x.faction == neighbour.id for x in moved)
        ):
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
    for site in now.country.sites[:3]:
        yield Lead("site", 8, now.country.site_facts(site), (site.kind,), (site.id,))
    yield Lead("land", 7, {})
    if not now.remains:
        yield Lead("winter", 4, {})
        return
    for square in now.remains.areas:
        if square.fluid:
            yield _lead(now, "flood", 12, square.filled_by, square.fluid, place=square)
            break
    for square in now.stream("caches").sample(now.spots, 5):
        yield _lead(now, "cache", 6, place=square)

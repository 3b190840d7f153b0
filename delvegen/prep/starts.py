"""Put a packet together: the first page, what lies behind it, and the players' handout."""

from collections.abc import Iterable
from typing import NamedTuple

from delvegen.content import Content
from delvegen.content.topics import Topic
from delvegen.grammar import Fact
from delvegen.prep import dungeon, folk, hexes, settling, troubles, truths
from delvegen.prep.creatures import creatures
from delvegen.prep.factions import factions
from delvegen.prep.future import Future
from delvegen.prep.leads import leads
from delvegen.prep.packet import Item, Packet, Role
from delvegen.prep.ruins import Remains
from delvegen.prep.situation import NEARBY, Situation
from delvegen.prep.tables import section
from delvegen.prep.whispers import whispers
from delvegen.record.events import Record
from delvegen.record.things import SEASONS, year_of

Parts = dict[str, Iterable[Item | None]]


class Records(NamedTuple):
    whole: Record  # up to the moment at which play begins
    known: Record  # the players' part of that. The handout is made from nothing else
    onward: Record  # the whole, played on a few years


def prepare(
    content: Content, records: Records, seed: str, hold: str, role: Role, players: int
) -> Packet:
    now = Situation(content, records.whole, seed, hold)
    public = Situation(content, records.known, seed, hold, public=True)
    now.tags.add(role)
    public.tags.add(role)
    handout = _handout(public, role, players)
    future = None if now.remains else Future(now, records.onward)
    found = leads(now)
    threats = troubles.troubles(now, found, role, future)
    company = folk.company(now, threats)
    now.familiar = tuple(life.id for life in company)
    pitch = now.item(threats[0].cells(now, "pitch", now.stream("pitch")))
    scene, *tonight = troubles.opening(now, threats[0])
    now.familiar += tuple(foe.id for x in threats for foe in now.hold.foes if foe.id in x.things)
    clocks = [each for lead in threats if (each := troubles.clock(now, lead, future))]
    found += future.leads() if future else ()
    on_stage = troubles.named_in([scene, *tonight])
    heard = {part: whispers(now, found, part) for part in ("secrets", "rumours")}
    parts: Parts = {
        "truths": handout["truths"],
        "opening": [scene],
        "tonight": tonight,
        "faces": [folk.face(now, x) for x in company if x.id in on_stage and not x.person.faction],
        "patron": whispers(now, [] if now.remains else threats, "patron")
        or whispers(now, found, "patron"),
        "signs": map(troubles.first_sign, clocks),
        "names": folk.spare_names(now, on_stage),
        "threats": clocks,
        "people": folk.people(now, company, threats, on_stage),
        "ties": handout["ties"],
        **heard,
        **(_ruin(now, now.remains, heard) if now.remains else _own(now, role, future)),
        "factions": factions(now),
        "sites": [hexes.site_item(now, site) for site in now.country.sites[:NEARBY]],
        "hexes": hexes.around(now, now.country.home, keyed=True),
        "encounters": hexes.encounters(now),
        "creatures": creatures(now),
    }
    packet = Packet(
        role=role,
        players=players,
        hold=hold,
        turns=records.whole.turns,
        year=now.remains.fall.year + now.remains.years
        if now.remains
        else year_of(records.whole.turns - 1),
        pitch=pitch.cells[0] if pitch else (),
        sections=tuple(section(content, key, items) for key, items in parts.items()),
        handout=tuple(section(content, key, items) for key, items in handout.items()),
        areas=tuple(square.id for square in now.remains.areas) if now.remains else (),
        familiar=now.familiar,
        mapped=_mapped(now),
    )
    return dungeon.cross_referenced(packet)


def _mapped(now: Situation) -> int:
    """A ruin's plan was drawn halfway through the hold's life, and shows nothing dug since."""
    first, turns = now.events[0].turn + 1, now.record.turns
    if not now.remains:
        return turns
    return max(first, (first + now.remains.fall.turn) // 2 // len(SEASONS) * len(SEASONS))


def _ruin(now: Situation, remains: Remains, heard: dungeon.Heard) -> Parts:
    return {
        "ways": dungeon.ways_in(now, remains),
        "areas": dungeon.areas(now, remains, heard),
        "between": dungeon.between(now, remains, heard),
    }


def _own(now: Situation, role: Role, future: Future | None = None) -> Parts:
    if role == "delvers":
        return {}
    if role == "residents":
        return {"hold": settling.stores(now), "places": settling.places(now)}
    return {
        "founders": settling.founders(now),
        "stores": settling.stores(now),
        "conditions": settling.conditions(now),
        "squares": settling.squares(now, future),
    }


def _handout(now: Situation, role: Role, players: int) -> Parts:
    stream, arms = now.stream("handout"), now.hold.arms
    topics = [(each.id, each.name) for each in Content(now.content.packs).table("topics", Topic)]
    facts: dict[str, Fact] = {
        "blazon": arms.blazon if arms else None,
        "avoided": "; ".join(name for key, name in topics if key in now.content.avoid) or None,
        "allowed": "; ".join(name for key, name in topics if key not in now.content.avoid) or None,
    }
    notables = now.living[: folk.PEOPLE] if role != "settlers" else []
    return {
        "you": [now.say("handout/you", stream)],
        "truths": list(truths.truths(now)),
        "arms": [now.say("handout/arms", stream, facts)],
        "ties": list(truths.ties(now, players)),
        "known": [folk.acquaintance(now, life) for life in notables],
        **_own(now, role),
        "plan": [now.say("handout/plan", stream)],
        "neighbours": factions(now),
        "country": hexes.around(now, now.country.home),
        "topics": [now.say(f"handout/{part}", stream, facts) for part in ("avoided", "allowed")],
    }

"""Put a packet together: the first page, what lies behind it, and the players' handout."""

from collections.abc import Iterable, Iterator, Sequence

from delvegen.content import Content
from delvegen.content.library import Topic
from delvegen.grammar import Fact
from delvegen.prep import dungeon, folk, hexes, settling
from delvegen.prep.leads import Lead, leads
from delvegen.prep.packet import Item, Packet, Role
from delvegen.prep.situation import Situation
from delvegen.prep.tables import section
from delvegen.prep.whispers import whispers
from delvegen.record.events import Record
from delvegen.record.things import SEASONS, year_of

Parts = dict[str, Iterable[Item | None]]
_THREATS = 3
_KINDS = {
    "settlers": ("faction", "prowler", "winter"),
    "residents": ("thread", "foe", "faction", "grudge", "prowler", "winter"),
    "delvers": ("fall", "foe", "faction", "land"),
}


def prepare(
    content: Content, record: Record, known: Record, seed: str, hold: str, role: Role, players: int
) -> Packet:
    """`known` is the players' record, and the handout is made from nothing else."""
    now, public = (
        Situation(content, record, seed, hold),
        Situation(content, known, seed, hold, True),
    )
    for each in (now, public):
        each.tags.add(role)
    now.ranks = public.ranks  # so that the handout and the packet show the same faces
    found = leads(now)
    troubles = _troubles(now, found, role)
    shared: Parts = {"truths": list(_truths(public, role)), "ties": list(_ties(public, players))}
    stream, first = now.stream("opening"), troubles[0]
    pitch = now.item(first.cells(now, "pitch", stream))
    scene, *tonight = first.cells(now, "opening", stream) or [[]]
    parts: Parts = {
        "truths": shared["truths"],
        "opening": [now.item([scene], first.events)],
        "tonight": [now.item([cell]) for cell in tonight],
        "patron": whispers(now, found, "patron"),
        "threats": [
            now.item(lead.cells(now, "clock", now.stream("clock", lead.key)), lead.events)
            for lead in troubles
        ],
        "people": folk.people(now, troubles),
        "ties": shared["ties"],
        "secrets": whispers(now, found, "secrets"),
        "rumours": whispers(now, found, "rumours"),
        **_own(now, role),
        "areas": dungeon.areas(now, now.remains) if now.remains else (),
        "factions": folk.factions(now),
        "sites": [hexes.site_item(now, site) for site in now.country.sites[:3]],
        "hexes": hexes.around(now, now.country.home, keyed=True),
        "encounters": hexes.encounters(now),
    }
    handout = _handout(public, role, shared)
    years = now.remains.years if now.remains else 0
    return Packet(
        role=role,
        players=players,
        hold=hold,
        turns=record.turns,
        year=year_of(record.turns - (role != "residents")) + years,
        pitch=pitch.cells[0] if pitch else (),
        sections=tuple(section(content, key, items) for key, items in parts.items()),
        handout=tuple(section(content, key, items) for key, items in handout.items()),
        areas=tuple(square.id for square in now.remains.areas) if now.remains else (),
        mapped=_mapped(now),
    )


def _mapped(now: Situation) -> int:
    """A ruin's plan was drawn halfway through the hold's life, and shows nothing dug since."""
    first, turns = now.events[0].turn + 1, now.record.turns
    if not now.remains:
        return turns
    return max(first, (first + now.remains.fall.turn) // 2 // len(SEASONS) * len(SEASONS))


def _departure(now: Situation) -> str | None:
    founding = next((event for event in now.events if event.kind == "founding"), None)
    return founding.causes[0] if founding and founding.causes else None


def _troubles(now: Situation, found: Sequence[Lead], role: Role) -> list[Lead]:
    """The most pressing of each kind, so that no two threats play alike."""
    stream, chosen = now.stream("troubles"), dict[str, Lead]()
    for lead in found:
        if lead.kind in _KINDS[role] and lead.kind not in chosen:
            if lead.kind != "thread" or now.cells("foreseen", stream, lead.facts):
                chosen[lead.kind] = lead
    troubles = list(chosen.values())[:_THREATS]
    if role == "settlers":
        troubles[:-1] = stream.shuffled(troubles[:-1])
    return troubles


def _truths(now: Situation, role: Role) -> Iterator[Item | None]:
    stream = now.stream("truths")
    neighbours = sorted(now.hold.neighbours.values(), key=lambda each: each.stances[now.hold.id])
    facts: dict[str, Fact] = {
        "hex": now.country.home,
        "departure": now.log(_departure(now)),
        "coldest": now.subject(neighbours[0]) if neighbours else None,
        "warmest": now.subject(neighbours[-1]) if neighbours[1:] else None,
        "fall": now.log(now.remains.fall.id) if now.remains else None,
        "ended": f"year {now.state.year}",
    }
    remembered = sorted(now.history[:12], key=lambda event: event.order)
    remembered = [event for event in remembered if event.turn > now.events[0].turn]
    great = max(remembered, key=lambda event: event.interest, default=None)
    latest = next((e for e in reversed(remembered) if e is not great), None)
    for part, event in (("place", None), ("cause", None), ("rule", None), ("great", great)):
        yield _truth(now, part, facts, event and event.id)
    yield _truth(now, "latest", facts, latest and latest.id)
    yield now.say("truth/neighbours", stream, facts)


def _truth(now: Situation, part: str, facts: dict[str, Fact], event: str | None) -> Item | None:
    stream = now.stream("truths", part)
    facts = facts | now.recalled(event)
    if now.country.sites:
        facts = now.country.site_facts(now.country.sites[0]) | facts
    cells = now.cells(f"truth/{part}", stream, facts, ["remembered"] if event else [])
    return now.item(cells, [event] if event else [])


def _ties(now: Situation, players: int) -> Iterator[Item | None]:
    """Round the table, each to the next."""
    for number in range(players if players != 2 else 1):
        stream = now.stream("ties", number)
        past = stream.pick(now.history[:8]).id if now.history else None
        facts = now.extras(stream) | now.recalled(past)
        facts |= {"one": f"Player {number + 1}", "two": f"Player {(number + 1) % players + 1}"}
        yield now.say("bond" if players > 1 else "bond/alone", stream, facts)


def _own(now: Situation, role: Role) -> Parts:
    if now.remains:
        return {} if now.public else {"ways": dungeon.ways_in(now, now.remains)}
    if role == "residents":
        return {"hold": settling.stores(now)}
    return {
        "founders": settling.founders(now),
        "stores": settling.stores(now),
        "conditions": settling.conditions(now),
        "squares": settling.squares(now),
    }


def _handout(now: Situation, role: Role, shared: Parts) -> Parts:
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
        "truths": shared["truths"],
        "arms": [now.say("handout/arms", stream, facts)],
        "ties": shared["ties"],
        "known": [now.item([folk.named(now, x), folk.portrait(now, x)[0]]) for x in notables],
        **_own(now, role),
        "plan": [now.say("handout/plan", stream)],
        "neighbours": folk.factions(now),
        "country": hexes.around(now, now.country.home),
        "topics": [now.say(f"handout/{part}", stream, facts) for part in ("avoided", "allowed")],
    }

"""The people and the factions of a packet."""

from collections.abc import Iterator, Sequence

from delvegen.culture.names import foreigner
from delvegen.grammar import Fact, Part, Ref, english
from delvegen.prep.leads import Lead, last_turn
from delvegen.prep.packet import Item
from delvegen.prep.situation import Cells, Situation
from delvegen.record.state import Life, Neighbour, Thing
from delvegen.story.moments import qualities
from delvegen.triggers.casting import trade_of
from delvegen.world import mood_of, stance_reasons

PEOPLE = 6
_PORTRAIT = ("look", "manner", "want")


def named(now: Situation, life: Thing) -> list[Part]:
    """A heading: the name, then the trade or office."""
    assert isinstance(life, Life)
    if faction := life.person.faction:
        return [Ref(life.id), f", {life.person.craft.name} of ", Ref(faction, "short")]
    post = life.office.name if life.office else trade_of(life).name
    years = now.remains.years if now.remains else 0
    pronoun = "she" if life.person.sex == "female" else "he"
    age = life.age(now.state.year) + years
    return [Ref(life.id), f", {'once ' * bool(years)}{post} ({pronoun}, {age})"]


def portrait(now: Situation, life: Thing) -> Cells:
    """A look, a manner and a want, which are the same wherever this person appears."""
    assert isinstance(life, Life)
    person, stream = life.person, now.stream("portrait", life.id)
    facts = now.facts | {"who": now.subject(life)}
    if person.faction:
        facts["faction"] = now.subject(now.hold.neighbours[person.faction])
    now.voice.stream, salt = stream, now.stream("looks").below(99)
    tags = ["foreign"] if person.faction else ["dwarven", *person.traits[:1], person.ambition]
    number = salt + now.ranks.get(life.id, 0)
    return [list(now.voice.numbered(part, number, facts, tags) or ()) for part in _PORTRAIT]


def cast_of(now: Situation, troubles: Sequence[Lead]) -> list[Life]:
    """Those caught up in the troubles, then the hold's notables, then its neighbours' rulers."""
    living = {life.id: life for life in now.living}
    caught = [living[key] for lead in troubles for key in lead.things if key in living]
    overseer = [life for life in now.living if life is now.hold.officer("overseer")]
    rulers = [now.state.get(each.leader, Life) for each in now.hold.neighbours.values()]
    chosen = list(dict.fromkeys([*overseer, *caught, *now.living, *rulers]))
    return chosen[: max(PEOPLE, len({*overseer, *caught}))]


def people(now: Situation, troubles: Sequence[Lead]) -> Iterator[Item | None]:
    cast = cast_of(now, troubles)
    for number, life in enumerate(cast):
        stream = now.stream("people", life.id)
        own = next((lead for lead in troubles if life.id in lead.things), None)
        lead = own or troubles[number % len(troubles) if number > 2 else 0]
        role = ("party" if life.id == lead.things[0] else "target") if own else "onlooker"
        if life.person.faction:
            own = next((each for each in troubles if life.person.faction in each.things), None)
            lead, role = (own, "ruler") if own else (troubles[0], role)
        facts = now.extras(stream, (life.id, *lead.things)) | lead.facts
        tie = now.cells(f"{role}/{lead.kind}", stream, facts, lead.tags)
        tie = tie or now.cells("onlooker", stream, facts)
        deed = next((e.id for e in now.history if life.id in e.cast.values()), None)
        known = now.cells("deed", stream, now.recalled(deed))
        cells = [named(now, life), *portrait(now, life), *(tie or [[]]), *known]
        yield now.item(cells, [deed] if deed else [])
    for number in range(len(cast), PEOPLE):
        stream = now.stream("strangers", number)
        name = foreigner(now.content, "dwarves", stream.pick(("female", "male")), stream).full
        yield now.say("stranger", stream, now.extras(stream) | {"name": name})


def factions(now: Situation) -> Iterator[Item | None]:
    """For the players, only what any carter could tell them."""
    reasons = stance_reasons(now.content, now.record.factions, now.stream("stances"))
    for neighbour in sorted(now.hold.neighbours.values(), key=lambda each: each.faction.days):
        faction, stream = neighbour.faction, now.stream("factions", neighbour.id)
        mood, turn = mood_of(neighbour.stances[now.hold.id]), last_turn(now, neighbour)
        rival = min(
            (each for each in now.hold.neighbours.values() if each is not neighbour),
            key=lambda each: neighbour.stances.get(each.id, 0),
            default=None,
        )
        facts: dict[str, Fact] = now.extras(stream) | now.recalled(turn)
        facts |= {"faction": now.subject(neighbour), "mood": mood, "hex": faction.hex}
        facts["rival"] = now.subject(rival) if rival and neighbour.stances[rival.id] < 0 else None
        facts["reason"] = None if turn else reasons[faction.id, ""]
        tags = [mood, *qualities(neighbour)]
        parts = ["standing"]
        if not now.public:
            facts["agent"] = _agent(now, neighbour)
            parts += ["agent", "advantage", "obstacle", "salvage" if now.remains else "steps"]
        cells = [(now.cells(f"faction/{part}", stream, facts, tags) or [[]])[0] for part in parts]
        heading = english.capitalize(faction.name)
        yield now.item([[heading], *cells], [turn] if turn else [])


def _agent(now: Situation, neighbour: Neighbour) -> Fact:
    """An envoy whom the hold has met lately, or else a new face."""
    for life in reversed(now.hold.absent.values()):
        is_theirs = life.person.faction == neighbour.id and life.person.craft.id != "leader"
        is_recent = now.state.year - now.state.events[life.origin].year < 15
        if is_theirs and is_recent and life.status != "dead":
            return now.subject(life)
    stream = now.stream("agent", neighbour.id)
    sex = stream.pick(("female", "male"))
    return foreigner(now.content, neighbour.faction.people, sex, stream).full

"""The people of a packet."""

from collections.abc import Collection, Iterator, Sequence

from delvegen.culture.names import foreigner
from delvegen.grammar import Fact, Part, Ref
from delvegen.prep.leads import Lead
from delvegen.prep.packet import Item
from delvegen.prep.situation import Cells, Situation
from delvegen.record.state import Life
from delvegen.record.things import ADULT_AGE
from delvegen.triggers.fitting import trade_of

PEOPLE = 6
_MOST = 9


def named(now: Situation, life: Life) -> list[Part]:
    """A heading: the name, then the trade or office."""
    pronoun = "she" if life.person.sex == "female" else "he"
    if faction := life.person.faction:
        return [
            Ref(life.id),
            f", {life.person.craft.name} of ",
            Ref(faction, "short"),
            f" ({pronoun})",
        ]
    post = life.office.name if life.office else trade_of(life).name
    post = "child" if life.age(now.state.year) < ADULT_AGE else post
    years = now.remains.years if now.remains else 0
    age = life.age(now.state.year) + years
    return [Ref(life.id), f", {'formerly ' * bool(years)}{post} ({pronoun}, {age})"]


def look(now: Situation, life: Life) -> list[Part]:
    """By order of arrival, so that it needs no secret and is the same in the handout."""
    if life.person.faction:
        tags, number = ["foreign"], list(now.hold.neighbours).index(life.person.faction)
    else:
        is_grown = life in now.living
        peers = now.living if is_grown else now.hold.people.values()
        ranked = sorted((each.id for each in peers), key=lambda key: (len(key), key))
        tags, number = ["dwarven" if is_grown else "child"], ranked.index(life.id)
    number += now.stream("looks").below(999)
    now.voice.stream = now.stream("look", life.id)
    return list(now.voice.numbered("look", number, now.facts, tags) or ())


def portrait(now: Situation, life: Life) -> Cells:
    """A look, a manner and a want, which are the same wherever this person appears."""
    if life.id not in now.portraits:
        person, stream = life.person, now.stream("portrait", life.id)
        facts = now.extras(stream, [life.id]) | {"who": now.subject(life)}
        tags = ["dwarven", *person.traits[:1], person.ambition]
        if person.faction:
            facts["faction"], tags = now.subject(now.hold.neighbours[person.faction]), ["foreign"]
        drawn = (now.cells(part, stream, facts, tags) or [[]] for part in ("manner", "want"))
        now.portraits[life.id] = [look(now, life), *(cells[0] for cells in drawn)]
    return now.portraits[life.id]


def company(now: Situation, troubles: Sequence[Lead]) -> list[Life]:
    """The Overseer, those caught up in the troubles or keeping a secret, and then the notables."""
    living = {life.id: life for life in now.living}
    caught = [life for life in now.living if life is now.hold.officer("overseer")]
    caught += [living[key] for lead in troubles for key in lead.things if key in living]
    for event in now.hidden:
        caught += [living[key] for key in event.cast.values() if key in living][:1]
    caught = list(dict.fromkeys(caught))[:_MOST]
    chosen = list(dict.fromkeys([*caught, *now.living]))[: max(PEOPLE, len(caught))]
    concerned = {key for lead in troubles for key in lead.things}
    powers = (each for key, each in now.hold.neighbours.items() if key in concerned)
    chosen += [now.state.get(each.leader, Life) for each in powers]
    describe(now, chosen)
    return chosen


def describe(now: Situation, lives: Sequence[Life]) -> None:
    """Portraits wear out wordings, so they must be drawn in one order to come out the same."""
    for life in lives:
        portrait(now, life)


def face(now: Situation, life: Life) -> Item | None:
    return now.item([named(now, life), *portrait(now, life)[:2]])


def spare_names(now: Situation, on_stage: Collection[str]) -> Iterator[Item | None]:
    """For whoever the opening scene leaves nameless, and for the next dwarf whom anyone stops."""
    powers = [each.faction for key, each in now.hold.neighbours.items() if key in on_stage][:1]
    others: list[Fact] = [now.subject(x) for x in now.living if x.id not in now.familiar][:4]
    yield now.say("spare", now.stream("spare"), {"names": [] if now.remains else others})
    peoples = {"dwarves": "dwarves from elsewhere"} | {each.people: each.folk for each in powers}
    for people, folk in peoples.items():
        stream = now.stream("spare", people)
        sexes = (("female", "she"), ("male", "he")) * 2
        names = (f"{foreigner(now.content, people, sex, stream).full} ({x})" for sex, x in sexes)
        yield now.item([[f"{folk}: {', '.join(names)}."]])


def acquaintance(now: Situation, life: Life) -> Item | None:
    return now.item([named(now, life), look(now, life), known_for(now, life)])


def known_for(now: Situation, life: Life) -> list[Part]:
    """The most famous thing in which the Rolls name them, unless it is taken, or else a habit."""
    stream = now.stream("deed", life.id)
    facts = {"who": now.subject(life), "habit": now.habit(life)}
    for event in filter(now.stands_alone, now.history):
        is_named = life.id in event.cast.values() and now.names_in(event, life)
        if is_named and now.deeds.setdefault(event.id, life.id) == life.id:
            facts |= now.recalled(event.id)
            return [x for cell in now.cells("deed", stream, facts) for x in cell]
    return [x for cell in now.cells("deed/habit", stream, facts) for x in cell]


def people(
    now: Situation, cast: Sequence[Life], troubles: Sequence[Lead], on_stage: Collection[str]
) -> Iterator[Item | None]:
    onlookers = 0
    for life in cast:
        stream, own = now.stream("people", life.id), life.person.faction or life.id
        lead = next((lead for lead in troubles if own in lead.things), None)
        if life.person.faction:
            role = "ruler"
        elif lead:
            role = "party" if life.id == lead.things[0] else "target"
        else:
            is_in_first = now.remains or life.id in on_stage
            onlookers += not is_in_first
            role, lead = "onlooker", troubles[0 if is_in_first else onlookers % len(troubles)]
        lead = lead or troubles[0]
        facts = lead.setting(now, life.id) | {
            "self": now.subject(life),
            "spot": lead.spot(now, stream),
        }
        tags = (*lead.tags, *(["in_charge"] if life is now.hold.officer("overseer") else []))
        tie = now.cells(f"{role}/{lead.kind}", stream, facts, tags) or now.cells(
            role, stream, facts
        )
        yield now.item(
            [named(now, life), *portrait(now, life), *(tie or [[]]), known_for(now, life)]
        )
    yield from _strangers(now, PEOPLE - len(cast))


def _strangers(now: Situation, count: int) -> Iterator[Item | None]:
    """Where too few are left, those with business at the ruin: its heirs, if they are named."""
    lying = now.remains.lying if now.remains else {}
    dead = [life for key in lying if isinstance(life := now.state.things[key], Life)]
    for number in range(count):
        stream = now.stream("strangers", number)
        sex = stream.pick(("female", "male"))
        facts = now.extras(stream) | {"pronoun": "she" if sex == "female" else "he"}
        facts["name"] = foreigner(now.content, "dwarves", sex, stream).full
        is_heir = number % 2 == 0 and number // 2 < len(dead)
        if is_heir:
            life = dead[number // 2]
            facts |= {"dead": now.subject(life), "place": now.subject(lying[life.id])}
        yield now.say("stranger/heir" if is_heir else "stranger", stream, facts)

"""Secrets, rumours and the patron. Each has a stream of its own, so one can be rolled again."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from delvegen.chance import Stream
from delvegen.prep.folk import named, portrait
from delvegen.prep.leads import Lead
from delvegen.prep.packet import Item
from delvegen.prep.situation import Situation
from delvegen.record.state import Life

COUNTS = {"secrets": 10, "rumours": 12, "patron": 1}
_TRUTHS = ("true", "twisted", "true", "false", "twisted", "true") * 2
_QUESTS = ("relic", "bones")  # what a ruin is best entered for


def whispers(now: Situation, leads: Sequence[Lead], part: str) -> list[Item]:
    items: list[Item] = []
    for number in range(1, COUNTS[part] + 1):
        if item := whisper(now, leads, part, number, 0, [each.source for each in items]):
            items.append(item)
    return items


def whisper(
    now: Situation, leads: Sequence[Lead], part: str, number: int, roll: int, taken: Collection[str]
) -> Item | None:
    """From a lead that is not `taken`, of a kind that has been drawn on least, in fresh words."""
    stream = now.stream(part, number, roll)
    kinds = Counter(source.split()[0] for source in taken)
    strangers = {life.id for life in now.living}.difference(now.familiar)

    def merit(lead: Lead) -> int:
        worn = 200 * sum(source == lead.key for source in taken) + 9 * kinds[lead.kind]
        worn += 7 * len(strangers.intersection(lead.things))
        quest = 12 * (part == "patron" and lead.kind in _QUESTS and "fallen" in now.tags)
        weight = min(lead.weight, 100 if part == "secrets" else 16)
        return weight + quest + stream.below(12) - worn

    stale = None
    for lead in sorted(leads, key=merit, reverse=True):
        if item := _worded(now, lead, part, number, stream):
            if part == "patron" or lead.kind == "hidden" or now.voice.is_fresh():
                return replace(item, roll=roll)
            stale = stale or replace(item, roll=roll)
    return stale


def _worded(now: Situation, lead: Lead, part: str, number: int, stream: Stream) -> Item | None:
    if part == "secrets":
        cells = lead.cells(now, "secret", stream, spot=lead.spot(now, stream))
    elif part == "rumours":
        truth = now.stream("truths").shuffled(_TRUTHS)[number - 1]
        cells = lead.cells(now, truth, stream)
        cells[1:1] = [[truth]] if cells else []
    elif life := _patron(now, lead, stream):
        facts = lead.setting(now, life.id) | {"patron": now.subject(life)}
        cells = now.cells(f"errand/{lead.kind}", stream, facts, lead.tags)
        if cells:
            besides = (*lead.things, life.id, life.person.faction)
            facts = now.extras(stream, besides) | {"patron": facts["patron"]}
            tags = ["foreign" if life.person.faction else "dwarven"]
            offer, catch = (
                now.cells(f"terms/{x}", stream, facts, tags) for x in ("offer", "catch")
            )
            look, manner, _ = portrait(now, life)
            cells = [named(now, life), [*look, " ", *manner], *cells, *offer, *catch]
    else:
        return None
    return now.item(cells, lead.events, lead.key)


def _patron(now: Situation, lead: Lead, stream: Stream) -> Life | None:
    """One of the packet's people, and a dwarf if possible, who is no party to the errand."""
    rulers = [now.state.get(each.leader, Life) for each in now.hold.neighbours.values()]
    free = [x for x in (*now.living, *rulers) if (x.person.faction or x.id) not in lead.things]
    known = [life for life in free if life.id in now.familiar]
    pool = [life for life in known if not life.person.faction] or known or free
    return stream.pick(pool) if pool else None

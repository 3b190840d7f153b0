"""Secrets, rumours and the patron. Each has a stream of its own, so one can be rolled again."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from delvegen.chance import Stream
from delvegen.prep.folk import named, portrait
from delvegen.prep.leads import Lead
from delvegen.prep.packet import Item
from delvegen.prep.situation import Situation

COUNTS = {"secrets": 10, "rumours": 12, "patron": 1}
_TRUTHS = ("true", "twisted", "true", "false", "twisted", "true") * 2


def whispers(now: Situation, leads: Sequence[Lead], part: str) -> list[Item]:
    items: list[Item] = []
    for number in range(1, COUNTS[part] + 1):
        if item := whisper(now, leads, part, number, 0, [each.source for each in items]):
            items.append(item)
    return items


def whisper(
    now: Situation, leads: Sequence[Lead], part: str, number: int, roll: int, taken: Collection[str]
) -> Item | None:
    """From a lead that is not `taken`, and of a kind that has been drawn on least."""
    stream = now.stream(part, number, roll)
    kinds = Counter(source.split()[0] for source in taken)

    def merit(lead: Lead) -> int:
        worn = 200 * sum(source == lead.key for source in taken) + 9 * kinds[lead.kind]
        return min(lead.weight, 100 if part == "secrets" else 18) + stream.below(14) - worn

    for lead in sorted(leads, key=merit, reverse=True):
        if item := _worded(now, lead, part, number, stream):
            return replace(item, roll=roll)
    return None


def _worded(now: Situation, lead: Lead, part: str, number: int, stream: Stream) -> Item | None:
    if part == "secrets":
        cells = lead.cells(now, "secret", stream)
    elif part == "rumours":
        truth = now.stream("truths").shuffled(_TRUTHS)[number - 1]
        cells = lead.cells(now, truth, stream)
        cells[1:1] = [[truth]] if cells else []
    else:
        free = [life for life in now.living[:8] if life.id not in lead.things]
        rulers = [
            each.leader for each in now.hold.neighbours.values() if each.id not in lead.things
        ]
        if not free and not rulers:
            return None
        life = now.state.things[stream.pick([life.id for life in free] or rulers)]
        extras = now.extras(stream, (*lead.things, life.id))
        facts = extras | lead.facts | {"patron": now.subject(life)}
        cells = now.cells(f"errand/{lead.kind}", stream, facts, lead.tags)
        if cells:
            terms = now.cells("terms", stream, facts)
            cells = [named(now, life), portrait(now, life)[1], *cells, *terms]
    return now.item(cells, lead.events, lead.key)

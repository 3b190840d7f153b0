"""The three threats of a packet, and the scene in which the first of them arrives."""

from collections.abc import Sequence

from delvegen.grammar import referred_to
from delvegen.prep.future import Future
from delvegen.prep.leads import Lead
from delvegen.prep.packet import Item, Role
from delvegen.prep.situation import Situation

THREATS = 3
_ODDS = {"leaving": 130, "faction": 130, "prowler": 100, "land": 100, "stores": 80}
_KINDS = {
    "settlers": tuple(_ODDS),
    "residents": ("thread", "foe", "faction", "grudge", "prowler", "land"),
    "delvers": ("fall", "foe", "faction", "land"),
}


def troubles(
    now: Situation, found: Sequence[Lead], role: Role, future: Future | None
) -> list[Lead]:
    """The most pressing of each kind, so that no two play alike or have one party in common."""
    stream, chosen = now.stream("troubles"), list[Lead]()

    def pressure(lead: Lead) -> int:
        if role == "settlers":  # nothing has happened yet, so any kind may come first
            return 50 * now.stream("troubles", lead.kind).below(_ODDS[lead.kind]) + lead.weight
        coming = future.sequels(lead) if future else []
        worst = max((event.interest for event in coming), default=0)
        return lead.weight + (2 if lead.kind == "faction" else 4) * worst + stream.below(3)

    fit = (lead for lead in found if lead.kind in _KINDS[role] and "forgiven" not in lead.tags)
    for lead in sorted(fit, key=pressure, reverse=True):
        if all(lead.kind != x.kind and {*lead.things}.isdisjoint(x.things) for x in chosen):
            chosen.append(lead)
    return chosen[:THREATS]


def opening(now: Situation, lead: Lead) -> list[Item | None]:
    """What is read aloud, then what the GM must know to run it. They share their introductions."""
    whole = now.item(lead.cells(now, "opening", now.stream("opening")), lead.events)
    return [Item((cell,), lead.events) for cell in whole.cells] if whole else [None]


def clock(now: Situation, lead: Lead, future: Future | None) -> Item | None:
    cells = lead.cells(now, "clock", now.stream("clock", lead.key))
    foretold = future.foretold(lead) if future and cells else ()
    return now.item([*cells, foretold] if foretold else cells, lead.events, lead.key)


def first_sign(threat: Item) -> Item:
    title, _, sign, *_ = threat.cells
    return Item((title, sign))


def named_in(items: Sequence[Item | None]) -> list[str]:
    cells = (cell for item in items if item for cell in item.cells)
    return list(dict.fromkeys(key for cell in cells for key in referred_to(cell)))

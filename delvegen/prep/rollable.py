"""What other commands take from a packet: its tables as plain data, and one row rolled again."""

from typing import NamedTuple

from delvegen.content import Content
from delvegen.errors import DelvegenError, unknown
from delvegen.grammar import plain
from delvegen.prep.dungeon import cross_referenced
from delvegen.prep.folk import describe
from delvegen.prep.hexes import encounters
from delvegen.prep.leads import leads
from delvegen.prep.packet import Packet
from delvegen.prep.prompts import write_prompts
from delvegen.prep.situation import Situation
from delvegen.prep.tables import PromptKind, section
from delvegen.prep.whispers import COUNTS, whisper, whispers
from delvegen.record.events import FIRST_HOLD, Record
from delvegen.record.state import Life

_PROMPTS = 20


class PlainTable(NamedTuple):
    name: str
    die: str
    rows: list[str]  # one for each face


def die_tables(
    content: Content,
    record: Record,
    seed: str,
    hold: str = FIRST_HOLD,
    packet: Packet | None = None,
    public: bool = False,
) -> list[PlainTable]:
    """Rumours, encounters and each kind of prompt. The first two are the packet's, if given.

    For the players, give their record and `public`: they get the prompts alone.
    """
    now = Situation(content, record, seed, hold, public)
    tables: dict[str, list[str]] = {}
    if not public:
        rumours = (
            packet.section("rumours").items if packet else whispers(now, leads(now), "rumours")
        )
        met = packet.section("encounters").items if packet else encounters(now)
        told = ([plain(cell, record.names) for cell in item.cells] for item in rumours)
        tables["rumours"] = [f"{heard} ({truth}. {behind})" for heard, truth, behind in told]
        tables["encounters"] = [plain(item.cells[0], record.names) for item in met]
    for kind in content.table("prep/prompts", PromptKind).ids() if now.living[2:] else ():
        found = write_prompts(now, kind, _PROMPTS)
        tables[f"prompts/{kind}"] = [plain(text, record.names) for _, text in found]
    return [PlainTable(name, f"d{len(rows)}", rows) for name, rows in tables.items()]


def roll_again(
    content: Content, record: Record, seed: str, packet: Packet, part: str, number: int = 1
) -> Packet:
    """The packet with one of its `secrets` or `rumours`, or its `patron`, rolled again.

    The record is the campaign's as it stood at `packet.turns`. Numbers start at 1.
    """
    if part not in COUNTS:
        raise DelvegenError(unknown("part of a packet", part, COUNTS))
    items = list(packet.section(part).items)
    if not 1 <= number <= len(items):
        raise DelvegenError(f"The packet's {part} run from 1 to {len(items)}.")
    now = Situation(content, record, seed, packet.hold)
    now.tags.add(packet.role)
    now.familiar = packet.familiar
    describe(now, [x for key in now.familiar if isinstance(x := now.state.things[key], Life)])
    taken, roll = [item.source for item in items], items[number - 1].roll + 1
    items[number - 1] = whisper(now, leads(now), part, number, roll, taken) or items[number - 1]
    return cross_referenced(packet.with_section(section(content, part, items)))

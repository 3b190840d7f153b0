"""The pages to play from: the packet, the handout, and the tables to roll."""

from collections.abc import Iterator, Sequence

from delvegen.campaign.edition import Edition
from delvegen.campaign.stages import Campaign
from delvegen.content.tablefiles.tables import DieTable, by_weight
from delvegen.grammar import english
from delvegen.prep import die_tables
from delvegen.prep.packet import Packet, Section
from delvegen.publish import dig
from delvegen.publish.documents import Style, edition_of
from delvegen.publish.export.pages import Block, Figure, Grid, Heading, Items, Line, Page, Paragraph
from delvegen.publish.export.spots import square_spots

_PROMPTS = "prompts/"


def tables_of(campaign: Campaign, edition: Edition) -> dict[str, DieTable]:
    """The rumour, encounter and prompt tables, by a short name. Players get the prompts alone."""
    hold, seed, public = edition.hold_id, campaign.pins.seed, not edition.campaign
    packet = campaign.packet if campaign.packet and campaign.packet.hold == hold else None
    found = die_tables(edition.content, edition.record, seed, hold, packet, public)
    # Prompts need living dwarves, so a ruin's may be those of its last season, or of its first.
    last = max(event.turn for event in edition.record.events if event.hold == hold)
    for turns in (last, edition.hold.charter.founded + 1):
        if not any(table.name.startswith(_PROMPTS) for table in found):
            then = edition_of(campaign.until(max(1, turns)), hold, "players" if public else "gm")
            earlier = die_tables(then.content, then.record, seed, hold, packet, public)
            found += [table for table in earlier if table.name.startswith(_PROMPTS)]
    tables = {}
    for table in (each for each in found if each.rows):
        name = " ".join(reversed(table.name.replace("_", " ").split("/")))  # "hook prompts"
        rows = ((row, 1) for row in table.rows)
        tables[name.replace(" ", "-")] = by_weight(english.capitalize(name), rows)
    return tables


def table_pages(campaign: Campaign, edition: Edition) -> Iterator[Page]:
    for key, table in tables_of(campaign, edition).items():
        grid = Grid(["Result"], [Line([[row.text]]) for row in table.rows], rolled=True)
        yield Page(f"table-{key}", "table", "Tables", table.name, [grid], {"die": table.die})


def packet_pages(campaign: Campaign, edition: Edition, style: Style) -> Iterator[Page]:
    if not campaign.packet:
        return
    packet = edition.packet
    if edition.campaign:
        blocks: list[Block] = [Paragraph(packet.pitch, "quote")]
        for section in packet.sections:
            blocks += _section(section, "packet")
            if section.id == "ways" and packet.areas:
                blocks.append(_areas(campaign, packet, style))
        yield Page("packet", "packet", "For the GM", f"The packet for {packet.role}", blocks)
    handout = [
        block for each in packet.handout if each.id != "plan" for block in _section(each, "handout")
    ]
    yield Page("handout", "handout", "For the Players", "What you know", handout)


def _areas(campaign: Campaign, packet: Packet, style: Style) -> Figure:
    then = Edition(campaign.until(packet.turns), packet.hold)
    areas = [(square, then.plain(title)) for square, title in packet.area_titles()]
    keys = {square: (f"area-{n}", title) for n, (square, title) in enumerate(areas, 1)}
    picture = dig.picture(then, style, areas)
    return Figure("areas", picture, "map", square_spots(picture, then.hold.dug, keys))


def _section(section: Section, page: str) -> Sequence[Block]:
    if not section.items:
        return ()
    anchor = f"{page}-{section.id}"
    blocks: list[Block] = [Heading([section.title], anchor=anchor)] if section.title else []
    blocks += [Paragraph([section.note], "note")] if section.note else []
    rows = [
        [pair for pair in zip(section.labels, item.cells, strict=True) if pair[1]]
        for item in section.items
    ]
    if section.layout in ("table", "die"):
        lines = [Line(item.cells) for item in section.items]
        return [*blocks, Grid(section.labels, lines, rolled=section.layout == "die")]
    if section.layout in ("list", "numbered"):
        return [*blocks, Items(rows, "numbered" if section.layout == "numbered" else "bulleted")]
    for number, row in enumerate(filter(None, rows), 1):
        if section.layout == "entries":
            _, title = row.pop(0)
            is_area = section.id == "areas"
            blocks.append(Heading([f"{number}. " * is_area, *title], 2, f"area-{number}" * is_area))
        blocks += [Paragraph(words) for label, words in row if not label]
        blocks.append(Items([[pair] for pair in row if pair[0]], "facts"))
    return [block for block in blocks if not isinstance(block, Items) or block.items]

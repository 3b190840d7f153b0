"""Gather every page of one edition, and find where each name leads."""

from delvegen.campaign.edition import Edition
from delvegen.campaign.stages import Campaign
from delvegen.prep.situation import Situation
from delvegen.publish.documents import Reader, Style, edition_of
from delvegen.publish.export import holds, play
from delvegen.publish.export.entries import Entries
from delvegen.publish.export.lands import land_pages
from delvegen.publish.export.pages import Block, Figure, Page, Paragraph, Volume
from delvegen.publish.export.voyages import voyage_pages
from delvegen.publish.pictures.arms import draw_arms


def bind(campaign: Campaign, hold: str | None, reader: Reader, style: Style) -> Volume:
    edition = edition_of(campaign, hold, reader)
    editions = [
        edition if key == edition.hold_id else edition_of(campaign, key, reader)
        for key in edition.state.holds
    ]
    story = [page for each in editions for page in holds.chapters(each)]
    for each in editions:
        story.append(holds.hold_page(each, style))
        story.append(holds.plan(_as_mapped(campaign, each, reader), style))
    story += voyage_pages(edition)
    now = Situation(
        edition.content, edition.record, campaign.pins.seed, edition.hold_id, not edition.campaign
    )
    packet = list(play.packet_pages(campaign, edition, style))
    hidden = [page for each in editions for page in holds.secrets(each)]

    mentions: dict[str, list[Page]] = {}
    for page in (*story, *packet, *hidden):
        for thing in dict.fromkeys(page.references()) if page.kind != "plan" else ():
            mentions.setdefault(thing, []).append(page)
    pages = [
        *story,
        *Entries(edition, mentions).pages(style),
        *land_pages(edition, now, style),
        *hidden,
        *packet,
        *play.table_pages(campaign, edition),
    ]
    targets = {anchor: (page, anchor) for page in pages for anchor in page.anchors() if anchor}
    targets |= {page.key: (page, "") for page in pages}
    for named in edition.state.things.values():  # an epithet, or a name that a place has earned
        if named.name and named.id in targets:
            targets.setdefault(named.name, targets[named.id])
    return Volume(_cover(edition, style), pages, edition.record.names, targets)


def _as_mapped(campaign: Campaign, edition: Edition, reader: Reader) -> Edition:
    """Players who are to delve a ruin get the old plan, not the ruin as it is."""
    packet = campaign.packet
    if edition.campaign or not packet or packet.hold != edition.hold_id or packet.role != "delvers":
        return edition
    return edition_of(campaign.until(packet.mapped), packet.hold, reader)


def _cover(edition: Edition, style: Style) -> Page:
    whose = "The GM's edition" if edition.campaign else "The players' edition"
    coat = draw_arms(edition.content, edition.coats(edition.hold_id)[-1][1], "", style)
    blocks: list[Block] = [
        Figure("cover", coat, "arms"),
        Paragraph(edition.chronicle.pitch, "quote"),
        Paragraph([f"{whose}, to year {edition.state.year}"], "note"),
    ]
    if command := edition.command("chronicle"):
        blocks.append(Paragraph([command], "command"))
    if edition.since:
        blocks.append(Paragraph([edition.since], "note"))
    return Page("cover", "contents", "", f"The Chronicle of {edition.name}", blocks)

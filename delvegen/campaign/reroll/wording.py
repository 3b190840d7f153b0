"""Other words for one chapter, and another rumour, secret or patron for the packet."""

from delvegen.campaign import sequel
from delvegen.campaign.edition import Edition
from delvegen.campaign.reroll.draft import Draft
from delvegen.campaign.reroll.listing import SECTIONS
from delvegen.errors import DelvegenError
from delvegen.grammar import english
from delvegen.prep import roll_again


def reword_chapter(draft: Draft, number: str, _: None) -> list[str]:
    index, hold_id = int(number) - 1, draft.hold_id
    told = sequel.reworded(draft.before, hold_id, draft.chronicles[hold_id], index, draft.roll)
    draft.chronicles[hold_id] = told
    title = Edition(draft.before).plain(told.chapters[index].title)
    return [f"Chapter {english.roman(index + 1)} tells the same events anew, as “{title}”."]


def reroll_whisper(kind: str, draft: Draft, number: str, _: None) -> list[str]:
    packet, campaign, index = draft.packet, draft.before, int(number or 1) - 1
    assert packet
    old, then = packet.section(SECTIONS[kind]), campaign.until(packet.turns).record
    draft.packet = roll_again(draft.content, then, campaign.pins.seed, packet, old.id, index + 1)
    item = draft.packet.section(old.id).items[index]
    if item == old.items[index]:
        raise DelvegenError(f"This hold's history gives no other {kind}.")
    cells = zip(old.labels, map(Edition(campaign).plain, item.cells), strict=False)
    heading = f"{kind.capitalize()} {number}" if number else f"The {kind}"
    return [f"{heading} is now:", *(f"  {label}: {cell}" for label, cell in cells if cell)]

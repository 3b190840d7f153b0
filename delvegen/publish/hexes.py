"""The key to one hex."""

from delvegen.campaign.stages import Campaign
from delvegen.prep.hexes import key_hex
from delvegen.publish.documents import Format, Reader, as_json
from delvegen.publish.markdown import fill
from delvegen.publish.packet import section_data
from delvegen.publish.prompts import situation_of


def describe_hex(
    campaign: Campaign,
    hex_id: str,
    format: Format = "md",
    *,
    hold: str | None = None,
    reader: Reader = "gm",
) -> bytes:
    edition, situation = situation_of(campaign, hold, reader)
    title, sections = key_hex(situation, hex_id)
    if format == "md":
        return fill("hex", edition, hex=hex_id, title=title, sections=sections).encode()
    grid = edition.world.grid
    return as_json(
        {
            "id": hex_id,
            "title": edition.plain(title),
            "biome": edition.world.hex(hex_id).biome,
            "neighbours": [grid.id(n) for n in grid.around(grid.cell(hex_id)) if n is not None],
            "sections": [section_data(edition, section) for section in sections],
        }
    )

"""The GM's packet, and the players' handout."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import msgspec

from delvegen.campaign.document import FORMAT, Data, campaign_json
from delvegen.campaign.edition import Edition
from delvegen.campaign.stages import Campaign
from delvegen.prep.packet import Section
from delvegen.publish import arms, dig, world
from delvegen.publish.documents import Reader, Style, edition_of
from delvegen.publish.escaping import Marked
from delvegen.publish.markdown import fill, illustrations

if TYPE_CHECKING:
    from delvegen.publish.pictures.canvas import Picture

PACKET, HANDOUT, PLAYERS = "packet.md", "handout.md", "players/"


def markdown(edition: Edition, images: Mapping[str, Marked] | None = None) -> str:
    packet = edition.packet
    sections = packet.sections if edition.campaign else packet.handout
    shown = {"sections": sections, "images": images or {}, "command": _command(edition)}
    return fill("packet", edition, packet=packet, **shown)


def _command(edition: Edition) -> str | None:
    if not edition.campaign:
        return None
    packet, pins = edition.packet, edition.campaign.pins
    pins = pins.in_year(packet.year) if packet.role == "residents" else pins
    return f"{pins.command('start')} --as {packet.role} --players {packet.players}"


def data(edition: Edition) -> Data:
    packet = edition.packet
    found: Data = {
        "as": packet.role,
        "name": edition.record.names[packet.hold].full,
        "year": packet.year,
        "handout": [section_data(edition, section) for section in packet.handout],
    }
    if not edition.campaign:
        return {"format": FORMAT, "edition": "players", **found, "secrets": []}
    secrets = [
        {"hold": packet.hold, "text": edition.plain(text), "clue": edition.plain(clue)}
        | {"parts": text, "events": item.events}
        for item in packet.section("secrets").items
        for text, clue in [item.cells]
    ]
    saved: Data = msgspec.json.decode(campaign_json(edition))
    return (saved | found) | {
        "pitch": edition.plain(packet.pitch),
        "sections": [section_data(edition, section) for section in packet.sections],
        "secrets": secrets,
    }


def section_data(edition: Edition, section: Section) -> Data:
    rows = [list(map(edition.plain, item.cells)) for item in section.items]
    return {"id": section.id, "title": section.title, "labels": section.labels, "rows": rows}


def files(campaign: Campaign, reader: Reader, style: Style) -> dict[str, bytes]:
    """The GM's files take in the players', in a folder of their own that can be handed over."""
    packet = Edition(campaign).packet
    then = edition_of(campaign.until(packet.turns), packet.hold, reader)
    if reader == "players":
        pictures = {
            "arms": arms.picture(then, style),
            "map": world.picture(then, style),
            "plan": dig.picture(
                edition_of(campaign.until(packet.mapped), packet.hold, reader), style
            ),
        }
        return _illustrated(edition_of(campaign, packet.hold, reader), HANDOUT, pictures)
    theirs = files(campaign, "players", style)
    areas = [(square, then.plain(title)) for square, title in packet.area_titles()]
    key = dig.picture(then, style, areas)
    region = Marked(f"![The country around the hold]({PLAYERS}pictures/map.svg)\n\n")
    ours = _illustrated(Edition(campaign, packet.hold), PACKET, {"key": key}, map=region)
    return ours | {PLAYERS + name: held for name, held in theirs.items()}


def _illustrated(
    edition: Edition, name: str, pictures: Mapping[str, "Picture"], **images: Marked
) -> dict[str, bytes]:
    made, shown = illustrations(pictures)
    return made | {name: markdown(edition, images | shown).encode()}

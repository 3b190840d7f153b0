"""The overworld: a gazetteer, its hexes, and the map."""

from collections import Counter
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from delvegen.campaign.document import Data
from delvegen.campaign.edition import Edition
from delvegen.grammar import english
from delvegen.publish.documents import Style
from delvegen.publish.markdown import fill
from delvegen.world import Biome, describe_sites, describe_world, start_rules
from delvegen.world.atlas import MILES_PER_HEX

if TYPE_CHECKING:
    from delvegen.publish.pictures.canvas import Picture

_latest: list[tuple[object, "Picture"]] = []


def markdown(edition: Edition) -> str:
    content, world = edition.content, edition.world
    home = content.table("biomes", Biome).get(world.hex(edition.hold.charter.hex).biome)
    return fill(
        "world",
        edition,
        world=world,
        paragraphs=describe_world(content, world, edition.stream("world")),
        rules=start_rules(home.start) if home else [],
        sites=zip(
            world.sites, describe_sites(content, world, edition.stream("sites")), strict=True
        ),
        biomes=Counter(place.biome for place in world.hexes).most_common(),
        miles=MILES_PER_HEX,
    )


def data(edition: Edition) -> Data:
    holds = [
        {"id": hold.id, "name": name, "hex": hold.charter.hex, "fallen": bool(hold.ruin)}
        for hold in edition.state.holds.values()
        for name in [edition.record.names[hold.id].full]
    ]
    return asdict(edition.world) | {"holds": holds}


def picture(edition: Edition, style: Style) -> "Picture":
    from delvegen.publish.pictures.overworld import HoldMarker, draw_overworld

    world, holds = edition.world, [HoldMarker(*hold) for hold in edition.whereabouts]
    title = english.capitalize(world.name)
    inputs = (edition.content, world, edition.factions, holds, title, style)
    # A folder with a packet shows one map twice, and it is the slowest picture to draw.
    if not _latest or _latest[0][0] != inputs:
        _latest[:] = [(inputs, draw_overworld(*inputs))]
    return _latest[0][1]

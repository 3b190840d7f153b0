"""A line for each of several holds, with the seed that gives it."""

from collections.abc import Iterator
from itertools import chain

from delvegen.campaign.document import Data
from delvegen.campaign.edition import Edition
from delvegen.campaign.samples import other_campaigns
from delvegen.errors import DelvegenError
from delvegen.publish.markdown import fill_slowly


def markdown(edition: Edition, count: int = 1) -> Iterator[str]:
    return fill_slowly("pitches", edition, pitches=_pitches(edition, count))


def data(edition: Edition, count: int = 1) -> Iterator[Data]:
    return _pitches(edition, count)


def _pitches(edition: Edition, count: int) -> Iterator[Data]:
    from delvegen.story import pitch

    first = edition.campaign
    if first is None:
        raise DelvegenError("-n lists seeds, which players never see. Leave out --for players.")
    for each in chain([edition], map(Edition, other_campaigns(first, count - 1))):
        assert each.campaign
        seed, world = each.campaign.pins.seed, each.world
        yield {
            "seed": seed,
            "name": each.name,
            "biome": world.hex(each.hold.charter.hex).biome,
            "fate": "fallen" if each.hold.ruin else "standing",
            "years": each.year,
            "pitch": each.plain(pitch(each.content, each.record, seed, each.hold_id)),
            "command": each.command("chronicle"),
        }

"""Several of a thing, to choose from. The first is always this hold's own."""

import gc
from collections.abc import Iterator

from msgspec.structs import replace

from delvegen import limits
from delvegen.campaign.edition import Edition
from delvegen.campaign.stages import Campaign
from delvegen.chance import Stream
from delvegen.culture.arms import Arms, roll_arms
from delvegen.culture.arms.tables import Heraldry
from delvegen.culture.fashion import Fashion, roll_fashion
from delvegen.culture.names import hold_name
from delvegen.errors import DelvegenError
from delvegen.world import Biome

_SEEDS = 1_000_000_000
_SWEPT_EVERY = 10


def other_campaigns(first: Campaign, count: int) -> Iterator[Campaign]:
    """Campaigns with the same pins and other seeds. A seed that the pins do not suit is skipped."""
    stream, refusals = Stream(first.pins.seed, "other seeds"), 0
    while count:
        campaign = Campaign(replace(first.pins, seed=str(stream.below(_SEEDS))), first.content)
        try:
            campaign.played  # noqa: B018
        except DelvegenError:
            refusals += 1
            if refusals == limits.HISTORIES:
                raise
        else:
            count, refusals = count - 1, 0
            yield campaign
            if count % _SWEPT_EVERY == 0:
                gc.collect()  # holds are full of cycles, and dead ones would pile up by hundreds


def coats(edition: Edition, count: int) -> Iterator[tuple[str, Arms]]:
    """The hold's coat, then those of holds in other lands, each with its bearer's name."""
    content = edition.content
    yield edition.name, edition.coats(edition.hold_id)[-1][1]
    biomes = content.table("biomes", Biome)
    lands = {tag for biome in biomes for tag in (biome.id, *biome.tags)}
    others = sorted({tag for motto in Heraldry(content).mottoes for tag in motto.means} - lands)
    for number in range(1, count):
        stream = edition.stream("arms", number)
        biome = biomes.pick(stream, lambda entry: entry.habitable)
        land = (biome.id, *biome.tags)
        yield (
            hold_name(content, stream, land),
            roll_arms(content, stream, [*land, *stream.sample(others, 3)]),
        )


def fashions(edition: Edition, count: int) -> Iterator[Fashion]:
    """The hold's fashion, then others that its land and its materials could have given."""
    hold = edition.hold
    yield edition.fashions(hold.id)[-1][1]
    for number in range(1, count):
        stream = edition.stream("fashion", number)
        yield roll_fashion(edition.content, stream, hold.charter.land, list(hold.materials))

"""The overworld: hexes, terrain, rivers, sites and factions."""

from delvegen.world.atlas import Hex, Region, River, Road, Site, Surroundings, World
from delvegen.world.biomes import Biome, ReadsAs, Start, start_rules
from delvegen.world.checking import check_world
from delvegen.world.factions import (
    Faction,
    Leader,
    Relation,
    faction_names,
    new_leader,
    roll_factions,
)
from delvegen.world.rolling import roll_world
from delvegen.world.telling import (
    WORLD_SYMBOLS,
    describe_faction,
    describe_factions,
    describe_site,
    describe_world,
    stance_reason,
)

__all__ = [
    "WORLD_SYMBOLS",
    "Biome",
    "Faction",
    "Hex",
    "Leader",
    "ReadsAs",
    "Region",
    "Relation",
    "River",
    "Road",
    "Site",
    "Start",
    "Surroundings",
    "World",
    "check_world",
    "describe_faction",
    "describe_factions",
    "describe_site",
    "describe_world",
    "faction_names",
    "new_leader",
    "roll_factions",
    "roll_world",
    "stance_reason",
    "start_rules",
]

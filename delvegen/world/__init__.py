"""The overworld: hexes, terrain, rivers, sites and factions."""

from delvegen.world.atlas import Hex, Region, River, Road, Site, Surroundings, World
from delvegen.world.biomes import Biome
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
from delvegen.world.start import ReadsAs, Start, start_rules
from delvegen.world.telling import (
    WORLD_FACTS,
    WORLD_SYMBOLS,
    describe_factions,
    describe_sites,
    describe_world,
    mood_of,
    stance_reasons,
)

__all__ = [
    "WORLD_FACTS",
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
    "describe_factions",
    "describe_sites",
    "describe_world",
    "faction_names",
    "mood_of",
    "new_leader",
    "roll_factions",
    "roll_world",
    "stance_reasons",
    "start_rules",
]

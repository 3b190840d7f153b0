"""The overworld: hexes, terrain, rivers, sites and factions."""

"""Roll a world, play out the life of a dwarven hold in it, and tell it as a chronicle."""

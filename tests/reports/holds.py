"""Play holds for the reports."""

from delvegen import hold, world


def play(content, seed, years=80, **rules):
    land = world.roll_world(content, str(seed))
    factions = world.roll_factions(content, str(seed), land)
    record = hold.found_hold(content, str(seed), land, factions, **rules)
    return record, hold.advance(content, record, str(seed), years=years)

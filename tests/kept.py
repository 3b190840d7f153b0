"""Small saved campaigns, for the tests of the commands that change one."""

from functools import cache

from drawn import CONTENT

import delvegen
from delvegen import Campaign, Pins

SIZE = (10, 10)


@cache
def pins_of(years=12, fate="standing", people=0):
    """The first seed whose first history ends so, with that many dwarves at least."""
    for seed in range(200):
        pins = Pins(seed=f"kept {seed}", size=SIZE, years=years)
        hold = Campaign(pins, CONTENT).state.holds["h1"]
        if bool(hold.ruin) == (fate == "fallen") and len(hold.people) >= people:
            return pins
    raise AssertionError("No seed fits.")


@cache
def rolled(*args, **kwargs):
    return Campaign(pins_of(*args, **kwargs), CONTENT)


def saved(place, *args, **kwargs):
    return delvegen.write_folder(rolled(*args, **kwargs), place).folder


def held(root):
    """The files that a user sees, and any draft that was left among them."""
    paths = (path for path in root.rglob("*") if ".delvegen" not in path.parts and path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def chapters(campaign, hold="h1"):
    return campaign.chronicles[hold].chapters

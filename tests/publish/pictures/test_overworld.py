from itertools import combinations
from math import cos, dist, radians, sin

import pytest

from delvegen.publish.pictures.overworld import HoldMarker, draw_overworld
from delvegen.publish.pictures.overworld_key import REALM_PENS
from delvegen.publish.pictures.overworld_land import ACROSS, DOWN, TRUE_WIDTH, Land
from delvegen.publish.pictures.overworld_ways import run_rivers
from delvegen.world import roll_factions, roll_world


def mapped(content, seed, size=(30, 20)):
    world = roll_world(content, seed, size)
    holds = [HoldMarker("Karak", world.home), HoldMarker("Old Deep", world.home, fallen=True)]
    factions = roll_factions(content, seed, world)
    return world, factions, draw_overworld(content, world, factions, holds, world.name, "colour")


def names_on(svg):
    return list(svg.root.find(".//*[@paint-order]"))


def corners(text):
    x, y, size, length = (float(text.get(key)) for key in ("x", "y", "font-size", "textLength"))
    angle = radians(float(text.get("transform", "rotate(0").split()[0].removeprefix("rotate(")))
    box = [(-1, -0.7), (1, -0.7), (1, 0.2), (-1, 0.2)]
    spans = [(across * length / 2, down * size) for across, down in box]
    return [
        (x + a * cos(angle) - b * sin(angle), y + a * sin(angle) + b * cos(angle)) for a, b in spans
    ]


def overlap(one, other):
    """Two boxes are apart if the edge of either divides them."""
    for box in (one, other):
        for (x1, y1), (x2, y2) in (box[:2], box[1:3]):
            a, b = ([x * (x2 - x1) + y * (y2 - y1) for x, y in each] for each in (one, other))
            if max(a) <= min(b) or max(b) <= min(a):
                return False
    return True


@pytest.mark.parametrize(("seed", "size"), [("1", (30, 20)), ("2", (6, 6)), ("3", (6, 40))])
def test_names_never_collide(content, read, seed, size):
    names = names_on(read(mapped(content, seed, size)[2]))
    assert len(names) > 5
    for one, other in combinations(names, 2):
        assert not overlap(corners(one), corners(other)), (one.text, other.text)


def test_the_default_map_is_small_and_names_every_site_and_explains_every_symbol(content, read):
    world, factions, picture = mapped(content, "4")
    svg = read(picture)
    written = " ".join(text.text for text in names_on(svg)).lower()
    assert len(picture.svg.encode()) < 170_000
    assert all(site.name.lower() in written for site in world.sites)
    keyed = [biome.label for biome in world.biomes.values()]
    keyed += [kind.name for kind in world.site_kinds.values()] + [f.name for f in factions]
    keyed += [f"Old Deep (fallen, hex {world.home})", "miles", "60 px"]
    assert [key for key in keyed if key.lower() not in svg.words.lower()] == []


def test_hexes_are_regular_and_their_neighbours_lie_one_hex_size_away(record):
    land = Land(record.world)
    for cell, (x, y) in enumerate(land.centres):
        for near in land.grid.neighbours[cell]:
            dx, dy = land.centres[near][0] - x, land.centres[near][1] - y
            assert dist((0, 0), (dx * TRUE_WIDTH, dy)) == pytest.approx(DOWN, abs=0.01)


@pytest.mark.parametrize("size", [(6, 6), (30, 20), (70, 6)])
def test_the_margins_are_whole_hexes(content, read, size):
    move = read(mapped(content, "5", size)[2]).root.find("{*}g").get("transform")
    left, top = map(float, move.removeprefix("translate(").split(")")[0].split())
    columns = left / TRUE_WIDTH / ACROSS
    assert columns == pytest.approx(round(columns), abs=0.01)
    assert top % DOWN == 0


def test_rivers_widen_downstream(record):
    courses = run_rivers(Land(record.world), record.world)
    assert courses
    for course in courses:
        widths = [dist(*pair) for pair in zip(course.middle, course.banks, strict=False)]
        assert widths[-1] > 2 * widths[0]


def test_no_two_borders_differ_by_colour_alone():
    assert len({dashes for _, dashes in REALM_PENS}) == len(REALM_PENS)

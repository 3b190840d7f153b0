from itertools import pairwise
from statistics import mean

import pytest

from delvegen.content import Content
from delvegen.errors import DelvegenError
from delvegen.world import Biome, roll_factions, roll_world, start_rules

CONTENT = Content()
HABITABLE = [biome for biome in CONTENT.table("biomes", Biome) if biome.habitable]


@pytest.fixture(scope="module")
def worlds():
    return [roll_world(CONTENT, str(seed)) for seed in range(20)]


def is_water(world, hex_id):
    return bool(world.biomes[world.hex(hex_id).biome].water)


def test_hexes_are_numbered_by_column_and_then_row(worlds):
    ids = [f"{column:02}{row:02}" for column in range(1, 31) for row in range(1, 21)]
    assert [place.id for place in worlds[0].hexes] == ids


def test_rivers_run_downhill_to_water_or_the_edge(worlds):
    for world in worlds:
        assert world.rivers
        for river in world.rivers:
            for upper, lower in pairwise(river.hexes):
                assert world.distance(upper, lower) == 1
                assert world.hex(upper).elevation >= world.hex(lower).elevation
            mouth = river.hexes[-1]
            assert is_water(world, mouth) or world.grid.margin(world.grid.cell(mouth)) == 0


def test_high_ground_lies_together_and_is_colder(worlds):
    for world in worlds:
        cells = sorted(range(600), key=lambda cell: -world.hexes[cell].elevation)
        high = set(cells[:60])
        assert mean(not high.isdisjoint(world.grid.neighbours[cell]) for cell in high) > 0.9
        warmth = [world.hexes[cell].temperature for cell in cells]
        assert mean(warmth[:60]) < mean(warmth[300:])


def test_the_lee_of_a_range_is_drier_than_its_windward_side(worlds):
    differences = []
    for world in worlds:
        downwind = 3 * world.height * (1 if world.wind == "west" else -1)
        for cell, place in enumerate(world.hexes):
            if place.elevation > 5000 and abs(downwind) <= cell < 600 - abs(downwind):
                windward, lee = world.hexes[cell - downwind], world.hexes[cell + downwind]
                differences.append(windward.rain - lee.rain)
    assert mean(differences) > 5


def test_roads_are_unbroken_and_reach_every_seat(worlds):
    for world in worlds:
        for road in world.roads:
            assert all(world.distance(*step) == 1 for step in pairwise(road.hexes))
        reached = {place for road in world.roads for place in road.hexes}
        assert {site.hex for site in world.sites if site.seat} <= reached


def test_sites_stand_apart_on_dry_land_and_no_two_places_share_a_name(worlds):
    for world in worlds:
        hexes = [world.home, *(site.hex for site in world.sites)]
        assert len(set(hexes)) == len(hexes)
        assert not any(is_water(world, place) for place in hexes)
        assert len(set(world.names().values())) == len(world.names())


def test_the_hold_lies_in_a_region_of_its_own_kind_of_country(worlds):
    biomes = CONTENT.table("biomes", Biome)
    for world in (*worlds, roll_world(CONTENT, "810001")):
        home = world.hex(world.home)
        own, named = biomes[home.biome], biomes[world.region(home.region).biome]
        assert (own.country or own.id) == (named.country or named.id)


def test_no_region_is_named_for_a_word_that_its_biome_belies(worlds):
    words = CONTENT.words("places")
    for world in worlds:
        for region in world.regions:
            land = (region.biome, *world.biomes[region.biome].tags)
            unfit = tuple(word for tag in land for word in words.get(f"unfit_{tag}", ()))
            assert not any(word.startswith(unfit) for word in region.name.split()), region


def test_sixteen_biomes_or_more_each_start_a_hold_differently():
    assert len({tuple(start_rules(biome.start)) for biome in HABITABLE}) == len(HABITABLE) >= 16


@pytest.mark.parametrize("biome", [biome.id for biome in HABITABLE])
@pytest.mark.parametrize("size", [(6, 6), (30, 20)], ids=str)
def test_room_is_made_for_any_pinned_biome(biome, size):
    world = roll_world(CONTENT, f"pinned {biome}", size, biome)
    assert world.hex(world.home).biome == biome
    assert roll_factions(CONTENT, "pinned", world)


def test_a_pinned_hex_is_the_home_unless_it_is_under_water(worlds):
    seed, world = next((n, w) for n, w in enumerate(worlds) if "sea" in w.biomes)
    dry = next(place.id for place in world.hexes if not is_water(world, place.id))
    wet = next(place.id for place in world.hexes if is_water(world, place.id))
    assert roll_world(CONTENT, str(seed), hex=dry).home == dry
    with pytest.raises(DelvegenError, match=r"The nearest dry land is \d{4}"):
        roll_world(CONTENT, str(seed), hex=wet)


def test_a_wide_map_numbers_its_hexes_with_six_digits():
    assert roll_world(CONTENT, "wide", (300, 6)).hexes[-1].id == "300006"

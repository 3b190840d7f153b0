"""Print the figures in docs/figures.md, which gives the command."""

from statistics import median
from time import process_time
from xml.etree import ElementTree

from culture.test_arms import layers

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.culture.arms import roll_arms
from delvegen.publish.pictures.overworld import HoldMarker, draw_overworld
from delvegen.world import Biome, roll_factions, roll_world

COATS = 10_000


def breaks_the_rule(coat):
    for tincture, grounds in layers(coat):
        shades = {ground.light for ground in grounds}
        if len(shades) == 2:
            if tincture in grounds:
                return True
        elif tincture.light in shades:
            return True
    return False


def measure_arms(content):
    biomes, coats = content.table("biomes", Biome), []
    for seed in range(COATS):
        biome = biomes.pick(Stream(seed, "home"), lambda biome: biome.habitable)
        coats.append(roll_arms(content, Stream(seed, "arms"), (biome.id, *biome.tags)))
    print(f"Breaches of the rule of tincture: {sum(breaks_the_rule(arms.coat) for arms in coats)}")
    print(f"Distinct blazons: {len({arms.blazon for arms in coats})} of {COATS}")


def measure_maps(content, size, count):
    sizes, times, places, unnamed = [], [], 0, 0
    for seed in map(str, range(count)):
        world = roll_world(content, seed, size)
        factions, holds = roll_factions(content, seed, world), [HoldMarker("Karak", world.home)]
        start = process_time()
        svg = draw_overworld(content, world, factions, holds, world.name, "colour").svg
        times.append(process_time() - start)
        sizes.append(len(svg.encode()) / 1000)
        written = names_in(svg)
        for place in (*world.sites, *world.regions, *world.rivers):
            places += 1
            unnamed += place.name.lower().removeprefix("the ") not in written
    print(
        f"{size[0]}x{size[1]}, {count} seeds: {median(sizes):.0f} KB (most {max(sizes):.0f}),"
        f" {median(times):.3f} s, {100 - 100 * unnamed / places:.1f}% of places named"
    )


def names_in(svg):
    names = ElementTree.fromstring(svg).find(".//*[@paint-order]")
    return " ".join(text.text for text in names).lower()


if __name__ == "__main__":
    content = Content()
    measure_arms(content)
    for size, count in (((6, 6), 50), ((30, 20), 100), ((60, 40), 10), ((300, 300), 1)):
        measure_maps(content, size, count)

from statistics import mean

import pytest

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar import plain
from delvegen.world import (
    describe_factions,
    describe_sites,
    describe_world,
    faction_names,
    roll_factions,
    roll_world,
    stance_reasons,
)
from delvegen.world.peoples import People

CONTENT = Content()


@pytest.fixture(scope="module")
def lands():
    worlds = [roll_world(CONTENT, str(seed)) for seed in range(20)]
    return [(world, roll_factions(CONTENT, str(n), world)) for n, world in enumerate(worlds)]


def test_the_five_old_peoples_and_three_of_our_own_all_turn_up(lands):
    peoples = {faction.people for _, factions in lands for faction in factions}
    old = {"humans", "elves", "shirelings", "kobolds", "dwarves"}
    assert old <= peoples
    assert len(peoples - old) >= 3


def test_each_faction_has_a_leader_a_want_goods_and_a_stance_toward_all(lands):
    for _, factions in lands:
        for one in factions:
            assert one.leader.name and one.wants and one.goods and one.reason
            assert {r.faction for r in one.relations} == {f.id for f in factions} - {one.id}


def test_peoples_sit_on_land_that_suits_them_better_than_most(lands):
    def liking(world, people, place):
        likes = CONTENT.table("peoples", People)[people].likes
        return sum(likes.get(tag, 0) for tag in world.biomes[place.biome].tags)

    suited = [
        liking(world, one.people, world.hex(one.hex))
        > mean(liking(world, one.people, place) for place in world.hexes)
        for world, factions in lands
        for one in factions
    ]
    assert mean(suited) > 0.8


def test_no_hex_has_two_masters(lands):
    for world, factions in lands:
        claimed = [place for faction in factions for place in faction.territory]
        assert len(set(claimed)) == len(claimed)
        assert world.home not in claimed


def test_every_land_site_and_stance_is_told_in_whole_sentences(lands):
    for seed, (world, factions) in enumerate(lands):
        names, stream = world.names() | faction_names(factions), Stream(seed)
        for text in (
            *describe_world(CONTENT, world, stream),
            *describe_sites(CONTENT, world, stream),
            *describe_factions(CONTENT, factions, stream),
            *stance_reasons(CONTENT, factions, stream).values(),
        ):
            words = plain(text, names)
            assert words[0].isupper() and words.rstrip("”")[-1] in ".?!", words
            assert not any(mark in words for mark in ("#", "{", "  ", " ,", "the the")), words

from collections import Counter

import pytest

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.culture.fashion import (
    MOODS,
    describe_fashion,
    roll_fashion,
    shift_fashion,
    sketch_fashion,
)
from delvegen.culture.fashion_tables import SLOTS, options
from delvegen.grammar import plain

CONTENT = Content()
COLD = (("glacier", "cold", "high"), ("fur", "bone"))
HOT = (("desert", "hot", "dry"), ("copper", "linen"))


def rolled(land, count=150):
    return [roll_fashion(CONTENT, Stream(seed), *land) for seed in range(count)]


@pytest.mark.parametrize("land", [COLD, HOT])
def test_each_piece_is_worn_for_a_reason_that_is_true_of_the_hold(land):
    truths = {"any", *land[0], *land[1]}
    for fashion in rolled(land):
        for slot in SLOTS:
            piece = fashion.piece(slot)
            reasons = options(CONTENT, slot)[piece.id].why
            assert piece.why in [why for key, why in reasons.items() if {*key.split("+")} <= truths]


def test_the_cold_and_the_heat_dress_differently():
    cold, hot = (Counter(each.garment.id for each in rolled(land)) for land in (COLD, HOT))
    assert (cold & hot).total() < cold.total() // 2


@pytest.mark.parametrize("land", [COLD, HOT])
def test_the_founders_sketch_tells_of_the_fashion_that_the_appendix_lists(land):
    for seed, fashion in enumerate(rolled(land)):
        words = plain(sketch_fashion(CONTENT, fashion, Stream(seed)), {})
        assert fashion.novelty in words or fashion.why in words


def test_rank_shows_in_dress():
    for fashion in rolled(COLD, 40):
        assert len({fashion.rank.commoner, fashion.rank.master, fashion.rank.overseer}) == 3


@pytest.mark.parametrize("mood", MOODS)
def test_a_trend_changes_what_is_worn_and_is_told_with_its_reason(mood):
    for seed, before in enumerate(rolled(HOT, 15)):
        after = shift_fashion(CONTENT, before, Stream(seed), mood, *HOT)
        assert after.token or any(after.piece(slot).id != before.piece(slot).id for slot in SLOTS)
        assert after.colour.hue != after.trim.hue
        words = plain(describe_fashion(CONTENT, after, Stream(seed)), {})
        assert after.why in words
        assert "{" not in words and "#" not in words

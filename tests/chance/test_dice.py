from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from delvegen.chance import Dice, Stream
from delvegen.errors import DelvegenError


def totals(text):
    stream, dice = Stream(text), Dice.parse(text)
    return {dice.roll(stream) for _ in range(3000)}


@pytest.mark.parametrize(
    ("text", "possible"),
    [
        ("3d6+10", range(13, 29)),
        ("D4 − 1", range(4)),
        ("d%", range(1, 101)),
        ("2d6x10", range(20, 121, 10)),
        ("d4-d4", range(-3, 4)),
        ("d66", [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]),
        ("-3", [-3]),
    ],
)
def test_dice_give_every_total_that_they_can_and_no_other(text, possible):
    assert totals(text) == set(possible)


@pytest.mark.parametrize(("text", "kept"), [("4d6kh3", slice(1, 4)), ("4d6kl1", slice(1))])
def test_only_kept_dice_count(text, kept):
    for seed in range(30):
        total, faces = Dice.parse(text).throw(Stream(seed))
        assert len(faces) == 4
        assert total == sum(sorted(faces)[kept])


@pytest.mark.parametrize("text", ["", "d", "3d", "3d6+", "2d0", "0d6", "2d6kh3", "3d6 4", "d6!"])
def test_what_is_not_a_roll_is_refused(text):
    with pytest.raises(DelvegenError):
        Dice.parse(text)


def test_the_limit_on_dice_counts_every_term():
    assert len(Dice.parse("10000d6").throw(Stream("many")).faces) == 10_000
    with pytest.raises(DelvegenError, match="limit is 10,000"):
        Dice.parse("10000d6+d4")


@given(st.text("0123456789dkhlx%+- ", max_size=12))
def test_any_text_is_rolled_or_refused(text):
    with suppress(DelvegenError):
        assert isinstance(Dice.parse(text).roll(Stream("any")), int)

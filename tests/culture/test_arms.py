from itertools import pairwise

import pytest

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.culture.arms import DEEDS, augment, describe_arms, difference, marshal, roll_arms
from delvegen.grammar import plain

CONTENT = Content()
TAGS = ("volcano", "hot", "high", "cold", "exile", "proud", "debt", "wooded", "bold", "feud")


@pytest.fixture(scope="module")
def coats():
    streams = (Stream("arms", seed) for seed in range(1500))
    return [roll_arms(CONTENT, stream, stream.sample(TAGS, 4)) for stream in streams]


def layers(coat):
    """Each thing on the shield, with what it lies on."""
    if coat.ordinary:
        yield coat.ordinary.tincture, coat.grounds
    for group in coat.groups:
        under = {"field": coat.grounds[:1], "second": coat.grounds[-1:], "both": coat.grounds}
        yield group.tincture, under.get(group.on) or [coat.ordinary.tincture]


def test_metal_never_lies_on_metal_nor_colour_on_colour(coats):
    for arms in coats:
        for tincture, grounds in layers(arms.coat):
            shades = {ground.light for ground in grounds}
            if len(shades) == 2:  # a field of metal and colour takes any third tincture
                assert tincture not in grounds, arms.blazon
            else:
                assert tincture.light not in shades, arms.blazon


def test_the_blazon_names_the_field_first_and_everything_on_it(coats):
    for arms in coats:
        coat, blazon = arms.coat, arms.blazon.lower()
        assert all(ground.name.lower() in blazon.split(",")[0] for ground in coat.grounds)
        for group in coat.groups:
            assert (group.charge.name if len(group.spots) == 1 else group.charge.names) in blazon
            assert (group.tincture.name.lower() if group.tincture else "counterchanged") in blazon


def test_few_coats_are_alike(coats):
    assert len({arms.blazon for arms in coats}) > 0.95 * len(coats)


def test_a_coat_stands_only_for_what_is_true_of_its_hold(coats):
    for seed, arms in enumerate(coats[:200]):
        assert set(arms.reasons.values()) <= set(TAGS)
        words = plain(describe_arms(CONTENT, arms, Stream(seed), "Irongate"), {})
        assert (
            arms.coat.groups[0].charge.plain in words or arms.coat.groups[0].charge.plains in words
        )
        assert "#" not in words


def test_honours_keep_the_rule_of_tincture_and_a_fourth_displaces_the_oldest(coats):
    for seed, founding in enumerate(coats[:100]):
        arms, deeds = founding, Stream(seed).sample(DEEDS, 4)
        for deed in deeds:
            arms = augment(CONTENT, arms, Stream(seed, deed), deed)
        assert [honour.deed for honour in arms.augmentations] == deeds[1:]
        assert all(each.tincture.light != each.ground.light for each in arms.augmentations)
        assert arms.blazon.startswith(f"{founding.blazon}; for augmentation, on a chief")


def test_a_daughter_hold_bears_the_same_coat_with_a_difference(coats):
    for seed, arms in enumerate(coats[:100]):
        daughter = difference(CONTENT, arms, Stream(seed))
        assert daughter.blazon.startswith(f"{arms.blazon}, and for difference ")


def test_one_union_is_impaled_and_two_are_quartered(coats):
    own, first, second = coats[:3]
    assert marshal(own, first).blazon == f"{own.blazon}; impaling {first.blazon}"
    assert marshal(marshal(own, first), second).blazon.startswith("Quarterly: 1 and 4, ")


def test_a_parted_chief_has_no_two_neighbours_alike():
    for seed in range(300):
        arms = roll_arms(CONTENT, Stream(seed), ())
        for deed in ("flood", "battle", "trade", "craft"):
            arms = augment(CONTENT, arms, Stream(seed, deed), deed)
            assert all(one.ground != other.ground for one, other in pairwise(arms.augmentations))

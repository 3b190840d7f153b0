from collections import Counter

import pytest

from delvegen.chance import Stream, read_seed
from delvegen.errors import DelvegenError


def draws(stream):
    return [stream.below(1000) for _ in range(8)]


def test_a_path_fixes_its_draws():
    assert draws(Stream("7", "world")) == draws(Stream("7").branch("world"))


@pytest.mark.parametrize(("one", "other"), [(("ab",), ("ba",)), (("1", "23"), ("12", "3"))])
def test_paths_of_the_same_characters_differ(one, other):
    assert draws(Stream(*one)) != draws(Stream(*other))


def test_drawing_from_a_stream_never_moves_its_branches():
    used = Stream("7")
    draws(used)
    assert draws(used.branch("names")) == draws(Stream("7").branch("names"))


def test_picks_follow_their_weights():
    stream = Stream("weights")
    picks = Counter(stream.weighted("abcd", [0, 1, 3, 0]) for _ in range(4000))
    assert set(picks) == {"b", "c"}
    assert 2850 < picks["c"] < 3150


def test_between_takes_in_both_ends():
    stream = Stream("ends")
    assert {stream.between(-1, 2) for _ in range(200)} == {-1, 0, 1, 2}


def test_a_sample_repeats_nothing_and_stops_when_the_options_do():
    assert sorted(Stream("sample").sample(range(5), 9)) == [0, 1, 2, 3, 4]
    assert len(set(Stream("sample").sample(range(50), 20))) == 20


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(7, "7"), ("007", "7"), ("0", "0"), ("  Iron   GATE ", "iron gate"), ("a\u0302", "â")],
)
def test_case_spacing_and_leading_zeros_make_no_difference_to_a_seed(typed, meant):
    assert read_seed(typed) == meant


def test_an_empty_seed_is_refused():
    with pytest.raises(DelvegenError, match="empty"):
        read_seed("  ")

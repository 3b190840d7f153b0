import json
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from delvegen.culture.materials import TINKER_TAGS, Material
from delvegen.expedition import tinker, workbench

ratings = st.dictionaries(
    st.sampled_from(["sharp", "structural", "heavy"]), st.integers(1, 7), min_size=1, max_size=2
)


@given(st.lists(ratings, min_size=1, max_size=4), st.lists(ratings, max_size=5))
def test_an_assignment_is_found_whenever_one_exists(needs, stock):
    parts = [tinker.Part("part", "", (tuple(need.items()),)) for need in needs]
    heap = [
        Material(id=f"m{n}", name="m", kind="strange", colour="", worth=1, tags=tags)
        for n, tags in enumerate(stock)
    ]
    served = tinker.assign(parts, heap)
    exists = any(all(map(tinker.Part.takes, parts, way)) for way in permutations(heap, len(parts)))
    used = [material.id for material in served if material]
    assert all(served) == exists
    assert len(used) == len(set(used))
    assert all(part.takes(each) for part, each in zip(parts, served, strict=True) if each)


def test_heavy_and_temperature_centre_on_5():
    assert len(TINKER_TAGS) == 30
    assert [tinker.meets({"heavy": n}, "heavy", 3) for n in (2, 3, 4)] == [True, True, False]
    assert [tinker.meets({"heavy": n}, "heavy", 7) for n in (6, 7, 8)] == [False, True, True]
    assert not tinker.meets({}, "temperature", 3)


def test_structure_and_blast_are_read_as_the_armory_means_them():
    assert tinker.read_ratings("Structure - 3, blast -1") == (("structural", 3), ("explosive", 1))


@pytest.mark.parametrize(("deep", "bonus"), [(5, 10), (3, 5), (2, None)])
def test_a_depth_drive_takes_a_lesser_core_for_a_lesser_bonus(book, deep, bonus):
    words = ["a=mechanical 5", "b=weird 2", "c=organic 4", "d=flexible 3", f"e=deep {deep}"]
    plan = tinker.plan(book.gear["depth_drive"], workbench.read_heap(book, words))
    assert (None if plan.missing else plan.bonus["transcend"]) == bonus


def test_craft_says_what_serves_each_part_and_what_is_missing(run):
    survey = json.loads(run("expedition", "craft", "flint", "oak", "--format", "json").stdout)
    knife = next(plan for plan in survey["can_make"] if plan["id"] == "knife")
    assert {p["part"]: p["material"] for p in knife["parts"]} == {"blade": "flint", "grip": "oak"}
    assert "charge: explosive 1" in run("expedition", "craft", "oak", "--make", "pistol").stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["tusk=sharpe 4"], "Did you mean 'sharp'? The rule is that a material is rated in the 30"),
        (["tusk=sharp 11"], "rated 1 to 10"),
        (["irn"], "Did you mean 'iron'"),
        (["iron:5000"], "1,000"),
        (["--make", "relic_of_the_sea"], "cannot be built"),
    ],
)
def test_a_bad_material_is_told_the_rule(run, words, message):
    assert message in run("expedition", "craft", *words, status=1).stderr

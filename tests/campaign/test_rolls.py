from collections import Counter

import pytest

import delvegen
from delvegen import DelvegenError

ALES = "[{id: mild, weight: 30}, {id: old_stout, weight: 10}, {id: flat, weight: 0}]"


def test_a_table_is_laid_out_on_the_smallest_die_and_rolled_by_its_weights(make_pack):
    packs = [make_pack({"tables/cellar/ales.yaml": ALES})]
    table = delvegen.die_table("ales", packs)
    assert (table.die, table.rows) == ("d4", ((1, 3, "mild", ()), (4, 4, "old stout", ())))
    rolled = Counter(each.text for each in delvegen.roll("ales", 7, 2000, packs))
    assert 1400 < rolled["mild"] < 1600 and rolled.total() == rolled["mild"] + rolled["old stout"]


def test_every_built_in_table_can_be_rolled():
    names = delvegen.table_names()
    assert {"biomes", "events", "arms/mottoes", "words/holds/tail"} <= set(names)
    for name in names:
        (result,) = delvegen.roll(name, 7)
        assert result.text.strip(), name


def test_a_name_that_two_tables_share_is_refused(make_pack):
    packs = [make_pack({"tables/inn/ales.yaml": ALES, "tables/hall/ales.yaml": ALES})]
    with pytest.raises(DelvegenError, match="hall/ales, inn/ales"):
        delvegen.die_table("ales", packs)


def test_the_first_of_several_rolls_is_the_seeds_own():
    assert list(delvegen.roll("3d6", 7, 5))[:1] == list(delvegen.roll("3d6", "007"))

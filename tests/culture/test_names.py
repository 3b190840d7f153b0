import re

import pytest
from faker import Faker

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.culture.names import Namer, foreigner, hold_name
from delvegen.culture.provider import DwarfProvider
from delvegen.world.peoples import People

CONTENT = Content()


def test_a_name_does_not_depend_on_which_others_were_given():
    busy, idle = Namer(CONTENT, Stream("7")), Namer(CONTENT, Stream("7"))
    for index in range(20):
        busy.given("male", index), busy.clan(index)
    assert (busy.given("female", 9), busy.clan(30)) == (idle.given("female", 9), idle.clan(30))


def test_a_holds_first_dwarves_are_easy_to_tell_apart():
    namer = Namer(CONTENT, Stream("7"))
    assert len({namer.given("female", index)[0] for index in range(12)}) == 12
    assert (
        len({namer.given(sex, index) for sex in ("female", "male") for index in range(80)}) == 160
    )
    assert len({namer.clan(index) for index in range(300)}) == 300


def test_a_holds_name_is_one_word():
    for seed in range(200):
        assert re.fullmatch("[A-Z][a-z]+", hold_name(CONTENT, Stream(seed), ["cold", "high"]))


@pytest.mark.parametrize("people", [*CONTENT.table("peoples", People).ids(), "a_packs_people"])
def test_every_people_has_names(people):
    names = [foreigner(CONTENT, people, "female", Stream(seed)) for seed in range(20)]
    assert len(set(names)) > 10
    assert all(name.short in name.full and "{" not in name.full for name in names)


def test_the_provider_works_in_anyones_faker_and_follows_its_seed():
    def names():
        fake = Faker()
        fake.add_provider(DwarfProvider)
        fake.seed_instance(7)
        return [fake.dwarf_name() for _ in range(5)]

    assert names() == names()
    assert len(set(names())) == 5

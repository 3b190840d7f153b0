import pytest

from delvegen.content import Content
from delvegen.prep.checking import check_prep

WORDS = "grammars/prep/packets/mine.json"


def test_the_built_in_content_is_sound():
    assert check_prep(Content()) == []


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        (WORDS, '{"secret/dwarf": ["#woh# is a spy. | A note."]}', "'woh'"),
        (WORDS, '{"secret/dwarf": ["#who.thier# hat talks. | It coughs."]}', "'their'"),
        (WORDS, '{"secret/dwarf": ["#who# is a spy."]}', "has 1 parts between '|' marks"),
        (WORDS, '{"secret/dwraf": ["#who# is a spy. | A note."]}', "never told"),
        ("tables/prep/matters.yaml", "- {id: of_wars, any_of: [wra]}", "'wra'"),
    ],
)
def test_a_fault_in_a_pack_is_reported(make_pack, name, text, said):
    [problem] = check_prep(Content([make_pack({name: text})]))
    assert said in problem

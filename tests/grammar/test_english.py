import pytest

from delvegen.grammar import Name, Ref, english, plain
from delvegen.grammar.text import sentences


@pytest.mark.parametrize(
    ("amount", "number", "ordinal"),
    [
        (1, "one", "first"),
        (12, "twelve", "twelfth"),
        (40, "forty", "fortieth"),
        (43, "forty-three", "forty-third"),
        (105, "one hundred and five", "one hundred and fifth"),
        (2310, "two thousand three hundred and ten", "two thousand three hundred and tenth"),
    ],
)
def test_numbers_are_words(amount, number, ordinal):
    assert (english.number(amount), english.ordinal(amount)) == (number, ordinal)


def test_a_count_agrees_with_its_noun():
    assert [english.counted(n, "thief") for n in range(3)] == [
        "no thieves",
        "one thief",
        "two thieves",
    ]


@pytest.mark.parametrize(
    "pair",
    "swordsman:swordsmen human:humans knife:knives quarry:quarries key:keys torch:torches"
    " roof:roofs Elf:Elves Child:Children".split(),
)
def test_plurals(pair):
    one, many = pair.split(":")
    assert english.plural(one) == many


def test_lists_take_commas_and_a_last_and():
    lists = [english.listed(list("abc"[:size])) for size in range(4)]
    assert lists == ["", "a", "a and b", "a, b and c"]


def test_chapters_are_numbered_as_the_romans_did():
    assert [english.roman(n) for n in (4, 9, 14, 49)] == ["IV", "IX", "XIV", "XLIX"]


def test_a_name_is_looked_up_when_the_text_is_laid_out():
    text = (Ref("p1", "short", possessive=True), " lamp hung at ", Ref("n1"))
    names = {"p1": Name("Orrim Flintjaw", "Orrim"), "n1": Name("Door", after="p1")}
    assert plain(text, names) == "Orrim's lamp hung at Orrim's Door"
    assert plain(text, names | {"p1": Name("Dagna")}) == "Dagna's lamp hung at Dagna's Door"


def test_a_sentence_takes_a_capital_but_a_users_own_spelling_is_kept():
    names = {"n1": Name("the Drowned Stair"), "h1": Name("deLve")}
    text = sentences(["we dug. ", Ref("n1"), " filled. ", Ref("h1"), " stood."])
    assert plain(text, names) == "We dug. The Drowned Stair filled. deLve stood."

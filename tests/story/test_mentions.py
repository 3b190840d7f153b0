import pytest

from delvegen.grammar import Name, plain
from delvegen.story.mentions import Mention, Reader

NAMES = {"p1": Name("Ibby Maltjaw", "Ibby")}


def test_a_dwarf_is_brought_back_under_no_new_description():
    reader = Reader(NAMES)

    def after_a_long_time(role):
        reader.paragraph += 20
        return plain(reader.read([Mention("p1", role=role)]), NAMES)

    assert after_a_long_time("the miner") == "the miner Ibby Maltjaw"
    assert after_a_long_time("the Priest") == "Ibby Maltjaw"
    assert after_a_long_time("the miner") == "the miner Ibby Maltjaw"
    assert after_a_long_time("the former Overseer") == "the former Overseer Ibby Maltjaw"


@pytest.mark.parametrize(
    ("between", "word"),
    [
        (" drew a stair. ", "She"),
        (" drew a stair. “It will fall,” said the examiner. ", "Ibby"),
        (" wrote to the Margravine. ", "Ibby"),
    ],
)
def test_no_pronoun_stands_where_it_might_mean_somebody_else(between, word):
    ibby = Mention("p1", role="the miner", capital=True)
    read = Reader(NAMES, {"p1": "female"}).read([ibby, between, ibby, " had no answer."])
    assert plain(read, NAMES).endswith(f" {word} had no answer.")


@pytest.mark.parametrize("before", ["We owed it to the late ", "Poor ", "The brewing fell to "])
def test_a_craft_is_left_out_where_it_would_jar(before):
    read = Reader(NAMES).read([before, Mention("p1", role="the brewer")])
    assert plain(read, NAMES) == f"{before}Ibby Maltjaw"


@pytest.mark.parametrize(
    ("between", "said"),
    [
        (" got over the fining of ", "got over her fining."),
        (" got over the loss of ", "got over the loss of Ibby."),
        (" left. We spoke of the fining of ", "left. We spoke of the fining of Ibby."),
    ],
)
def test_a_sentence_does_not_name_its_subject_again_in_a_recall(between, said):
    read = Reader(NAMES, {"p1": "female"}).read([Mention("p1"), between, Mention("p1"), "."])
    assert plain(read, NAMES) == f"Ibby Maltjaw {said}"


@pytest.mark.parametrize(
    ("last", "paragraphs", "word"),
    [(" was late. She ran.", 0, "She"), (" was late. She ran.", 1, "Ibby"), (" ran.", 0, "Ibby")],
)
def test_a_pronoun_carries_on_from_the_sentence_before_in_one_paragraph(last, paragraphs, word):
    reader, ibby = Reader(NAMES, {"p1": "female"}), Mention("p1", role="the miner", capital=True)
    reader.read([ibby, last])
    reader.paragraph += paragraphs
    assert plain(reader.read([ibby, " had no answer."]), NAMES) == f"{word} had no answer."

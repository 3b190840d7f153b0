import json

import pytest

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar import Teller, plain


@pytest.fixture
def teller(make_pack):
    def make(symbols, avoid=()):
        pack = make_pack({"grammars/trial.json": json.dumps(symbols)})
        return Teller(Content([pack], avoid), ["trial"], Stream("teller"))

    return make


def told(teller, facts=None, tags=()):
    return plain(teller.tell("line", facts or {}, tags), {})


def test_a_fact_is_never_parsed(teller):
    room = "Room #3 [a:b], the \\ Bold"
    assert told(teller({"line": "In [it:#room#]#it#."}), {"room": room}) == f"In {room}."


def test_the_most_specific_wording_that_is_true_comes_first(teller):
    symbols = {"line": "Wed.", "line+feud": "Peace.", "line+feud+winter": "Cold peace."}
    assert told(teller(symbols), tags=["feud", "winter"]) == "Cold peace."
    assert told(teller(symbols), tags=["feud"]) == "Peace."
    assert told(teller(symbols), tags=["winter"]) == "Wed."


def test_no_wording_is_used_twice_while_another_is_left(teller):
    same = teller({"line": ["One.", "Two.", "Three."]})
    assert sorted(told(same) for _ in range(3)) == ["One.", "Three.", "Two."]


def test_a_wording_that_needs_a_missing_fact_is_passed_over(teller):
    symbols = {"line+wed": "#spouse# wept.", "line": "Nobody wept."}
    assert told(teller(symbols), {"spouse": None}, ["wed"]) == "Nobody wept."


def test_an_avoided_topic_falls_back_to_the_wording_without_it(teller):
    symbols = {"line+spiders": "Webs.", "line": "Dust."}
    free, squeamish = teller(symbols), teller(symbols, avoid=["spiders"])
    assert {told(free), told(free)} == {"Webs.", "Dust."}
    assert {told(squeamish), told(squeamish)} == {"Dust."}

"""Tracery as its reference implementation has it, and none of the stock package's faults."""

import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from delvegen.chance import Stream
from delvegen.errors import DelvegenError
from delvegen.grammar import Grammar


def grammar(**symbols):
    return Grammar({key: [rule] for key, rule in symbols.items()}, Stream("tracery"))


def test_memory_does_not_grow_with_use():
    tracer = grammar(origin="#[who:#name#]line# #name.s#", line="#who# digs", name="dwarf")
    tracer.flatten("#origin#")
    tracemalloc.start()
    for _ in range(2000):
        tracer.flatten("#origin#")
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 30_000


def test_a_push_inside_a_tag_is_popped_when_the_tag_ends():
    assert grammar(a="base", b="#a#").flatten("#[a:x]b# #a#") == "x base"


def test_a_push_outside_a_tag_lasts_until_it_is_popped():
    assert grammar(a="base").flatten("[a:x]#a# [a:y]#a# [a:POP]#a# [a:POP]#a#") == "x y x base"


def test_pushes_made_by_a_setter_reach_the_tag():
    assert grammar(set="[a:x][b:y]", both="#a##b#").flatten("#[#set#]both#") == "xy"


def test_pushes_never_leak_into_the_next_run():
    tracer = grammar(a="base")
    assert tracer.flatten("[a:x][fresh:y]#a#") == "x"
    assert tracer.flatten("#a#") == "base"
    with pytest.raises(DelvegenError, match="no symbol called 'fresh'"):
        tracer.flatten("#fresh#")


def test_a_push_with_commas_is_a_choice():
    tracer = grammar()
    assert {tracer.flatten("[a:x,y]#a#") for _ in range(30)} == {"x", "y"}


@pytest.mark.parametrize("text", ["Room \\#3", "Bob, the Bold", "\\[sic\\]: so"])
def test_pushed_text_is_not_parsed_again(text):
    assert grammar(name=text).flatten("[kept:#name#]#kept#") == text.replace("\\", "")


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("#nmae#", "no symbol called 'nmae'. Did you mean 'name'"),
        ("#name.capitalise#", "Did you mean 'capitalize'"),
        ("#name", "is broken"),
        ("[a:#name#", "is broken"),
        ("#loop#", "200 levels"),
        ("#d0#", "100,000 steps"),
        ("[a:x]" + "[a:#a##a#]" * 40, "100,000 steps"),
    ],
    ids=lambda value: value[:20],
)
def test_faults_are_reported_and_runaways_are_stopped(rule, message):
    doubling = {f"d{n}": f"#d{n + 1}##d{n + 1}#" for n in range(40)}
    with pytest.raises(DelvegenError, match=message):
        grammar(name="Orrim", loop="on #loop#", d40="x", **doubling).flatten(rule)


def test_nesting_just_under_the_limit_is_expanded():
    chain = {f"s{n}": f"#s{n + 1}.capitalize#" for n in range(199)}
    assert grammar(**chain, s199="deep").flatten("#s0#") == "Deep"


@pytest.mark.parametrize(
    ("word", "modifier", "written"),
    [
        ("slay", "ed", "slew"),
        ("pray", "ed", "prayed"),
        ("quarry", "ed", "quarried"),
        ("dig in", "ed", "dug in"),
        ("hour", "a", "an hour"),
        ("useful pick", "a", "a useful pick"),
        ("unlit lamp", "a", "an unlit lamp"),
        ("dwarf", "s", "dwarves"),
        ("bar of iron", "firstS", "bars of iron"),
        ("king's road", "capitalizeAll", "King's Road"),
        ("a-b-c", "replace(-, )", "a b c"),
    ],
)
def test_modifiers_write_good_english(word, modifier, written):
    assert grammar(word=word).flatten(f"#word.{modifier}#") == written


@pytest.mark.parametrize("modifier", ["a", "s", "ed", "firstS", "capitalize", "capitalizeAll"])
def test_modifiers_take_empty_text(modifier):
    assert grammar(word="").flatten(f"<#word.{modifier}#>") == "<>"


@given(st.text("ab#[]:,.()\\ sPO", max_size=24))
def test_any_rule_is_expanded_or_refused(rule):
    with suppress(DelvegenError):
        assert isinstance(grammar(a="x", b="#a#").flatten(rule), str)

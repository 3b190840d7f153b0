import re

from drawn import CONTENT

CHOICE = re.compile(r"\[(or|far|near):([^\[\]]*)\]")


def is_cut_by_a_comma(kind, options):
    first, *rest = re.split(r"(?<!\\),", options)
    if kind != "or":
        return bool(rest)
    return first[:1].strip() != "" and any(option.startswith(" ") for option in rest)


def test_a_comma_inside_a_choice_is_escaped():
    assert is_cut_by_a_comma("or", "yes,“Oh, I see”") and is_cut_by_a_comma("far", "well, yes")
    rules = (rule for rules in CONTENT.grammar("story").values() for rule in rules)
    choices = [choice for rule in rules for choice in CHOICE.findall(rule)]
    assert choices and [choice for choice in choices if is_cut_by_a_comma(*choice)] == []

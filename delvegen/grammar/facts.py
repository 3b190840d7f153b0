"""Facts enter a wording as values that the Tracery parser never sees."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeAlias

from delvegen.errors import DelvegenError
from delvegen.grammar import english
from delvegen.grammar.text import Part, Ref, Text


class Unsayable(DelvegenError):
    """A wording needs a fact that is not there, so another must be tried."""


class Subject:
    """A fact with several forms, such as a dwarf in `#widow#` and `#widow.their#`.

    Each form is an attribute. One that is None cannot be said of this subject.
    """

    forms: ClassVar[tuple[str, ...]] = ()

    def say(self) -> "Fact":
        raise NotImplementedError


# A list is told as "this, that and the other".
Fact: TypeAlias = "str | int | Ref | Text | Subject | list[Fact] | None"
Facts: TypeAlias = Mapping[str, Fact]

NUMBER_FORMS = ("nth", "digits", "count", "agree", "several", "some")
LIST_FORMS = ("first", "second", "last", "number")


def has_form(fact: Fact, form: str) -> bool:
    if isinstance(fact, Subject):
        return form in fact.forms
    if isinstance(fact, int):
        return form in NUMBER_FORMS
    return isinstance(fact, list) and form in LIST_FORMS


def take_form(fact: Fact, form: str, words: Sequence[str]) -> Fact:
    if isinstance(fact, list):
        if form == "number":
            return len(fact)
        index = {"first": 0, "second": 1, "last": len(fact) - 1}[form]
        return fact[index] if 0 <= index < len(fact) else None
    if isinstance(fact, int):
        return _number_form(fact, form, words)
    found: Fact = getattr(fact, form)
    return found


def _number_form(amount: int, form: str, words: Sequence[str]) -> Fact:
    match form, words:
        case "nth", []:
            return english.ordinal(amount)
        case "digits", []:
            return str(amount)
        case "some", []:
            return amount if amount > 0 else None
        case "several", []:
            return amount if amount > 1 else None
        case "count", [_] | [_, _]:
            return english.counted(amount, *words)
        case "agree", [one, many]:
            return one if amount == 1 else many
    raise DelvegenError(f"'.{form}' was given the wrong number of words in brackets.")


def spoken(fact: Fact) -> Sequence[Part]:
    if isinstance(fact, str | Ref):
        return (fact,)
    if isinstance(fact, tuple):
        return fact
    if isinstance(fact, int):
        return (english.number(fact),)
    if isinstance(fact, Subject):
        return spoken(fact.say())
    if not fact:
        raise Unsayable("a fact that it needs is not there")
    gaps = english.separators(len(fact))
    return [part for gap, item in zip(gaps, fact, strict=True) for part in (gap, *spoken(item))]

"""When a name may give way to a pronoun. It does so only where its case is beyond doubt."""

import re
from collections.abc import Iterable
from functools import partial

from delvegen.grammar import Part, Text, english

_WORDS = {"female": ("she", "her", "her"), "male": ("he", "him", "his")}
_AUXILIARIES = "was had would could should might must never always then".split()
_OPENS_CLAUSE = re.compile(
    r"(?:[.!?;:]”? |, (?:and|for|as) |\b(?:[Bb]ut|[Ww]hen|that|[Bb]ecause|until|[Ii]f|[Ss]o|while"
    r"|[Tt]hough|[Ss]ince|before|[Tt]hen|where|spring|summer|autumn|winter|year|later|night|day"
    r"|here|character,|By nature) )$"
)
_TAKES_OBJECT = re.compile(
    r"\b(?:to|with|for|by|at|from|against|about|behind|beside|(?:his|her|Name) [a-z]+ of"
    r"|told|asked|gave|thanked|sent|buried|paid|showed|took|brought|let) $"
)
_ANOTHER = re.compile(r"\b(?:[Tt]he [A-Z]|(?:said|asked|answered) (?:the|an?|one) )")


def brings_in_another(words: str) -> bool:
    """Is there a speaker or a title here, such as "the Margrave", whom "she" or "he" might mean?"""
    return bool(_ANOTHER.search(words))


def speaks_of(sex: str, words: str) -> bool:
    return not set(_WORDS[sex]).isdisjoint(re.findall(r"[a-z]+", words.lower()))


def pronoun(sex: str, before: str, after: str, possessive: bool) -> str | None:
    """The word for a name that stands between these two runs of text, if there is a safe one."""
    they, them, their = _WORDS[sex]
    word = after.split(" ")[1].rstrip(".,;:") if after.startswith(" ") else ""
    if possessive:
        # "Dagna's hat" is "her hat", but "it was Dagna's, and" is not "it was her, and".
        stands_alone = not word or word in ("and", "or", "was", "to", "in", "that", "own")
        return None if stands_alone or before.endswith(" and ") else their
    if word in _AUXILIARIES or english.is_past(word):
        return they if _OPENS_CLAUSE.search(before) else None
    is_described = after.startswith(",") or word in ("and", "or", "who", "whose", "of", "the")
    return them if _TAKES_OBJECT.search(before) and not is_described else None


def from_outside(text: Iterable[Part], *instead: str) -> Text:
    """A keeper's "the day we ran" as anyone else would say it, given "we", "us" and "our"."""
    third = dict(zip(("we", "us", "our"), instead, strict=True))
    ours = partial(re.sub, r"\b(?:we|us|our)\b", lambda word: third[word[0]])
    return tuple(ours(part) if isinstance(part, str) else part for part in text)

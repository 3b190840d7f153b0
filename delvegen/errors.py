"""The one error that users are meant to see, and what its messages share."""

import re
from collections.abc import Iterable

# Terminal escapes, and the marks that hide or reorder what is shown.
_UNSEEN = re.compile(
    r"\x1b\[[0-9;]*m"
    "|[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)


class DelvegenError(Exception):
    """Bad input or bad content. The message says what is wrong and where."""


def visible(text: str) -> str:
    """A stranger's words, without what would drive a terminal."""
    return _UNSEEN.sub("", text)


def printable(text: str) -> str:
    """With a space for each control character, which neither XML nor a prompt can hold."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else " " for letter in text)


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """A message for a word that is not among the known ones, with the nearest that is."""
    from difflib import get_close_matches

    choices = sorted(known)
    message = f"There is no {what} called '{word}'."
    if nearest := get_close_matches(word.lower(), choices, n=1):
        return f"{message} Did you mean '{nearest[0]}'?"
    if 0 < len(choices) <= 30:
        return f"{message} Choose from: {', '.join(choices)}."
    return message

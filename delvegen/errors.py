"""The one error that users are meant to see."""

from collections.abc import Iterable


class DelvegenError(Exception):
    """Bad input or bad content. The message says what is wrong and where."""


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

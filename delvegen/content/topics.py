"""Hard topics, and the words that give one away."""

import re
from collections.abc import Iterable

from delvegen.content.table import Entry


class Topic(Entry, frozen=True, kw_only=True):
    name: str
    words: tuple[str, ...] = ()  # `drown*` is any word that begins so


def telltale(topics: Iterable[Topic]) -> re.Pattern[str] | None:
    """Finds any of these topics' words, though not in the name of a symbol such as `#flood#`."""
    words = (re.escape(word).replace(r"\*", r"[^\W_]*") for each in topics for word in each.words)
    if not (either := "|".join(words)):
        return None
    return re.compile(rf"\b(?<![#./])(?:{either})\b(?!/)", re.IGNORECASE)

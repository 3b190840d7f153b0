"""Perchance's lists: results indented under a one-word name, with odds written as `^3`."""

import re
from itertools import pairwise

from delvegen.content.tablefiles.columns import is_an_amount, weights_in
from delvegen.content.tablefiles.layout import Draft, Line
from delvegen.content.tablefiles.lines import is_listed
from delvegen.content.tablefiles.text import tidy

_COMMENT = re.compile(r"(?:^|\s)//.*")
_NAME = re.compile(r"\$?[^\W\d]\w*")
_SETTING = re.compile(r"\$?\w+ ?=")
# "10^3" and "ft^2" are powers.
_ODDS = re.compile(r"(.*[^\\ ])(?<!\b10)(?<!\bm)(?<!\b(?:ft|cm|km)) ?\^ ?([0-9./]+|\[.{0,200}\])")
_CODE = re.compile(r"\[[^\[\]]+\]|\{[^{}]+\}")


def read_perchance(text: str) -> list[Draft]:
    """Nothing, unless the whole text is laid out in that way."""
    lines = [line for each in text.split("\n") if (line := _COMMENT.sub("", each).rstrip())]
    lines = [line for line in lines if not _SETTING.match(line.lstrip())]
    starts = [at for at, line in enumerate(lines) if not line[0].isspace()]
    lists = [(lines[at], lines[at + 1 : stop]) for at, stop in pairwise([*starts, len(lines)])]
    are_named = all(
        _NAME.fullmatch(name) and items and not is_listed(list(map(tidy, items)))
        for name, items in lists
    )
    return [_list(name, items) for name, items in lists] if are_named and starts[:1] == [0] else []


def _list(name: str, items: list[str]) -> Draft:
    if len({len(item) - len(item.lstrip()) for item in map(str.expandtabs, items)}) > 1:
        return Draft((name,), doubt="it has lists inside it; give each a name at the margin")
    lines = [Line(tidy(item)) for item in items]
    code = next((found[0] for line in lines if (found := _CODE.search(line.text))), None)
    warning = f"Perchance's code, such as {code}, is not run. It is printed as written."
    return Draft((name,), lines, warnings=(warning,) * bool(code))


def with_odds(draft: Draft) -> Draft:
    """In a list of any format, `^3` after a result makes it three times as likely."""
    marks = [_ODDS.fullmatch(line.text) for line in draft.lines]
    first = next(filter(None, marks), None)
    if not first:
        return draft
    if any(line.key or line.weight != 1 for line in draft.lines):
        warning = f"Its rows have odds of their own, so the '^' in '{first[0]}' is only text."
        return draft._replace(warnings=(*draft.warnings, warning))
    if unread := [mark[0] for mark in marks if mark and not is_an_amount(mark[2])]:
        return draft._replace(lines=(), doubt=f"the odds of '{unread[0]}' are not a plain number")
    weights = weights_in([mark[2] if mark else "1" for mark in marks])
    lines = [
        line._replace(text=mark[1] if mark else line.text, weight=weight)
        for line, mark, weight in zip(draft.lines, marks, weights, strict=False)
        if weight
    ]
    return draft._replace(lines=lines, doubt="" if lines else "every result has odds of 0")

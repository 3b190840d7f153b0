"""5etools' tables: `rows` of cells under `colLabels`, anywhere in a book or a homebrew file."""

import re
from collections.abc import Iterator
from typing import Any

from delvegen.content.tablefiles.grids import read_grid
from delvegen.content.tablefiles.layout import Draft
from delvegen.content.tablefiles.text import tidy

_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_SHOW_THE_SECOND = ("dice", "damage", "d20", "hit", "dc", "chance")
_SHOW_THE_FIRST = ("filter", "link", "book", "adventure", "5etools", "footnote", "color")
_DEEPEST_TAG = 5


def read_fivetools(document: Any) -> list[Draft]:
    """Nothing, if the document has no such table. The rest of one that has is passed over."""
    if not isinstance(document, dict) or _is_table(document):
        return list(_tables(document, ()))
    titles = _titled((), document)
    parts = {key: list(_tables(value, titles)) for key, value in document.items()}
    found = [draft for drafts in parts.values() for draft in drafts]
    others = (
        Draft((tidy(key),), doubt="it has no table with `colLabels` and `rows`")
        for key, drafts in parts.items()
        if not drafts and key != "_meta" and isinstance(document[key], list | dict)
    )
    return found and [*found, *others]


def _is_table(node: dict[str, Any]) -> bool:
    return "colLabels" in node or (node.get("type") == "table" and "rows" in node)


def _titled(titles: tuple[str, ...], node: dict[str, Any]) -> tuple[str, ...]:
    name = _words(node.get("caption") or node.get("name"))
    return (*titles, name) if name else titles


def _tables(node: Any, titles: tuple[str, ...]) -> Iterator[Draft]:
    if isinstance(node, list):
        for item in node:
            yield from _tables(item, titles)
    elif isinstance(node, dict) and _is_table(node):
        yield from _table(node, Draft(_titled(titles, node)))
    elif isinstance(node, dict):
        yield from _tables(list(node.values()), _titled(titles, node))


def _table(node: dict[str, Any], blank: Draft) -> Iterator[Draft]:
    labels, rows = node.get("colLabels", []), node.get("rows")
    if isinstance(rows, list):
        rows = [row.get("row") if isinstance(row, dict) else row for row in rows]
    if isinstance(rows, list) and all(isinstance(each, list) for each in (labels, *rows)):
        header, *body = (list(map(_words, cells)) for cells in (labels, *rows))
        yield from read_grid(blank, header, body)
    else:
        yield blank._replace(doubt="`colLabels` and each of its `rows` must be a list of cells")


def _words(cell: Any) -> str:
    if isinstance(cell, list):
        return " ".join(filter(None, map(_words, cell)))
    if isinstance(cell, dict):
        if isinstance(roll := cell.get("roll"), dict):
            return " to ".join(_words(roll[end]) for end in ("exact", "min", "max") if end in roll)
        return _words([cell.get(key) for key in ("name", "entry", "entries", "items")])
    text = "" if cell is None else str(cell)
    for _ in range(_DEEPEST_TAG):
        text = _TAG.sub(_shown, text)
    return tidy(text)


def _shown(tag: re.Match[str]) -> str:
    """What the site shows for a tag: "goblins" for `{@creature goblin|MM|goblins}`."""
    kind = tag[1]
    first, second, third, *_ = f"{tag[2]}||".split("|")
    if kind in _SHOW_THE_SECOND:
        return second or {"dc": f"DC {first}", "chance": f"{first} percent"}.get(kind, first)
    return first if kind in _SHOW_THE_FIRST else third or first

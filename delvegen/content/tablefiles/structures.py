"""Tables in YAML or JSON: lists under names, and Foundry VTT's RollTables."""

import re
from collections.abc import Iterator
from typing import Any

from delvegen.content.tablefiles.grids import read_grid
from delvegen.content.tablefiles.keys import Key, die_in, read_key
from delvegen.content.tablefiles.layout import Draft, Line
from delvegen.content.tablefiles.lines import is_numbered, read_lines
from delvegen.content.tablefiles.text import from_html, tidy

_ROWS = ("results", "entries", "rows", "items", "table", "values", "options")
_DOCUMENT_LINK = re.compile(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}")


def read_structure(node: Any, titles: tuple[str, ...] = ()) -> Iterator[Draft]:
    if isinstance(node, dict) and node:
        yield from _mapping(node, titles)
    elif isinstance(node, list) and node:
        if any(isinstance(item, dict) and _holds_rows(item) for item in node):
            for item in node:
                yield from read_structure(item, titles)
        else:
            yield from _list(node, Draft(titles))
    elif titles:
        yield Draft(titles, doubt="it is not a list")


def _holds_rows(mapping: dict[str, Any]) -> bool:
    return any(isinstance(v, list) and k not in ("range", "roll") for k, v in mapping.items()) and (
        len(mapping) == 1 or any(field in mapping for field in _ROWS)
    )


def _mapping(node: dict[str, Any], titles: tuple[str, ...]) -> Iterator[Draft]:
    field = next((key for key in _ROWS if isinstance(node.get(key), list | dict)), None)
    name = _text(node.get("name") or node.get("title"))
    die = die_in(" ".join(_text(node.get(key)) for key in ("formula", "die", "dice", "roll")))
    lists = sum(isinstance(value, list) for value in node.values())
    if field and (field == "results" or die or (name and lists < 2)):
        rows, blank = node[field], Draft((*titles, name) if name else titles, die=die)
        if field == "results" and all(isinstance(row, dict) and "range" in row for row in rows):
            yield _foundry(blank, rows)
        else:
            pairs = (
                [{key: value} for key, value in rows.items()] if isinstance(rows, dict) else rows
            )
            yield from _list(pairs, blank)
    elif all(read_key(key) or str(value).isdecimal() for key, value in node.items()):
        yield from read_grid(Draft(titles), [], [[tidy(k), _text(v)] for k, v in node.items()])
    else:
        for key, value in node.items():
            yield from read_structure(value, (*titles, tidy(key)))


def _list(items: list[Any], blank: Draft) -> Iterator[Draft]:
    if items and all(isinstance(item, dict) for item in items):
        header = list(dict.fromkeys(key for item in items for key in item))
        if len(header) < sum(map(len, items)):  # records with fields in common
            header = [key for key in header if key in items[0] or key in items[-1]]
            body = [[_text(item.get(key)) for key in header] for item in items]
            drafts = read_grid(blank, list(map(tidy, header)), body)
            yield from (draft._replace(die=blank.die or draft.die) for draft in drafts)
            return
    texts = list(filter(None, map(_text, items)))
    if is_numbered(texts):
        yield from (d._replace(titles=blank.titles, die=blank.die) for d in read_lines(texts))
    else:
        yield blank._replace(lines=list(map(Line, texts)), doubt="" if texts else "it is empty")


def _text(value: Any) -> str:
    """A value as it was typed. YAML makes a mapping of "Ambush: two goblins"."""
    if isinstance(value, dict):
        return ", ".join(f"{tidy(key)}: {_text(each)}" for key, each in value.items())
    if isinstance(value, list):
        parts = list(map(_text, value))
        is_range = len(parts) == 2 and all(map(read_key, parts))
        return (" to " if is_range else ", ").join(parts)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else tidy(str(value))


def _foundry(blank: Draft, results: list[dict[str, Any]]) -> Draft:
    """Ranges give the odds, since `weight` is often 1 throughout."""
    lines, warnings = [], []
    for number, result in enumerate(results, 1):
        marked = (str(result.get(field) or "") for field in ("text", "description"))
        words = (from_html(_DOCUMENT_LINK.sub(r"\1", each)) for each in marked)
        said = list(dict.fromkeys(filter(None, (_text(result.get("name")), *words))))
        key: Key | None = read_key(_text(result["range"]))
        if key and said:
            lines.append(Line(said[0], key, tuple(("", each) for each in said[1:])))
        else:
            lack = "words" if key else "range that can be read"
            warnings.append(f"Result {number} has no {lack}, so it is left out.")
    return blank._replace(
        lines=lines,
        warnings=tuple(warnings),
        doubt="" if lines else "no result has a range and words",
    )

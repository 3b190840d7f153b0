"""Read one YAML or JSON file, or say where it is broken."""

import json
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from delvegen import limits
from delvegen.errors import DelvegenError, visible

Complain = Callable[[str], object]

# A comment has a space after its mark. "Shaft #3" and "#name#" were meant as text.
_CUT_OFF = re.compile(r" *(#(?:[^\s#]| ?[0-9]).*)")


def refuse(problem: str) -> None:
    raise DelvegenError(problem)


def read_text(path: Path, trusted: bool = False) -> str:
    """A file's text. Built-in content is `trusted` to be UTF-8; users' files may not be."""
    try:
        with path.open("rb") as file:
            raw = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise DelvegenError(f"Cannot read {path}: {error.strerror}.") from error
    if len(raw) > limits.FILE_BYTES:
        raise DelvegenError(f"{path} is too large: the limit is {limits.FILE_BYTES:,} bytes.")
    if trusted:
        return raw.decode()

    from charset_normalizer import from_bytes

    # Left free to choose any encoding, it misreads short files.
    readings = from_bytes(raw, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0)
    best = next((r for r in readings if "utf_8" in r.could_be_from_charset), readings.best())
    if best is None:
        raise DelvegenError(f"{path} is not a text file. Save it as UTF-8.")
    return str(best)


def unfenced(text: str) -> str:
    """Data as it is copied from a chat or a forum, less its code fence. Lines keep their number."""
    fenced = re.fullmatch(r"(\s*)```\w*(\r?\n.*\n)```\s*", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text


def read_json(path: Path, trusted: bool = False) -> Any:
    def refuse_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in pairs:
            if key in mapping:
                raise DelvegenError(f"{path}: the key '{key}' is there twice.")
            mapping[key] = value
        return mapping

    try:
        return json.loads(unfenced(read_text(path, trusted)), object_pairs_hook=refuse_duplicates)
    except json.JSONDecodeError as error:
        place = f"{path}, line {error.lineno}, column {error.colno}"
        raise DelvegenError(f"{place}: this is not valid JSON ({_cause(error)}).") from error
    except (RecursionError, ValueError) as error:
        raise DelvegenError(f"{path} is nested too deeply or holds too long a number.") from error


def _cause(error: json.JSONDecodeError) -> str:
    """The usual slips, which the parser reports only as something else that it expected."""
    rest = error.doc[error.pos :]
    if not error.doc.strip():
        return "the file is empty"
    if rest.startswith(("//", "/*", "#")):
        return "JSON allows no comments"
    if rest.startswith(("]", "}")) and error.doc[: error.pos].rstrip().endswith(","):
        return "JSON allows no comma after the last item"
    return f"{error.msg}, at {rest[:12]!r}" if rest else "the file ends too soon"


def read_yaml(path: Path, trusted: bool = False, complain: Complain = refuse) -> Any:
    """Lists, mappings and text. Schemas say what is a number, so `no` and `007` stay text.

    `complain` is told of each fault that the rest of the file can be read in spite of.
    """
    import yaml

    text = unfenced(read_text(path, trusted).removeprefix("\ufeff"))
    lines = [] if trusted else re.split("\r\n|[\r\n\x85\u2028\u2029]", text)
    try:
        return _assemble(yaml.CBaseLoader(text), path, lines, complain)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise DelvegenError(f"{path}, line {line}: not valid YAML ({error.problem}).") from error
    except yaml.YAMLError as error:
        raise DelvegenError(f"{path} holds a character that YAML does not allow.") from error


def _assemble(parser: Any, path: Path, lines: list[str], complain: Complain) -> Any:
    """Build a document from parser events, which lets aliases be counted at their full size.

    `lines` are given for a user's file, which is looked over more closely.
    """
    import yaml

    def placed(problem: str, innermost: list[Any], line: int | None = None) -> str:
        levels = [*(level[0] for level in outer), innermost]
        fields = levels[2] if len(levels) > 2 else []
        ids = [name for key, name in zip(fields[::2], fields[1::2], strict=False) if key == "id"]
        entry = f", entry '{ids[0]}'" if ids else ""
        return f"{path}, line {(line or event.start_mark.line) + 1}{entry}: {problem}."

    def fault(problem: str) -> DelvegenError:
        return DelvegenError(placed(problem, items))

    items: list[Any] = []
    outer: list[tuple[list[Any], Any, int]] = []
    anchors: dict[str, tuple[Any, int]] = {}
    last_seen: dict[tuple[int, str], int] = {}  # the line of each word, by its depth
    nodes = 0
    for event in iter(parser.get_event, None):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            nodes += 1
            items.append(visible(event.value) if lines else event.value)
            if lines:
                last_seen[len(outer), items[-1]] = event.start_mark.line
                if lost := _cut_off(event, lines):
                    advice = "as # starts a comment. Put the whole text in quotes"
                    complain(placed(f"'{lost}' is lost, {advice}", items))
            if event.anchor:
                anchors[event.anchor] = (items[-1], 1)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            outer.append((items, event, nodes))
            items = []
            nodes += 1
            if len(outer) > limits.LEVELS:
                raise fault(f"this is nested past the limit of {limits.LEVELS} levels")
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            value: Any = items
            items, event, nodes_before = outer.pop()
            if kind is yaml.MappingEndEvent:
                pairs, keys = value, value[::2]
                try:
                    value = dict(zip(keys, value[1::2], strict=True))
                except TypeError:
                    raise fault("a key must be plain text") from None
                if len(value) < len(keys):
                    outer.append((items, event, nodes_before))
                    for twice in (key for key, count in Counter(keys).items() if count > 1):
                        line = last_seen.get((len(outer), twice))
                        complain(placed(f"the key '{twice}' is there twice", pairs, line))
                    outer.pop()
            items.append(value)
            if event.anchor:
                anchors[event.anchor] = (value, nodes - nodes_before)
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise fault(f"*{event.anchor} refers to nothing above it; put the text in quotes")
            value, size = anchors[event.anchor]
            items.append(value)
            nodes += size
        if nodes > limits.YAML_NODES:
            raise fault(f"this expands past the limit of {limits.YAML_NODES:,} nodes")
    documents = [document for document in items if document != ""]
    if len(documents) > 1:
        raise DelvegenError(f"{path} holds several documents. Remove the '---' between them.")
    return documents[0] if documents else None


def _cut_off(scalar: Any, lines: list[str]) -> str | None:
    end = scalar.end_mark
    lost = end.line < len(lines) and _CUT_OFF.match(lines[end.line], end.column)
    if not lost or scalar.style or re.fullmatch(r"[-0-9]+|true|false", scalar.value):
        return None
    return lost[1].rstrip()

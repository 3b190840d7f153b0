"""Read one YAML file within the limits, and catch the slips that YAML lets pass."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

from delvegen import limits
from delvegen.content.files import Complain, read_text, refuse, unfenced
from delvegen.errors import DelvegenError, visible

# A comment has a space after its mark. "Shaft #3" and "#name#" were meant as text.
_CUT_OFF = re.compile(r" *(#(?:[^\s#]| ?[0-9]).*)")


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

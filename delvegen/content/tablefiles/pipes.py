"""A pipe table's rows as plain lists, since markdown-it spends three tokens on every cell."""

import re

from markdown_it.rules_block import StateBlock, table

_PIPE = re.compile(r"(?<!\\)\|")


def pipe_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """In place of markdown-it's own rule, which still judges the header and its line of dashes.

    The table is one token, with its header and then its other rows in `meta["rows"]`.
    """
    if not table(state, start, end, True):
        return False
    if silent:
        return True
    rows, line = [_cells(state, start)], start + 2
    outer, state.parentType = state.parentType, "table"
    while line < end and _is_a_row(state, line, end):
        rows.append(_cells(state, line)[: len(rows[0])])
        line += 1
    state.push("table", "table", 0).meta["rows"] = rows
    state.parentType, state.line = outer, line
    return True


def _is_a_row(state: StateBlock, line: int, end: int) -> bool:
    text = _text(state, line)
    if not text or state.sCount[line] < state.blkIndent or state.is_code_block(line):
        return False
    others = () if text[0] == "|" else state.md.block.ruler.getRules("blockquote")
    return not any(starts_here(state, line, end, True) for starts_here in others)


def _text(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].strip()


def _cells(state: StateBlock, line: int) -> list[str]:
    cells = _PIPE.split(_text(state, line).removeprefix("|"))
    return [cell.replace("\\|", "|").strip() for cell in (cells if cells[-1] else cells[:-1])]

"""CSV and TSV, as spreadsheets save them and as people type them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from delvegen import limits
from delvegen.content.tablefiles import columns
from delvegen.content.tablefiles.grids import Rows, read_grid, width_of
from delvegen.content.tablefiles.keys import die_in, is_only_a_die, looks_like_a_date, read_key
from delvegen.content.tablefiles.layout import Draft
from delvegen.content.tablefiles.lines import read_lines
from delvegen.content.tablefiles.text import tidy
from delvegen.errors import DelvegenError

_AS_TEXT = re.compile(r'^="(.*)"$')  # how a range is kept from becoming a date
_SAMPLE = 20_000


def read_sheet(text: str, stem: str) -> Iterator[Draft]:
    stated = re.match(r'"?sep=(.)"?\n', text)
    text = text[stated.end() :] if stated else text
    delimiter = stated[1] if stated else delimiter_of(text, "\t;|,")
    rows = _rows(text, delimiter or "\0", strict=True)
    filled = [row for row in rows if any(row)]
    if len(filled) == 1 and any(map(columns.is_a_heading, filled[0][0].split(","))):
        return  # a header alone
    if all(sum(map(bool, row)) < 2 for row in rows):
        yield from _one_column(["".join(row) for row in rows], stem)
        return
    for titles, block in _blocks(rows):
        yield from _table(Draft(titles), block, delimiter or ",")


def delimiter_of(text: str, candidates: str) -> str | None:
    """The mark that parts most rows alike. `csv.Sniffer` is misled by titles and apostrophes."""

    def merit(delimiter: str) -> tuple[int, float]:
        rows = [row for row in _rows(text[:_SAMPLE], delimiter) if any(row)]
        parted = [row for row in rows if len(row) > 1]
        keyed = sum(any(map(_is_number, row)) or columns.is_a_heading(row[0]) for row in parted)
        alike = max(Counter(map(len, parted)).values(), default=0)
        is_even = alike > 1 and alike == len(parted) >= len(rows) - (delimiter != ",")
        is_plain = keyed > 1 or is_even or (parted and all(map(columns.is_a_heading, parted[0])))
        return (keyed, alike) if is_plain else (0, 0)

    best = max(candidates, key=merit)
    return best if any(merit(best)) else None


def _rows(text: str, delimiter: str, strict: bool = False) -> Rows:
    csv.field_size_limit(limits.FILE_BYTES)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, start = [], 1
    for row in reader:
        # The parser lets an open quote swallow every row after it.
        if strict and row and row[-1].endswith("\n") and row[-1].count("\n") > 1:
            raise DelvegenError(f"line {start}: a quotation mark is opened and never closed.")
        rows.append([tidy(_AS_TEXT.sub(r"\1", cell)) for cell in row])
        start = reader.line_num + 1
    return rows


def _is_number(cell: str) -> bool:
    return bool(read_key(cell) or columns.weights_in([cell]) or looks_like_a_date(cell))


def _one_column(cells: list[str], stem: str) -> Iterator[Draft]:
    first = next(filter(None, cells), "")
    if columns.is_a_heading(first) or first.casefold().rstrip("s") == stem.casefold().rstrip("s"):
        cells[cells.index(first)] = f"{first}:"
    for draft in read_lines(cells):
        is_unsure = draft.lines and not draft.titles and not draft.lines[0].key
        yield draft._replace(warnings=(*draft.warnings, _no_header(first))) if is_unsure else draft


def _no_header(first: str) -> str:
    return f"Its first row, '{first}', is taken as a result. If it is a heading, write 'Result'."


def _blocks(rows: Rows) -> Iterator[tuple[tuple[str, ...], Rows]]:
    """Tables one above another. Each starts at a title or a header, and has its own first key."""
    titles: list[str] = []
    block: Rows = []
    lone: Rows = []  # rows of one cell: titles if a table starts next, and otherwise captions
    after_gap = False
    for row in rows:
        filled = [cell for cell in row if cell]
        if len(filled) < 2:
            lone += [row] * len(filled)
            after_gap = after_gap or not filled
            continue
        key = read_key(filled[0])
        restarts = key and key.low == 1 and len(block) > 1 and (after_gap or lone)
        is_header = is_only_a_die(filled[0]) or (after_gap and columns.heads_keys(filled[0]))
        is_repeat = block and row == block[0] and not after_gap and not lone
        if not block or restarts or (is_header and not is_repeat):
            if block:
                yield tuple(titles[:1]), block
            titles, block = ["".join(each).lstrip("# ") for each in lone], []
        else:
            block += lone
        block.append(row)
        lone, after_gap = [], False
    yield tuple(titles[:1]), block + lone


def _table(blank: Draft, rows: Rows, delimiter: str) -> Iterator[Draft]:
    # A line of notes above the header may have several cells too.
    for at, row in enumerate(rows[1:4], 1):
        is_header = any(is_only_a_die(cell) or columns.heads_weights(cell) for cell in row)
        if is_header and not any(_is_number(each[0]) for each in rows[:at]):
            blank, rows = blank._replace(titles=blank.titles or (rows[0][0],)), rows[at:]
            break
    width_of(rows)  # which refuses a vast grid before its columns are searched
    first, body = rows[0], rows[1:]
    numbered = [
        at
        for at in range(len(first))
        if 2 * sum(_is_number(row[at]) for row in body if at < len(row)) > len(body)
    ]
    if numbered:
        has_header = not _is_number(first[numbered[0]])
    else:
        has_header = any(map(columns.is_a_heading, first)) or bool(die_in(first[0]))
        blank = blank._replace(warnings=() if has_header else (_no_header(first[0]),))
    header, body = (first, body) if has_header else ([], rows)
    width = len(header) or (min(len(row) for row in body if len(row) > 1) if numbered else 0)
    if width > 1:  # a comma in the last cell, typed with no quotes around it
        body = [
            [*row[: width - 1], f"{delimiter} ".join(filter(None, row[width - 1 :]))]
            for row in body
        ]
    yield from read_grid(blank, header, body)

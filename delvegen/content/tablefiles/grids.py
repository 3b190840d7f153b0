"""Tables from a grid of cells, whether a spreadsheet or a pipe table gave it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from delvegen import limits
from delvegen.content.tablefiles import columns as c
from delvegen.content.tablefiles.keys import Key, bare, die_in, looks_like_a_date, read_key
from delvegen.content.tablefiles.layout import Draft, Line

Cells = Sequence[str]
Rows = list[list[str]]


def read_grid(blank: Draft, head: Cells, rows: Sequence[Cells]) -> Iterator[Draft]:
    """`blank` holds what is known from outside the grid. With no header, `head` is empty."""
    width = width_of([head, *rows])
    padded = [[*row, *[""] * (width - len(row))] for row in (head, *rows)]
    used = [at for at in range(width) if any(row[at] for row in padded[1:])]
    header = [bare(padded[0][at]) for at in used]
    body = [[row[at] for at in used] for row in padded[1:] if any(row) and row != padded[0]]
    header, body = _with_ranges_joined(header, body)
    if not body:
        yield blank._replace(doubt="it has no rows")
    elif turned := _across(blank, header, body):
        yield turned
    else:
        yield from _down(blank, header, body)


def width_of(rows: Sequence[Cells]) -> int:
    """Short rows are filled out, so one long row can make a small file a vast grid."""
    width = max(map(len, rows))
    limits.refuse_above(limits.TABLE_CELLS, width * len(rows), "the count of cells in a table")
    return width


def _with_ranges_joined(header: list[str], body: Rows) -> tuple[list[str], Rows]:
    """Columns such as Min and Max are one column of keys."""
    for at in range(len(header) - 1):
        spans = [" to ".join(filter(None, row[at : at + 2])) for row in body]
        keys = c.keys_in(spans) if c.heads_the_start_of_a_range(header[at]) else []
        if keys and c.are_a_run(keys):
            rows = zip(spans, body, strict=True)
            body = [[span, *row[:at], *row[at + 2 :]] for span, row in rows]
            return ["Roll", *header[:at], *header[at + 2 :]], body
    return header, body


def _across(blank: Draft, header: Cells, body: Sequence[Cells]) -> Draft | None:
    """Keys along the top: over one row of results, or over a square that is read as d66."""
    labelled = not read_key(header[0])
    keys = [key for key in map(read_key, header[labelled:]) if key]
    if len(keys) < max(3, len(header) - labelled) or keys[0].low != 1 or not c.are_a_run(keys):
        return None
    if len(body) == 1:
        lines = [Line(text, key) for key, text in zip(keys, body[0][labelled:], strict=True)]
        return blank._replace(lines=lines, die=die_in(header[0]))
    if len(keys) == keys[-1].high == 6 and [read_key(row[0]) for row in body] == keys:
        faces = [(10 * tens + units, tens, units) for tens, units in product(range(1, 7), repeat=2)]
        lines = [Line(body[tens - 1][units], Key(face, face)) for face, tens, units in faces]
        return blank._replace(lines=lines, die="d66")
    return None


def _down(blank: Draft, header: Cells, body: Sequence[Cells]) -> Iterator[Draft]:
    columns = list(zip(*body, strict=True))
    keyed = c.key_column(header, columns) if len(columns) > 1 else None
    weighed = c.weight_column(header, columns)
    if dates := [cell for cell in columns[0] if looks_like_a_date(cell)]:
        why = f"the key '{dates[0]}' looks like a range that a spreadsheet has made a date"
        if keyed == 0 or c.heads_keys(header[0]) or not header[0]:
            yield blank._replace(doubt=f"{why}; format the column as text and type it again")
            return
    if keyed is not None:
        only_counts = all(key.low == key.high for key in c.keys_in(columns[keyed]))
        if weighed in (None, keyed) or die_in(header[keyed]) or not only_counts:
            yield from _by_keys(blank, header, body, keyed)
            return
    elif weighed is None and not any(header) and len(columns) == 2:
        weighed = next((at for at in (1, 0) if c.weights_in(columns[at])), None)
        guess = "With no header to say otherwise, its numbers are taken as weights."
        blank = blank._replace(warnings=(*blank.warnings, *[guess] * (weighed is not None)))
    elif weighed is None and (lost := next(filter(c.heads_weights, header), None)):
        unread = f"Its '{lost}' column cannot be read as numbers, so every row is as likely."
        blank = blank._replace(warnings=(*blank.warnings, unread))
    results = [at for at in range(len(columns)) if at not in (keyed, weighed)]
    yield _unkeyed(blank, header, body, results, weighed)


def _unkeyed(
    blank: Draft, header: Cells, body: Sequence[Cells], results: list[int], weighed: int | None
) -> Draft:
    if not results:
        return blank._replace(doubt="it has numbers but no results")
    weights = [1] * len(body) if weighed is None else c.weights_in([row[weighed] for row in body])
    lines, warnings = [], list(blank.warnings)
    for row, weight in zip(body, weights, strict=True):
        line = _line(header, row, results)
        if line.text.lower() in ("total", "sum") or not (line.text or line.more):
            continue
        if weight is None:
            warnings.append(f"'{line.text}' has no weight that can be read, so it is left out.")
        elif weight:
            lines.append(line._replace(weight=weight))
    die = die_in(header[0]) if header[0].lower().startswith(("d", "1d")) else None
    is_plain = len(header) == 1 or die or die_in(blank.titles[-1] if blank.titles else "")
    is_weighted = weighed is not None and not any(map(c.heads_a_measure, header))
    doubt = "" if is_plain or is_weighted else "it has no die and no column of rolls or weights"
    return blank._replace(
        lines=lines, die=die, column=header[results[0]], warnings=tuple(warnings), doubt=doubt
    )


def _by_keys(blank: Draft, header: Cells, body: Sequence[Cells], first: int) -> Iterator[Draft]:
    """One table, which may be folded into several pairs of columns; or tables side by side."""
    columns, width = list(zip(*body, strict=True)), len(header)
    own = c.keys_in(columns[first])

    def holds_keys(at: int) -> bool:
        keys = c.keys_in(columns[at])
        if not keys or not c.are_a_run(keys):
            return bool(keys and header[at] and header[at] == header[first])
        if at == first + 1 or c.keys_in(columns[at - 1]):  # other odds for the same results
            return any(k.low < k.high for k in keys) and keys[-1].high == own[-1].high
        return c.heads_keys(header[at]) or header[at] == header[first]

    starts = [first, *filter(holds_keys, range(first + 1, width - 1))]
    drafts: list[Draft] = []
    for start, stop in pairwise([*starts, width]):
        shared = [at for at in range(width) if at not in starts]
        results = shared if len(starts) == 1 else list(range(start + 1, stop))
        draft = _keyed(blank, header, body, start, results or [a for a in shared if a > start])
        if first + 1 in starts:
            draft = draft._replace(column=header[start])
        if drafts and _continues(drafts[-1], draft):
            before = drafts.pop()
            warnings = tuple(dict.fromkeys(before.warnings + draft.warnings))
            draft = before._replace(lines=[*before.lines, *draft.lines], warnings=warnings)
        drafts.append(draft)
    yield from drafts


def _continues(before: Draft, after: Draft) -> bool:
    faces = [{line.key.low for line in each.lines if line.key} for each in (before, after)]
    return before.die == after.die and faces[0].isdisjoint(faces[1])


def _keyed(blank: Draft, header: Cells, body: Sequence[Cells], at: int, rest: list[int]) -> Draft:
    lines, warnings, skipped = [], list(blank.warnings), list(blank.skipped)
    for row in body:
        line, cell = _line(header, row, rest), row[at]
        has_result = bool(line.text or line.more)
        if (key := read_key(cell)) and has_result:
            lines.append(line._replace(key=key))
        elif has_result and cell.strip("-–— "):
            warnings.append(f"'{cell}' is not a roll or a range, so '{line.text}' is left out.")
        elif not key and (line.text or cell):
            skipped.append(line.text or cell)
    die, doubt = die_in(header[at]), ""
    if not die and c.heads_a_measure(header[at]):
        doubt = f"it has no die, and its numbers are headed '{header[at]}'"
    return Draft(
        blank.titles, lines, die, header[rest[0]], (*warnings,), doubt, (*skipped,), blank.hint
    )


def _line(header: Cells, row: Cells, results: list[int]) -> Line:
    return Line(row[results[0]], more=tuple((header[at], row[at]) for at in results[1:] if row[at]))

"""Plain text: one result a line, numbered or not, as typed or as pasted from a book."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from delvegen.content.tablefiles.keys import Key, bare, die_in, is_only_a_die, read_key, split_key
from delvegen.content.tablefiles.layout import Draft, Line

_BULLET = re.compile(r"^[-*+•·▪◦–] ")
_RULE = re.compile(r"[-=_*~]{3,}")
_MARKED_KEY = re.compile(r"[^ ]*[.):] ")
_BEFORE_A_KEY = re.compile(r"[,;]? (?=[0-9]{1,3}[.):]? )")
_PERCENT = re.compile(r"([1-9][0-9]?) ?%:? (?:[-–] )?(.+)")
_LOOKAHEAD = 3


def read_lines(lines: Sequence[str]) -> Iterator[Draft]:
    """`lines` are tidy already."""
    lines = _with_keys_joined(["" if _RULE.fullmatch(x) else _BULLET.sub("", x) for x in lines])
    lines = _unfolded(lines)
    if is_numbered(lines):
        yield from _numbered(lines)
    else:
        yield from _unnumbered(lines)


def is_listed(lines: Sequence[str]) -> bool:
    return is_numbered(lines) or all(map(_BULLET.match, lines))


def is_numbered(lines: Sequence[str]) -> bool:
    """ "3 goblins" is a result, unless the lines around it count up with it."""
    keyed = [(found[0], line) for line in lines if (found := split_key(line))]
    keys = [key for key, _ in keyed]
    steps = [
        any(_follows(k, key) for k in keys[max(0, at - 2) : at]) for at, key in enumerate(keys)
    ][1:]
    marked = all(key.low < key.high or _MARKED_KEY.match(line) for key, line in keyed)
    if not steps or 4 * len(keyed) < sum(map(bool, lines)) * (not marked):
        return False
    return marked or (2 * sum(steps) >= len(steps) and (keys[0].low < 4 or len(steps) > 3))


def _follows(before: Key, after: Key) -> bool:
    turns_tens = before.high % 10 == 6 and after.low == before.high + 5
    return after.low in (before.high + 1, 1 - before.high) or turns_tens or after.noughts > 0


def _with_keys_joined(lines: list[str]) -> list[str]:
    """Text copied from a PDF often has each key on a line of its own."""
    alone = [bool(read_key(line)) for line in lines]
    if sum(alone) < 2 or any(map(all, pairwise(alone))):
        return lines
    joined: list[str] = []
    for line, after_key in zip(lines, [False, *alone], strict=False):
        joined.append(f"{joined.pop()} {line}" if after_key else line)
    return joined


def _unfolded(lines: list[str]) -> list[str]:
    """Rows that were printed in columns, or run together on one line, each on a line."""
    keyed = [at for at, line in enumerate(lines) if split_key(line)]
    cells = [_BEFORE_A_KEY.split(lines[at]) for at in keyed]
    if not cells or any(len(row) < 2 for row in (cells[0], *cells[:-1])):
        return lines
    rows = sorted(
        (found[0].low, cell) for row in cells for cell in row if (found := split_key(cell))
    )
    faces = list(range(1, sum(map(len, cells)) + 1))
    if len(faces) < 4 or [face for face, _ in rows] != faces or keyed[-1] - keyed[0] >= len(keyed):
        return lines
    return [*lines[: keyed[0]], *(cell for _, cell in rows), *lines[keyed[-1] + 1 :]]


def _numbered(lines: Sequence[str]) -> Iterator[Draft]:
    keyed = [(at, *found) for at, line in enumerate(lines) if (found := split_key(line))]
    rows: list[tuple[int, Key, str]] = []
    start = 0  # of the lines that no table has taken
    for index, (at, key, text) in enumerate(keyed):
        if rows and not _follows(last := rows[-1][1], key):
            ahead = [each[1] for each in keyed[index + 1 : index + _LOOKAHEAD]]
            is_marked = key.low < key.high or _MARKED_KEY.match(lines[at])
            leads = bool(ahead) and _follows(key, ahead[0])
            is_stray = any(_follows(last, each) for each in ahead) or abs(key.low - last.high) > 5
            if not is_marked and not leads and is_stray and lines[at - 1]:
                continue  # a wrapped line that happens to start with a number
            if key.low <= rows[0][1].low + 1 and key.high < last.low and (leads or is_marked):
                stop = _end_of(lines, rows[-1][0], at)
                yield _draft(lines, start, rows, stop)
                rows, start = [], stop
        rows.append((at, key, text))
    stop = _end_of(lines, rows[-1][0], len(lines))
    left = tuple(filter(None, lines[stop:]))
    draft = _draft(lines, start, rows, stop)
    yield draft._replace(skipped=draft.skipped + left)


def _end_of(lines: Sequence[str], last: int, limit: int) -> int:
    """Where a table's last row stops: at a blank line, or at the next table's title."""
    blank = next((at for at in range(last, limit) if not lines[at]), None)
    has_title = limit < len(lines) and limit - 1 > last and not lines[limit - 1][:1].islower()
    is_die = limit < len(lines) and limit - 1 > last and die_in(lines[limit - 1])
    return blank or limit - bool(has_title or is_die)


def _draft(lines: Sequence[str], start: int, rows: list[tuple[int, Key, str]], stop: int) -> Draft:
    above = [line for line in lines[start : rows[0][0]] if line]
    made: list[Line] = []
    skipped: list[str] = []
    for (at, key, text), end in zip(rows, [*(row[0] for row in rows[1:]), stop], strict=True):
        wrapped = next((each for each in range(at, end) if not lines[each]), end)
        made.append(Line(" ".join([text, *lines[at + 1 : wrapped]]), key))
        skipped += filter(None, lines[wrapped:end])
    if all(line.key == made[0].key for line in made):  # "1." throughout, as Markdown allows
        made = [line._replace(key=None) for line in made]
    die = None
    if above and (is_only_a_die(above[-1]) or is_only_a_die(above[-1].split()[0])):
        die = die_in(above[-1])
        if len(above) > 1 and len(above[-1].split()) < 3:  # a header under the title
            above.pop()
    hint = die_in(" ".join(above))
    titles = [line for line in above if not line.endswith(".")][-1:]
    skipped += [line for line in above if line not in titles]
    return Draft(tuple(map(_title, titles)), made, die, skipped=tuple(skipped), hint=hint)


def _unnumbered(lines: Sequence[str]) -> Iterator[Draft]:
    blocks = [list(block) for filled, block in groupby(lines, bool) if filled]
    is_spaced = all(len(block) == 1 for block in blocks)
    tables: list[tuple[tuple[str, ...], list[str]]] = []
    for number, block in enumerate(blocks):
        first = block[0]
        stands_over = len(block) == 1 and len(next(iter(blocks[number + 1 :]), ())) > 1
        counts_them = die_in(first) == f"d{len(blocks if is_spaced else block) - 1}"
        is_headed = first.startswith("# ") or is_only_a_die(first) or counts_them
        for at, line in enumerate(block):
            if line.endswith(":") or (at == 0 and (is_headed or stands_over)):
                tables.append(((_title(line),), []))
            elif tables:
                tables[-1][1].append(line)
            else:
                tables.append(((), [line]))
    for titles, results in tables:
        shares = [share for share in map(_PERCENT.fullmatch, results) if share]
        if len(shares) == len(results) and sum(int(share[1]) for share in shares) == 100:
            yield Draft(titles, [Line(share[2], weight=int(share[1])) for share in shares])
        elif results:
            doubtful = not titles and re.match(r"1?d[0-9]+ [A-Z]", results[0])
            note = f"Its first line, '{results[0]}', is taken as a result. End a title with ':'."
            yield Draft(titles, list(map(Line, results)), warnings=(note,) * bool(doubtful))


def _title(line: str) -> str:
    return bare(line.lstrip("# ").rstrip(":"))

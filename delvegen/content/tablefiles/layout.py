"""From rows as any format gave them to a table on a die, with whatever is wrong with it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from delvegen.content.tablefiles.keys import Key, die_in, in_context
from delvegen.content.tablefiles.odds import Odds, odds_of
from delvegen.content.tablefiles.tables import DieTable, Row, faces_for, plain_die
from delvegen.errors import DelvegenError

SIDES = (4, 6, 8, 10, 12, 20)
_MOST_NAMED = 6


class Line(NamedTuple):
    text: str
    key: Key | None = None
    more: tuple[tuple[str, str], ...] = ()
    weight: int = 1  # counts where there is no key


class Draft(NamedTuple):
    """What a reader found. With no lines it is something that cannot be rolled."""

    titles: tuple[str, ...]  # the headings over it, outermost first
    lines: Sequence[Line] = ()
    die: str | None = None  # as the table itself names it
    column: str = ""  # the heading of its results
    warnings: tuple[str, ...] = ()
    doubt: str = ""  # why it may not be meant for rolling
    skipped: tuple[str, ...] = ()  # captions and the like
    hint: str | None = None  # a die in the prose above, which counts only if it fits


def lay_out(draft: Draft, name: str) -> DieTable:
    lines, titled = draft.lines, die_in(draft.titles[-1]) if draft.titles else None
    written = [line.key for line in lines if line.key]
    keys = in_context(written) if written else _counted(lines, draft.die or titled)
    named = next((die for die in (titled, draft.hint) if die and _fits(die, keys)), None)
    # "2d6 goblins" may be a title, but "d20 Rumours" over nineteen rows is a broken table.
    named = draft.die or named or (titled if titled and titled[0] == "d" else None)
    die, odds, warnings = _choose(named, keys)
    rows = tuple(
        Row(
            min(key.low, odds.faces[0]) if key.open_below else key.low,
            max(key.high, odds.faces[-1]) if key.open_above else key.high,
            line.text,
            line.more,
        )
        for key, line in zip(keys, lines, strict=True)
    )
    if len(rows) == 1 and rows[0].text.count(",") > 1:
        warnings.append("It has only one row. If that is several results, give each a line.")
    faults = (*draft.warnings, *warnings, *_faults(rows, die, odds))
    return DieTable(name, die, rows, faults, draft.titles)


def _counted(lines: Sequence[Line], die: str | None) -> list[Key]:
    """Rows with no keys take the faces of their die in turn, if they are as many."""
    odds = _odds(die)
    if odds and len(odds.faces) == len(lines) and all(line.weight == 1 for line in lines):
        return [Key(face, face) for face in odds.faces]
    return [Key(*span) for span in faces_for([line.weight for line in lines])]


def _odds(die: str | None) -> Odds | None:
    try:
        return odds_of(die) if die else None
    except DelvegenError:
        return None


def _fits(die: str, keys: list[Key]) -> bool:
    odds, bottom, top = _odds(die), min(keys), max(keys, key=lambda key: key.high)
    if not odds:
        return False
    starts = odds.faces[0] == bottom.low or (bottom.open_below and odds.faces[0] < bottom.low)
    return starts and (odds.faces[-1] == top.high or (top.open_above and odds.faces[-1] > top.high))


def _choose(named: str | None, keys: list[Key]) -> tuple[str, Odds, list[str]]:
    low, high = min(key.low for key in keys), max(key.high for key in keys)
    odds, runs = _odds(named), f"its keys run from {low} to {high}"
    if named and odds and odds.is_flat:
        first, last = odds.faces[0], odds.faces[-1]
        is_open = any(key.open_below or key.open_above for key in keys)
        if (low, high) == (0, last - 1) or (low, high) == (1, last) != (first, last):
            named = odds = None  # a die numbered from 0, or a "d66" of 66 rows
        elif not is_open and (low < first or high > last):
            odds = None
    if named and odds and any(odds.ways(key.low, key.high) for key in keys):
        return named, odds, []
    die = _inferred(keys, low, high)
    if named:
        return die, odds_of(die), [f"It names {named}, but {runs}, so it is rolled on {die}."]
    guessed = [f"It names no die and {runs}, so it is rolled on {die}."] * (die[0] != "d")
    return die, odds_of(die), guessed


def _inferred(keys: list[Key], low: int, high: int) -> str:
    for die in ("d66", "d44", "d88", "d666"):
        if _fits(die, keys) and all(odds_of(die).ways(end, end) for k in keys for end in k[:2]):
            return die
    is_open = min(keys).open_below
    if is_open and 2 <= low <= 6 and 10 <= high <= 12:
        return "2d6"
    if 2 <= low <= 4 and high % low == 0 and high // low in SIDES:
        return f"{low}d{high // low}"
    if low == 1 or (is_open and low > 1):
        return plain_die(high)
    return f"d{high - low + 1}{low - 1:+}"


def _faults(rows: Sequence[Row], die: str, odds: Odds) -> Iterator[str]:
    gaps, overlaps, covered = [], [], 0
    for row in sorted(rows):
        start, stop = odds.span(row.low, row.high)
        if start > covered:
            gaps.append((covered, start))
        elif start < min(covered, stop):
            overlaps.append((start, min(covered, stop)))
        covered = max(covered, stop)
    gaps += [(covered, len(odds.faces))] * (covered < len(odds.faces))

    def spelt(spans: list[tuple[int, int]]) -> str:
        return _some([Row(odds.faces[a], odds.faces[b - 1], "").key for a, b in spans])

    if gaps:
        yield f"Its die is {die}, but no row covers {spelt(gaps)}. Such rolls are made again."
    if overlaps:
        yield f"Its rows overlap at {spelt(overlaps)}. Each keeps the odds of its own range."
    if beyond := [row.key for row in rows if not odds.ways(row.low, row.high)]:
        yield f"{die} cannot roll {_some(beyond)} without a modifier, so that never comes up."


def _some(keys: list[str]) -> str:
    keys = list(dict.fromkeys(keys))
    rest = f" and {len(keys) - _MOST_NAMED} more" if len(keys) > _MOST_NAMED else ""
    return ", ".join(keys[:_MOST_NAMED]) + rest

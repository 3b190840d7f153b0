"""Tell what the columns of a grid are: headings, keys, weights or results."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import lcm

from delvegen.content.tablefiles.keys import (
    Key,
    bare,
    die_in,
    in_context,
    is_only_a_die,
    read_key,
)

_KEYS = r"#|n|no\.?|nr\.?|id|index|key|number|roll(ed)?|die|dice|d|range|(die|dice) roll|wurf"
_WEIGHTS = (
    r"(weight(ing)?s?|wt|%|percent(age)?|chance|odds|prob(ability)?|freq(uency)?)( ?\(?%\)?)?"
)
_RESULTS = (
    r"(result|(\w+ ?)?name|item|text|description|entry|entrie|outcome|effect|event|encounter"
    r"|value|title|note|type|option|detail|rumou?r)s?"
)
_RANGE = r"((roll|range|die)[ _]?)?(min(imum)?|low(er)?|from|start)([ _]?(roll|range))?"
_MEASURES = (
    r"(\w+ )?(level|lvl|year|cost|price|page|cr|challenge( rating)?|ac|hp|hd|xp|dc|score|age|tier"
    r"|rank|day|hour|step|version|session|chapter|distance|size|qty|quantity|modifier|bonus)s?"
)
_AMOUNT = re.compile(
    r"([0-9]{1,9}(?:[.,][0-9]{1,9})?(?:[eE][-+]?0?[0-9])?"
    r"|[.,][0-9]{1,6}|[0-9]{1,3}/[1-9][0-9]?) ?%?"
)


def _is(pattern: str, heading: str) -> bool:
    return bool(re.fullmatch(pattern, bare(heading), re.IGNORECASE))


def heads_keys(heading: str) -> bool:
    return is_only_a_die(heading) or _is(_KEYS, heading)


def heads_weights(heading: str) -> bool:
    return _is(_WEIGHTS, heading)


def heads_a_measure(heading: str) -> bool:
    """Numbers under such a heading are looked up, not rolled."""
    return _is(_MEASURES, heading)


def heads_the_start_of_a_range(heading: str) -> bool:
    return _is(_RANGE, heading)


def is_a_heading(cell: str) -> bool:
    return heads_keys(cell) or heads_weights(cell) or _is(_RESULTS, cell)


def keys_in(cells: Sequence[str]) -> list[Key]:
    """The keys of a column, if most of what it holds are keys."""
    filled = [cell for cell in cells if cell.strip("-–— ")]
    keys = list(filter(None, map(read_key, filled)))
    return in_context(keys) if keys and 2 * len(keys) >= len(filled) else []


def are_a_run(keys: Sequence[Key]) -> bool:
    """True of the keys of a die, in any order, even with a gap or an overlap among them."""
    steps = [after.low - before.high for before, after in pairwise(sorted(keys))]
    rising = all(before.low < after.low for before, after in pairwise(keys))
    ranged = any(key.low < key.high for key in keys)
    if all(step == 1 for step in steps):
        return bool(steps) or ranged
    return (rising or ranged) and 2 * steps.count(1) >= len(steps) - ranged


def key_column(header: Sequence[str], columns: Sequence[Sequence[str]]) -> int | None:
    keyed = {at: keys for at, cells in enumerate(columns) if (keys := keys_in(cells))}
    for at in keyed:
        if is_only_a_die(header[at]) or (at == 0 and die_in(header[at])):
            return at
    for at, keys in keyed.items():
        ranged = any(key.low < key.high for key in keys)
        if heads_weights(header[at]) and not ranged:
            continue
        if at == 0 and (are_a_run(keys) or heads_keys(header[at])):
            return at
        if are_a_run(keys) and (heads_keys(header[at]) or (ranged and min(keys).low == 1)):
            return at
    return None


def is_an_amount(cell: str) -> bool:
    return bool(_AMOUNT.fullmatch(cell))


def weights_in(cells: Sequence[str]) -> list[int | None]:
    """Whole numbers in the proportions of a column, if most of what it holds are amounts."""
    matches = [_AMOUNT.fullmatch(bare(cell)) for cell in cells]
    amounts = [Fraction(match[1].replace(",", ".")) if match else None for match in matches]
    found = [amount for amount in amounts if amount is not None]
    if not any(found) or 2 * len(found) <= sum(map(bool, cells)):
        return []
    scale = lcm(*(amount.denominator for amount in found))
    return [None if amount is None else int(amount * scale) for amount in amounts]


def weight_column(header: Sequence[str], columns: Sequence[Sequence[str]]) -> int | None:
    for at, cells in enumerate(columns):
        is_percent = all(cell.endswith("%") for cell in cells if cell)
        if (heads_weights(header[at]) or is_percent) and len(columns) > 1 and weights_in(cells):
            return at
    return None

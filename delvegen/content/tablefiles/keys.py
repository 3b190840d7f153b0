"""The one reader of keys (`7.`, `01-05`, `97-00`, `12+`) and of the dice that tables name."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

_NUMBER = r"[+-]?[0-9]{1,7}"
_LESS = r"-|or (?:less|lower|fewer|under|below)|and (?:under|below)"
_MORE = r"\+|or (?:more|higher|greater|over|above)|and (?:up|over|above)"
_KEY = (
    rf"(?P<low>{_NUMBER})(?: ?(?:--?(?=[ 0-9])|-|to|\.\.\.?|…|~) ?(?P<high>{_NUMBER})(?P<on>\+)?"
    rf"|(?P<list>(?: ?(?:,|/|or|&) ?{_NUMBER})+)| ?(?P<less>{_LESS})(?! ?[0-9])| ?(?P<more>{_MORE})"
    rf"|\.0)?|(?P<sign>[<>]=?|[≤≥]|up to) ?(?P<bound>{_NUMBER})"
)
_WHOLE = re.compile(rf"[(\[#']?(?:{_KEY})[.):\]]?", re.IGNORECASE)
_LEADING = re.compile(
    r"(?P<key>[*_(\[]*[<>≤≥=]*[+-]?[0-9]{1,7}"
    r"(?: ?(?:-|to) ?-?[0-9]{1,7}(?![0-9]*d[0-9])|(?:, ?[0-9]{1,2})+(?=[.:) ])|\+|-(?= |:)"
    r"| or (?:less|lower|more|higher))?[*_]*)"
    r"(?:[.):\]][*_]*(?![0-9]) ?|,? )(?:[-:=|] )?(?=\S)",
    re.IGNORECASE,
)
_PLAIN = re.compile(r"([1-9][0-9]{0,6})\.?")
_EMPHASIS = re.compile("[*_`]")
_undashed = partial(re.compile("[‐‑‒–—−]").sub, "-")
_DIE = re.compile(
    r"(?<![^\W_])(?P<count>[0-9]{0,3})[dw](?P<sides>[0-9]{1,7}|%)"
    r"(?P<rest>k[hl]?[0-9]{1,2}|(?: ?[+-] ?(?:[0-9]{0,2}d[0-9]{1,3}|[0-9]{1,4}))*)(?![^\W_])",
    re.IGNORECASE,
)
_ABOUT_A_DIE = re.compile(r"(?:\W|_|dice|die|roll|result|an?|on|of|the)*", re.IGNORECASE)
_MONTHS = "jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_DATE = re.compile(
    rf"[0-9]+[-. /]+(?:{_MONTHS})\w*\.?|(?:{_MONTHS})\w*[-. /]+[0-9]+"
    r"|[0-9]+([-./])[0-9]+\1[0-9]+(?: [0-9:]+)?",
    re.IGNORECASE,
)


class Key(NamedTuple):
    low: int
    high: int
    open_below: bool = False
    open_above: bool = False
    noughts: int = 0  # how many it was written with, where the whole key is 0, 00 or 000


def bare(cell: str) -> str:
    """A cell without the emphasis around it."""
    return cell.strip("*_` ")


def read_key(cell: str) -> Key | None:
    if plain := _PLAIN.fullmatch(cell):  # most are, and long files feel the difference
        return Key(face := int(plain[1]), face)
    match = _WHOLE.fullmatch(_undashed(_EMPHASIS.sub("", cell).strip()))
    if not match:
        return None
    if sign := match["sign"]:
        bound = int(match["bound"]) + {"<": -1, ">": 1}.get(sign, 0)
        return Key(bound, bound, sign[0] not in ">≥", sign[0] in ">≥")
    low = int(match["low"])
    if match["list"]:
        faces = [low, *map(int, re.findall(_NUMBER, match["list"]))]
        return Key(low, faces[-1]) if faces == list(range(low, low + len(faces))) else None
    if written := match["high"]:
        high = int(written)
        if low < 0 < high and "--" in match[0]:
            high = -high
        if high == 0 < low:
            high = 10 ** len(written)
        return Key(low, high, open_above=bool(match["on"])) if low <= high else None
    noughts = 0 if low else len(match["low"])
    return Key(low, low, bool(match["less"]), bool(match["more"]), noughts)


def split_key(line: str) -> tuple[Key, str] | None:
    """The key that starts a line, and the rest of the line."""
    match = _LEADING.match(_undashed(line))
    key = match and read_key(match["key"])
    return (key, line[match.end() :]) if match and key else None


def in_context(keys: Sequence[Key]) -> list[Key]:
    """Settle the keys that mean one thing or another by their neighbours."""
    settled, top = list(keys), max(key.high for key in keys)
    for index, key in enumerate(keys):
        full = 10**key.noughts
        # A run that starts at 00 counts from nought. Anywhere else it is the die's top face.
        if key.noughts and index and top < full and (key.noughts > 1 or keys[index - 1].high == 9):
            settled[index] = Key(full, full)
    first = keys[0]
    if len(keys) > 1 and first.low == first.high < 0 and keys[1].low == 1 - first.low:
        settled[0] = Key(-first.low, -first.low, open_below=True)  # "-6", then "7-9"
    return settled


def looks_like_a_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def die_in(text: str) -> str | None:
    """The first die that some words name, in its usual spelling."""
    match = _DIE.search(_undashed(text))
    if not match:
        return None
    count = match["count"].lstrip("0")
    sides = "100" if match["sides"] in ("%", "00") else match["sides"]
    return f"{'' if count == '1' else count}d{sides}{match['rest'].replace(' ', '').lower()}"


def is_only_a_die(text: str) -> bool:
    """True of `d6` and `Roll (1d20)`, and false of `Lasts 1d10 minutes`."""
    rest, dice = _DIE.subn("", text)
    return bool(dice and _ABOUT_A_DIE.fullmatch(rest))

"""A table laid out against a die, and what a file was found to hold."""

import re
from collections.abc import Iterable
from itertools import accumulate
from math import gcd
from pathlib import Path
from typing import NamedTuple

from delvegen.errors import DelvegenError, unknown


class Row(NamedTuple):
    low: int
    high: int
    text: str
    more: tuple[tuple[str, str], ...] = ()  # any further columns, each with its heading

    @property
    def key(self) -> str:
        if self.low == self.high:
            return str(self.low)
        return f"{self.low}{' to ' if self.low < 0 else '–'}{self.high}"

    @property
    def words(self) -> str:
        """The whole row on one line."""
        further = (f"{heading}: {cell}" if heading else cell for heading, cell in self.more)
        return " | ".join(filter(None, (self.text, *further)))

    def data(self) -> dict[str, object]:
        more = [{"column": heading, "text": cell} for heading, cell in self.more]
        fixed: dict[str, object] = {"low": self.low, "high": self.high, "text": self.text}
        return fixed | ({"more": more} if more else {})


class DieTable(NamedTuple):
    name: str
    die: str
    rows: tuple[Row, ...]
    warnings: tuple[str, ...] = ()  # what is broken or in doubt, and how it was read
    headings: tuple[str, ...] = ()  # those over it in its file

    def data(self) -> dict[str, object]:
        rows = [row.data() for row in self.rows]
        return {"name": self.name, "die": self.die, "rows": rows, "warnings": list(self.warnings)}


def by_weight(name: str, weighted: Iterable[tuple[str, int]]) -> DieTable:
    """The results on the smallest die that gives each its weight."""
    kept = [(text, weight) for text, weight in weighted if weight]
    if not kept:
        raise DelvegenError(f"The table '{name}' has no entry left to roll.")
    spans = faces_for([weight for _, weight in kept])
    rows = tuple(Row(*span, text) for span, (text, _) in zip(spans, kept, strict=True))
    return DieTable(name, plain_die(rows[-1].high), rows)


def faces_for(weights: list[int]) -> list[tuple[int, int]]:
    unit = gcd(*weights)
    highs = list(accumulate(weight // unit for weight in weights))
    return list(zip([1, *(high + 1 for high in highs)], highs, strict=False))


def plain_die(sides: int) -> str:
    # These would be read as a die for each digit.
    return f"d{sides} (1–{sides})" if sides in (66, 666) else f"d{sides}"


class Passed(NamedTuple):
    """A part of a file that is not rolled. One that could be is rolled when asked for by name."""

    what: str
    why: str
    table: DieTable | None = None

    def __str__(self) -> str:
        return f"{self.what}: {self.why}"


class TableFile(NamedTuple):
    path: Path
    tables: tuple[DieTable, ...]
    passed: tuple[Passed, ...]

    def chosen(self, wanted: str = "", may_be_none: bool = False) -> tuple[DieTable, ...]:
        """The table that is wanted, or else all of them."""
        if wanted:
            return (self.named(wanted),)
        if self.tables or (may_be_none and self.passed):
            return self.tables
        reasons = "".join(f" Passed over {each}." for each in self.passed[:3])
        raise DelvegenError(f"{self.path} holds no table to roll.{reasons}")

    def warnings(self, tables: Iterable[DieTable]) -> list[str]:
        """What is wrong with these tables, each thing said once and with its place."""
        path = str(self.path)
        said = (
            warning if warning.startswith(path) else f"{path}, table '{table.name}': {warning}"
            for table in tables
            for warning in table.warnings
        )
        return list(dict.fromkeys(said))

    def named(self, wanted: str) -> DieTable:
        """The table with that name or number, or the only one whose name has those words."""
        spare = [each.table for each in self.passed if each.table]
        tables, words = [*self.tables, *spare], _words(wanted)
        found = [table for table in tables if table.name == wanted]
        found = found or [table for table in tables if _words(table.name) == words]
        if not found and wanted.isdecimal() and 0 < int(wanted[:9]) <= len(self.tables):
            return self.tables[int(wanted) - 1]
        found = found or [table for table in tables if set(words) <= set(_words(table.name))]
        found = found or [table for table in tables if wanted.casefold() in table.name.casefold()]
        found = found or [t for t in tables if {*words} <= {*_words(" ".join(t.headings))}]
        if len(found) == 1:
            return found[0]
        if found:
            names = "; ".join(table.name for table in found)
            raise DelvegenError(f"{self.path}: several tables are called '{wanted}': {names}.")
        problem = unknown("table", wanted, [table.name for table in tables])
        raise DelvegenError(f"{self.path}: {problem} --list shows what the file holds.")


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold())

"""Lay word lists or wordings over those before them.

A plain name adds to its list. `name+replace` stands in for it, and `name+remove` takes out
the items given, or "all". Either also acts on the narrower lists, such as `name+winter`.
"""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from delvegen.content.files import Complain
from delvegen.errors import DelvegenError, unknown

Lists = Mapping[str, list[str]]
ORDERS = ("replace", "remove")
_MOST_FACES = 10_000


class Pool(dict[str, list[str]]):
    def __missing__(self, name: str) -> list[str]:
        raise DelvegenError(f"The list '{name}' is needed, so replace it instead of removing it.")

    def lay(self, files: Iterable[tuple[Path, Lists]], complain: Complain) -> Iterator[str]:
        """Add one layer, and give the names that it took something from."""
        listed = [(path, *order_in(key), items) for path, f in files for key, items in f.items()]
        for path, name, order, items in listed:
            if order:
                yield name
                for fault in self._take(name, ["all"] if order == "replace" else items):
                    complain(f"{path}, '{name}+{order}': {fault}")
        for _, name, order, items in listed:
            if order != "remove" and items:
                self.setdefault(name, []).extend(items)

    def _take(self, name: str, items: list[str]) -> Iterator[str]:
        head, *tags = name.split("+")
        keys = [k for k in self if k.split("+")[0] == head and {*tags} <= {*k.split("+")[1:]}]
        if not keys:
            yield unknown("list", name, self)
            return
        held = {item for key in keys for item in self[key]}
        gone = held if items == ["all"] else set(items)
        yield from (unknown("item in it", item, held) for item in sorted(gone - held))
        for key in keys:
            self[key] = [item for item in self[key] if item not in gone]
            if not self[key]:
                del self[key]

    def prefer_whole_words(self) -> None:
        """A list such as `clan` takes the place of those made of `clan_head` and `clan_tail`."""
        for name in list(self):
            if f"{name}_head" in self and f"{name}_tail" in self:
                self[f"{name}_head"], self[f"{name}_tail"] = self[name], [""]


def order_in(key: str) -> tuple[str, str]:
    name, _, last = key.rpartition("+")
    return (name, last) if name and last in ORDERS else (key, "")


def lists_in(path: Path) -> tuple[Lists, list[str]]:
    """A GM's table file as word lists, and what is wrong with it. A lone table is the file's."""
    from delvegen.content.tablefiles.odds import odds_of
    from delvegen.content.tablefiles.reading import read_tables
    from delvegen.content.tablefiles.tables import faces_for

    file, lists = read_tables(path), {}
    for table in file.chosen():
        ways = {row: odds_of(table.die).ways(row.low, row.high) for row in table.rows}
        spans = faces_for(list(ways.values()))
        if spans[-1][1] > max(_MOST_FACES, len(spans)):
            raise DelvegenError(f"{path}: the odds of a list must fit on {_MOST_FACES:,} faces.")
        name = "_".join((table.name if len(file.tables) > 1 else path.stem).lower().split())
        rows = zip(ways, spans, strict=True)
        lists[name] = [row.text for row, (low, high) in rows for _ in range(low, high + 1)]
    return lists, file.warnings(file.tables)

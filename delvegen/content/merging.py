"""Lay a pack's entries over those before them: add, replace, `change` or `remove`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Generic

from delvegen.content.files import Complain
from delvegen.content.schemas import convert, every_fault
from delvegen.content.table import E
from delvegen.errors import DelvegenError, unknown

# The simulation cannot do without the events of its own rules, so they fall silent instead.
_SILENT = {"interest": "0", "then": []}


class Merger(Generic[E]):
    def __init__(self, schema: type[E], complain: Complain) -> None:
        self.entries: dict[str, E] = {}
        self.sources: dict[str, Path] = {}
        self.missing: set[str] = set()  # switched off, or too broken to read
        self.kept: list[str] = []  # why some were not switched off
        self._schema, self._complain = schema, complain
        self._written: dict[str, dict[str, Any]] = {}

    def lay(self, documents: Iterable[tuple[Path, Any]]) -> None:
        seen: dict[str, Path] = {}
        for path, document in documents:
            for raw in self._listed(path, document or []):
                name = raw["id"]
                if name in seen:
                    self._complain(f"{path}: the id '{name}' is also in {seen[name]}.")
                seen[name] = path
                try:
                    self._enter(path, dict(raw), f"{path}, entry '{name}'")
                except DelvegenError as error:
                    self._complain(str(error))

    def _listed(self, path: Path, document: Any) -> Iterator[dict[str, Any]]:
        if not isinstance(document, list):
            self._complain(f"{path} should be a list of entries, each starting '- id:'.")
            return
        for number, raw in enumerate(document, 1):
            if isinstance(raw, dict) and isinstance(raw.get("id"), str):
                yield raw
            else:
                self._complain(f"{path}: entry number {number} has no id.")

    def _enter(self, path: Path, raw: dict[str, Any], where: str) -> None:
        name = raw["id"]
        orders = (order for order in ("remove", "change") if order in raw)
        order = [each for each in orders if convert(raw.pop(each), bool, f"{where}, '{each}'")]
        if order and name not in self._written:
            raise DelvegenError(f"{where}: {unknown(f'entry to {order[0]}', name, self.entries)}")
        if "remove" in order and (name == "founding" or "water" in self._written[name]):
            self.kept.append(f"{where}: No campaign can do without it, so it stays. Change it.")
            return
        if "remove" in order:
            self.missing.add(name)
            if self._written[name].get("arises") != "rules":
                self.entries.pop(name, None)
                return
            raw, path = _SILENT, self.sources[name]
        raw = self._written[name] | raw if order else raw
        try:
            self.entries[name] = convert(raw, self._schema, where)
        except DelvegenError as error:
            self.missing.add(name)
            for fault in [*every_fault(raw, self._schema, where)] or [str(error)]:
                self._complain(fault)
        else:
            self._written[name], self.sources[name] = raw, path

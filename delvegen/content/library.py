"""Find, merge and keep the content of one run.

A subject is one file (`tables/rooms.yaml`) or a folder of them (`tables/events/`). Nothing
is read until it is asked for. Packs have the same layout and are laid over the built-in
content in the order given.
"""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

from delvegen.content.files import read_json, read_yaml
from delvegen.content.schemas import convert
from delvegen.content.table import E, Entry, Table
from delvegen.errors import DelvegenError, unknown


class Topic(Entry, frozen=True, kw_only=True):
    name: str


class Content:
    def __init__(self, packs: Iterable[Path] = (), avoid: Iterable[str] = ()) -> None:
        self.packs = tuple(packs)
        self.avoid: frozenset[str] = frozenset()
        self._tables: dict[str, Table[Any]] = {}
        self._words: dict[str, dict[str, list[str]]] = {}
        self._grammars: dict[str, dict[str, list[str]]] = {}
        for pack in self.packs:
            if not (pack / "tables").is_dir() and not (pack / "grammars").is_dir():
                raise DelvegenError(f"{pack} is not a pack: it has no tables/ or grammars/ folder.")
        for topic in avoid:
            if topic not in self.topics():
                raise DelvegenError(unknown("topic", topic, self.topics()))
            self.avoid |= {topic}

    def topics(self) -> list[str]:
        return self.table("topics", Topic).ids()

    def table(self, subject: str, schema: type[E]) -> Table[E]:
        if subject not in self._tables:
            self._tables[subject] = self.entries(subject, schema)
        return self._tables[subject]

    def entries(self, subject: str, schema: type[E]) -> Table[E]:
        """Read afresh. A pack's entry replaces one with its id, and `remove: true` takes it out."""
        entries: dict[str, E] = {}
        sources: dict[str, Path] = {}
        for layer in self._layers("tables", subject, ".yaml"):
            seen: dict[str, Path] = {}
            for path, raw in self._raw_entries(layer):
                name = raw["id"]
                if name in seen:
                    raise DelvegenError(f"{path}: the id '{name}' is also in {seen[name]}.")
                seen[name] = path
                where = f"{path}, entry '{name}'"
                if not convert(raw.pop("remove", False), bool, where):
                    entries[name] = convert(raw, schema, where)
                elif entries.pop(name, None) is None and name not in sources:
                    raise DelvegenError(f"{where}: {unknown('entry to remove', name, entries)}")
            sources |= seen
        kept = {key: e for key, e in entries.items() if self.avoid.isdisjoint(e.topics)}
        return Table(subject, kept, sources)

    def words(self, subject: str) -> dict[str, list[str]]:
        """The named word lists in `tables/words/<subject>.yaml`. A pack adds to them."""
        if subject not in self._words:
            merged: dict[str, list[str]] = {}
            for path in self.paths("tables", f"words/{subject}", ".yaml"):
                raw = read_yaml(path, self.is_built_in(path)) or {}
                for name, words in convert(raw, dict[str, list[str]], str(path)).items():
                    merged.setdefault(name, []).extend(words)
            self._words[subject] = merged
        return self._words[subject]

    def grammar(self, subject: str) -> dict[str, list[str]]:
        """The symbols in `grammars/<subject>`. Files that share a symbol pool its rules."""
        if subject not in self._grammars:
            merged: dict[str, list[str]] = {}
            for path in self.paths("grammars", subject, ".json"):
                for symbol, rules in read_grammar(path, self.is_built_in(path)).items():
                    merged.setdefault(symbol, []).extend(rules)
            self._grammars[subject] = merged
        return self._grammars[subject]

    def paths(self, folder: str, subject: str, suffix: str) -> list[Path]:
        """Every file of a subject, in the order they are merged. The subject "" is all of them."""
        return [path for layer in self._layers(folder, subject, suffix) for path in layer]

    def subjects(self, folder: str, suffix: str) -> list[str]:
        """The name of every file, such as "arms/charges"."""
        layers = zip(self._roots(folder), self._layers(folder, "", suffix), strict=True)
        found = (path.relative_to(root) for root, layer in layers for path in layer)
        return sorted({path.with_suffix("").as_posix() for path in found})

    def _roots(self, folder: str) -> list[Path]:
        return [Path(str(files(f"delvegen.{folder}"))), *(pack / folder for pack in self.packs)]

    def _layers(self, folder: str, subject: str, suffix: str) -> Iterator[list[Path]]:
        for root in self._roots(folder):
            found = [root / f"{subject}{suffix}", *(root / subject).rglob(f"*{suffix}")]
            visible = (path for path in found if path.is_file() and path.name[0] != ".")
            layer = sorted(visible, key=lambda path: path.parts)
            for path in layer:
                if (
                    not self.is_built_in(path)
                    and root.parent.resolve() not in path.resolve().parents
                ):
                    raise DelvegenError(f"{path} is a link to a file outside its pack.")
            yield layer

    def is_built_in(self, path: Path) -> bool:
        return not any(path.is_relative_to(pack) for pack in self.packs)

    def _raw_entries(self, paths: list[Path]) -> Iterator[tuple[Path, dict[str, Any]]]:
        for path in paths:
            document = read_yaml(path, self.is_built_in(path)) or []
            if not isinstance(document, list):
                raise DelvegenError(f"{path} should be a list of entries, each starting '- id:'.")
            for number, raw in enumerate(document, 1):
                if not isinstance(raw, dict) or not isinstance(raw.get("id"), str):
                    raise DelvegenError(f"{path}: entry number {number} has no id.")
                yield path, raw


def read_grammar(path: Path, trusted: bool = False) -> dict[str, list[str]]:
    """One Tracery file, with a lone rule read as a list of one."""
    document = read_json(path, trusted)
    if not isinstance(document, dict):
        raise DelvegenError(f'{path} is not a Tracery grammar: expected {{"symbol": ["rule"]}}.')
    grammar = {}
    for symbol, written in document.items():
        rules = written if isinstance(written, list) else [written]
        if not all(type(rule) in (str, int, float) for rule in rules):
            raise DelvegenError(f"{path}, symbol '{symbol}': every rule must be text.")
        grammar[symbol] = [str(rule) for rule in rules]
    return grammar

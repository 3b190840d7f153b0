"""Find, merge and keep the content of one run.

A subject is one file (`tables/rooms.yaml`) or a folder of them (`tables/events/`). Nothing
is read until it is asked for. Packs have the same layout and are laid over the built-in
content in the order given.
"""

from collections.abc import Callable, Iterable, Iterator
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from delvegen.content.files import Complain, read_json, refuse
from delvegen.content.merging import Merger
from delvegen.content.pooling import Lists, Pool, lists_in
from delvegen.content.schemas import convert
from delvegen.content.table import E, Table
from delvegen.content.topics import Topic, telltale
from delvegen.content.yaml_files import read_yaml
from delvegen.errors import DelvegenError, unknown, visible

Word = Annotated[str, Meta(min_length=1)]
TABLE_FILES = (".csv", ".tsv", ".txt", ".md")  # which may feed the lists in a pack's words/


class Content:
    def __init__(
        self, packs: Iterable[Path] = (), avoid: Iterable[str] = (), complain: Complain = refuse
    ) -> None:
        """`complain` is told of each fault. If it returns, the faulty part is left out."""
        self.packs, self._complain = tuple(packs), complain
        self.missing: set[str] = set()  # entries and lists that packs took out, or broke
        self.avoid: frozenset[str] = frozenset()
        self._tables: dict[str, Table[Any]] = {}
        self._words: dict[str, Pool] = {}
        self._grammars: dict[str, dict[str, list[str]]] = {}
        for pack in self.packs:
            if not (pack / "tables").is_dir() and not (pack / "grammars").is_dir():
                raise DelvegenError(f"{pack} is not a pack: it has no tables/ or grammars/ folder.")
        avoided = []
        for topic in avoid:
            if topic not in self.topics():
                raise DelvegenError(unknown("topic", topic, self.topics()))
            avoided.append(self.table("topics", Topic)[topic])
        self.avoid = frozenset(topic.id for topic in avoided)
        self._telltale = telltale(avoided)

    def topics(self) -> list[str]:
        return self.table("topics", Topic).ids()

    def table(self, subject: str, schema: type[E]) -> Table[E]:
        if subject not in self._tables:
            self._tables[subject] = self.entries(subject, schema)
        return self._tables[subject]

    def entries(self, subject: str, schema: type[E]) -> Table[E]:
        """Read afresh. A pack's entry replaces, changes or removes the one with its id."""
        merger = Merger(schema, self._complain)
        for layer in self._layers("tables", subject, ".yaml"):
            merger.lay((path, self._read(self._yaml, path)) for path in layer)
        self.missing |= merger.missing
        self._remark(merger.kept)
        kept = {key: e for key, e in merger.entries.items() if self.avoid.isdisjoint(e.topics)}
        return Table(subject, kept, merger.sources)

    def words(self, subject: str) -> dict[str, list[str]]:
        """The named word lists in `tables/words/<subject>`."""
        if subject not in self._words:
            layers = self._layers("tables", f"words/{subject}", ".yaml")
            self._words[subject] = pool = self._pooled(layers, self.lists)
            pool.prefer_whole_words()
        return self._words[subject]

    def grammar(self, subject: str) -> dict[str, list[str]]:
        """The symbols in `grammars/<subject>`. Files that share a symbol pool its rules."""
        if subject not in self._grammars:
            layers = self._layers("grammars", subject, ".json")
            self._grammars[subject] = self._pooled(layers, self._symbols)
        return self._grammars[subject]

    def lists(self, path: Path) -> Lists:
        """The word lists in one file."""
        if path.suffix.lower() in TABLE_FILES:
            lists, warnings = lists_in(path)
            self._remark(warnings)
            return lists
        found = {}
        for name, words in convert(self._yaml(path) or {}, dict[str, Any], str(path)).items():
            try:
                words = [words] if words == "all" else words
                found[name] = convert(words, list[Word], f"{path}, list '{name}'")
            except DelvegenError as error:
                self._complain(str(error))
        return found

    def _pooled(self, layers: Iterable[list[Path]], read: Callable[[Path], Lists]) -> Pool:
        pool = Pool()
        for layer in layers:
            found = ((path, self._read(read, path) or {}) for path in layer)
            self.missing.update(pool.lay(found, self._complain))
        if self._telltale:
            for items in pool.values():
                items[:] = [item for item in items if not self._telltale.search(item)]
        return pool

    def _remark(self, faults: list[str]) -> None:
        """These stop no run, so only a check hears of them."""
        for fault in faults if self._complain is not refuse else ():
            self._complain(fault)

    def _yaml(self, path: Path) -> Any:
        return read_yaml(path, self.is_built_in(path), self._complain)

    def _symbols(self, path: Path) -> Lists:
        return read_grammar(path, self.is_built_in(path))

    def _read(self, read: Callable[[Path], Any], path: Path) -> Any:
        try:
            return read(path)
        except DelvegenError as error:
            self._complain(str(error))
            return None

    def paths(self, folder: str, subject: str, suffix: str) -> list[Path]:
        """Every file of a subject, in the order they are merged. The subject "" is all of them."""
        paths = [path for layer in self._layers(folder, subject, suffix) for path in layer]
        if folder != "grammars" or self._complain is refuse:
            return paths
        return [p for p in paths if self.is_built_in(p) or self._read(self._symbols, p) is not None]

    def subjects(self, folder: str, suffix: str) -> list[str]:
        """The name of every file, such as "arms/charges"."""
        layers = zip(self._roots(folder), self._layers(folder, "", suffix), strict=True)
        found = (path.relative_to(root) for root, layer in layers for path in layer)
        return sorted({path.with_suffix("").as_posix() for path in found})

    def _roots(self, folder: str) -> list[Path]:
        return [Path(str(files(f"delvegen.{folder}"))), *(pack / folder for pack in self.packs)]

    def _layers(self, folder: str, subject: str, suffix: str) -> Iterator[list[Path]]:
        for root in self._roots(folder):
            named = (path for path in root.glob(f"{subject}.*") if path.stem == Path(subject).name)
            found = (p for p in (*named, *(root / subject).rglob("*")) if _is_read(root, p, suffix))
            yield [p for p in sorted(found, key=lambda p: p.parts) if self._stays_in(root, p)]

    def _stays_in(self, root: Path, path: Path) -> bool:
        if self.is_built_in(path) or root.parent.resolve() in path.resolve().parents:
            return True
        self._complain(f"{path} is a link to a file outside its pack.")
        return False

    def is_built_in(self, path: Path) -> bool:
        return not any(path.is_relative_to(pack) for pack in self.packs)


def ending_of(path: Path) -> str:
    return path.suffix.lower().replace(".yml", ".yaml")


def _is_read(root: Path, path: Path, suffix: str) -> bool:
    ending = ending_of(path)
    is_a_list = ending in TABLE_FILES and root / "words" in path.parents and path.stem != "README"
    return (ending == suffix or is_a_list) and path.name[0] != "." and path.is_file()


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
        grammar[symbol] = [str(rule) if trusted else visible(str(rule)) for rule in rules]
    return grammar

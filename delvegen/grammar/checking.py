"""Find the faults in a grammar without running it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from delvegen.content import Content
from delvegen.content.library import read_grammar
from delvegen.errors import DelvegenError, unknown
from delvegen.grammar.modifiers import MODIFIERS
from delvegen.grammar.rules import Action, Tag, parse, walk

Files = Mapping[Path, Mapping[str, Sequence[str]]]


def check_grammar(
    content: Content,
    subject: str,
    roots: Collection[str],
    facts: Collection[str],
    forms: Collection[str] = (),
) -> list[str]:
    """One subject of the content, which is told from `roots` and given `facts` with `forms`."""
    return list(Survey.of(content, subject).faults(roots, facts, forms))


def check_tracery(path: Path) -> list[str]:
    """A grammar that stands alone. Without an `origin`, any symbol may be where it starts."""
    symbols = read_grammar(path)
    roots = ["origin"] if "origin" in symbols else list(symbols)
    return list(Survey({path: symbols}, suffixed=False).faults(roots, (), ()))


class Survey:
    """Every symbol of a grammar, with the tags in its rules."""

    def __init__(self, files: Files, suffixed: bool) -> None:
        self.broken: list[str] = []
        self.homes: dict[str, str] = {}  # where each symbol first stands
        self.tags: dict[str, list[tuple[str, Tag]]] = {}  # those in each symbol's rules, and where
        self.pushed: set[str] = set()
        for path, symbols in files.items():
            for key, rules in symbols.items():
                symbol, where = key.split("+")[0] if suffixed else key, f"{path}, symbol '{key}'"
                self.homes.setdefault(symbol, where)
                self.tags.setdefault(symbol, [])
                if not rules:
                    self.broken.append(f"{where}: It has no rules.")
                for rule in rules:
                    self._read(symbol, where, rule)

    @staticmethod
    def of(content: Content, subject: str) -> "Survey":
        paths = content.paths("grammars", subject, ".json")
        files = {path: read_grammar(path, content.is_built_in(path)) for path in paths}
        return Survey(files, suffixed=True)

    def _read(self, symbol: str, where: str, rule: str) -> None:
        try:
            pieces = list(walk(parse(rule)))
        except DelvegenError as error:
            self.broken.append(f"{where}: {error}")
            return
        self.pushed.update(piece.target for piece in pieces if isinstance(piece, Action))
        self.tags[symbol] += [(where, p) for p in pieces if isinstance(p, Tag) and p.symbol]

    def faults(
        self, roots: Collection[str], facts: Collection[str], forms: Collection[str]
    ) -> Iterator[str]:
        yield from self.broken
        yield from (f"The symbol '{root}' is missing." for root in roots if root not in self.homes)
        known = {*self.homes, *self.pushed, *facts}
        for where, tag in dict.fromkeys(pair for tags in self.tags.values() for pair in tags):
            if tag.symbol not in known:
                yield f"{where}: {unknown('symbol', tag.symbol, known - {''})}"
            allowed = {*MODIFIERS, *(forms if tag.symbol in facts else ())}
            for name in (name for name, _ in tag.modifiers if name not in allowed):
                yield f"{where}: {unknown('modifier', name, allowed)}"
        reached, unread = set(roots), list(roots)
        while unread:
            fresh = [tag.symbol for _, tag in self.tags.get(unread.pop(), ())]
            unread += [symbol for symbol in dict.fromkeys(fresh) if symbol not in reached]
            reached.update(fresh)
        # What a broken rule refers to is not known, so nothing can be called unreachable.
        for symbol in () if self.broken else self.homes:
            if symbol not in reached:
                yield f"{self.homes[symbol]}: Nothing refers to it, so it is never told."

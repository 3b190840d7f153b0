"""Tracery on a seeded stream.

This keeps the stock parser and rule stacks, and replaces the expansion: it builds no node
tree, remembers nothing between runs, never parses pushed text again, and stops at the limits.
"""

from collections.abc import Mapping, Sequence

import tracery

from delvegen import limits
from delvegen.chance import Stream
from delvegen.errors import DelvegenError, unknown
from delvegen.grammar.modifiers import modify
from delvegen.grammar.rules import Action, Rule, Tag, parse
from delvegen.grammar.text import Part, Text


class Grammar(tracery.Grammar):  # type: ignore[misc]
    def __init__(self, rules: Mapping[str, Sequence[str]], stream: Stream) -> None:
        super().__init__({symbol: list(options) for symbol, options in rules.items()})
        self.stream = stream
        self._steps = 0
        self._pushed: dict[str, None] = {}
        # Each rule gives way to its parse when it is first drawn.
        self._own: dict[str, list[str | Rule]] = {key: [*each] for key, each in rules.items()}

    def flatten(self, rule: str, allow_escape_chars: bool = False) -> str:
        return "".join(self.trace(parse(rule)))  # type: ignore[arg-type]  # a Teller has references

    def trace(self, rule: Rule) -> list[Part]:
        """Expand one rule from a clean start."""
        self._steps = 0
        out: list[Part] = []
        try:
            self._run(rule, out, 0)
        except RecursionError:
            raise _too_deep("a symbol") from None
        finally:
            while self._pushed:
                del self.symbols[self._pushed.popitem()[0]].stack[1:]
        return out

    def _run(self, rule: Rule, out: list[Part], depth: int) -> None:
        for piece in rule:
            if isinstance(piece, str):
                out.append(piece)
            elif isinstance(piece, Action):
                self._act(piece, depth)
            elif piece.choices:
                self._step(piece.symbol, depth)
                out.append(piece.choices[int(self.stream.random() * len(piece.choices))])
            elif piece.actions:
                self._tag(piece, out, depth)
            elif piece.modifiers:
                out += self._modified(piece, depth)
            else:
                self._symbol(piece.symbol, out, depth)

    def _tag(self, tag: Tag, out: list[Part], depth: int) -> None:
        for action in tag.actions:
            self._act(action, depth)
        try:
            text = self._modified(tag, depth) if tag.symbol else ()
        finally:
            for action in tag.actions:
                if action.target and action.options and tag.symbol:
                    self._pop(action.target)
        out += text

    def _modified(self, tag: Tag, depth: int) -> Sequence[Part]:
        text: list[Part] = []
        self._symbol(tag.symbol, text, depth)
        for name, words in tag.modifiers:
            text = modify(text, name, words)
        return text

    def _symbol(self, name: str, out: list[Part], depth: int) -> None:
        self._step(name, depth)
        if name in self._pushed and self._is_pushed(name):
            text: Text = self.stream.pick(self.symbols[name].stack[-1].default_rules)
            self._steps += sum(1 + len(part) // 100 for part in text if isinstance(part, str))
            out += text
            return
        options = self._own.get(name)
        if not options:
            if name in self.raw:
                raise DelvegenError(f"The symbol '{name}' has no rules.")
            raise DelvegenError(unknown("symbol", name, self.raw))
        index = int(self.stream.random() * len(options))
        rule = options[index]
        if isinstance(rule, str):
            if "#" not in rule and "[" not in rule and "\\" not in rule:
                out.append(rule)
                return
            rule = options[index] = parse(rule)
        self._run(rule, out, depth + 1)

    def _step(self, name: str, depth: int) -> None:
        self._steps += 1
        if depth >= limits.LEVELS:
            raise _too_deep(f"#{name}#")
        if self._steps > limits.EXPANSION_STEPS:
            raise DelvegenError(
                f"Expanding #{name}# passed the limit of {limits.EXPANSION_STEPS:,} steps."
            )

    def _act(self, action: Action, depth: int) -> None:
        told = []
        for option in action.options:
            text: list[Part] = []
            self._run(option, text, depth + 1)
            told.append(tuple(text))
        if action.target and told:
            if action.target not in self.symbols:
                self.push_rules(action.target, [])  # an empty base, to pop back to
            self.push_rules(action.target, told)
            self._pushed[action.target] = None
        elif action.target:
            self._pop(action.target)

    def _pop(self, name: str) -> None:
        if self._is_pushed(name):
            self.pop_rules(name)

    def _is_pushed(self, name: str) -> bool:
        return name in self._pushed and len(self.symbols[name].stack) > 1


def _too_deep(what: str) -> DelvegenError:
    return DelvegenError(
        f"Expanding {what} passed the limit of {limits.LEVELS} levels. Is it endless?"
    )

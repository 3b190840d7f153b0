"""The words that the shell offers. They come from the tables, which are read only when asked."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

import delvegen

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from delvegen.content import Content

Completer = Callable[[click.Context, click.Parameter, str], list["CompletionItem"]]


def of(words: Callable[[], list[str]], or_files: bool = False) -> Completer:
    def complete(_: click.Context, __: click.Parameter, start: str) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        found = [CompletionItem(word) for word in words() if word.startswith(start)]
        # Bash takes either words or files, and never both.
        return found if found or not or_files else [CompletionItem(start, type="file")]

    return complete


def _content() -> "Content":
    from delvegen.content import Content

    return Content()


def topics() -> list[str]:
    return _content().topics()


def biomes() -> list[str]:
    from delvegen.world import Biome

    return [biome.id for biome in _content().table("biomes", Biome) if biome.habitable]


def kinds() -> list[str]:
    from delvegen.prep.tables import PromptKind

    return _content().table("prep/prompts", PromptKind).ids()


def tables() -> list[str]:
    return delvegen.table_names()


def archetypes() -> list[str]:
    return delvegen.Expedition().book.archetypes.ids()


def fighters() -> list[str]:
    return [*archetypes(), *delvegen.Expedition().book.creatures.ids()]


def errands() -> list[str]:
    return delvegen.Expedition().book.errands.ids()


def materials() -> list[str]:
    return delvegen.Expedition().book.materials.ids()

"""Check that the tables of an expedition refer only to what is there."""

from collections.abc import Iterable, Iterator
from typing import Any

from delvegen.content import Content, Table
from delvegen.errors import DelvegenError, unknown
from delvegen.expedition import tinker
from delvegen.expedition.rulebook import Rulebook
from delvegen.expedition.sea import LEVELS


def check_tables(book: Rulebook) -> list[str]:
    # An entry may refer to one that `--avoid` has taken out.
    book = Rulebook(Content(book.content.packs)) if book.content.avoid else book
    return [*_references(book), *_recipes(book), *_gaps(book)]


def _references(book: Rulebook) -> Iterator[str]:
    gear, materials, decks = book.gear, book.materials, book.decks
    links: Iterable[tuple[Table[Any], str, Table[Any], str]] = (
        (book.archetypes, "gear", gear, "gear"),
        (book.archetypes, "one_of", gear, "gear"),
        (book.pasts, "not_for", book.archetypes, "archetype"),
        (book.creatures, "grants", gear, "gear"),
        (book.creatures, "yields", materials, "material"),
        (book.sites, "material", materials, "material"),
        (book.sites, "gear", gear, "gear"),
        (book.sites, "strikes", decks, "level of the Bore"),
        (book.errands, "guardian", book.creatures, "creature"),
        (book.errands, "material", materials, "material"),
        (decks, "stores", materials, "material"),
        (decks, "gear", gear, "gear"),
        (book.incidents, "strikes", decks, "level of the Bore"),
    )
    for table, field, known, what in links:
        for entry in table:
            value = getattr(entry, field)
            for name in filter(None, [value] if isinstance(value, str) else value):
                if name not in known:
                    yield f"{table.where(entry)}: {unknown(what, name, known.ids())}"
    rules = book.incidents
    for rule in rules:
        for kind in (kind for then in rule.then for kind in then.one_of if kind not in rules):
            yield f"{rules.where(rule)}: {unknown('event', kind, rules.ids())}"


def _recipes(book: Rulebook) -> Iterator[str]:
    for gear in book.gear:
        where, lesser = book.gear.where(gear), gear.lesser
        try:
            tinker.parts_of(gear.recipe)
            tinker.parts_of({lesser.part: lesser.need} if lesser else {})
        except DelvegenError as error:
            yield f"{where}: {error}"
        if lesser and lesser.part not in gear.recipe:
            yield f"{where}: {unknown('part', lesser.part, gear.recipe)}"
        if gear.recipe and "granted" in gear.qualities:
            yield f"{where}: The rule is that what an entity grants cannot be built."


def _gaps(book: Rulebook) -> Iterator[str]:
    for level in range(1, LEVELS + 1):
        if not any(each.sea == level and not each.grants for each in book.creatures):
            yield f"Level {level} of the Deep Sea has no creature that could be subdued."
    for kind in book.archetypes:
        if kind.names not in book.names and f"{kind.names}_female" not in book.names:
            yield f"{book.archetypes.where(kind)}: {unknown('style', kind.names, book.names.ids())}"

"""Check an expedition's tables, and that everything in them has its words."""

from collections.abc import Iterator
from typing import Any

from delvegen.content import Content, Table
from delvegen.expedition.checking import check_tables
from delvegen.expedition.rulebook import Rulebook
from delvegen.grammar.checking import check_grammar
from delvegen.grammar.facts import NUMBER_FORMS
from delvegen.story.subjects import Labelled, Someone
from delvegen.story.voyage.witness import Noun

_ASIDES = ("place_of", "origin", "note", "situation", "fate")
_FACTS = (
    *("bore", "home", "aim", "goal", "day", "since", "whence", "reason", "fathoms", "site"),
    *("captain", "who", "victim", "hero", "hurt", "diver", "builder", "maker", "owner"),
    *("mourner", "ghost", "foe", "number", "left", "rounds", "weapon", "weapon_origin", "made"),
    *("item", "suit", "material", "part", "technique", "deck", "tribe", "level", "body"),
    *("hands", "dead", "mate", "lost", "bearer", "fuel", "second", "third", "fourth", "fifth"),
)
_OF_AN_ERRAND = (
    *(
        "why+of_a_city",
        "why+of_a_hold",
        "clue+first",
        "clue+second",
        "vision",
        "goal/sight",
        "goal/done",
        "goal/failed",
    ),
    *("welcome+done", "welcome+undone"),
)


def check_expedition(content: Content) -> list[str]:
    book = Rulebook(content)
    facts = [*_FACTS, *(n for r in book.incidents for n in (*r.cast, *r.numbers, *r.details))]
    forms = (*Someone.forms, *Noun.forms, *Labelled.forms, *NUMBER_FORMS)
    # What `--avoid` has taken out of the tables still has its words.
    kinds = (
        Rulebook(Content(content.packs)).incidents.ids() if content.avoid else book.incidents.ids()
    )
    faults = check_grammar(content, "expedition", [*kinds, *_ASIDES], facts, forms)
    return [*check_tables(book), *faults, *_unworded(book)]


def _unordered(key: str) -> tuple[str, frozenset[str]]:
    symbol, *tags = key.split("+")
    return symbol, frozenset(tags)


def _unworded(book: Rulebook) -> Iterator[str]:
    keys = {_unordered(key) for key in book.content.grammar("expedition")}

    def lacks(table: Table[Any], entry: Any, *symbols: str) -> Iterator[str]:
        for key in (f"{symbol}+{entry.id}" for symbol in symbols):
            if _unordered(key) not in keys:
                yield f"{table.where(entry)}: grammars/expedition/ has no '{key}'."

    for site in book.sites:
        more = ("favour", "spite") if site.tribe else ()
        yield from lacks(book.sites, site, "gloss", "sight", "pass", "fail", *more)
    for creature in book.creatures:
        symbols = ("meeting", "bested") if creature.sea else ("appears", "strikes", "falls")
        yield from lacks(book.creatures, creature, *symbols)
    for errand in book.errands:
        yield from lacks(book.errands, errand, *_OF_AN_ERRAND)
    for past in book.pasts:
        yield from lacks(book.pasts, past, "past", "confided", "missed", "parted", "last_words")
    for technique in book.techniques:
        yield from lacks(book.techniques, technique, "lesson")
    for archetype in book.archetypes:
        yield from lacks(book.archetypes, archetype, "muster")

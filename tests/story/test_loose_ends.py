"""What the reader has been told the start of, the reader is told the end of."""

from functools import cache

from drawn import CONTENT, played

from delvegen.grammar import referred_to
from delvegen.record import changes as c
from delvegen.story.book import Book
from delvegen.triggers.rules import Discovery


@cache
def books():
    return [Book(CONTENT, played(seed)[0], str(seed), "h1", "standard") for seed in range(40)]


def test_a_siege_or_a_parley_is_told_to_its_end():
    begun = [(b, e) for b in books() for e in b.told if e.kind in ("siege", "parley")]
    assert begun
    for book, event in begun:
        sequels = book.threads.effects.get(event.id, ())
        middles = [e for e in sequels if "besieged" in e.tags or e.kind == "parley_price_named"]
        assert all(middle.id in book.selection.told for middle in middles if not middle.secret)


def test_a_relic_is_named_when_its_thief_is_slain():
    regained = 0
    for book in books():
        passages = [passage for chapter in book.write().chapters for passage in chapter.passages]
        for event in book.told:
            is_slain = any(isinstance(x, c.Muster) and not x.number for x in event.changes)
            named = {x for p in passages if event.id in p.events for x in referred_to(p.parts)}
            for change in event.changes:
                if is_slain and isinstance(change, c.Pass) and change.to == "h1":
                    regained += 1
                    assert change.relic in named
    assert regained


def test_a_lone_find_is_told_only_if_something_told_came_of_it():
    finds = {rule.id for rule in CONTENT.table("discoveries", Discovery) if rule.interest < 3}
    lone = [(b, e) for b in books() for e in b.told if e.kind in finds]
    lone = [(b, e) for b, e in lone if b.threads.episodes.get(e.id) == [e]]
    assert lone
    for book, find in lone:
        in_arc = any(find in arc.events for arc in book.selection.arcs)
        later = (event.id in book.selection.told for event in book.threads.descendants(find))
        assert in_arc or any(later) or any(isinstance(x, c.Move) for x in find.changes)

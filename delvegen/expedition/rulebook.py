"""The tables of an expedition, each read when it is first wanted."""

import re
from functools import cached_property

from delvegen.content import Content, Table
from delvegen.content.table import E
from delvegen.culture.materials import Material
from delvegen.errors import DelvegenError, unknown
from delvegen.expedition import entries as e


def as_id(word: str) -> str:
    """A name as it was typed, in the form of an id."""
    return re.sub(r"[\s-]+", "_", re.sub("['’]", "", word.strip().lower()))


def look_up(table: Table[E], what: str, word: str) -> E:
    if as_id(word) not in table:
        raise DelvegenError(unknown(what, word, table.ids()))
    return table[as_id(word)]


class Rulebook:
    def __init__(self, content: Content) -> None:
        self.content = content

    def _table(self, subject: str, schema: type[E]) -> Table[E]:
        return self.content.table(f"expedition/{subject}", schema)

    @property
    def archetypes(self) -> Table[e.Archetype]:
        return self._table("archetypes", e.Archetype)

    @property
    def gear(self) -> Table[e.Gear]:
        return self._table("gear", e.Gear)

    @property
    def techniques(self) -> Table[e.Technique]:
        return self._table("techniques", e.Technique)

    @property
    def pasts(self) -> Table[e.Past]:
        return self._table("pasts", e.Past)

    @property
    def names(self) -> Table[e.WordList]:
        return self._table("names", e.WordList)

    @property
    def creatures(self) -> Table[e.Creature]:
        return self._table("creatures", e.Creature)

    @property
    def sites(self) -> Table[e.Site]:
        return self._table("sites", e.Site)

    @property
    def errands(self) -> Table[e.Errand]:
        return self._table("errands", e.Errand)

    @property
    def decks(self) -> Table[e.Deck]:
        return self._table("bore", e.Deck)

    @property
    def incidents(self) -> Table[e.Incident]:
        return self._table("events", e.Incident)

    @property
    def destruction(self) -> Table[e.Ruin]:
        return self._table("destructive", e.Ruin)

    @cached_property
    def materials(self) -> Table[Material]:
        """What a hold's artefacts are made of, and what only a crew would pick up."""
        both = self.content.table("materials", Material), self._table("salvage", Material)
        merged = {each.id: each for table in both for each in table}
        return Table("materials", merged, both[0].sources | both[1].sources)

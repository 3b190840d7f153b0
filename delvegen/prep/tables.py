"""The schemas of `tables/prep/`."""

from collections.abc import Iterable
from typing import Literal

from delvegen.content import Content, Entry
from delvegen.prep.packet import Item, Layout, Section


class Heading(Entry, frozen=True, kw_only=True):
    title: str = ""
    layout: Layout = "list"
    labels: tuple[str, ...] = ("",)
    note: str = ""


class Fall(Entry, frozen=True, kw_only=True):
    """What became of the last residents. Its id is the `end` of an event, with underscores."""

    people: Literal["left", "died"]
    foe_moves_in: bool = False  # one that is among its causes is then what ended the hold


class Matter(Entry, frozen=True, kw_only=True):
    """A kind of unfinished story, known by the kinds or tags of the event that left it open."""

    any_of: tuple[str, ...]


class PromptKind(Entry, frozen=True, kw_only=True):
    pass


def section(content: Content, section_id: str, items: Iterable[Item | None]) -> Section:
    head = content.table("prep/sections", Heading)[section_id]
    size = len(head.labels)
    kept = tuple(
        Item((*item.cells, *[()] * size)[:size], item.events, item.source, item.roll)
        for item in items
        if item
    )
    return Section(head.id, head.title, head.layout, head.labels, head.note, kept)

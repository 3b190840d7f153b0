"""The Captain's Logs in a campaign's folder, as they stand with whatever the GM has added."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from delvegen.campaign.edition import Edition
from delvegen.campaign.filenames import folder_name, route_beside
from delvegen.content.files import read_text
from delvegen.errors import visible
from delvegen.grammar import Ref
from delvegen.publish.export.pages import (
    Block,
    Figure,
    Grid,
    Heading,
    Items,
    Line,
    Page,
    Paragraph,
    Words,
    facts,
    listed,
)
from delvegen.publish.pictures.canvas import Picture

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode


def voyage_pages(edition: Edition) -> Iterator[Page]:
    """For the GM alone. The players have what the keepers wrote of each voyage."""
    home = edition.campaign and edition.campaign.folder
    for event in (each for each in edition.events if each.kind == "bore_sets_out"):
        bore = str(event.facts["bore"])
        if home and (path := _log_of(home, bore)):
            crew = listed([Ref(each, "full")] for each in event.cast.values())
            sailed: Words = [f"In year {event.year}, from ", Ref(event.hold)]
            blocks = [facts(("Sailed", sailed), ("Dwarves", crew)), *_blocks(path, event.id)]
            known: dict[str, str | int | Ref] = {"hold": Ref(event.hold), "year": event.year}
            title = f"The Log of {bore}"
            yield Page(f"voyage-{event.id}", "voyage", "Voyages", title, blocks, known)


def _log_of(home: Path, bore: str) -> Path | None:
    """The latest, since a voyage that was undone leaves its log behind."""
    from delvegen.publish.expedition.keeping import LOGS

    stem = folder_name(bore)
    numbered = sorted((home / LOGS).glob(f"{stem}-*[0-9].md"), key=lambda p: (len(p.name), p.name))
    logs = (path for path in reversed([home / LOGS / f"{stem}.md", *numbered]) if _is_own(path))
    return next(logs, None)


def _is_own(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _blocks(path: Path, key: str) -> Iterator[Block]:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    route = route_beside(path)
    for node in SyntaxTreeNode(MarkdownIt("js-default").parse(visible(read_text(path)))).children:
        marks = [mark for inline in node.children for mark in inline.children if _plain(mark)]
        whole = marks[0].type if len(marks) == 1 else ""
        if node.type == "table":
            header, *rows = (row.children for part in node.children for row in part.children)
            lines = [Line([[_plain(cell)] for cell in row]) for row in rows]
            yield Grid([_plain(cell) for cell in header], lines)
        elif node.type.endswith("_list"):
            items = [[("", [_plain(item)])] for item in node.children]
            yield Items(items, "numbered" if node.type == "ordered_list" else "bulleted")
        elif whole == "image" and _is_own(route):
            yield Figure(f"route-{key}", Picture(read_text(route), _plain(node)), "kept")
        elif node.type == "heading" or whole == "strong":
            if node.tag != "h1":
                yield Heading([_plain(node)], 1 if node.tag == "h2" else 2)
        elif _plain(node):
            yield Paragraph([_plain(node)], "note" if whole == "em" else "plain")


def _plain(node: "SyntaxTreeNode") -> str:
    if node.children:
        between = " " if node.children[0].block else ""
        return between.join(map(_plain, node.children))
    return " " if node.type.endswith("break") else node.content

"""What an export holds, in no format yet: pages of blocks, whose text may link to other pages."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from delvegen.grammar import Name, Ref, referred_to
from delvegen.publish.pictures.canvas import Picture


class Link(NamedTuple):
    key: str  # of a page or an anchor
    text: str


Words = Sequence[str | Ref | Link]


class Heading(NamedTuple):
    words: Words
    level: int = 1
    anchor: str = ""


class Paragraph(NamedTuple):
    words: Words
    style: Literal["plain", "note", "verse", "quote", "command"] = "plain"


class Items(NamedTuple):
    items: Sequence[Sequence[tuple[str, Words]]]  # each is some runs of words, with their labels
    style: Literal["bulleted", "numbered", "facts"] = "bulleted"


class Line(NamedTuple):
    cells: Sequence[Words]
    anchor: str = ""
    remote: bool = False  # left out of print


class Grid(NamedTuple):
    columns: Sequence[str]
    lines: Sequence[Line]
    rolled: bool = False  # each line is one face of a die


class Spot(NamedTuple):
    """A part of a picture that leads to its key."""

    key: str
    label: str
    outline: str


class Figure(NamedTuple):
    name: str
    picture: Picture
    style: Literal["arms", "plate", "map", "kept"] = "plate"  # a kept one was read from a file
    spots: Sequence[Spot] = ()


Block = Heading | Paragraph | Items | Grid | Figure


class Page(NamedTuple):
    key: str  # the id of its subject, if that has one
    kind: str
    shelf: str
    title: str
    blocks: Sequence[Block]
    facts: Mapping[str, str | int | Ref] = {}
    aliases: Sequence[str] = ()
    number: str = ""

    def anchors(self) -> Iterator[str]:
        for block in self.blocks:
            marked = block.lines if isinstance(block, Grid) else [block]
            yield from (each.anchor for each in marked if isinstance(each, Line | Heading))

    def headings(self) -> list[Heading]:
        """Those that a list of contents can lead to."""
        return [b for b in self.blocks if isinstance(b, Heading) and b.level == 1 and b.anchor]

    def references(self) -> Iterator[str]:
        runs = (words for block in self.blocks for words in _words_of(block))
        return (key for words in runs for key in referred_to(words))


class Volume(NamedTuple):
    cover: Page
    pages: Sequence[Page]
    names: Mapping[str, Name]
    targets: Mapping[str, tuple[Page, str]]  # by key, a page and perhaps an anchor on it

    def shelves(self) -> dict[str, list[Page]]:
        shelves: dict[str, list[Page]] = {}
        for page in self.pages:
            shelves.setdefault(page.shelf, []).append(page)
        return shelves

    def spell(self, part: str | Ref | Link) -> tuple[str, tuple[Page, str] | None]:
        """A part's letters, and where it leads."""
        if isinstance(part, str):
            return part, None
        if isinstance(part, Link):
            return part.text, self.targets.get(part.key)
        return part.spell(self.names), self.targets.get(part.id)


def facts(*pairs: tuple[str, Words]) -> Items:
    return Items([[pair] for pair in pairs if any(pair[1])], "facts")


def listed(runs: Iterable[Words], between: str = ", ") -> Words:
    return [part for words in runs for part in (between, *words)][1:]


def _words_of(block: Block) -> Iterable[Words]:
    if isinstance(block, Grid):
        return (cell for line in block.lines for cell in line.cells)
    if isinstance(block, Items):
        return (words for item in block.items for _, words in item)
    return () if isinstance(block, Figure) else (block.words,)

"""An Obsidian vault: a linked note for each page, its pictures, and tables for Dice Roller."""

import json
import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from delvegen.content.tablefiles.text import tidy
from delvegen.grammar import Ref
from delvegen.publish.escaping import escape
from delvegen.publish.export.pages import (
    Block,
    Figure,
    Grid,
    Heading,
    Items,
    Link,
    Page,
    Paragraph,
    Volume,
    Words,
    listed,
)

_UNSAFE = re.compile(r'[#|^:%\[\]\\/*?"<>`$]')
_UNFIT_FOR_AN_ALIAS = re.compile(r"[|\[\]\\<>`*_$%~=#^&]")
_RESERVED = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)
_LINKED = re.compile(r"\[\[(?:[^\[\]|]*/)?([^\[\]|#^\\]*)")
_LONGEST_NAME = 150  # bytes


def vault(volume: Volume) -> dict[str, bytes]:
    return dict(_Vault(volume).files())


def unlinked(folder: Path, names: list[str]) -> list[str]:
    """Those of a vault's old notes and pictures that nothing else in it leads to."""
    spent = {folder / name for name in names if name.endswith((".md", ".svg"))}
    unread = [path for path in folder.rglob("*.md") if path not in spent] if spent else []
    moved = {path.stem.casefold() for path in unread}
    while unread and spent:
        note = unread.pop()
        text = note.read_text("utf-8", errors="replace") if note.is_file() else ""
        linked = {name.casefold() for name in _LINKED.findall(text)} - moved
        needed = {path for path in spent if path.stem.casefold() in linked or path.name in text}
        spent -= needed
        unread += needed
    return [name for name in names if folder / name in spent]


def note_name(title: str) -> str:
    """A name that Obsidian can link to and that any system can store."""
    name = tidy(_UNSAFE.sub(" ", title)).encode()[:_LONGEST_NAME].decode(errors="ignore")
    return _RESERVED.sub(r"\1 note", name.strip(". ")) or "Unnamed"


class _Vault:
    def __init__(self, volume: Volume) -> None:
        self._volume = volume
        self._names: dict[str, str] = {}
        taken: set[str] = set()
        # Where two share a name, the elder keeps it, so that a later export moves no note.
        for page in sorted([volume.cover, *volume.pages], key=lambda p: (len(p.key), p.key)):
            number = f"{page.facts['chapter']:02} " if page.number else ""
            base = note_name(number + page.title)
            tries = (base if n == 1 else f"{base} ({n})" for n in count(1))
            name = next(each for each in tries if _folded(each) not in taken)
            taken.add(_folded(name))
            self._names[page.key] = name

    def files(self) -> Iterator[tuple[str, bytes]]:
        cover, shelves = self._volume.cover, self._volume.shelves()
        contents: list[Block] = list(cover.blocks)
        for shelf, pages in shelves.items():
            links = [[Link(page.key, page.title)] for page in pages]
            is_story = pages[0].kind == "chapter"
            rows = Items([[("", link)] for link in links], "numbered")
            contents += [Heading([shelf]), rows if is_story else Paragraph(listed(links, " · "))]
            for page, after in zip(pages, [*links[1:], None], strict=True):
                onward = [Paragraph(["Next: ", *after], "note")] if is_story and after else []
                path = f"{note_name(shelf)}/{self._names[page.key]}.md"
                yield from self._note(path, page, [*page.blocks, *onward])
        yield from self._note(f"{self._names[cover.key]}.md", cover, contents)

    def _note(self, path: str, page: Page, blocks: list[Block]) -> Iterator[tuple[str, bytes]]:
        parts = [self._front_matter(page), f"# {self._words([page.title], page)}"]
        for number, block in enumerate(blocks):
            if isinstance(block, Figure):
                picture = f"Pictures/{block.name}.svg"
                yield picture, block.picture.svg.encode()
                alt = escape(tidy(block.picture.alt)) + "|240" * (block.style == "arms")
                parts.append(f"![{alt}]({'../' * path.count('/')}{picture})")
            elif isinstance(block, Grid):
                block_id = page.key.removeprefix("table-") + f"-{number}" * bool(number)
                parts.append(self._grid(block, page, block_id))
            else:
                parts.append(self._text(block, page))
        yield path, ("\n\n".join(filter(None, parts)) + "\n").encode()

    def _front_matter(self, page: Page) -> str:
        aliases = [name for name in (page.title, *page.aliases) if name != self._names[page.key]]
        fields: dict[str, object] = {"type": page.kind, "tags": [f"delvegen/{page.kind}"]}
        fields["aliases"] = list(map(_inert, aliases))
        for field, value in page.facts.items():
            text, target = self._volume.spell(value) if isinstance(value, Ref) else (value, None)
            plain = _inert(text) if isinstance(text, str) else text
            fields[field] = f"[[{self._names[target[0].key]}]]" if target else plain
        # JSON is YAML with every string quoted, so no name can be read as anything else.
        lines = (f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in fields.items())
        return "\n".join(["---", *lines, "---"])

    def _text(self, block: Heading | Paragraph | Items, page: Page) -> str:
        if isinstance(block, Items):
            lines = []
            for number, item in enumerate(block.items, 1):
                runs = (self._labelled(label, words, page) for label, words in item)
                lines.append(
                    f"{f'{number}.' if block.style == 'numbered' else '-'} {' '.join(runs)}"
                )
            return "\n".join(lines)
        if isinstance(block, Heading):
            return f"{'#' * (block.level + 1)} {self._words(block.words, page)}"
        text = self._words(block.words, page, "  \n> " if block.style == "verse" else " ")
        marks = {"note": "*{}*", "quote": "> {}", "verse": "> {}", "command": "To roll again: {}"}
        return text and marks.get(block.style, "{}").format(text)

    def _labelled(self, label: str, words: Words, page: Page) -> str:
        return (f"**{escape(label)}:** " if label else "") + self._words(words, page)

    def _grid(self, grid: Grid, page: Page, block_id: str) -> str:
        header = [str(escape(column)) for column in grid.columns]
        rows = [[self._words(cell, page) for cell in line.cells] for line in grid.lines]
        if grid.rolled:  # Dice Roller gives back the second column and no other.
            header = [f"dice: 1d{len(rows)}", " / ".join(header)]
            rows = [[str(face), " / ".join(filter(None, row))] for face, row in enumerate(rows, 1)]
        rows = [[re.sub(r"(\[\[[^\]|]*)\|", r"\1\\|", cell) for cell in row] for row in rows]
        table = (f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
        return "\n".join(table) + f"\n\n^{block_id}" * grid.rolled

    def _words(self, words: Words, here: Page, line_end: str = " ") -> str:
        written = ""
        for text, target in map(self._volume.spell, words):
            safe = line_end.join(escape(line) for line in re.split(r"[\r\n]+", text))
            if not target or target[0] is here:
                written += safe
                continue
            name = self._names[target[0].key]
            if written.endswith("!"):  # which would embed the note
                written = written[:-1] + "\\!"
            if _UNFIT_FOR_AN_ALIAS.search(text):  # nothing can be escaped inside a link
                written += f"{safe} [[{name}|↗]]"
            else:
                written += f"[[{name}]]" if text == name else f"[[{name}|{tidy(text)}]]"
        return written.strip()


def _inert(text: str) -> str:
    """Obsidian finds links even inside the quoted strings of front matter."""
    return re.sub(r"(?<=[\[\]])(?=[\[(])", " ", tidy(text))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()

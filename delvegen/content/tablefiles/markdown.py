"""Pipe tables and lists in Markdown, among prose, front matter and tables of reference."""

import re
from collections.abc import Iterator
from html import unescape

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from delvegen import limits
from delvegen.content.tablefiles import columns
from delvegen.content.tablefiles.grids import read_grid
from delvegen.content.tablefiles.keys import bare, die_in, read_key, split_key
from delvegen.content.tablefiles.layout import SIDES, Draft, Line
from delvegen.content.tablefiles.lines import is_numbered, read_lines
from delvegen.content.tablefiles.pipes import pipe_table
from delvegen.content.tablefiles.text import from_html, tidy

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(?=[^\n|]*:).*?\n(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
# Comments, and Obsidian's block ids. A small number after a caret is odds, and stays.
_UNSHOWN = re.compile(
    r"<!--.*?(?:-->|\Z)|(?:^| (?!\^\d{1,3} *$))\^[\w-]+ *$", re.DOTALL | re.MULTILINE
)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])|(&#?\w+;)|<br ?/?>")
_BOLD_LINE = re.compile(r"(\*\*|__)(?:(?!\1).)+\1:?(?: ?\(.{1,12}\))?|\[!\w+\][-+]? .+|Table: .+")
_LINK_OR_TASK = re.compile(r"\[[ x]\] .*|\[\[.*\]\]|\[.*\]\(.*\)")
_ASIDES = re.compile(r"\b(notes?|credits?|contents|see also|licen[cs]e|how to|steps|rules)\b", re.I)
_HTML_ROW = re.compile(r"<tr\b[^<>]*>((?:(?!</?tr\b).)*)", re.IGNORECASE)
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]*>", re.IGNORECASE)
_BOLD_LEVEL = 7


def read_markdown(text: str) -> list[Draft]:
    limits.refuse_above(limits.MARKDOWN_LINES, text.rstrip().count("\n") + 1, "its count of lines")
    # Inline marks are left unparsed: results keep their links and emphasis as written.
    parser = MarkdownIt("js-default").disable("inline")
    parser.block.ruler.at("table", pipe_table, {"alt": ["paragraph", "reference"]})
    text = _UNSHOWN.sub("", _FRONT_MATTER.sub("", text))
    page = _Page()
    page.read(SyntaxTreeNode(parser.parse(text)))
    page.close_run()
    return page.drafts


class _Page:
    def __init__(self) -> None:
        self.drafts: list[Draft] = []
        self._headings: list[tuple[int, str]] = []
        self._prose = ""  # since the last heading or table
        self._run: list[str] = []  # numbered lines, which may span several lists and paragraphs

    def read(self, parent: SyntaxTreeNode) -> None:
        for node in parent.children:
            if node.type == "blockquote":
                self.read(node)
            elif node.type == "paragraph":
                self._paragraph(_lines(node))
            elif node.type == "ordered_list":
                self._run += [line for item in node.children for line in _item(item)]
            else:
                self.close_run()
                if node.type == "heading":
                    self._head(int(node.tag[1]), " ".join(_lines(node)))
                elif node.type == "table":
                    self._add(_table(self._blank(), node))
                elif node.type == "bullet_list":
                    self._bullets([" ".join(_item(item)) for item in node.children])
                elif node.type in ("fence", "code_block"):
                    self._paragraph([tidy(line) for line in node.content.splitlines()], False)

    def close_run(self) -> None:
        run, self._run = self._run, []
        if is_numbered(run):
            self._add(self._placed(draft, numbered=True) for draft in read_lines(run))
        elif run:
            self._prose = " ".join(run)

    def _paragraph(self, lines: list[str], is_prose: bool = True) -> None:
        if lines and is_prose and _BOLD_LINE.fullmatch(lines[0]) and not split_key(bare(lines[0])):
            self.close_run()
            self._head(_BOLD_LEVEL, re.sub(r"^\[!\w+\][-+]? |\*\*|__", "", lines.pop(0)))
        if rows := _HTML_ROW.findall(" ".join(lines)):
            self.close_run()
            cells = [list(map(from_html, _HTML_CELL.split(row)[1:])) for row in rows]
            self._add(_grid(self._blank(), cells))
        elif lines and (is_numbered(lines) or (len(lines) == 1 and split_key(lines[0]))):
            self._run += lines
        elif lines and is_prose:
            self.close_run()
            self._prose = " ".join(lines)
            if all(line.count("|") > 1 for line in lines) and len(lines) > 1:
                rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]
                rows = [row for row in rows if "".join(row).strip("-: ")]
                self._add(_grid(self._blank(), rows))  # its line of dashes is missing or wrong
            elif len(lines) > 2 and not any(line.endswith(".") for line in lines):
                doubt = "its lines are neither numbered nor bulleted"
                self._add([self._blank()._replace(lines=list(map(Line, lines)), doubt=doubt)])

    def _bullets(self, items: list[str]) -> None:
        if is_numbered(items):
            self._add(self._placed(draft, numbered=True) for draft in read_lines(items))
        else:
            lines = [Line(item) for item in items if item]
            self._add([self._placed(Draft((), lines), numbered=False)])

    def _placed(self, draft: Draft, numbered: bool) -> Draft:
        """A list is as often steps or notes as a table, so look for a sign that it is rolled."""
        blank, count = self._blank(), len(draft.lines)
        title, texts = "".join(blank.titles[-1:]), [line.text for line in draft.lines]
        is_ranged = any(line.key and line.key.low < line.key.high for line in draft.lines)
        is_named = is_ranged or draft.die or die_in(title) or blank.hint == f"d{count}"
        is_terse = count > 2 and not any(text.endswith(".") for text in texts)
        is_likely = count in SIDES or count > 12 or is_terse or (numbered and not self._prose)
        is_aside = _ASIDES.search(title) or all(map(_LINK_OR_TASK.fullmatch, texts))
        is_rolled = is_named or (is_likely and not is_aside)
        return draft._replace(
            titles=blank.titles + draft.titles,
            hint=draft.hint or blank.hint,
            doubt="" if is_rolled else "this list names no die and reads like notes",
        )

    def _head(self, level: int, title: str) -> None:
        title = re.sub(r"^Table ?[-:–] ?", "", bare(title).rstrip(":"))
        self._headings = [*(each for each in self._headings if each[0] < level), (level, title)]
        self._prose = ""

    def _blank(self) -> Draft:
        return Draft(tuple(title for _, title in self._headings), hint=die_in(self._prose))

    def _add(self, drafts: Iterator[Draft] | list[Draft]) -> None:
        self.drafts += drafts
        self._headings = [each for each in self._headings if each[0] < _BOLD_LEVEL]
        self._prose = ""


def _table(blank: Draft, table: SyntaxTreeNode) -> Iterator[Draft]:
    return _grid(blank, [[" ".join(_plain(cell)) for cell in row] for row in table.meta["rows"]])


def _grid(blank: Draft, rows: list[list[str]]) -> Iterator[Draft]:
    header, *body = rows or [[]]
    below = [cell for cell in body[0] if cell] if body else []
    is_bold = all(cell.startswith(("**", "__")) for cell in below)
    is_heading = below and not read_key(below[0]) and (is_bold or columns.heads_keys(below[0]))
    # The real header may be the first row, under a blank one or a title.
    if is_heading and (not any(header) or (sum(map(bool, header)) == 1 < len(below))):
        titles = (*blank.titles, *filter(None, map(bare, header)))
        return read_grid(blank._replace(titles=titles), body[0], body[1:])
    if len(header) > 1 and read_key(header[0]) and not read_key(header[1]):
        return read_grid(blank, [], rows)
    return read_grid(blank, header, body)


def _item(item: SyntaxTreeNode) -> list[str]:
    """An item's lines, with its number. A list inside it is part of its text."""
    own = [line for node in item.children if node.type == "paragraph" for line in _lines(node)]
    lists = (node for node in item.children if node.type.endswith("_list"))
    inner = "; ".join(" ".join(_item(each)) for node in lists for each in node.children)
    lines = own or [""]
    lines[-1] += f" ({inner})" if inner else ""
    lines[0] = f"{item.info}. {lines[0]}" if item.info and lines[0] else lines[0]
    return lines


def _lines(node: SyntaxTreeNode) -> list[str]:
    return _plain(node.children[0].content if node.children else "")


def _plain(written: str) -> list[str]:
    plain = _ESCAPE.sub(lambda mark: mark[1] or unescape(mark[2] or " "), written)
    return [tidy(line).removesuffix("\\") for line in plain.split("\n")]

"""Open a GM's file with the reader that suits it, and name the tables found."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from delvegen.content.files import read_json, read_text, unfenced
from delvegen.content.tablefiles.fivetools import read_fivetools
from delvegen.content.tablefiles.layout import Draft, lay_out
from delvegen.content.tablefiles.lines import read_lines
from delvegen.content.tablefiles.perchance import read_perchance, with_odds
from delvegen.content.tablefiles.sheets import delimiter_of, read_sheet
from delvegen.content.tablefiles.structures import read_structure
from delvegen.content.tablefiles.tables import Passed, TableFile
from delvegen.content.tablefiles.text import tidy
from delvegen.content.yaml_files import read_yaml
from delvegen.errors import DelvegenError

_PACKED = (".xlsx", ".xls", ".ods", ".numbers", ".docx", ".doc", ".odt", ".pdf", ".rtf", ".zip")
_MARKDOWN = re.compile(r"^#{1,6} \S|^[ |:]*-{2,}[ :]*\|[-|: ]*$", re.MULTILINE)
_SHORT = 60


def read_tables(path: str | Path) -> TableFile:
    """Every table in a Markdown, CSV, TSV, plain text, YAML or JSON file."""
    path = Path(path)
    drafts = list(map(with_odds, _drafts(path)))
    # With nothing surer in the file, what could be rolled is what was meant.
    is_sure = any(draft.lines and not draft.doubt for draft in drafts)
    tables, passed = [], []
    for draft, name in zip(drafts, _names(drafts, tidy(path.stem)), strict=True):
        table = lay_out(draft, name) if draft.lines else None
        if table and not (draft.doubt and (is_sure or _is_reference(draft, path))):
            tables.append(table)
            passed += [Passed(f"'{_short(x)}' in {name}", "it has no key") for x in draft.skipped]
        else:
            passed.append(Passed(name, draft.doubt or "it has no results", table))
    return TableFile(path, tuple(tables), tuple(passed))


def _is_reference(draft: Draft, path: Path) -> bool:
    return path.suffix.lower() == ".md" and bool(draft.column)


def _drafts(path: Path) -> Iterable[Draft]:
    suffix = path.suffix.lower()
    if suffix in _PACKED:
        raise DelvegenError(f"{path} cannot be read as it is. Save it as CSV or as plain text.")
    if suffix in (".yaml", ".yml"):
        faults: list[str] = []
        drafts = read_structure(read_yaml(path, complain=faults.append))
        return [draft._replace(warnings=(*faults, *draft.warnings)) for draft in drafts]
    if suffix == ".json":
        document = read_json(path)
        return read_fivetools(document) or read_structure(document)
    text = re.sub(r"\r\n?", "\n", read_text(path)).rstrip("\x1a").lstrip("\ufeff")
    if "\0" in text:
        raise DelvegenError(f"{path} is not a text file. Save it as UTF-8.")
    try:
        return list(_text_drafts(text + "\n", suffix, path.stem))
    except (DelvegenError, json.JSONDecodeError) as error:
        raise DelvegenError(f"{path}, {error}") from error


def _text_drafts(text: str, suffix: str, stem: str) -> Iterable[Draft]:
    if suffix == ".db":  # an older Foundry compendium, with a table on each line
        return read_structure([json.loads(line) for line in text.split("\n") if line.strip()])
    if suffix in (".csv", ".tsv"):
        return read_sheet(unfenced(text), stem)
    if suffix in (".md", ".markdown") or _MARKDOWN.search(text):
        from delvegen.content.tablefiles.markdown import read_markdown

        drafts = read_markdown(text)
        if drafts or (suffix in (".md", ".markdown") and _MARKDOWN.search(text)):
            return drafts
    if drafts := read_perchance(text):
        return drafts
    lines = [tidy(line) for line in text.split("\n")]
    delimiter = delimiter_of(text, "\t|;,")
    parted = rf"^[^ \n]* ?{re.escape(delimiter or '')}(?! )|\t|\|"
    if delimiter and len(re.findall(f"(?:{parted}).*", text, re.M)) >= sum(map(bool, lines)) - 1:
        return read_sheet(text, stem)
    return read_lines(lines)


def _names(drafts: list[Draft], stem: str) -> list[str]:
    """Its title; or its column's, under a shared title. Parents and numbers tell twins apart."""
    sharing = Counter(draft.titles for draft in drafts if draft.lines and not draft.doubt)
    paths = []
    for draft in drafts:
        by_column = draft.column and (sharing[draft.titles] > (not draft.doubt) or not draft.titles)
        is_bland = draft.column.lower() in ("result", "results", "text", "name") and len(drafts) < 2
        own = (draft.column,) if by_column and not is_bland else ()
        paths.append((*filter(None, draft.titles), *own) or (stem,))
    names = [path[-1] for path in paths]
    for depth in (2, 3):
        homes: dict[str, set[tuple[str, ...]]] = {}
        for name, path in zip(names, paths, strict=True):
            homes.setdefault(name, set()).add(path)
        names = [
            " / ".join(path[-depth:]) if len(homes[name]) > 1 else name
            for name, path in zip(names, paths, strict=True)
        ]
    counts, seen = Counter(names), Counter[str]()
    for at, name in enumerate(names):
        seen[name] += 1
        names[at] = f"{name} {seen[name]}" if counts[name] > 1 else name
    return names


def _short(text: str) -> str:
    return text if len(text) <= _SHORT else f"{text[: _SHORT - 1]}…"

"""Find what a pack holds that would be passed over in silence, and what only echoes a fault."""

import re
from collections.abc import Iterator
from pathlib import Path

from delvegen.content.files import read_text
from delvegen.content.library import TABLE_FILES, Content
from delvegen.content.pooling import order_in
from delvegen.errors import DelvegenError, unknown

_LEFT_IDLE = re.compile(r"Nothing (uses|refers to) it|There is no (event|room|monster)")


def check_packs(content: Content) -> list[str]:
    """This also reads every list and grammar, so that the content complains of their faults."""
    if not content.packs:
        return []
    for subject in _tops(content.subjects("grammars", ".json")):
        content.grammar(subject)
    return [*_stray_files(content), *_unused_lists(content)]


def check_table_file(path: Path) -> list[str]:
    from delvegen.content.tablefiles.reading import read_tables

    if path.suffix == ".yaml" and (tables := [up for up in path.parents if up.name == "tables"]):
        return [f"{path} seems to be part of a pack. Check its folder, {tables[0].parent}."]
    file = read_tables(path)
    return file.warnings(file.chosen())


def is_an_echo(problem: str, content: Content, unread: list[str]) -> bool:
    """True of what only follows from an entry that is switched off, or is reported as broken.

    Built-in content that is left with nothing to do is no fault: it never comes up.
    """
    is_own = problem.startswith(tuple(str(pack / "_")[:-1] for pack in content.packs))
    broken = {name for name in content.missing if any(f"entry '{name}'" in u for u in unread)}
    named = set(re.findall(r"(?:called|symbol|add|which) '?([a-z0-9_]+)", problem))
    named |= set(re.findall(r"'arc/([a-z0-9_]+)", problem))
    if is_own:
        return bool(named & broken) or bool(unread and "Nothing uses it" in problem)
    is_needed = re.search(r"no (office|material|people|want|kind of site|biome) called", problem)
    # With its trigger gone, an event lacks the roles that it kept, and so do its wordings.
    is_idle = named & content.missing or re.search(r"/(events|arcs|discoveries|story)/", problem)
    return bool(content.missing and (is_idle or _LEFT_IDLE.search(problem)) and not is_needed)


def _tops(subjects: list[str]) -> list[str]:
    return sorted({subject.split("/")[0] for subject in subjects})


def _stray_files(content: Content) -> Iterator[str]:
    read = set(content.paths("tables", "", ".yaml"))
    for pack in content.packs:
        for path in sorted(pack.rglob("*")):
            steps, suffix = path.relative_to(pack).parts, path.suffix.lower()
            is_inside = steps[0] in ("tables", "grammars")
            if path in read or path.stem == "README" or any(step[0] == "." for step in steps):
                continue
            if path.is_symlink() and path.is_dir():
                yield f"{path} is a link to a folder. Put the files themselves in the pack."
            elif suffix in (TABLE_FILES if is_inside else (".csv", ".tsv")):
                yield (
                    f"{path} is never read. To feed a list, put it in a folder of tables/words/ and"
                    " name it for the list, such as tables/words/names/clan.txt."
                )
            elif suffix in (".yaml", ".yml", ".json") and not is_inside:
                yield f"{path} is never read, as it is not under tables/ or grammars/."


def _unused_lists(content: Content) -> Iterator[str]:
    built_in = Content()
    subjects = [name for name in content.subjects("tables", ".yaml") if name.startswith("words/")]
    paths = content.paths("tables", "", ".yaml")
    texts = "\n".join(_text(path, content.is_built_in(path)) for path in paths)
    ids = {*re.findall(r"\bid: *['\"]?(\w+)", texts)}
    ids |= {tag for tags in re.findall(r"\btags: \[(.*?)\]", texts) for tag in tags.split(", ")}
    homes = {}
    for subject in _tops([name.removeprefix("words/") for name in subjects]):
        lists = built_in.words(subject)
        homes[subject] = {*lists, *(name.removesuffix("_head") for name in lists)}
    for subject, known in homes.items():
        content.words(subject)
        for path in content.paths("tables", f"words/{subject}", ".yaml"):
            for name in () if content.is_built_in(path) else _names(content, path):
                # The rules also look for lists such as `elves_female` and `head_cold`.
                is_for_an_entry = ids & {name.rpartition("_")[0], name.removeprefix("head_")}
                if name not in known and f"{{{name}}}" not in texts and not is_for_an_entry:
                    moves = (f"Put it in tables/words/{s}/." for s in homes if name in homes[s])
                    advice = next(moves, None) or unknown("list", name, known)
                    yield f"{path}: Nothing draws on '{name}' here. {advice}"


def _names(content: Content, path: Path) -> list[str]:
    try:
        return [name for name, order in map(order_in, content.lists(path)) if not order]
    except DelvegenError:
        return []  # the content has complained of it


def _text(path: Path, trusted: bool) -> str:
    try:
        return read_text(path, trusted)
    except DelvegenError:
        return ""

"""Any table or word list of the content, laid out against one die."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from delvegen.content import Content, Entry
from delvegen.content.tablefiles.tables import DieTable, by_weight
from delvegen.errors import DelvegenError, unknown

_WORDS = "words/"
_TEXT_FIELDS = ("label", "text", "novelty", "name")  # the first that an entry has is its row


class _AnyEntry(Entry, frozen=True, kw_only=True, forbid_unknown_fields=False):
    label: Any = None
    text: Any = None
    novelty: Any = None
    name: Any = None
    phrases: tuple[str, ...] = ()

    @property
    def words(self) -> str:
        written = (*(getattr(self, field) for field in _TEXT_FIELDS), *self.phrases)
        found = next((words for words in written if words and isinstance(words, str)), None)
        # What a thing is made of is the hold's to say.
        return (found or self.id.replace("_", " ")).replace("{material}", "metal")


def table_names(packs: Iterable[str | Path] = ()) -> list[str]:
    """Each file of entries, each folder of such files, and each word list."""
    content = Content(map(Path, packs))
    names = []
    for subject in _subjects(content):
        if subject.startswith(_WORDS):
            names += [f"{subject}/{key}" for key in content.words(subject.removeprefix(_WORDS))]
        else:
            names.append(subject)
    return names


def die_table(name: str, packs: Iterable[str | Path] = (), avoid: Iterable[str] = ()) -> DieTable:
    """The table of that name. The end of a name will do where only one table has it."""
    content = Content(map(Path, packs), avoid)
    name = _resolve(content, name)
    if name.startswith(_WORDS):
        subject, _, key = name.removeprefix(_WORDS).rpartition("/")
        weighted = [(word, 1) for word in content.words(subject)[key] if word]
    else:
        entries = content.entries(name, _AnyEntry)
        # A table with no weights at all is chosen from by rule, so each row gets one face.
        weighted = [(entry.words, entry.weight) for entry in entries if entry.weight]
        weighted = weighted or [(entry.words, 1) for entry in entries]
    return by_weight(name, weighted)


def _subjects(content: Content) -> list[str]:
    files = [name for name in content.subjects("tables", ".yaml") if "art" not in name.split("/")]
    # Word lists pool across the files of their folder, and are rolled as they are pooled.
    files = ["/".join(name.split("/")[:2]) if name.startswith(_WORDS) else name for name in files]
    folders = {up.as_posix() for name in files for up in Path(name).parents if _WORDS not in name}
    # These hold tables of different kinds, which make no sense rolled together.
    return sorted({*files, *folders} - {".", "arms", "fashion", "story", "prep", "expedition"})


def _resolve(content: Content, word: str) -> str:
    wanted = "_".join(word.lower().removesuffix(".yaml").removeprefix("tables/").split())
    if wanted in _subjects(content) and not wanted.startswith(_WORDS):
        return wanted
    names = table_names(content.packs)
    found = [name for name in names if f"/{name}".endswith(f"/{wanted}")]
    if len(found) > 1:
        raise DelvegenError(f"Several tables are called '{word}': {', '.join(found)}.")
    if not found:
        known = {*names, *(name.rpartition("/")[2] for name in names)}
        raise DelvegenError(f"{unknown('table', word, known)} `delvegen roll --list` names them.")
    return found[0]

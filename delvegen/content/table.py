"""The one kind of table: weighted entries with ids."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct

from delvegen.chance import Stream
from delvegen.errors import DelvegenError, unknown


class Schema(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Any structure read from a table. A misspelt field is an error, not a silent default."""


class Entry(Schema, frozen=True, kw_only=True):
    id: Annotated[str, Meta(pattern=r"^[a-z0-9_]+\Z")]
    weight: Annotated[int, Meta(ge=0)] = 10
    topics: tuple[str, ...] = ()  # hard topics, which `--avoid` can keep out


E = TypeVar("E", bound=Entry)


class Table(Generic[E]):
    def __init__(self, subject: str, entries: dict[str, E], sources: dict[str, Path]) -> None:
        self.subject = subject
        self.sources = sources
        self._entries = entries

    def __iter__(self) -> Iterator[E]:
        return iter(self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, entry_id: str) -> bool:
        return entry_id in self._entries

    def __getitem__(self, entry_id: str) -> E:
        if entry_id not in self._entries:
            raise DelvegenError(unknown(f"entry of {self.subject}", entry_id, self._entries))
        return self._entries[entry_id]

    def get(self, entry_id: str) -> E | None:
        return self._entries.get(entry_id)

    def ids(self) -> list[str]:
        return list(self._entries)

    def some_ids(self) -> list[str]:
        """The ids of a table that nothing can be made without."""
        if not self._entries:
            raise DelvegenError(f"The table '{self.subject}' needs at least one entry.")
        return self.ids()

    def where(self, entry: E) -> str:
        """The file and entry, for the start of a message."""
        return f"{self.sources[entry.id]}, entry '{entry.id}'"

    def find(self, stream: Stream, fits: Callable[[E], object] | None = None) -> E | None:
        """A weighted pick among the entries that fit, if any does."""
        options = [entry for entry in self if entry.weight and (fits is None or fits(entry))]
        return stream.weighted(options, [entry.weight for entry in options]) if options else None

    def pick(self, stream: Stream, fits: Callable[[E], object] | None = None) -> E:
        entry = self.find(stream, fits)
        if entry is None:
            raise DelvegenError(f"The table '{self.subject}' has no entry left that fits.")
        return entry

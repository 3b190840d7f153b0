"""Write a file whole or not at all."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from delvegen.errors import DelvegenError

DRAFT = ".delvegen.tmp"


@contextmanager
def writing(place: Path) -> Iterator[None]:
    """Turn the system's refusal into a message."""
    try:
        yield
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
        reason = "a file stands where a folder is needed" if in_the_way else error.strerror
        raise DelvegenError(f"Cannot write {place}: {reason}.") from error


def replace_file(path: Path, chunks: Iterable[bytes], locked: bool = False) -> None:
    """Under a lock every draft has one name, so that the next write clears up after a kill."""
    with writing(path):
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            with path.open("wb") as file:
                file.writelines(chunks)
                return
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(DRAFT if locked else f".delvegen-{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.writelines(chunks)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()

"""A campaign's folder. A file that the user changed is never overwritten or deleted."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec

from delvegen.campaign.disk import DRAFT, replace_file, writing
from delvegen.campaign.filenames import numbered
from delvegen.campaign.ledger import (
    HIDDEN,
    SAVE,
    Written,
    clear_away,
    digest,
    read_ledger,
    within,
    write_files,
)
from delvegen.campaign.snapshots import Snapshots
from delvegen.errors import DelvegenError

_PATIENCE = 30  # seconds to wait for another command


def write_named(
    folder: Path, files: Mapping[str, bytes], facts: bytes, style: str = "colour"
) -> Written:
    """Write into the folder that the user chose."""
    if written := _try(folder, files, facts, style):
        return written
    raise DelvegenError(
        f"{folder} holds another campaign or edition, or one that has changed since it was"
        " rolled. Nothing was written. Choose another --out."
    )


def write_default(
    first: Path, files: Mapping[str, bytes], facts: bytes, style: str = "colour"
) -> Written:
    """Write into the first of `name`, `name-2`... that is free or holds this same campaign."""
    with writing(first):
        free = (
            folder
            for folder in numbered(first, "")
            if not folder.exists()
            or (folder.is_dir() and not any(folder.iterdir()))
            or (folder / HIDDEN).is_dir()
            or (folder / SAVE).is_file()
        )
        return next(filter(None, (_try(folder, files, facts, style) for folder in free)))


def update(
    folder: Path, files: Mapping[str, bytes], facts: bytes, spent: Callable[[list[str]], list[str]]
) -> Written:
    """Bring an export up to date. A file that the user changed gets a twin only if there is news.

    `spent` picks, from the files that are no longer generated, those to clear away.
    """
    known = read_ledger(folder).hashes
    with writing(folder):
        same = {n for n in files if known.get(n) == [digest(files[n])] and (folder / n).exists()}
        written = write_named(folder, {n: files[n] for n in files if n not in same}, facts)
        twins = set(written.beside.values())
        left = [name for name in known if name not in files and folder / name not in twins]
        with locked(folder):
            clear_away(folder, read_ledger(folder), spent(left))
    return written


def refresh(folder: Path, files: Mapping[str, bytes]) -> Written:
    """Write files into any folder, beside whichever of them the user has changed."""
    with writing(folder), locked(folder):
        return write_files(folder, files, read_ledger(folder))


def follow(
    folder: Path, files: Mapping[str, bytes], style: str, source: str, save: bool = False
) -> Written:
    """Rebuild all that follows from the folder's own save, whose hash must still be `source`.

    The save that is among the files replaces it only with `save`.
    """
    with writing(folder), locked(folder):
        if digest((folder / SAVE).read_bytes()) != source:
            raise DelvegenError(
                f"Another command has changed {folder} meanwhile. Nothing was written: try again."
            )
        if save:
            replace_save(folder, files[SAVE], snapshot=True)
        derived = {name: data for name, data in files.items() if name != SAVE}
        return write_files(folder, derived, read_ledger(folder), style)


def replace_save(folder: Path, saved: bytes, snapshot: bool) -> None:
    """The one commit of a change. The ledger is not told, so no fresh run will replace it."""
    with writing(folder):
        present = (folder / SAVE).read_bytes()
        if present != saved:
            if snapshot:
                snapshots(folder).push(present)
            replace_file(folder / SAVE, [saved], locked=True)


def snapshots(folder: Path) -> Snapshots:
    return Snapshots(folder / HIDDEN / "undo")


def is_stale(folder: Path) -> bool:
    with writing(folder):
        return read_ledger(folder).follows != digest((folder / SAVE).read_bytes())


def needs_mending(folder: Path) -> bool:
    """Whether files that were generated here are behind the save."""
    return bool(read_ledger(folder).derived) and (folder / SAVE).is_file() and is_stale(folder)


def clear_drafts(folder: Path) -> None:
    """Only a kill leaves one. To be called under the lock."""
    with writing(folder):
        for path in within(folder, [SAVE, *read_ledger(folder).derived]).values():
            path.with_name(DRAFT).unlink(missing_ok=True)


def style_of(folder: Path) -> str:
    return read_ledger(folder).style


def guard(path: Path) -> None:
    """Refuse to put a lone document over a campaign's own file."""
    with writing(path):
        for folder in path.parents if path.exists() else ():
            if (
                path.name == SAVE
                or path.relative_to(folder).as_posix() in read_ledger(folder).hashes
            ):
                raise DelvegenError(f"{path} belongs to a campaign. Choose another --out.")


def _try(folder: Path, files: Mapping[str, bytes], facts: bytes, style: str) -> Written | None:
    with writing(folder):
        if not _admits(folder, files, digest(facts)):
            return None
        with locked(folder):
            if not _admits(folder, files, digest(facts)):  # another command got there first
                return None
            ledger = msgspec.structs.replace(read_ledger(folder), facts=digest(facts))
            return write_files(folder, files, ledger, style if SAVE in files else None)


def _admits(folder: Path, files: Mapping[str, bytes], facts: str) -> bool:
    ledger = read_ledger(folder)
    if not (folder / SAVE).exists():
        return ledger.facts in ("", facts)
    saved = (folder / SAVE).read_bytes()
    untouched = digest(saved) in ledger.hashes.get(SAVE, ())
    return saved == files.get(SAVE) or (untouched and ledger.facts == facts)


@contextmanager
def locked(folder: Path, wait: bool = True) -> Iterator[None]:
    """One command at a time. Whoever holds the lock may take it again."""
    from filelock import FileLock, Timeout

    with writing(folder):
        (folder / HIDDEN).mkdir(parents=True, exist_ok=True)
        lock = FileLock((folder / HIDDEN / "lock").resolve(), is_singleton=True)
        try:
            lock.acquire(timeout=_PATIENCE if wait else 0)
        except Timeout as error:
            raise DelvegenError(
                f"Another command is still at work on {folder}. Try again when it has finished."
            ) from error
    try:
        yield
    finally:
        lock.release()

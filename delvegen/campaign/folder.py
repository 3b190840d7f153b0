"""A campaign's folder. A file that the user changed is never overwritten or deleted.

A hidden ledger holds the hashes of what was generated. It is written first, with the old
hashes and the new, so that after a kill at any moment each file is still known to be ours.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from delvegen.campaign.disk import replace_file, writing
from delvegen.campaign.snapshots import Snapshots
from delvegen.content import Content
from delvegen.errors import DelvegenError

SAVE = "campaign.json"
CHRONICLE = "chronicle.md"
HIDDEN = ".delvegen"
_LEDGER = f"{HIDDEN}/ledger.json"
_PACKS = f"{HIDDEN}/packs"
_LONGEST_NAME = 60
_PATIENCE = 30  # seconds to wait for another command
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class Ledger(msgspec.Struct):
    facts: str = ""  # the hash of the record that the folder was made from
    hashes: dict[str, list[str]] = {}
    follows: str = ""  # the hash of the save that the other files were last made from
    style: str = "colour"


class Written(NamedTuple):
    folder: Path
    beside: dict[Path, Path]  # each file that the user changed, and where the new version went

    @property
    def chronicle(self) -> Path:
        return self.beside.get(self.folder / CHRONICLE, self.folder / CHRONICLE)


def folder_name(hold_name: str) -> str:
    """One safe step of a path, on any system, whatever the hold is called."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", hold_name).lower())
    name = "-".join(words)[:_LONGEST_NAME].rstrip("-") or "hold"
    return f"{name}-hold" if _WINDOWS_DEVICES.fullmatch(name) else name


def write_named(folder: Path, files: Mapping[str, bytes], facts: bytes) -> Written:
    """Write into the folder that the user chose."""
    if written := _try(folder, files, facts):
        return written
    raise DelvegenError(
        f"{folder} holds another campaign or edition, or one that has changed since it was"
        " rolled. Nothing was written. Choose another --out."
    )


def write_default(first: Path, files: Mapping[str, bytes], facts: bytes) -> Written:
    """Write into the first of `name`, `name-2`... that is free or holds this same campaign."""
    with writing(first):
        free = (
            folder
            for folder in _numbered(first, "")
            if not folder.exists()
            or (folder.is_dir() and not any(folder.iterdir()))
            or (folder / HIDDEN).is_dir()
            or (folder / SAVE).is_file()
        )
        return next(filter(None, (_try(folder, files, facts) for folder in free)))


def refresh(folder: Path, files: Mapping[str, bytes]) -> Written:
    """Rebuild what follows from a folder's own `campaign.json`, which is left as it is."""
    derived = {name: data for name, data in files.items() if name != SAVE}
    with writing(folder), locked(folder):
        return _write(folder, derived, _ledger(folder))


def commit(folder: Path, files: Mapping[str, bytes], facts: bytes) -> Written:
    """Replace a folder's own `campaign.json` with one that was made from it."""
    with locked(folder):
        replace_save(folder, files[SAVE], snapshot=True)
        return refresh(folder, files)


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
        return _ledger(folder).follows != digest((folder / SAVE).read_bytes())


def style_of(folder: Path) -> str:
    return _ledger(folder).style


def guard(path: Path) -> None:
    """Refuse to put a lone document over a campaign's own file."""
    with writing(path):
        for folder in path.parents if path.exists() else ():
            if path.name == SAVE or path.relative_to(folder).as_posix() in _ledger(folder).hashes:
                raise DelvegenError(f"{path} belongs to a campaign. Choose another --out.")


def pack_files(content: Content) -> dict[str, bytes]:
    """A copy of the packs, so that the campaign does not depend on where they were."""
    paths = [*content.paths("tables", "", ".yaml"), *content.paths("grammars", "", ".json")]
    return {
        f"{_PACKS}/{number:03}/{path.relative_to(pack).as_posix()}": path.read_bytes()
        for number, pack in enumerate(content.packs, 1)
        for path in paths
        if path.is_relative_to(pack / "tables") or path.is_relative_to(pack / "grammars")
    }


def kept_packs(folder: Path) -> list[Path]:
    return sorted((folder / _PACKS).glob("[0-9][0-9][0-9]"))


def _try(folder: Path, files: Mapping[str, bytes], facts: bytes) -> Written | None:
    with writing(folder):
        if not _admits(folder, files, digest(facts)):
            return None
        with locked(folder):
            if not _admits(folder, files, digest(facts)):  # another command got there first
                return None
            return _write(folder, files, Ledger(digest(facts), _ledger(folder).hashes))


def _admits(folder: Path, files: Mapping[str, bytes], facts: str) -> bool:
    ledger = _ledger(folder)
    if not (folder / SAVE).exists():
        return ledger.facts in ("", facts)
    saved = (folder / SAVE).read_bytes()
    untouched = digest(saved) in ledger.hashes.get(SAVE, ())
    return saved == files.get(SAVE) or (untouched and ledger.facts == facts)


def _write(folder: Path, files: Mapping[str, bytes], ledger: Ledger) -> Written:
    beside, stale, settled = {}, {}, {}
    for name, data in files.items():
        for path in _versions(folder / name):
            key, old = path.relative_to(folder).as_posix(), _held(path)
            if old is None or old == data or digest(old) in ledger.hashes.get(key, ()):
                break
        if key != name:
            beside[folder / name] = path
        if old != data:
            stale[path] = data
        ledger.hashes[key] = list(dict.fromkeys([*ledger.hashes.get(key, ()), digest(data)]))
        settled[key] = [digest(data)]
    ledger.follows = ""
    replace_file(folder / _LEDGER, [msgspec.json.encode(ledger)], locked=True)
    for path, data in stale.items():
        replace_file(path, [data], locked=True)
    ledger.hashes |= settled
    ledger.follows = digest(_held(folder / SAVE) or b"")
    replace_file(folder / _LEDGER, [msgspec.json.encode(ledger)], locked=True)
    return Written(folder, beside)


def _versions(path: Path) -> Iterator[Path]:
    yield path
    yield from _numbered(path.with_name(f"{path.stem}.new"), path.suffix)


def _numbered(stem: Path, suffix: str) -> Iterator[Path]:
    yield stem.with_name(stem.name + suffix)
    yield from (stem.with_name(f"{stem.name}-{number}{suffix}") for number in count(2))


def _held(path: Path) -> bytes | None:
    """What stands at a path. A folder or a link there is the user's, and matches nothing."""
    if path.is_symlink() or path.is_dir():
        return b""
    return path.read_bytes() if path.exists() else None


def _ledger(folder: Path) -> Ledger:
    try:
        return msgspec.json.decode((folder / _LEDGER).read_bytes(), type=Ledger)
    except (OSError, ValueError, msgspec.DecodeError):
        return Ledger()  # so every file that differs counts as the user's


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One command at a time. Whoever holds the lock may take it again."""
    from filelock import FileLock, Timeout

    with writing(folder):
        (folder / HIDDEN).mkdir(parents=True, exist_ok=True)
        lock = FileLock((folder / HIDDEN / "lock").resolve(), is_singleton=True)
        try:
            lock.acquire(timeout=_PATIENCE)
        except Timeout as error:
            raise DelvegenError(
                f"Another command is still at work on {folder}. Try again when it has finished."
            ) from error
    try:
        yield
    finally:
        lock.release()


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()

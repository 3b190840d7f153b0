"""A campaign's folder. A file that the user changed is never overwritten or deleted.

A hidden ledger holds the hashes of what was generated. It is written first, with the old
hashes and the new, so that after a kill at any moment each file is still known to be ours.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from delvegen.campaign.disk import DRAFT, replace_file, writing
from delvegen.campaign.snapshots import Snapshots
from delvegen.content import Content
from delvegen.errors import DelvegenError
from delvegen.record.events import FIRST_HOLD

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
    style: str = "colour"  # of their pictures
    derived: list[str] = []  # those files, so that one which no longer follows can be cleared away


class Written(NamedTuple):
    folder: Path
    beside: dict[Path, Path]  # each file that the user changed, and where the new version went
    hold: str = FIRST_HOLD  # the one that was asked for

    @property
    def chronicle(self) -> Path:
        path = self.folder / hold_folder(self.hold) / CHRONICLE
        return self.beside.get(path, path)


def hold_folder(hold_id: str) -> str:
    """Where a hold's files go. It is not the hold's name, which may change under an edited file."""
    return "" if hold_id == FIRST_HOLD else f"hold-{hold_id[1:]}/"


def folder_name(hold_name: str) -> str:
    """One safe step of a path, on any system, whatever the hold is called."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", hold_name).lower())
    name = "-".join(words)[:_LONGEST_NAME].rstrip("-") or "hold"
    return f"{name}-hold" if _WINDOWS_DEVICES.fullmatch(name) else name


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
            for folder in _numbered(first, "")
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
    known = _ledger(folder).hashes
    with writing(folder):
        same = {n for n in files if known.get(n) == [digest(files[n])] and (folder / n).exists()}
        written = write_named(folder, {n: files[n] for n in files if n not in same}, facts)
        twins = set(written.beside.values())
        left = [name for name in known if name not in files and folder / name not in twins]
        with locked(folder):
            _clear_away(folder, _ledger(folder), spent(left))
    return written


def refresh(folder: Path, files: Mapping[str, bytes]) -> Written:
    """Write files into any folder, beside whichever of them the user has changed."""
    with writing(folder), locked(folder):
        return _write(folder, files, _ledger(folder))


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
        return _write(folder, derived, _ledger(folder), style)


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


def needs_mending(folder: Path) -> bool:
    """Whether files that were generated here are behind the save."""
    return bool(_ledger(folder).derived) and (folder / SAVE).is_file() and is_stale(folder)


def clear_drafts(folder: Path) -> None:
    """Only a kill leaves one. To be called under the lock."""
    with writing(folder):
        for path in _within(folder, [SAVE, *_ledger(folder).derived]).values():
            path.with_name(DRAFT).unlink(missing_ok=True)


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


def _try(folder: Path, files: Mapping[str, bytes], facts: bytes, style: str) -> Written | None:
    with writing(folder):
        if not _admits(folder, files, digest(facts)):
            return None
        with locked(folder):
            if not _admits(folder, files, digest(facts)):  # another command got there first
                return None
            ledger = msgspec.structs.replace(_ledger(folder), facts=digest(facts))
            return _write(folder, files, ledger, style if SAVE in files else None)


def _admits(folder: Path, files: Mapping[str, bytes], facts: str) -> bool:
    ledger = _ledger(folder)
    if not (folder / SAVE).exists():
        return ledger.facts in ("", facts)
    saved = (folder / SAVE).read_bytes()
    untouched = digest(saved) in ledger.hashes.get(SAVE, ())
    return saved == files.get(SAVE) or (untouched and ledger.facts == facts)


def _write(
    folder: Path, files: Mapping[str, bytes], ledger: Ledger, style: str | None = None
) -> Written:
    """With a `style`, the files are all that follows from the folder's save."""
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
    derived = [key for key in settled if key != SAVE and not key.startswith(HIDDEN)]
    if style:
        ledger.follows, ledger.style = "", style
        ledger.derived = list(dict.fromkeys([*ledger.derived, *derived]))
    replace_file(folder / _LEDGER, [msgspec.json.encode(ledger)], locked=True)
    for path, data in stale.items():
        replace_file(path, [data], locked=True)
    ledger.hashes |= settled
    if style:
        _clear_away(folder, ledger, [key for key in ledger.derived if key not in settled])
        ledger.follows, ledger.derived = digest((folder / SAVE).read_bytes()), derived
    replace_file(folder / _LEDGER, [msgspec.json.encode(ledger)], locked=True)
    return Written(folder, beside)


def _clear_away(folder: Path, ledger: Ledger, keys: list[str]) -> None:
    """Remove generated files that have no more use, such as those of a hold that was undone."""
    for key, path in _within(folder, keys).items():
        if (held := _held(path)) and digest(held) in ledger.hashes.get(key, ()):
            path.unlink()
        with suppress(OSError):  # a folder goes only if it is empty
            for parent in Path(key).parents[:-1]:
                (folder / parent).rmdir()


def _within(folder: Path, keys: list[str]) -> dict[str, Path]:
    """A ledger may come from someone else, so it is not trusted to stay inside its folder."""
    home = folder.resolve()
    return {key: folder / key for key in keys if home in (folder / key).resolve().parents}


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


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()

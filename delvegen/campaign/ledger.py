"""The ledger of a folder: the hashes of what was generated, which tell it from the user's work.

It is written first, with the old hashes and the new, so that after a kill at any moment each
file is still known to be ours.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec

from delvegen.campaign.disk import replace_file
from delvegen.campaign.filenames import hold_folder, numbered
from delvegen.record.events import FIRST_HOLD

SAVE = "campaign.json"
CHRONICLE = "chronicle.md"
HIDDEN = ".delvegen"
_LEDGER = f"{HIDDEN}/ledger.json"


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


def write_files(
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
        clear_away(folder, ledger, [key for key in ledger.derived if key not in settled])
        ledger.follows, ledger.derived = digest((folder / SAVE).read_bytes()), derived
    replace_file(folder / _LEDGER, [msgspec.json.encode(ledger)], locked=True)
    return Written(folder, beside)


def clear_away(folder: Path, ledger: Ledger, keys: list[str]) -> None:
    """Remove generated files that have no more use, such as those of a hold that was undone."""
    for key, path in within(folder, keys).items():
        if (held := _held(path)) and digest(held) in ledger.hashes.get(key, ()):
            path.unlink()
        with suppress(OSError):  # a folder goes only if it is empty
            for parent in Path(key).parents[:-1]:
                (folder / parent).rmdir()


def within(folder: Path, keys: list[str]) -> dict[str, Path]:
    """A ledger may come from someone else, so it is not trusted to stay inside its folder."""
    home = folder.resolve()
    return {key: folder / key for key in keys if home in (folder / key).resolve().parents}


def _versions(path: Path) -> Iterator[Path]:
    yield path
    yield from numbered(path.with_name(f"{path.stem}.new"), path.suffix)


def _held(path: Path) -> bytes | None:
    """What stands at a path. A folder or a link there is the user's, and matches nothing."""
    if path.is_symlink() or path.is_dir():
        return b""
    return path.read_bytes() if path.exists() else None


def read_ledger(folder: Path) -> Ledger:
    try:
        return msgspec.json.decode((folder / _LEDGER).read_bytes(), type=Ledger)
    except (OSError, ValueError, msgspec.DecodeError):
        return Ledger()  # so every file that differs counts as the user's


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()

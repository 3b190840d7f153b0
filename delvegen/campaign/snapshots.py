"""Earlier saves, kept for `undo`.

A snapshot is written before its change and removed after its undoing. So one that matches the
present save was left by a kill, and counts for nothing.
"""

import gzip
import zlib
from pathlib import Path

from delvegen.campaign.disk import replace_file
from delvegen.errors import DelvegenError


class Snapshots:
    """To be used only under the folder's lock."""

    def __init__(self, place: Path) -> None:
        self.place = place

    def paths(self) -> list[Path]:
        return sorted(self.place.glob("[0-9]" * 6 + ".json.gz"))

    def push(self, saved: bytes) -> None:
        self.drop(saved)
        number = max((int(path.name[:6]) for path in self.paths()), default=0) + 1
        packed = gzip.compress(saved, compresslevel=3, mtime=0)
        replace_file(self.place / f"{number:06}.json.gz", [packed], locked=True)

    def before(self, saved: bytes) -> bytes | None:
        """The save that came before this one."""
        self.drop(saved)
        paths = self.paths()
        earlier = _read(paths[-1]) if paths else None
        if paths and earlier is None:
            raise DelvegenError(f"{paths[-1]} is damaged. Remove it to go back further still.")
        return earlier

    def drop(self, saved: bytes) -> None:
        for path in self.paths()[-1:]:
            if _read(path) == saved:
                path.unlink()


def _read(path: Path) -> bytes | None:
    try:
        return gzip.decompress(path.read_bytes())
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return None

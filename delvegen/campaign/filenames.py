"""Names for files and folders."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from delvegen.record.events import FIRST_HOLD

_LONGEST_NAME = 60
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def hold_folder(hold_id: str) -> str:
    """Where a hold's files go. It is not the hold's name, which may change under an edited file."""
    return "" if hold_id == FIRST_HOLD else f"hold-{hold_id[1:]}/"


def folder_name(hold_name: str) -> str:
    """One safe step of a path, on any system, whatever the hold is called."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", hold_name).lower())
    name = "-".join(words)[:_LONGEST_NAME].rstrip("-") or "hold"
    return f"{name}-hold" if _WINDOWS_DEVICES.fullmatch(name) else name


def route_beside(log: Path) -> Path:
    """Where the map that goes with a Captain's Log is kept."""
    return log.with_name(f"{log.stem}-route.svg")


def numbered(stem: Path, suffix: str) -> Iterator[Path]:
    yield stem.with_name(stem.name + suffix)
    yield from (stem.with_name(f"{stem.name}-{number}{suffix}") for number in count(2))

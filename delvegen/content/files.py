"""Read one text or JSON file, or say where it is broken."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from delvegen import limits
from delvegen.errors import DelvegenError

Complain = Callable[[str], object]


def refuse(problem: str) -> None:
    raise DelvegenError(problem)


def read_text(path: Path, trusted: bool = False) -> str:
    """A file's text. Built-in content is `trusted` to be UTF-8; users' files may not be."""
    try:
        with path.open("rb") as file:
            raw = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise DelvegenError(f"Cannot read {path}: {error.strerror}.") from error
    if len(raw) > limits.FILE_BYTES:
        raise DelvegenError(f"{path} is too large: the limit is {limits.FILE_BYTES:,} bytes.")
    if trusted:
        return raw.decode()

    from charset_normalizer import from_bytes

    # Left free to choose any encoding, it misreads short files.
    readings = from_bytes(raw, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0)
    best = next((r for r in readings if "utf_8" in r.could_be_from_charset), readings.best())
    if best is None:
        raise DelvegenError(f"{path} is not a text file. Save it as UTF-8.")
    return str(best)


def unfenced(text: str) -> str:
    """Data as it is copied from a chat or a forum, less its code fence. Lines keep their number."""
    fenced = re.fullmatch(r"(\s*)```\w*(\r?\n.*\n)```\s*", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text


def read_json(path: Path, trusted: bool = False) -> Any:
    def refuse_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in pairs:
            if key in mapping:
                raise DelvegenError(f"{path}: the key '{key}' is there twice.")
            mapping[key] = value
        return mapping

    try:
        return json.loads(unfenced(read_text(path, trusted)), object_pairs_hook=refuse_duplicates)
    except json.JSONDecodeError as error:
        place = f"{path}, line {error.lineno}, column {error.colno}"
        raise DelvegenError(f"{place}: this is not valid JSON ({_cause(error)}).") from error
    except (RecursionError, ValueError) as error:
        raise DelvegenError(f"{path} is nested too deeply or holds too long a number.") from error


def _cause(error: json.JSONDecodeError) -> str:
    """The usual slips, which the parser reports only as something else that it expected."""
    rest = error.doc[error.pos :]
    if not error.doc.strip():
        return "the file is empty"
    if rest.startswith(("//", "/*", "#")):
        return "JSON allows no comments"
    if rest.startswith(("]", "}")) and error.doc[: error.pos].rstrip().endswith(","):
        return "JSON allows no comma after the last item"
    return f"{error.msg}, at {rest[:12]!r}" if rest else "the file ends too soon"

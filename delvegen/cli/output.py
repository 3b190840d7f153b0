"""Where a document goes: a file, a pipe, or a terminal that renders it."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

import click

from delvegen.cli.options import FORMATS
from delvegen.cli.progress import working
from delvegen.errors import DelvegenError, visible

if TYPE_CHECKING:
    from delvegen.publish.keeping import Changed

_BATCH = 200
_LONGEST_HELD = 0.1  # seconds
_MOST_GATHERED = 200
_WIDEST = 100
_LONGEST_RENDERED = 500_000  # bytes, past which rendering would be the slowest part


def note(message: str) -> None:
    click.echo(visible(message), err=True)


def note_kept(beside: dict[Path, Path]) -> None:
    for yours, ours in beside.items():
        note(f"You have changed {yours}, so it is left as it is. The new version is {ours}.")


def report(changed: "Changed") -> None:
    """What a change to a saved campaign did."""
    note_kept(changed.written.beside)
    lines = [*changed.said, f"Saved in {changed.written.folder}"]
    send((f"{line}\n".encode(errors="replace") for line in lines), None)


def is_one_document(format: str | None, out: Path | None) -> bool:
    """Whether a command that would write a folder has been asked for one document instead."""
    return bool(format or (out and out.suffix.lower()[1:] in FORMATS))


def format_of(format: str | None, out: Path | None, allowed: tuple[str, ...] = FORMATS) -> Any:
    """The format that was asked for, by name or by the ending of the file."""
    ending = out.suffix.lower().removeprefix(".") if out else ""
    if format and ending in FORMATS and ending != format:
        raise DelvegenError(f"--format {format} does not match the ending of {out}.")
    if out and not format and ending not in (*allowed, "txt"):
        endings = ", ".join(f".{each}" for each in allowed)
        raise DelvegenError(f"Give --format, or end {out} with one of: {endings}.")
    if format == "png" and not out and sys.stdout.isatty():
        raise DelvegenError("A terminal cannot show a PNG. Give --out picture.png.")
    return format or (ending if ending in allowed else "md")


def send(chunks: Iterable[bytes], out: Path | None, is_long: bool = False) -> None:
    # Results that may reach the screen, through a pipe or not, are their own sign of progress.
    has_spinner = is_long and (out or (sys.stdout.seekable() and not sys.stdout.isatty()))
    with working("Working") if has_spinner else nullcontext():
        _write(chunks, out)
    if out:  # only now, or it would be printed on the spinner's line
        note(f"Wrote {out}")


def _write(chunks: Iterable[bytes], out: Path | None) -> None:
    from delvegen.campaign.disk import replace_file, writing

    chunks = _batched(chunks)
    if out:
        from delvegen.campaign.folder import guard

        with writing(out):
            target = out.resolve() if out.is_symlink() and out.is_file() else out
        guard(target)
        replace_file(target, chunks)
        return
    try:
        for batch in chunks:
            sys.stdout.buffer.write(batch)
            sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError:
        with writing(Path("the output")):
            raise


def _batched(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Quick results are written many at a time, and slow ones as they come."""
    batch: list[bytes] = []
    due = monotonic() + _LONGEST_HELD
    for chunk in chunks:
        batch.append(chunk)
        if len(batch) == _BATCH or monotonic() > due:
            yield b"".join(batch)
            batch, due = [], monotonic() + _LONGEST_HELD
    yield b"".join(batch)


def show(document: bytes, format: str, out: Path | None) -> None:
    if out or format != "md" or not sys.stdout.isatty() or len(document) > _LONGEST_RENDERED:
        send([document], out)
        return

    from rich.console import Console
    from rich.markdown import Markdown

    console = Console()
    console.print(Markdown(document.decode()), width=min(console.width, _WIDEST))


def send_each(items: Iterable[tuple[str, object]], format: str, several: bool, out: Any) -> None:
    """Results as they come, each given as a line and as JSON, so that memory stays level."""
    if format == "md":
        chunks: Iterator[bytes] = (f"{line}\n".encode(errors="replace") for line, _ in items)
    else:
        chunks = _json_list((data for _, data in items), several)
    send(chunks, out, is_long=True)


def show_slowly(pieces: Iterable[bytes], format: str, out: Path | None, count: int | None) -> None:
    """A short list is gathered, so that a terminal can render it. A long one goes as it comes."""
    if (count or 1) > _MOST_GATHERED:
        send(pieces, out, is_long=True)
        return
    with working("Working"):
        document = b"".join(pieces)
    show(document, format, out)


def _json_list(items: Iterable[object], several: bool) -> Iterator[bytes]:
    import json

    number = 0
    for number, item in enumerate(items, 1):
        lead = ("[\n " if number == 1 else ",\n ") if several else ""
        yield (lead + json.dumps(item, ensure_ascii=False)).encode(errors="replace")
    yield (b"\n]\n" if number else b"[]\n") if several else b"\n"

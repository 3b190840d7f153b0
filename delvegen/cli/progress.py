"""On a terminal, show that long work is under way. Quick work shows nothing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from threading import Event

_PATIENCE = 1.0  # seconds before work counts as long
_GLANCE = 0.2


class Tally:
    """How much of the work is done, where its size is known."""

    def __init__(self, total: int | None) -> None:
        self.total, self.done = total, 0

    def add_one(self) -> None:
        self.done += 1


@contextmanager
def working(doing: str, total: int | None = None, at_once: bool = False) -> Iterator[Tally]:
    """`at_once` is for work in compiled code, during which no other thread can begin to say so."""
    tally = Tally(total)
    if not sys.stderr.isatty():
        yield tally
        return

    from threading import Event, Thread

    finished = Event()
    patience = 0 if at_once else _PATIENCE
    spinner = Thread(target=_spin, args=(doing, tally, patience, finished), daemon=True)
    spinner.start()
    try:
        yield tally
    finally:
        finished.set()
        spinner.join()


def _spin(doing: str, tally: Tally, patience: float, finished: "Event") -> None:
    if finished.wait(patience):
        return
    # Beside a busy thread rich takes seconds to import. Its spinner is drawn over this.
    print(f"  {doing}", end="\r", file=sys.stderr, flush=True)

    from rich import progress as p
    from rich.console import Console

    counted = (p.BarColumn(), p.MofNCompleteColumn(), p.TimeRemainingColumn())
    columns: list[str | p.ProgressColumn] = [p.SpinnerColumn(), doing]
    columns += counted if tally.total else (p.TimeElapsedColumn(),)
    console = Console(stderr=True)
    with p.Progress(*columns, console=console, transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(doing, total=tally.total, completed=tally.done)
        while not finished.wait(_GLANCE):
            progress.update(task, completed=tally.done)

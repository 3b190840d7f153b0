import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

import delvegen
from delvegen.cli import completion, options
from delvegen.cli.output import format_of, note, send_each, show
from delvegen.cli.progress import working
from delvegen.errors import DelvegenError

if TYPE_CHECKING:
    from delvegen.campaign.rolls import Result
    from delvegen.content.tablefiles.tables import DieTable, Passed

_MOST_FACES_SHOWN = 20
_FILE_NAME = re.compile(r".*\.(md|markdown|csv|tsv|txt|yml|json|db)|[.~]*/.*", re.IGNORECASE)


@click.command(short_help="Roll dice, or any table: built in, or in a file of your own.")
@click.argument("what", nargs=-1, shell_complete=completion.of(completion.tables, or_files=True))
@click.option("--list", "listing", is_flag=True, help="List a table's rows, or all the tables.")
@options.seed
@options.count
@options.avoid
@options.pack
@options.as_text
def roll(
    what: tuple[str, ...],
    listing: bool,
    seed: str | None,
    count: int | None,
    avoid: tuple[str, ...],
    pack: tuple[str, ...],
    format: str | None,
    out: Path | None,
) -> None:
    """Roll dice, a table in a file of your own, or a table that holds are made from.

    WHAT is dice such as 3d6+10, d%, d66, 4d6kh3 or 2d6x10; or a built-in table's name; or
    FILE [TABLE]. FILE is Markdown, CSV, TSV, plain text, YAML or Foundry JSON. TABLE is a name
    or a number from --list, and without it every table in the file is rolled.

    \b
    Examples:
      delvegen roll 3d6+10
      delvegen roll mottoes -n 3
      delvegen roll docs/tunnels.md sounds
      delvegen roll docs/tunnels.md --list
    """
    chosen, name = format_of(format, out, options.TEXT_FORMATS), " ".join(what)
    times = 1 if count is None else count
    if what and (_FILE_NAME.fullmatch(what[0]) or Path(what[0][:4000]).is_file()):
        with working("Reading"):
            file = delvegen.read_tables(what[0])
        tables = file.chosen(" ".join(what[1:]), may_be_none=listing)
        for warning in file.warnings(tables):
            note(warning)
        if listing:
            _list(tables, () if what[1:] else file.passed, chosen, out)
        else:
            results = delvegen.roll_tables(tables, seed, times, file.tables)
            _send(results, chosen, count is not None, out, labelled=len(tables) > 1)
    elif listing and name:
        _list([delvegen.die_table(name, pack, avoid)], (), chosen, out)
    elif listing:
        send_each(((n, n) for n in delvegen.table_names(pack)), chosen, True, out)
    elif name:
        _send(delvegen.roll(name, seed, times, pack, avoid), chosen, count is not None, out)
    else:
        raise DelvegenError("Give dice such as 3d6+10, a table or a file. --list names the tables.")


def _list(
    tables: Sequence["DieTable"], passed: Sequence["Passed"], format: str, out: Path | None
) -> None:
    if format == "json":
        for each in passed:
            note(f"Passed over {each}.")
        send_each((("", table.data()) for table in tables), format, True, out)
        return

    from delvegen.publish.markdown import fill

    show(fill("die_table", None, tables=tables, passed=passed).encode(), format, out)


def _send(
    results: Iterable["Result"],
    format: str,
    several: bool,
    out: Path | None,
    labelled: bool = False,
) -> None:
    # A person likes to see the dice, and a script wants the total alone.
    shown = range(2, _MOST_FACES_SHOWN + 1) if sys.stdout.isatty() and not out else ()

    def line(result: "Result") -> str:
        text = f"{result.table}: {result.text}" if labelled else result.text
        return f"{text}  {result.faces}" if len(result.faces) in shown else text

    send_each(((line(each), each._asdict()) for each in results), format, several or labelled, out)

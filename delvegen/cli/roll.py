import sys
from pathlib import Path

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import format_of, send_each, show
from delvegen.errors import DelvegenError

_MOST_FACES_SHOWN = 20


@click.command(short_help="Roll dice, or any table.")
@click.argument("what", nargs=-1)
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
    """Roll dice, or any of the tables that holds are made from.

    WHAT is a table's name, or dice such as 3d6+10, d%, d66, 4d6kh3 or 2d6x10.

    \b
    Examples:
      delvegen roll 3d6+10
      delvegen roll mottoes -n 3
      delvegen roll --list
    """
    chosen, name = format_of(format, out, options.TEXT_FORMATS), " ".join(what)
    if listing and name:
        table = delvegen.die_table(name, pack, avoid)
        if chosen == "json":
            send_each([("", table.data())], chosen, True, out)
            return

        from delvegen.publish.markdown import fill

        show(fill("die_table", None, table=table).encode(), chosen, out)
        return
    if listing:
        send_each(((n, n) for n in delvegen.table_names(pack)), chosen, True, out)
        return
    if not name:
        raise DelvegenError("Give dice such as 3d6+10, or a table. --list names the tables.")
    results = delvegen.roll(name, seed, 1 if count is None else count, pack, avoid)
    # A person likes to see the dice, and a script wants the total alone.
    shown = range(2, _MOST_FACES_SHOWN + 1) if sys.stdout.isatty() and not out else ()
    lines = (
        (f"{each.text}  {each.faces}" if len(each.faces) in shown else each.text, each._asdict())
        for each in results
    )
    send_each(lines, chosen, count is not None, out)

from pathlib import Path

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import format_of, send_each
from delvegen.cli.progress import working


@click.command(short_help="Check the built-in content, a pack, a grammar or a table.")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@options.pack
@options.as_text
def check(
    paths: tuple[Path, ...], pack: tuple[str, ...], format: str | None, out: Path | None
) -> None:
    """Check content for mistakes, and exit with 1 if there are any.

    It finds broken schemas and rules, unknown references, missing or unreachable symbols, and
    events with no wording. Each of PATHS is a pack's folder, a Tracery grammar in JSON, or a file
    of tables such as `roll` takes.

    \b
    Examples:
      delvegen check
      delvegen check docs/tavern.json docs/tunnels.md
    """
    chosen = format_of(format, out, options.TEXT_FORMATS)
    packs = [*map(Path, pack), *(path for path in paths if path.is_dir())]
    with working("Checking"):
        problems = delvegen.check(packs, [path for path in paths if not path.is_dir()])
    report = "\n".join(problems) or "No problems found."
    send_each([(report, {"problems": problems})], chosen, False, out)
    if problems:
        raise click.ClickException(f"Found {len(problems)} problem{'s' * (len(problems) > 1)}.")

from pathlib import Path

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import format_of, send_each


@click.command(short_help="Expand any Tracery grammar.")
@click.argument("grammar", type=click.Path(path_type=Path))
@click.argument("rule", type=options.WORDS, default="origin")
@options.seed
@options.count
@options.as_text
def expand(
    grammar: Path,
    rule: str,
    seed: str | None,
    count: int | None,
    format: str | None,
    out: Path | None,
) -> None:
    """Expand a Tracery grammar, given as a JSON file.

    RULE is a symbol, which is `origin` unless given, or a whole rule such as '#name# of #place#'.

    \b
    Examples:
      delvegen expand docs/tavern.json -n 5
      delvegen expand docs/tavern.json 'Meet me at #sign#.' --seed 7
    """
    chosen = format_of(format, out, options.TEXT_FORMATS)
    texts = delvegen.expand(grammar, rule, seed, 1 if count is None else count)
    send_each(((text, {"text": text}) for text in texts), chosen, count is not None, out)

"""Roll dice or a table, or expand a Tracery grammar. None of these needs a hold."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from delvegen import limits
from delvegen.chance import Dice, Stream, fresh_seed, read_seed
from delvegen.errors import DelvegenError, unknown

if TYPE_CHECKING:
    from delvegen.content.tablefiles.tables import DieTable

_DICE_LIKE = re.compile(r"\s*([-+−0-9]|d\s*[-0-9%]|d?$)", re.IGNORECASE)


class Result(NamedTuple):
    text: str
    total: int  # of the dice, or on the table's die
    faces: list[int]
    table: str | None = None


def roll(
    what: str,
    seed: str | int | None = None,
    count: int = 1,
    packs: Iterable[str | Path] = (),
    avoid: Iterable[str] = (),
) -> Iterator[Result]:
    """Roll dice such as `3d6+10`, or the table of that name."""
    stream = _stream(seed, count, "roll")
    if _DICE_LIKE.match(what):
        dice = Dice.parse(what)
        throws = (dice.throw(stream) for _ in range(count))
        return (Result(str(total), total, faces) for total, faces in throws)

    from delvegen.campaign.die_tables import die_table
    from delvegen.content.tablefiles.rolling import Roller

    table = die_table(what, packs, avoid)
    rolls = (roller.draw(stream) for roller in [Roller(table)] * count)
    return (Result(row.text, face, [face], table.name) for row, face in rolls)


def roll_tables(
    tables: Sequence["DieTable"],
    seed: str | int | None = None,
    count: int = 1,
    others: Sequence["DieTable"] = (),
) -> Iterator[Result]:
    """Roll on each of a GM's tables, `count` times over. A result may call on one of `others`."""
    from delvegen.content.tablefiles.rolling import Roller

    stream = _stream(seed, count, "roll")
    rollers = [(table.name, Roller(table, others)) for table in tables]
    rolls = ((name, *roller.roll(stream)) for _ in range(count) for name, roller in rollers)
    return (Result(text, faces[0], faces, name) for name, text, faces in rolls)


def expand(
    path: str | Path, rule: str = "origin", seed: str | int | None = None, count: int = 1
) -> Iterator[str]:
    """Expand one symbol of a Tracery file, or a whole rule such as `#name# of #place#`."""
    from delvegen.content.library import read_grammar
    from delvegen.grammar import Grammar

    stream, symbols = _stream(seed, count, "expand"), read_grammar(Path(path))
    grammar = Grammar(symbols, stream)
    if "#" not in rule and "[" not in rule:
        if rule not in symbols:
            raise DelvegenError(f"{path}: {unknown('symbol', rule, symbols)}")
        rule = f"#{rule}#"
    try:
        for _ in range(count):
            yield grammar.flatten(rule)
    except DelvegenError as error:
        raise DelvegenError(f"{path}: {error}") from error


def _stream(seed: str | int | None, count: int, purpose: str) -> Stream:
    limits.check_count(count)
    return Stream(fresh_seed() if seed is None else read_seed(seed), purpose)

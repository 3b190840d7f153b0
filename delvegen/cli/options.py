"""Every option, declared once, so that it means the same in every command."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from delvegen.cli import completion

Function = Callable[..., Any]
Decorator = Callable[[Function], Function]


def _together(*decorators: Decorator) -> Decorator:
    def decorate(function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _one_of(*words: str) -> click.Choice[str]:
    return click.Choice(words, case_sensitive=False)


def _read_size(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if match := re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text):
        return int(match[1]), int(match[2])
    raise click.BadParameter(f"'{text}' is not a size. Write columns by rows, like 30x20.")


def _read_style(ctx: click.Context, _: click.Parameter, style: str | None) -> str:
    """Click reads what was left out last, so by then any saved campaign is known."""
    folder = ctx.params.get("saved") or ctx.params.get("folder")
    if style or not isinstance(folder, Path):
        return style or "colour"

    from delvegen.campaign.folder import style_of

    return style_of(folder)


class _Words(click.types.StringParamType):
    """Text that can be written out again."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            return str(value).encode().decode()
        except UnicodeError:
            self.fail("It is not UTF-8 text.", param, ctx)


class _Listing(click.Option):
    """An option whose words are in the tables, which are read only for help and completion."""

    def __init__(self, *args: Any, words: Callable[[], list[str]], **kwargs: Any) -> None:
        kwargs |= {"type": WORDS, "shell_complete": completion.of(words)}
        super().__init__(*args, **kwargs)
        self._words = words

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        record = super().get_help_record(ctx)
        return record and (record[0], f"{record[1]} One of: {', '.join(self._words())}.")


WORDS = _Words()
_MODE = _one_of("standard", "simplified")

seed = click.option(
    "--seed", type=WORDS, help="A number or some words. Without it a fresh one is drawn."
)
avoid = click.option(
    "--avoid",
    cls=_Listing,
    words=completion.topics,
    multiple=True,
    metavar="TOPIC",
    help="Keep a hard topic out. May be repeated.",
)
pack = click.option(
    "--pack",
    type=click.Path(),
    multiple=True,
    metavar="DIR",
    help="Lay your own tables/ and grammars/ over the built-in ones. May be repeated.",
)
length = click.option(
    "--length",
    type=_one_of("brief", "standard", "full"),
    help="How much of the history to tell.  [default: standard]",
)
style = click.option(
    "--style",
    type=_one_of("colour", "ink"),
    callback=_read_style,
    help="Pictures in colour, or black and white for print.  [default: colour, or as saved]",
)
count = click.option("-n", "count", type=int, metavar="COUNT", help="Give several.")

starting = _together(
    click.option(
        "--as",
        "role",
        type=_one_of("settlers", "residents", "delvers"),
        help="Found the hold, live in it, or enter its ruin.  [default: settlers]",
    ),
    click.option("--players", type=int, help="How many are playing.  [default: 4]"),
)
archetype = click.option(
    "--archetype",
    cls=_Listing,
    words=completion.archetypes,
    metavar="KIND",
    help="The kind of character.",
)
errand = click.option(
    "--errand",
    cls=_Listing,
    words=completion.errands,
    default="",
    metavar="WHY",
    help="What the Bore goes down for.",
)
about = click.option(
    "--about", type=WORDS, metavar="NAME", help="Keep to one dwarf, place, relic, foe or faction."
)

hold = click.option(
    "--hold", type=WORDS, metavar="NAME", help="Which hold, where a campaign has several."
)
reading = _together(
    hold,
    click.option(
        "--for",
        "reader",
        type=_one_of("gm", "players"),
        default="gm",
        help="The players' edition has no secret and no seed.  [default: gm]",
    ),
)
as_of = click.option("--as-of", type=int, metavar="YEAR", help="Look back to the end of a year.")

_placing = _together(
    click.option("--name", type=WORDS, help="The hold's name."),
    click.option(
        "--biome",
        cls=_Listing,
        words=completion.biomes,
        metavar="BIOME",
        help="The land that it stands in.",
    ),
    click.option(
        "--hex", type=WORDS, metavar="0507", help="The hex that it stands in, as column then row."
    ),
)

folder = click.argument("folder", type=click.Path(path_type=Path))
by = click.option(
    "--by", type=int, default=10, metavar="YEARS", help="How many years to play.  [default: 10]"
)
founding = _together(
    click.option(
        "--venture",
        type=_one_of("fresh", "split", "resettle"),
        default="fresh",
        help="A fresh venture, a split from a living hold, or a ruin resettled.  [default: fresh]",
    ),
    click.option(
        "--hold",
        "elder",
        type=WORDS,
        metavar="NAME",
        help="Which earlier hold it takes after.  [default: the latest that fits]",
    ),
    click.option(
        "--inherit",
        type=_one_of("none", "some", "all"),
        default="some",
        help="How many of that hold's rooms, units and technologies carry over.  [default: some]",
    ),
    _placing,
)
rerolling = _together(
    click.option("--to", type=WORDS, metavar="TEXT", help="Set a name by hand."),
    click.option("--list", "listing", is_flag=True, help="Show the parts, and change nothing."),
    hold,
)


def saved(help: str) -> Decorator:
    path = click.Path(path_type=Path)
    return click.option("--campaign", "saved", type=path, metavar="FOLDER", help=help)


_size = click.option(
    "--size", callback=_read_size, metavar="WxH", help="The map, in hexes.  [default: 30x20]"
)
_modes = _together(
    click.option("--digging", type=_MODE, help="Simplified digging has no Dig Values."),
    click.option("--combat", type=_MODE, help="Simplified combat takes no account of the ground."),
)

playing = _together(
    click.argument("folder", type=click.Path(path_type=Path), required=False),
    click.option("--tutorial", is_flag=True, help="Learn the rules in a short guided first hold."),
    click.option("--cards", is_flag=True, help="Type in the cards that you draw from a real deck."),
    click.option(
        "--hold",
        "holds",
        type=WORDS,
        multiple=True,
        metavar="NAME",
        help="Which hold, where a campaign has several. May be repeated.  [default: all, in turn]",
    ),
    click.option("--players", type=int, help="How many are playing, with a hold each."),
    click.option(
        "--out",
        type=click.Path(path_type=Path),
        metavar="PATH",
        help="The folder for a new game.  [default: outputs/<hold-name>]",
    ),
    seed,
    _placing,
    _size,
    _modes,
    avoid,
    pack,
)

# All that says which hold is meant.
a_hold = _together(
    seed,
    _placing,
    _size,
    click.option("--years", type=int, help="How many years to play.  [default: 80]"),
    click.option("--fate", type=_one_of("standing", "fallen"), help="Find a history that ends so."),
    _modes,
    avoid,
    pack,
    saved("Take the hold from a saved campaign, in place of the options above."),
    as_of,
    reading,
)


def _output(formats: tuple[str, ...], out_help: str) -> Decorator:
    return _together(
        click.option("--format", type=_one_of(*formats), help="Print one document in this format."),
        click.option("--out", type=click.Path(path_type=Path), metavar="PATH", help=out_help),
    )


TEXT_FORMATS = ("md", "json")
FORMATS = (*TEXT_FORMATS, "svg", "png")
_TO_FILE = "Write to this file. Its ending picks the format."

as_text = _output(TEXT_FORMATS, _TO_FILE)
as_text_or_picture = _together(_output(FORMATS, _TO_FILE), style)
as_folder = _together(
    _output(
        TEXT_FORMATS,
        "The folder to write, or a file ending in .md or .json.  [default: outputs/<hold-name>]",
    ),
    style,
)

import shlex
from pathlib import Path
from typing import Any

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import note_kept
from delvegen.cli.progress import working
from delvegen.errors import DelvegenError

_SETTLED_BY_TUTORIAL = ("players", "cards", "digging", "biome", "hex")


@click.command(short_help="Be the Overseer of a hold, season by season.")
@options.playing
def play(
    folder: Path | None, holds: tuple[str, ...], tutorial: bool, cards: bool, **given: Any
) -> None:
    """Be the Overseer: survey, dig, build, hire, research and answer whoever comes to the gate.

    With no FOLDER it founds a new hold. It saves after every season and ends with the chronicle
    of what you did. Type `help` in the game for its commands.

    \b
    Examples:
      delvegen play --tutorial
      delvegen play --seed 7 --biome volcano --out my-hold
      delvegen play my-hold --cards
      delvegen play --players 3
    """
    from delvegen.game.sitting import TUTORIAL
    from delvegen.game.terminal import Terminal

    given = {name: value for name, value in given.items() if value not in (None, ())}
    _refuse_conflicts(folder, holds, tutorial, [*given, *["cards"] * cards])
    if not folder:
        out, players = given.pop("out", None), given.pop("players", 1)
        pins = delvegen.Pins(**(TUTORIAL if tutorial else {}) | given)
        with working("Founding the hold"):
            folder = delvegen.new_game(pins, out, players=players)
    terminal = Terminal()
    changed = delvegen.play(folder, holds=holds, cards=cards, tutorial=tutorial, terminal=terminal)
    note_kept(changed.written.beside)
    for line in changed.said:
        terminal.say(line)
    every = changed.campaign.state.holds.values()
    terminal.show(
        f"The chronicle and maps: {folder if len(every) > 1 else changed.written.chronicle}"
    )
    if not all(hold.ruin for hold in every):
        again = [*(word for hold in holds for word in ("--hold", hold)), *["--cards"] * cards]
        terminal.show(f"To play on: delvegen play {shlex.join([str(folder), *again])}")


def _refuse_conflicts(
    folder: Path | None, holds: tuple[str, ...], tutorial: bool, given: list[str]
) -> None:
    founding = [*["tutorial"] * tutorial, *(name for name in given if name != "cards")]
    if folder and founding:
        raise DelvegenError(
            f"--{founding[0]} is for a new game, and a FOLDER is a saved one. Give --out to name"
            " a new game's folder, or add a hold to a saved one with `delvegen found`."
        )
    if holds and not folder:
        raise DelvegenError("--hold picks from a saved campaign. Give its FOLDER, or use --name.")
    for name in _SETTLED_BY_TUTORIAL:
        if tutorial and name in given:
            raise DelvegenError(f"--{name} conflicts with --tutorial, which settles that itself.")

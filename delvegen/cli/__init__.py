"""The command line: one short file for each command, which parses, calls the library and prints."""

import atexit
import gc
import os
import sys
from importlib import import_module
from typing import Any

import click

from delvegen.errors import DelvegenError, unknown, visible

COMMANDS = (
    "chronicle start prompt hex world factions arms fashion dig events"
    " why advance reroll note undo found play export expedition roll expand check"
).split()
COMMANDS = [name for name in COMMANDS if os.path.exists(f"{__path__[0]}/{name}.py")]  # noqa: PTH110


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            command: click.Command = getattr(import_module(f"delvegen.cli.{cmd_name}"), cmd_name)
            return command
        if not ctx.resilient_parsing and not cmd_name.startswith("-"):
            ctx.fail(unknown("command", cmd_name, COMMANDS))
        return None

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(encoding="utf-8", errors="replace")
        # Python's last sweep for garbage is a tenth of a short run, and frees nothing of use.
        atexit.register(gc.freeze)
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DelvegenError as error:
            raise click.ClickException(visible(str(error))) from error
        except BrokenPipeError:
            # The reader has what it wanted. Python would complain again as it shut down.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(0)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="delvegen", message="delvegen %(version)s")
def main() -> None:
    """Roll a world, play out the life of a dwarven hold in it, and tell it as a chronicle.

    One seed is one hold: every command given the same seed shows a part of the same story.

    \b
    Examples:
      delvegen chronicle --seed 7
      delvegen arms --seed 7 --out arms.png
    """

"""The command line: one short file for each command, which parses, calls the library and prints."""

import atexit
import gc
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from delvegen.errors import DelvegenError, unknown, visible

_GROUPS = {
    "Start here": "chronicle start play",
    "One part of a hold": "prompt hex world factions arms fashion dig events",
    "Work on a saved campaign": "why advance reroll note undo found export",
    "Beneath the holds": "expedition",
    "Dice, tables and your own content": "roll expand check",
}
COMMANDS = " ".join(_GROUPS.values()).split()


def _load(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"delvegen.cli.{name}"), name)
    return command


def _drop_output() -> None:
    """Or Python would try to write it again as it shut down, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            return _load(cmd_name)
        if not ctx.resilient_parsing and not cmd_name.startswith("-"):
            ctx.fail(unknown("command", cmd_name, COMMANDS))
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for heading, names in _GROUPS.items():
            with formatter.section(heading):
                formatter.write_dl(
                    [(name.ljust(width), _load(name).short_help or "") for name in names.split()]
                )

    def main(self, args: Any = None, *rest: Any, **kwargs: Any) -> Any:
        if args is None and sys.getfilesystemencoding() == "ascii":
            # Holds have accents in their names, and only a fresh start changes how files are named.
            os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
        for name in ("stdin", "stdout", "stderr"):
            if getattr(sys, name) is None:  # the caller has closed it
                setattr(sys, name, Path(os.devnull).open("r+"))  # noqa: SIM115
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(encoding="utf-8", errors="replace")
        # Python's last sweep for garbage is a tenth of a short run, and frees nothing of use.
        atexit.register(gc.freeze)
        gc.set_threshold(50_000)  # nearly all that a run makes, it keeps
        try:
            return super().main(args, *rest, **kwargs)
        except MemoryError:
            sys.exit("Error: Out of memory. Try a smaller --size, or fewer --years.")
        except OSError as error:
            _drop_output()
            sys.exit(f"Error: Cannot use {error.filename or 'the output'}: {error.strerror}.")

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DelvegenError as error:
            raise click.ClickException(visible(str(error))) from error
        except BrokenPipeError:
            _drop_output()  # the reader has what it wanted
            ctx.exit(0)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="`delvegen COMMAND --help` gives a command's options and examples.",
)
@click.version_option(package_name="delvegen", message="delvegen %(version)s")
def main() -> None:
    """Roll a world, play out the life of a dwarven hold in it, and tell it as a chronicle.

    One seed is one hold: every command given the same seed shows a part of the same story.

    \b
    Examples:
      delvegen chronicle --seed 7
      delvegen start --as delvers
      delvegen arms --seed 7 --out arms.png
    """

"""Every command, subcommands too, for the tests that must leave none out."""

import click

from delvegen.cli import main


def _under(group, path=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield " ".join((*path, name)), command
        if isinstance(command, click.Group):
            yield from _under(command, (*path, name))


COMMANDS = dict(_under(main))
LEAVES = {name: each for name, each in COMMANDS.items() if not isinstance(each, click.Group)}


def takers(option):
    return [name for name, each in LEAVES.items() if any(option in p.opts for p in each.params)]

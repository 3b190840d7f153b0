import click

from delvegen.cli.expedition_log import log
from delvegen.cli.expedition_rules import character, craft, dive, fight


@click.group(short_help="Take a Bore down: crews, fights, dives, crafts and a log.")
def expedition() -> None:
    """What lies beneath the holds, by the rules of DIG.

    \b
    Examples:
      delvegen expedition log --seed 7
      delvegen expedition character --archetype mole_monk
    """


for _command in (log, character, fight, dive, craft):
    expedition.add_command(_command)

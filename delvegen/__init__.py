"""Roll a world, play out the life of a dwarven hold in it, and tell it as a chronicle.

    campaign = delvegen.Campaign(delvegen.Pins(seed="7", biome="volcano"))
    print(delvegen.render(campaign, "chronicle", "md").decode())
    delvegen.write_folder(campaign)

Each name is imported when it is first used, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from delvegen.errors import DelvegenError

if TYPE_CHECKING:
    from delvegen.campaign.die_tables import die_table, table_names
    from delvegen.campaign.opening import open_campaign
    from delvegen.campaign.pins import Pins
    from delvegen.campaign.reroll import parts
    from delvegen.campaign.rolls import expand, roll, roll_tables
    from delvegen.campaign.stages import Campaign
    from delvegen.campaign.starts import start
    from delvegen.campaign.voyages import Expedition
    from delvegen.content.tablefiles.reading import read_tables
    from delvegen.game.sitting import new_game, play
    from delvegen.publish.checking import check
    from delvegen.publish.chronicle import opening
    from delvegen.publish.documents import render, render_slowly
    from delvegen.publish.expedition.documents import render_voyage
    from delvegen.publish.expedition.keeping import send_bore
    from delvegen.publish.export.writing import export
    from delvegen.publish.folders import write_folder, write_start
    from delvegen.publish.hexes import describe_hex
    from delvegen.publish.keeping import advance, change, found, note, reroll, undo
    from delvegen.publish.prompts import prompts, prompts_slowly
    from delvegen.publish.why import why

__all__ = [
    "Campaign",
    "DelvegenError",
    "Expedition",
    "Pins",
    "advance",
    "change",
    "check",
    "describe_hex",
    "die_table",
    "expand",
    "export",
    "found",
    "new_game",
    "note",
    "open_campaign",
    "opening",
    "parts",
    "play",
    "prompts",
    "prompts_slowly",
    "read_tables",
    "render",
    "render_slowly",
    "render_voyage",
    "reroll",
    "roll",
    "roll_tables",
    "send_bore",
    "start",
    "table_names",
    "undo",
    "why",
    "write_folder",
    "write_start",
]

_HOMES = {
    "campaign.die_tables": ("die_table", "table_names"),
    "campaign.opening": ("open_campaign",),
    "campaign.pins": ("Pins",),
    "campaign.reroll": ("parts",),
    "campaign.rolls": ("expand", "roll", "roll_tables"),
    "campaign.stages": ("Campaign",),
    "campaign.starts": ("start",),
    "content.tablefiles.reading": ("read_tables",),
    "game.sitting": ("new_game", "play"),
    "campaign.voyages": ("Expedition",),
    "publish.checking": ("check",),
    "publish.chronicle": ("opening",),
    "publish.documents": ("render", "render_slowly"),
    "publish.export.writing": ("export",),
    "publish.expedition.documents": ("render_voyage",),
    "publish.expedition.keeping": ("send_bore",),
    "publish.folders": ("write_folder", "write_start"),
    "publish.hexes": ("describe_hex",),
    "publish.keeping": ("advance", "change", "found", "note", "reroll", "undo"),
    "publish.prompts": ("prompts", "prompts_slowly"),
    "publish.why": ("why",),
}

if not TYPE_CHECKING:  # or a type checker would take any misspelt name for a good one

    def __getattr__(name):
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"delvegen.{home}"), name)
        raise AttributeError(f"module 'delvegen' has no attribute '{name}'")

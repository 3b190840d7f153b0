"""One sitting at the game: found or open the campaign, play its seasons, and read the result."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from delvegen import limits
from delvegen.campaign.changing import Sitting
from delvegen.campaign.edition import Edition
from delvegen.campaign.opening import open_campaign
from delvegen.campaign.pins import Pins
from delvegen.campaign.stages import Campaign
from delvegen.errors import DelvegenError
from delvegen.game import framing
from delvegen.game.bulletin import date
from delvegen.game.player import Player
from delvegen.game.terminal import Leaving, Terminal
from delvegen.game.tutorial import Pupil
from delvegen.hold import Calendar, found_another
from delvegen.publish.folders import write_folder
from delvegen.publish.keeping import Changed, change
from delvegen.record.things import SEASONS

MOST_PLAYERS = 8
TUTORIAL: dict[str, Any] = {"seed": "tutorial", "biome": "mountains"}  # pins


def new_game(pins: Pins, out: str | Path | None = None, *, players: int = 1) -> Path:
    """Found a hold for each player in the same spring, and return the campaign's folder."""
    if not 0 < players <= MOST_PLAYERS:
        raise DelvegenError(f"--players is {players}, and must be from 1 to {MOST_PLAYERS}.")
    founding = Campaign(replace(pins, years=None, fate=None, as_of=None)).at_founding()
    record = founding.record
    for _ in range(players - 1):
        record.turns = 0  # so that the coming spring is the first
        found_another(founding.content, record, pins.seed, inherit="none")
    return write_folder(founding.revised(), out).folder


def play(
    folder: str | Path,
    *,
    holds: Sequence[str] = (),
    cards: bool = False,
    tutorial: bool = False,
    terminal: Terminal | None = None,
) -> Changed:
    """Play the named holds, or all that stand, until the players stop. The rest play themselves."""
    terminal = terminal or Terminal()
    with change(folder) as sitting:
        before = sitting.campaign
        heard, turns = len(sitting.record.events), sitting.record.turns
        calendar = Calendar(before.content, sitting.record, before.pins.seed, before.played.history)
        kind = Pupil if tutorial else Player
        games = (calendar.games[hold_id] for hold_id in _standing(before, holds))
        players = [kind(game, terminal, before.pins.seed) for game in games]
        framing.welcome(terminal, before, players, is_taught=tutorial)
        for player in players:
            player.play.overseer = player
            if cards:
                player.use_real_cards(True, quietly=player is not players[0])
        is_hurried = _play_on(sitting, calendar, players)
    # The record in hand may hold half a season, so the ending is read from what was saved.
    after = open_campaign(sitting.home)
    if after.record.turns > turns and not is_hurried:
        for player in players:
            framing.chronicle(terminal, Edition(after, player.play.hold.id), heard)
    said = [framing.deeds(after, player.play.hold.id, heard, turns) for player in players]
    return Changed(said, after, sitting.written)


def _standing(campaign: Campaign, names: Sequence[str]) -> list[str]:
    holds, named = campaign.state.holds, [Edition(campaign, name).hold_id for name in names]
    limits.refuse_above(limits.YEARS, campaign.record.turns // len(SEASONS) + 1, "The year")
    chosen = [key for key in holds if key in named or not (named or holds[key].ruin)]
    if fallen := next((key for key in chosen or holds if holds[key].ruin), None):
        raise DelvegenError(
            f"{campaign.record.names[fallen].full} has fallen."
            " `delvegen found --venture resettle` sends dwarves back to the ruin."
        )
    return chosen


def _play_on(sitting: Sitting, calendar: Calendar, players: Sequence[Player]) -> bool:
    """Save after each season. The answer is whether the players left by Ctrl-C."""
    left, record = list(players), calendar.record
    for player in players:
        player.others = [other for other in players if other is not player]
    try:
        while left and record.turns < limits.YEARS * len(SEASONS):
            calendar.step()
            sitting.campaign.by_hand += (record.turns - 1,)
            sitting.save(f"Played to {date(record.turns - 1)}", quick=True)
            for player in players:
                if player.leaving:
                    raise player.leaving
            for player in [player for player in left if player.play.hold.ruin]:
                left.remove(player)
                player.hear_the_end()
    except Leaving:
        if any(player.moved == record.turns for player in players):
            players[0].terminal.say("This season was not finished, so it will be played again.")
        else:
            for player in players:
                player.hear()
    except KeyboardInterrupt:
        players[0].terminal.show("")
        return True
    return False

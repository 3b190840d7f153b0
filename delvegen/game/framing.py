"""What is said before the first season and after the last."""

from collections.abc import Sequence

from delvegen.campaign.edition import Edition
from delvegen.campaign.onward import fortune
from delvegen.campaign.stages import Campaign
from delvegen.game.bulletin import work_done
from delvegen.game.player import Player
from delvegen.game.terminal import Terminal
from delvegen.grammar import english
from delvegen.record.things import SEASONS
from delvegen.story.chronicle import Chapter


def welcome(
    terminal: Terminal, campaign: Campaign, players: Sequence[Player], is_taught: bool
) -> None:
    for number, player in enumerate(players, 1):
        edition = Edition(campaign, player.play.hold.id)
        hold, whose = edition.hold, f"Player {number}: " * (len(players) > 1)
        terminal.heading(whose + edition.name)
        if campaign.record.turns - hold.charter.founded == 1:
            player.bulletin.recount(hold.latest["founding"])
        overseer = hold.officer("overseer")
        who = f"{campaign.record.names[overseer.id].full}, " if overseer else ""
        land = campaign.world.biomes[hold.charter.land[0]].name
        terminal.say(f"You are {who}Overseer of {edition.name}, in {land}.")
    if not is_taught:
        terminal.say(
            "Give one order each season, such as `dig down` or `build`. `help` lists them all,"
            " and `quit` ends with the chronicle. The game is saved as you go.",
            "faint",
        )


def chronicle(terminal: Terminal, edition: Edition, heard: int) -> None:
    """The chapters that tell of what came after the first `heard` events, and the ending."""
    chapters = edition.chronicle.chapters
    since = edition.record.events[heard - 1].year
    first = next((n for n, each in enumerate(chapters) if each.years[1] >= since), -1)
    terminal.heading(f"The Chronicle of {edition.name}")
    for number, chapter in list(enumerate(chapters, 1))[first:]:
        _chapter(terminal, edition, number, chapter)
    terminal.gap()


def _chapter(terminal: Terminal, edition: Edition, number: int, chapter: Chapter) -> None:
    terminal.gap()
    terminal.say(f"{english.roman(number)}. {edition.plain(chapter.title)}", "strong")
    terminal.say(edition.plain(chapter.dateline), "faint")
    for passage in chapter.passages:
        terminal.gap()
        for line in edition.plain(passage.parts).splitlines():
            terminal.say(line, lead="    " * passage.verse)


def deeds(campaign: Campaign, hold_id: str, heard: int, turns: int) -> str:
    seasons, state = campaign.record.turns - turns, fortune(campaign, hold_id)
    if not seasons:
        return f"No season was finished, so nothing has changed. {state}"
    done = work_done(event for event in campaign.record.events[heard:] if event.hold == hold_id)
    years, odd = divmod(seasons, len(SEASONS))
    spans = [english.counted(n, unit) for n, unit in ((years, "year"), (odd, "season")) if n]
    return f"In {' and '.join(spans)} you {done or 'kept the hold'}. {state}"

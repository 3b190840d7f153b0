"""The calendar: a step plays one season, for the factions and then for each hold in order."""

from collections.abc import Callable

from delvegen import limits
from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.hold import (
    delving,
    digging,
    fights,
    fluids,
    happenings,
    offices,
    other_holds,
    population,
    works,
)
from delvegen.hold.play import Play
from delvegen.record.events import Record
from delvegen.record.replay import replay
from delvegen.record.state import State
from delvegen.record.things import SEASONS
from delvegen.triggers import effects

System = Callable[[Play], None]

EVERY_SEASON: tuple[System, ...] = (
    happenings.neighbours_act,
    other_holds.hear_of_falls,
    happenings.fall_due,
    population.grow_old,
    happenings.by_chance,
    happenings.keep_watch,
)
ONCE_A_YEAR: dict[str, tuple[System, ...]] = {
    "spring": (population.bear_children, fluids.recede),
    "summer": (population.welcome_settlers, happenings.leaders_age),
    "autumn": (population.marry, other_holds.deal),
    "winter": (offices.retire, population.reckon),
}
HANDLERS: dict[str, effects.Handler] = effects.HANDLERS | {
    "dig": delving.dig_effect,
    "breach": digging.breach,
    "release": fluids.release,
    "drain": fluids.drain,
    "attack": fights.attack,
}


class Game(Play):
    """A hold with all of its systems."""

    handlers = HANDLERS

    def between_events(self) -> None:
        if self.hold.terms:
            offices.fill_offices(self)

    def play_season(self, streams: Stream) -> None:
        for system in (works.work, *EVERY_SEASON, *ONCE_A_YEAR[self.state.season]):
            if not self.hold.ruin:
                happened = len(self.record.events)
                # The name seeds the stream, so renaming a system changes every history.
                self.stream = streams.branch(system.__name__, self.state.turn)
                system(self)
                if len(self.record.events) > happened:
                    self.settle()


def advance(
    content: Content, record: Record, seed: str, history: int = 0, years: int = 80
) -> State:
    """Play so many more years onto the record, or until every hold has fallen."""
    last_year = record.turns // len(SEASONS) + years
    limits.refuse_above(limits.YEARS, last_year, "The number of years")
    calendar = Calendar(content, record, seed, history)
    while record.turns < last_year * len(SEASONS) and calendar.standing():
        calendar.step()
    return calendar.state


class Calendar:
    """Every hold of a campaign, ready to play on from the end of its record."""

    def __init__(self, content: Content, record: Record, seed: str, history: int = 0) -> None:
        self.record, self.state = record, replay(record)
        holds = self.state.holds
        self.games = {key: Game(content, record, self.state, holds[key], seed) for key in holds}
        self._streams = {key: Stream(seed, "history", history, key) for key in holds}

    def standing(self) -> bool:
        return bool(self.state.standing)

    def step(self) -> None:
        """Play one season. A hold that is founded in it does nothing more."""
        self.state.turn = self.record.turns
        for key, game in self.games.items():
            if game.hold.charter.founded < self.state.turn:
                game.play_season(self._streams[key])
        self.record.turns += 1

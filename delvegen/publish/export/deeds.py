"""What each person, place and thing had a part in, as far as one reader may know."""

from delvegen.campaign.edition import Edition
from delvegen.publish.export.pages import Block, Grid, Line, Words
from delvegen.record.events import Event

_MOST = 10


class Deeds:
    def __init__(self, edition: Edition) -> None:
        self._log = edition.log
        self._events: dict[str, list[Event]] = {}
        for event in edition.events:
            if event.interest and self._log.get(event.id):
                for thing in dict.fromkeys(event.roles.values()):
                    self._events.setdefault(thing, []).append(event)

    def __contains__(self, thing: str) -> bool:
        return thing in self._events

    def of(self, thing: str, most: int = _MOST) -> list[tuple[int, Words]]:
        """The greatest events, in order, each with its year."""
        greatest = sorted(self._events.get(thing, ()), key=lambda event: -event.interest)[:most]
        return [
            (event.year, [*self._log[event.id], *[" (A secret.)"] * event.secret])
            for event in sorted(greatest, key=lambda event: event.order)
        ]

    def table(self, thing: str) -> list[Block]:
        lines = [Line([[str(year)], words]) for year, words in self.of(thing)]
        return [Grid(["Year", "What happened"], lines)] if lines else []

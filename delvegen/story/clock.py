"""What `#when#` says: a date, or the time since the last that the reader was given."""

from delvegen.grammar import Fact, Text
from delvegen.record.events import Event
from delvegen.story.narrator import Narrator

WHENS = "dated earlier earlier_that_year same_season same_year next_year years_later".split()
_DATED_PERCENT = 35
_NOT_TWICE = ("next_year", "earlier_that_year")
_BACK_AGAIN = 5  # dates, within which a second "back in" would be a tic, and the bare date will do


class Clock:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._now: Event | None = None  # the last event told, if the reader knows when it was
        self._since_going_back = _BACK_AGAIN  # dates
        self._last_kind = ""

    def stop(self) -> None:
        self._now = None

    def move_to(self, event: Event, is_dated: bool) -> None:
        """After a passage that gave no time, and is of another year, the next must give a date."""
        is_known = is_dated or not event.turn or (self._now and self._now.year == event.year)
        self._now = event if is_known else None

    def when(self, event: Event, follows: bool, takes_up: bool) -> Text | None:
        """One that `takes_up` a story begins by speaking of another time, and so needs a date."""
        gap = event.year - self._now.year if self._now else 0
        facts: dict[str, Fact] = {"season": event.season, "year": event.year, "gap": abs(gap)}
        kind = self._kind(event, gap, follows, takes_up)
        self._last_kind = kind = "dated" if kind == self._last_kind in _NOT_TWICE else kind
        self._since_going_back = 0 if kind == "earlier" else self._since_going_back + 1
        return self._narrator.say(f"when/{kind}", facts)

    def _kind(self, event: Event, gap: int, follows: bool, takes_up: bool) -> str:
        now, narrator = self._now, self._narrator
        gives_span = narrator.teller.is_in_rule_with("since")
        if gap < 0 and not gives_span:
            # Within a sentence it may fuse with the verb: "he came back in our ninth year".
            is_clear = narrator.teller.starts_sentence("when")
            return "earlier" if is_clear and self._since_going_back >= _BACK_AGAIN else "dated"
        if now is None or (gap and gives_span) or takes_up:
            return "dated"
        if not gap:
            sooner = "earlier_that_year" if event.turn < now.turn else "same_year"
            return "same_season" if event.turn == now.turn else sooner
        if not follows and (gap > 1 or narrator.stream.chance(_DATED_PERCENT)):
            return "dated"
        return "next_year" if gap == 1 else "years_later"

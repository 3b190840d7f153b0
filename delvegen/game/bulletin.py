"""Tell the Overseer what has happened since they last looked."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import groupby

from delvegen.chance import Card
from delvegen.chance.cards import SUITS
from delvegen.game.answers import square_name
from delvegen.game.terminal import Terminal, Tone, unbroken
from delvegen.game.view import View, figures
from delvegen.grammar import english
from delvegen.hold.play import Play
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import Square
from delvegen.record.things import SEASONS, season_of, year_of
from delvegen.story.news import News
from delvegen.story.threads import appointed

_WORTH_A_PASSAGE = 2  # in interest
_GRAVE = 4
_LONG_ABSENCE = 12  # seasons, after which routine news is left out
_SIGNS = {"resources": "{:+}♥", "goods": "{:+}♦", "morale": "morale {:+}"}
_DEEDS = {
    "dig": ("dug", "square"),
    "built": ("built", "room"),
    "hired": ("filled", "post"),
    "learned": ("learnt", "craft"),
}


def date(turn: int) -> str:
    return f"{season_of(turn)}, year {year_of(turn)}"


def work_done(events: Iterable[Event]) -> str:
    kinds = Counter(event.kind for event in events)
    done = ((verb, kinds[kind], thing) for kind, (verb, thing) in _DEEDS.items())
    said = [f"{verb} {english.counted(count, thing)}" for verb, count, thing in done if count]
    return english.listed(said) if said else ""


class Bulletin:
    def __init__(self, play: Play, terminal: Terminal, view: View, news: News) -> None:
        self._play, self._terminal, self._view, self._news = play, terminal, view, news
        self._heard = len(play.record.events)
        self._grave = False
        self.ordered: set[str] = set()  # kinds of secret event that the Overseer gave orders for

    def unheard(self) -> list[Event]:
        events = self._play.record.events[self._heard :]
        own = (event for event in events if event.hold == self._play.hold.id)
        return [event for event in own if not event.secret or event.kind in self.ordered]

    def is_grave(self) -> bool:
        """Has something come that would make the Overseer think again, since their last order?"""
        return self._grave or any(event.interest >= _GRAVE for event in self.unheard())

    def settle(self) -> None:
        self._grave = False

    def tell(self, label: Callable[[int], None]) -> None:
        """`label` is given each turn before its news."""
        self._grave = self.is_grave()
        events, self._heard = self.unheard(), len(self._play.record.events)
        span, routine = events[-1].turn - events[0].turn if events else 0, ""
        if span > _LONG_ABSENCE:
            routine = work_done(events)
            events = [event for event in events if event.interest >= _WORTH_A_PASSAGE]
        elif span >= len(SEASONS):
            events = [event for event in events if event.kind != "reckoning"]
        for turn, season in groupby(events, key=lambda event: event.turn):
            told = [(event, text) for event in season if (text := self._words(event))]
            if told:
                label(turn)
            for event, text in told:
                tone: Tone = "bad" if event.is_any(("disaster", "attack", "deaths")) else ""
                self._terminal.say(text, tone, " • ")
                for who in appointed(event, "overseer"):
                    name = self._play.record.names[who].full
                    self._terminal.say(f"You now play as {name}.", "strong", "   ")
        if routine:
            self._terminal.gap()
            self._terminal.say(f"In those years the hold {routine}.")

    def recount(self, founding: Event) -> None:
        """Why the founders left home."""
        for cause in founding.causes[:1]:
            self._terminal.say(self._news.line(self._play.state.events[cause]))

    def _words(self, event: Event) -> str:
        toll = unbroken(self._toll(event))
        if event.kind == "reckoning":
            return toll and f"The year's work is counted in: {toll}."
        if event.kind == "survey":
            return f"Surveyed {unbroken(map(self._view.surveyed, self._surveyed(event)))}."
        if event.kind == "dig":
            return self._dug(event)
        is_told = event.interest >= _WORTH_A_PASSAGE and not event.secret
        text = self._news.passage(event) if is_told else self._news.line(event)
        return f"{'Known only to you: ' * event.secret}{text}" + (toll and f" ({toll})")

    def _dug(self, event: Event) -> str:
        square, card = self._square(event.about["place"]), Card.parse(str(event.facts["card"]))
        counts_as = event.facts.get("counts_as")
        local = f", which counts as {SUITS[str(counts_as)]} in this land" if counts_as else ""
        text = f"The miners dug {square_name(square.spot)} and drew {card.face}{local}."
        # Near the surface every card gives the same Dig Value, so only the others are news.
        hard = [each for each in self._surveyed(event) if each.dig_value or each.impassable]
        return text + f" Surveyed {unbroken(map(self._view.surveyed, hard))}." * bool(hard)

    def _surveyed(self, event: Event) -> list[Square]:
        return [self._square(x.place) for x in event.changes if isinstance(x, c.Survey)]

    def _square(self, place: str) -> Square:
        return self._play.state.get(place, Square)

    def _toll(self, event: Event) -> list[str]:
        stocks: Counter[str] = Counter()
        gains: Counter[str] = Counter()
        for change in event.changes:
            match change:
                case c.Stock(stock, by):
                    stocks[stock] += by
                case c.Gain():
                    gains.update(change.gives)
        return [
            *(sign.format(stocks[stock]) for stock, sign in _SIGNS.items() if stocks[stock]),
            *figures(gains.items()),
            *([f"{dead} dead"] if (dead := event.facts.get("dead")) else []),
        ]

"""A person in the Overseer's chair."""

from collections.abc import Callable, Iterable, Sequence

from delvegen.chance import Dice
from delvegen.errors import DelvegenError
from delvegen.game.answers import read_number, read_square, square_name
from delvegen.game.bulletin import Bulletin, date
from delvegen.game.cards import RealDeck
from delvegen.game.commands import LOOKING, WORKS, read_command, show_help
from delvegen.game.offers import price
from delvegen.game.orders import Order, Orders
from delvegen.game.terminal import Leaving, Terminal
from delvegen.game.view import View
from delvegen.hold.digging import spot_id
from delvegen.hold.play import Play
from delvegen.record.state import Square
from delvegen.story.news import News
from delvegen.triggers.director import Option, Plan
from delvegen.triggers.rules import EventRule


class Player:
    """Answers the rules' questions from the terminal. It decides nothing about what is legal."""

    def __init__(self, play: Play, terminal: Terminal, seed: str) -> None:
        self.play, self.terminal = play, terminal
        self.name = play.record.names[play.hold.id].full
        self.view = View(play, terminal)
        self._news = News(play.content, play.record, seed, play.hold.id)
        self.bulletin = Bulletin(play, terminal, self.view, self._news)
        self._orders = Orders(play, terminal, self.view, self.obey)
        self._order = Order({"work": "rest"})
        self.surveys_by_hand = False
        self.moved = -1  # the last turn in which they gave an order
        self.others: list[Player] = []  # who share the calendar
        self.leaving: BaseException | None = None  # held back until the season is saved
        self._studying = ""  # a craft whose outcome they have not heard

    def choose(self, question: str, options: Sequence[Option], advice: Option) -> Option:
        """Whoever leaves in mid-season does not take another's finished turn with them."""
        if not any(player.leaving for player in (self, *self.others)):
            try:
                return self._choose(question, options, advice)
            except (Leaving, KeyboardInterrupt) as leaving:
                if not any(other.moved == self.play.state.turn for other in self.others):
                    raise
                self.leaving = leaving
        return next((each for each in options if (question, each.id) == ("work", "rest")), advice)

    def _choose(self, question: str, options: Sequence[Option], advice: Option) -> Option:
        if question == "work":
            self._order = self._next_order()
            self.moved = self.play.state.turn
        if not self._order.answers:
            return advice
        if question == "answer":
            return self._answer(options, advice)
        wanted = self._order.answers.get(question)
        if question == "survey" and (self._order.surveys or self.surveys_by_hand):
            asked = map(spot_id, self._order.surveys)
            wanted = next((key for key in asked if key in (each.id for each in options)), "")
        if question == "study" and wanted:
            self._studying = wanted
        return next((option for option in options if option.id == wanted), advice)

    def use_real_cards(self, real: bool, quietly: bool = False) -> None:
        deck = self.play.deck
        seeded = deck.seeded if isinstance(deck, RealDeck) else deck
        self.play.deck = RealDeck(self.terminal, seeded) if real else seeded
        self.surveys_by_hand = real
        if quietly:
            return
        self.terminal.say(
            "Shuffle a deck without jokers, and put each card back after you draw it. Type cards"
            " like 7H or AS, or press Enter to let the game draw. Squares marked ? wait for you"
            " to `survey` or `dig` them."
            if real
            else "The game draws the cards."
        )

    def _next_order(self) -> Order:
        """A standing order goes on until it cannot, or until there is grave news."""
        standing = self._order.then
        if standing and not self.is_called_back():
            try:
                if order := self.obey(standing):
                    return order
            except DelvegenError as error:
                self.brief()
                self.terminal.say(str(error), "wary")
                return self._ask()
        self.brief()
        return self._ask()

    def is_called_back(self) -> bool:
        return bool(self._order.answers) and self.bulletin.is_grave()

    def _ask(self) -> Order:
        while True:
            if order := self.terminal.ask(self.prompt(), self.obey):
                return order

    def prompt(self) -> str:
        return "dig, build, hire, research, wait, help"

    def _title(self, turn: int) -> str:
        return f"{self.name}, {date(turn)}"

    def _label(self, turn: int) -> None:
        title = self._title(turn)
        self.terminal.label(title, title if self.others else date(turn).capitalize())

    def _hear_all(self) -> None:
        """What came of one player's order is told before the next player is asked."""
        for player in sorted((self, *self.others), key=lambda each: each.moved):
            player.hear()

    def brief(self) -> None:
        self._hear_all()
        self.bulletin.settle()
        self.terminal.heading(self._title(self.play.state.turn))
        self.view.glance()
        self.view.stores()

    def hear(self) -> None:
        if self._studying and self._studying not in self.play.hold.known:
            self._label(self.moved)
            self.terminal.say("The research came to nothing, and nothing was spent.", lead=" • ")
        self._studying = ""
        self.bulletin.tell(self._label)

    def hear_the_end(self) -> None:
        self._hear_all()
        self.terminal.gap()
        self.terminal.say(f"{self.name} has fallen: {self.play.hold.ruin}.", "bad")

    def obey(self, text: str) -> Order | None:
        command, words = read_command(text)
        if command == "survey" and words in ("on", "off"):
            self.surveys_by_hand = words == "off"
            who = "You will" if self.surveys_by_hand else "The miners will"
            self.terminal.say(f"{who} survey the squares beside each new one.")
        elif command in (*WORKS, "survey"):
            give: Callable[[str], Order | None] = getattr(self._orders, command)
            return give(words)
        elif command == "cards":
            self.use_real_cards(not isinstance(self.play.deck, RealDeck))
        elif command == "quit":
            raise Leaving
        else:
            self._show(command, words)
        return None

    def _show(self, command: str, words: str) -> None:
        if command == "help":
            show_help(self.terminal, words)
        elif command == "look" and words:
            self.terminal.say(self.view.describe(read_square(words.removeprefix("at "))))
        elif command == "hold":
            self.view.report()
            self.view.stores()
        else:
            self.view.section()

    def _answer(self, options: Sequence[Option], advice: Option) -> Option:
        plans = [option.plan for option in options if option.plan]
        trigger = plans[0].trigger
        # With one course left there is nothing to ask, and nobody is asked about a secret.
        if len(plans) < 2 or not trigger or trigger.secret:
            return advice
        self._hear_all()
        self._label(self.play.state.turn)
        self.terminal.gap()
        place = self.play.state.things.get(trigger.about.get("place", ""))
        where = f" ({square_name(place.spot)})" if isinstance(place, Square) else ""
        self.put_question(self._news.question(trigger) + where, plans)

        def understand(text: str) -> Option | None:
            word, _, rest = text.partition(" ")
            if word in LOOKING:
                self._show(word, rest)
                return None
            if text != "auto" and not text.isdecimal():
                raise DelvegenError(
                    "This must be settled first. Give a number, or `auto` to have it chosen."
                )
            return advice if text == "auto" else options[read_number(text, len(options))]

        numbers = "1 or 2" if len(options) == 2 else f"1 to {len(options)}"
        while not (chosen := self.terminal.ask(f"Your answer ({numbers})", understand)):
            pass
        self.bulletin.ordered.add(chosen.id)
        return chosen

    def put_question(self, question: str, plans: Sequence[Plan]) -> None:
        self.terminal.say(question, "strong")
        for number, plan in enumerate(plans, 1):
            self.terminal.say(self._news.choice(plan) + _stakes(plan.rule), lead=f"{number:>3} ")
        if any("Costs" in _stakes(plan.rule) for plan in plans):
            stocks = self.play.hold.stocks
            self.terminal.say(
                f"You have {stocks['resources']}♥ and {stocks['goods']}♦.", "faint", "    "
            )


def _stakes(rule: EventRule) -> str:
    """What an Overseer would know beforehand: the price, and that there is no coming back."""
    if any(effect.end for effect in rule.effects):
        return " (This ends the hold.)"
    losses = _loss(e.resources for e in rule.effects), _loss(e.goods for e in rule.effects)
    cost = price(*losses, between=" and ")
    return f" (Costs\xa0{cost}.)" if cost else ""


def _loss(amounts: Iterable[str | None]) -> str:
    terms = [term for dice in amounts if dice for term in Dice.parse(dice).terms]
    ends = [
        (term.factor * (term.dice or 1), term.factor * (term.dice * term.sides or 1))
        for term in terms
    ]
    least, most = -sum(map(max, ends)), -sum(map(min, ends))
    return "" if least <= 0 else str(least) if least == most else f"{least}\xa0to\xa0{most}"

"""A first hold, in which `tables/lessons.yaml` brings in one rule at a time."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from delvegen.chance import Card, StackedDeck
from delvegen.errors import DelvegenError
from delvegen.game.commands import read_command
from delvegen.game.orders import Order
from delvegen.game.player import Player
from delvegen.game.terminal import Terminal
from delvegen.hold.lessons import Lesson, Taught
from delvegen.hold.play import Play
from delvegen.triggers import conditions
from delvegen.triggers.director import Plan
from delvegen.triggers.rules import When, Words


class Pupil(Player):
    """The rules are the usual ones. Only the deck is stacked, and commands are held back."""

    def __init__(self, play: Play, terminal: Terminal, seed: str) -> None:
        super().__init__(play, terminal, seed)
        self._lessons = list(play.content.table("lessons", Lesson))
        self._number = 0  # of lessons begun
        self._lesson: Lesson | None = None
        self._seeded, self._stacked = play.deck, play.deck
        self._has_been_asked = False
        play.deck = self

    def draw(self, purpose: str, depth: int, column: int) -> Card:
        if purpose == "discover" and self._lesson and self._lesson.finds:
            return Card.parse(self._lesson.finds)
        return (self._stacked if purpose == "survey" else self._seeded).draw(purpose, depth, column)

    def is_called_back(self) -> bool:
        return super().is_called_back() or (self._lesson is not None and self._is_learnt())

    def brief(self) -> None:
        super().brief()
        if self._lesson and not self._is_learnt():
            self.terminal.say(self._lesson.task, "lesson", "» ")
        self._go_on()

    def _is_learnt(self) -> bool:
        until = self._lesson and self._lesson.until
        return not until or conditions.holds(until, self.play.state, self.play.hold)

    def _go_on(self, skip: bool = False) -> None:
        while (skip or self._is_learnt()) and self._number < len(self._lessons):
            self._number, skip = self._number + 1, False
            self._begin(self._lessons[self._number - 1])
        if self._lesson and self._number == len(self._lessons) and (skip or self._is_learnt()):
            self._lesson, self.play.deck, self.surveys_by_hand = None, self._seeded, False

    def _begin(self, lesson: Lesson) -> None:
        self._lesson, self.surveys_by_hand = lesson, lesson.by_hand
        self._stacked = StackedDeck(lesson.surveys) if lesson.surveys else self._seeded
        title = f"Lesson {self._number} of {len(self._lessons)}: {lesson.title}"
        self.terminal.gap()
        self.terminal.say(title, "lesson", "» ")
        self.terminal.say(lesson.text, "lesson", "  ")
        self.terminal.say(lesson.task, "strong", "  ")
        if plan := self._staged(lesson.stages):
            self._has_been_asked = True
            self.play.perform(plan)
            self.play.settle()
            super().brief()

    def _staged(self, kinds: Words) -> Plan | None:
        rules = (replace(self.play.rules[x], when=When()) for x in kinds if x in self.play.rules)
        return next(filter(None, map(self.play.plan, rules)), None)

    def prompt(self) -> str:
        return ", ".join([*self._known(), "help"][:6]) if self._lesson else super().prompt()

    def _known(self) -> list[str]:
        return [command for lesson in self._lessons[: self._number] for command in lesson.teaches]

    def obey(self, text: str) -> Order | None:
        if self._lesson and text == "skip":
            self._go_on(skip=True)
            return None
        command = read_command(text)[0]
        if self._lesson and command in get_args(Taught) and command not in self._known():
            later = f"`{command}` comes in a later lesson. " * bool(text)
            raise DelvegenError(f"{later}{self._lesson.task} Or `skip` this lesson.")
        return super().obey(text)

    def put_question(self, question: str, plans: Sequence[Plan]) -> None:
        if self._lesson and not self._has_been_asked:
            self._has_been_asked = True
            self.terminal.say("Some things wait on your word. Answer by number.", "lesson", "» ")
        super().put_question(question, plans)

"""The schema of the tutorial's lessons, and the check of what they refer to."""

from typing import Literal

from delvegen.chance import StackedDeck
from delvegen.content import Content, Entry
from delvegen.errors import DelvegenError, unknown
from delvegen.hold.play import event_rules
from delvegen.triggers.rules import When, Words

Taught = Literal["dig", "build", "hire", "research", "wait", "auto", "survey", "cards"]


class Lesson(Entry, frozen=True, kw_only=True):
    title: str
    text: str
    task: str = ""  # what to type
    teaches: tuple[Taught, ...] = ()  # commands, which are refused until then
    until: When | None = None  # without this, it is over once it has been read
    surveys: Words = ()  # cards to deal in order, and then the last of them again
    finds: str = ""  # the second card of every square
    by_hand: bool = False  # new squares are left for the player to survey
    stages: Words = ()  # events, of which the first that can be cast happens at once


def check_lessons(content: Content) -> list[str]:
    lessons, problems = content.table("lessons", Lesson), []
    kinds = [rule.id for rule in event_rules(content)]
    for lesson in lessons:
        absent = (x for x in lesson.stages if x not in kinds and x not in content.missing)
        faults = [unknown("event", kind, kinds) for kind in absent]
        try:
            StackedDeck(filter(None, (*lesson.surveys, lesson.finds)))
        except DelvegenError as error:
            faults.append(str(error))
        problems += [f"{lessons.where(lesson)}: {fault}" for fault in faults]
    return problems

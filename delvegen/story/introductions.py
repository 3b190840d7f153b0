"""A word about a neighbour or a leading dwarf, before the scene in which they first appear."""

import re
from collections.abc import Iterator, Sequence

from delvegen.grammar import Ref, Text, referred_to
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import Life
from delvegen.record.things import ADULT_AGE
from delvegen.story.narrator import Narrator
from delvegen.story.page import Page
from delvegen.story.selection import LEAD, Selection
from delvegen.story.threads import own_parts

_MOST_PORTRAITS = 6
_TOGETHER = 2


class Introductions:
    def __init__(self, narrator: Narrator, selection: Selection, page: Page) -> None:
        self._narrator, self._selection, self._page = narrator, selection, page
        self._portrayed: list[str] = []

    def of_dwarves(self, scene: Sequence[Event], text: Text) -> bool:
        """Those of the whole scene, so as not to interrupt it. `text` is its first passage."""
        room = min(_TOGETHER, _MOST_PORTRAITS - len(self._portrayed))
        due = list(self._due(scene, text))[:room]
        if due[1:] and self._nature(due[0][0]) & self._nature(due[1][0]):
            del due[1]  # who would be described in the same words
        # One that the passage begins with runs on into it. Others need a word to say why they come.
        runs_on = len(due) == 1 and begins_with(text, due[0][0]) and not self.stranger(scene[0])
        for place, (_, event, role) in enumerate(due):
            self.portray(event, role, "later", "second" if place else "" if runs_on else "apart")
        if not runs_on:
            self._page.end_paragraph()
        return bool(due)

    def _life(self, who: str) -> Life:
        return self._narrator.witness.state.get(who, Life)

    def _nature(self, who: str) -> set[str]:
        person = self._life(who).person
        return {f"who_{each}" for each in (*person.traits[:1], person.ambition)}

    def _due(self, scene: Sequence[Event], text: Text) -> Iterator[tuple[str, Event, str]]:
        things, seen = self._narrator.witness.state.things, set()
        for event in scene:
            named = referred_to(text) if event is scene[0] else own_parts(event)
            for role, who in event.cast.items():
                life = things[who]
                is_new = not (who in seen or self._page.reader.has_met(who))
                is_lead = self._selection.parts[who] >= LEAD and role != "successor"
                if is_new and is_lead and who in named and isinstance(life, Life):
                    seen.add(who)
                    yield from [(who, event, role)] * self._has_habits(life, scene)

    def _has_habits(self, life: Life, scene: Sequence[Event]) -> bool:
        """Grown, and not arriving or taking up a trade in this very scene."""
        changes = [change for event in scene for change in event.changes]
        new = [x.person.id for x in changes if isinstance(x, c.Enter)]
        new += [x.who for x in changes if isinstance(x, c.Enlist)]
        new += [x.who for x in changes if isinstance(x, c.Move) and x.to == "here"]
        is_grown = self._narrator.calendar_year(scene[0]) - life.person.born >= ADULT_AGE
        return bool(life.person.quirk) and is_grown and life.id not in new

    def portray(self, event: Event, role: str, *occasion: str) -> None:
        narrator = self._narrator
        person = self._life(event.cast[role]).person
        facts = narrator.moments[event.id].facts
        tags = [person.quirk, *occasion, *self._nature(person.id)]
        self._page.add(narrator.say("portrait", facts | {"who": facts[role]}, tags), event)
        self._portrayed.append(person.id)

    def stranger(self, event: Event) -> str | None:
        """The role of a neighbour that the reader has not met."""
        neighbours, reader = self._narrator.witness.hold.neighbours, self._page.reader
        roles = event.roles.items()
        return next((r for r, who in roles if who in neighbours and not reader.has_met(who)), None)

    def of_neighbour(self, event: Event, text: Text) -> bool:
        if not (role := self.stranger(event)):
            return False
        narrator, moment = self._narrator, self._narrator.moments[event.id]
        # The event may have another faction, in the role of that name.
        tags = [tag for tag in moment.tags if not tag.startswith("faction_")]
        neighbour = narrator.witness.hold.neighbours[event.roles[role]]
        own = (tag.removeprefix(f"{role}_") for tag in moment.tags if tag.startswith(f"{role}_"))
        tags += (f"faction_{quality}" for quality in own)
        facts = moment.facts | {"faction": moment.facts[role]}
        says_want = any(isinstance(part, str) and neighbour.faction.wants in part for part in text)
        has_bearing = self._acts_on_want(neighbour.id) and not says_want
        symbol = "faction/intro" if has_bearing else "faction/brief"
        return bool(self._page.add(narrator.say(symbol, facts, tags), event))

    def _acts_on_want(self, faction: str) -> bool:
        """Otherwise a listener would wait for something to come of it."""
        rules = self._narrator.threads.rules
        return any(
            role.want and event.roles.get(name) == faction
            for event in self._selection.told.values()
            if event.kind in rules
            for name, role in rules[event.kind].cast.items()
        )

    def farewell(self, event: Event) -> None:
        """The habit that was planted in a portrait is missed at a death."""
        narrator, facts = self._narrator, self._narrator.moments[event.id].facts
        dead = [x.who for x in event.changes if isinstance(x, c.Move) and x.to == "dead"]
        roles = {who: role for role, who in event.roles.items()}
        for who in (each for each in dead if each in self._portrayed and each in roles):
            quirk = self._life(who).person.quirk
            self._page.add(
                narrator.say("missed", facts | {"who": facts[roles[who]]}, [quirk]), event
            )


def begins_with(text: Text, who: str) -> bool:
    """Is this the first name in the passage, and in its first sentence?"""
    for part in text:
        if isinstance(part, Ref):
            return part.id == who
        if re.search("[.!?]", part):
            break
    return False

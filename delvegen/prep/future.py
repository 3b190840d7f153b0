"""What the simulation will do in the next few years, if the characters change nothing."""

from collections.abc import Iterator

from delvegen.grammar import Fact, Part, Text
from delvegen.prep.leads import Lead
from delvegen.prep.situation import Situation, lowered
from delvegen.record import changes as c
from delvegen.record.events import Event, Record
from delvegen.record.state import Square
from delvegen.story.mentions import Mention
from delvegen.story.narrator import Narrator, duration
from delvegen.story.subjects import Place
from delvegen.triggers.rules import Discovery

YEARS = 6
_TOLD = 2  # steps of one story


class Future:
    def __init__(self, now: Situation, record: Record) -> None:
        self._now, self._record = now, record
        self._narrator = Narrator(now.content, record, now.stream("future"), now.hold.id)
        ahead = record.events[len(now.record.events) :]
        self._events = [event for event in ahead if event.hold == now.hold.id]

    def sequels(self, lead: Lead) -> list[Event]:
        """Those that follow from a lead's event, or that concern its foe or its faction."""
        party = lead.things[0] if lead.kind in ("foe", "faction") else None
        line, found = set() if party else set(lead.events), []
        for event in self._events:
            if party in event.roles.values() or line.intersection(event.causes[:1]):
                line.update(() if party else [event.id])
                found += [event] if event.interest > 1 else []
        return found

    def foretold(self, lead: Lead) -> Text:
        """The first thing that comes of a lead, and the weightiest after that."""
        sequels = self.sequels(lead)
        later = (event for event in sequels[1:] if self._can_follow(event, sequels[0]))
        sequels[1:] = sorted(later, key=lambda event: -event.interest)
        now, turn, parts = self._now, self._now.record.turns - 1, list[Part]()
        for step, event in zip(("first", "then"), sequels[:_TOLD], strict=False):
            facts: dict[str, Fact] = {"did": self._log(event), "wait": duration(event.turn - turn)}
            for cell in now.cells(f"foretold/{step}", now.stream("foretold", lead.key), facts):
                parts += [*cell, " "]
            turn = event.turn
        return tuple(parts)

    def finds(self) -> Iterator[tuple[Square, Discovery]]:
        """What the miners will find, in order."""
        state, rules = self._narrator.witness.state, self._narrator.threads.rules
        for event in self._events:
            if isinstance(rule := rules.get(event.kind), Discovery):
                for change in event.changes:
                    if isinstance(change, c.Find):
                        yield state.get(change.place, Square), rule

    def leads(self) -> Iterator[Lead]:
        for square, rule in self.finds():
            if rule.interest or rule.glyph != "rock":
                place = Place(square, is_newly_named=True)
                facts: dict[str, Fact] = {"find": rule.name, "level": place.level}
                facts["column"] = str(square.column)
                tags = (rule.glyph, rule.sign or "", rule.liquid or "")
                yield Lead("rock", 13 + 2 * rule.interest, facts, tags, (square.id,))

    def _can_follow(self, event: Event, told: Event) -> bool:
        """No step that is needed to understand it has been left out."""
        is_next = told.id in event.causes[:1]
        return is_next or "fall" in event.tags or self._now.stands_alone(event)

    def _log(self, event: Event) -> Fact:
        return tuple(map(self._spelt, lowered(self._narrator.of(event, "log")) or ())) or None

    def _spelt(self, part: Part) -> Part:
        """The campaign has no name yet for whoever is still to come, so it is written out."""
        now, later = self._now, self._narrator.witness.state.things
        if isinstance(part, str):
            return part
        is_new = part.id in later and part.id not in now.state.things
        if is_new or part.id not in now.record.names:
            role = part.role if isinstance(part, Mention) else ""
            return f"{role} {part.spell(self._record.names)}".lstrip()
        return part

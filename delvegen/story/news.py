"""A hold's events as its Overseer hears of them, and the questions that they raise."""

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar import Text, plain
from delvegen.record.events import Event, Record
from delvegen.story.mentions import Reader
from delvegen.story.narrator import Narrator, tidy
from delvegen.story.subjects import Later
from delvegen.triggers.director import Plan


class News:
    """Follows a record that is still growing. Nothing here looks ahead."""

    def __init__(self, content: Content, record: Record, seed: str, hold_id: str) -> None:
        self._record, self._reader = record, Reader(record.names)
        stream = Stream(seed, "news", hold_id, record.turns)
        self._latest = Narrator(content, record, stream, hold_id, routine=True)
        self._known = len(record.events)

    @property
    def _narrator(self) -> Narrator:
        if self._known != len(self._record.events):
            old, self._known = self._latest, len(self._record.events)
            self._latest = Narrator(old.content, old.record, old.stream, old.charter.id, True)
            self._latest.teller = old.teller  # which knows the wordings that have been used
        self._latest.voice = next(reversed(self._latest.witness.voices.values()), "")
        return self._latest

    def line(self, event: Event) -> str:
        return self._said(self._of(event, "log") or (event.kind.replace("_", " ") + ".",))

    def passage(self, event: Event) -> str:
        """In the keeper's own words, where there are any."""
        when = Later(lambda: f"this {event.season}")
        text = self._narrator.of(self._own(event), when=when) if event.interest else None
        return self._said(text) if text else self.line(event)

    def question(self, trigger: Event) -> str:
        text = self._of(trigger, "question")
        return self._said(text) if text else self.line(trigger)

    def choice(self, plan: Plan) -> str:
        """What the Overseer would order, with nothing of how it will turn out."""
        narrator, text = self._narrator, None
        if plan.trigger:
            moment, roles = narrator.moments[plan.trigger.id], plan.casting.roles
            cast = {role: narrator.witness.subject(thing) for role, thing in roles.items()}
            text = narrator.say(f"{plan.rule.id}/choice", moment.facts | cast, moment.tags)
        return self._said(text or (plan.rule.id.replace("_", " ") + ".",))

    def _own(self, event: Event) -> Event:
        return self._narrator.threads.events[event.id]

    def _of(self, event: Event, part: str) -> Text | None:
        return self._narrator.of(self._own(event), part)

    def _said(self, text: Text) -> str:
        self._reader.paragraph += 1
        return plain(tidy(self._reader.read(tidy(text))), self._record.names)

"""The one projection that every players' output is made from: no secret, and no seed."""

from collections.abc import Collection, Iterator
from functools import cached_property

from msgspec.structs import replace

from delvegen.campaign.edition import Edition
from delvegen.grammar import Text
from delvegen.prep.packet import Packet
from delvegen.record import changes as c
from delvegen.record.events import Event, Record
from delvegen.record.replay import replay
from delvegen.record.state import State
from delvegen.story.chronicle import Chronicle
from delvegen.story.threads import revealed

# What a secret cannot hide, such as a death or a flood, and what later events may refer to.
_OUTWARD = (
    *(c.Enter, c.Move, c.Appoint, c.Enlist, c.Lead, c.Stock, c.Bear, c.Wear, c.End),
    *(c.Survey, c.Dig, c.Fill, c.Ruin, c.Appear, c.Make, c.Compose),
)


class PlayersEdition(Edition):
    @property
    def campaign(self) -> None:
        return None

    @cached_property
    def record(self) -> Record:
        """Of a secret event only its outward changes are left, so that the rest still replays."""
        whole = self._campaign.record
        return replace(whole, events=list(_veiled(whole.events)))

    @cached_property
    def state(self) -> State:
        return replay(self.record)

    @cached_property
    def events(self) -> list[Event]:
        return [event for event in self.record.events if not event.secret]

    @cached_property
    def chronicles(self) -> dict[str, Chronicle]:
        return {hold: _public(told, self._secrets) for hold, told in super().chronicles.items()}

    @property
    def packet(self) -> Packet:
        return replace(super().packet, pitch=(), sections=(), areas=(), familiar=())

    @cached_property
    def captions(self) -> dict[str, Text]:
        return {key: text for key, text in super().captions.items() if key not in self._secrets}

    @cached_property
    def log(self) -> dict[str, Text]:
        whole = Edition(self._campaign).log
        return {key: text for key, text in whole.items() if key not in self._secrets}

    @cached_property
    def _secrets(self) -> set[str]:
        return {event.id for event in self.record.events if event.secret}


def _veiled(events: list[Event]) -> Iterator[Event]:
    out = revealed({event.id: event for event in events})
    secrets = {event.id for event in events if event.secret} - out
    # By each secret and each event that follows from one, those who had a part in the secret.
    parties: dict[str, set[str]] = {}
    for event in events:
        if event.id in secrets:
            parties[event.id] = set(event.roles.values())
            outward = [change for change in event.changes if isinstance(change, _OUTWARD)]
            yield replace(_blank(event), about={}, causes=[], interest=0, changes=list(outward))
            continue
        involved = {party for cause in event.causes for party in parties.get(cause, ())}
        follows = secrets.intersection(event.causes) or involved.intersection(event.roles.values())
        if follows:
            parties[event.id] = involved
        yield replace(
            _blank(event) if follows and event.kind != "dig" else event,
            causes=[cause for cause in event.causes if cause not in secrets],
            grounds={},
            changes=[change for change in event.changes if not isinstance(change, c.Schedule)],
            secret=False,
        )


def _blank(event: Event) -> Event:
    """An event's words keep a secret, but its kind and its roles, such as `killer`, may not."""
    place = {role: thing for role, thing in event.about.items() if role == "place"}
    return replace(event, kind="", system="", tags=[], cast={}, about=place, grounds={}, facts={})


def _public(chronicle: Chronicle, secrets: Collection[str]) -> Chronicle:
    """Keepers leave secrets out, so all that is left to hide is the ids that point to them."""

    def known(events: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(event for event in events if event not in secrets)

    chapters = tuple(
        replace(
            chapter,
            epigraph=chapter.epigraph
            and replace(chapter.epigraph, events=known(chapter.epigraph.events)),
            passages=tuple(replace(each, events=known(each.events)) for each in chapter.passages),
            arcs=(),
        )
        for chapter in chronicle.chapters
    )
    appendices = tuple(
        replace(each, rows=tuple(replace(row, events=known(row.events)) for row in each.rows))
        for each in chronicle.appendices
    )
    return replace(chronicle, chapters=chapters, appendices=appendices, secrets=())

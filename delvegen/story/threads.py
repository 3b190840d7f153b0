"""The record as a web of causes, gathered into episodes that are told whole or not at all."""

from collections.abc import Iterator, Mapping

from delvegen.record import changes as c
from delvegen.record.events import GREAT, Event
from delvegen.triggers.rules import EventRule


def appointed(event: Event, office: str) -> list[str]:
    """Whoever took this office in this event."""
    changes = (change for change in event.changes if isinstance(change, c.Appoint))
    return [change.who for change in changes if change.who and change.office.id == office]


def is_routine(event: Event) -> bool:
    """A death in bed, or an office changing hands."""
    return event.kind in ("passing", "new_keeper", "keeper_retires", "new_overseer")


def own_parts(event: Event) -> list[str]:
    """Who and what an event is about, leaving out those who were only doing their job."""
    warned = any(tag == "blame" or tag.startswith("sign_") for tag in event.tags)
    incidental = ("overseer", "keeper", "successor", "" if warned else "miner")
    return [who for role, who in event.roles.items() if role not in incidental]


def revealed(events: Mapping[str, Event]) -> set[str]:
    """The secrets that came out."""
    out: set[str] = set()
    for event in reversed(list(events.values())):
        if (event.reveals and not event.secret) or event.id in out:
            causes = event.causes
            # What a secret led to may have been public before anyone knew the reason for it.
            while not event.secret and causes and not any(events[x].secret for x in causes):
                causes = events[causes[0]].causes
            out.update(cause for cause in causes if events[cause].secret)
    return out


class Threads:
    def __init__(self, events: list[Event], rules: Mapping[str, EventRule]) -> None:
        self.events, self.rules = {event.id: event for event in events}, rules
        self.revealed = revealed(self.events)
        self.effects: dict[str, list[Event]] = {}
        self.root: dict[str, str] = {}  # by event, the first event of its episode
        self.episodes: dict[str, list[Event]] = {}  # by root, the events that could be told
        for event in events:
            for cause in event.causes:
                self.effects.setdefault(cause, []).append(event)
            root = self.root[event.causes[0]] if self._continues(event) else event.id
            self.root[event.id] = root
            if self.is_tellable(event):
                self.episodes.setdefault(root, []).append(event)

    def is_tellable(self, event: Event) -> bool:
        return event.interest > 0 and not event.secret

    def is_known(self, event: Event) -> bool:
        return not event.secret or event.id in self.revealed

    def _continues(self, event: Event) -> bool:
        """Would a listener who had heard the cause feel cheated without this?"""
        if not event.causes:
            return False
        cause, rule = self.events[event.causes[0]], self.rules.get(event.kind)
        # An order to dig on against a warning leads, by way of the dig, to what was there.
        if event.kind == "dig" or cause.kind == "dig":
            order = self.events[cause.causes[0]] if event.kind != "dig" and cause.causes else cause
            if "blame" in order.tags:
                return True
        if rule and rule.arises == "rules":
            own_story = event.system in ("people", "building") and event.turn
            return not own_story and event.interest > 1
        is_certain = rule and rule.after and rule.after.chance == 100 and event.interest > 1
        is_climax = min(event.interest, cause.interest) >= GREAT and event.turn == cause.turn
        if is_certain or is_climax or ("besieged" in event.tags and "besieged" in cause.tags):
            return True
        earlier = self.rules.get(cause.kind)
        return bool(earlier and any(event.kind in then.one_of for then in earlier.then))

    def parents(self, event: Event) -> Iterator[Event]:
        """The nearest causes that could be told, looking through those that could not."""
        for cause in map(self.events.__getitem__, event.causes):
            if self.is_tellable(cause):
                yield cause
            elif cause.system != "building":
                yield from self.parents(cause)

    def descendants(self, event: Event) -> list[Event]:
        found = {event.id: event}
        queue = [event]
        for each in queue:
            new = [effect for effect in self.effects.get(each.id, ()) if effect.id not in found]
            found |= {effect.id: effect for effect in new}
            queue += new
        return sorted(queue[1:], key=lambda each: each.order)

    def fizzles(self, event: Event, last_turn: int) -> bool:
        """A sequel was certain, its time came, and it could not happen."""
        rule = self.rules.get(event.kind)
        certain = rule and any(then.chance == 100 for then in rule.then)
        waiting = any(isinstance(x, c.Schedule) and x.turn > last_turn for x in event.changes)
        sequels = (each for each in self.effects.get(event.id, ()) if self._continues(each))
        return bool(certain) and not waiting and not any(sequels)

"""Make events happen: check a rule, cast it, apply its effects and schedule what follows."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from delvegen.content import Content
from delvegen.errors import DelvegenError, unknown
from delvegen.record import changes as c
from delvegen.record.events import GREAT, Event, Record
from delvegen.record.replay import remember
from delvegen.record.state import Hold, Life, State, Thing
from delvegen.triggers import conditions, effects, newcomers
from delvegen.triggers.casting import Casting, cast
from delvegen.triggers.fitting import may_marry
from delvegen.triggers.matters import Matters
from delvegen.triggers.rules import EventRule, Reaction
from delvegen.triggers.scene import Scene, Stage
from delvegen.triggers.web import effects_of

# A pack whose events set each other off at once, for ever, is stopped here.
_MOST_SEQUELS = 500
_FAVOUR = 4
_STALE = 5


class Plan(NamedTuple):
    """An event that could happen now."""

    rule: EventRule
    casting: Casting
    trigger: Event | None


class Option(NamedTuple):
    """One legal choice, and how much it appeals to this Overseer in these circumstances."""

    id: str
    appeal: int
    shunned: bool = False  # only a person would choose it
    plan: Plan | None = None  # for the answer to an event, what would follow


class Overseer(Protocol):
    """Every choice comes through this one door, so that a person can make them."""

    def choose(self, question: str, options: Sequence[Option], advice: Option) -> Option:
        """One of the options. `advice` is the one that the simulation would take."""


class AutomaticOverseer:
    def choose(self, question: str, options: Sequence[Option], advice: Option) -> Option:
        return advice


class Director(Stage):
    handlers: Mapping[str, effects.Handler] = effects.HANDLERS

    def __init__(
        self,
        content: Content,
        record: Record,
        state: State,
        hold: Hold,
        seed: str,
        rules: Iterable[EventRule],
    ) -> None:
        super().__init__(content, record, state, hold, seed)
        self.overseer: Overseer = AutomaticOverseer()
        self._matters = Matters(record.events)
        self.rules = {rule.id: rule for rule in rules}
        self.pools: dict[str | None, list[EventRule]] = {}
        self._listeners: dict[str, list[EventRule]] = {}
        for rule in self.rules.values():
            if rule.weight:
                self.pools.setdefault(rule.arises, []).append(rule)
            for key in rule.after.any_of if rule.after else ():
                self._listeners.setdefault(key, []).append(rule)

    def scene(self, kind: str, *causes: str) -> Scene:
        """Begin an event that the rules themselves bring about."""
        if kind not in self.rules:
            raise DelvegenError(f"The rules need an event. {unknown('event', kind, self.rules)}")
        return Scene(self, self.rules[kind], causes)

    def plan(self, rule: EventRule, trigger: Event | None = None, **given: Thing) -> Plan | None:
        last = self.hold.latest.get(rule.id)
        # A rest keeps a story from starting again too soon. It never cuts one short.
        rests = rule.arises or rule.after
        if last and (rule.once or (rests and self.state.year - last.year < rule.rest_years)):
            return None
        if not conditions.holds(rule.when, self.state, self.hold, trigger):
            return None
        casting = cast(self, rule, trigger, given)
        return Plan(rule, casting, trigger) if casting and self._can_be(rule, casting) else None

    def draw(
        self,
        rules: Sequence[EventRule],
        weights: Sequence[int] = (),
        trigger: Event | None = None,
        **given: Thing,
    ) -> Plan | None:
        """One of the rules that can happen, by weight. Only those that are drawn are cast."""
        left, odds = list(rules), list(weights) or [rule.weight for rule in rules]
        while any(odds):
            index = self.stream.weighted(range(len(left)), odds)
            del odds[index]
            if plan := self.plan(left.pop(index), trigger, **given):
                return plan
        return None

    def _can_be(self, rule: EventRule, casting: Casting) -> bool:
        roles = casting.roles
        for role in rule.cast.values():
            if role.new and role.kind == "foe":
                home, place = roles.get(role.of), roles.get("place")
                if not newcomers.monsters_for(self, role, home, place):
                    return False
        for effect in rule.effects:
            couple = [roles.get(name) for name in effect.wed or ()]
            match couple:
                case [Life() as one, Life() as other] if not may_marry(self.state, one, other):
                    return False
        return True

    def appeal(self, weight: int, favoured_by: tuple[str, ...]) -> int:
        """A weight, raised where the Overseer's traits or ambition favour the thing."""
        overseer = self.hold.officer("overseer") if favoured_by else None
        nature = (*overseer.person.traits, overseer.person.ambition) if overseer else ()
        return weight * (_FAVOUR if any(each in favoured_by for each in nature) else 1)

    def decide(self, question: str, options: Sequence[Option]) -> Option:
        """The advice is drawn whoever chooses, so that the same choices give the same history."""
        return self.overseer.choose(question, options, self._by_lot(options))

    def _by_lot(self, options: Sequence[Option]) -> Option:
        odds = [0 if option.shunned else max(1, option.appeal) for option in options]
        return self.stream.weighted(options, odds)

    def begin(self, plan: Plan) -> Scene:
        rule, (roles, grounds), trigger = plan
        scene = Scene(self, rule, [trigger.id] if trigger else [])
        scene.because(*grounds.values(), *conditions.reasons(rule.when, self.state, self.hold))
        scene.event.grounds |= grounds
        scene.tag(*(trigger.tags if trigger and rule.inherits else ()))
        for name, role in rule.cast.items():
            if role.new:
                roles[name] = newcomers.make(scene, name, role, roles)
        for name, thing in roles.items():
            if "." not in name:
                scene.cast(
                    name, thing, spoken_of=name in rule.cast and rule.cast[name].status == "any"
                )
        facts = scene.event.facts
        if trigger:
            facts |= {name: trigger.facts[name] for name in rule.keep if name in trigger.facts}
        facts |= {name: self.roll(dice) for name, dice in rule.numbers.items()}
        facts |= {name: self.stream.pick(options) for name, options in rule.details.items()}
        return scene

    def perform(self, plan: Plan) -> Event:
        return self.finish(self.begin(plan))

    def finish(self, scene: Scene) -> Event:
        """Apply the rule's effects, schedule the reactions, and enter the event in the record."""
        event = scene.event
        for name, value in effects_of(scene.rule):
            self.handlers[name](scene, value)
        overseer = self.hold.officer("overseer") if "blame" in event.tags else None
        if overseer and "overseer" not in event.roles and overseer.id not in event.roles.values():
            scene.cast("overseer", overseer, spoken_of=True)  # so that no successor is blamed
        for then in scene.rule.then:
            if self.stream.chance(then.chance):
                self._schedule(scene, then, then.one_of, then.decided)
        # Nobody reacts to a secret's tags, nor to those that say why the founders left home.
        is_founding = scene.rule.arises == "departure" or event.kind in ("gathering", "founding")
        unheard = event.secret or is_founding
        heard = (rule for key in (event.kind, *event.tags) for rule in self._listeners.get(key, ()))
        for rule in {rule.id: rule for rule in heard}.values():
            if rule.after and (not unheard or event.kind in rule.after.any_of):
                chance = self._matters.chance_after(event, rule.after.chance)
                tries = 2 if event.interest >= GREAT else 1
                if any(self.stream.chance(chance) for _ in range(tries)):
                    self._schedule(scene, rule.after, (rule.id,))
        self.record.events.append(event)
        remember(self.state, event)
        return event

    def _schedule(
        self, scene: Scene, how: Reaction, kinds: tuple[str, ...], decided: bool = False
    ) -> None:
        reaction = c.Schedule(self.state.turn + max(0, self.roll(how.seasons)), kinds, decided)
        if reaction.turn > self.state.turn:
            scene.change(reaction)
        else:
            self.sequels.append(partial(self.react, reaction, scene.event))

    def react(self, reaction: c.Schedule, trigger: Event) -> None:
        rules = [self.rules[kind] for kind in reaction.kinds if kind in self.rules]
        plans = {rule.id: plan for rule in rules if (plan := self.plan(rule, trigger))}
        options = [Option(kind, self._odds(plan.rule), plan=plan) for kind, plan in plans.items()]
        if options:
            chosen = self.decide("answer", options) if reaction.decided else self._by_lot(options)
            self.perform(plans[chosen.id])

    def _odds(self, rule: EventRule) -> int:
        """A story that comes round again is likely to take another course."""
        appeal = self.appeal(rule.weight, rule.favoured_by)
        return appeal // _STALE if rule.id in self.hold.latest else appeal

    def settle(self) -> None:
        """Play out everything that follows at once."""
        for _ in range(_MOST_SEQUELS):
            if self.hold.ruin:
                self.sequels.clear()
            else:
                self.between_events()
            if not self.sequels:
                return
            self.sequels.popleft()()
        kind = self.record.events[-1].kind
        raise DelvegenError(f"Events such as '{kind}' set each other off for ever. Add a delay.")

    def between_events(self) -> None:
        """A simulation's chance to restore order before the next event."""

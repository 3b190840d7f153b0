"""How a set of rules hang together, as far as that can be known without playing them."""

from collections.abc import Iterable

from delvegen.triggers.rules import Discovery, EventRule

_SUPPLIED_BY_EFFECT = {
    "morale": {"morale": "number"},
    "resources": {"resources": "number"},
    "goods": {"goods": "number"},
    "material": {"material": "label"},
    "deaths": {"dead": "number", "victim": "dwarf"},
    "departures": {"gone": "number"},
    "arrivals": {"come": "number"},
    "new_leader": {"heir": "foreigner"},
}
_TAGGED_BY_EFFECT = {"deaths": ("deaths", "no_deaths"), "wed": ("wed",), "end": ("fall",)}


def effects_of(rule: EventRule) -> list[tuple[str, object]]:
    fields = ((name, getattr(e, name)) for e in rule.effects for name in e.__struct_fields__)
    return [(name, value) for name, value in fields if value is not None]


class Web:
    def __init__(self, rules: Iterable[EventRule]) -> None:
        self.rules = {rule.id: rule for rule in rules}
        self.bearers: dict[str, list[EventRule]] = {}  # by kind and by tag
        self.callers: dict[str, list[EventRule]] = {}
        for rule in self.rules.values():
            for kind in (kind for then in rule.then for kind in then.one_of):
                self.callers.setdefault(kind, []).append(rule)
        for rule in self.rules.values():
            for key in (rule.id, *self.tags(rule)):
                self.bearers.setdefault(key, []).append(rule)

    def tags(self, rule: EventRule) -> list[str]:
        """Every tag that an event of this kind might bear."""
        tags = [*rule.tags, *rule.may_bear]
        for name, value in effects_of(rule):
            tags += _TAGGED_BY_EFFECT.get(name, ())
            tags += ["deaths"] * ((name, value) == ("die", "victim"))
        tags += [f"appointed_{e.appoint.office}" for e in rule.effects if e.appoint]
        if isinstance(rule, Discovery) and rule.sign:
            tags.append("blame")
        for caller in self.callers.get(rule.id, ()) if rule.inherits else ():
            tags += [*caller.tags, *caller.may_bear]
        return list(dict.fromkeys(tags))

    def triggers(self, rule: EventRule) -> list[EventRule]:
        heard = (
            [each for key in rule.after.any_of for each in self.bearers.get(key, ())]
            if rule.after
            else []
        )
        gathering = self.bearers.get("gathering", []) if rule.arises == "departure" else []
        return [*self.callers.get(rule.id, ()), *heard, *gathering]

    def supplies(self, rule: EventRule, _seen: tuple[str, ...] = ()) -> dict[str, str]:
        """The kind of each role and fact that an event of this kind might have, by name."""
        found: dict[str, str] = {}
        if rule.keep and rule.id not in _seen:
            for trigger in self.triggers(rule):
                offered = self.supplies(trigger, (*_seen, rule.id))
                found |= {name: offered[name] for name in rule.keep if name in offered}
                if len(found) == len(rule.keep):
                    break
        if isinstance(rule, Discovery):
            found |= {"place": "place", "miner": "dwarf"}
        if rule.arises == "faction":
            found["faction"] = "faction"
        if rule.arises == "holds":
            found["other"] = "hold"
        for name, value in effects_of(rule):
            found |= _SUPPLIED_BY_EFFECT.get(name, {})
            found |= {str(value): "place"} if name == "breach" else {}
            found |= {"dead": "number"} if (name, value) == ("die", "victim") else {}
        found |= {name: role.kind for name, role in rule.cast.items()} | rule.offers
        return found | dict.fromkeys(rule.numbers, "number") | dict.fromkeys(rule.details, "words")

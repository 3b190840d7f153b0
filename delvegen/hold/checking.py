"""Find the faults in a hold's tables that a schema cannot: references, and events out of reach."""

from collections.abc import Collection, Iterable, Iterator
from typing import get_args

from delvegen.chance import Dice
from delvegen.content import Content
from delvegen.culture.arms import DEEDS
from delvegen.culture.fashion import MOODS
from delvegen.culture.materials import Material
from delvegen.errors import DelvegenError, unknown
from delvegen.hold.digging import Stratum
from delvegen.hold.entries import Room, Unit
from delvegen.hold.play import event_rules, where_is
from delvegen.record.things import SEASONS
from delvegen.triggers.casting import links
from delvegen.triggers.entries import (
    Monster,
    Named,
    Office,
    Quirk,
    RelicForm,
    Tactic,
    Technology,
    Trait,
)
from delvegen.triggers.rules import Discovery, Effect, EventRule, Role, When
from delvegen.triggers.web import Web, effects_of
from delvegen.world import Biome
from delvegen.world.biomes import Tag
from delvegen.world.peoples import People, Want

_DICE = ("morale", "resources", "goods", "deaths", "departures", "arrivals", "urge")
_ROLES = ("dismiss", "die", "leave", "come_back", "new_leader", "slay", "ruin", "drain", "dig")
_MARKED_BY_THE_RULES = ("stuck", "attacked", "hero")


def check_hold(content: Content) -> list[str]:
    return _Checker(content).problems()


def _words(entries: Iterable[Named]) -> set[str]:
    return {word for entry in entries for word in (entry.id, *entry.tags)}


class _Checker:
    def __init__(self, content: Content) -> None:
        self.content, self.web = content, Web(event_rules(content))
        table = content.table
        self.rooms, self.units = table("rooms", Room), table("units", Unit)
        self.technologies = table("technologies", Technology)
        self.offices = table("offices", Office)
        self.monsters = table("monsters", Monster)
        self.quirks = table("quirks", Quirk)
        table("strata", Stratum)  # read only to check its schema
        rules = self.web.rules.values()
        trades = _words(table("crafts", Named)) | _words(self.units)
        nature = {*table("traits", Trait).ids(), *table("ambitions", Named).ids()}
        works = (("built", self.rooms), ("hired", self.units), ("learned", self.technologies))
        self.known: dict[str, Collection[str]] = {
            "room": _words(self.rooms),
            "technology": self.technologies.ids(),
            "office": self.offices.ids(),
            "trait or ambition": nature,
            "craft": trades,
            "quality": trades | nature,
            "land": {*table("biomes", Biome).ids(), *get_args(Tag)},
            "season": SEASONS,
            "material": table("materials", Material).ids(),
            "people": table("peoples", People).ids(),
            "want": table("wants", Want).ids(),
            "monster": _words(self.monsters) | set(get_args(Tactic)),
            "form of relic": _words(table("relics", RelicForm)),
            "find": {w for r in rules if isinstance(r, Discovery) for w in (r.id, *r.tags)},
            "deed": DEEDS,
            "mood": MOODS,
            "topic": content.topics(),
            "event": self.web.rules,
            "event or tag": {
                *self.web.bearers,
                *(f"{verb}_{entry}" for verb, entries in works for entry in entries.ids()),
                *(f"appointed_{office}" for office in self.offices.ids()),
            },
            "mark that is ever made": {
                *(effect.mark.name for rule in rules for effect in rule.effects if effect.mark),
                *(f"was_{office}" for office in self.offices.ids()),
                *_MARKED_BY_THE_RULES,
            },
        }

    def refers(self, what: str, *words: str | None) -> list[str]:
        known = self.known[what]
        return [unknown(what, word, known) for word in words if word and word not in known]

    def problems(self) -> list[str]:
        faults: dict[str, list[str]] = {}
        for rule in self.web.rules.values():
            faults[where_is(self.content, rule)] = list(self.event(rule))
        for room in self.rooms:
            faults[self.rooms.where(room)] = self.when(room.when, room.answers)
        for unit in self.units:
            faults[self.units.where(unit)] = self.when(unit.when) + self.refers("room", unit.room)
        for study in self.technologies:
            needs = self.refers("technology", *study.needs)
            faults[self.technologies.where(study)] = self.when(study.when, study.answers) + needs
        for office in self.offices:
            events = self.refers("event", office.event, office.retirement)
            faults[self.offices.where(office)] = self.when(office.when) + events
        for quirk in self.quirks:
            faults[self.quirks.where(quirk)] = self.refers("trait or ambition", *quirk.excludes)
        for monster in self.monsters:
            homes = self.refers("land", *monster.land) + self.refers("people", *monster.people)
            faults[self.monsters.where(monster)] = homes + _dice(monster.number)
        return [f"{where}: {fault}" for where, found in faults.items() for fault in found]

    def when(self, when: When, answers: tuple[str, ...] = ()) -> list[str]:
        events = (*when.happened, *when.not_happened, *when.trigger, *when.not_trigger, *answers)
        return [
            *self.refers("room", *when.room, *when.no_room),
            *self.refers("technology", *when.knows),
            *self.refers("mark that is ever made", *when.mark),
            *self.refers("event or tag", *events),
            *self.refers("land", *when.land, *when.not_land),
            *self.refers("season", *when.season),
            *self.refers("material", *when.material),
            *self.refers("trait or ambition", *when.overseer),
        ]

    def event(self, rule: EventRule) -> Iterator[str]:
        web, triggers = self.web, self.web.triggers(rule)
        if not (rule.arises or rule.after or triggers):
            yield "Nothing sets it off. Give it 'arises' or 'after', or name it in a 'then'."
        yield from self.when(rule.when, rule.after.any_of if rule.after else ())
        yield from self.refers("event", *(kind for then in rule.then for kind in then.one_of))
        yield from self.refers("trait or ambition", *rule.favoured_by)
        yield from self.refers("topic", *rule.topics)
        delays = [reaction.seasons for reaction in (rule.after, *rule.then) if reaction]
        yield from _dice(*delays, *rule.numbers.values())
        supplies = web.supplies(rule)
        for name in rule.keep:
            lacking = [c.id for c in web.callers.get(rule.id, ()) if name not in web.supplies(c)]
            if name not in supplies or lacking:
                yield f"It keeps '{name}', which {lacking[0] if lacking else 'its trigger'} lacks."
        earlier = [name for name in supplies if name in rule.keep or name not in rule.cast]
        if any("trigger." in link for role in rule.cast.values() for link in _links(role)):
            earlier += [f"trigger.{name}" for each in triggers for name in web.supplies(each)]
        for name, role in rule.cast.items():
            yield from self.role(role, [*earlier, name] if name == "faction" else earlier)
            earlier.append(name)
        for effect in rule.effects:
            yield from self.effect(effect, ["hold", *supplies])
        for name, value in effects_of(rule):
            yield from _dice(str(value)) if name in _DICE else ()

    def role(self, role: Role, earlier: list[str]) -> list[str]:
        return [
            *(
                unknown("earlier role", link, earlier)
                for link in _links(role)
                if link not in earlier
            ),
            *self.refers("mark that is ever made", *role.mark),
            *self.refers("office", role.office),
            *self.refers("trait or ambition", *role.trait, *role.ambition),
            *self.refers("craft", *role.craft),
            *self.refers("quality", *role.prefers),
            *self.refers("people", *role.people),
            *self.refers("want", *role.want),
            *self.refers("room", *role.room),
            *self.refers("find", *role.find),
            *self.refers("monster", *role.monster),
            *self.refers("form of relic", *(role.form if role.kind == "relic" else ())),
            *self.refers("material", *role.material),
            *_dice(role.number or "1"),
        ]

    def effect(self, e: Effect, roles: list[str]) -> list[str]:
        named = [getattr(e, field) for field in _ROLES] + list(e.wed or ())
        named += [marking.on for marking in (e.mark, e.unmark) if marking]
        named += [end for tie in (e.tie, e.untie) if tie for end in (tie.source, tie.to)]
        named += [e.appoint.who] if e.appoint else []
        named += [e.name.of, e.name.after] if e.name else []
        named += [e.give.relic, e.give.to] if e.give else []
        named += [e.stance.of, e.stance.toward] if e.stance else []
        named += [e.release.at] if e.release else []
        named += [e.attack.foe, e.attack.at] if e.attack else []
        return [
            *(unknown("role", name, roles) for name in named if name and name not in roles),
            *self.refers("material", e.material),
            *self.refers("technology", e.learn),
            *self.refers("office", e.appoint.office if e.appoint else None),
            *self.refers("deed", e.augment),
            *self.refers("mood", e.fashion),
            *_dice(e.release.volume if e.release else "1"),
        ]


def _links(role: Role) -> list[str]:
    return [link for link in (*links(role), *role.other_than) if link != "hold"]


def _dice(*rolls: str) -> list[str]:
    faults = []
    for roll in rolls:
        try:
            Dice.parse(roll)
        except DelvegenError as error:
            faults.append(str(error))
    return faults

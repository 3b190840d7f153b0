"""Fill an event's roles with people and things that are already in the record."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from delvegen.record.events import Event
from delvegen.record.replay import is_at_home
from delvegen.record.state import UNFIT, Hold, Life, Neighbour, Square, Thing, Threat, Treasure
from delvegen.record.things import ELDER_AGE
from delvegen.triggers.conditions import recent
from delvegen.triggers.entries import Trait
from delvegen.triggers.fitting import fits, suits
from delvegen.triggers.rules import EventRule, Role
from delvegen.triggers.scene import Stage

_LINKS = (
    *("same_as", "spouse_of", "child_of", "parent_of", "sibling_of", "kin_of", "unrelated_to"),
    *("could_marry", "holder_of", "maker_of", "leader_of", "of", "lair_of", "maker", "held_by"),
)
_TRIES = 3
_COURTS_UNTIL = 70  # the age past which nobody is picked by chance as a single dwarf
# Casting looks only this far back, so that a year costs the same however long the record is.
_REMEMBERED = 40
# A chronicle needs a small cast, so those who have had a part tend to get the next one.
_FAMILIAR_PERCENT = 80


class Casting(NamedTuple):
    roles: dict[str, Thing]  # the trigger's too, as `trigger.<role>`
    grounds: dict[str, str]


def links(role: Role) -> list[str]:
    """The other roles that this one is defined by."""
    named = [link for field in _LINKS if (link := getattr(role, field))]
    return [*named, *role.feels.values(), *role.target_of.values()]


def cast(
    stage: Stage, rule: EventRule, trigger: Event | None, given: Mapping[str, Thing]
) -> Casting | None:
    """Everyone that the rule needs, or None. New people and things are made later."""
    known = dict(given)
    for name, thing_id in trigger.roles.items() if trigger else ():
        known[f"trigger.{name}"] = stage.state.thing(stage.hold, thing_id)
    for name in rule.keep:
        kept = known.get(f"trigger.{name}")
        if kept and trigger and _can_go_on(stage, kept, trigger):
            known[name] = kept
        elif not trigger or name not in trigger.facts:
            return None
    for _ in range(_TRIES):
        casting = Casting(dict(known), {})
        failed = next((name for name in rule.cast if not _fill(stage, name, rule, casting)), None)
        if failed is None:
            return casting
        if len(casting.roles) == len(known):  # nothing was left to chance, so no use trying again
            break
    return None


def _can_go_on(stage: Stage, thing: Thing, trigger: Event) -> bool:
    if isinstance(thing, Treasure):
        moved = stage.state.events[thing.passed_by].order > trigger.order
        return not moved or is_at_home(stage.hold, thing.holder)
    if isinstance(thing, Life):
        if thing.person.faction:
            return thing.status == "away"
        hurts = (stage.state.events[thing.marks[mark]] for mark in UNFIT if mark in thing.marks)
        return thing.id in stage.hold.people and all(e.order <= trigger.order for e in hurts)
    return not isinstance(thing, Threat) or thing in stage.hold.foes


def _fill(stage: Stage, name: str, rule: EventRule, casting: Casting) -> bool:
    role, roles = rule.cast[name], casting.roles
    linked = [link for link in links(role) if link not in roles]
    if role.new:
        return all(link in rule.cast and rule.cast[link].new for link in linked)
    if linked:
        return role.optional
    taken = [thing for key, thing in roles.items() if "." not in key and key != name]
    taken += [roles[other] for other in role.other_than if other in roles]
    pool = [roles[name]] if name in roles else _pool(stage, role, roles)
    options = [each for each in pool if each not in taken and fits(stage, each, role, roles)]
    if not options:
        return role.optional
    thing = roles[name] = _choose(stage, role, options)
    if ground := _ground(stage, thing, role, roles):
        casting.grounds[name] = ground
    return True


def _pool(stage: Stage, role: Role, roles: Mapping[str, Thing]) -> Iterable[Thing]:
    state, hold = stage.state, stage.hold
    if role.same_as:
        return [roles[role.same_as]]
    if (only := _implied(stage, role, roles)) is not None:
        return [state.thing(hold, thing_id) for thing_id in only if thing_id]
    if role.kind == "foreigner" or (role.kind == "dwarf" and role.status != "here"):
        return list(islice(reversed(hold.absent.values()), _REMEMBERED))
    if role.kind == "dwarf":
        return _at_large(hold, stage.state.year, role)
    pools: dict[str, Iterable[Thing]] = {
        "faction": hold.neighbours.values(),
        "place": hold.dug,
        "foe": hold.foes[-_REMEMBERED:],
        "relic": hold.relics[-_REMEMBERED:],
        "work": hold.works[-_REMEMBERED:],
    }
    return pools[role.kind]


def _at_large(hold: Hold, year: int, role: Role) -> list[Life]:
    """Those who could have a part by chance. The Overseer is too busy, unless a memory calls."""
    remembers = role.mark or role.feels or role.has_tie
    is_recalled = remembers or role.target_of or role.founder
    overseer = None if remembers else hold.officer("overseer")
    is_single = role.could_marry or role.married is False
    lives = (life for life in hold.people.values() if life is not overseer)
    if is_single and "bereaved" not in role.mark:
        lives = (life for life in lives if not life.spouse)  # a story that has a widow says so
    if is_single and not is_recalled:  # or one whose heart is given already
        lives = (life for life in lives if all(kind != "love" for kind, _ in life.ties))
    if role.age == "adult" and not is_recalled:  # or somebody very old
        oldest = _COURTS_UNTIL if is_single else ELDER_AGE
        lives = (life for life in lives if life.age(year) < oldest)
    return [life for life in lives if life.is_able or "maimed" in role.mark]


def _implied(stage: Stage, role: Role, roles: Mapping[str, Thing]) -> list[str] | None:
    """The few ids that a role's links leave open, which saves searching the whole hold."""
    if role.office:
        return [stage.hold.offices.get(role.office, "")]
    for kind, other in role.target_of.items():
        return [toward for tie, toward in roles[other].ties if tie == kind]
    link = role.spouse_of or role.child_of or role.parent_of or role.holder_of or role.maker_of
    link = link or role.leader_of or role.lair_of or (role.of if role.kind == "faction" else "")
    match roles.get(link):
        case Life() as life if role.of:
            return [life.person.faction]
        case Life() as life if role.spouse_of:
            return [life.spouse]
        case Life() as life:
            return life.children if role.child_of else list(life.person.parents)
        case Treasure() as treasure:
            return [treasure.holder if role.holder_of else treasure.relic.maker]
        case Threat() as threat:
            return [threat.lair if role.lair_of else threat.foe.faction]
        case Neighbour() as neighbour:
            return [neighbour.leader]
    return [] if link else None


def _choose(stage: Stage, role: Role, options: list[Thing]) -> Thing:
    if role.kind == "dwarf" and len(options) > 1:
        engaged = stage.engaged()
        options = [each for each in options if each.id not in engaged] or options
        # Nobody is cast against type while another would do.
        traits = stage.content.table("traits", Trait)
        unlike = [t.id for t in traits if any(t.clashes(traits.get(p)) for p in role.prefers)]
        fitting = [x for x in options if isinstance(x, Life) and not suits(x, tuple(unlike))]
        options = [*fitting] or options
        familiar = [each for each in options if 0 < each.renown < 12]
        if familiar and stage.stream.chance(_FAMILIAR_PERCENT):
            options = familiar
        apt = [each for each in options if isinstance(each, Life) and suits(each, role.prefers)]
        options = [*apt] or options
    return stage.stream.pick(options)


def _ground(stage: Stage, thing: Thing, role: Role, roles: Mapping[str, Thing]) -> str:
    """The event whose memory this role asked for, which is therefore a cause."""
    found = [thing.ties[kind, roles[other].id] for kind, other in role.feels.items()]
    found += [roles[other].ties.get((kind, thing.id), "") for kind, other in role.target_of.items()]
    found += [thing.marks[mark] for mark in role.mark]
    if role.stance and (role.stance.min is None or role.stance.max is None):
        moved = stage.hold.lowered if role.stance.min is None else stage.hold.raised
        found += recent(stage.state, moved.get(thing.id + stage.hold.id))
    if isinstance(thing, Square) and (role.fluid or role.ruined):
        found.append(thing.filled_by if role.fluid else thing.ruined_by)
    if role.kind in ("foe", "relic", "work") and not role.same_as:
        found.append(thing.origin)
    return found[0] if found else ""

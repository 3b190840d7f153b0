"""Fill an event's roles with people and things that are already in the record."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from delvegen.record.events import Event
from delvegen.record.replay import is_at_home
from delvegen.record.state import GATE, Life, Neighbour, Square, State, Thing, Threat, Treasure
from delvegen.record.things import ADULT_AGE, ELDER_AGE, Label
from delvegen.triggers.conditions import recent
from delvegen.triggers.entries import Trait
from delvegen.triggers.rules import EventRule, Role
from delvegen.triggers.scene import Stage

_AGES = {
    "child": range(5, ADULT_AGE - 4),
    "young": range(ADULT_AGE, 36),
    "adult": range(ADULT_AGE, 999),
    "elder": range(ELDER_AGE, 999),
    "any": range(999),
}
_LINKS = (
    *("same_as", "spouse_of", "child_of", "parent_of", "sibling_of", "kin_of", "unrelated_to"),
    *("could_marry", "holder_of", "maker_of", "leader_of", "of", "lair_of", "maker", "held_by"),
)
_TRIES = 3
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


def may_marry(state: State, one: Life, other: Life) -> bool:
    ages = one.age(state.year), other.age(state.year)
    return (
        min(ages) >= ADULT_AGE
        and max(ages) - min(ages) <= min(ages) // 2
        and not (state.is_married(one) or state.is_married(other) or state.are_kin(one, other))
    )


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
        return thing.status == "away" if thing.person.faction else thing.id in stage.hold.people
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
    options = [each for each in pool if each not in taken and _fits(stage, each, role, roles)]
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
        # The Overseer is too busy for a chance part, unless a memory calls for it.
        overseer = None if role.mark or role.feels or role.has_tie else hold.officer("overseer")
        return [life for life in hold.people.values() if life is not overseer]
    pools: dict[str, Iterable[Thing]] = {
        "faction": hold.neighbours.values(),
        "place": hold.dug,
        "foe": hold.foes[-_REMEMBERED:],
        "relic": hold.relics[-_REMEMBERED:],
        "work": hold.works[-_REMEMBERED:],
    }
    return pools[role.kind]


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


def _fits(stage: Stage, thing: Thing, role: Role, roles: Mapping[str, Thing]) -> bool:
    if (
        (role.mark and not all(mark in thing.marks for mark in role.mark))
        or (role.no_mark and any(mark in thing.marks for mark in role.no_mark))
        or (role.has_tie and not any(kind in role.has_tie for kind, _ in thing.ties))
        or (role.feels and any((k, roles[o].id) not in thing.ties for k, o in role.feels.items()))
        or (role.named is not None and role.named != bool(thing.name))
    ):
        return False
    match thing:
        case Life():
            return role.kind in ("dwarf", "foreigner") and _life_fits(stage, thing, role, roles)
        case Neighbour(faction=faction):
            return (
                role.kind == "faction"
                and (not role.people or faction.people in role.people)
                and (not role.want or faction.want in role.want)
                and (role.stance is None or thing.stances[stage.hold.id] in role.stance)
            )
        case Square():
            return role.kind == "place" and _square_fits(thing, role)
        case Threat(foe=foe):
            return (
                role.kind == "foe"
                and (role.status == "any" or (thing.number == 0) == (role.status == "dead"))
                and (not role.monster or foe.monster.is_any(role.monster))
                and (not role.of or foe.faction == roles[role.of].id)
                and (role.laired is None or role.laired == bool(thing.lair))
            )
        case Treasure(relic=relic):
            at_home = is_at_home(stage.hold, thing.holder)
            return (
                role.kind == "relic"
                and (not role.form or relic.form.is_any(role.form))
                and (
                    thing.holder == roles[role.held_by].id if role.held_by else at_home != role.lost
                )
            )
    return role.kind == "work"


def _life_fits(stage: Stage, life: Life, role: Role, roles: Mapping[str, Thing]) -> bool:
    state, person = stage.state, life.person
    if role.kind == "foreigner":
        return (
            bool(person.faction)
            and (role.status == "any" or (life.status == "dead") == (role.status == "dead"))
            and (not role.of or person.faction == roles[role.of].id)
        )
    if (
        (role.trait and not any(trait in role.trait for trait in person.traits))
        or (role.craft and not trade_of(life).is_any(role.craft))
        or (role.ambition and person.ambition not in role.ambition)
        or person.faction
        or role.status not in (life.status, "any")
        or (life.status == "here" and life.id not in stage.hold.people)
        or life.age(state.year) not in _AGES[role.age]
        or (role.sex and person.sex != role.sex)
        or (role.married is not None and role.married != state.is_married(life))
        or (role.founder is not None and role.founder != _is_founder(stage, life))
        or (life.office and life.office.id == "keeper" and role.office != "keeper")
        or (role.office and stage.hold.offices.get(role.office) != life.id)
    ):
        return False
    link = role.sibling_of or role.kin_of or role.unrelated_to or role.could_marry
    other = roles.get(link)
    if not isinstance(other, Life):
        return not link
    if role.could_marry:
        return person.sex != other.person.sex and may_marry(state, life, other)
    if role.sibling_of:
        return life is not other and any(each in other.person.parents for each in person.parents)
    related = state.are_kin(life, other) or life.spouse == other.id
    if role.unrelated_to and person.clan == other.person.clan:
        return False
    return life is not other and related == bool(role.kin_of)


def _is_founder(stage: Stage, life: Life) -> bool:
    return stage.state.events[life.origin].turn <= stage.hold.charter.founded


def _square_fits(square: Square, role: Role) -> bool:
    if role.same_as or role.lair_of:
        return role.fluid in (None, square.fluid)
    return (
        square.fluid == (role.fluid or "")
        and role.gate == ((square.depth, square.column) == GATE)
        and (bool(role.fluid) or role.ruined == bool(square.ruined_by))
        and (not role.room or bool(square.room and square.room.is_any(role.room)))
        and (not role.find or bool(square.find and square.find.is_any(role.find)))
        and (role.depth is None or square.depth in role.depth)
    )


def trade_of(life: Life) -> Label:
    return life.service.unit if life.service else life.person.craft


def suits(life: Life, prefers: tuple[str, ...]) -> bool:
    person = life.person
    return trade_of(life).is_any(prefers) or any(
        quality in prefers for quality in (*person.traits, person.ambition)
    )


def _choose(stage: Stage, role: Role, options: list[Thing]) -> Thing:
    if role.kind == "dwarf":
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

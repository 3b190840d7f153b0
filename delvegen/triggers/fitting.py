"""Whether a person or a thing is what a role asks for."""

from collections.abc import Mapping

from delvegen.record.replay import is_at_home
from delvegen.record.state import GATE, Life, Neighbour, Square, State, Thing, Threat, Treasure
from delvegen.record.things import ADULT_AGE, ELDER_AGE, Label
from delvegen.triggers.rules import Role
from delvegen.triggers.scene import Stage

_AGES = {
    "child": range(5, ADULT_AGE - 4),
    "young": range(ADULT_AGE, 36),
    "adult": range(ADULT_AGE, 999),
    "elder": range(ELDER_AGE, 999),
    "any": range(999),
}


def may_marry(state: State, one: Life, other: Life) -> bool:
    ages = one.age(state.year), other.age(state.year)
    return (
        min(ages) >= ADULT_AGE
        and max(ages) - min(ages) <= min(ages) // 2
        and not (state.is_married(one) or state.is_married(other) or state.are_kin(one, other))
    )


def fits(stage: Stage, thing: Thing, role: Role, roles: Mapping[str, Thing]) -> bool:
    if (
        (role.mark and not all(mark in thing.marks for mark in role.mark))
        or (role.no_mark and any(mark in thing.marks for mark in role.no_mark))
        or ("withdrawn" in thing.marks and not (role.same_as or role.office))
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
        or (role.no_office and life.office)
        or (role.office and stage.hold.offices.get(role.office) != life.id)
    ):
        return False
    link = role.sibling_of or role.kin_of or role.unrelated_to or role.could_marry
    other = roles.get(link)
    if not isinstance(other, Life):
        return not link
    if role.could_marry:
        at_odds = ("grudge", other.id) in life.ties or ("grudge", life.id) in other.ties
        is_asked_for = role.same_as or role.feels or role.target_of
        is_match = person.sex != other.person.sex and may_marry(state, life, other)
        return is_match and bool(is_asked_for or not at_odds)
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
        and role.gate == (square.spot == GATE)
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

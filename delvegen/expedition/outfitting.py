"""Salvage, what the workroom makes of it, and who gets to carry the result."""

from msgspec.structs import replace

from delvegen.expedition import tinker
from delvegen.expedition.entries import Ability, Gear
from delvegen.expedition.fighters import Fighter
from delvegen.expedition.ship import Hand, Ship
from delvegen.triggers.newcomers import material_label
from delvegen.triggers.scene import Scene

_WORKROOM = ("the workroom", 20)


def salvage(ship: Ship, scene: Scene, material_id: str) -> None:
    if material := ship.book.materials.get(material_id):
        ship.stores.append((material.id, scene.event.id))
        scene.event.facts["material"] = material_label(material)


def _punch(fighter: Fighter, gear: Gear) -> int:
    ability: Ability = "fight" if gear.kind == "fight" else "blast"
    is_weapon = gear.kind in ("fight", "blast")
    return is_weapon * sum(gear.span) * (fighter.score(ability) - gear.recoil) // 100


def worth(fighter: Fighter, gear: Gear) -> int:
    """Roughly how much better off this would leave someone."""
    carried = [each.id for each in fighter.gear]
    if gear.id in carried or "mounted" in gear.qualities or not fighter.can_use(gear):
        return 0
    if gear.kind == "armour":
        return 0 if fighter.armour else 2 * gear.armour
    if gear.kind in ("fight", "blast"):
        return _punch(fighter, gear) - max([0, *(_punch(fighter, g) for g in fighter.gear)])
    return sum(bonus * fighter.score(ability) for ability, bonus in gear.bonus.items()) // 100


def issue(scene: Scene, gear: Gear, owner: Hand) -> None:
    owner.fighter.gear.append(gear)
    owner.origins[gear.id] = scene.event.id
    scene.event.facts["made"] = gear.label


def tinker_with(ship: Ship) -> bool:
    """Make the most useful thing that has some salvage in it."""
    materials = ship.book.materials
    heap = [materials[each] for each, _ in ship.stores]
    found = {each: event for each, event in ship.stores if event}
    options = [
        (worth(hand.fighter, gear), plan, hand)
        for gear in ship.book.gear
        if found and gear.recipe and not ship.latest(f"made_{gear.id}")
        if not (plan := tinker.plan(gear, heap)).missing
        if any(material and material.id in found for _, material in plan.parts)
        for hand in ship.active
    ]
    if not any(gain > 0 for gain, _, _ in options):
        return False
    _, plan, owner = max(options, key=lambda option: option[0])
    used = [material for _, material in plan.parts if material]
    stuff = max((each for each in used if each.id in found), key=lambda each: each.worth)
    maker = ship.best("build")
    is_made = maker.fighter.test("build", ship.stream, _WORKROOM).passed
    other = None if owner is maker else owner
    scene = ship.open(
        "tinkered" if is_made else "botched", found[stuff.id], maker=maker, owner=other
    )
    scene.event.facts |= {"material": material_label(stuff), "made": plan.gear.label}
    scene.event.facts["part"] = next(part.name for part, each in plan.parts if each is stuff)
    for material in used if is_made else [stuff]:
        ship.stores.remove(next(each for each in ship.stores if each[0] == material.id))
    if is_made:
        scene.tag(f"made_{plan.gear.id}", f"made_{plan.gear.kind}")
        issue(scene, replace(plan.gear, bonus=plan.bonus), owner)
    ship.finish(scene)
    return True

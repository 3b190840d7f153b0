"""Make the people and things that an event brings into the record."""

from delvegen.chance import Dice, Stream
from delvegen.culture import names
from delvegen.culture.materials import Material
from delvegen.grammar import Name
from delvegen.record import changes as c
from delvegen.record.state import Life, Lore, Neighbour, Square, Thing, Threat, Treasure
from delvegen.record.things import ADULT_AGE, ELDER_AGE, Foe, Label, Person, Relic, Sex, Work
from delvegen.triggers.entries import Monster, Named, Quirk, RelicForm, Trait
from delvegen.triggers.rules import Role
from delvegen.triggers.scene import Scene, Stage
from delvegen.world import Biome, Leader

SEXES: tuple[Sex, Sex] = ("female", "male")
_AGES = {"child": (6, 14), "young": (ADULT_AGE, 35), "elder": (ELDER_AGE, ELDER_AGE + 10)}
_ANYONE = Role()


def new_dwarf(
    scene: Scene,
    role: Role = _ANYONE,
    parents: tuple[Life, ...] = (),
    age: int | None = None,
    sex: Sex | None = None,
) -> Life:
    stage, state, stream = scene.stage, scene.state, scene.stream
    sex = sex or role.sex or stream.pick(SEXES)
    age = stream.between(*_AGES.get(role.age, (22, 70))) if age is None else age
    crafts = stage.content.table("crafts", Named)
    model = stream.pick(parents).person if parents else None
    if model and stream.chance(40):
        craft = model.craft
    elif role.craft:
        craft = crafts.pick(stream, lambda each: each.label.is_any(role.craft)).label
    else:
        craft = crafts.pick(stream).label
    traits = stage.content.table("traits", Trait)
    quirks = stage.content.table("quirks", Quirk)
    quirk = quirks[stage.deal("quirks", quirks.some_ids(), state.counts["p"])]
    odd = quirk.excludes
    first = traits[stream.pick(role.trait)] if role.trait else None
    first = first or traits.pick(stream, lambda t: t.id not in odd)
    second = traits.pick(stream, lambda t: not (t is first or t.clashes(first) or t.id in odd))
    ambitions = role.ambition or stage.content.table("ambitions", Named).some_ids()
    person = Person(
        id=state.next_id("p"),
        sex=sex,
        born=state.year - age,
        craft=craft,
        traits=(first.id, second.id),
        ambition=stream.pick(ambitions),
        quirk=quirk.id,
        clan=parents[0].person.clan if parents else state.counts["clans"],
        parents=tuple(parent.id for parent in parents),
    )
    stage.record.names[f"c{person.clan}"] = Name(stage.namer.clan(person.clan))
    given = stage.namer.given(sex, state.counts[sex])
    return _enter(scene, person, Name(f"{given} {stage.namer.clan(person.clan)}", given))


def _enter(scene: Scene, person: Person, name: Name) -> Life:
    scene.stage.record.names[person.id] = name
    scene.change(c.Enter(person))
    return scene.state.get(person.id, Life)


def new_households(scene: Scene, count: int) -> list[Life]:
    """So many dwarves, as single folk, couples and families."""
    stream = scene.stream
    come: list[Life] = []
    while len(come) < count:
        head = new_dwarf(scene)
        come.append(head)
        if len(come) < count and stream.chance(55):
            age = head.age(scene.state.year) + stream.between(-2, 6)
            mate = new_dwarf(scene, age=age, sex=SEXES[head.person.sex == "female"])
            scene.change(c.Wed(head.id, mate.id))
            come.append(mate)
            oldest = min(age, head.age(scene.state.year)) - ADULT_AGE - 1
            while len(come) < count and oldest > 0 and stream.chance(45):
                come.append(new_dwarf(scene, parents=(head, mate), age=stream.below(oldest)))
    return come


def new_leader(scene: Scene, neighbour: Neighbour, leader: Leader) -> Life:
    title = Label("leader", leader.title)
    person = _foreigner(scene, neighbour, leader.sex, leader.age, title)
    life = _enter(scene, person, Name(leader.name, leader.short))
    scene.change(c.Lead(neighbour.id, life.id))
    return life


def _foreigner(scene: Scene, home: Neighbour, sex: Sex, age: int, title: Label) -> Person:
    return Person(scene.state.next_id("p"), sex, scene.state.year - age, title, faction=home.id)


def material_label(material: Material) -> Label:
    return Label(material.id, material.name, tags=(material.kind,))


def monsters_for(
    stage: Stage, role: Role, home: Thing | None, place: Thing | None
) -> list[Monster]:
    """The monsters that could fill a new role: a faction's soldiers, or what lives hereabouts."""
    depth = place.depth if isinstance(place, Square) and place.depth else None
    land = stage.hold.charter.land

    def fits(monster: Monster) -> bool:
        if monster.id in role.monster:
            return True
        if role.monster and not any(tag in role.monster for tag in (*monster.tags, monster.tactic)):
            return False
        if isinstance(home, Neighbour):
            return home.faction.people in monster.people
        if monster.people or not monster.weight:
            return False
        if depth is not None:
            return monster.depths is not None and monster.depths[0] <= depth <= monster.depths[1]
        return monster.depths is None and (not monster.land or any(t in land for t in monster.land))

    return [monster for monster in stage.content.table("monsters", Monster) if fits(monster)]


def _new_foe(scene: Scene, role: Role, roles: dict[str, Thing]) -> Threat:
    stage, stream, home = scene.stage, scene.stream, roles.get(role.of)
    options = monsters_for(stage, role, home, roles.get("place"))
    # The strong do not trouble with a small hold, or seldom.
    worth = len(scene.hold.people) // 2 + 2
    sizes = [Dice.parse(each.number).roll(Stream(each.id)) * each.power for each in options]
    weights = [
        max(1, each.weight * min(60, 60 * worth**3 // size**3))
        for each, size in zip(options, sizes, strict=True)
    ]
    monster = stream.weighted(options, weights)
    biome = stage.content.table("biomes", Biome)[scene.hold.charter.land[0]]
    foe = Foe(
        id=scene.state.next_id("m"),
        monster=monster.label,
        number=max(1, stage.roll(role.number or monster.number)),
        power=monster.power,
        tactic=monster.tactic,
        fireproof="fireproof" in monster.tags or stream.chance(biome.start.fireproof),
        faction=home.id if home else "",
    )
    if isinstance(home, Neighbour):
        name = names.foreigner(stage.content, home.faction.people, stream.pick(SEXES), stream)
    else:
        name = stage.namer.foe(monster.style, scene.state.counts["m"])
    stage.record.names[foe.id] = name
    scene.change(c.Appear(foe))
    return scene.state.get(foe.id, Threat)


def _new_relic(scene: Scene, name: str, role: Role, roles: dict[str, Thing]) -> Treasure:
    stage, stream, maker = scene.stage, scene.stream, roles.get(role.maker)
    materials = stage.content.table("materials", Material)
    forms = stage.content.table("relics", RelicForm)
    form = forms.pick(stream, lambda each: not role.form or each.label.is_any(role.form))
    if role.material:
        options = [materials[each] for each in role.material]
    else:
        options = [each for each in materials if each.kind in form.made_of and not each.limp]
    if maker:  # what is made here is made of what the hold has
        stocked = [each for each in materials if each.id in scene.hold.materials and not each.limp]
        options = [each for each in options if each in stocked] or stocked or options
    material = stream.weighted(options, [each.worth**2 for each in options])
    relic = Relic(
        id=scene.state.next_id("r"),
        form=form.label,
        material=material_label(material),
        gives=dict(form.gives.items()),
        maker=maker.id if maker else "",
    )
    if maker and material.id in scene.hold.materials:
        scene.event.grounds[name] = scene.hold.materials[material.id][1]
    stage.record.names[relic.id] = Name(stage.namer.relic(scene.state.counts["r"]))
    scene.change(c.Make(relic))
    scene.change(c.Pass(relic.id, (roles.get(role.held_by) or scene.hold).id))
    return scene.state.get(relic.id, Treasure)


def make(scene: Scene, name: str, role: Role, roles: dict[str, Thing]) -> Thing:
    stream, home = scene.stream, roles.get(role.of)
    if role.kind == "foe":
        return _new_foe(scene, role, roles)
    if role.kind == "relic":
        return _new_relic(scene, name, role, roles)
    if role.kind == "work":
        subject = scene.event.causes[0] if scene.event.causes else scene.event.id
        work = Work(scene.state.next_id("w"), stream.pick(role.form or ("song",)), subject)
        scene.change(c.Compose(work))
        return scene.state.get(work.id, Lore)
    if isinstance(home, Neighbour):
        sex = role.sex or stream.pick(SEXES)
        age = stream.between(*_AGES.get(role.age, (22, 45)))
        person = _foreigner(scene, home, sex, age, Label("guest", role.title))
        called = names.foreigner(scene.stage.content, home.faction.people, sex, stream)
        return _enter(scene, person, called)
    return new_dwarf(scene, role)

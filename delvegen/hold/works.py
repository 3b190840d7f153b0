"""The Overseer's choice of a season's work: to dig, build, hire, study or rest."""

from collections.abc import Iterable
from typing import TypeVar

from delvegen.hold.delving import delve
from delvegen.hold.entries import Room, Unit
from delvegen.hold.passages import main_way, open_squares
from delvegen.hold.play import Play
from delvegen.record import changes as c
from delvegen.record.state import GATE, Square
from delvegen.triggers import conditions
from delvegen.triggers.director import Option
from delvegen.triggers.entries import Technology, Trait, Undertaking
from delvegen.triggers.scene import Scene

U = TypeVar("U", bound=Undertaking)

_URGENT = 12  # how much likelier a work is when it answers a need
_ROOMY = 22  # with so many squares standing empty, there is less call to dig


def work(play: Play) -> None:
    hold = play.hold
    empty = sum(1 for square in hold.dug if _is_free(square))
    appeals = {"dig": 50 if empty < 3 else 26 if empty < _ROOMY else 20}
    appeals |= {"build": 22, "hire": 15, "study": 10, "rest": 30}
    if hold.stocks["urge"] and conditions.recent(play.state, hold.raised.get("urge")):
        appeals["dig"] *= 6
    traits, overseer = play.content.table("traits", Trait), hold.officer("overseer")
    for trait in filter(None, map(traits.get, overseer.person.traits if overseer else ())):
        for kind, lean in trait.leans.items():
            appeals[kind] += appeals[kind] * lean // 100
    if "stuck" in hold.marks:
        appeals |= {"dig": appeals["dig"] // 2, "hire": 2 * appeals["hire"]}
    options = [Option(*each) for each in appeals.items()]
    chosen = play.overseer.choose("work", options, play.stream).id
    if task := {"dig": delve, "build": build, "hire": hire, "study": study}.get(chosen):
        task(play)


def _is_free(square: Square) -> bool:
    blocked = square.working_room or square.fluid or square.name
    return not (blocked or (square.find and "unbuildable" in square.find.tags))


def _answered(play: Play, entry: Undertaking) -> list[str]:
    """The recent event that calls for a work, if there is one."""
    events = (play.hold.latest.get(key) for key in entry.answers)
    known = [event.id for event in events if event and not event.secret]
    return [each for event_id in known for each in conditions.recent(play.state, event_id)][:1]


def _appeal(play: Play, entry: Undertaking) -> int:
    hold, appeal = play.hold, play.appeal(entry.weight, entry.favoured_by)
    for need in ("food", "beds"):
        if entry.gives.get(need, 0) > 9:
            spare = hold.stats[need] - len(hold.people)
            appeal = appeal * _URGENT * 2 if spare < 10 else appeal // 10 if spare > 25 else appeal
    if "dig" in entry.gives and ("stuck" in hold.marks or hold.dig_strength <= hold.deepest):
        appeal *= 3
    return appeal * (_URGENT if _answered(play, entry) else 1)


def _choose(play: Play, question: str, entries: Iterable[U]) -> U | None:
    stocks, unlocked = play.hold.stocks, play.hold.charter.unlocked
    legal = {
        entry.id: entry
        for entry in entries
        if entry.resources <= stocks["resources"]
        and entry.goods <= stocks["goods"]
        and (entry.id in unlocked or conditions.holds(entry.when, play.state, play.hold))
    }
    options = [Option(entry.id, _appeal(play, entry)) for entry in legal.values()]
    options.append(Option("", 10 + len(play.hold.dug)))  # to save up
    return legal.get(play.overseer.choose(question, options, play.stream).id)


def _begin(play: Play, kind: str, entry: Undertaking, *causes: str) -> Scene:
    answered = _answered(play, entry)
    unlocked = conditions.reasons(entry.when, play.state, play.hold)
    fresh = [each for event_id in unlocked for each in conditions.recent(play.state, event_id)]
    scene = play.scene(kind, *answered, *causes, *fresh)
    scene.tag(f"{kind}_{entry.id}")
    if answered:
        scene.event.interest = 1
        scene.tag("answer")
    scene.stock("resources", -entry.resources)
    scene.stock("goods", -entry.goods)
    return scene


def build(play: Play) -> None:
    hold = play.hold
    free = [square for square in open_squares(hold) if _is_free(square)]
    way = main_way(hold)
    guarding = [square for square in free if square in way]
    inside = [square for square in free if square.spot != GATE]

    def sites(room: Room) -> list[Square]:
        """A defence is of use only on the way in. Nothing else is built in the gate."""
        low, high = room.depths
        suited = guarding if room.is_defence else inside
        return [square for square in suited if low <= square.depth <= high]

    wanted = (room for room in play.rooms if hold.rooms[room.id] < room.most)
    room = _choose(play, "build", (room for room in wanted if sites(room)))
    if not room:
        return
    squares = {square.id: square for square in sites(room)}
    options = [
        Option(square.id, _site_appeal(room, square, square in way)) for square in squares.values()
    ]
    square = squares[play.overseer.choose("site", options, play.stream).id]
    rebuilt = square.room is not None and square.room.id == room.id
    scene = _begin(play, "built", room, square.ruined_by if rebuilt else "")
    scene.tag(*(["rebuilt"] if rebuilt else []))
    scene.cast("place", square)
    scene.event.facts["room"] = room.label
    scene.change(c.Build(square.id, room.label, dict(room.gives.items())))
    play.finish(scene)


def _site_appeal(room: Room, square: Square, on_the_way: bool) -> int:
    if room.is_defence:
        return 400 // (1 + square.depth) ** 2
    if square.room:
        return 400 if square.room.id == room.id else 2
    # Rooms follow the miners down, and leave the way in clear for defences.
    return 1 if on_the_way and square.depth < 4 else 10 + 4 * square.depth


def hire(play: Play) -> None:
    hold, year = play.hold, play.state.year
    adults = hold.adults(year)
    taken = [(life.service.unit.id, life.service.post) for life in adults if life.service]
    idle = [life for life in adults if not (life.service or life.office) and life.age(year) < 80]
    rooms = [(square.working_room.id, square) for square in hold.dug if square.working_room]
    posts = {
        unit.id: (unit, square)
        for unit in play.content.table("units", Unit)
        for room, square in rooms
        if room == unit.room and taken.count((unit.id, square.id)) < unit.posts
    }
    # Someone must be left to grow the food.
    can_spare = idle and 5 * len(taken) < 2 * len(adults)
    unit = _choose(play, "hire", (unit for unit, _ in posts.values())) if can_spare else None
    if unit:
        # Those whom the story knows by their trade keep it.
        unknown = [life for life in idle if not life.renown] or idle
        apt = [life for life in unknown if life.person.craft.is_any((unit.id, *unit.tags))]
        recruit, post = play.stream.pick(apt or unknown), posts[unit.id][1]
        scene = _begin(play, "hired", unit, post.built_by)
        scene.cast("recruit", recruit)
        scene.event.facts["unit"] = unit.label
        scene.change(
            c.Enlist(recruit.id, unit.label, post.id, unit.power, dict(unit.gives.items()))
        )
        play.finish(scene)


def study(play: Play) -> None:
    hold = play.hold
    within_reach = (
        craft
        for craft in play.content.table("technologies", Technology)
        if craft.id not in hold.known and all(need in hold.known for need in craft.needs)
    )
    craft = _choose(play, "study", within_reach)
    if craft and play.stream.chance(55 + 6 * hold.stats["lore"]):
        scene = _begin(play, "learned", craft, *(hold.known[need] for need in craft.needs))
        scene.cast("student", play.someone("curious", "learning", "tinker", "mage"))
        scene.event.facts["craft"] = craft.label
        scene.change(c.Learn(craft.label, dict(craft.gives.items())))
        play.finish(scene)

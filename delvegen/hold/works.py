"""The Overseer's choice of a season's work: to dig, build, hire, study or rest.

What is on offer is worked out apart from the choice, so that a person can look before choosing.
"""

from collections.abc import Iterable
from typing import TypeVar

from delvegen.hold.delving import delve
from delvegen.hold.digging import prospect
from delvegen.hold.entries import Room, Unit
from delvegen.hold.passages import main_way, open_squares
from delvegen.hold.play import Play
from delvegen.record import changes as c
from delvegen.record.state import GATE, WIDTH, Life, Square
from delvegen.triggers import conditions
from delvegen.triggers.director import Option
from delvegen.triggers.entries import Technology, Trait, Undertaking
from delvegen.triggers.rules import Words
from delvegen.triggers.scene import Scene

U = TypeVar("U", bound=Undertaking)

_URGENT = 12  # how much likelier a work is when it answers a need
_ROOMY = 22  # with so many squares standing empty, there is less call to dig
_HONEYCOMBED = 48  # with this percent of the rock dug, down to the deepest row, far less
_TIGHT = 10  # spare food or beds


def work(play: Play) -> None:
    hold = play.hold
    empty = sum(1 for square in hold.dug if is_free(square))
    appeals = {"dig": 50 if empty < 3 else 26 if empty < _ROOMY else 20}
    appeals |= {"build": 22, "hire": 15, "study": 10, "rest": 30}
    if empty >= 3 and 100 * len(hold.dug) >= _HONEYCOMBED * WIDTH * (hold.deepest + 1):
        appeals["dig"] //= 4
    if hold.stocks["urge"] and conditions.recent(play.state, hold.raised.get("urge")):
        appeals["dig"] *= 6
    traits, overseer = play.content.table("traits", Trait), hold.officer("overseer")
    for trait in filter(None, map(traits.get, overseer.person.traits if overseer else ())):
        for kind, lean in trait.leans.items():
            appeals[kind] += appeals[kind] * lean // 100
    if "stuck" in hold.marks:
        appeals |= {"dig": appeals["dig"] // 2, "hire": 2 * appeals["hire"]}
    options = [*(Option(*each) for each in appeals.items()), Option("survey", 0, shunned=True)]
    while (chosen := play.decide("work", options).id) == "survey":
        prospect(play)
    if task := {"dig": delve, "build": build, "hire": hire, "study": study}.get(chosen):
        task(play)


def is_free(square: Square) -> bool:
    blocked = square.working_room or square.fluid or square.name
    return not (blocked or (square.find and "unbuildable" in square.find.tags))


def _answered(play: Play, entry: Undertaking) -> list[str]:
    """The recent event that calls for a work, if there is one."""
    events = (play.hold.latest.get(key) for key in entry.answers)
    since = (event for event in events if event and event.turn > play.hold.charter.founded)
    known = [event.id for event in since if not event.secret]
    return [each for event_id in known for each in conditions.recent(play.state, event_id)][:1]


def appeal_of(play: Play, entry: Undertaking) -> int:
    hold, appeal = play.hold, play.appeal(entry.weight, entry.favoured_by)
    for need in ("food", "beds"):
        if entry.gives.get(need, 0) > 9:
            spare = hold.spare(need)
            if spare < _TIGHT:
                appeal *= _URGENT * 2
            elif spare > 25:
                appeal //= 10
    if "dig" in entry.gives and ("stuck" in hold.marks or hold.dig_strength <= hold.deepest):
        appeal *= 3
    return appeal * (_URGENT if _answered(play, entry) else 1)


def can_afford(play: Play, entry: Undertaking) -> bool:
    stocks = play.hold.stocks
    return entry.resources <= stocks["resources"] and entry.goods <= stocks["goods"]


def is_unlocked(play: Play, entry: Undertaking) -> bool:
    hold = play.hold
    return entry.id in hold.charter.unlocked or conditions.holds(entry.when, play.state, hold)


def _choose(play: Play, question: str, entries: Iterable[U]) -> U | None:
    legal = {e.id: e for e in entries if can_afford(play, e) and is_unlocked(play, e)}
    options = [Option(entry.id, appeal_of(play, entry)) for entry in legal.values()]
    options.append(Option("", 10 + len(play.hold.dug)))  # to save up
    return legal.get(play.decide(question, options).id)


def _pressures(play: Play, entry: Undertaking) -> list[str]:
    """The events behind a want that made this work likelier: of room, or of Dig Strength."""
    hold = play.hold
    needs = (need for need in ("food", "beds") if entry.gives.get(need, 0) > 9)
    if any(hold.spare(need) < _TIGHT for need in needs):
        comings = [hold.latest[kind] for kind in ("settlers", "birth") if kind in hold.latest]
        return [max(comings, key=lambda event: event.order).id] if comings else []
    return [hold.marks["stuck"]] if "dig" in entry.gives and "stuck" in hold.marks else []


def _paid_by(play: Play, entry: Undertaking) -> Iterable[str]:
    """The latest gains, where the hold could not have afforded the work without them."""
    for stock, cost in (("resources", entry.resources), ("goods", entry.goods)):
        gain = play.state.events.get(play.hold.raised.get(stock, ""))
        amount = gain.facts.get(stock) if gain and not gain.secret else None
        if gain and cost and isinstance(amount, int) and play.hold.stocks[stock] - amount < cost:
            yield gain.id


def _begin(play: Play, kind: str, entry: Undertaking, *causes: str, enablers: Words = ()) -> Scene:
    """What only made a work possible counts as its cause while it is fresh."""
    answered = _answered(play, entry)
    rooms = (play.hold.latest.get(f"built_{room}") for room in entry.when.room)
    enablers += (*conditions.reasons(entry.when, play.state, play.hold), *_paid_by(play, entry))
    enablers += tuple(built.id for built in rooms if built)
    fresh = [each for event_id in enablers for each in conditions.recent(play.state, event_id)]
    scene = play.scene(kind, *answered, *causes, *fresh, *_pressures(play, entry))
    is_first = f"{kind}_{entry.id}" not in play.hold.latest
    scene.tag(f"{kind}_{entry.id}")
    if answered and is_first and play.state.turn > play.hold.shut_until:  # its trouble is over
        scene.event.interest = 1
        scene.tag("answer")
    scene.stock("resources", -entry.resources)
    scene.stock("goods", -entry.goods)
    return scene


class Sites:
    """Where each room could be built now."""

    def __init__(self, play: Play) -> None:
        free = [square for square in open_squares(play.hold) if is_free(square)]
        self._way = main_way(play.hold)
        self._guarding = [square for square in free if square in self._way]
        self._inside = [square for square in free if square.spot != GATE]

    def of(self, room: Room) -> list[Square]:
        """A defence is of use only on the way in. Nothing else is built in the gate."""
        low, high = room.depths
        suited = self._guarding if room.is_defence else self._inside
        return [square for square in suited if low <= square.depth <= high]

    def appeal(self, room: Room, square: Square) -> int:
        if room.is_defence:
            return 400 // (1 + square.depth) ** 2
        if square.room:
            return 400 if square.room.id == room.id else 2
        # Rooms follow the miners down, and leave the way in clear for defences.
        return 1 if square in self._way and square.depth < 4 else 10 + 4 * square.depth


def rooms_wanted(play: Play) -> list[Room]:
    return [room for room in play.rooms if play.hold.rooms[room.id] < room.most]


def build(play: Play) -> None:
    sites = Sites(play)
    room = _choose(play, "build", filter(sites.of, rooms_wanted(play)))
    if not room:
        return
    options = [Option(s.id, sites.appeal(room, s)) for s in sites.of(room)]
    square = play.state.get(play.decide("site", options).id, Square)
    rebuilt = square.room is not None and square.room.id == room.id
    scene = _begin(play, "built", room, square.ruined_by if rebuilt else "")
    scene.tag(*(["rebuilt"] if rebuilt else []))
    scene.cast("place", square)
    scene.event.facts["room"] = room.label
    scene.change(c.Build(square.id, room.label, dict(room.gives.items())))
    play.finish(scene)


def vacancies(play: Play) -> dict[str, tuple[Unit, Square]]:
    """By unit, a room that has a post for one more."""
    hold = play.hold
    services = (life.service for life in hold.adults(play.state.year))
    taken = [(service.unit.id, service.post) for service in services if service]
    rooms = [(square.working_room.id, square) for square in hold.dug if square.working_room]
    return {
        unit.id: (unit, square)
        for unit in play.content.table("units", Unit)
        for room, square in rooms
        if room == unit.room and taken.count((unit.id, square.id)) < unit.posts
    }


def spare_hands(play: Play) -> list[Life]:
    """Someone must be left to grow the food."""
    year = play.state.year
    adults = play.hold.adults(year)
    if 5 * sum(1 for life in adults if life.service) >= 2 * len(adults):
        return []
    idle = (life for life in adults if not (life.service or life.office))
    return [life for life in idle if life.is_able and life.age(year) < 80]


def hire(play: Play) -> None:
    posts, idle = vacancies(play), spare_hands(play)
    unit = _choose(play, "hire", (unit for unit, _ in posts.values())) if idle else None
    if unit:
        # Those whom the story knows by their trade keep it.
        unknown = [life for life in idle if not life.renown] or idle
        apt = [life for life in unknown if life.person.craft.is_any((unit.id, *unit.tags))]
        recruit, post = play.stream.pick(apt or unknown), posts[unit.id][1]
        opened_by = (post.built_by, play.hold.vacated.get(unit.id, ""))
        scene = _begin(play, "hired", unit, enablers=opened_by)
        scene.cast("recruit", recruit)
        scene.event.facts["unit"] = unit.label
        scene.change(
            c.Enlist(recruit.id, unit.label, post.id, unit.power, dict(unit.gives.items()))
        )
        play.finish(scene)


def within_reach(play: Play) -> list[Technology]:
    known, crafts = play.hold.known, play.content.table("technologies", Technology)
    return [x for x in crafts if x.id not in known and all(need in known for need in x.needs)]


def study_percent(play: Play) -> int:
    """A study that fails costs only the season."""
    return min(100, 55 + 6 * play.hold.stats["lore"])


def study(play: Play) -> None:
    hold, craft = play.hold, _choose(play, "study", within_reach(play))
    if craft and play.stream.chance(study_percent(play)):
        scene = _begin(play, "learned", craft, enablers=tuple(hold.known[x] for x in craft.needs))
        scene.cast("student", play.someone("curious", "learning", "tinker", "mage"))
        scene.event.facts["craft"] = craft.label
        scene.change(craft.learning)
        play.finish(scene)

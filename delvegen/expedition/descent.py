"""A dive that a GM has asked for: to a depth, or to bring someone back."""

from typing import NamedTuple

from msgspec import Struct

from delvegen.chance import Stream
from delvegen.errors import DelvegenError
from delvegen.expedition import returning
from delvegen.expedition.fighters import Fighter, from_sheet
from delvegen.expedition.returning import CAPTURE_LEVEL, Way
from delvegen.expedition.rolls import Step
from delvegen.expedition.rulebook import Rulebook
from delvegen.expedition.sea import ABYSS, LEVELS, Dive
from delvegen.expedition.sheets import Sheet
from delvegen.expedition.skirmish import Profile, profile


class Party(NamedTuple):
    diver: Sheet
    fallen: Sheet  # just killed, if the dive is to raise someone
    builder: Sheet


class Descent(Struct, frozen=True):
    diver: Profile
    fallen: Profile | None
    builder: Profile | None
    way: Way | None
    aim: int  # a level
    reached: int
    steps: list[Step]
    succeeded: bool
    body: int  # the diver's, afterwards
    mind: int
    gifts: list[str]


def dive_for(
    book: Rulebook, party: Party, way: Way | None, level: int | None, stream: Stream
) -> Descent:
    diver, fallen, builder = (from_sheet(book, sheet) for sheet in party)
    aim = _aim(way, level, stream)
    before = profile(book, party.diver, diver)
    is_rescue = way in ("resurrection", "reanimation", "ghost")
    mourned = profile(book, party.fallen, fallen) if is_rescue else None
    helper = profile(book, party.builder, builder) if way == "resurrection" else None
    fallen.body.now, fallen.severed = 0, True
    dive = Dive(book, diver, stream)
    succeeded = _go_down(dive, fallen, builder, way, aim)
    if dive.incarnates:
        dive.steps += returning.incarnate(diver, stream)
    elif dive.level and diver.alive:
        dive.steps.append(Step("surfaces", diver.name, left=diver.mind.now))
    if way == "incarnation":
        succeeded = dive.level >= ABYSS and diver.alive
    pools, gifts = (diver.body.now, max(0, diver.mind.now)), [gift.name for gift in dive.gifts]
    return Descent(
        before, mourned, helper, way, aim, dive.level, dive.steps, succeeded, *pools, gifts
    )


def _aim(way: Way | None, level: int | None, stream: Stream) -> int:
    if level is not None and not 1 <= level <= LEVELS:
        raise DelvegenError(f"--level is {level}. The rule is that the Sea has {LEVELS} levels.")
    if way in ("resurrection", "ghost"):
        if level not in (None, CAPTURE_LEVEL):
            raise DelvegenError(f"The rule is that a slain mind is met at level {CAPTURE_LEVEL}.")
        return CAPTURE_LEVEL
    if way == "incarnation":
        if level and level < ABYSS:
            raise DelvegenError(f"The rule is that incarnation needs level {ABYSS} or deeper.")
        return level or ABYSS
    return level or (stream.between(1, 5) if way else stream.between(3, 7))


def _go_down(dive: Dive, fallen: Fighter, builder: Fighter, way: Way | None, aim: int) -> bool:
    match way:
        case "resurrection":
            return returning.resurrect(dive, fallen, builder)
        case "reanimation":
            return returning.reanimate(dive, fallen, aim) is not None
        case "ghost":
            ghost = returning.take_ghost(dive, fallen)
            advice = ghost and returning.consult(dive.diver, ghost.ability, dive.stream)
            dive.steps += [advice] if advice else []
            return ghost is not None
    arrived = dive.descend(aim)
    if arrived and not dive.met:
        dive.meet()
    return arrived

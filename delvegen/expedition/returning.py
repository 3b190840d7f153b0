"""The four ways back from death: resurrection, reanimation, incarnation and ghosts."""

from collections.abc import Callable
from typing import Literal

from delvegen.chance import Stream
from delvegen.errors import DelvegenError
from delvegen.expedition.entries import ABILITIES, Ability
from delvegen.expedition.fighters import Fighter, Ghost, Pool
from delvegen.expedition.rolls import Check, Modifier, Step, check, multiple
from delvegen.expedition.sea import ABYSS, DRAIN, Dive, drift

Way = Literal["resurrection", "reanimation", "incarnation", "ghost"]

CAPTURE_LEVEL, HARDER, VAULT_ROOM, THINKING = 3, 10, 5, 40
_TRIES = 3
_HURRIED_PERCENT = 20  # a diver with a mind to catch keeps clear of what can be kept clear of


def bar_to_return(fallen: Fighter) -> str:
    """The rule that keeps a mind from coming back, if any does."""
    if fallen.mindless:
        return "an Engineheart cannot be raised or made a ghost"
    if buoy := fallen.bears("bars_sea"):
        return f"the {buoy.name} keeps a mind out of the Deep Sea, even in death"
    return "a Mind of 0 is final" if fallen.mind.now <= 0 else ""


def _refuse(fallen: Fighter, bar: str) -> None:
    if bar:
        raise DelvegenError(f"{fallen.name} cannot come back so. The rule is that {bar}.")


def _harder(fallen: Fighter) -> Modifier:
    return "earlier returns", -HARDER * fallen.returns


def _grip(diver: Fighter, fallen: Fighter, stream: Stream) -> Check:
    return diver.test("transcend", stream, ("the Mind left", fallen.mind.now), _harder(fallen))


def _attempt(
    dive: Dive, kind: str, who: Fighter, fallen: Fighter, test: Callable[[], Check]
) -> int:
    """The margin of the first success in three turns, or 0."""
    for _ in range(_TRIES):
        if fallen.mind.now > 0:
            dive.steps.append(Step(kind, who.name, fallen.name, checks=(tried := test(),)))
            if tried.passed:
                return tried.margin
            dive.turn()
    return 0


def _reach(dive: Dive, fallen: Fighter, kind: str, test: Callable[[], Check]) -> bool:
    _refuse(fallen, bar_to_return(fallen))
    dive.adrift = fallen
    is_there = dive.descend(CAPTURE_LEVEL, _HURRIED_PERCENT)
    if is_there and _attempt(dive, kind, dive.diver, fallen, test):
        dive.adrift = None
    return dive.adrift is None


def _embody(fallen: Fighter, body: int) -> Step:
    fallen.body = Pool.of("Body", body)
    fallen.returns += fallen.severed
    fallen.severed = False
    return Step("lives", fallen.name, amount=body, left=fallen.mind.now)


def resurrect(dive: Dive, fallen: Fighter, builder: Fighter) -> bool:
    diver, stream = dive.diver, dive.stream

    def grip() -> Check:
        return _grip(diver, fallen, stream)

    def build() -> Check:
        return builder.test("build", stream, _harder(fallen))

    caught = _reach(dive, fallen, "captures", grip)
    body = caught and _attempt(dive, "builds", builder, fallen, build)
    if body and _attempt(dive, "seats", diver, fallen, grip):
        dive.steps.append(_embody(fallen, body))
    return fallen.alive


def incarnate(fallen: Fighter, stream: Stream) -> list[Step]:
    """Every step alone, until it is done or the Mind is spent."""
    _refuse(fallen, bar_to_return(fallen))
    _refuse(fallen, "" if fallen.deepest >= ABYSS else f"a mind must have reached level {ABYSS}")
    steps, body, mind = [], 0, fallen.mind
    for kind in ("gathers", "shapes", "enters_body"):
        while mind.now > 0:
            if kind == "shapes":
                tried = fallen.test("build", stream, _harder(fallen))
                body = tried.margin
            else:
                tried = _grip(fallen, fallen, stream)
            cost = 0 if tried.passed else min(DRAIN, mind.now)
            mind.now -= cost
            steps.append(Step(kind, fallen.name, checks=(tried,), amount=cost, left=mind.now))
            if tried.passed:
                break
            if fallen.severed and kind == "gathers" and mind.now:
                steps.append(drift(fallen, stream))
    return [*steps, _embody(fallen, body) if mind.now > 0 else Step("fades", fallen.name)]


def servant_score(level: int) -> int:
    return 20 + 5 * level + 5 * max(0, level - 5)


def reanimate(dive: Dive, corpse: Fighter, level: int) -> Fighter | None:
    """Subdue a creature of that level, and put it in the corpse."""
    _refuse(corpse, "an Engineheart cannot be raised" if corpse.mindless else "")
    _refuse(corpse, "" if corpse.has_corpse else "reanimation needs a corpse")
    if not dive.descend(level, _HURRIED_PERCENT):
        return None
    outcome = "escaped"
    for _ in range(_TRIES):
        outcome = dive.meet(hunting=True) if outcome == "escaped" else outcome
    if outcome != "subdued":
        return None
    diver, (creature, _), score = dive.diver, dive.met[-1], servant_score(level)
    tried = diver.test("transcend", dive.stream)
    dive.steps.append(Step("fills", diver.name, corpse.name, creature.name, (tried,), score))
    if not tried.passed:
        return None
    if score >= THINKING:
        orders = diver.test("transcend", dive.stream), check(dive.stream, "transcend", score)
        kind = "obeys" if multiple(*orders) else "defies"
        dive.steps.append(Step(kind, diver.name, corpse.name, checks=orders))
    return Fighter(
        name=f"the body of {corpse.name}",
        scores=dict.fromkeys(ABILITIES, score),
        body=Pool.of("Body", corpse.body.full),
        mind=Pool.of("Mind", creature.mind),
    )


def take_ghost(dive: Dive, fallen: Fighter) -> Ghost | None:
    host = dive.diver
    _refuse(fallen, "" if host.bears("vault") else "a ghost needs an Ego Vault")
    _refuse(fallen, "" if len(host.ghosts) < VAULT_ROOM else f"an Ego Vault holds {VAULT_ROOM}")
    if not _reach(dive, fallen, "invites", lambda: host.test("transcend", dive.stream)):
        return None
    best = max(ABILITIES, key=fallen.scores.__getitem__)
    host.ghosts.append(ghost := Ghost(fallen.name, best, fallen.scores[best]))
    dive.steps.append(Step("haunts", host.name, fallen.name, best, amount=ghost.score))
    return ghost


def consult(host: Fighter, ability: Ability, stream: Stream) -> Step | None:
    """Spend a round on a ghost who knows better. It is lent the body, unless they quarrel."""
    wiser = [g for g in host.ghosts if g.ability == ability and g.score > host.score(ability)]
    if not wiser:
        return None
    ghost = max(wiser, key=lambda each: each.score)
    accord = host.test("transcend", stream)
    if not accord.passed:
        return Step("quarrels", host.name, ghost.name, checks=(accord,))
    lent = check(stream, ability, ghost.score)
    return Step("lends", host.name, ghost.name, checks=(accord, lent))

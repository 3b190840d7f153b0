"""A season's digging: where the Overseer sends the miners, and what they find."""

from functools import partial

from delvegen.chance import Card
from delvegen.hold import digging
from delvegen.hold.play import Play
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import Hold, Life, Square
from delvegen.record.things import Label
from delvegen.triggers.conditions import recent
from delvegen.triggers.director import Option, Plan
from delvegen.triggers.rules import Discovery
from delvegen.triggers.scene import Scene

_WARNED_PERCENT = 33
_STUCK_TURNS = 12  # a shorter delay is not worth recording
_STUCK_REST_YEARS = 25


def delve(play: Play) -> None:
    hold = play.hold
    digging.prospect(play)
    faces = digging.faces(hold)
    diggable = [square for square in faces if digging.can_dig(hold, square)]
    _note_hard_rock(play, faces, diggable)
    # An undug square has a find only if a miner warned of it.
    has_safe = not all(square.find for square in diggable)
    options = [Option(s.id, _appeal(hold, s), has_safe and bool(s.find)) for s in diggable]
    if options:
        _go_to_face(play, play.state.get(play.decide("dig", options).id, Square))
    elif faces and digging.is_simplified(hold):
        dig(play, max(faces, key=lambda square: square.depth))


def _appeal(hold: Hold, square: Square) -> int:
    """Dwarves favour corridors and depth, which gives a hold its odd shape."""
    around = ((square.depth + d, square.column + e) for d in (-1, 0, 1) for e in (-1, 0, 1))
    crowd = sum(spot in hold.squares and hold.squares[spot].dug is not None for spot in around)
    above = hold.deepest - square.depth
    depth = 60 if above < 0 else 16 if above < 2 else 4 if square.depth else 1
    return depth * (30, 30, 16, 3, 1)[min(crowd, 4)]


def _note_hard_rock(play: Play, faces: list[Square], diggable: list[Square]) -> None:
    hold, last = play.hold, play.hold.latest.get("rock_too_hard")
    if "stuck" in hold.marks or (last and play.state.year - last.year < _STUCK_REST_YEARS):
        return
    below = [each for each in faces if each.depth > hold.deepest and not each.impassable]
    is_blocked = below and all(square.depth < hold.deepest for square in diggable)
    if is_blocked and not digging.unsurveyed(hold):
        scene = play.scene("rock_too_hard")
        scene.cast("place", below[0])
        scene.cast("miner", play.someone("miner"))
        scene.change(c.Mark(hold.id, "stuck"))
        play.finish(scene)


def _go_to_face(play: Play, square: Square) -> None:
    """The miners go to the face, where one of them may see what is coming."""
    hold, miner = play.hold, play.someone("miner")
    urged_by = recent(play.state, hold.raised.get("urge")) if hold.stocks["urge"] else []
    plan = _discovery(play, square, miner)
    rule = plan.rule if plan else None
    signed = isinstance(rule, Discovery) and rule.sign and not square.find
    if isinstance(rule, Discovery) and signed and play.stream.chance(_WARNED_PERCENT):
        scene = play.scene("warning", *urged_by)
        scene.cast("place", square)
        scene.cast("miner", miner)
        sign = play.start.liquid if rule.sign == "water" else rule.sign
        scene.tag(f"sign_{sign}", *(["urged"] if urged_by else []))
        scene.event.facts["card"] = _cards(play, square)[0].code
        scene.change(c.Find(square.id, _label(rule)))
        play.finish(scene)
    else:
        dig(play, square, play.state.events[urged_by[0]] if urged_by else None, plan)


def _label(rule: Discovery) -> Label:
    return Label(rule.id, rule.name, rule.site, rule.glyph, rule.tags)


def _cards(play: Play, square: Square) -> tuple[Card, str]:
    """The second card, and the suit that it counts as in this land."""
    card = _card_behind_warning(play, square) or play.deck.draw("discover", *square.spot)
    swap = play.start.reads_as
    swapped = swap and card.suit == swap.suit and card.value <= swap.up_to
    return card, swap.counts_as if swap and swapped else card.suit


def _card_behind_warning(play: Play, square: Square) -> Card | None:
    """It stands for good, though another deck may be in use by now."""
    for event in reversed(play.record.events) if square.find else ():
        if event.kind == "warning" and event.about["place"] == square.id and "card" in event.facts:
            return Card.parse(str(event.facts["card"]))
    return None


def _discovery(play: Play, square: Square, miner: Life) -> Plan | None:
    foreseen = play.rules.get(square.find.id) if square.find else None
    if foreseen and (plan := play.plan(foreseen, place=square, miner=miner)):
        return plan
    suit = _cards(play, square)[1]
    rules = [
        rule
        for rule in play.pools.get("dig", ())
        if isinstance(rule, Discovery)
        and rule.suit == suit
        and rule.depths[0] <= square.depth <= rule.depths[1]
        and not (rule.liquid == "water" and play.start.liquid == "magma")
    ]
    weights = [rule.weight * 12 // (1 + 2 * play.hold.tally[rule.id]) for rule in rules]
    return play.draw(rules, weights, place=square, miner=miner)


def dig(play: Play, square: Square, cause: Event | None = None, plan: Plan | None = None) -> None:
    hold, deepest = play.hold, play.hold.deepest
    warner = hold.people.get(cause.cast.get("miner", "")) if cause else None
    plan = plan or _discovery(play, square, warner or play.someone("miner"))
    scene = play.scene("dig", cause.id if cause else "")
    scene.cast("place", square)
    card, suit = _cards(play, square)
    scene.event.facts["card"] = card.code
    if suit != card.suit:
        scene.event.facts["counts_as"] = suit
    scene.stock("urge", -1)
    digging.open_square(scene, square, by="chance" if square.impassable else "miners")
    stuck = play.state.events.get(hold.marks.get("stuck", "")) if square.depth > deepest else None
    if stuck:
        scene.change(c.Mark(hold.id, "stuck", lifted=True))
    dug = play.finish(scene)
    if stuck and dug.turn - stuck.turn >= _STUCK_TURNS:
        _break_through(play, square, stuck)
    if plan and isinstance(plan.rule, Discovery):
        scene = play.begin(plan._replace(trigger=dug))
        scene.tag(*(["blame"] if cause and "blame" in cause.tags and square.find else []))
        scene.change(c.Find(square.id, _label(plan.rule)))
        play.finish(scene)


def _break_through(play: Play, square: Square, stuck: Event) -> None:
    hold = play.hold
    means = play.state.events.get(hold.raised.get("stat dig", ""))
    scene = play.scene(
        "rock_yields", stuck.id, means.id if means and means.turn > stuck.turn else ""
    )
    scene.cast("place", square)
    scene.cast("miner", hold.people.get(stuck.cast["miner"]) or play.someone("miner"))
    play.finish(scene)


def dig_effect(scene: Scene, role: str) -> None:
    """A turn has at most one dig, and it obeys the rules whoever orders it."""
    square, last = scene.role(role, Square), scene.hold.latest.get("dig")
    if (
        square
        and digging.can_dig(scene.hold, square)
        and not (last and last.turn == scene.state.turn)
    ):
        scene.stage.sequels.appendleft(partial(dig, Play.of(scene), square, scene.event))

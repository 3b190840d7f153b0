"""The digging rules: surveys, Dig Values and impassable rock. See docs/rules.md."""

from delvegen.chance import Card
from delvegen.content import Entry
from delvegen.hold.passages import open_squares
from delvegen.hold.play import Play
from delvegen.record import changes as c
from delvegen.record.state import GATE, WIDTH, Hold, Square, touching
from delvegen.triggers.director import Option
from delvegen.triggers.scene import Scene

ACE_OF_SPADES = Card(1, "S")
JACK = 11
Spot = tuple[int, int]  # depth and column


class Stratum(Entry, frozen=True, kw_only=True):
    depth: int  # where it begins
    modifier: int


def is_simplified(hold: Hold) -> bool:
    return hold.charter.digging == "simplified"


def dig_value(play: Play, card: Card, depth: int) -> int:
    strata = [each for each in play.content.table("strata", Stratum) if each.depth <= depth]
    return card.value * max(strata, key=lambda each: each.depth).modifier if strata else 0


def can_dig(hold: Hold, square: Square) -> bool:
    if square.dug is not None or square.impassable:
        return False
    return square.dig_value is None or hold.dig_strength > square.dig_value


def faces(hold: Hold) -> list[Square]:
    """The undug squares that miners can walk up to."""
    beside = (each for square in open_squares(hold) for each in hold.beside(*square.spot))
    return list({each.id: each for each in beside if each.dug is None}.values())


def unsurveyed(hold: Hold) -> list[Spot]:
    """Where a card may still be drawn: beside any dug square."""
    known = hold.squares
    beside = (touching(*square.spot) for square in hold.dug)
    return list({spot: None for spots in beside for spot in spots if spot not in known})


def spot_id(spot: Spot) -> str:
    """An unsurveyed square has no id of its own."""
    return "{},{}".format(*spot)


def open_gate(scene: Scene) -> Square:
    place = scene.state.next_id("q")
    scene.change(c.Survey(place, *GATE, card=None, dig_value=None, impassable=False))
    gate = scene.hold.squares[GATE]
    open_square(scene, gate, by="founders")
    return gate


def open_square(scene: Scene, square: Square, by: str = "miners") -> None:
    """Dig a square or break it open, and survey what lies around it."""
    hold = scene.hold
    counts = by == "miners" and not is_simplified(hold)
    scene.change(c.Dig(square.id, hold.dig_strength if counts else None, by))
    _survey_some(scene, [spot for spot in touching(*square.spot) if spot not in hold.squares])


def prospect(play: Play) -> None:
    """Survey what was left for later. It takes no time, and only a person leaves anything."""
    if spots := unsurveyed(play.hold):
        scene = play.scene("survey")
        _survey_some(scene, spots)
        if scene.event.changes:
            scene.event.facts["squares"] = len(scene.event.changes)
            play.finish(scene)


def _survey_some(scene: Scene, spots: list[Spot]) -> None:
    left, overseer = {spot_id(spot): spot for spot in spots}, Play.of(scene).overseer
    while left:
        options = [Option(key, 1) for key in (*left, "")]  # the last is to stop
        if not (chosen := overseer.choose("survey", options, options[0]).id):
            return
        _survey(scene, *left.pop(chosen))


def _survey(scene: Scene, depth: int, column: int) -> None:
    play, hold = Play.of(scene), scene.hold
    card = play.deck.draw("survey", depth, column)
    if is_simplified(hold):
        value = None
        impassable = card.suit == "S" and card.value >= JACK
        impassable = impassable and not _would_wall_in(hold, depth)
    else:
        value, impassable = dig_value(play, card, depth), card == ACE_OF_SPADES
    scene.change(c.Survey(scene.state.next_id("q"), depth, column, card.code, value, impassable))


def _would_wall_in(hold: Hold, depth: int) -> bool:
    row = [hold.squares.get((depth, column)) for column in range(WIDTH)]
    if sum(1 for square in row if square and square.impassable) == WIDTH - 1:
        return True
    is_last = len(unsurveyed(hold)) == 1
    return is_last and not any(can_dig(hold, square) for square in faces(hold))


def breach(scene: Scene, role: str) -> None:
    """Something other than picks opens the deepest impassable square."""
    hold = scene.hold
    walls = [each for each in hold.squares.values() if each.impassable and each.dug is None]
    if walls:
        wall = max(walls, key=lambda square: square.depth)
        scene.cast(role, wall)
        open_square(scene, wall, by=scene.rule.id)

"""A whole voyage: seven landings on the way down, the end of the errand, and the climb home."""

from collections.abc import Callable

from delvegen.chance import Stream
from delvegen.expedition import aboard, ashore, battles, crewing, homeward, outfitting
from delvegen.expedition.combat import Ground
from delvegen.expedition.crewing import Orders
from delvegen.expedition.rulebook import Rulebook, look_up
from delvegen.expedition.ship import Ship
from delvegen.expedition.wounds import rest

Interlude = Callable[[Ship], bool]

# For each leg: how deep its landing lies, and what the days before it are chiefly for.
_LEGS: tuple[tuple[int, Interlude | None], ...] = (
    (1, None),
    (1, aboard.by_chance),
    (2, aboard.confide),
    (2, aboard.by_chance),
    (2, aboard.sound),
    (3, aboard.confide),
    (3, None),
)
_SIGNS = {2: "first", 5: "second"}
_UPKEEP = (aboard.hunt, aboard.fall_due, aboard.tinker, aboard.repair, aboard.study)
_FEWEST_HANDS, _FAIRNESS = 3, 20
_MOURNING = 5  # days after a burial, in which no comedy starts


def sail(book: Rulebook, seed: str, orders: Orders | None = None, errand: str = "") -> Ship:
    errand = orders.errand if orders else errand
    chosen = look_up(book.errands, "errand", errand) if errand else None
    ship = Ship(book, seed, chosen or book.errands.pick(Stream(seed, "errand")))
    crewing.set_out(ship, orders)
    if _descend(ship):
        _finish_errand(ship)
    homeward.go_home(ship)
    return ship


def _descend(ship: Ship) -> bool:
    for leg, (band, interlude) in enumerate(_LEGS):
        _travel(ship)
        if leg:
            _pass_the_time(ship, interlude)
            _travel(ship)
        if len(ship.active) >= _FEWEST_HANDS:
            _land(ship, band, wants_tribe=leg in (1, 3) and not ship.latest("parley"))
        if leg in _SIGNS and len(ship.active) >= _FEWEST_HANDS:
            _take_bearings(ship, _SIGNS[leg])
        if len(ship.active) < _FEWEST_HANDS:
            return _council(ship, False)
    _travel(ship)
    _pass_the_time(ship, None)
    is_fit = ship.fuel >= homeward.CLIMB // 2 and ship.battered < 6
    return _council(ship, is_fit and len(ship.active) >= _FEWEST_HANDS)


def _travel(ship: Ship) -> None:
    days = ship.roll("1d3")
    ship.state.turn += days
    ship.depth += 10 * ship.roll(f"{days}d6+{8 * days}")
    ship.refuel(-days * 2 - (ship.wear.get("drill", 0) > 0) - 1)
    for hand in ship.active:
        rest(hand.fighter, 24 * days)


def _pass_the_time(ship: Ship, chief: Interlude | None) -> None:
    """Two matters at the most, so that the log keeps moving."""
    told, burial = 0, ship.hold.latest.get("buried")
    if burial and ship.state.turn - burial.turn <= _MOURNING:
        told += aboard.fall_due(ship)
        chief = None if chief is aboard.by_chance else chief
    for interlude in (*filter(None, [chief]), *_UPKEEP):
        if told < 2 and len(ship.active) >= _FEWEST_HANDS:
            told += interlude(ship)


def _land(ship: Ship, band: int, wants_tribe: bool) -> None:
    seen = [event.facts["site"] for event in ship.record.events if event.kind == "sighted"]
    wants_tribe = wants_tribe and (band > 1 or ship.stream.chance(50))
    fresh = [site for site in ship.book.sites if site.band == band and site.label not in seen]
    apt = [site for site in fresh if bool(site.tribe) == wants_tribe] or fresh
    if site := ship.book.sites.find(ship.stream, apt.__contains__):
        ashore.visit(ship, site)


def _take_bearings(ship: Ship, which: str) -> None:
    """A sign of what the Bore was sent for, and how she stands for fuel and damage."""
    ship.state.turn += 1
    finder, worst = ship.best("find", fair=_FAIRNESS), ship.worst_deck
    scene = ship.open("sign", ship.latest("sign") or ship.latest("set_out"), who=finder)
    scene.tag(which, "fuel_low" if ship.fuel < 2 * homeward.CLIMB else "fuel_ample")
    scene.event.facts["fuel"] = ship.fuel
    if ship.battered:
        scene.event.facts["deck"] = ship.book.decks[worst].label
    ship.finish(scene)


def _council(ship: Ship, is_fit: bool) -> bool:
    """After losses the captain asks the crew, and a Bore that cannot go on turns back."""
    worst = ship.worst_deck
    short_handed, damaged = len(ship.active) < _FEWEST_HANDS, ship.battered >= 3
    loss, blow = ship.latest("buried"), ship.blows[worst] if damaged else ""
    if not ship.active or (is_fit and not loss and not blow):
        return is_fit
    ship.state.turn += 1
    speaker = min(ship.active, key=lambda hand: hand.parts)
    cause = loss if short_handed or (is_fit and loss) else blow
    cause = cause or ship.latest("ghosted" if short_handed else "set_out")
    scene = ship.open("pressed_on" if is_fit else "turned_back", cause, who=speaker)
    scene.tag("few" if short_handed or cause == loss else "battered" if blow else "dry")
    scene.event.facts["hands"] = len(ship.active)
    ship.finish(scene)
    return is_fit


def _finish_errand(ship: Ship) -> None:
    errand = ship.errand
    _travel(ship)
    scene = ship.open("arrived", ship.latest("sign") or ship.latest("set_out"))
    scene.event.facts["site"] = errand.label
    cause = ship.finish(scene)
    if guardian := ship.book.creatures.get(errand.guardian):
        party = ashore.landing_party(ship, ship.best("blast"))
        cause = battles.fight(ship, "guarded", guardian, party, Ground(), cause)
    if "fled" in cause.tags or not ship.active:
        ship.finish(ship.open("driven_off", cause.id))
        return
    hand, vision = ship.best(errand.test, fair=5), ship.latest("vision")
    scene = ship.open("errand_ends", cause.id, vision, who=hand)
    scene.tag(*["foreseen"] * bool(vision))
    if ashore.attempt(ship, scene, hand, errand.test, ("the diver's vision", 20 * bool(vision))):
        scene.tag("done")
        outfitting.salvage(ship, scene, errand.material)
    ship.finish(scene)

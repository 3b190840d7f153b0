"""The climb home, back past everyone whom the crew has pleased or offended."""

from delvegen.expedition import aboard
from delvegen.expedition.ashore import attempt
from delvegen.expedition.ship import Ship
from delvegen.expedition.wounds import rest
from delvegen.record.events import Event

CLIMB = 25  # in fuel
_TRIES = 2


def go_home(ship: Ship) -> None:
    ship.state.turn += ship.roll("1d4+2")
    ship.depth = ship.depth * 3 // 40 * 10
    if ship.active and ship.latest("stalked"):
        aboard.hunt(ship)
    if ship.active:
        aboard.fall_due(ship, everything=True)
    for hand in ship.active:
        rest(hand.fighter, 100)
    if ship.active and (parley := ship.hold.latest.get("parley")):
        _pass_the_tribe(ship, parley)
    is_home = bool(ship.active) and _climb(ship)
    ship.state.turn += ship.roll("1d4+4")
    ending = ship.latest("errand_ends") or ship.latest("driven_off") or ship.latest("turned_back")
    if is_home:
        ship.depth = 0
        ship.refuel(-CLIMB)
    scene = ship.open("came_home" if is_home else "stranded", ship.latest("climb"), ending)
    scene.tag("done" if ship.latest("done") else "undone", *["alone"] * (not ship.active))
    scene.tag("reached" if ship.latest("errand_ends") else "unreached")
    scene.event.facts["hands"] = len(ship.active)
    last = ship.finish(scene)
    for hand in ship.active:
        if hand.fighter.bears("records"):
            hand.fighter.knowledge += ship.roll("1d10x10")
        if not is_home:
            hand.status = "missing"
        if "confided" in hand.life.marks:
            kind = "parted" if is_home else "last_words"
            ship.finish(ship.open(kind, last.id, hand.life.marks["confided"], who=hand))
    hosts = {ghost.name: hand for hand in ship.active for ghost in hand.fighter.ghosts}
    for hand in ship.crew:
        if host := hosts.get(hand.fighter.name):
            ship.finish(ship.open("ghost_ashore", last.id, hand.fate, victim=hand, diver=host))
    scene = ship.open("log_closed", last.id)
    lost = [hand for hand in ship.crew if hand.status == "dead"]
    scene.tag(last.kind, *last.tags, "losses" if lost else "no_losses")
    for hand in lost[:1]:
        scene.cast("victim", hand.life)
    scene.event.facts["dead"] = len(lost)
    ship.finish(scene)


def _pass_the_tribe(ship: Ship, parley: Event) -> None:
    fathoms = parley.facts["fathoms"]
    assert isinstance(fathoms, int)
    ship.state.turn += ship.roll("1d4+2")
    ship.depth = min(ship.depth, fathoms)
    is_friend = "passed" in parley.tags
    scene = ship.open("tribe_helps" if is_friend else "tribe_hinders", parley.id)
    scene.event.facts |= {name: parley.facts[name] for name in ("site", "tribe")}
    ship.finish(scene)


def _climb(ship: Ship) -> bool:
    """A sound Bore with fuel to spare walks up its own shaft. Any other needs driving."""
    is_dry = ship.fuel < CLIMB
    if ship.battered < 2 and not is_dry:
        return True
    ship.state.turn += ship.roll("1d3")
    ship.depth = ship.depth * 2 // 30 * 10
    worst, pilot = ship.worst_deck, ship.best("control")
    odds = ("damage", -5 * ship.battered), ("fuel", -10 * is_dry), ("a known road", 20)
    for _ in range(_TRIES):
        scene = ship.open("climb", ship.blows[worst] if ship.battered else "", who=pilot)
        if attempt(ship, scene, pilot, "control", *odds):
            break
    scene.tag("dry" if is_dry else "battered")
    scene.event.facts["deck"] = ship.book.decks[worst].label
    return "passed" in ship.finish(scene).tags

"""What an earlier hold leaves to a later one: its halls, crafts, relics, enemies and friends."""

from collections.abc import Sequence

from delvegen.hold.seasons import Game
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.replay import is_at_home
from delvegen.record.state import GATE, Hold, Life
from delvegen.triggers.entries import Technology
from delvegen.triggers.scene import Scene
from delvegen.world.atlas import MILES_PER_HEX

_STRONG_FEELING = 4


def reopen(game: Game, ruin: Hold, founding: Event) -> None:
    """The old squares are there as they were left, with every room to be built again."""
    scene = game.scene("ruin_reopened", founding.id)
    scene.cast("elder", ruin)
    for old in ruin.squares.values():
        if old.spot not in game.hold.squares:
            place = game.state.next_id("q")
            scene.change(c.Survey(place, *old.spot, old.card, old.dig_value, old.impassable))
    for old in (square for square in ruin.dug if square.spot != GATE):
        place = game.hold.squares[old.spot].id
        scene.change(c.Dig(place, None, "forebears"))
        changes = [
            c.Find(place, old.find) if old.find else None,
            c.Build(place, old.room, {}) if old.room else None,
            c.Ruin(place) if old.room else None,
            c.Fill(place, old.fluid) if old.fluid else None,
            c.Christen(place, old.name) if old.name else None,
        ]
        for change in filter(None, changes):
            scene.change(change)
    scene.event.facts["squares"] = len(ruin.dug)
    game.finish(scene)


def bequeath(
    game: Game, old: Game, founding: Event, party: Sequence[Life], share: int, is_kin: bool
) -> None:
    elder = old.hold

    def opening(kind: str) -> Scene:
        scene = game.scene(kind, founding.id)
        scene.cast("elder", elder)
        return scene

    scene, crafts = opening("crafts_inherited"), game.content.table("technologies", Technology)
    for craft in filter(None, map(crafts.get, elder.known)):
        if game.stream.chance(share) and all(need in game.hold.known for need in craft.needs):
            scene.change(craft.learning)
    game.finish(scene)

    if not is_kin:
        scene, world = opening("elder_hold_nearby"), game.record.world
        way = game.hold.charter.hex, elder.charter.hex
        miles = world.distance(*way) * MILES_PER_HEX
        scene.event.facts |= {"miles": miles, "bearing": world.bearing(*way)}
        game.finish(scene)

    if party and elder.ruin:
        scene = opening("survivor_joins")
        scene.cast("survivor", party[0])
        game.finish(scene)

    relics = [each for each in elder.relics if is_at_home(elder, each.holder)]
    if relics and (party or is_kin):
        treasure = max(relics, key=lambda each: each.renown)
        if not elder.ruin:
            parting = old.scene("heirloom_given")
            parting.change(c.Pass(treasure.id, party[0].id if party else game.hold.id))
            old.finish(parting)
        scene = opening("heirloom_brought")
        scene.cast("relic", treasure)
        # It comes by way of the elder hold, so that its virtue is counted here once.
        scene.change(c.Pass(treasure.id, elder.id))
        scene.change(c.Pass(treasure.id, game.hold.id))
        game.finish(scene)

    attacks = ((each, game.state.events.get(each.marks.get("attacked", ""))) for each in elder.foes)
    foes = [each for each, at in attacks if at and at.hold == elder.id and not each.foe.faction]
    if foes:
        scene, threat = opening("old_foe_stirs"), max(foes, key=lambda each: each.renown)
        scene.cast("foe", threat)
        scene.change(c.Muster(threat.id, threat.number))
        game.finish(scene)

    strongest = max(elder.neighbours.values(), key=lambda x: abs(x.stances[elder.id]), default=None)
    if strongest and abs(feeling := strongest.stances[elder.id]) >= _STRONG_FEELING:
        scene = opening("grudge_inherited" if feeling < 0 else "goodwill_inherited")
        scene.cast("faction", ours := game.hold.neighbours[strongest.id])
        scene.change(c.Stance(ours.id, game.hold.id, feeling - ours.stances[game.hold.id]))
        game.finish(scene)

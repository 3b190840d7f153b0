"""The ground decides: fights and floods on drawn maps."""

import pytest
from drawn import drawn, foe, give, played
from msgspec.structs import replace

from delvegen.hold import fights, fluids
from delvegen.hold.approach import approach
from delvegen.hold.entries import Unit
from delvegen.record import changes as c
from delvegen.record.state import GATE
from delvegen.triggers.rules import Discovery, Release

BRIDGED = """
#####.#####
#####B#####
#####.T####
"""
WAY_ROUND = """
###...#####
###.#B#####
###...T####
"""
CELLARS = """
#####.#####
###K...####
###D##.####
###M##F####
######T####
"""


def attack(game, threat):
    fights.fight(game, threat, game.hold.squares[GATE], game.record.events[-1])
    return game.record.events[-1]


def test_a_drawbridge_stops_goblins():
    game = drawn(BRIDGED)
    event = attack(game, foe(game, "rush"))
    assert (event.kind, event.facts["defence"].id) == ("foe_barred", "drawbridge")


@pytest.mark.parametrize("tactic", ["fly", "tunnel"])
def test_a_drawbridge_does_not_stop_fliers_or_tunnellers(tactic):
    game = drawn(BRIDGED)
    event = attack(game, foe(game, tactic))
    assert event.kind.startswith("battle") and "bypassed" in event.tags


def test_goblins_take_the_long_way_round_if_there_is_one():
    game = drawn(WAY_ROUND)
    assert attack(game, foe(game, "rush")).kind.startswith("battle")


def test_an_army_breaks_a_barrier_down():
    game = drawn(BRIDGED)
    assert attack(game, foe(game, "rush", number=90)).kind == "battle_lost"


def test_a_trap_catches_only_those_who_walk_over_it():
    game = drawn(BRIDGED.replace("B", "P"))
    gate = game.hold.squares[GATE]
    assert approach(game, foe(game, "rush"), gate).traps
    assert not approach(game, foe(game, "fly"), gate).traps


def test_only_swimmers_come_through_a_flooded_passage():
    game = drawn(WAY_ROUND.replace("B", ".").replace("###.#", "###P#"))
    give(game, c.Fill(game.hold.squares[1, 5].id, "water"))
    gate = game.hold.squares[GATE]
    assert approach(game, foe(game, "rush"), gate).traps
    assert game.hold.squares[1, 3] not in approach(game, foe(game, "swim"), gate).way


def test_simplified_combat_ignores_the_map():
    game = drawn(BRIDGED, combat="simplified")
    assert attack(game, foe(game, "rush")).kind.startswith("battle")


@pytest.mark.parametrize(("tactic", "kind"), [("besiege", "siege"), ("bargain", "parley")])
def test_some_foes_would_rather_wait_or_talk(tactic, kind):
    game = drawn(BRIDGED)
    assert attack(game, foe(game, tactic)).kind == kind


def flamethrowers_win(seed, fireproof):
    game = drawn(BRIDGED.replace("B", "."), seed=seed)
    unit = game.content.table("units", Unit)["flamethrower"]
    give(
        game, *(c.Enlist(who, unit.label, "q1", unit.power, {}) for who in ("p1", "p2", "p3", "p4"))
    )
    event = attack(game, foe(game, number=24, fireproof=fireproof))
    assert ("fire_failed" in event.tags) is fireproof
    return event.kind == "battle_won"


def test_flamethrowers_fail_against_the_fireproof():
    assert sum(flamethrowers_win(seed, fireproof=False) for seed in range(10)) >= 8
    assert sum(flamethrowers_win(seed, fireproof=True) for seed in range(10)) <= 2


def wins_with_magic(seed, tags):
    game = drawn(BRIDGED.replace("B", "."), seed=seed)
    give(game, c.Gain({"magic": 20}))
    threat = foe(game, number=24)
    threat.foe = replace(threat.foe, monster=replace(threat.foe.monster, tags=tags))
    return attack(game, threat).kind == "battle_won"


def test_magic_tells_against_the_undead_and_not_against_goblins():
    assert sum(wins_with_magic(seed, ("undead",)) for seed in range(10)) >= 8
    assert sum(wins_with_magic(seed, ("raider",)) for seed in range(10)) <= 2


def spots(game, source, fluid, volume):
    filled, door_held = fluids.spread(game, game.hold.squares[source], fluid, volume)
    return [square.spot for square in filled], door_held


def test_a_flood_fills_the_low_rooms_first():
    game = drawn(CELLARS)
    fluids.pour(game, game.hold.squares[1, 4], "water", 2, game.record.events[-1])
    lost = [room.id for room in game.record.events[-1].facts["rooms"]]
    assert lost[0] == "mushroom_farm"
    assert game.hold.rooms["kitchen"] and not game.hold.rooms["mushroom_farm"]


def test_a_floodgate_keeps_what_is_behind_it_dry():
    filled, door_held = spots(drawn(CELLARS), (1, 4), "water", 99)
    assert door_held and (2, 6) in filled and (4, 6) not in filled


def test_water_climbs_when_what_is_below_is_full_and_spills_into_the_next_shaft():
    assert spots(drawn(CELLARS), (3, 3), "water", 3)[0] == [(3, 3), (2, 3), (2, 6)]


def test_gas_rises():
    assert [depth for depth, _ in spots(drawn(CELLARS), (3, 3), "gas", 3)[0]] == [1, 1, 1]


def test_pumps_clear_a_flood_and_nothing_else_does():
    game = drawn(CELLARS)
    fluids.pour(game, game.hold.squares[3, 3], "water", 2, game.record.events[-1])
    fluids.recede(game)
    assert game.hold.squares[2, 3].fluid == "water"
    give(game, c.Gain({"pump": 2}))
    fluids.recede(game)
    assert not any(square.fluid for square in game.hold.dug)


@pytest.mark.parametrize(("biome", "kind"), [("hills", "flood"), ("volcano", "magma_flow")])
def test_what_would_be_water_is_magma_on_a_volcano(biome, kind):
    game = drawn(CELLARS, biome=biome)
    scene = game.scene("gathering")
    scene.cast("place", game.hold.squares[1, 4])
    fluids.release(scene, Release(fluid="water"))
    game.finish(scene)
    game.sequels.popleft()()
    assert game.record.events[-1].kind == kind


def test_a_volcano_gives_more_goods_no_water_and_mostly_fireproof_foes():
    def survey(biome):
        events = [event for seed in range(20) for event in played(seed, biome)[0].events]
        changes = [change for event in events for change in event.changes]
        finds = drawn(BRIDGED).content.table("discoveries", Discovery)
        suits = [finds[x.find.id].suit for x in changes if isinstance(x, c.Find)]
        foes = [x.foe.fireproof for x in changes if isinstance(x, c.Appear)]
        fluids = {x.fluid for x in changes if isinstance(x, c.Fill)}
        return suits.count("D") / len(suits), sum(foes) / len(foes), fluids

    (hot_goods, hot_proof, hot_fluids), (goods, proof, wet) = survey("volcano"), survey("hills")
    assert hot_goods > goods + 0.03
    assert hot_proof > 0.6 > proof
    assert "water" not in hot_fluids and "magma" in hot_fluids and "water" in wet

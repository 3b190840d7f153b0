"""What a fight's record vouches for, and so what its wording may say."""

from drawn import drawn, foe, give

from delvegen.hold import fights
from delvegen.hold.approach import approach
from delvegen.record import changes as c
from delvegen.record.state import GATE
from delvegen.triggers.rules import Attack

LONG_WAY = """
#####.#####
#####.#####
#####.#####
#####B#####
#####T#####
"""


def test_a_barrier_behind_the_defenders_has_not_been_passed():
    game = drawn(LONG_WAY)
    fliers, gate = foe(game, "fly"), game.hold.squares[GATE]
    for _ in range(20):
        way_in = approach(game, fliers, gate)
        assert game.hold.squares[3, 5] not in way_in.way
        assert way_in.bypassed is None


def test_a_foe_that_lives_below_attacks_from_its_lair():
    game = drawn(LONG_WAY)
    threat = foe(game)
    give(game, c.Muster(threat.id, threat.number, game.hold.squares[4, 5].id))
    scene = game.scene("gathering")
    scene.cast("foe", threat)
    fights.attack(scene, Attack())
    game.finish(scene)
    game.settle()
    fight = next(event for event in game.record.events if "attack" in event.tags)
    assert "from_below" in fight.tags and "from_outside" not in fight.tags


def test_only_a_second_attack_is_a_return():
    game = drawn(LONG_WAY)
    threat, returns = foe(game), []
    for _ in range(2):
        fights.fight(game, threat, game.hold.squares[GATE], game.record.events[-1])
        returns.append("returned" in game.record.events[-1].tags)
    assert returns == [False, True]

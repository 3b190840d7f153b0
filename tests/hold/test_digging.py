import pytest
from drawn import bare, give, played

from delvegen.chance import Card
from delvegen.content import Content
from delvegen.hold import delving, digging
from delvegen.record import changes as c
from delvegen.record.replay import retrace
from delvegen.record.state import DEPTH, GATE, WIDTH, touching
from delvegen.triggers import conditions

SEEDS = range(12)


def opened(cards, **rules):
    game = bare(cards, **rules)
    scene = game.scene("gathering")
    digging.open_gate(scene)
    game.finish(scene)
    return game


def sink(game, depth):
    """Break a shaft open under the gate, so that the square at `depth` is surveyed."""
    scene = game.scene("gathering")
    for row in range(1, depth):
        digging.open_square(scene, game.hold.squares[row, GATE[1]], by="test")
    game.finish(scene)
    return game.hold.squares[depth, GATE[1]]


@pytest.mark.parametrize(
    ("card", "depth", "value"),
    [("KH", 4, 0), ("KH", 5, 13), ("AH", 9, 1), ("JD", 10, 22), ("QC", 15, 36), ("7S", 39, 49)],
)
def test_dig_value_is_the_card_times_the_depth_modifier(card, depth, value):
    assert sink(opened([card]), depth).dig_value == value


def test_a_pack_can_replace_the_depth_modifier(make_pack):
    pack = make_pack({"tables/strata.yaml": "- {id: shallows, depth: 5, modifier: 3}"})
    assert sink(opened(["4H"], content=Content([pack])), 5).dig_value == 12


@pytest.mark.parametrize(("strength", "can"), [(6, False), (7, False), (8, True)])
def test_dig_strength_must_be_strictly_higher(strength, can):
    game = opened(["7H"])
    square = sink(game, 5)
    give(game, c.Gain({"dig": strength}))
    assert digging.can_dig(game.hold, square) is can


def test_a_living_hold_can_always_dig_the_first_five_depths():
    game = opened(["KH"])
    give(game, c.Gain({"dig": -9}))
    assert digging.can_dig(game.hold, sink(game, 4))


def test_a_mining_camp_is_open_from_the_start():
    game = bare()
    assert conditions.holds(game.rooms["mining_camp"].when, game.state, game.hold)


@pytest.mark.parametrize("depth", [1, 12])
def test_the_ace_of_spades_is_impassable_at_any_depth_and_strength(depth):
    game = opened(["AS"])
    give(game, c.Gain({"dig": 999}))
    assert not digging.can_dig(game.hold, sink(game, depth))


def test_a_hold_walled_in_by_aces_stays_so_until_one_is_broken():
    game = opened(["AS", "AS", "AS", "2H"])
    for _ in range(10):
        delving.delve(game)
    assert len(game.hold.dug) == 1
    scene = game.scene("gathering")
    digging.breach(scene, "wall")
    game.finish(scene)
    broken = scene.roles["wall"]
    assert broken.impassable and broken.dug_with is None and broken.dug_by != "miners"
    delving.delve(game)
    assert len(game.hold.dug) == 3


@pytest.mark.parametrize(
    ("card", "impassable"), [("JS", True), ("QS", True), ("KS", True), ("AS", False), ("KH", False)]
)
def test_simplified_digging_is_stopped_only_by_the_court_of_spades(card, impassable):
    square = opened([card, "2H"], digging="simplified").hold.squares[1, GATE[1]]
    assert (square.impassable, square.dig_value) == (impassable, None)


def test_simplified_digging_ignores_a_card_that_would_leave_no_way_on():
    game = opened(["KS"], digging="simplified")
    assert [each.impassable for each in game.hold.beside(*GATE)] == [True, True, False]


def test_simplified_digging_never_closes_a_whole_row():
    game = opened(["KS"], digging="simplified")
    scene = game.scene("gathering")
    while faces := [s for s in game.hold.squares.values() if not s.depth and s.dug is None]:
        digging.open_square(scene, faces[0], by="test")
    assert not all(game.hold.squares[1, column].impassable for column in range(WIDTH))


def test_simplified_digging_opens_the_deepest_wall_if_nothing_else_is_left():
    game = bare(["2H"], digging="simplified")
    walls = [
        c.Survey(f"q{n}", *spot, "KS", None, True) for n, spot in enumerate(touching(*GATE), 2)
    ]
    give(game, c.Survey("q1", *GATE, None, None, False), c.Dig("q1", None, "founders"), *walls)
    delving.delve(game)
    assert game.hold.dug[-1].spot == (1, GATE[1])


@pytest.mark.parametrize("suit", "HDCS")
def test_the_second_card_says_what_a_square_holds(suit):
    game = opened([f"9{suit}"])
    delving.dig(game, game.hold.squares[1, GATE[1]])
    assert game.rules[game.hold.dug[-1].find.id].suit == suit


@pytest.mark.parametrize("seed", SEEDS)
def test_every_dig_in_a_real_hold_keeps_the_rules(seed):
    record, turns, surveyed = played(seed)[0], [], []
    for event, state in retrace(record):
        hold = state.holds["h1"]
        for change in event.changes:
            if isinstance(change, c.Survey) and change.card:
                card = Card.parse(change.card)
                assert change.dig_value == card.value * (change.depth // 5)
                assert change.impassable == (change.card == "AS")
                assert 0 <= change.depth < DEPTH and 0 <= change.column < WIDTH
                assert any(
                    each.dug is not None for each in hold.beside(change.depth, change.column)
                )
                surveyed.append((change.depth, change.column))
            elif isinstance(change, c.Dig) and change.by == "miners":
                square = state.things[change.place]
                assert change.dig_strength == hold.dig_strength > square.dig_value
                assert not square.impassable
                turns.append(event.turn)
    assert turns and len(set(turns)) == len(turns)
    assert len(set(surveyed)) == len(surveyed)


@pytest.mark.parametrize("seed", SEEDS[:5])
def test_a_real_simplified_hold_has_no_values_and_no_closed_row(seed):
    squares = played(seed, digging="simplified")[1].holds["h1"].squares.values()
    assert all(each.dig_value is None and each.dug_with is None for each in squares)
    walls = [each for each in squares if each.impassable]
    assert all(each.card in ("JS", "QS", "KS") for each in walls)
    assert all(sum(each.depth == depth for each in walls) < WIDTH for depth in range(DEPTH))

"""Holds to test on: real ones, and ones drawn in ASCII."""

from functools import cache

from delvegen import hold, world
from delvegen.chance import StackedDeck, Stream
from delvegen.content import Content
from delvegen.hold.seasons import Game
from delvegen.record import changes as c
from delvegen.record.events import Charter, Record
from delvegen.record.replay import blank_state, replay
from delvegen.record.state import GATE
from delvegen.record.things import Foe, Label
from delvegen.triggers import newcomers

CONTENT = Content()
ROOMS = {
    "B": "drawbridge", "F": "floodgate", "T": "treasury", "M": "mushroom_farm",
    "D": "dormitory", "P": "pit_trap", "V": "fire_vent", "K": "kitchen", "W": "ward_stone",
}  # fmt: skip


@cache
def land(biome):
    made = world.roll_world(CONTENT, "1", (12, 10), biome)
    return made, world.roll_factions(CONTENT, "1", made)


def founded(seed=1, biome="hills", content=CONTENT, **rules):
    return hold.found_hold(content, str(seed), *land(biome), **rules)


@cache
def played(seed, biome="hills", years=80, **rules):
    record = founded(seed, biome, **rules)
    return record, hold.advance(CONTENT, record, str(seed), years=years)


def resumed(record, seed=1, content=CONTENT):
    state = replay(record)
    game = Game(content, record, state, state.holds["h1"], str(seed))
    game.stream = Stream(seed, "test")
    return game


def bare(cards=("2H",), seed=1, biome="hills", content=CONTENT, **rules):
    """Twenty dwarves and no gate yet, with a stacked deck."""
    made, factions = land(biome)
    charter = Charter("h1", made.home, (biome, *made.biomes[biome].tags), **rules)
    record = Record(made, factions, [charter], {}, [])
    state = blank_state(record)
    game = Game(content, record, state, state.holds["h1"], str(seed))
    game.deck = StackedDeck(cards)
    scene = game.scene("gathering")
    for _ in range(20):
        newcomers.new_dwarf(scene)
    game.finish(scene)
    return game


def drawn(picture, **options):
    """A hold as drawn: # is rock, . is dug, and a letter is a room. The gate is over column 5."""
    game = bare(**options)
    scene = game.scene("gathering")
    for depth, row in enumerate(picture.split()):
        for column, mark in enumerate(row):
            place = game.state.next_id("q")
            scene.change(c.Survey(place, depth, column, "2H", 0, False))
            if mark != "#":
                scene.change(c.Dig(place, 1, "miners"))
            if mark in ROOMS:
                scene.change(c.Build(place, game.rooms[ROOMS[mark]].label, {}))
    game.finish(scene)
    assert game.hold.squares[GATE].dug is not None
    return game


def foe(game, tactic="rush", number=6, power=1, fireproof=False):
    scene, foe_id = game.scene("gathering"), game.state.next_id("m")
    monster = Label("goblin", "goblin", "goblins")
    scene.change(c.Appear(Foe(foe_id, monster, number, power, tactic, fireproof)))
    game.finish(scene)
    return game.state.things[foe_id]


def give(game, *changes):
    scene = game.scene("gathering")
    for change in changes:
        scene.change(change)
    return game.finish(scene)

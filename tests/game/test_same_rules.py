"""A person plays the same simulation, and learns no more than an Overseer would."""

import json
from itertools import count

import msgspec
import pytest
from drawn import CONTENT, bare, resumed
from drawn import founded as founding
from scripted import Script, founded, of_kind, played

import delvegen
from delvegen.chance import StackedDeck
from delvegen.game.answers import square_name
from delvegen.game.offers import Offer
from delvegen.game.player import Player
from delvegen.hold import Calendar, delving, digging
from delvegen.hold.entries import Room, Unit
from delvegen.story.news import News
from delvegen.triggers.entries import Technology

TABLES = {
    "build": ("build", "rooms", Room),
    "hire": ("hire", "units", Unit),
    "study": ("research", "technologies", Technology),
}


class Scribe:
    """Takes the automatic choices, and writes down what a person would type to make them."""

    def __init__(self, game):
        self.game, self.lines = game, []

    def choose(self, question, options, advice):
        if question == "work":
            # Where nothing can be dug, the game will not take the order by name.
            self.lines.append("auto" if advice.id == "dig" else "wait")
            self.order = len(self.lines) - 1
        elif question in TABLES and advice.id:
            command, table, schema = TABLES[question]
            self.lines[-1] = f"{command} {Offer(CONTENT.table(table, schema)[advice.id], '').name}"
        elif question in ("dig", "site"):
            command = "dig" if question == "dig" else self.lines[-1]
            self.lines[-1] = f"{command} {square_name(self.game.state.things[advice.id].spot)}"
        elif question == "answer" and len(options) > 1 and self.lines[self.order] != "auto":
            self.lines.append(str(options.index(advice) + 1))
        return advice


@pytest.mark.parametrize("mode", ["standard", "simplified"])
def test_a_person_who_makes_the_automatic_choices_gets_the_automatic_history(tmp_path, mode):
    for seed in count():
        folder = founded(tmp_path / str(seed), seed, digging=mode)
        record = delvegen.open_campaign(folder).record
        calendar = Calendar(CONTENT, record, str(seed))
        calendar.games["h1"].overseer = scribe = Scribe(calendar.games["h1"])
        while record.turns < 48 and calendar.standing():
            calendar.step()
        if {"dig", "build", "hire", "research", "2"} <= {x.split()[0] for x in scribe.lines}:
            break
    script, campaign = played(folder, *scribe.lines, answers=False)
    assert script.lines == []
    assert msgspec.json.encode(campaign.record) == msgspec.json.encode(record)
    unplayed = delvegen.Campaign(msgspec.structs.replace(campaign.pins, years=12))
    assert unplayed.record.events == campaign.record.events


def test_the_council_plays_as_advance_does(tmp_path):
    _, campaign = played(founded(tmp_path / "played"), "auto 3", "auto 5 years")
    assert (
        campaign.record.events
        == delvegen.advance(founded(tmp_path / "b"), 6).campaign.record.events
    )


def test_a_secret_is_told_only_to_the_overseer_who_ordered_it(tmp_path, make_pack):
    events = """
- {id: plot, system: life, arises: watch, once: true, secret: true}
- {id: ask, system: life, interest: 0, arises: watch, once: true,
   then: [{one_of: [cheat, pay], decided: true}]}
- {id: cheat, system: life, secret: true}
- {id: pay, system: life, interest: 0, effects: [goods: -1d4-1]}
"""
    words = {f"{kind}/log": [f"There was a {kind}."] for kind in ("plot", "ask", "cheat", "pay")}
    words |= {"cheat/choice": ["Cheat them."], "pay/choice": ["Pay up."]}
    pack = make_pack({"tables/events/a.yaml": events, "grammars/story/a.json": json.dumps(words)})
    script, campaign = played(founded(tmp_path / "hold", pack=(pack,)), *["wait"] * 5)
    assert of_kind(campaign, "plot")
    assert "There was a plot" not in script.said
    assert "1 Cheat them. 2 Pay up. (Costs 2 to 5♦.)" in script.said
    assert "Known only to you: There was a cheat." in script.said


def test_every_answer_is_put_in_words_that_fit_the_facts():
    worded = set()

    class Asker:
        def choose(self, question, options, advice):
            if question == "answer":
                news = News(CONTENT, record, "1", "h1")
                for option in options:
                    words = news.choice(option.plan)
                    assert words.lower() != option.id.replace("_", " ") + "."
                    worded.add(option.id)
            return advice

    for seed in range(3):
        record = founding(seed)
        calendar = Calendar(CONTENT, record, str(seed))
        calendar.games["h1"].overseer = Asker()
        while record.turns < 240 and calendar.standing():
            calendar.step()
    assert len(worded) > 5


def test_an_answer_with_no_wording_is_reported(make_pack):
    events = """
- {id: knock, system: life, interest: 0, arises: chance, then: [{one_of: [opened], decided: true}]}
- {id: opened, system: life, interest: 0}
"""
    words = '{"knock/log": ["A knock."], "opened/log": ["It was opened."]}'
    pack = make_pack({"tables/events/a.yaml": events, "grammars/story/a.json": words})
    (problem,) = delvegen.check([pack])
    assert "add 'opened/choice'" in problem


class Wary:
    """Digs the square that it is told to, and heeds every warning."""

    def __init__(self, square):
        self.wanted = (square.id, "warning_heeded")

    def choose(self, question, options, advice):
        return next((option for option in options if option.id in self.wanted), advice)


def test_a_warned_square_hides_its_find_and_keeps_its_card_and_may_be_dug_later():
    for seed in range(200):
        game = resumed(founding(seed), seed)
        square = game.hold.squares[1, 5]
        game.deck, game.overseer = StackedDeck(["KC"]), Wary(square)
        delving.delve(game)
        game.settle()
        if square.dug is None:
            break
    described = Player(game, Script(), str(seed)).view.describe(square.spot)
    assert "warned" in described
    assert square.find.name not in described
    game.deck = StackedDeck(["2H"])
    delving.delve(game)
    assert square.dug is not None
    assert game.hold.latest["dig"].facts["card"] == "KC"


def test_surveys_that_are_put_off_can_still_never_wall_in_a_simplified_hold():
    class Idle:
        def choose(self, question, options, advice):
            return options[-1]

    game = bare(["KS"], digging="simplified")
    automatic, game.overseer = game.overseer, Idle()
    scene = game.scene("gathering")
    digging.open_gate(scene)
    game.finish(scene)
    assert len(digging.unsurveyed(game.hold)) == 3
    game.overseer = automatic
    digging.prospect(game)
    assert sorted(square.impassable for square in digging.faces(game.hold)) == [False, True, True]

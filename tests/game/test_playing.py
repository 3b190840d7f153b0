import shutil

import pytest
from click.testing import CliRunner
from scripted import founded, interrupt, of_kind, played

import delvegen
from delvegen.chance import Card
from delvegen.cli import main
from delvegen.game.answers import read_card, read_seasons, read_square


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    return founded(tmp_path_factory.mktemp("game") / "hold")


@pytest.fixture
def folder(fresh, tmp_path):
    return shutil.copytree(fresh, tmp_path / "hold")


def test_orders_are_carried_out_and_the_sitting_ends_with_the_chronicle(folder):
    cards = ("cards", "dig f1", "9h", "build", "mining", "", "hire", "miner", "wait 1 year")
    script, campaign = played(folder, *cards, "map", "hold", "help", "help figures", "quit")
    hold = campaign.state.holds["h1"]
    assert hold.squares[1, 5].room.id == "mining_camp"
    assert [event.facts["unit"].id for event in of_kind(campaign, "hired")] == ["miner"]
    assert "[ MC ]" in script.text
    assert "mining camp F1" in script.said
    assert "The Chronicle of" in script.text
    assert max(len(line) for line in script.text.splitlines()) < 80


def test_each_season_is_saved_as_it_ends_and_one_undo_takes_back_the_sitting(folder):
    before, seen = (folder / "campaign.json").read_bytes(), []

    def wait():
        seen.append(delvegen.open_campaign(folder).record.turns)
        return ""

    played(folder, wait, wait, wait)
    assert seen == [1, 2, 3]
    delvegen.undo(folder)
    assert (folder / "campaign.json").read_bytes() == before


@pytest.mark.parametrize("ending", [(), ("quit",), (interrupt,)], ids=["eof", "quit", "ctrl-c"])
def test_leaving_in_mid_season_keeps_the_finished_ones_and_no_more(folder, ending):
    chronicle = (folder / "chronicle.md").read_text()
    script, campaign = played(folder, "cards", "f1", "9h", "wait", "f2", "3d", *ending)
    assert "survey F2 > 3d" in script.text
    assert campaign.record.turns == 3
    assert (2, 5) not in campaign.state.holds["h1"].squares
    assert (folder / "chronicle.md").read_text() != chronicle


def test_another_history_says_how_many_played_seasons_it_drops(folder):
    def rerolled(year):
        return " ".join(delvegen.reroll(folder, f"history:{year}").said)

    _, campaign = played(folder, *[""] * 6, "quit")
    assert campaign.record.turns == 7
    delvegen.advance(folder, 2)
    assert "`play`" not in rerolled(3)
    assert "three seasons of `play` are gone" in rerolled(2)
    assert "`play`" not in rerolled(2)
    assert "three seasons of `play` are gone" in rerolled(1)


def test_a_sitting_without_a_finished_season_changes_nothing(folder):
    before = (folder / "campaign.json").read_bytes()
    played(folder, "build", "map", "", "dig", "back")
    assert (folder / "campaign.json").read_bytes() == before


def test_real_cards_decide_the_survey_and_the_find_and_each_is_asked_for_once(folder):
    lines = ("f1", "queen of diamonds", "survey f2 e1", "AS", "joker", "7♣", "f2")
    script, campaign = played(folder, *lines, "wait", cards=True)
    squares = campaign.state.holds["h1"].squares
    assert of_kind(campaign, "dig")[0].facts["card"] == "QD"
    assert (squares[2, 5].impassable, squares[1, 4].card) == (True, "7C")
    assert (1, 6) not in squares
    assert script.text.count("what F1 holds") == 1
    assert "'joker' is not a card" in script.said
    assert "F2 is impassable" in script.said


def test_a_mistake_gets_a_helpful_line_and_costs_no_season(folder):
    mistakes = {
        "bulid": "Did you mean 'build'?",
        "h": "could be hire or hold or help",
        "dig z9": "Z9 is off the map",
        "dig f0": "F0 is dug already",
        "dig a9": "A9 does not touch a dug square",
        "dig up": "'up' is not a square",
        "build frge": "Did you mean 'forge'?",
        "build forge": "needs an empty square",
        "build mint": "has yet to earn it",
        "build 99": "numbered from 1 to",
        "hire": "No room has a post",
        "research ²": "There is no craft",
        "wait forever": "not a length of time",
        "wait 999 years": "from one season to 100 years",
        "survey f1": "F1 has its card",
        "\x1b[2J": "There is no command called '[2j'",
        "9" * 5000: "too long",
    }
    script, campaign = played(folder, *mistakes)
    replies = script.said.split("dig, build, hire, research, wait, help >")[1:]
    assert [
        (x, hint) for x, hint in zip(replies, mistakes.values(), strict=True) if hint not in x
    ] == []
    assert campaign.record.turns == 1


@pytest.mark.parametrize(
    ("read", "texts", "meant"),
    [
        (read_square, ("f2", "f 2", "2f"), (2, 5)),
        (read_card, ("10h", "10 h", "10♥", "10 of hearts"), Card(10, "H")),
        (read_card, ("as", "ace of spades", "a spade"), Card(1, "S")),
        (read_seasons, ("4", "4 seasons", "a year", "1y", "year"), 4),
    ],
)
def test_the_ways_of_writing_an_answer(read, texts, meant):
    assert set(map(read, texts)) == {meant}


def test_players_take_turns_and_one_who_leaves_does_not_undo_anothers_move(tmp_path):
    folder = founded(tmp_path / "table", players=3)
    script, campaign = played(
        folder, "f1", "2h", "wait", "research 1", "f2", "3h", "4h", cards=True
    )
    assert [charter.founded for charter in campaign.record.charters] == [0, 0, 0]
    assert len({charter.hex for charter in campaign.record.charters}) == 3
    assert campaign.record.turns == 3
    assert [len(of_kind(campaign, "dig", hold)) for hold in ("h1", "h2", "h3")] == [2, 0, 0]
    names = [campaign.record.names[hold].full for hold in ("h1", "h2", "h3")]
    turns = [script.text.index(f"── {name}, summer") for name in names]
    assert turns == sorted(turns)

    script, campaign = played(folder, "wait 2", holds=[names[1]])
    assert names[0] not in script.text.split("The Chronicle")[0]
    assert campaign.record.turns > 3


def test_the_tutorial_can_be_followed_by_typing_what_it_says(tmp_path):
    tries = ["research timbering"] * 8
    lines = ["dig F1", "build", "F2", "dig down", "build", "mining camp", "", "hire", "miner"]
    lines += ["dig down", "survey", "dig f5", *tries, "dig down", "1", "wait 1 year"]
    words = ["play", "--tutorial", "--out", str(tmp_path / "first")]
    result = CliRunner().invoke(main, words, "\n".join(lines), catch_exceptions=False)
    said = " ".join(result.stdout.split())
    lessons = [said.index(f"Lesson {number} of 11") for number in range(1, 12)]
    assert lessons == sorted(lessons)
    assert "`build` comes in a later lesson" in said
    assert "A♠, impassable" in said[lessons[1] : lessons[2]]
    assert "Dig Value 3, and your Dig Strength of 3 must be higher" in said[lessons[6] : lessons[7]]
    assert "Your answer" in said[lessons[8] : lessons[9]]
    assert result.exit_code == 0


def test_a_fallen_hold_ends_the_game_and_cannot_be_played_again(tmp_path, make_pack):
    doom = "- {id: doom, system: life, interest: 0, arises: watch, effects: [end: swallowed]}"
    pack = make_pack({"tables/events/doom.yaml": doom})
    folder = founded(tmp_path / "doomed", pack=(pack,))
    script, _ = played(folder, "auto 2 years", "wait")
    assert "has fallen: swallowed" in script.said
    assert script.lines == ["wait"]
    with pytest.raises(delvegen.DelvegenError, match="has fallen"):
        played(folder)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("nowhere", "There is no campaign in nowhere"),
        ("somewhere --seed 1", "--seed is for a new game"),
        ("somewhere --tutorial", "--tutorial is for a new game"),
        ("--tutorial --cards", "--cards conflicts with --tutorial"),
        ("--players 0", "from 1 to 8"),
        ("--hold Any", "--hold picks from a saved campaign"),
    ],
)
def test_options_that_cannot_be_are_refused_before_anything_is_written(
    run, tmp_path, words, message
):
    assert message in run("play", *words.split(), status=1).stderr
    assert list(tmp_path.iterdir()) == []

import json
import shutil
from copy import deepcopy
from pathlib import Path

import pytest
from reports.proofs import misprints

import delvegen
from delvegen.campaign.sailings import sail_from
from delvegen.campaign.stages import Played
from delvegen.grammar import plain
from delvegen.record.state import Life


@pytest.fixture(scope="module")
def campaign():
    rolled = (delvegen.Campaign(delvegen.Pins(seed=str(n), years=20)) for n in range(50))
    return next(c for c in rolled if len(c.state.holds["h1"].adults(20)) > 14 and c.chronicles)


@pytest.fixture
def folder(campaign, run, tmp_path):
    run("chronicle", "--seed", campaign.pins.seed, "--years", 20, "--out", "hold")
    return tmp_path / "hold"


def sailed(campaign, seed):
    copy = campaign.revised(Played(deepcopy(campaign.record)), campaign.as_told())
    voyage = sail_from(copy, None, "", str(seed))
    return voyage, copy.revised(told=campaign.as_told())


def test_what_comes_back_or_fails_to_enters_the_record_and_the_next_chapter(campaign):
    seen, known = set(), len(campaign.record.events)
    wanted = {"bore_comes_home", "bore_lost", "died_with_the_bore", "raised_on_the_bore"}
    for seed in range(60):
        voyage, after = sailed(campaign, seed)
        new = [event for event in after.record.events[known:] if "voyage" in event.tags]
        departure, is_home = new[0], bool(voyage.ship.latest("came_home"))
        assert int(departure.causes[0][1:]) <= known
        assert after.state.things[departure.about["place"]].dug is not None
        for hand in (hand for hand in voyage.ship.crew if hand.source):
            expected = "dead" if hand.status in ("dead", "ghost") else "here" if is_home else "away"
            assert after.state.get(hand.source, Life).status == expected
            assert hand.source in departure.cast.values()
        if not seen.issuperset(event.kind for event in new):
            seen.update(event.kind for event in new)
            before, chronicle = campaign.chronicles["h1"], after.chronicles["h1"]
            told = {event for chapter in chronicle.chapters for event in chapter.told}
            assert told >= {event.id for event in new}
            assert chronicle.chapters[0] == before.chapters[0] or len(before.chapters) < 3
            assert not list(misprints(chronicle, after.record.names))
        if seen >= wanted:
            break
    assert seen >= wanted


def test_the_log_gives_the_holds_own_reason(campaign):
    voyage, _ = sailed(campaign, 1)
    names = voyage.ship.record.names
    opening = plain(voyage.log.entries[0].passages[0].parts, names)
    assert voyage.ship.record.events[0].facts["reason"] in opening
    assert campaign.record.names["h1"].full in opening


def test_a_voyage_is_kept_can_be_undone_and_the_hold_plays_on(run, folder):
    before = (folder / "campaign.json").read_bytes()
    log = json.loads(run("expedition", "log", "--campaign", folder, "--format", "json").stdout)
    [kept] = (folder / "voyages").glob("*.md")
    assert log["bore"] in kept.read_text(encoding="utf-8")
    assert log["bore"] in (folder / "chronicle.md").read_text(encoding="utf-8")
    kept.write_text("My notes")
    run("undo", folder)
    assert (folder / "campaign.json").read_bytes() == before
    run("expedition", "log", "--campaign", folder)
    assert kept.read_text() == "My notes"
    run("advance", folder, "--by", 3)


def test_another_history_names_the_voyage_that_it_drops(run, folder):
    log = json.loads(run("expedition", "log", "--campaign", folder, "--format", "json").stdout)
    first, again = (" ".join(delvegen.reroll(folder, "history:20").said) for _ in range(2))
    assert f"The voyage of {log['bore']} in year 20 is gone" in first and "undo" in first
    assert "The voyage of" not in again and any((folder / "voyages").glob("*.md"))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--errand", "lost_bore"], "It has reason for: "),
        (["--errand", "lod"], "Did you mean 'lode'"),
        (["--avoid", "spiders"], "conflicts with --campaign"),
        (["--out", "hold/chronicle.md"], "belongs to a campaign"),
    ],
)
def test_a_refused_voyage_changes_nothing(run, folder, words, message):
    before = (folder / "campaign.json").read_bytes()
    assert message in run("expedition", "log", "--campaign", "hold", *words, status=1).stderr
    assert (folder / "campaign.json").read_bytes() == before
    assert not (folder / "voyages").exists()


def test_a_holds_materials_and_artefacts_go_on_the_bench(run):
    shutil.copytree(Path(__file__).parents[2] / "outputs/example", "hold")
    hold = delvegen.open_campaign("hold").state.holds["h1"]
    bench = json.loads(run("expedition", "craft", "--campaign", "hold", "--format", "json").stdout)
    names = [each["name"] for each in bench["materials"] if each["tags"]]
    held = [each.relic for each in hold.relics if each.holder in ("h1", *hold.people)]
    assert set(names) >= {label.name for label, _ in hold.materials.values()} != set()
    assert sum("(" in name for name in names) == len(held)

import json
import shutil
from collections import Counter
from copy import deepcopy
from pathlib import Path

import pytest
from reports.proofs import misprints

import delvegen
from delvegen.campaign.sailings import Reason, sail_from
from delvegen.campaign.stages import Played
from delvegen.grammar import plain
from delvegen.record.state import Life

GAINS = {
    "lost_bore": {"morale"},
    "knocking": {"lore", "morale"},
    "cure": {"healing"},
    "sluice": {"pump"},
    "ember": {"food", "cheer"},
    "names": {"morale"},
    "lode": {"goods"},
    "pillar": {"dig", "morale"},
}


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


def holdings(hold):
    total = Counter(hold.stocks)
    total.update(hold.stats)
    return total


@pytest.mark.parametrize(("errand", "gains"), GAINS.items())
def test_an_errand_enriches_the_hold_only_if_it_is_done(campaign, monkeypatch, errand, gains):
    # No one history has a reason for every errand, so its latest event stands in for one.
    def reason(edition, book, wanted, stream):
        return Reason(edition.record.events[-1], book.errands[errand], "the late troubles")

    monkeypatch.setattr("delvegen.campaign.sailings._reason", reason)
    before, seen = holdings(campaign.state.holds["h1"]), set()
    for seed in range(60):
        copy = campaign.revised(Played(deepcopy(campaign.record)), campaign.as_told())
        ship = sail_from(copy, None, errand, str(seed)).ship
        if not ship.latest("came_home") or any(hand.fate for hand in ship.crew if hand.source):
            continue  # A loss moves the hold's figures too.
        after = holdings(copy.revised(told=campaign.as_told()).state.holds["h1"])
        is_done = bool(ship.latest("done"))
        assert set(after - before) == (gains if is_done else set())
        seen.add(is_done)
        if len(seen) == 2:
            break
    assert seen == {True, False}


def test_salvage_and_gains_are_in_the_saved_hold_until_undone(campaign, run, folder):
    def saved():
        return delvegen.open_campaign(folder).state.holds["h1"]

    before = saved()
    seed, after = next(
        (seed, hold)
        for seed in range(60)
        for voyage, sequel in [sailed(campaign, seed)]
        for hold in [sequel.state.holds["h1"]]
        if voyage.ship.latest("done") and hold.materials.keys() > before.materials.keys()
    )
    run("expedition", "log", "--campaign", folder, "--seed", seed)
    assert holdings(saved()) == holdings(after) != holdings(before)
    assert saved().materials.keys() == after.materials.keys()
    run("undo", folder)
    assert (holdings(saved()), saved().materials) == (holdings(before), before.materials)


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

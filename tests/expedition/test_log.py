import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from reports.proofs import FAULTS

from delvegen import Expedition, render_voyage
from delvegen.content import Content
from delvegen.publish.expedition.log import data
from delvegen.story.voyage import check_expedition

SEEDS = 80


@pytest.fixture(scope="module")
def voyages(book):
    return [Expedition(seed, content=book.content).voyage() for seed in range(SEEDS)]


@pytest.fixture(scope="module")
def logs(voyages):
    return [data(voyage) for voyage in voyages]


def passages(log):
    return [passage["text"] for entry in log["entries"] for passage in entry["passages"]]


def test_logs_are_free_of_misprints(logs):
    faults = FAULTS | {"no capital after speech": r"\.” [a-z]", "a dash": "[–—]| - "}
    found = []
    for log in logs:
        notes = [note for entry in log["entries"] for note in entry["notes"]]
        for text in (*passages(log), *notes, log["situation"]):
            found += [f"no full stop: {text}"] * (not re.search(r"[.!?]”?$", text))
            found += [f"unmatched quotes: {text}"] * (text.count("“") != text.count("”"))
            for name, pattern in faults.items():
                if match := re.search(pattern, text):
                    found.append(f"{name}: {text[max(0, match.start() - 40) : match.end() + 30]}")
    assert not sorted(set(found))


def test_a_log_hardly_repeats_a_sentence(logs):
    repeats = total = 0
    for log in logs:
        sentences = Counter(s for text in passages(log) for s in re.split(r"(?<=[.!?]) ", text))
        repeats += sentences.total() - len(sentences)
        total += sentences.total()
    assert repeats <= total // 200


def test_the_dead_take_no_part_and_causes_come_first(voyages):
    for ship, _ in voyages:
        dead = set()
        for event in ship.record.events:
            assert all(int(cause[1:]) < event.order for cause in event.causes)
            if event.kind in ("resurrected", "incarnated"):
                dead.remove(event.roles["victim"])
            assert dead.isdisjoint(event.cast.values()), event.kind
            if event.kind == "died":
                assert event.causes
                dead.add(event.roles["victim"])
        assert dead == {hand.life.id for hand in ship.crew if hand.status in ("dead", "ghost")}


def test_every_death_is_told_and_indexed_with_its_cause(logs):
    for log in logs:
        told = {e for entry in log["entries"] for p in entry["passages"] for e in p["events"]}
        assert {event.id for event in log["events"] if event.kind == "died"} <= told
        assert all(hand["died"]["cause"] for hand in log["crew"] if hand["status"] == "dead")


def test_a_fight_names_everyone_whom_it_kills(voyages, logs):
    massacres = 0
    for (ship, _), log in zip(voyages, logs, strict=True):
        told = [passage for entry in log["entries"] for passage in entry["passages"]]
        for fight in (event for event in ship.record.events if "rounds" in event.facts):
            deaths = [e for e in ship.record.events if e.kind == "died" and fight.id in e.causes]
            dead = [death.roles["victim"] for death in deaths]
            text = " ".join(passage["text"] for passage in told if fight.id in passage["events"])
            assert all(ship.record.names[each].short in text for each in dead), text
            massacres += len(dead) > 1
    assert massacres


def test_voyages_between_them_do_everything_that_a_crew_can(book, voyages):
    events = [event for ship, _ in voyages for event in ship.record.events]
    kinds = {event.kind for event in events}
    assert kinds >= {"parley", "tinkered", "learned", "dived", "showdown", "came_home", "stranded"}
    assert kinds >= {"resurrected", "ghosted", "reanimated", "buried"}
    assert len({event.facts["site"].id for event in events if event.kind == "sighted"}) >= 40
    assert len({event.facts["creature"].id for event in events if "creature" in event.facts}) >= 40


def test_a_log_has_all_its_records_and_its_map_beside_it(run):
    run("expedition", "log", "--seed", 7, "--out", "log.md")
    log = Path("log.md").read_text(encoding="utf-8")
    headings = ["The route", "The current situation", "The Bore", "Character index", "Armory"]
    assert re.findall("^## (.*)", log, re.M) == [*headings, "Inventory", "Menagerie"]
    assert "(log-route.svg)" in log and Path("log-route.svg").exists()
    assert run("expedition", "log", "--seed", 7).stdout.split("## The route")[0] in log


def test_the_map_names_every_landing(voyages, logs):
    for voyage, log in list(zip(voyages, logs, strict=True))[:12]:
        words = " ".join(ElementTree.fromstring(render_voyage(voyage, "svg")).itertext()).lower()
        assert all(entry["place"].lower() in words for entry in log["entries"])


def test_avoided_topics_stay_out_of_a_voyage():
    content = Content(avoid=Content().topics())
    for seed in range(25):
        log = data(Expedition(seed, content=content).voyage())
        assert not re.search("spider|ghost|Thoughtful Corpse", " ".join(passages(log)))


@pytest.mark.parametrize(
    ("file", "entry", "message"),
    [
        ("sites", "{id: pit, name: the Pit, band: 1, test: move}", "has no 'sight+pit'"),
        ("events", "{id: hiccups, system: life, arises: chance}", "'hiccups' is missing"),
        ("gear", "{id: awl, name: awl, kind: tool, recipe: {tip: sharpe 2}}", "mean 'sharp'"),
        ("sites", "{id: pit, name: the Pit, band: 1, test: move, gear: knif}", "mean 'knife'"),
    ],
)
def test_check_finds_what_a_pack_lacks(make_pack, file, entry, message):
    pack = make_pack({f"tables/expedition/{file}/mine.yaml": f"- {entry}"})
    assert any(message in problem for problem in check_expedition(Content([pack])))


def test_the_check_command_covers_expeditions(run, make_pack):
    pack = make_pack({"tables/expedition/events.yaml": "- {id: hic, system: life, arises: chance}"})
    assert "'hic' is missing" in run("check", "--pack", pack, status=1).stdout


def test_a_chronicle_loads_nothing_of_an_expedition(tmp_path):
    script = """
import json, sys
opened = []
sys.addaudithook(lambda event, args: opened.append(str(args[0])) if event == "open" else None)
from delvegen.cli import main
main(["chronicle", "--seed", "1", "--years", "5", "--out", "hold"], standalone_mode=False)
print(json.dumps([*opened, *sys.modules]))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    loaded = json.loads(done.stdout.splitlines()[-1])
    assert any("grammars/story" in each.replace("\\", "/") for each in loaded)
    assert not [each for each in loaded if re.search(r"[./\\](expedition|voyage[./\\])", each)]


def test_the_map_is_written_beside_a_log_whose_ending_is_in_capitals(run):
    run("expedition", "log", "--seed", 7, "--out", "log.MD")
    assert "(log-route.svg)" in Path("log.MD").read_text(encoding="utf-8")
    assert Path("log-route.svg").exists()

"""The saves in `saves/` were written by earlier code, with a pack that is gone."""

import gzip
import html
import json
import re
from pathlib import Path

import pytest
from drawn import CONTENT

from delvegen.campaign.document import FORMAT
from delvegen.hold import event_rules

SAVES = sorted(Path(__file__).with_name("saves").glob("format-*.json.gz"))


@pytest.fixture(params=SAVES, ids=lambda path: path.name)
def old(request, tmp_path):
    """The save, in the folder `c`, under tables and grammars that have changed a great deal."""
    raw = gzip.decompress(request.param.read_bytes())
    gone = [{"id": rule.id, "remove": True} for rule in event_rules(CONTENT) if rule.after]
    events = CONTENT.table("events", type(event_rules(CONTENT)[0])).ids()
    reworded = {f"{key.split('+')[0]}+replace": ["Changed."] for key in CONTENT.grammar("story")}
    for name, data in {
        "campaign.json": raw,
        ".delvegen/packs/001/tables/events.yaml": [x for x in gone if x["id"] in events],
        ".delvegen/packs/001/grammars/story.json": reworded,
    }.items():
        (tmp_path / "c" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "c" / name).write_bytes(data if data is raw else json.dumps(data).encode())
    return json.loads(raw)


def lost(old, new, where="save"):
    """Within a format, keys may be added and nothing else may differ."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [x for key in old for x in lost(old[key], new.get(key, ...), f"{where}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [x for pair in zip(old, new, strict=True) for x in lost(*pair, f"{where}[]")]
    return [] if old == new else [where]


def runs_of(hold):
    passages = (passage for chapter in hold["chapters"] for passage in chapter["passages"])
    runs = (part for passage in passages for part in passage["parts"] if isinstance(part, str))
    return [line.strip() for run in runs for line in run.splitlines()]


def test_the_present_format_has_a_kept_save():
    assert f"format-{FORMAT}.json.gz" in [path.name for path in SAVES]


def test_it_opens_with_the_same_facts_and_words(run, old):
    assert "goose_takes_office" in [event["kind"] for event in old["holds"][0]["events"]]
    now = json.loads(run("chronicle", "--campaign", "c", "--format", "json").stdout)
    assert lost({**old, "format": FORMAT}, now) == []
    events = run("events", "--campaign", "c").stdout
    assert "A goose took the high seat." in events and "Changed." not in events


def test_it_exports_with_the_same_words(run, old, tmp_path):
    run("chronicle", "--campaign", "c")
    run("export", "c", "html", "--out", "book.html")
    run("export", "c", "obsidian", "--out", "vault")

    def read(paths):
        return " ".join(path.read_text(encoding="utf-8") for path in paths).replace("\\", "")

    book = html.unescape(re.sub("<[^>]*>", "", read([tmp_path / "book.html"])))
    for text in (book, *(read((tmp_path / name).rglob("*.md")) for name in ("c", "vault"))):
        assert "Khazâd's Rest" in text and "a goose took the high seat" in text
        assert "Four strangers mended the pump." in text
        assert [words for words in runs_of(old["holds"][0]) if words not in text] == []


def test_it_can_be_carried_on(run, old, tmp_path):
    run("advance", "c", "--by", 3)
    now = json.loads((tmp_path / "c/campaign.json").read_bytes())
    for before, after in zip(old["holds"], now["holds"], strict=True):
        closed = before["chapters"][:-1]
        assert lost(closed, after["chapters"][: len(closed)]) == []
        assert lost(before["events"], after["events"][: len(before["events"])]) == []
        assert "Changed." in json.dumps(after["chapters"][-1])
    assert now["turns"] == old["turns"] + 12

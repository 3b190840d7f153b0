"""What every export shares: whose it is, and where it goes."""

import json
from html import unescape

import pytest

import delvegen
from delvegen import Campaign, Pins
from delvegen.campaign.edition import Edition
from delvegen.publish.export.play import tables_of

TARGETS = ("html", "obsidian", "foundry")


def words_in(path):
    files = [each for each in (path, *path.rglob("*")) if each.is_file()]
    text = "\n".join(f"{each.name}\n{each.read_text('utf-8')}" for each in files)
    return unescape(text.split("@font-face")[0]).lower()


@pytest.mark.parametrize("target", TARGETS)
def test_players_get_no_secret_and_no_seed(saved, exported, target):
    theirs = words_in(exported(target, "players"))
    packet = saved.campaign.packet
    truths = [item.cells[-1] for item in packet.section("rumours").items]
    longest = [max((p for p in text if isinstance(p, str)), key=len).lower() for text in truths]
    assert not any(mark in theirs for mark in ("xyzzy", "plugh", "for the gm", "closer look"))
    mine = words_in(exported(target))
    assert any(truth in mine and truth not in theirs for truth in longest)
    if target != "foundry":
        assert all(mark in mine for mark in ("xyzzy", "hid the plugh", "for the gm", "closer look"))


def test_foundry_tables_read_back_the_same(saved, exported):

    tables = tables_of(saved.campaign, Edition(saved.campaign))
    assert {"rumours", "encounters"} < tables.keys()
    assert any(saved.name in row.text for table in tables.values() for row in table.rows)
    for key, table in tables.items():
        path = exported("foundry") / f"{key}.json"
        (read,) = delvegen.read_tables(path).tables
        assert (read.die, read.rows, read.warnings) == (table.die, table.rows, ())
        for result in json.loads(path.read_text("utf-8"))["results"]:
            assert result["text"] == result["description"] and "<" not in result["text"]


def test_foundry_tables_may_share_one_file(saved, exported, run):
    run("export", saved.folder, "foundry", "--out", "all.json")
    listed = json.loads(run("roll", "all.json", "--list", "--format", "json").stdout)
    assert len(listed) == len(list(exported("foundry").glob("*.json")))


def test_a_named_book_is_one_file_and_always_the_same(saved, exported, run, tmp_path):
    run("export", saved.folder, "html", "--out", "mine.html")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [exported("html").read_bytes()]


def test_no_export_goes_over_the_save_or_the_other_edition(saved, exported, run):
    for target, out, why in (
        ("foundry", saved.folder / "campaign.json", "campaign's save"),
        ("foundry", exported("foundry", "players"), "another campaign or edition"),
    ):
        assert why in run("export", saved.folder, target, "--out", out, status=1).stderr


@pytest.mark.parametrize("role", ["settlers", "delvers"])
def test_a_packet_is_exported_after_the_campaign_has_moved_on(role, tmp_path):
    started = delvegen.start(Campaign(Pins(seed="7", size=(8, 8))), role)
    campaign = delvegen.found(delvegen.write_start(started, tmp_path / "c").folder).campaign
    for reader in ("gm", "players"):
        book = delvegen.export(campaign, "html", tmp_path / reader, reader=reader).path
        text = book.read_text("utf-8")
        assert (f"The packet for {role}" in text) == (reader == "gm") and 'id="handout"' in text
        assert delvegen.export(
            campaign, "foundry", tmp_path / f"{reader}-tables", reader=reader
        ).files

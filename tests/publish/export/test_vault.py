import re
import shutil
from collections import Counter

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import delvegen
from delvegen import Campaign, Pins
from delvegen.publish.export.vault import note_name

LINK = re.compile(r"(?<!\\)\[\[(.*?)(?:\\?\|.*?)?\]\]")


def notes(vault):
    return {path: path.read_text("utf-8") for path in sorted(vault.rglob("*.md"))}


def parts(text):
    _, front, body = text.split("---\n", 2)
    return yaml.safe_load(front), body


def broken_links(vault):
    written = notes(vault)
    names = Counter(path.stem.casefold() for path in written)
    links = {name for text in written.values() for name in LINK.findall(text)}
    pictures = {
        path.parent / picture
        for path, text in written.items()
        for picture in re.findall(r"^!\[.*\]\((.*)\)$", text, re.MULTILINE)
    }
    assert links and pictures
    lost = [picture for picture in pictures if not picture.is_file()]
    return [*(name for name in links if names[name.casefold()] != 1), *lost]


@pytest.mark.parametrize("reader", ["gm", "players"])
def test_every_link_leads_to_just_one_note(exported, reader):
    assert broken_links(exported("obsidian", reader)) == []


def test_everything_has_a_note_with_flat_front_matter(saved, exported):
    fronts = [parts(text)[0] for text in notes(exported("obsidian")).values()]
    kinds, campaign = Counter(front["type"] for front in fronts), saved.campaign
    assert (kinds["hold"], kinds["voyage"], kinds["packet"], kinds["handout"]) == (2, 1, 1, 1)
    assert kinds["chapter"] == sum(len(each.chapters) for each in campaign.chronicles.values())
    assert (kinds["faction"], kinds["site"]) == (len(campaign.factions), len(campaign.world.sites))
    assert kinds["dwarf"] > 3
    for front in fronts:
        assert all(isinstance(word, str) for word in front.pop("tags") + front.pop("aliases"))
        assert all(isinstance(value, str | int) for value in front.values())


def test_relics_and_monsters_have_notes(tmp_path):
    kinds = set()
    for seed in range(10):
        campaign = Campaign(Pins(seed=str(seed), size=(8, 8)))
        vault = delvegen.export(campaign, "obsidian", tmp_path / str(seed)).path
        assert broken_links(vault) == []
        kinds |= {parts(text)[0]["type"] for text in notes(vault).values()}
        if {"relic", "monster"} <= kinds:
            return
    pytest.fail(f"Ten vaults had only {kinds}.")


def test_a_hostile_name_stays_text(saved, exported):
    vault, parser = exported("obsidian"), MarkdownIt("commonmark").enable("table")
    titles = []
    for path, text in notes(vault).items():
        assert len(path.relative_to(vault).parts) <= 2
        body = parts(text)[1]
        tokens = parser.parse(body)
        marks = {mark.type for token in tokens for mark in (token, *(token.children or ()))}
        assert marks.isdisjoint({"html_inline", "html_block", "code_inline", "link_open"}), path
        assert not re.search(r"(?<!\\)(%%|#t|!\[\[)", body), path
        titles.append("".join(mark.content for mark in tokens[1].children))
    assert saved.name in titles and "CON" in titles
    assert all("<script" not in path.read_text("utf-8") for path in vault.rglob("*.svg"))


@given(title=st.text() | st.sampled_from(["con", "NUL.txt", "..", "a. ", "é" * 300]))
def test_any_title_gives_a_name_that_obsidian_and_windows_allow(title):
    name = note_name(title)
    assert 0 < len(name.encode()) < 200 and name == name.strip(". ")
    assert not re.search(r'[#|^:%\[\]\\/*?"<>\0-\x1f]', name)
    assert name.split(".")[0].upper() not in ("CON", "PRN", "AUX", "NUL", "COM1", "LPT1")


def test_tables_suit_dice_roller(exported):
    tables = notes(exported("obsidian") / "Tables")
    assert {"Rumours", "Encounters"} < {path.stem for path in tables}
    for path, text in tables.items():
        found = re.search(r"^\| dice: 1d(\d+) \| .*\n.*\n((?:\|.*\n)+)\n\^[a-z0-9-]+\n", text, re.M)
        rows = [re.split(r"(?<!\\)\|", row)[1:-1] for row in found[2].splitlines()]
        assert [int(face) for face, _ in rows] == list(range(1, int(found[1]) + 1))
        (table,) = delvegen.read_tables(path).tables
        assert (table.die, table.warnings) == (f"d{found[1]}", ())


def test_a_second_export_keeps_the_users_edits(saved, run, tmp_path):
    shutil.copytree(saved.folder, tmp_path / "c", ignore=shutil.ignore_patterns("exports"))
    run("export", "c", "obsidian", "--out", "vault")
    vault = tmp_path / "vault"
    (cover,), site = vault.glob("*.md"), min(vault.glob("Sites/*.md"))
    for path in (cover, site):
        path.write_text(path.read_text("utf-8") + "\nMine.\n", "utf-8")
    (vault / "Sites/My own.md").write_text("See [[The plan of CON]].")
    before = notes(vault)
    assert "changed" not in run("export", "c", "obsidian", "--out", "vault").stderr
    assert notes(vault) == before

    cover.write_text("Mine alone.")
    for _ in ("the two years", "the second hold"):
        run("undo", "c")
    said = run("export", "c", "obsidian", "--out", "vault").stderr
    assert cover.read_text() == "Mine alone." and site.read_text("utf-8") == before[site]
    assert f"{cover.stem}.new.md" in said and broken_links(vault) == []
    assert (vault / "Holds/The plan of CON.md").exists()

    (vault / "Sites/My own.md").unlink()
    run("export", "c", "obsidian", "--out", "vault")
    assert not list(vault.rglob("*CON*")) and broken_links(vault) == []

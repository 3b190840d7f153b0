"""Advancing, notes, later holds and undo."""

import json

import pytest
from kept import chapters, held, pins_of, rolled, saved
from msgspec.structs import replace

import delvegen
from delvegen import Campaign, DelvegenError, hold

NOTE = "the *party* paid #3 <b>[gold]</b>, and left"


def test_thirty_years_and_thirty_more_are_sixty(run, tmp_path):
    whole = rolled(60)
    first = Campaign(replace(whole.pins, years=30), whole.content)
    delvegen.write_folder(first, tmp_path / "c")
    assert "year 60" in run("advance", "c", "--by", 30).stdout
    later = delvegen.open_campaign("c")
    assert later.record == whole.record
    closed = chapters(first)[:-1]
    assert closed and chapters(later)[: len(closed)] == closed


def test_short_advances_close_no_stubs_and_change_no_closed_chapter():
    pins = pins_of(60)
    campaign = Campaign(replace(pins, years=8), rolled(60).content)
    given = len(chapters(campaign))
    for _ in range(17):
        before, told = chapters(campaign), campaign.as_told()
        hold.advance(campaign.content, campaign.record, pins.seed, years=3)
        campaign = campaign.revised(told=told)
        assert chapters(campaign)[: len(before) - 1] == before[:-1]
    closed = chapters(campaign)[given - 1 : -1]
    assert closed and min(len(chapter.told) for chapter in closed) >= 4


def test_a_note_is_entered_as_typed_and_moves_nothing_else(run, tmp_path):
    before = rolled()
    folder = saved(tmp_path / "c")
    run("note", "c", NOTE)
    *closed, last = chapters(delvegen.open_campaign(folder))
    assert (*closed, last.passages[:-1]) == (*chapters(before)[:-1], chapters(before)[-1].passages)
    written = r"Year 12, in another hand: the \*party\* paid \#3 \<b\>\[gold\]\</b\>, and left"
    assert written in (folder / "chronicle.md").read_text()

    run("advance", "c", "--by", 8)
    assert (
        written in run("chronicle", "--campaign", "c", "--for", "players", "--format", "md").stdout
    )
    events = delvegen.open_campaign(folder).record.events
    unnoted = Campaign(replace(before.pins, years=20), before.content).record.events
    assert [(e.turn, e.kind, e.cast) for e in events if e.kind != "note"] == [
        (e.turn, e.kind, e.cast) for e in unnoted
    ]


def test_a_fallen_holds_book_stays_closed_and_takes_notes_in_an_afterword(run, tmp_path):
    fallen = rolled(60, "fallen")
    folder = saved(tmp_path / "c", 60, "fallen")
    assert "No hold stands" in run("advance", "c", "--by", 5).stdout
    run("note", "c", "Robbers came")
    *book, afterword = chapters(campaign := delvegen.open_campaign(folder))
    assert tuple(book) == chapters(fallen) and afterword.years[0] == campaign.year > fallen.year
    assert "Robbers came" in run("events", "--campaign", "c").stdout
    run("start", "--campaign", "c", "--as", "delvers")
    assert "Robbers came" not in (folder / "packet.md").read_text()
    assert "Undone: Made a packet for delvers." in run("undo", "c").stdout
    assert not (folder / "packet.md").exists()


def test_a_daughter_hold_has_files_of_its_own_and_both_are_on_the_map(run, tmp_path):
    mother = rolled(25, people=30).record.names["h1"].full
    folder = saved(tmp_path / "c", 25, people=30)
    run("found", "c", "--venture", "split", "--name", "Newhope", "--inherit", "all")
    files = held(folder)
    assert "for difference" in (story := files["hold-2/chronicle.md"].decode())
    assert mother in story.partition("## I.")[2]
    assert "Newhope" in files["chronicle.md"].decode().partition("## I.")[2]
    assert f"{mother} stands" in files["pictures/overworld.svg"].decode()
    assert "Newhope stands" in files["pictures/overworld.svg"].decode()
    site = json.loads(files["campaign.json"])["holds"][1]["hex"]
    gazetteer = run("world", "--campaign", "c", "--hold", "newhope").stdout
    assert site in gazetteer.partition("## Newhope")[2].partition("##")[0]
    assert "already" in run("found", "c", "--name", mother, status=1).stderr
    run("chronicle", "--campaign", "c", "--hold", "Newhope")
    assert held(folder) == files


def test_undo_takes_back_every_change_to_the_byte(run, tmp_path):
    folder = saved(tmp_path / "c")
    changes = [("advance", "--by", 3), ("found",), ("note", "Hello"), ("reroll", "arms")]
    states = []
    for command, *rest in changes:
        states.append(held(folder))
        run(command, "c", *rest)
    assert b"It has changed since: Advanced to year 15; Founded" in held(folder)["chronicle.md"]
    for state in reversed(states):
        run("undo", "c")
        assert held(folder) == state
    assert "no change to undo" in run("undo", "c", status=1).stderr
    assert not (folder / "hold-2").exists()


def test_a_sitting_is_one_change_however_often_it_saves(tmp_path):
    folder = saved(tmp_path)
    before = held(folder)
    with pytest.raises(KeyboardInterrupt), delvegen.change(folder) as sitting:
        for year in (13, 14, 15):
            hold.advance(sitting.campaign.content, sitting.record, pins_of().seed, years=1)
            if year == 15:
                raise KeyboardInterrupt
            sitting.save(f"Played to year {year}", quick=True)
    campaign = delvegen.open_campaign(folder)
    assert (campaign.year, campaign.changes) == (14, ("Played to year 14",))
    assert held(folder)["chronicle.md"] != before["chronicle.md"]
    delvegen.undo(folder)
    assert held(folder) == before


def test_a_change_keeps_the_folders_style_of_picture(tmp_path):
    delvegen.write_folder(rolled(), tmp_path, style="ink")
    arms = held(tmp_path)["pictures/arms.svg"]
    delvegen.note(tmp_path, "Hello")
    assert held(tmp_path)["pictures/arms.svg"] == arms != delvegen.render(rolled(), "arms", "svg")


def test_what_cannot_be_done_is_refused_and_changes_nothing(tmp_path):
    before = held(saved(tmp_path))
    for job, message in [
        (lambda: delvegen.advance(tmp_path, 0), "at least 1"),
        (lambda: delvegen.advance(tmp_path, 5000), "limit is 2,000"),
        (lambda: delvegen.note(tmp_path, " "), "empty"),
        (lambda: delvegen.note(tmp_path, "a\x1bb"), "printable"),
        (lambda: delvegen.note(tmp_path, "Hello", hold="Nowhere"), "no hold called"),
        (lambda: delvegen.found(tmp_path, "resettle"), "needs an empty ruin"),
        (lambda: delvegen.found(tmp_path, "splot"), "Did you mean 'split'"),
        (lambda: delvegen.found(tmp_path, inherit="most"), "no share"),
        (lambda: delvegen.found(tmp_path, hex=rolled().world.home), "not empty"),
    ]:
        with pytest.raises(DelvegenError, match=message):
            job()
    assert held(tmp_path) == before

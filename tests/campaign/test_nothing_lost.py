"""Kills, full disks, two commands at once, and files that the user has edited."""

import errno
import json
import os
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

import pytest
from kept import held, pins_of, rolled, saved

import delvegen
from delvegen import DelvegenError
from delvegen.campaign import folder as files
from delvegen.campaign import onward
from delvegen.campaign.changing import changing
from delvegen.publish.keeping import mend

SAVE = "campaign.json"
forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="It needs a process to kill.")


def publish(campaign, _style):
    """Quick stand-ins for the chronicle and pictures, so that every step of a write is tried."""
    made = {"chronicle.md": repr(campaign.changes).encode()}
    return made | ({"hold-2/chronicle.md": b"more"} if campaign.changes else {})


def add_note(place):
    with changing(place, publish) as sitting:
        onward.note(sitting, "Hello", None)


def undo(place):
    with changing(place, publish) as sitting:
        sitting.undo()


def just_open(place):
    with changing(place, publish):
        pass


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    """One folder before a change, and after it."""
    before, after = tmp_path_factory.mktemp("before"), tmp_path_factory.mktemp("after")
    save = delvegen.render(rolled(2), "chronicle", "json")
    files.write_named(before, {SAVE: save} | publish(rolled(2), ""), b"facts")
    add_note(shutil.copytree(before, after, dirs_exist_ok=True))
    return before, after


def fail_at(step, patch, failure):
    """Before the `step`th of the calls that put anything on the disk or take it off."""
    calls = count()

    def call(real, *args, **kwargs):
        if next(calls) == step:
            failure()
        return real(*args, **kwargs)

    for name in ("fsync", "replace", "unlink"):
        patch.setattr(os, name, partial(call, getattr(os, name)))


def killed(job, place, step):
    if not (child := os.fork()):
        try:
            fail_at(step, pytest.MonkeyPatch(), lambda: os.kill(os.getpid(), signal.SIGKILL))
            job(place)
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


@forks
@pytest.mark.parametrize("job", [add_note, undo])
def test_a_kill_at_any_step_leaves_the_old_save_or_the_new(stages, tmp_path, job):
    start, end = stages if job is add_note else reversed(stages)
    outcomes = {held(each)[SAVE]: held(each) for each in (start, end)}
    found = set()
    for step in count():
        place = shutil.copytree(start, tmp_path / str(step))
        if not killed(job, place, step):
            break
        found.add(save := (place / SAVE).read_bytes())
        just_open(place)
        assert held(place) == outcomes[save]
        if save == held(stages[1])[SAVE]:
            undo(place)
        assert held(place) == held(stages[0])
        assert files.snapshots(place).before(held(place)[SAVE]) is None
    assert found == outcomes.keys()


@pytest.mark.parametrize("room", range(6))
def test_a_full_disk_gets_a_message_and_the_next_command_mends(stages, tmp_path, monkeypatch, room):
    place, writes = shutil.copytree(stages[0], tmp_path / "c"), count()

    def fill_up(_):
        if next(writes) >= room:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(DelvegenError, match="No space") as error:
        patch.setattr(os, "fsync", fill_up)
        add_note(place)
    just_open(place)
    assert held(place) == held(stages["The change itself is saved" in str(error.value)])


def test_a_command_that_only_reads_mends_the_files_too(run, tmp_path):
    place = saved(tmp_path / "c")
    stale = {
        name: (place / name).read_bytes() for name in ("chronicle.md", ".delvegen/ledger.json")
    }
    delvegen.note(place, "Hello")
    whole = held(place)
    for name, data in stale.items():
        (place / name).write_bytes(data)
    with ThreadPoolExecutor(1) as other, files.locked(place):
        other.submit(mend, place).result()
    assert held(place) != whole  # it neither waits for a folder that is busy nor writes in it
    run("arms", "--campaign", "c")
    assert held(place) == whole


@forks
def test_commands_at_once_each_have_their_turn(stages, tmp_path):
    place, children = shutil.copytree(stages[0], tmp_path / "c"), []
    for _ in range(4):
        if not (child := os.fork()):
            try:
                add_note(place)
            finally:
                os._exit(0)
        children.append(child)
    for child in children:
        os.waitpid(child, 0)
    events = delvegen.open_campaign(place).record.events
    assert sum(event.kind == "note" for event in events) == 4
    for _ in range(4):
        undo(place)
    assert held(place) == held(stages[0])


def test_what_was_made_from_an_older_save_is_not_written_over_a_newer(tmp_path):
    slow = delvegen.open_campaign(saved(tmp_path))
    delvegen.note(tmp_path, "Hello")
    after = held(tmp_path)
    with pytest.raises(DelvegenError, match="Another command has changed"):
        delvegen.write_folder(slow, save=True)
    assert held(tmp_path) == after


def test_an_edited_file_stays_and_the_new_version_goes_beside_it(run, tmp_path):
    place = saved(tmp_path / "c")
    run("found", "c")
    for name in ("chronicle.md", "hold-2/chronicle.md"):
        (place / name).write_bytes(b"mine")
    assert "chronicle.new.md" in run("note", "c", "Hello").stderr
    assert b"Hello" in held(place)["chronicle.new.md"]
    for _ in range(2):
        run("undo", "c")
    left = {name: data for name, data in held(place).items() if name.endswith(".md")}
    assert b"Hello" not in left.pop("chronicle.new.md")
    assert left == {"chronicle.md": b"mine", "hold-2/chronicle.md": b"mine"}


def test_the_same_seed_never_replaces_a_campaign_that_has_moved_on(run, tmp_path):
    again = ("chronicle", "--seed", pins_of().seed, "--size", "10x10", "--years", 12)
    run(*again)
    (place,) = (tmp_path / "outputs").iterdir()
    run("reroll", place, "chapter:1")  # the slightest change, since no fact differs
    moved_on = held(place)
    assert f"{place.name}-2" in run(*again).stdout
    assert "Nothing was written" in run(*again, "--out", place, status=1).stderr
    assert held(place) == moved_on


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda raw: json.dumps(json.loads(raw) | {"format": 99}).encode(), "Upgrade delvegen"),
        (lambda raw: raw[: len(raw) // 2], "is damaged"),
    ],
)
def test_a_newer_or_damaged_save_is_left_untouched(run, stages, tmp_path, damage, message):
    place = shutil.copytree(stages[1], tmp_path / "c")
    (place / SAVE).write_bytes(damage((place / SAVE).read_bytes()))
    before = {path: path.read_bytes() for path in place.rglob("*") if path.is_file()}
    for command in ("advance", "reroll name", "note Hello", "undo", "found", "export html"):
        verb, *rest = command.split()
        assert message in run(verb, "c", *rest, status=1).stderr
    assert {path: path.read_bytes() for path in place.rglob("*") if path.is_file()} == before

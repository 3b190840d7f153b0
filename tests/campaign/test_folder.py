"""The user's work is safe."""

import errno
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from delvegen import DelvegenError
from delvegen.campaign import folder
from delvegen.campaign.filenames import folder_name
from delvegen.campaign.folder import write_default, write_named

BRIEF = {"campaign.json": b"brief save", "chronicle.md": b"brief", "pictures/arms.svg": b"arms"}
FULL = BRIEF | {"campaign.json": b"full save", "chronicle.md": b"full"}


def held(root):
    paths = (path for path in root.rglob("*") if ".delvegen" not in path.parts and path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def test_files_that_the_user_left_alone_are_brought_up_to_date(tmp_path):
    write_named(tmp_path, BRIEF, b"facts")
    (tmp_path / "pictures/arms.svg").unlink()
    assert not write_named(tmp_path, FULL, b"facts").beside
    assert held(tmp_path) == FULL


def test_a_file_that_the_user_changed_stays_and_the_new_one_goes_beside_it(tmp_path):
    write_named(tmp_path, BRIEF, b"facts")
    (tmp_path / "chronicle.md").write_bytes(b"mine")
    for _ in range(2):
        assert write_named(tmp_path, FULL, b"facts").chronicle.name == "chronicle.new.md"
    (tmp_path / "chronicle.new.md").write_bytes(b"mine too")
    write_named(tmp_path, FULL, b"facts")
    kept = {"chronicle.md": b"mine", "chronicle.new.md": b"mine too", "chronicle.new-2.md": b"full"}
    assert held(tmp_path) == FULL | kept


def test_without_the_ledger_whatever_differs_is_the_users(tmp_path):
    write_named(tmp_path, BRIEF, b"facts")
    (tmp_path / "chronicle.md").write_bytes(b"mine")
    shutil.rmtree(tmp_path / ".delvegen")
    write_named(tmp_path, BRIEF, b"facts")
    assert held(tmp_path) == BRIEF | {"chronicle.md": b"mine", "chronicle.new.md": b"brief"}


def test_a_default_folder_that_holds_something_else_gets_a_suffix(tmp_path):
    (tmp_path / "hold").mkdir()
    (tmp_path / "hold/notes.txt").write_bytes(b"mine")
    runs = [(BRIEF, b"one"), (FULL, b"other"), (BRIEF, b"one")]
    names = [write_default(tmp_path / "hold", *run).folder.name for run in runs]
    assert names == ["hold-2", "hold-3", "hold-2"]
    assert held(tmp_path / "hold") == {"notes.txt": b"mine"}


@pytest.mark.parametrize(("save", "facts"), [(b"brief save", b"other"), (b"moved on", b"facts")])
def test_a_named_folder_with_another_or_a_changed_campaign_is_refused(tmp_path, save, facts):
    write_named(tmp_path, BRIEF, b"facts")
    (tmp_path / "campaign.json").write_bytes(save)
    with pytest.raises(DelvegenError, match="Nothing was written"):
        write_named(tmp_path, FULL, facts)
    assert held(tmp_path) == BRIEF | {"campaign.json": save}


@pytest.mark.parametrize("writes", range(4))
def test_a_full_disk_leaves_whole_files_and_the_next_run_mends_the_rest(
    tmp_path, monkeypatch, writes
):
    write_named(tmp_path, BRIEF, b"facts")
    room = iter(range(writes))

    def fill_up(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", fill_up)
        with pytest.raises(DelvegenError, match="No space left"):
            write_named(tmp_path, FULL, b"facts")
    assert all(data in (BRIEF[name], FULL[name]) for name, data in held(tmp_path).items())
    write_named(tmp_path, FULL, b"facts")
    assert held(tmp_path) == FULL


def test_campaigns_written_at_once_each_get_a_folder(tmp_path):
    def write(number):
        files = dict.fromkeys(BRIEF, b"%d" % number)
        return write_default(tmp_path / "hold", files, b"%d" % number).folder

    with ThreadPoolExecutor(6) as pool:
        for number, place in enumerate(list(pool.map(write, range(6)))):
            assert held(place) == dict.fromkeys(BRIEF, b"%d" % number)


def test_a_lone_document_cannot_replace_a_campaigns_file(tmp_path):
    write_named(tmp_path, BRIEF, b"facts")
    folder.guard(tmp_path / "handout.md")
    for name in BRIEF:
        with pytest.raises(DelvegenError, match="belongs to a campaign"):
            folder.guard(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "step"),
    [
        ("Iron Gate", "iron-gate"),
        ("../..", "hold"),
        ("NUL", "nul-hold"),
        ("C:\\Khazâd", "c-khazâd"),
    ],
)
def test_any_name_gives_one_safe_step_of_a_path(name, step):
    assert folder_name(name) == step
    assert len(Path(folder_name(name * 40)).name.encode()) < 200

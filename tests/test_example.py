from pathlib import Path

EXAMPLE = Path(__file__).parents[1] / "outputs/example"


def files(folder):
    paths = (path for path in folder.rglob("*") if ".delvegen" not in path.parts)
    return {path.relative_to(folder): path.read_bytes() for path in paths if path.is_file()}


def test_the_example_is_what_seed_7_gives(run, tmp_path):
    run("chronicle", "--seed", 7, "--out", "fresh")
    fresh, kept = files(tmp_path / "fresh"), files(EXAMPLE)
    stale = sorted(str(name) for name in fresh | kept if fresh.get(name) != kept.get(name))
    assert not stale, "outputs/example is out of date. Run `make example`."

from random import Random
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from hypothesis import settings

from delvegen.cli import main

settings.register_profile("steady", deadline=None, derandomize=True, database=None)
settings.load_profile("steady")


@pytest.fixture
def make_pack(tmp_path_factory):
    """Write a pack from a mapping of paths to their text."""

    def make(files):
        pack = tmp_path_factory.mktemp("pack")
        for name, text in files.items():
            (pack / name).parent.mkdir(parents=True, exist_ok=True)
            (pack / name).write_text(text, encoding="utf-8")
        return pack

    return make


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a command in an empty folder. It must end with the given status, and no traceback."""
    monkeypatch.chdir(tmp_path)
    # Fresh seeds come in a fixed order, so that a failure can be repeated.
    monkeypatch.setattr("delvegen.chance.streams.os", SimpleNamespace(urandom=Random(0).randbytes))

    def invoke(*words, status=0):
        result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        return result

    return invoke

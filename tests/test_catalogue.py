import os
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = Path(__file__).parent


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_same_seed_and_options_give_the_same_bytes(hash_seed):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, TESTS / "catalogue.py"], env=environment)
    assert printed.decode() == (TESTS / "catalogue.txt").read_text(encoding="utf-8"), (
        "A seed gives something new. If that is meant, run `make catalogue` and read the diff."
    )

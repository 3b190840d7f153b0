"""A slice of `make sweep`, and proof that it sees what it looks for."""

import shlex
import time

import pytest
import sweep
from proofs import leftovers
from sweep import SHARES, Trial, attempt, pins_for

import delvegen
from delvegen.cli.completion import biomes


@pytest.mark.parametrize("number", range(8))
def test_a_seed_has_no_fault(number):
    assert attempt(f"slice-{number}")[0] == []


def test_every_job_runs_without_a_fault():
    seeds = (f"jobs-{number}" for number in range(1000))
    seed = next(s for s in seeds if (p := pins_for(s)).years == 12 and not (p.hex or p.fate))
    faults, endings = attempt(seed, list(SHARES))
    assert faults == [] and len(endings) == len(SHARES)


def test_the_seeds_reach_every_biome_and_mode():
    pins = [pins_for(f"reach-{number}") for number in range(500)]
    assert {each.biome for each in pins} == {None, *biomes()}
    assert len({(each.digging, each.combat, each.length) for each in pins}) == 12


def test_a_seeds_command_gives_what_the_sweep_read(run):
    pins = next(p for n in range(1000) if (p := pins_for(f"again-{n}")).avoid and not p.hex)
    printed = run(*shlex.split(pins.command("world"))[1:]).stdout_bytes
    assert printed == delvegen.render(Trial(pins.seed, None).campaign, "world")


@pytest.mark.parametrize(
    ("render", "fault"),
    [
        (lambda *_, **__: 1 / 0, "ZeroDivisionError"),
        (lambda *_, **__: time.sleep(5), "Still going"),
        (lambda *_, **__: b"<svg>Here lies #name#.</svg>", "left over '#name#'"),
    ],
)
def test_a_crash_a_hang_and_markup_are_each_reported(monkeypatch, render, fault):
    monkeypatch.setattr(delvegen, "render", render)
    monkeypatch.setattr(sweep, "PATIENCE", 1)
    (found, command), *_ = attempt("planted", [Trial.pictures])[0]
    assert fault in found and command.startswith("delvegen world --seed planted")


@pytest.mark.parametrize(
    "text", ["by ((name))", "{{ hold }}", "slain by None", r"a cave\_in", "The the axe", "a axe"]
)
def test_leftovers_are_seen_in_prose_and_not_in_code(text):
    assert list(leftovers(text)) and not list(leftovers(f"`{text}`"))

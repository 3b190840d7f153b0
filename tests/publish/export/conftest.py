"""One campaign with everything in it, under a name that is markup in every format."""

import json
from functools import cache
from types import SimpleNamespace

import pytest

import delvegen
from delvegen import Campaign, DelvegenError, Pins
from delvegen.content import Content
from delvegen.publish.expedition.keeping import send_bore

NAME = '../</style><script>a()</script> ![[x|y]] #t "q": *b* %%c%% &amp; {{7*7}} @UUID[a]{b} `z`\\'
SECRET = """\
- id: plugh
  system: people
  arises: watch
  once: true
  secret: true
  when: {year: {min: 2}}
  cast: {culprit: {office: overseer}}
  effects: [name: {of: culprit, as: [the Plugh]}]
"""
TRIES = 5
WORDS = {"plugh/log": "#culprit# hid the plugh.", "plugh/recall": "the hiding of the plugh"}


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    """Its seed has `xyzzy` in it and its secret `plugh`. It has a packet, a voyage and 2 holds."""
    pack = tmp_path_factory.mktemp("pack")
    for name, text in {"tables/events": SECRET, "grammars/story": json.dumps(WORDS)}.items():
        (pack / name).mkdir(parents=True)
        (pack / name / ("mine.yaml" if "tables" in name else "mine.json")).write_text(text)
    for number in range(TRIES + 1):
        folder = tmp_path_factory.mktemp("campaign")
        pins = Pins(seed=f"xyzzy {number}", name=NAME, size=(12, 9), years=30, fate="standing")
        delvegen.write_start(delvegen.start(Campaign(pins, Content([pack])), "residents"), folder)
        try:
            send_bore(folder)
            break
        except DelvegenError:  # not every hold can spare a crew, or has cause to
            if number == TRIES:
                raise
    delvegen.found(folder, name="CON")
    delvegen.advance(folder, 2)
    return SimpleNamespace(folder=folder, name=NAME, campaign=delvegen.open_campaign(folder))


@pytest.fixture(scope="session")
def exported(saved):
    @cache
    def export(target, reader="gm"):
        return delvegen.export(saved.campaign, target, reader=reader).path

    return export

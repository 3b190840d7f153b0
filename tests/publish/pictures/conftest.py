from xml.etree import ElementTree

import pytest

from delvegen import hold
from delvegen.content import Content
from delvegen.world import roll_factions, roll_world


class Svg:
    """A picture as a viewer reads it."""

    def __init__(self, picture):
        self.root = ElementTree.fromstring(picture.svg)
        self.texts = [text.text for text in self.all("text")]
        self.words = " ".join(self.texts)
        self.ids = [each.get("id") for each in self.root.iter() if each.get("id")]

    def all(self, tag):
        return list(self.root.iterfind(f".//{{*}}{tag}"))


@pytest.fixture(scope="session")
def read():
    return Svg


@pytest.fixture(scope="session")
def content():
    return Content()


@pytest.fixture(scope="session")
def record(content):
    world = roll_world(content, "7")
    played = hold.found_hold(content, "7", world, roll_factions(content, "7", world))
    hold.advance(content, played, "7", years=30)
    return played

import pytest

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.expedition.entries import ABILITIES
from delvegen.expedition.fighters import Fighter, Pool
from delvegen.expedition.rulebook import Rulebook


class Loaded(Stream):
    """Dice that show what they are told to, in order, and then nothing more."""

    def __init__(self, *faces):
        super().__init__("loaded")
        self.faces = list(faces)

    def below(self, bound):
        face = self.faces.pop(0)
        assert 1 <= face <= bound, f"a die of {bound} sides cannot show {face}"
        return face - 1

    def between(self, low, high):
        return self.below(high) + 1

    def chance(self, percent):
        return False


@pytest.fixture(scope="session")
def book():
    return Rulebook(Content())


@pytest.fixture
def dice():
    return Loaded


@pytest.fixture
def someone(book):
    def make(*gear, body=100, mind=100, hide=0, **scores):
        return Fighter(
            name="Someone",
            scores=dict.fromkeys(ABILITIES, 50) | scores,
            body=Pool.of("Body", body),
            mind=Pool.of("Mind", mind),
            gear=[book.gear[each] if isinstance(each, str) else each for each in gear],
            hide=hide,
        )

    return make

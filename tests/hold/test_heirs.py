import msgspec
import pytest
from drawn import CONTENT, played
from reports.invariants import breaches

from delvegen import hold, story
from delvegen.chance import Stream
from delvegen.errors import DelvegenError
from delvegen.record.events import Record
from delvegen.story.narrator import Narrator


def copy_of(fallen):
    """The first real hold that stands, or that fell, with its seed."""
    seed = next(seed for seed in range(40) if bool(played(seed)[1].holds["h1"].ruin) == fallen)
    return str(seed), msgspec.json.decode(msgspec.json.encode(played(seed)[0]), type=Record)


def two_holds(venture, fallen, years=30, **options):
    seed, record = copy_of(fallen)
    assert hold.found_another(CONTENT, record, seed, venture=venture, **options) == "h2"
    state = hold.advance(CONTENT, record, seed, years=years)
    return seed, record, state.holds["h1"], state.holds["h2"]


@pytest.mark.parametrize(
    ("venture", "fallen"), [("fresh", False), ("fresh", True), ("split", False), ("resettle", True)]
)
def test_a_later_hold_lives_and_is_told_beside_the_first(venture, fallen):
    seed, record, _, later = two_holds(venture, fallen)
    assert list(breaches(record)) == []
    chapters = story.tell(CONTENT, record, seed, "h2").chapters
    assert chapters[0].years[0] == later.charter.founded // 4 + 1
    assert story.tell(CONTENT, record, seed, "h1").chapters[0].years[0] == 1


def test_a_daughter_hold_takes_dwarves_from_its_mother_and_differences_her_arms():
    _, record, mother, daughter = two_holds("split", False, years=0)
    founder = daughter.terms["overseer"][0][0]
    assert founder in mother.absent and not mother.people.keys() & daughter.people.keys()
    assert daughter.arms.coat.difference and daughter.arms.coat.groups == mother.arms.coat.groups
    assert 0 < record.world.distance(mother.charter.hex, daughter.charter.hex) < 6


def test_a_standing_hold_takes_in_the_survivors_of_one_that_falls():
    seed, record, mother, _ = two_holds("split", False, years=0)
    calendar = hold.Calendar(CONTENT, record, seed)
    game = calendar.games["h1"]
    calendar.state.turn, game.stream = record.turns - 1, Stream("fall")
    fall = game.finish(game.scene("hold_dwindles"))
    calendar.step()
    (news,) = (event for event in record.events if event.kind == "refugees_taken_in")
    assert news.causes == [fall.id] and news.cast["survivor"] in mother.people
    assert news.cast["survivor"] in calendar.state.holds["h2"].people
    assert any(news.id in each.told for each in story.tell(CONTENT, record, seed, "h2").chapters)
    assert Narrator(CONTENT, record, game.stream, "h2").of(news, "recall")


def test_a_resettled_ruin_has_the_old_squares_with_their_rooms_in_ruins():
    _, _, ruin, heir = two_holds("resettle", True, years=0)
    assert {square.spot for square in heir.dug} == {square.spot for square in ruin.dug}
    assert any(square.room for square in heir.dug) and not +heir.rooms


@pytest.mark.parametrize("inherit", ["none", "all"])
def test_a_later_hold_inherits_nothing_or_everything(inherit):
    _, _, elder, later = two_holds("fresh", False, years=0, inherit=inherit)
    rooms = {square.room.id for square in elder.dug if square.room and square.built_by}
    if inherit == "none":
        assert not later.known and not later.charter.unlocked
    else:
        assert (
            len(later.known) >= len(elder.known) - 2 and len(rooms - {*later.charter.unlocked}) < 2
        )


@pytest.mark.parametrize(("venture", "fallen"), [("split", True), ("resettle", False)])
def test_a_venture_that_cannot_be_is_refused(venture, fallen):
    with pytest.raises(DelvegenError, match="there is none"):
        two_holds(venture, fallen)

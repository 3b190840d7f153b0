import pytest
from drawn import CONTENT, founded, played

from delvegen import hold, story


@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_closed_chapters_stay_and_short_advances_make_no_stubs(seed):
    record = founded(int(seed))
    hold.advance(CONTENT, record, seed, years=30)
    told = story.tell(CONTENT, record, seed)
    for _ in range(8):
        kept = story.closed_chapters(told)
        hold.advance(CONTENT, record, seed, years=3)
        told = story.tell(CONTENT, record, seed, kept=kept)
        assert told.chapters[: len(kept)] == kept
    events = [each for chapter in told.chapters for each in chapter.told]
    assert len(set(events)) == len(events)
    assert [chapter.ends for chapter in told.chapters].count(True) == 1
    assert len(told.chapters) <= len(story.tell(CONTENT, record, seed).chapters) + 3


def test_a_chapter_told_again_has_the_same_events_in_other_words():
    record = played(1)[0]
    told = story.tell(CONTENT, record, "1")
    for number, before in enumerate(told.chapters):
        after = story.retell(CONTENT, record, "1", "h1", told, number, roll=1)
        assert (after.told, after.keeper, after.years) == (before.told, before.keeper, before.years)
        assert after.passages != before.passages

"""The ordinary run of lives: weddings, births, settlers, old age and the yearly reckoning."""

from delvegen.hold.play import Play
from delvegen.record import changes as c
from delvegen.record.state import Life
from delvegen.record.things import ELDER_AGE
from delvegen.triggers import newcomers
from delvegen.triggers.conditions import recent
from delvegen.triggers.fitting import may_marry

_MOTHERHOOD = range(22, 60)
_MOST_CHILDREN = 4
_FULL = 2  # with no more places to spare than this, settlers pass by
_FULL_STORES = 70
_WELL_KNOWN = 2  # in renown


def _spare(play: Play) -> int:
    return min(play.hold.spare("food"), play.hold.spare("beds"))


def grow_old(play: Play) -> None:
    year = play.state.year
    for life in [each for each in play.hold.people.values() if each.age(year) > ELDER_AGE]:
        if play.stream.below(700) < life.age(year) - ELDER_AGE:
            missed = life.office or life.renown >= _WELL_KNOWN
            scene = play.scene("passing" if missed else "old_age")
            scene.cast("departed", life)
            scene.remove(life, died=True)
            play.finish(scene)
            play.settle()


def bear_children(play: Play) -> None:
    people, year = play.hold.people, play.state.year
    for mother in [life for life in people.values() if life.spouse in people]:
        fertile = mother.person.sex == "female" and mother.age(year) in _MOTHERHOOD
        if not fertile or len(mother.children) >= _MOST_CHILDREN or _spare(play) < 1:
            continue
        if play.stream.chance(24 if mother.person.ambition == "family" else 11):
            scene, parents = play.scene("birth"), [mother, people[mother.spouse]]
            scene.cast("mother", mother)
            scene.cast("father", parents[1])
            # A child takes the clan of the better-known parent.
            parents.sort(key=lambda life: (-life.renown, life.person.clan))
            scene.cast("child", newcomers.new_dwarf(scene, parents=tuple(parents), age=0))
            play.finish(scene)


def marry(play: Play) -> None:
    """Those with a story under way are left to marry in it."""
    state = play.state

    def is_free(life: Life) -> bool:
        return not (life.spouse or life.ties or life.renown) and life.age(state.year) < 65

    single = [life for life in play.hold.adults(state.year) if is_free(life)]
    for bride in single:
        if bride.person.sex == "female" and play.stream.chance(9):
            men = (life for life in single if life.person.sex == "male")
            if suitors := [life for life in men if may_marry(state, bride, life)]:
                scene, groom = play.scene("wedding"), play.stream.pick(suitors)
                comings = (life.origin for life in (bride, groom) if state.events[life.origin].turn)
                scene.because(*(each for coming in comings for each in recent(state, coming)))
                scene.cast("bride", bride)
                scene.cast("groom", groom)
                scene.change(c.Wed(bride.id, groom.id))
                play.finish(scene)


def _made_room(play: Play) -> list[str]:
    """The new room without which there would be no food or beds to spare."""
    hold = play.hold
    vital = (
        square.built_by
        for square in hold.dug
        for need in ("food", "beds")
        if square.working_room and hold.spare(need) - square.gives.get(need, 0) <= _FULL
    )
    return [each for built in vital for each in recent(play.state, built)][:1]


def welcome_settlers(play: Play) -> None:
    """Good news draws them, and they stay only if there is room."""
    hold = play.hold
    news = [hold.latest[tag].id for tag in ("windfall", "triumph") if tag in hold.latest]
    drawn_by = [each for event_id in news for each in recent(play.state, event_id)][:1]
    usual, roll = 7 + 2 * hold.stocks["morale"] + hold.stats["trade"], play.stream.below(100)
    is_open = _spare(play) > _FULL and play.state.turn > hold.shut_until
    if is_open and roll < usual + 24 * len(drawn_by):
        # The news is a cause only if they would not have come without it.
        scene = play.scene("settlers", *(drawn_by if roll >= usual else _made_room(play)))
        come = newcomers.new_households(scene, min(_spare(play), play.roll("1d6+1")))
        scene.cast("newcomer", come[0])
        scene.event.facts["come"] = len(come)
        play.finish(scene)


def reckon(play: Play) -> None:
    """A year's work is counted into the stores, and spirits settle toward what the hold offers."""
    hold, scene = play.hold, play.scene("reckoning")
    stats, hands = hold.stats, len(hold.adults(play.state.year))
    incomes: dict[c.StockName, int] = {
        "resources": 3 + hands // 25 + stats["resources"] * 2 // 3,
        "goods": 2 + hands // 50 + (stats["goods"] + stats["trade"]) // 3,
    }
    for stock, income in incomes.items():
        room = max(0, _FULL_STORES - hold.stocks[stock])
        scene.event.facts[stock] = scene.stock(stock, max(0, min(room, income)))
    comfort = min(3, stats["cheer"] // 2) - 4 * (hold.spare("food") < 0)
    gap = comfort - (hold.spare("beds") < 0) - hold.stocks["morale"]
    if gap and play.stream.chance(30 + 10 * abs(gap)):
        scene.stock("morale", 1 if gap > 0 else -1)
    play.finish(scene)

"""Who holds office, and who follows them."""

from delvegen.hold.play import Play
from delvegen.record.state import Life
from delvegen.record.things import SEASONS
from delvegen.triggers import conditions
from delvegen.triggers.effects import appoint
from delvegen.triggers.entries import Office
from delvegen.triggers.fitting import suits

_FEWEST_ADULTS = 3
_RETIRING_PERCENT = 15
_HOW_THEY_WENT = {"dead": "former_died", "away": "former_left", "here": "former_stood_down"}


def fill_offices(play: Play) -> None:
    hold = play.hold
    for office in play.content.table("offices", Office):
        if office.id in hold.offices or not conditions.holds(office.when, play.state, hold):
            continue
        adults = hold.adults(play.state.year)
        if len(adults) < _FEWEST_ADULTS:
            play.finish(play.scene("hold_dwindles", hold.lowered.get("population", "")))
            return
        if free := [life for life in adults if not life.office]:
            _succeed(play, office, candidate(play, office, free))


def candidate(play: Play, office: Office, lives: list[Life]) -> Life:
    def merit(life: Life) -> int:
        if any(mark in life.marks for mark in ("disgraced", "was_overseer", f"was_{office.id}")):
            return 1
        prime = 40 if 30 <= life.age(play.state.year) <= (60 if office.term else 80) else 1
        known = 6 * min(life.renown, 5)
        return 20 * prime * (1 + known) * (5 if suits(life, office.prefers) else 1)

    lives = [life for life in lives if life.is_able] or lives
    if office.fresh:  # a keeper with a part in some story would have to tell it as a stranger's
        lives = [life for life in lives if not life.renown] or lives
    return play.stream.weighted(lives, map(merit, lives))


def _succeed(play: Play, office: Office, successor: Life) -> None:
    hold = play.hold
    rooms = (hold.latest.get(f"built_{room}") for room in office.when.room)
    opened_by = next((event.id for event in rooms if event), "")
    scene = play.scene(office.event, hold.vacated.get(office.id, opened_by))
    scene.cast("successor", successor)
    if terms := hold.terms.get(office.id):
        former = play.state.get(terms[-1][0], Life)
        scene.cast("former", former, spoken_of=True)
        scene.event.facts["served"] = max(1, play.state.year - terms[-1][1])
        scene.tag(_HOW_THEY_WENT[former.status], *([f"was_{former.manner}"] * bool(office.manners)))
    else:
        scene.tag("first_holder")
    appoint(scene, office, successor)
    play.finish(scene)


def _is_crisis(play: Play) -> bool:
    """Something grave is about to come to a head, and one hand should write all of it."""
    return any(trigger.interest > 2 for _, trigger in play.due_within(len(SEASONS)))


def retire(play: Play) -> None:
    for office in play.content.table("offices", Office):
        if office.term and office.id in play.hold.offices:
            served = play.state.year - play.hold.terms[office.id][-1][1]
            rule = play.rules.get(office.retirement)
            due = served >= office.term and play.stream.chance(_RETIRING_PERCENT)
            due = due and not _is_crisis(play)
            if rule and due and (plan := play.plan(rule)):
                play.perform(plan)

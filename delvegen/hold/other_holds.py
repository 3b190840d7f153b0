"""What holds on one map have to do with each other."""

from delvegen.hold.play import Play
from delvegen.record import changes as c
from delvegen.record.state import Hold, Life, State
from delvegen.record.things import ADULT_AGE, ELDER_AGE

_DEALINGS = 14  # in a hundred years
_LARGEST_PARTY = 12
_REFUGEES = 2  # households


def deal(play: Play) -> None:
    others = [each for each in play.state.holds.values() if each is not play.hold and not each.ruin]
    if others and play.state.turn > play.hold.shut_until and play.stream.chance(_DEALINGS):
        plan = play.draw(play.pools.get("holds", []), other=play.stream.pick(others))
        if plan:
            play.perform(plan)


def hear_of_falls(play: Play) -> None:
    """News comes a season late. Those who got out bring it, unless another hold has them."""
    for other in play.state.holds.values():
        if other.ruin and (fall := other.latest["fall"]).turn == play.state.turn - 1:
            party = party_from(play.state, other, _REFUGEES)
            scene = play.scene("refugees_taken_in" if party else "word_of_a_fall", fall.id)
            scene.cast("elder", other)
            for life in party:
                scene.change(c.Move(life.id, "here"))
            if party:
                scene.cast("survivor", party[0])
                scene.event.facts["come"] = len(party)
            play.finish(scene)


def party_from(state: State, hold: Hold, households: int) -> list[Life]:
    """Those who would leave a hold or its ruin for another, the best known first."""
    year, people = state.year, hold.people
    elsewhere = {who for each in state.holds.values() if each is not hold for who in each.people}

    def can_come(life: Life) -> bool:
        is_free = not (life.office or life.id in elsewhere or (life.service and hold.ruin))
        return is_free and life.is_able and life.status == "here" and life.age(year) < ELDER_AGE

    heads = [life for life in hold.adults(year) if can_come(life)]
    heads.sort(key=lambda life: -min(life.renown, 6) - 4 * any(k == "grudge" for k, _ in life.ties))
    party: dict[str, Life] = {}
    for head in heads[:households]:
        children = (people[child] for child in head.children if child in people)
        young = (child for child in children if child.age(year) < ADULT_AGE)
        household = (head, *([people[head.spouse]] if head.spouse in people else []), *young)
        if len(party) < _LARGEST_PARTY:
            party |= {life.id: life for life in household if can_come(life)}
    return list(party.values())

"""What comes unbidden: chance, the neighbours' doings, and the consequences that fall due."""

from delvegen.hold.play import Play
from delvegen.record.state import Life
from delvegen.record.things import SEASONS

_LOTS = 9_000  # a chance event comes in `weight` of so many seasons
_FACTION = 48  # in a thousand seasons
_SETTLING_IN = 3  # turns
_WORTH_ROBBING = 45  # dwarves; a smaller hold draws fewer raids


def _is_settled(play: Play) -> bool:
    """No new story starts among the packing cases, or during a siege."""
    turn, hold = play.state.turn, play.hold
    return turn - hold.charter.founded >= _SETTLING_IN and turn > hold.shut_until


def fall_due(play: Play) -> None:
    for reaction, trigger in play.hold.pending.pop(play.state.turn, ()):
        if not play.hold.ruin:
            play.react(reaction, trigger)
            play.settle()


def by_chance(play: Play) -> None:
    """Each event has its own odds, however many others there are or whether they can happen."""
    hold, rules = play.hold, play.pools.get("chance", [])
    danger = max(3, min(25, 10 + 2 * hold.stats["peril"]))
    danger = danger * min(len(hold.people), _WORTH_ROBBING) // _WORTH_ROBBING
    weights = [rule.weight * (danger if "raid" in rule.tags else 10) for rule in rules]
    if _is_settled(play) and play.stream.below(10 * _LOTS) < sum(weights):
        plan = play.plan(play.stream.weighted(rules, weights))
        if plan:
            play.perform(plan)


def keep_watch(play: Play) -> None:
    """Each watched-for event is looked at once a year."""
    for rule in play.pools.get("watch", [])[play.state.turn % len(SEASONS) :: len(SEASONS)]:
        if not play.hold.ruin and (plan := play.plan(rule)):
            play.perform(plan)
            play.settle()


def neighbours_act(play: Play) -> None:
    neighbours = list(play.hold.neighbours.values())
    if neighbours and _is_settled(play) and play.stream.below(1000) < _FACTION:
        # Those who are near, or have had dealings with the hold, are likelier to have more.
        weights = [
            40 // (3 + each.faction.days) + 4 * min(each.renown, 4) + 1 for each in neighbours
        ]
        faction = play.stream.weighted(neighbours, weights)
        if plan := play.draw(play.pools.get("faction", []), faction=faction):
            play.perform(plan)


def leaders_age(play: Play) -> None:
    for neighbour in play.hold.neighbours.values():
        leader = play.state.get(neighbour.leader, Life)
        is_old = 10 * leader.age(play.state.year) > 8 * neighbour.faction.lifespan
        if leader.status == "dead" or (is_old and play.stream.chance(9)):
            scene = play.scene("leader_dies")
            scene.cast("faction", neighbour)
            scene.cast("former", leader, spoken_of=True)
            scene.remove(leader, died=True)
            play.finish(scene)

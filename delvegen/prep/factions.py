"""The factions of a packet: how each stands to the hold, and who acts for it."""

from collections.abc import Iterator

from delvegen.culture.names import foreigner
from delvegen.grammar import Fact, Ref
from delvegen.prep.leads import last_turn
from delvegen.prep.packet import Item
from delvegen.prep.situation import Situation
from delvegen.record.state import Neighbour
from delvegen.story.moments import qualities
from delvegen.world import mood_of, stance_reasons


def factions(now: Situation) -> Iterator[Item | None]:
    """For the players, only what any carter could tell them."""
    reasons = stance_reasons(now.content, now.record.factions, now.stream("stances"))
    for neighbour in sorted(now.hold.neighbours.values(), key=lambda each: each.faction.days):
        faction, stream = neighbour.faction, now.stream("factions", neighbour.id)
        mood, turn = mood_of(neighbour.stances[now.hold.id]), last_turn(now, neighbour)
        rival = min(
            (each for each in now.hold.neighbours.values() if each is not neighbour),
            key=lambda each: neighbour.stances.get(each.id, 0),
            default=None,
        )
        facts: dict[str, Fact] = now.extras(stream) | now.recalled(turn)
        facts |= {"faction": now.subject(neighbour), "mood": mood, "hex": faction.hex}
        facts["rival"] = now.subject(rival) if rival and neighbour.stances[rival.id] < 0 else None
        facts["reason"] = None if turn else reasons[faction.id, ""]
        tags = [mood, *qualities(neighbour)]
        parts = ["standing"]
        if not now.public:
            facts["agent"] = _agent(now, neighbour)
            parts += ["agent", "advantage", "obstacle", "salvage" if now.remains else "steps"]
        cells = [(now.cells(f"faction/{part}", stream, facts, tags) or [[]])[0] for part in parts]
        # The heading introduces it, so the text can use its short name.
        yield now.item([[Ref(faction.id)], *cells], [turn] if turn else [])


def _agent(now: Situation, neighbour: Neighbour) -> Fact:
    """An envoy whom the hold has met lately, or else a new face."""
    for life in reversed(now.hold.absent.values()):
        is_theirs = life.person.faction == neighbour.id and life.person.craft.id != "leader"
        is_recent = now.state.year - now.state.events[life.origin].year < 15
        if is_theirs and is_recent and life.status != "dead":
            return Ref(life.id)
    stream = now.stream("agent", neighbour.id)
    sex = stream.pick(("female", "male"))
    return foreigner(now.content, neighbour.faction.people, sex, stream).full

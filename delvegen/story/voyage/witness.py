"""What was true at each event of a voyage: the facts that a wording may use, and the tags."""

from collections import Counter
from collections.abc import Iterator

from delvegen.expedition.ship import BORE, HOME, Ship
from delvegen.grammar import Fact, Ref, english
from delvegen.record.events import Event
from delvegen.record.replay import retrace
from delvegen.record.state import Hold, Life
from delvegen.record.things import Label
from delvegen.story.moments import Moment, qualities
from delvegen.story.subjects import Known, Labelled, Someone

_ONE = {"they": "it", "them": "it", "their": "its", "were": "was"}
_MANY = {"they": "they", "them": "them", "their": "their", "were": "were"}
_GEAR = ("made", "weapon", "item", "suit")
_OPTIONAL = (
    "mate",
    "lost",
    "hurt",
    "hero",
    "owner",
    "builder",
    "mourner",
    "deck",
    "material",
    "foe",
    "site",
    "made",
    *("second", "third", "fourth", "fifth"),
)
_LEADS = ("who", "victim")  # a wording may be keyed to these people's qualities with no prefix


class Noun(Known):
    """A creature, a pack of them, or a piece of gear."""

    forms = (*_ONE, "some", "kind", "one")

    def __init__(self, label: Label, number: int = 1) -> None:
        is_pair = "pair" in label.tags
        name = label.name if number == 1 else label.plural
        some = english.with_article(f"pair of {name}" if is_pair else name)
        super().__init__(
            f"the {name}",
            some=some if number == 1 else f"{english.number(number)} {name}",
            kind=name,
            one=label.name,
            **(_MANY if is_pair or number > 1 else _ONE),
        )


def watch(ship: Ship) -> Iterator[Moment]:
    errand = ship.errand
    setting: dict[str, Fact] = {"bore": Ref(BORE), "home": Ref(HOME)}
    setting |= {"aim": errand.aim, "goal": errand.name}
    is_of_a_hold = "reason" in ship.record.events[0].facts
    turns, lost = Counter[str](), None
    for event, state in retrace(ship.record):
        facts = setting | _details(event)
        tags = {event.kind, errand.id, *event.tags, "of_a_hold" if is_of_a_hold else "of_a_city"}
        tags.add(f"tests_{event.facts.get('ability', 'nothing')}")
        tags.add("fatal" if "fatal" in event.tags else "survived")
        roles = {role: state.get(who, Life) for role, who in event.roles.items()}
        onlookers = {"mate": _mate(state.holds[BORE], event, turns), "lost": lost}
        onlookers["bearer"] = roles.get("owner") or roles.get("maker")
        for role, life in (roles | {k: v for k, v in onlookers.items() if v}).items():
            facts[role] = Someone(life, state.year, life.person.craft.name, "")
            tags.update(f"{role}_{quality}" for quality in _qualities(life))
            tags.update(_qualities(life) if role in _LEADS else ())
        lost = roles["victim"] if event.kind == "buried" else lost
        for cause in event.causes[:1]:
            earlier = state.events[cause]
            tags.update(f"after_{key}" for key in (earlier.kind, *earlier.tags))
            facts["since"] = _days(event.turn - earlier.turn)
        tags.update(value.id for value in event.facts.values() if isinstance(value, Label))
        tags.update(f"has_{name}" for name, fact in facts.items() if fact is not None)
        tags.update(f"no_{name}" for name in _OPTIONAL if facts.get(name) is None)
        tags.add("many" if event.facts.get("number", 1) != 1 else "one")
        yield Moment(event, facts | {"day": event.turn + 1}, tags, {})


def _mate(bore: Hold, event: Event, turns: Counter[str]) -> Life | None:
    """Someone who is by, to see it and to say something. The crew take it in turns."""
    idle = [x for x in bore.people.values() if not x.office and x.id not in event.roles.values()]
    mate = min(idle, key=lambda life: turns[life.id], default=None)
    turns.update([*event.cast.values(), *([mate.id] if mate else [])])
    return mate


def _qualities(life: Life) -> list[str]:
    found = qualities(life)
    is_machine = "machine" in found
    return [*found, *["flesh"] * (not is_machine), *["born"] * ("made" not in found)]


def _details(event: Event) -> dict[str, Fact]:
    facts: dict[str, Fact] = {}
    number = event.facts.get("number", 1)
    for name, value in event.facts.items():
        if not isinstance(value, Label):
            facts[name] = value if isinstance(value, int | str) else None
        elif name == "creature":
            facts["foe"] = Noun(value, number if isinstance(number, int) else 1)
        else:
            facts[name] = Noun(value) if name in _GEAR else Labelled(value)
    return facts


def _days(turns: int) -> Fact:
    return english.counted(turns, "day") if turns > 1 else None

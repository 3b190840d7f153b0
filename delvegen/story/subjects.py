"""The people and things that a wording can speak of, each as it was at one moment."""

from collections.abc import Callable, Mapping
from copy import copy
from typing import ClassVar

from delvegen.grammar import Fact, Ref, Subject, english
from delvegen.record.state import GATE, Life, Neighbour, Square, Threat, Treasure
from delvegen.record.things import ADULT_AGE, Label
from delvegen.story.mentions import Mention

_BY_SEX = {
    "they": ("she", "he"),
    "them": ("her", "him"),
    "their": ("her", "his"),
    "theirs": ("hers", "his"),
    "themself": ("herself", "himself"),
    "wife": ("wife", "husband"),
    "widow": ("widow", "widower"),
    "daughter": ("daughter", "son"),
    "mother": ("mother", "father"),
    "sister": ("sister", "brother"),
    "woman": ("woman", "man"),
}
_WORDS = [{form: pair[sex] for form, pair in _BY_SEX.items()} for sex in (0, 1)]


class Later(Subject):
    """Words that are found only if a wording asks for them."""

    def __init__(self, find: Callable[[], Fact]) -> None:
        self._find = find
        self.asked = False

    def say(self) -> Fact:
        self.asked = True
        return self._find()


class Known(Subject):
    """A subject whose forms are all settled when it is made."""

    # The forms that are subjects or numbers themselves, so that the checker can follow them.
    kinds: ClassVar[Mapping[str, str]] = {}

    def __init__(self, said: Fact, **forms: Fact) -> None:
        self._said, self._forms = said, forms

    def say(self) -> Fact:
        return self._said

    def __getattr__(self, form: str) -> Fact:
        if form.startswith("_"):  # no form does, and `copy` asks before there are any
            raise AttributeError(form)
        return self._forms.get(form)


class Someone(Known):
    forms = (
        *_BY_SEX,
        *("name", "short", "full", "craft", "age", "clan", "epithet", "title", "trait"),
        *("ambition", "because"),
    )
    kinds = {"age": "number"}

    def __init__(
        self, life: Life, year: int, trade: str, office: str, former: str = "", **more: Fact
    ) -> None:
        """A `former` office is one that the reader will know them by."""
        person = life.person
        if life.age(year) < ADULT_AGE and not person.faction:
            trade = "child"
        self.standing = office or (former and f"former {former}") or trade
        is_ruler = person.craft.id == "leader"
        super().__init__(
            Mention(life.id, role=trade if is_ruler else f"the {self.standing}"),
            name=Mention(life.id),
            short=Ref(life.id, "short"),
            full=Ref(life.id),
            craft=trade,
            age=life.age(year),
            clan=None if person.faction else Ref(f"c{person.clan}"),
            epithet=Ref(life.name) if life.name else None,
            **({"title": office or None} | _WORDS[person.sex == "male"] | more),
        )


class Power(Known):
    forms = (
        *("short", "full", "leader", "ruler", "folk", "one", "adjective", "wants", "goods"),
        *("bearing", "days", "because"),
    )
    kinds = {"leader": "foreigner", "goods": "list", "days": "number"}

    def __init__(self, neighbour: Neighbour, leader: Someone, because: Fact) -> None:
        faction = neighbour.faction
        super().__init__(
            Mention(faction.id),
            short=Ref(faction.id, "short"),
            full=Ref(faction.id),
            leader=leader,
            ruler=f"the {leader.craft}",
            folk=faction.folk,
            one=faction.one,
            adjective=faction.adjective,
            wants=faction.wants,
            goods=list(faction.goods),
            bearing=faction.bearing,
            days=faction.days,
            because=because,
        )


def level(depth: int) -> str:
    return f"the {english.ordinal(depth)} level" if depth else "the gate level"


class Place(Known):
    forms = ("name", "plain", "level", "depth", "side")
    kinds = {"depth": "number"}

    def __init__(self, square: Square, is_newly_named: bool) -> None:
        if square.spot == GATE:
            plain = "the gate"
        elif square.room:
            plain = f"the {square.room.name}"
        elif square.find and square.dug is not None:
            plain = square.find.plural
        else:
            plain = level(square.depth)
        name = Ref(square.name) if square.name else None
        super().__init__(
            plain if is_newly_named else name or plain,
            name=name,
            plain=plain,
            level=level(square.depth),
            depth=square.depth,
            side="west" if square.column < GATE[1] else "east",
        )
        self.old_name = "" if is_newly_named else square.name

    def unnamed(self) -> "Place":
        """For a reader who was never told how it got its name."""
        place = copy(self)
        place._said = self._forms["plain"]
        return place


class Enemy(Known):
    forms = ("some", "name", "kind", "one", "number", "they", "them", "their", "were", "because")
    kinds = {"number": "number"}

    def __init__(self, threat: Threat, number: int, because: Fact) -> None:
        monster, alone = threat.foe.monster, threat.foe.number == 1
        pronouns = ("it", "it", "its", "was") if alone else ("they", "them", "their", "were")
        band = f"{english.number(number)} {monster.plural}"
        creature = Mention(threat.id, role=f"the {monster.name}", is_thing=True)
        super().__init__(
            creature if alone else f"the {monster.plural}",
            some=english.with_article(monster.name) if alone else band,
            name=Mention(threat.id),
            kind=monster.name if alone else monster.plural,
            one=monster.name,
            number=number,
            because=because,
            **dict(zip(("they", "them", "their", "were"), pronouns, strict=True)),
        )


class Heirloom(Known):
    forms = ("form", "material", "what", "maker", "holder", "because")
    kinds = {"maker": "dwarf", "holder": "dwarf"}

    def __init__(self, treasure: Treasure, is_new: bool, **more: Fact) -> None:
        form, material = treasure.relic.form.name, treasure.relic.material.name
        what = english.with_article(f"{material} {form}")
        # The event that brings it in says for itself what it is.
        said = Mention(treasure.id, role="" if is_new else f"the {material} {form}", is_thing=True)
        super().__init__(said, form=form, material=material, what=what, **more)


class Song(Known):
    forms = ("title", "subject")


class Dress(Known):
    forms = ("why",)


class Labelled(Known):
    forms = ("plural",)

    def __init__(self, label: Label) -> None:
        super().__init__(label.name, plural=label.plural or label.name)


KINDS: dict[str, type[Known]] = {
    "dwarf": Someone,
    "foreigner": Someone,
    "faction": Power,
    "place": Place,
    "foe": Enemy,
    "relic": Heirloom,
    "work": Song,
    "fashion": Dress,
    "label": Labelled,
}

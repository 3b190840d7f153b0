"""The schemas of the tables that casting draws on."""

from typing import Annotated, Literal

from msgspec import Meta

from delvegen.content import Entry
from delvegen.grammar import english
from delvegen.record.changes import Learn
from delvegen.record.things import Label
from delvegen.triggers.rules import Stat, When, Words

Tactic = Literal["rush", "shoot", "fly", "tunnel", "swim", "besiege", "sneak", "bargain"]


class Named(Entry, frozen=True, kw_only=True):
    name: str
    plural: str = ""
    glyph: str = ""
    tags: Words = ()

    @property
    def label(self) -> Label:
        plural = self.plural or english.plural(self.name)
        return Label(self.id, self.name, plural, self.glyph, self.tags)


class Trait(Named, frozen=True, kw_only=True):
    excludes: Words = ()
    # How an Overseer with this trait leans toward each kind of work, in percent.
    leans: dict[Literal["dig", "build", "hire", "study"], int] = {}

    def clashes(self, other: "Trait | None") -> bool:
        return other is not None and (self.id in other.excludes or other.id in self.excludes)


class Quirk(Entry, frozen=True, kw_only=True):
    excludes: Words = ()  # traits


class Office(Named, frozen=True, kw_only=True):
    event: str  # the kind of event that records an appointment
    when: When = When()
    prefers: Words = ()
    manners: Words = ()
    fresh: bool = False  # it goes to someone who has had no part in the story
    term: int = 0  # if any, the years after which the holder may retire
    retirement: str = ""  # the kind of event that records it


class Monster(Named, frozen=True, kw_only=True):
    tactic: Tactic
    power: Annotated[int, Meta(ge=1)]  # of each one; a dwarf with a shovel is 1
    number: str = "1"
    style: Literal["warlord", "beast", "dead", "horror"] = "beast"
    depths: tuple[int, int] | None = None  # None for those that come overland
    land: Words = ()
    people: Words = ()  # for the soldiers of a faction


class RelicForm(Named, frozen=True, kw_only=True):
    made_of: Words  # kinds of material
    gives: dict[Stat, int]


class Undertaking(Named, frozen=True, kw_only=True):
    """Something that an Overseer can spend the hold's stores on."""

    resources: Annotated[int, Meta(ge=0)] = 0
    goods: Annotated[int, Meta(ge=0)] = 0
    when: When = When()
    gives: dict[Stat, int] = {}
    favoured_by: Words = ()
    answers: Words = ()  # kinds or tags of event that make it urgent for a while


class Technology(Undertaking, frozen=True, kw_only=True):
    tree: Literal["mining", "craft", "war", "magic"]
    needs: Words = ()

    @property
    def learning(self) -> Learn:
        return Learn(self.label, dict(self.gives.items()))

"""What was true at each event: the facts that its wording may use, and the tags that hold."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from delvegen.content import Content
from delvegen.culture.fashion import Fashion
from delvegen.culture.materials import Material
from delvegen.grammar import Fact, Ref
from delvegen.record import changes as c
from delvegen.record.events import Detail, Event, Record
from delvegen.record.replay import blank_state, enact
from delvegen.record.state import Hold, Life, Lore, Neighbour, Square, Thing, Threat, Treasure
from delvegen.record.things import Label
from delvegen.story import subjects as s
from delvegen.triggers.entries import Named, Trait
from delvegen.triggers.fitting import trade_of

GENERAL = {
    **dict.fromkeys(("hold", "season", "biome", "region", "river", "site", "motto"), "words"),
    **dict.fromkeys(("emblem", "honour", "ore", "when", "cause", "since"), "words"),
    **dict.fromkeys(("year", "population", "depth"), "number"),
    **{"overseer": "dwarf", "keeper": "dwarf", "fashion": "fashion"},
}
_REMEMBERED = {"was_overseer": "Overseer", "was_keeper": "Keeper"}  # for life, by mark
Phrase = Callable[[str, str], Fact]  # the words of `<kind>/<part>` for an event id and a part


class Moment(NamedTuple):
    event: Event
    facts: dict[str, Fact]
    tags: set[str]
    after: dict[str, Fact]  # the facts that the event itself may have changed, as it left them


class Witness:
    """Walks the record once, and notes how things stood at the events that are wanted."""

    def __init__(self, content: Content, record: Record, hold_id: str, phrase: Phrase) -> None:
        self.record, self.state, self._phrase = record, blank_state(record), phrase
        self.hold = self.state.holds[hold_id]
        self._traits = content.table("traits", Trait)
        self._ambitions = content.table("ambitions", Named)
        materials = content.table("materials", Material)
        self._worth = {each.id: each.worth for each in materials if each.kind in ("metal", "gem")}
        self._trades: dict[str, str] = {}  # as they last were in life
        self._offices: dict[str, str] = {}
        self._held: dict[str, str] = {}  # the offices as they were when the event began
        self.died_in: dict[str, str] = {}  # the office that each of the dead held to the end
        self._numbers: dict[str, int] = {}
        self._keeper: Life | None = None
        self._discarded: Fashion | None = None
        self.voices: dict[str, str] = {}  # by keeper
        around = record.world.surroundings(self.hold.charter.hex)
        self._setting: dict[str, Fact] = {
            "hold": Ref(hold_id),
            "biome": record.world.biomes[around.biome].name,
            "region": Ref(around.region),
            "river": Ref(around.river) if around.river else None,
            "site": Ref(around.sites[0]) if around.sites else None,
        }

    def watch(self, wanted: Collection[str]) -> dict[str, Moment]:
        moments = {}
        for event in self.record.events:
            if self.hold.ruin:  # only the GM's notes can follow, and they change nothing
                if event.hold == self.hold.id and event.id in wanted:
                    moments[event.id] = self._moment(event, None, 0)
                continue
            overseer, population = self.hold.officer("overseer"), len(self.hold.people)
            self._held = {who: self._offices[who] for who in self.hold.offices.values()}
            enact(self.state, event)
            self._follow(event)
            if event.id in wanted:
                moments[event.id] = self._moment(event, overseer, population)
            for change in event.changes:
                if isinstance(change, c.Muster) and change.number:
                    self._numbers[change.foe] = change.number
        self._held = {who: self._offices[who] for who in self.hold.offices.values()}
        if not self.hold.ruin:  # the last page is written now, however long ago the last event
            self.state.turn = max(self.state.turn, self.record.turns - 1)
        return moments

    def _follow(self, event: Event) -> None:
        if "out_of_fashion" in event.tags and event.hold == self.hold.id:
            self._discarded = self.hold.fashion
        for change in event.changes:
            if isinstance(change, c.Enlist):
                self._trades[change.who] = change.unit.name
            elif isinstance(change, c.Move) and change.to == "dead" and change.who in self._held:
                self.died_in[change.who] = self._held[change.who]
            elif isinstance(change, c.Appoint) and change.who:
                self._offices[change.who] = change.office.name
                if change.office.id == "keeper" and event.hold == self.hold.id:
                    self._keeper = self.state.get(change.who, Life)
                    self.voices[change.who] = change.manner

    def _moment(self, event: Event, overseer: Life | None, population: int) -> Moment:
        facts, tags = self.general(overseer)
        now = self.hold.officer("overseer")
        after: dict[str, Fact] = {"population": facts["population"]}
        after["overseer"] = self.someone(now) if now else None
        facts["population"] = population or len(self.hold.people)
        tags.update(event.tags)
        for cause in event.causes[:1]:
            earlier = self.state.events[cause]
            tags.update(f"after_{key}" for key in (earlier.kind, *earlier.tags))
        facts |= {name: _detail(value) for name, value in event.facts.items()}
        if event.kind == "note":
            # The GM's words are kept as a name, so they stay as typed.
            facts["text"] = Ref(event.id)
        for role, thing_id in event.roles.items():
            thing = self.state.thing(self.hold, thing_id)
            facts[role] = self.subject(thing, event, self._recalling(event.grounds.get(role)))
            if role == "overseer":
                tags = {tag for tag in tags if not tag.startswith("overseer_")}
            tags.update(f"{role}_{quality}" for quality in qualities(thing))
        return Moment(event, facts, tags, after)

    def general(self, overseer: Life | None = None) -> tuple[dict[str, Fact], set[str]]:
        """The facts and tags of the hold as it now stands."""
        hold, arms = self.hold, self.hold.arms
        fashion = None if hold.fashion is self._discarded else hold.fashion
        overseer = overseer or hold.officer("overseer")
        ores = [label for label, _ in hold.materials.values() if label.id in self._worth]
        season = self.state.season
        facts: dict[str, Fact] = self._setting | {
            "overseer": self.someone(overseer) if overseer else None,
            "keeper": self.someone(self._keeper) if self._keeper else None,
            "season": season,
            "year": hold.age(self.state.turn),
            "population": len(hold.people),
            "depth": hold.deepest or None,
            "motto": arms.motto if arms else None,
            "emblem": arms.emblem if arms else None,
            "honour": arms.latest if arms else None,
            "fashion": s.Dress(fashion.novelty, why=fashion.why) if fashion else None,
            "ore": max(ores, key=lambda ore: self._worth[ore.id]).name if ores else None,
        }
        tags = {season, *hold.charter.land, *(f"has_{room}" for room in +hold.rooms)}
        tags.update(f"overseer_{quality}" for quality in (qualities(overseer) if overseer else ()))
        return facts, tags

    def _recalling(self, event_id: str | None, part: str = "recall") -> Fact:
        return s.Later(partial(self._phrase, event_id, part)) if event_id else None

    def someone(self, life: Life, because: Fact = None) -> s.Someone:
        person, once = life.person, self._offices.get(life.id)
        trait = self._traits.get(person.traits[0]) if person.traits else None
        ambition = self._ambitions.get(person.ambition)
        is_founding = self.state.turn == self.hold.charter.founded and life.office
        office = once if is_founding else self._held.get(life.id) or self.died_in.get(life.id)
        return s.Someone(
            life,
            self.state.year,
            self._trades.get(life.id, person.craft.name),
            office or "",
            former=next((name for key, name in _REMEMBERED.items() if key in life.marks), ""),
            title=person.craft.name if person.faction else once,
            trait=trait.name if trait else None,
            ambition=ambition.name if ambition else None,
            because=because,
        )

    def subject(self, thing: Thing, event: Event | None = None, because: Fact = None) -> Fact:
        things = self.state.things
        match thing:
            case Life():
                return self.someone(thing, because)
            case Neighbour(leader=leader):
                return s.Power(thing, self.someone(self.state.get(leader, Life)), because)
            case Square():
                changes = event.changes if event else ()
                return s.Place(thing, c.Christen(thing.id, thing.name) in changes)
            case Threat():
                return s.Enemy(thing, self._numbers.get(thing.id, thing.foe.number), because)
            case Treasure(relic=relic):
                maker, holder = things.get(relic.maker), things.get(thing.holder)
                return s.Heirloom(
                    thing,
                    is_new=bool(event and event.id == thing.origin),
                    maker=self.someone(maker) if isinstance(maker, Life) else None,
                    holder=self.someone(holder) if isinstance(holder, Life) else None,
                    because=because,
                )
            case Hold():
                return Ref(thing.id)
            case Lore(work=work):
                title, about = (self._recalling(work.subject, part) for part in ("song", "recall"))
                return s.Song(work.form, title=title, subject=about)
        return None


def qualities(thing: Thing) -> list[str]:
    """What a wording may be keyed to, as `<role>_<quality>`."""
    found = list(thing.marks)
    match thing:
        case Life(person=person):
            found += [*person.traits, person.ambition, person.sex, trade_of(thing).id]
        case Neighbour(faction=faction):
            found += [faction.people, f"wants_{faction.want}"]
        case Threat(foe=foe):
            found += [foe.tactic, foe.monster.id, *foe.monster.tags]
            found.append("one" if foe.number == 1 else "many")
        case Treasure(relic=relic):
            found += [relic.form.id, *relic.form.tags]
        case Hold(ruin=ruin):
            found += ["fallen", "_".join(ruin.split())] if ruin else ["standing"]
    return found


def _detail(value: Detail) -> Fact:
    if isinstance(value, list):
        names = [label.name for label in value]
        plurals = {label.name: label.plural for label in value}
        return [
            f"the {name if names.count(name) == 1 else plural}" for name, plural in plurals.items()
        ]
    return s.Labelled(value) if isinstance(value, Label) else value

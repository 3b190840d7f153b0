"""An event being written. Each change takes effect as it is made."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from delvegen.chance import Dice, Stream
from delvegen.content import Content
from delvegen.culture.names import Namer
from delvegen.record import changes as c
from delvegen.record.events import Event, Record
from delvegen.record.replay import apply
from delvegen.record.state import Hold, Life, State, T, Thing
from delvegen.triggers.rules import EventRule

MORALE_LIMIT = 10
_SOON = 12  # turns


class Stage:
    """One hold in one campaign, and what is needed to add to its record."""

    def __init__(
        self, content: Content, record: Record, state: State, hold: Hold, seed: str
    ) -> None:
        self.content, self.record, self.state, self.hold = content, record, state, hold
        self.lots = Stream(seed, "lots", hold.id)  # for things that are dealt out in a fixed order
        self.stream = self.lots  # the simulation sets this for each system in each turn
        self.sequels: deque[Callable[[], object]] = deque()
        self.rules: dict[str, EventRule] = {}
        self._piles: dict[str, list[str]] = {}

    @cached_property
    def namer(self) -> Namer:
        return Namer(self.content, self.lots.branch("names"))

    def deal(self, pile: str, cards: Sequence[str], index: int) -> str:
        """The card at `index` in a pile that is shuffled once, so none repeats until all have."""
        if pile not in self._piles:
            self._piles[pile] = self.lots.branch(pile).shuffled(cards)
        return self._piles[pile][index % len(cards)]

    def roll(self, dice: str) -> int:
        return Dice.parse(dice).roll(self.stream)

    def due_within(self, turns: int) -> Iterator[tuple[c.Schedule, Event]]:
        """The sequels that are waiting, each with its trigger."""
        for ahead in range(turns):
            yield from self.hold.pending.get(self.state.turn + ahead, ())

    def engaged(self) -> set[str | None]:
        """Those whose story is soon to go on, and whom another would put in two places at once."""
        return {
            trigger.cast.get(role)
            for reaction, trigger in self.due_within(_SOON)
            for kind in reaction.kinds
            if kind in self.rules
            for role in self.rules[kind].keep
        }


class Scene:
    def __init__(self, stage: Stage, rule: EventRule, causes: Iterable[str] = ()) -> None:
        self.stage, self.rule = stage, rule
        self.state, self.hold, self.stream = stage.state, stage.hold, stage.stream
        self.roles: dict[str, Thing] = {}
        self.event = Event(
            id=f"e{len(stage.record.events) + 1}",
            hold=self.hold.id,
            turn=self.state.turn,
            year=self.state.year,
            kind=rule.id,
            system=rule.system,
            interest=rule.interest,
            tags=list(rule.tags),
            causes=list(dict.fromkeys(cause for cause in causes if cause)),
            secret=rule.secret,
            reveals=rule.reveals,
        )

    def change(self, change: c.Change) -> None:
        self.event.changes.append(change)
        apply(self.state, self.event, change)

    def cast(self, role: str, thing: Thing, spoken_of: bool = False) -> None:
        self.roles[role] = thing
        takes_part = isinstance(thing, Life) and thing.status != "dead" and not spoken_of
        (self.event.cast if takes_part else self.event.about)[role] = thing.id

    def role(self, role: str, kind: type[T]) -> T | None:
        """What fills a role. An optional role may be empty, and its effects are then skipped."""
        thing = self.hold if role == "hold" else self.roles.get(role)
        return thing if isinstance(thing, kind) else None

    def tag(self, *tags: str) -> None:
        self.event.tags += [tag for tag in dict.fromkeys(tags) if tag not in self.event.tags]

    def because(self, *causes: str) -> None:
        self.event.causes += [each for each in causes if each and each not in self.event.causes]

    def stock(self, stock: c.StockName, by: int) -> int:
        """Change a stock as far as it can go, and return how far that was."""
        held = self.hold.stocks[stock]
        if stock == "morale":
            by = max(-MORALE_LIMIT, min(MORALE_LIMIT, held + by)) - held
        else:
            by = max(by, -held)
        if by:
            self.change(c.Stock(stock, by))
        return abs(by)

    def remove(self, life: Life, died: bool) -> None:
        """A death or a departure. A relic goes to the heir, or else to the hold."""
        people = self.hold.people
        for treasure in self.hold.relics:
            if treasure.holder == life.id and life.id in people:
                heirs = [kin for kin in (*life.children, life.spouse) if kin in people]
                self.change(c.Pass(treasure.id, heirs[0] if died and heirs else self.hold.id))
        if died and life.office:
            self.change(c.Mark(life.id, f"was_{life.office.id}"))
        if life.status != "dead":
            self.change(c.Move(life.id, "dead" if died else "away"))

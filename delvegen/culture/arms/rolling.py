"""Roll a founding coat, and record what each choice stands for."""

from collections.abc import Callable, Collection
from typing import TypeVar

from delvegen.chance import Stream
from delvegen.content import Content, Table
from delvegen.culture.arms.blazon import blazoned
from delvegen.culture.arms.coat import Arms, Coat, Division, Group, Line, Ordinary, Tincture
from delvegen.culture.arms.tables import Heraldry, Layout, Slot, Token
from delvegen.culture.arms.tinctures import contrasting, is_mixed

T = TypeVar("T", bound=Token)

_SMALL = 25  # below this size only simple charges can be made out
_BOLD = 50  # below this size a charge is lost among a fur's spots


def roll_arms(content: Content, stream: Stream, tags: Collection[str]) -> Arms:
    return _Herald(Heraldry(content), stream, tags).grant()


class _Herald:
    def __init__(self, heraldry: Heraldry, stream: Stream, tags: Collection[str]) -> None:
        self.heraldry = heraldry
        self.stream = stream
        self.tags = sorted(set(tags))
        self.reasons: dict[str, str] = {}
        self.borne: list[str] = []

    def grant(self) -> Arms:
        layout = self.heraldry.layouts.pick(self.stream)
        loose = [slot for slot in layout.slots if slot.on != "ordinary"]
        furs = not layout.divisions and all(slot.size >= _BOLD for slot in loose)
        field = self.choose(
            "field", self.heraldry.tinctures, 60, lambda entry: furs or entry.kind != "fur"
        ).fact()
        division = self.divide(layout, field) if layout.divisions else None
        grounds = (field, division.second) if division else (field,)
        ordinary = self.ordinary(layout, grounds) if layout.ordinary else None
        groups = tuple(self.group(slot, grounds, ordinary) for slot in layout.slots)
        coat = Coat(field, groups, division, ordinary)
        # A motto speaks for itself, so one meant for other bearers would be a lie.
        true = set(self.tags).difference(self.reasons.values())
        motto = self.choose(
            "motto",
            self.heraldry.mottoes,
            92,
            lambda e: not e.means or not true.isdisjoint(e.means),
        ).text
        shape = self.heraldry.shapes.pick(self.stream).id
        return blazoned(Arms("", motto, shape, coat, self.reasons))

    def choose(
        self, part: str, table: Table[T], percent: int, fits: Callable[[T], bool] = bool
    ) -> T:
        """An entry for one of the tags, that often. No two parts stand for the same tag."""
        if self.stream.chance(percent):
            for tag in self.stream.shuffled(self.tags):
                apt = [e for e in table if tag in e.means and e.weight and fits(e)]
                if apt and tag not in self.reasons.values():
                    self.reasons[part] = tag
                    return self.stream.weighted(apt, [entry.weight for entry in apt])
        return table.pick(self.stream, fits)

    def line(self, lined: bool) -> Line | None:
        if lined and "line" not in self.reasons and self.stream.chance(65):
            return self.choose("line", self.heraldry.lines, 35).fact()
        return None

    def divide(self, layout: Layout, field: Tincture) -> Division:
        entry = self.heraldry.divisions[self.stream.pick(layout.divisions)]
        # Two colours may lie side by side, and then the charges are of metal.
        if not field.light and not entry.pattern and self.stream.chance(30):
            metal = contrasting(self.heraldry, self.stream, [field])
            second = contrasting(self.heraldry, self.stream, [metal], unlike=[field])
        else:
            second = contrasting(self.heraldry, self.stream, [field])
        # A jagged line through a counterchanged charge would cut it to pieces.
        line = self.line(entry.lined and all(slot.on != "both" for slot in layout.slots))
        return Division(entry.id, entry.name, entry.plain, second, line)

    def ordinary(self, layout: Layout, grounds: tuple[Tincture, ...]) -> Ordinary:
        entry = self.heraldry.ordinaries[layout.ordinary]
        charged = any(slot.on == "ordinary" for slot in layout.slots)
        tincture = None
        if charged or not is_mixed(grounds):
            tincture = contrasting(self.heraldry, self.stream, grounds, furs=not charged)
        return entry.fact(tincture, self.line(entry.lined and not layout.divisions))

    def group(self, slot: Slot, grounds: tuple[Tincture, ...], ordinary: Ordinary | None) -> Group:
        small = slot.size < _SMALL
        part, percent = ("second", 55) if self.borne else ("emblem", 100)
        charge = self.choose(
            part,
            self.heraldry.charges,
            percent if len(self.borne) < 2 else 0,
            lambda entry: entry.id not in self.borne and (entry.small or not small),
        )
        self.borne.append(charge.id)
        if slot.on == "ordinary" and ordinary and ordinary.tincture:
            grounds = (ordinary.tincture,)
        elif slot.on != "both":
            grounds = grounds[-1:] if slot.on == "second" else grounds[:1]
        tincture = None if is_mixed(grounds) else contrasting(self.heraldry, self.stream, grounds)
        return Group(charge.fact(), tincture, slot.on, slot.at, slot.lead, slot.trail)

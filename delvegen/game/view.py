"""What the Overseer can see of the hold: the section, the stores, and any one square."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from delvegen.chance import Card
from delvegen.game.answers import COLUMNS, square_name
from delvegen.game.terminal import Terminal, Tone, unbroken
from delvegen.grammar import english
from delvegen.hold import digging, works
from delvegen.hold.digging import Spot
from delvegen.hold.play import Play
from delvegen.publish.text_section import cell, grid, room_codes
from delvegen.record.changes import Learn
from delvegen.record.state import GATE, Square
from delvegen.story.appendices import mood_toward

_GLANCE = 9  # rows of the section that are shown unasked
_FLUID_TONES: dict[str, Tone] = {"water": "water", "magma": "bad", "gas": "good"}
_REMEDIES = {
    "water": "Flooded squares stay shut until they are pumped out.",
    "gas": "The gas will clear slowly, or sooner with air shafts.",
}
_FIGURES = {
    "resources": "♥ income",
    "goods": "♦ income",
    "dig": "Dig Strength",
    "pump": "pumping",
    "vent": "airing",
}


def figures(gives: Iterable[tuple[str, int]]) -> list[str]:
    return [f"{_FIGURES.get(stat, stat)} {by:+}" for stat, by in gives if by]


class View:
    def __init__(self, play: Play, terminal: Terminal) -> None:
        self._play, self._hold, self._terminal = play, play.hold, terminal
        self._last_drawn: list[str] = []
        self._explained: set[str] = set()

    def glance(self) -> None:
        """The rows about the latest work, if they have changed since they were last shown."""
        latest = self._hold.latest
        worked = [latest[kind] for kind in ("founding", "dig", "built") if kind in latest]
        place = max(worked, key=lambda event: event.order).about["place"]
        bottom = self._bottom()
        last = min(bottom, max(_GLANCE - 1, self._play.state.get(place, Square).depth + 3))
        first = max(0, last - _GLANCE + 1)
        lines = self._section(range(first, last + 1))
        if lines != self._last_drawn:
            self._last_drawn = lines
            for line in lines:
                self._terminal.show(line)
            is_first = not self._explained
            self._key(lines[1:], unless=self._explained)
            if is_first and room_codes(self._hold):
                self._terminal.say(
                    "`map` shows every depth, and names the rooms.", "faint", "     "
                )

    def section(self) -> None:
        lines = self._section(range(self._bottom() + 1))
        for line in lines:
            self._terminal.show(line)
        self._key(lines[1:])
        rooms = sorted(f"{code} {name}" for name, code in room_codes(self._hold).items())
        self._terminal.say(unbroken(rooms, "   "), "faint", "     ")

    def _bottom(self) -> int:
        return max(depth for depth, _ in (*self._hold.squares, *digging.unsurveyed(self._hold)))

    def _cells(self) -> dict[Spot, tuple[str, Tone]]:
        hold, codes = self._hold, room_codes(self._hold)
        faces = {square.id for square in digging.faces(hold)}
        cells: dict[Spot, tuple[str, Tone]] = dict.fromkeys(digging.unsurveyed(hold), ("?", "wary"))
        for spot, square in hold.squares.items():
            text = cell(square, codes)
            if square.fluid or square.ruined_by:
                cells[spot] = text, _FLUID_TONES.get(square.fluid, "bad")
            elif square.room:
                cells[spot] = text, "strong"
            elif spot == GATE:
                cells[spot] = "[gate]", ""
            elif square.dug is not None:
                cells[spot] = text if works.is_free(square) else "[ ** ]", ""
            elif square.impassable:
                cells[spot] = text, "faint"
            elif square.id not in faces or not digging.can_dig(hold, square):
                cells[spot] = f"({text})", "bad"
            else:
                cells[spot] = (f"{text}!", "wary") if square.find else (text, "good")
        return cells

    def _section(self, depths: range) -> list[str]:
        cells = self._cells()

        def draw(spot: Spot, width: int) -> str:
            text, tone = cells.get(spot, (".", "faint"))
            return self._terminal.paint(f"{text:^{width}}", tone)

        return grid(COLUMNS, depths, draw)

    def _key(self, lines: list[str], unless: Collection[str] = ()) -> None:
        drawn = "".join(lines)
        is_simplified = digging.is_simplified(self._hold)
        key = {
            "]": "[    ] dug",
            " ": ": can be dug" if is_simplified else "0 a Dig Value that you can beat",
            "(": "(:) out of reach" if is_simplified else "(9) too hard, or out of reach",
            "?": "? to survey",
            "#": "###### impassable",
            "*": "** no place to build",
            "!": "! warned of, or ruined",
            **{"~": "~ water", "^": "^ magma", "%": "% gas"},
        }
        marks = [mark for mark in key if mark in drawn and mark not in unless]
        self._explained.update(marks)
        self._terminal.say(unbroken(map(key.__getitem__, marks), "   "), "faint", "     ")

    def stores(self) -> None:
        hold = self._hold
        stocks, stats = hold.stocks, hold.stats
        people = "dwarf" if len(hold.people) == 1 else "dwarves"
        parts = [
            f"{stocks['resources']}♥ {stocks['goods']}♦",
            *([] if digging.is_simplified(hold) else [f"Dig Strength {hold.dig_strength}"]),
            f"{len(hold.people)} {people}",
            f"food for {stats['food']}",
            f"beds for {stats['beds']}",
            f"morale {stocks['morale'] and format(stocks['morale'], '+')}",
        ]
        self._terminal.say(unbroken(parts, " · "), "strong")
        if short := [need for need in ("food", "beds") if stats[need] <= len(hold.people) + 2]:
            self._terminal.say(f"The hold needs more {' and '.join(short)} to grow.", "wary")
        fluids = dict.fromkeys(square.fluid for square in hold.dug if square.fluid in _REMEDIES)
        self._terminal.say(" ".join(_REMEDIES[fluid] for fluid in fluids), "wary")

    def report(self) -> None:
        for title, phrases in self._accounts():
            self._terminal.say(", ".join(phrases) or "none", lead=f"{title:<12}")

    def _accounts(self) -> Iterator[tuple[str, Iterable[str]]]:
        play, hold, names = self._play, self._hold, self._play.record.names
        officers = (life for life in hold.people.values() if life.office)
        yield "Offices", (f"{names[x.id].full} ({x.office.name})" for x in officers if x.office)
        yield (
            "Rooms",
            (
                f"{'ruined ' * bool(x.ruined_by)}{x.room.name}\xa0{square_name(x.spot)}"
                for x in hold.dug
                if x.room
            ),
        )
        units = Counter(life.service.unit for life in hold.people.values() if life.service)
        yield "Hired", (english.counted(n, unit.name, unit.plural) for unit, n in units.items())
        crafts = (play.state.events[event].changes for event in dict.fromkeys(hold.known.values()))
        yield "Known", (x.craft.name for each in crafts for x in each if isinstance(x, Learn))
        shown = ("food", "beds", "dig")
        yield (
            "Figures",
            figures(each for each in sorted(hold.stats.items()) if each[0] not in shown),
        )
        yield (
            "Neighbours",
            (
                f"{names[each.id].short or names[each.id].full} ({mood_toward(hold, each)})"
                for each in hold.neighbours.values()
            ),
        )

    def describe(self, spot: Spot) -> str:
        """What lies behind a wall stays hidden, though a miner's warning has fixed it."""
        hold, name = self._hold, square_name(spot)
        if not (square := hold.squares.get(spot)):
            return f"{name} has not been surveyed."
        if square.dug is None:
            warned = " A miner has warned against it." * bool(square.find)
            return f"{self.surveyed(square)} is not yet dug.{warned}"
        found = hold.latest.get(square.find.id) if square.find else None
        find = None if found and found.secret else square.find
        parts = [
            self._play.record.names[square.name].full if square.name else "",
            "the gate" if square.card is None else "",
            f"the {'ruined ' * bool(square.ruined_by)}{square.room.name}" if square.room else "",
            f"where the miners found {find.name}" if find else "",
            square.fluid and f"full of {square.fluid}",
            "free to build in" if works.is_free(square) else "",
        ]
        return f"{name}: {', '.join(filter(None, parts))}."

    def surveyed(self, square: Square) -> str:
        said = Card.parse(square.card).face if square.card else ""
        if square.impassable or square.dig_value is not None:
            said += ", impassable" if square.impassable else f", Dig Value {square.dig_value}"
        return f"{square_name(square.spot)} ({said})"

"""Turn a typed command into the season's order.

The rules ask one question after another: what work, which room, where. An order holds all the
answers, so that a player can look at a list and think better of it without losing the season.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from delvegen.errors import DelvegenError
from delvegen.game import offers
from delvegen.game.answers import is_square, read_seasons, read_square, square_name
from delvegen.game.commands import FREE, LOOKING, WORKS
from delvegen.game.offers import Offer
from delvegen.game.terminal import Terminal, unbroken
from delvegen.game.view import View
from delvegen.hold import digging, works
from delvegen.hold.digging import Spot
from delvegen.hold.entries import Room, Unit
from delvegen.hold.passages import open_squares
from delvegen.hold.play import Play
from delvegen.record.state import Square
from delvegen.triggers.entries import Technology, Undertaking

_MOST_LISTED = 12  # squares


class Order(NamedTuple):
    answers: dict[str, str]  # the id of an option, by question; none if it is left to the council
    surveys: tuple[Spot, ...] = ()
    then: str = ""  # a command that follows unasked


class Orders:
    """Each method is a command. One that gives no order has only shown something."""

    def __init__(
        self, play: Play, terminal: Terminal, view: View, obey: Callable[[str], Order | None]
    ) -> None:
        self._obey = obey
        self._play, self._hold, self._terminal, self._view = play, play.hold, terminal, view

    def wait(self, words: str) -> Order:
        return Order({"work": "rest"}, then=_again("wait", read_seasons(words)))

    def auto(self, words: str) -> Order:
        return Order({}, then=_again("auto", read_seasons(words)))

    def survey(self, words: str) -> Order | None:
        left = digging.unsurveyed(self._hold)
        spots = left if words in ("", "all") else list(map(read_square, _split_squares(words)))
        if not spots:
            self._terminal.say("Every square beside the workings has its card. The deepest:")
            self._list(digging.faces(self._hold))
            return None
        for spot in spots:
            if spot in self._hold.squares:
                raise DelvegenError(
                    f"{square_name(spot)} has its card. {self._view.describe(spot)}"
                )
            if spot not in left:
                raise DelvegenError(f"{square_name(spot)} does not touch a dug square.")
        return Order({"work": "survey"}, tuple(spots))

    def dig(self, words: str) -> Order | None:
        hold, faces = self._hold, digging.faces(self._hold)
        ready = [square for square in faces if digging.can_dig(hold, square)]
        if not ready and not digging.unsurveyed(hold):
            if faces and digging.is_simplified(hold):
                return Order({"work": "dig"})  # the rules open a way
            raise DelvegenError(f"The miners can get through nowhere. {self._remedy()}")
        first, _, rest = words.partition(" ")
        if first in ("down", "d"):
            return self._dig_down(ready, read_seasons(rest))
        if words:
            return self._dig_at(read_square(words), faces)
        self._list(ready)
        return self._ask("Dig where? (a square, `down`, or Enter to go back)", self.dig)

    def _dig_at(self, spot: Spot, faces: Sequence[Square], then: str = "") -> Order:
        hold, name, square = self._hold, square_name(spot), self._hold.squares.get(spot)
        if not square and spot in digging.unsurveyed(hold):
            return Order({"work": "survey"}, (spot,), f"dig {name.lower()}")
        if square and square.dug is not None:
            raise DelvegenError(f"{name} is dug already.")
        if not square:
            raise DelvegenError(f"{name} does not touch a dug square.")
        if square not in faces:
            raise DelvegenError(f"The way to {name} is cut off by water, magma or gas.")
        if square.impassable:
            raise DelvegenError(f"{name} is impassable. No pick will open it, so go round.")
        if not digging.can_dig(hold, square):
            raise DelvegenError(
                f"{name} has Dig Value {square.dig_value}, and your Dig Strength of"
                f" {hold.dig_strength} must be higher. Mining camps, miners and research raise it."
            )
        return Order({"work": "dig", "dig": square.id}, then=then)

    def _dig_down(self, ready: Sequence[Square], seasons: int) -> Order:
        """Downward, or along the lowest level where the way is barred. Never past a warning."""
        hold, last = self._hold, self._hold.dug[-1]
        spots = [*(square.spot for square in ready if not square.find), *digging.unsurveyed(hold)]
        spot = max(spots, key=lambda at: (at[0], -abs(at[1] - last.column)), default=None)
        if not spot or spot[0] < self._floor():
            raise DelvegenError(f"The miners can go no further down. {self._remedy()}")
        if spot not in hold.squares:
            return Order({"work": "survey"}, (spot,), f"dig down {seasons}")
        return self._dig_at(spot, ready, _again("dig down", seasons))

    def _floor(self) -> int:
        """The lowest level that the miners can walk to."""
        return max(square.depth for square in open_squares(self._hold))

    def _remedy(self) -> str:
        hold, faces = self._hold, digging.faces(self._hold)
        lowest = [face for face in faces if face.depth >= self._floor() and not face.impassable]
        if any(face.find and digging.can_dig(hold, face) for face in lowest):
            return "To dig where they have warned you not to, name the square."
        if values := [face.dig_value for face in lowest if face.dig_value]:
            return f"It would take a Dig Strength of {min(values) + 1}, or a way round from above."
        return "Try a way round from higher up."

    def _list(self, squares: Iterable[Square]) -> None:
        deepest = sorted(squares, key=lambda square: (-square.depth, square.column))
        listed = list(map(self._view.surveyed, deepest))
        more = len(listed) - _MOST_LISTED
        words = [*listed[:_MOST_LISTED], *([f"and {more} more"] if more > 0 else [])]
        self._terminal.say(unbroken(words), lead="    ")

    def build(self, words: str) -> Order | None:
        on_offer = offers.rooms(self._play)

        def order(text: str) -> Order | None:
            name, _, where = text.rpartition(" ")
            name, where = (name, where) if is_square(where) else (text, "")
            name = name.removesuffix(" at").removesuffix(" in")
            if not name:
                raise DelvegenError(f"Name the room first, like `build forge {where.upper()}`.")
            room = offers.read(name, "room", on_offer, self._play.rooms).entry
            assert isinstance(room, Room)
            return self._site(room, where)

        return order(words) if words else self._from_list("Build which?", on_offer, order)

    def _site(self, room: Room, where: str) -> Order | None:
        sites = works.Sites(self._play)
        squares = {square.spot: square for square in sites.of(room)}
        best = square_name(max(squares, key=lambda spot: sites.appeal(room, squares[spot])))
        names = [square_name(spot) for spot in sorted(squares)]
        listed = ", ".join(names[:_MOST_LISTED]) + " and others" * (len(names) > _MOST_LISTED)

        def order(text: str) -> Order:
            if (spot := read_square(text.lower())) not in squares:
                raise DelvegenError(f"The {room.name} cannot go there. It can go in {listed}.")
            return Order({"work": "build", "build": room.id, "site": squares[spot].id})

        if where:
            return order(where)
        self._terminal.say(f"The {room.name} can go in {listed}.")
        return self._ask(f"Where? (Enter for {best}, or `back`)", order, best)

    def hire(self, words: str) -> Order | None:
        if not (on_offer := offers.units(self._play)):
            raise DelvegenError("No room has a post to fill. `build` shows which rooms have posts.")
        units = self._play.content.table("units", Unit)
        return self._undertake("hire", "post", "Hire which?", words, on_offer, units)

    def research(self, words: str) -> Order | None:
        if not (on_offer := offers.crafts(self._play)):
            raise DelvegenError("There is nothing more to learn, until the hold has seen more.")
        prompt = f"Research which, at a {works.study_percent(self._play)}% chance?"
        crafts = self._play.content.table("technologies", Technology)
        return self._undertake("study", "craft", prompt, words, on_offer, crafts)

    def _undertake(
        self,
        work: str,
        what: str,
        prompt: str,
        words: str,
        on_offer: Sequence[Offer],
        all_of: Iterable[Undertaking],
    ) -> Order | None:
        def order(text: str) -> Order:
            return Order({"work": work, work: offers.read(text, what, on_offer, all_of).entry.id})

        return order(words) if words else self._from_list(prompt, on_offer, order)

    def _from_list(
        self,
        prompt: str,
        on_offer: Sequence[Offer],
        order: Callable[[str], Order | None],
        in_full: bool = False,
    ) -> Order | None:
        offers.show(self._play, self._terminal, on_offer, in_full)
        if all(offer.hindrance for offer in on_offer):
            self._terminal.say(
                "Nothing can be had yet. Digging brings both room and riches.", "wary"
            )
            return None

        def order_or_list(text: str) -> Order | None:
            return self._from_list(prompt, on_offer, order, True) if text == "all" else order(text)

        return self._ask(f"{prompt} (Enter to go back)", order_or_list)

    def _ask(
        self, prompt: str, order: Callable[[str], Order | None], usual: str = "back"
    ) -> Order | None:
        """A player who has changed their mind may give another command in place of an answer."""

        def understand(text: str) -> Order | str | None:
            try:
                return None if (text or usual) == "back" else order(text or usual)
            except DelvegenError:
                if text.partition(" ")[0] not in WORKS | FREE:
                    raise
                return self._obey(text) or text.partition(" ")[0]

        while (answer := self._terminal.ask(prompt, understand)) in LOOKING:
            pass
        return answer if isinstance(answer, Order) else None


def _again(command: str, seasons: int) -> str:
    return f"{command} {seasons - 1}" if seasons > 1 else ""


def _split_squares(words: str) -> list[str]:
    return [words] if is_square(words) else words.replace(",", " ").split()

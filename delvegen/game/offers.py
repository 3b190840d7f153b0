"""The lists of what can be built, hired and researched, as the rules stand this season."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from delvegen.errors import DelvegenError
from delvegen.game.answers import read_name, read_number
from delvegen.game.terminal import Terminal, unbroken
from delvegen.game.view import figures
from delvegen.grammar import english
from delvegen.hold import works
from delvegen.hold.digging import is_simplified
from delvegen.hold.entries import Room, Unit
from delvegen.hold.play import Play
from delvegen.record.state import DEPTH
from delvegen.triggers.entries import Technology, Undertaking

_SCREENFUL, _LEADING = 15, 12  # of a longer list, only so many get a line each
_FOES = {
    "rush": "chargers",
    "shoot": "archers",
    "fly": "fliers",
    "tunnel": "tunnellers",
    "swim": "swimmers",
    "besiege": "besiegers",
    "sneak": "thieves",
    "bargain": "bargainers",
}
_CLOSED = {
    "room": "the hold has all that it can use, or has yet to earn it by growth, study or deeds",
    "post": "no room has such a post free, or the hold has yet to earn it",
    "craft": "the hold knows it already, or is not yet ready to learn it",
}


class Offer(NamedTuple):
    entry: Undertaking
    hindrance: str  # why it cannot be had this season, if it cannot

    @property
    def name(self) -> str:
        """A technology's name is made to follow "we learnt", which is long for a list."""
        return self.entry.name.removeprefix("the ").split(" of ", 1)[-1]


def price(resources: int | str, goods: int | str, between: str = " ") -> str:
    return between.join(f"{n}{sign}" for n, sign in ((resources, "♥"), (goods, "♦")) if n)


def rooms(play: Play) -> list[Offer]:
    sites = works.Sites(play)

    def hindrance(room: Room) -> str:
        low, high = room.depths
        if sites.of(room):
            return ""
        if room.is_defence:
            return "needs an empty square on the way in"
        depths = f" at depth {low} or more" if low else f" at depth {high} or less"
        return "needs an empty square" + depths * (room.depths != (0, DEPTH - 1))

    return _offers(play, (Offer(room, hindrance(room)) for room in works.rooms_wanted(play)))


def units(play: Play) -> list[Offer]:
    hindrance = "" if works.spare_hands(play) else "needs a dwarf who can be spared"
    return _offers(play, (Offer(unit, hindrance) for unit, _ in works.vacancies(play).values()))


def crafts(play: Play) -> list[Offer]:
    return _offers(play, (Offer(craft, "") for craft in works.within_reach(play)))


def _offers(play: Play, offers: Iterable[Offer]) -> list[Offer]:
    """What the hold has most call for comes first. What it has not earned is not shown."""
    stocks, found = play.hold.stocks, []
    for entry, hindrance in offers:
        if works.is_unlocked(play, entry):
            lack = (entry.resources - stocks["resources"], entry.goods - stocks["goods"])
            short = price(max(0, lack[0]), max(0, lack[1]), " and ")
            found.append(Offer(entry, hindrance or (short and f"needs {short} more")))
    return sorted(found, key=lambda offer: -works.appeal_of(play, offer.entry))


def virtues(play: Play, entry: Undertaking) -> list[str]:
    useless = "dig" if is_simplified(play.hold) else ""
    said = figures((stat, by) for stat, by in entry.gives.items() if stat != useless)
    posts = play.content.table("units", Unit)
    if isinstance(entry, Unit) and entry.power:
        said.insert(0, f"fights as {entry.power}")
    if isinstance(entry, Room):
        said += ["holds back floods and gas"] * entry.seals
        said += [f"stops {english.listed([_FOES[x] for x in entry.stops])}"] * bool(entry.stops)
        said += [f"does {entry.harm} harm to attackers"] * bool(entry.harm)
        hands = [x.label.plural for x in posts if x.room == entry.id and works.is_unlocked(play, x)]
        said += [f"lets you hire {english.listed(hands)}"] * bool(hands)
    if isinstance(entry, Technology):
        opened = [each.name for each in (*play.rooms, *posts) if entry.id in each.when.knows]
        said += [f"opens the {english.listed(opened)}"] * bool(opened)
    return said


def show(play: Play, terminal: Terminal, offers: Sequence[Offer], in_full: bool) -> None:
    ready = [offer for offer in offers if not offer.hindrance]
    if len(ready) > _SCREENFUL and not in_full:
        ready, rest = ready[:_LEADING], ready[_LEADING:]
    else:
        rest = []
    prices = [price(offer.entry.resources, offer.entry.goods) or "free" for offer in ready]
    wide = min(24, max((len(offer.name) for offer in ready), default=0))
    for number, (offer, cost) in enumerate(zip(ready, prices, strict=True), 1):
        lead = f"{number:>3} {offer.name:<{wide}}  {cost:<{max(map(len, prices))}}  "
        terminal.say(", ".join(virtues(play, offer.entry)) or "of no use here", lead=lead)
    if rest:
        names = unbroken(offer.name for offer in rest)
        terminal.say(f"Also {names}. Type `all` to see what they do.", lead="    ")
    later: dict[str, list[str]] = {}
    for offer in (offer for offer in offers if offer.hindrance):
        entry, is_dear = offer.entry, offer.hindrance.endswith(" more")
        cost = f" ({price(entry.resources, entry.goods)})" * is_dear
        later.setdefault("Too dear" if is_dear else offer.hindrance, []).append(offer.name + cost)
    for why, barred in later.items():
        terminal.say(f"{english.capitalize(why)}: {unbroken(barred)}", "faint", "    ")


def read(text: str, what: str, offers: Sequence[Offer], all_of: Iterable[Undertaking]) -> Offer:
    """One that can be had, by its name or by its number in the list."""
    ready = [offer for offer in offers if not offer.hindrance]
    if text.isdecimal() and ready:
        return ready[read_number(text, len(ready))]
    named = {offer.name: offer for offer in offers}
    closed = {offer.name: offer for offer in (Offer(entry, "") for entry in all_of)}
    if text in closed and text not in named:
        raise DelvegenError(f"{english.capitalize(text)}: {_CLOSED[what]}.")
    offer = read_name(text, f"{what} on offer", named)
    if offer.hindrance:
        raise DelvegenError(f"{english.capitalize(offer.name)}: that {offer.hindrance}.")
    return offer

"""A voyage out of a saved hold: why it goes, who goes, and what the hold's record keeps of it."""

from typing import NamedTuple

from delvegen.campaign.edition import Edition
from delvegen.campaign.stages import Campaign
from delvegen.campaign.voyages import Expedition, Voyage
from delvegen.chance import Stream
from delvegen.culture.materials import Material
from delvegen.errors import DelvegenError
from delvegen.expedition.crewing import Orders, Recruit
from delvegen.expedition.entries import Errand
from delvegen.expedition.rulebook import Rulebook, look_up
from delvegen.expedition.ship import BORE, Hand
from delvegen.grammar import english, plain
from delvegen.grammar.facts import spoken
from delvegen.hold import Calendar
from delvegen.hold.play import Play
from delvegen.record.events import Event
from delvegen.record.state import Hold, Life
from delvegen.record.things import ELDER_AGE
from delvegen.story.mentions import in_form
from delvegen.story.narrator import Narrator
from delvegen.triggers.effects import supply
from delvegen.triggers.scene import Scene

_BERTHS = ("captain", "hand", "shipmate")
_LEFT_AT_HOME = 4  # grown dwarves, at the least
_YEARS_A_GRADE = 6  # an event of more interest is worth answering for so much longer


class Reason(NamedTuple):
    event: Event
    errand: Errand
    words: str


def sail_from(campaign: Campaign, hold_name: str | None, errand: str, seed: str | None) -> Voyage:
    """Sail from the hold's deepest shaft in its last season, and add that to the record."""
    edition = Edition(campaign, hold_name or campaign.first_standing)
    if edition.hold.ruin:
        advice = "`delvegen found --venture resettle` sends dwarves back to it."
        raise DelvegenError(f"{edition.name} has fallen, so it can send no Bore. {advice}")
    record, sailed = campaign.record, edition.hold.tally["bore_sets_out"]
    seed = seed or f"{Stream(campaign.pins.seed, 'voyage', len(record.events)).below(10**9)}"
    trip = Expedition(seed, content=campaign.content)
    calendar = Calendar(campaign.content, record, campaign.pins.seed, campaign.played.history)
    game, calendar.state.turn = calendar.games[edition.hold_id], record.turns - 1
    game.stream = Stream(seed, "sailing", sailed)
    reason = _reason(edition, trip.book, errand, game.stream)
    dwarves = _volunteers(game, reason.event, edition.name)
    recruits = (Recruit(d.id, record.names[d.id], d.person.sex, d.person.craft) for d in dwarves)
    used = [str(e.facts["bore"]) for e in record.events if e.kind == "bore_sets_out"]
    voyage = trip.voyage(
        orders=Orders(edition.name, reason.errand.id, reason.words, tuple(recruits), tuple(used))
    )
    _enter(game, voyage, reason, dwarves)
    return voyage


def _reason(edition: Edition, book: Rulebook, wanted: str, stream: Stream) -> Reason:
    """The gravest of the recent events that the chronicle tells and that an errand answers."""
    errands = [look_up(book.errands, "errand", wanted)] if wanted else list(book.errands)
    hold = edition.hold
    narrator = Narrator(edition.content, edition.record, stream, hold.id)
    chapters = edition.chronicles[hold.id].chapters
    told = [edition.state.events[each] for chapter in chapters for each in chapter.told]
    options = [(e, errand) for e in told for errand in errands if e.is_any(errand.answers)]
    options = stream.shuffled(options)
    options.sort(key=lambda option: _urgency(hold, *option), reverse=True)
    for event, errand in options:
        if recalled := narrator.of(event, "recall"):
            return Reason(
                event, errand, plain(in_form(spoken(recalled), "full"), edition.record.names)
            )
    apt = [each.id for each in book.errands if any(e.is_any(each.answers) for e in told)]
    hint = f" It has reason for: {', '.join(apt)}." if apt else ""
    raise DelvegenError(f"Nothing in the history of {edition.name} calls for that errand.{hint}")


def _urgency(hold: Hold, event: Event, errand: Errand) -> tuple[bool, bool, int]:
    """A lost Bore is looked for first, and what has been tried is tried again last."""
    tried = hold.latest.get(f"errand_{errand.id}")
    is_fresh = not tried or tried.order <= event.order
    return is_fresh, event.kind == "bore_lost", event.year + _YEARS_A_GRADE * event.interest


def _volunteers(game: Play, reason: Event, name: str) -> list[Life]:
    """Those who had a part in the reason come first, and then those whom the reader knows."""
    year = game.state.year
    adults = game.hold.adults(year)
    free = [life for life in adults if not life.office and life.age(year) < ELDER_AGE]
    if len(free) < len(_BERTHS) or len(adults) < len(_BERTHS) + _LEFT_AT_HOME:
        raise DelvegenError(
            f"{name} cannot spare {english.number(len(_BERTHS))} dwarves for a Bore."
            " `delvegen advance` gives it time to grow."
        )
    free = game.stream.shuffled(free)
    free.sort(key=lambda life: (life.id in reason.cast.values(), life.renown), reverse=True)
    return free[: len(_BERTHS)]


def _enter(game: Play, voyage: Voyage, reason: Reason, dwarves: list[Life]) -> None:
    ship, errand = voyage.ship, reason.errand

    def begin(kind: str, *causes: str) -> Scene:
        scene = game.scene(kind, *causes)
        scene.event.facts |= {"bore": ship.record.names[BORE].full, "aim": errand.aim}
        return scene

    scene = begin("bore_sets_out", reason.event.id)
    scene.tag(f"errand_{errand.id}")
    for berth, dwarf in zip(_BERTHS, dwarves, strict=True):
        scene.cast(berth, dwarf)
    scene.cast("place", max(game.hold.dug, key=lambda sq: (not sq.fluid, sq.depth)))
    departure = game.finish(scene)
    for hand in ship.crew:
        if hand.source and hand.fate:
            _enter_death(begin(_fate(hand), departure.id), game, voyage, hand)
    is_home = bool(ship.latest("came_home"))
    scene = begin("bore_comes_home" if is_home else "bore_lost", departure.id)
    scene.cast("captain", dwarves[0])
    scene.tag(*[f"errand_{errand.id}", "errand_done"] * bool(ship.latest("done")))
    scene.tag(*["errand_undone"] * (not ship.latest("done")))
    deepest = max(entry.fathoms for entry in voyage.log.entries)
    scene.event.facts |= {"days": ship.state.turn + 1, "fathoms": f"{deepest:,}"}
    if is_home:
        _unload(scene, voyage)
    for dwarf in dwarves:
        if not is_home and dwarf.status == "here":
            scene.remove(dwarf, died=False)
    game.finish(scene)
    game.settle()


def _fate(hand: Hand) -> str:
    return "died_with_the_bore" if hand.status in ("dead", "ghost") else "raised_on_the_bore"


def _enter_death(scene: Scene, game: Play, voyage: Voyage, hand: Hand) -> None:
    how = plain(voyage.log.fates[hand.fate], voyage.ship.record.names)
    scene.event.facts["how"] = how[:1].lower() + how[1:]
    scene.cast("victim", game.state.get(hand.source, Life))
    scene.tag(*["as_a_ghost"] * (hand.status == "ghost"))
    game.finish(scene)


def _unload(scene: Scene, voyage: Voyage) -> None:
    """The hold keeps whatever its own smiths can work. The best of it is named."""
    known = scene.stage.content.table("materials", Material)
    found = dict.fromkeys(each for each, whence in voyage.ship.stores if whence and each in known)
    for material in sorted(found, key=lambda each: known[each].worth):
        if material not in scene.hold.materials:
            supply(scene, material)
            scene.tag("with_salvage")

"""The Captain's Log, with the records that follow it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from delvegen.campaign.voyages import Voyage
from delvegen.expedition.entries import Creature
from delvegen.expedition.ship import BORE, HOME, Hand
from delvegen.grammar import Text, english, plain
from delvegen.publish.expedition.pages import page
from delvegen.publish.expedition.rules import figures
from delvegen.record.things import Label

_CONDITIONS = ("sound", "dented", "badly damaged", "wrecked")
_MEETINGS = {
    **{"slain": "killed", "routed": "driven off", "fled": "fled from"},
    **{"granted": "gave a gift", "subdued": "subdued", "escaped": "got away"},
    **{"erased": "unmade the diver", "passed": "befriended", "failed": "offended"},
}


def data(voyage: Voyage) -> dict[str, Any]:
    ship, log = voyage
    names = ship.record.names

    def spelt(text: Text) -> str:
        return plain(text, names)

    entries = [
        {"day": entry.day, "fathoms": entry.fathoms, "place": entry.place, "glyph": entry.glyph}
        | {"passages": [{"text": spelt(p.parts), "events": p.events} for p in entry.passages]}
        | {"notes": [spelt(note) for note in entry.notes]}
        for entry in log.entries
    ]
    decks = sorted(ship.book.decks, key=lambda deck: deck.level)
    stores = Counter(material for material, _ in ship.stores)
    return {
        "bore": names[BORE].full,
        "home": names[HOME].full,
        "captain": names[ship.record.events[0].cast["captain"]].full,
        "errand": ship.errand.id,
        "aim": ship.errand.aim,
        "returned": bool(ship.latest("came_home")),
        "succeeded": bool(ship.latest("done")),
        "entries": entries,
        "situation": spelt(log.situation),
        "fuel": ship.fuel,
        "levels": [
            {"level": deck.level, "name": deck.name, "facilities": deck.facilities}
            | {"condition": _CONDITIONS[ship.wear[deck.id]]}
            for deck in decks
        ],
        "crew": [_hand(voyage, hand) for hand in ship.crew],
        "armory": list(_armory(voyage)),
        "inventory": [
            {"name": ship.book.materials[each].name, "count": count}
            | {"tags": ship.book.materials[each].tags}
            for each, count in stores.items()
        ],
        "menagerie": list(_menagerie(voyage)),
        "events": ship.record.events,
    }


def _calling(voyage: Voyage, hand: Hand) -> str:
    kind = voyage.ship.book.archetypes[hand.sheet.archetype].called(hand.sheet.sex)
    return f"a dwarf {hand.life.person.craft.name} (plays as {kind})" if hand.source else kind


def _hand(voyage: Voyage, hand: Hand) -> dict[str, Any]:
    ship, fighter = voyage.ship, hand.fighter
    death, studying = ship.state.events.get(hand.fate), fighter.studying
    cause = plain(voyage.log.fates[death.id], ship.record.names) if death else ""
    raising = ship.hold.latest.get("reanimated")
    study = f"{studying.name}, {fighter.knowledge} of {studying.cost}" if studying else ""
    return {
        "id": hand.life.id,
        "name": fighter.name,
        "archetype": _calling(voyage, hand),
        "status": hand.status if hand.status in ("active", "dead") else "inactive",
        "why": {"ghost": "A ghost in an Ego Vault", "missing": "Missing"}.get(hand.status, ""),
        "died": {"day": death.turn + 1, "cause": cause} if death else None,
        "reanimated": bool(raising and raising.roles["victim"] == hand.life.id),
        "body": fighter.body.full,
        "mind": fighter.mind.full,
        "technique": f"{studying.name}, learned" if studying and fighter.technique else study,
        "sheet": hand.sheet,
    }


def _armory(voyage: Voyage) -> Iterator[dict[str, str]]:
    ship, gear = voyage.ship, voyage.ship.book.gear
    living = [hand for hand in ship.crew if hand.status != "dead"]
    held = [
        (hand.fighter.name if hand.status != "ghost" else "the locker", each)
        for hand in living
        for each in hand.fighter.gear
    ]
    held += [("the locker", gear[each]) for each in ship.locker]
    fixed = ((deck, gear[each]) for deck in ship.book.decks for each in deck.gear)
    held += [(f"the {deck.name}", each) for deck, each in fixed if "mounted" in each.qualities]
    for holder, each in held:
        if "natural" not in each.qualities:
            yield {"name": each.name, "figures": figures(each), "holder": holder}


def _menagerie(voyage: Voyage) -> Iterator[dict[str, str]]:
    book, met = voyage.ship.book, dict[str, dict[str, str]]()
    for event in voyage.ship.record.events:
        outcome = next((_MEETINGS[tag] for tag in event.tags if tag in _MEETINGS), None)
        label, site = event.facts.get("creature"), event.facts.get("site")
        if outcome and isinstance(label, Label) and event.kind != "stalked":
            creature = book.creatures[label.id]
            row = {"name": creature.name, "note": creature.note, "figures": _threat(creature)}
        elif outcome and isinstance(site, Label) and event.kind == "parley":
            tribe = book.sites[site.id]
            row = {"name": tribe.tribe, "note": tribe.note, "figures": f"A tribe, at {site.name}"}
        else:
            continue
        row = met.setdefault(row["name"], row | {"met": ""})
        row["met"] = f"{row['met']} Day {event.turn + 1}: {outcome}.".strip()
    yield from met.values()


def _threat(creature: Creature) -> str:
    ability = "transcend" if creature.sea else "blast" if creature.ranged else "fight"
    score = next((n for each, n in creature.abilities.items() if each == ability), creature.skill)
    pool = f"Mind {creature.mind}" if creature.sea else f"Body {creature.body}"
    armour = f", armour {creature.armour}" if creature.armour else ""
    return f"{pool}{armour}, {ability.title()} {score}, {creature.attack} {creature.damage}"


def markdown(voyage: Voyage, picture: str = "") -> str:
    """`picture` is where the drawn map has been written, if it has."""
    told = data(voyage)
    stops = [entry for entry in told["entries"] if entry["place"] or entry["notes"]]
    return page("log", log=told, stops=stops, picture=picture, headed=english.capitalize)

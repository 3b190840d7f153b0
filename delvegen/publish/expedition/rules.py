"""The documents of the rules: sheets, fights, dives and what can be crafted."""

import json
from collections import Counter

import msgspec

from delvegen.expedition.descent import Descent
from delvegen.expedition.entries import Gear
from delvegen.expedition.fighters import from_sheet
from delvegen.expedition.rulebook import Rulebook
from delvegen.expedition.sheets import Sheet
from delvegen.expedition.skirmish import Odds, Skirmish
from delvegen.expedition.tinker import Plan
from delvegen.expedition.workbench import Survey
from delvegen.grammar import english
from delvegen.publish.expedition.pages import page

_QUALITIES = {
    "either_range": "either range",
    "mounted": "cannot be carried unaided",
    "area": "strikes every foe",
    "festers": "no recovery after the fight",
    "mantra": "once against each opponent, and survives death",
    "granted": "cannot be built",
    "opens_sea": "opens the Deep Sea",
    "bars_sea": "bars the Deep Sea",
    "reveals": "shows what it strikes",
    "freezes": "freezes for a round",
    "controls": "controls for a round",
    "vault": "holds five minds of the dead, at +5 Transcend each",
    "keeps_mind": "keeps its bearer's mind at death",
    "draught": "+5d10 to one ability, once",
    "records": "d10×10 Knowledge an expedition",
    "active": "when active, +20 to all rolls for 10 Body a turn",
}


def figures(gear: Gear) -> str:
    """All that a piece of gear does, in one line."""
    low, high = gear.span
    use = "in the Deep Sea" if gear.kind == "sea" else "Fight" if gear.kind == "fight" else "Blast"
    told = [
        gear.damage and f"{gear.damage} ({low}–{high}), {use}",
        gear.armour and f"armour {gear.armour}",
        *(f"{english.signed(amount)} {ability.title()}" for ability, amount in gear.bonus.items()),
        gear.body and f"{english.signed(gear.body)} Body",
        *(f"needs {ability.title()} {least}" for ability, least in gear.needs.items()),
        gear.recoil and f"recoil −{gear.recoil}",
        gear.destructive and f"Destructive {gear.destructive}",
        gear.slows and f"−{gear.slows} Move to the target",
        gear.costs_mind and f"costs {gear.costs_mind} Mind",
        gear.heals and f"+{gear.heals} Body and cap, once",
        *(_QUALITIES.get(quality) for quality in gear.qualities),
        gear.note.rstrip("."),
    ]
    return "; ".join(str(each) for each in told if each)


def sheet(book: Rulebook, character: Sheet) -> str:
    kind = book.archetypes[character.archetype]
    data = msgspec.to_builtins(character)
    saved = {key: value for key, value in data.items() if value and key not in ("look", "past")}
    return page(
        "sheet",
        sheet=character,
        kind=kind.called(character.sex),
        fighter=from_sheet(book, character),
        figures=figures,
        saved=json.dumps(saved, ensure_ascii=False),
    )


def fight(result: Skirmish | Odds) -> str:
    return page("odds" if isinstance(result, Odds) else "fight", fight=result)


def dive(book: Rulebook, descent: Descent) -> str:
    return page("dive", dive=descent, creatures=book.creatures)


def _plan(plan: Plan) -> dict[str, object]:
    parts = [
        {"part": part.name, "needs": part.need, "material": material and material.name}
        for part, material in plan.parts
    ]
    facts = figures(msgspec.structs.replace(plan.gear, bonus=plan.bonus))
    made = {"id": plan.gear.id, "name": plan.gear.name, "figures": facts}
    return made | {"lesser": plan.lesser, "parts": parts}


def survey_data(survey: Survey) -> dict[str, object]:
    kinds = {(each.name, tuple(each.tags.items())): each for each in survey.heap}
    counts = Counter((each.name, tuple(each.tags.items())) for each in survey.heap)
    heap = [{"name": m.name, "count": counts[key], "tags": m.tags} for key, m in kinds.items()]
    plans = {"can_make": survey.made, "cannot_make": survey.short}
    return {"materials": heap} | {key: list(map(_plan, each)) for key, each in plans.items()}


def craft(survey: Survey) -> str:
    return page("craft", **survey_data(survey))


def armory(book: Rulebook) -> str:
    return page("armory", book=book, figures=figures)


def armory_data(book: Rulebook) -> dict[str, object]:
    return {"gear": list(book.gear), "materials": list(book.materials)}

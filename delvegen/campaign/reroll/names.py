"""New names. Told text refers to a name and does not hold it, so no prose is touched."""

from collections.abc import Callable

from msgspec.structs import replace

from delvegen.campaign.onward import unused_hold_name
from delvegen.campaign.pins import one_line
from delvegen.campaign.reroll.draft import Draft
from delvegen.culture.names import Namer, hold_name
from delvegen.errors import DelvegenError
from delvegen.grammar import Name, english
from delvegen.record.state import Life
from delvegen.world import naming
from delvegen.world.peoples import People

_TRIES = 500


def rename_hold(draft: Draft, _: str, to: str | None) -> list[str]:
    land = draft.before.state.holds[draft.hold_id].charter.land
    if to is None:
        name = _unused(draft, lambda _: hold_name(draft.content, draft.stream, land))
    else:
        name = unused_hold_name(draft.record, to, own=draft.hold_id)
    return [_rename(draft, draft.hold_id, Name(name))]


def rename_dwarf(draft: Draft, who: str, to: str | None) -> list[str]:
    """A rolled name keeps the clan's, which the family shares."""
    person, namer = draft.before.state.get(who, Life).person, Namer(draft.content, draft.stream)
    if to is None:
        given = _unused(draft, lambda number: namer.given(person.sex, number))
        to = f"{given} {draft.record.names[f'c{person.clan}'].full}"
    full = one_line(to.strip(), "The name")
    first = full.split()[0].rstrip(",")
    is_title = first.lower() == "the" or first.endswith(".")
    return [_rename(draft, who, Name(full, full if is_title else first))]


def rename_faction(draft: Draft, faction_id: str, to: str | None) -> list[str]:
    """A faction that is called after its seat renames the seat too."""
    record = draft.record
    old = next(faction for faction in record.factions if faction.id == faction_id)
    if to is None:
        people = draft.content.table("peoples", People)[old.people]
        namer = naming.Namer(draft.content, draft.stream)
        seat = _unused(draft, lambda _: namer.name(people.places))
        realm, of, _ = old.name.partition(" of ")
        fitting = (each.name for each in people.realms if (each.female, each.male) == old.titles)
        full = f"{realm if of else f'the {next(fitting, people.realms[0].name)}'} of {seat}"
    else:
        full = one_line(to.strip(), "The name")
        seat = full.partition(" of ")[2].strip()
        seat = seat if seat[:1].isupper() else ""  # "the League of the Nine" names no town
    new = replace(old, name=full, short=seat or full)
    said = [_rename(draft, old.id, Name(new.name, new.short))]
    record.factions = tuple(new if each is old else each for each in record.factions)
    town = record.names[old.seat].full
    if seat in ("", town):
        return [*said, f"Its seat is still {town}."]
    sites = (replace(s, name=seat) if s.id == old.seat else s for s in record.world.sites)
    record.world, record.names[old.seat] = replace(record.world, sites=(*sites,)), Name(seat)
    return [*said, f"Its seat, {town}, is now {seat}."]


def _rename(draft: Draft, thing_id: str, name: Name) -> str:
    old = draft.record.names[thing_id].full
    if old == name.full:
        raise DelvegenError(f"That is the name already: {old}.")
    draft.record.names[thing_id] = name
    return f"{english.capitalize(old) if old.startswith('the ') else old} is now {name.full}."


def _unused(draft: Draft, draw: Callable[[int], str]) -> str:
    """One that nothing in the campaign bears, unless the lists have run out."""
    taken = {each for name in draft.record.names.values() for each in (name.full, name.short)}
    return next((name for name in map(draw, range(_TRIES)) if name not in taken), None) or draw(0)

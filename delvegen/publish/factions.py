"""The powers around the hold, as they stand in the year shown."""

from typing import TYPE_CHECKING

from delvegen.campaign.document import Data
from delvegen.campaign.edition import Edition
from delvegen.grammar import Ref, english
from delvegen.publish.documents import Style
from delvegen.publish.markdown import fill
from delvegen.record.changes import Stance
from delvegen.record.state import Life
from delvegen.world import Faction, describe_factions, mood_of, stance_reasons

if TYPE_CHECKING:
    from delvegen.publish.pictures.canvas import Picture


def markdown(edition: Edition) -> str:
    portraits = describe_factions(edition.content, edition.factions, edition.stream("factions"))
    return fill("factions", edition, factions=data(edition), portraits=portraits)


def data(edition: Edition) -> list[Data]:
    first = stance_reasons(edition.content, edition.factions, edition.stream("stances"))
    reasons = {pair: edition.plain(text) for pair, text in first.items()}
    for event in edition.events if edition.year else ():
        for change in event.changes:
            if isinstance(change, Stance) and event.id in edition.log:
                toward = "" if change.toward == edition.hold_id else change.toward
                line = edition.plain(edition.log[event.id])
                reasons[change.faction, toward] = f"Year {event.year}: {line}"
    return [_faction(edition, faction, reasons) for faction in edition.factions]


def picture(edition: Edition, style: Style) -> "Picture":
    from delvegen.publish.pictures.arms import draw_arms_sheet

    coats = [(english.capitalize(f.short), edition.faction_arms(f)) for f in edition.factions]
    return draw_arms_sheet(edition.content, coats, style)


def _faction(edition: Edition, faction: Faction, reasons: dict[tuple[str, str], str]) -> Data:
    neighbour, arms = edition.hold.neighbours[faction.id], edition.faction_arms(faction)
    leader = {"name": faction.leader.name, "title": faction.leader.title}
    if neighbour.leader:
        person = edition.state.get(neighbour.leader, Life).person
        title = faction.titles[person.sex == "male"]
        leader = {"name": edition.plain((Ref(person.id),)), "title": title}

    def stance(toward: str, key: str) -> Data:
        amount = neighbour.stances[toward]
        return {"stance": amount, "mood": mood_of(amount), "reason": reasons[faction.id, key]}

    kept = ("id", "name", "short", "people", "folk", "hex", "days", "bearing", "wants", "goods")
    return {key: getattr(faction, key) for key in kept} | {
        "want": faction.want,
        "leader": leader,
        "arms": {"blazon": arms.blazon, "motto": arms.motto},
        **stance(edition.hold_id, ""),
        "relations": [
            {"faction": relation.faction, **stance(relation.faction, relation.faction)}
            for relation in faction.relations
        ],
        "territory": faction.territory,
    }

"""A hold's pages: its chapters, its own entry, its plan, and what its keepers left out."""

from collections.abc import Iterator

from delvegen.campaign.edition import Edition
from delvegen.grammar import Ref, english
from delvegen.publish import arms, dig, fashion
from delvegen.publish.documents import Style
from delvegen.publish.export.deeds import Deeds
from delvegen.publish.export.pages import (
    Block,
    Figure,
    Grid,
    Heading,
    Line,
    Link,
    Page,
    Paragraph,
    Words,
    facts,
    listed,
)
from delvegen.publish.export.spots import hex_key, square_spots
from delvegen.record.events import FIRST_HOLD
from delvegen.record.state import GATE, Square

_EVENTS_IN_A_ROOM = 3


def chapters(edition: Edition) -> Iterator[Page]:
    # A shelf is a folder of the vault, so the first hold's must not change when another comes.
    shelf = "The Chronicle" + f" of {edition.name}" * (edition.hold_id != FIRST_HOLD)
    for number, chapter in enumerate(edition.chronicle.chapters, 1):
        first, last = chapter.years
        years = f"Year {first}" if first == last else f"Years {first} to {last}"
        hand: Words = [", in the hand of ", Ref(chapter.keeper)] if chapter.keeper else []
        blocks: list[Block] = [Paragraph([years, *hand], "note")]
        if said := chapter.epigraph:
            blocks.append(Paragraph(["“", *said.parts, "” — ", *said.speaker], "quote"))
        blocks += [Paragraph(p.parts, "verse" if p.verse else "plain") for p in chapter.passages]
        known: dict[str, str | int | Ref] = {"hold": Ref(edition.hold_id), "chapter": number}
        known |= {"from": first, "to": last}
        known |= {"keeper": Ref(chapter.keeper)} if chapter.keeper else {}
        key, title = f"{edition.hold_id}-chapter-{number}", edition.plain(chapter.title)
        yield Page(key, "chapter", shelf, title, blocks, known, number=english.roman(number))


def hold_page(edition: Edition, style: Style) -> Page:
    hold, chronicle = edition.hold, edition.chronicle
    place, coat = edition.world.hex(hold.charter.hex), edition.coats(hold.id)[-1][1]
    state = f"A ruin: {hold.ruin}" if hold.ruin else f"Standing, with {len(hold.people)} dwarves"
    blocks: list[Block] = [
        Figure(f"arms-{hold.id}", arms.picture(edition, style), "arms"),
        Paragraph(chronicle.pitch, "note"),
        facts(
            ("Where", [Link(hex_key(place.id), f"Hex {place.id}"), ", in ", Ref(place.region)]),
            (f"In year {edition.state.year}", [state]),
            ("Arms", [coat.blazon]),
            ("Motto", [f"“{coat.motto}”"]),
            ("Rooms", [Link(f"{hold.id}-plan", f"The plan of {edition.name}")]),
        ),
    ]
    for appendix in (each for each in chronicle.appendices if each.rows):
        blocks.append(Heading([appendix.title]))
        if appendix.id == "fashions":
            blocks.append(Figure(f"fashions-{hold.id}", fashion.picture(edition, style)))
        blocks.append(Grid(appendix.columns, [Line(row.cells) for row in appendix.rows]))
    known = {"hex": place.id, "fate": "fallen" if hold.ruin else "standing"}
    return Page(hold.id, "hold", "Holds", edition.name, blocks, known)


def plan(edition: Edition, style: Style) -> Page:
    hold, deeds = edition.hold, Deeds(edition)
    squares = sorted(hold.dug, key=lambda square: square.spot)
    lines = []
    for square in squares:
        told = (
            [f"Year {year}: ", *words] for year, words in deeds.of(square.id, _EVENTS_IN_A_ROOM)
        )
        where = f"{square.depth}, {square.column}"
        lines.append(Line([[where], _called(square), listed(told, " ")], square.id))
    picture = dig.picture(edition, style)
    keys = {each.id: (each.id, f"Depth {each.depth}, column {each.column}") for each in squares}
    blocks: list[Block] = [
        Figure(f"section-{hold.id}", picture, "map", square_spots(picture, squares, keys)),
        Heading(["Key to the squares"]),
        Grid(["Depth, column", "What it is", "What happened here"], lines),
    ]
    title = f"The plan of {edition.name}"
    return Page(f"{hold.id}-plan", "plan", "Holds", title, blocks, {"hold": Ref(hold.id)})


def secrets(edition: Edition) -> Iterator[Page]:
    if blocks := [Paragraph(secret.parts) for secret in edition.chronicle.secrets]:
        title = f"What the keepers of {edition.name} left out"
        yield Page(f"{edition.hold_id}-secrets", "secrets", "For the GM", title, blocks)


def _called(square: Square) -> Words:
    label = square.room or square.find
    what = label.name if label else "the gate" if square.spot == GATE else "bare passage"
    state = ", ruined" * bool(square.ruined_by) + f", full of {square.fluid}" * bool(square.fluid)
    if square.name:
        return [Ref(square.name, capital=True), f" ({what}{state})"]
    return [english.capitalize(what) + state]

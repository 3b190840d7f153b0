"""An entry for each dwarf, foreigner, faction, relic and monster that the story knows."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from delvegen.campaign.edition import Edition
from delvegen.grammar import Ref, english
from delvegen.publish import factions
from delvegen.publish.documents import Style
from delvegen.publish.export.deeds import Deeds
from delvegen.publish.export.pages import Block, Figure, Link, Page, Words, facts, listed
from delvegen.publish.export.spots import hex_key
from delvegen.publish.pictures.arms import draw_arms
from delvegen.record.state import Life, Threat, Treasure

_SHELVES = {"dwarf": "Dwarves", "foreigner": "Foreigners", "faction": "Factions"}
_SHELVES |= {"relic": "Relics", "monster": "Monsters"}
_FATES = {"here": "Living", "away": "Gone away", "dead": "Dead"}


class Entries:
    def __init__(self, edition: Edition, mentions: Mapping[str, Sequence[Page]]) -> None:
        """`mentions` has, by id, the pages that name each thing."""
        self._edition, self._mentions, self._deeds = edition, mentions, Deeds(edition)
        # The keepers' table, since the state would tell where a secret has put a relic.
        self._relics = {
            part.id: row.cells
            for chronicle in edition.chronicles.values()
            for appendix in chronicle.appendices
            for row in (appendix.rows if appendix.id == "relics" else ())
            for part in row.cells[0]
            if isinstance(part, Ref)
        }

    def pages(self, style: Style) -> list[Page]:
        pages = []
        for thing in self._edition.state.things.values():
            is_known = thing.id in self._mentions or thing.id in self._deeds
            if isinstance(thing, Life) and thing.id in self._mentions:
                pages.append(self._person(thing))
            elif isinstance(thing, Treasure) and is_known:
                pages.append(self._relic(thing))
            elif isinstance(thing, Threat) and is_known:
                pages.append(self._monster(thing))
        pages += self._factions(style)
        order = list(_SHELVES)
        return sorted(pages, key=lambda p: (order.index(p.kind), p.title.removeprefix("The ")))

    def _page(
        self,
        thing: str,
        kind: str,
        known: dict[str, str | int | Ref],
        *pairs: tuple[str, Words],
        lead: Sequence[Block] = (),
    ) -> Page:
        name = self._edition.record.names[thing]
        chapters = (p for p in self._mentions.get(thing, ()) if p.kind in ("chapter", "voyage"))
        told = listed([Link(page.key, page.title)] for page in chapters)
        blocks = [*lead, facts(*pairs, ("Told of in", told)), *self._deeds.table(thing)]
        title = self._edition.plain((Ref(thing, capital=True),))
        aliases = [name.short] if name.short not in ("", name.full) else []
        return Page(thing, kind, _SHELVES[kind], title, blocks, known, aliases)

    def _person(self, life: Life) -> Page:
        person, state = life.person, self._edition.state
        known: dict[str, str | int | Ref] = {"craft": person.craft.name, "born": person.born}
        known |= {"died": life.died} if life.died else {}
        born = f"in year {person.born}"
        if person.born < 1:
            born = f"{english.counted(1 - person.born, 'year')} before the founding"
        fate = f"Died in year {life.died}" if life.died else _FATES[life.status]
        if any(hold.ruin and life.id in hold.people for hold in state.holds.values()):
            fate = "There at the fall"
        offices = [
            [f"{english.capitalize(office.replace('_', ' '))} from year {year}"]
            for hold in state.holds.values()
            for office, terms in hold.terms.items()
            for who, year in terms
            if who == life.id
        ]
        craft = english.capitalize(person.craft.name)
        nature = english.listed([trait.replace("_", "-") for trait in person.traits] or [""])
        if person.faction:
            whose: Words = [craft, " of ", Ref(person.faction)]
            return self._page(life.id, "foreigner", known, ("Who", whose))
        return self._page(
            life.id,
            "dwarf",
            known,
            ("Called", [Ref(life.name)] if life.name else []),
            ("Who", [f"{craft}; {nature}" if nature else craft]),
            ("Life", [f"Born {born}. {fate}."]),
            ("Offices", listed(offices)),
            ("Parents", listed(([Ref(each)] for each in person.parents), " and ")),
            ("Married", [Ref(life.spouse)] if life.spouse else []),
            ("Children", listed([Ref(each)] for each in life.children)),
        )

    def _relic(self, treasure: Treasure) -> Page:
        relic = treasure.relic
        what = english.with_article(f"{relic.material.name} {relic.form.name}")
        told = zip(("Origin", "Now"), self._relics.get(relic.id, ())[2:], strict=False)
        known: dict[str, str | int | Ref] = {"form": relic.form.name}
        return self._page(relic.id, "relic", known, ("What", [english.capitalize(what)]), *told)

    def _monster(self, threat: Threat) -> Page:
        foe, kind = threat.foe, threat.foe.monster
        what = english.capitalize(english.with_article(kind.name))
        if foe.number > 1:
            what = f"Leads {foe.number} {kind.plural or kind.name}"
        has_lair = self._edition.campaign and threat.lair and threat.number
        lair = self._edition.state.things.get(threat.lair) if has_lair else None
        return self._page(
            foe.id,
            "monster",
            {"monster": kind.name, "power": foe.power, "tactic": foe.tactic},
            ("What", [what]),
            (
                "In a fight",
                [f"Power {foe.power}{' each' * (foe.number > 1)}; tactic: {foe.tactic}"],
            ),
            ("Serves", [Ref(foe.faction)] if foe.faction else []),
            ("Lair", [Link(lair.id, "On the plan")] if lair else []),
        )

    def _factions(self, style: Style) -> Iterator[Page]:
        edition = self._edition
        told: list[Any] = factions.data(edition)
        for faction, now in zip(edition.factions, told, strict=True):
            coat = draw_arms(edition.content, edition.faction_arms(faction), faction.short, style)
            days = f", {english.counted(now['days'], 'day')} to the {now['bearing']}"
            others: list[Words] = [
                [Ref(r["faction"], "short"), f" ({r['mood']})"] for r in now["relations"]
            ]
            leader = f"{now['leader']['title']} {now['leader']['name']}"
            yield self._page(
                faction.id,
                "faction",
                {"people": faction.folk, "hex": faction.hex, "seat": Ref(faction.seat)},
                ("Who", [f"{english.capitalize(faction.folk)}, under {leader}"]),
                ("Seat", [Ref(faction.seat), ", ", Link(hex_key(faction.hex), faction.hex), days]),
                ("Wants", [english.capitalize(now["wants"])]),
                ("Trades in", [english.capitalize(english.listed(list(now["goods"])))]),
                ("Attitude", [f"{english.capitalize(now['mood'])}. {now['reason']}"]),
                ("Neighbours", listed(others)),
                ("Arms", [now["arms"]["blazon"]]),
                lead=[Figure(f"arms-{faction.id}", coat, "arms")],
            )

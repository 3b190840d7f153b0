"""The last page: a keeper looks back on this hold's own story."""

from delvegen.grammar import Fact
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import Life, Thing
from delvegen.story.appendices import mood_toward
from delvegen.story.arcs import Arc
from delvegen.story.deeds import deeds
from delvegen.story.scribe import Scribe
from delvegen.story.sums import deepest
from delvegen.story.threads import is_routine

ENDING_FACTS = {
    **dict.fromkeys(("best", "worst", "deed", "beginning", "departure", "story"), "words"),
    **dict.fromkeys(("first_link", "middle_link", "last_link"), "words"),
    **dict.fromkeys(("best_year", "worst_year", "beginning_year", "chain_years"), "number"),
    **dict.fromkeys(("founders", "founders_left", "overseers"), "number"),
    **dict.fromkeys(("remembered", "founder", "late_founder", "one", "other"), "dwarf"),
    **{"foe": "foe", "faction": "faction"},
}
_GOOD = ("triumph", "windfall", "marriage", "relic_made")
_BAD = ("disaster", "deaths", "scarcity", "sickness", "war", "split")
_RUINOUS = (*_BAD, "blame", "windfall", "besieged")
_LONG_CHAIN = 4  # years, below which nobody would wonder that one thing led to another


def end(scribe: Scribe, fall: Event | None) -> tuple[dict[str, Fact], set[str]]:
    """Write the ending, and return the facts and tags that it was written from."""
    narrator = scribe.narrator
    facts, tags = narrator.witness.general()
    facts["depth"] = deepest(scribe, facts["depth"])
    is_besieged = narrator.witness.hold.shut_until >= narrator.witness.state.turn
    morale = -1 if is_besieged else narrator.witness.hold.stocks["morale"]
    is_merry = morale > 2 and not _is_mourning(scribe)
    tags |= {"high_spirits"} if is_merry else {"low_spirits"} if morale < 0 else set()
    recalled = _look_back(scribe, fall, facts, tags)
    story = _origins(scribe, facts, tags)
    chain = [] if fall else _longest_chain(scribe, recalled, facts)
    if arc := _untouched(scribe, fall, recalled + chain):
        facts["story"] = scribe.of_arc(arc, "pitch")
        tags.add("storied")
        story += arc.events
    sources = {"story": story, "back": recalled, "chain": chain}
    if fall:
        paragraphs = [["fallen/back"], ["fallen/story"], ["fallen/last"]]
    else:
        tags.add("besieged" if is_besieged else _unfinished(scribe, facts))
        paragraphs = [["ending/now"], ["ending/story"], ["ending/chain"], ["ending/back"]]
        paragraphs.append(["ending/open", "ending/last"])
    for symbols in paragraphs:
        scribe.page.end_paragraph()
        for symbol in symbols:
            scribe.page.add(
                narrator.say(symbol, facts, tags), *sources.get(symbol.split("/")[1], ())
            )
    return facts, tags


def _is_mourning(scribe: Scribe) -> bool:
    """Whatever its spirits, a hold is not shown dancing a page after a funeral."""
    lately = (e for e in scribe.selection.told.values() if scribe.narrator.years_ago(e) < 3)
    return any(event.is_any(("deaths", "disaster", "mourning")) for event in lately)


def _origins(scribe: Scribe, facts: dict[str, Fact], tags: set[str]) -> list[Event]:
    """Who came and why, and how many of them are left."""
    narrator, witness = scribe.narrator, scribe.narrator.witness
    first = [event for event in scribe.threads.events.values() if not event.turn]
    founding = next(event for event in first if event.kind == "founding")
    came = {x.person.id for event in first for x in event.changes if isinstance(x, c.Enter)}
    overseers = list(dict.fromkeys(term[0] for term in witness.hold.terms["overseer"]))
    founder = witness.state.get(overseers[0], Life)
    left = len(came.intersection(witness.hold.people))
    tags |= {("founders_gone", "last_founder", "founders_living")[min(left, 2)]} if came else set()
    facts |= {
        "departure": narrator.recall(narrator.cause_of(founding)),
        "founders": narrator.moments[founding.id].facts["come"],
        "founders_left": left,
        "overseers": len(overseers) if overseers[2:] else None,  # enough to call "all"
        "founder": None if founder is witness.hold.officer("keeper") else witness.someone(founder),
        "late_founder": witness.someone(founder) if founder.status == "dead" else None,
    }
    return [founding]


def _untouched(scribe: Scribe, fall: Event | None, recalled: list[Event]) -> Arc | None:
    """The greatest story that the ending does not come to in some other way."""
    root = scribe.threads.root
    spoken_of = {root[event.id] for event in (*recalled, fall) if event}
    return next((arc for arc in scribe.arcs if root[arc.events[-1].id] not in spoken_of), None)


def _longest_chain(scribe: Scribe, recalled: list[Event], facts: dict[str, Fact]) -> list[Event]:
    """Three links of the longest run of causes, each from an episode of its own."""
    narrator, root = scribe.narrator, scribe.threads.root
    roads: dict[str, dict[str, Event]] = {}  # by event, the greatest of each episode on the way
    for event in sorted(scribe.selection.told.values(), key=lambda each: each.order):
        cause = narrator.cause_of(event)
        road = roads[event.id] = dict(roads.get(cause.id, {}) if cause else {})
        rival = road.get(root[event.id], event)
        if _is_link(event) and event not in recalled and event.interest >= rival.interest:
            road[root[event.id]] = event
    chains = ([*road.values()] for road in roads.values() if len(road) >= 3)
    long = (links for links in chains if links[-1].year - links[0].year >= _LONG_CHAIN)
    if not (links := max(long, key=lambda links: sum(e.interest**2 for e in links), default=[])):
        return []
    first, middle, last = links[0], max(links[1:-1], key=lambda e: e.interest), links[-1]
    facts |= {"first_link": narrator.recall(first), "middle_link": narrator.recall(middle)}
    facts |= {"last_link": narrator.recall(last), "chain_years": last.year - first.year}
    return [first, middle, last]


def _is_link(event: Event) -> bool:
    """A new device or fashion only echoes its cause, and is no step onward."""
    is_echo = any(isinstance(change, c.Bear | c.Wear) for change in event.changes)
    return bool(event.turn) and event.interest > 1 and not is_routine(event) and not is_echo


def _road_to(scribe: Scribe, fall: Event) -> list[Event]:
    """The fall and its causes, as far back as a keeper would lay the blame."""
    road, root = [fall], scribe.threads.root
    while (cause := scribe.narrator.cause_of(road[-1])) and cause.turn and len(road) < 6:
        if root[cause.id] != root[road[-1].id] and not cause.is_any(_RUINOUS):
            break
        road.append(cause)
    return road


def _is_happy(event: Event) -> bool:
    costs_someone = any(isinstance(x, c.Move) and x.to != "here" for x in event.changes)
    return event.is_any(_GOOD) and not event.is_any(_BAD) and not costs_someone


def _look_back(
    scribe: Scribe, fall: Event | None, facts: dict[str, Fact], tags: set[str]
) -> list[Event]:
    """The best day and the worst, one dwarf's deed, and where a fall began."""
    narrator, witness, threads = scribe.narrator, scribe.narrator.witness, scribe.threads
    ruin = _road_to(scribe, fall) if fall else []
    told = [e for e in scribe.selection.told.values() if e.turn and e.interest > 1]
    told = [e for e in told if e not in ruin and not (fall and fall.year - e.year < 2)]

    def weight(event: Event) -> int:
        dead = sum(isinstance(x, c.Move) and x.to == "dead" for x in event.changes)
        return 3 * event.interest + min(4, len(threads.effects.get(event.id, ()))) + min(6, dead)

    worst = max(
        (e for e in told if e.is_any(_BAD) and not e.is_any(_GOOD)), key=weight, default=None
    )
    others = [e for e in told if not worst or threads.root[e.id] != threads.root[worst.id]]
    best = max(filter(_is_happy, others), key=weight, default=None)
    recalled = {"best": best, "worst": worst, "beginning": ruin[-1] if ruin[1:] else None}
    facts |= {name: narrator.recall(event) for name, event in recalled.items()}
    facts |= {f"{name}_year": event.year for name, event in recalled.items() if event}
    keeper = witness.hold.offices.get("keeper")
    for who, _ in scribe.selection.parts.most_common():
        life = witness.state.things.get(who)
        if not isinstance(life, Life) or life.person.faction or life.status == "away":
            continue
        fresh = deeds(
            narrator, (e for e in told if e.interest > 2 and e not in (best, worst)), life
        )
        is_blamed = "disgraced" in life.marks or any(who in e.cast.values() for e in ruin)
        is_unseen = life.status == "here" and "withdrawn" in life.marks
        if who != keeper and not (is_blamed or is_unseen) and (deed := next(fresh, None)):
            facts["remembered"], (recalled["deed"], facts["deed"]) = witness.someone(life), deed
            tags.add("remembered_dead" if life.status == "dead" else "remembered_living")
            break
    return [event for event in recalled.values() if event]


def _unfinished(scribe: Scribe, facts: dict[str, Fact]) -> str:
    """The trouble that the reader knows of and the hold still has."""
    witness, told = scribe.narrator.witness, scribe.selection.told
    hold = witness.hold

    def is_known(thing: Thing) -> bool:
        return scribe.selection.parts[thing.id] > 0

    for life in filter(is_known, hold.people.values()):
        for (kind, toward), event_id in life.ties.items():
            if kind == "grudge" and toward in hold.people and event_id in told:
                facts |= {
                    "one": witness.someone(life),
                    "other": witness.someone(hold.people[toward]),
                }
                return "grudge"
    for threat in filter(is_known, reversed(hold.foes)):
        fought = witness.state.events.get(threat.marks.get("attacked", ""))
        if fought and not threat.foe.faction and witness.state.year - fought.year < 25:
            facts["foe"] = witness.subject(threat)
            return "foe"
    for neighbour in filter(is_known, hold.neighbours.values()):
        if mood_toward(hold, neighbour) in ("hostile", "at war"):
            facts["faction"] = witness.subject(neighbour)
            return "faction"
    return "deep"

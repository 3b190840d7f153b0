"""Find the faults in the tables and the grammar that packets and hex keys are made from."""

from collections.abc import Iterator

from delvegen.content import Content
from delvegen.errors import unknown
from delvegen.grammar.checking import check_grammar
from delvegen.grammar.facts import LIST_FORMS, NUMBER_FORMS
from delvegen.hold import event_rules
from delvegen.prep.tables import Fall, Heading, Matter
from delvegen.prep.voice import BREAK, SUBJECT
from delvegen.story.moments import GENERAL
from delvegen.story.subjects import KINDS
from delvegen.triggers.web import Web

_THREATS = ("leaving", "faction", "prowler", "land", "stores", "thread", "foe", "grudge", "fall")
_LEADS = (
    *_THREATS,
    *("hidden", "past", "love", "friend", "debt", "dwarf", "bones", "relic", "site"),
    *("flood", "cache", "rock"),
)


def _each(parts: str, names: str | tuple[str, ...], *cells: int) -> dict[str, tuple[int, ...]]:
    names = tuple(names.split()) if isinstance(names, str) else names
    return {f"{part}/{name}": cells for part in parts.split() for name in names}


# The symbols that are asked for by name, and how many cells a rule of each may have.
_NEEDED: dict[str, tuple[int, ...]] = {
    **_each("pitch", _THREATS, 1),
    **_each("opening", _THREATS, 2, 3, 4, 5),
    **_each("clock", _THREATS, 7),
    **_each("truth", "place cause great latest rule neighbours", 1),
    **_each("faction", "standing agent advantage obstacle steps salvage", 1),
    **_each("stores", "mouths stocks materials relics dress oddments", 1),
    **_each("handout", "you arms plan avoided allowed", 1),
    **_each("rules", "land work site digging", 1),
    **_each("way", "gate natural crack through", 1),
    **_each("area", "open filled ruined heart", 2),
    **_each("area", "was lost foe squatters bones relic", 1),
    **_each("hex", "land way river road writ", 1),
    **_each("hex", "feature wildlife", 2),
    **_each("meet", "foe beast faction weather chance", 1),
    **_each("terms", "offer catch", 1),
    **_each("foretold", "first then", 1),
    **_each("place", "named plain", 1),
    **dict.fromkeys(("look", "manner", "want", "deed", "deed/habit", "onlooker", "ruler"), (1,)),
    **dict.fromkeys(("bond", "bond/alone", "places", "square", "between", "between/met"), (1,)),
    **dict.fromkeys(("spare", "party", "target"), (1,)),
    **{"stranger": (5,), "stranger/heir": (5,), "creature": (4,)},
    **{"site/where": (1,), "site/play": (2,)},
}
_OPTIONAL = {
    **_each("secret true twisted false", _LEADS, 2),
    **_each("errand party target onlooker ruler", _LEADS, 1),
}
_FACTS = (
    *GENERAL,
    *"""age founded food beds gone who other witness self rival lost gone_away dead patron names
    faction power foe relic place spot near past told did then habit wait lately hex kind bearing
    journey coldest warmest one two name pronoun mood reason agent beast beasts some it them its
    is has guards find level column room dug built route elsewhere heart resident buried secret
    rumour resources goods soldiers materials relics rooms rules strength side value blazon
    avoided allowed feet hours beyond town downstream road writ""".split(),
)
FORMS = (*NUMBER_FORMS, *LIST_FORMS, *(form for kind in KINDS.values() for form in kind.forms))


def check_prep(content: Content) -> list[str]:
    symbols = {key.split("+")[0] for key in content.grammar(SUBJECT)}
    roots = [*_NEEDED, *(symbol for symbol in _OPTIONAL if symbol in symbols)]
    problems = check_grammar(content, SUBJECT, roots, _FACTS, FORMS)
    return [*problems, *_miscounted(content), *_tables(content)]


def _miscounted(content: Content) -> Iterator[str]:
    """A rule with a cell too few would put its words under the wrong heading."""
    for key, rules in content.grammar(SUBJECT).items():
        allowed = (_NEEDED | _OPTIONAL).get(key.split("+")[0])
        for rule in rules if allowed else ():
            cells, is_passed_on = rule.count(BREAK) + 1, " " not in rule
            if allowed and cells not in allowed and not is_passed_on:
                yield (
                    f"grammars/{SUBJECT}, symbol '{key}': The rule that begins '{rule[:30]}' has"
                    f" {cells} parts between '|' marks, and needs {' or '.join(map(str, allowed))}."
                )


def _tables(content: Content) -> Iterator[str]:
    content.table("prep/falls", Fall)
    content.table("prep/sections", Heading)
    matters, known = content.table("prep/matters", Matter), Web(event_rules(content)).bearers
    for matter in matters:
        for key in (key for key in matter.any_of if key not in known):
            yield f"{matters.where(matter)}: {unknown('event or tag', key, known)}"

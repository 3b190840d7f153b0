"""Find the faults in the prompts' grammars."""

from delvegen.content import Content
from delvegen.errors import unknown
from delvegen.grammar.checking import check_grammar
from delvegen.prep.checking import FORMS
from delvegen.prep.prompt_cast import DRAWN, DRESS
from delvegen.prep.tables import PromptKind
from delvegen.story.moments import GENERAL

_FOLDER = "prep/prompts"
_OF_AN_EVENT = ("when", "cause", "since")
_FACTS = (*(fact for fact in GENERAL if fact not in _OF_AN_EVENT), *DRAWN, *DRESS)


def check_prompts(content: Content) -> list[str]:
    kinds, problems = content.table(_FOLDER, PromptKind).ids(), []
    for kind in kinds:
        problems += check_grammar(content, f"{_FOLDER}/{kind}", [f"prompt/{kind}"], _FACTS, FORMS)
    for name in content.subjects("grammars", ".json"):
        kind = name.removeprefix(f"{_FOLDER}/").split("/")[0]
        if f"{name}/".startswith(f"{_FOLDER}/") and kind not in (*kinds, *content.missing):
            fault = unknown("kind of prompt", kind, kinds)
            problems.append(f"grammars/{name}.json is never read. {fault}")
    return problems

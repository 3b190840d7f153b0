"""Every check of the tables and grammars that a campaign is made from."""

from collections.abc import Callable, Iterator
from pathlib import Path

from delvegen.content import Content
from delvegen.content.library import ending_of
from delvegen.culture import arms, fashion, fashion_words
from delvegen.culture.arms import describing
from delvegen.errors import unknown
from delvegen.grammar.checking import check_grammar
from delvegen.grammar.facts import LIST_FORMS, NUMBER_FORMS
from delvegen.hold import check_hold
from delvegen.hold.lessons import check_lessons
from delvegen.prep.checking import check_prep
from delvegen.prep.prompt_checking import check_prompts
from delvegen.story import check_story
from delvegen.world import WORLD_FACTS, WORLD_SYMBOLS, check_world

Check = Callable[[Content], list[str]]

_SUFFIXES = {"tables": ".yaml", "grammars": ".json"}


def _grammar(subject: str, roots: tuple[str, ...], facts: tuple[str, ...]) -> Check:
    return lambda content: check_grammar(content, subject, roots, facts, NUMBER_FORMS + LIST_FORMS)


def _check_files(content: Content) -> list[str]:
    """A pack's file that is misnamed would be passed over in silence."""
    return [problem for folder in _SUFFIXES for problem in _unread(content, folder)]


def _unread(content: Content, folder: str) -> Iterator[str]:
    suffix = _SUFFIXES[folder]
    subjects = Content().subjects(folder, suffix)
    # A subject is a file or a folder of them, so a pack may give either for either.
    known = {*subjects, *(up.as_posix() for name in subjects for up in Path(name).parents)} - {"."}
    for pack in content.packs:
        for path in sorted((pack / folder).rglob("[!.]*")):
            name = path.relative_to(pack / folder).with_suffix("")
            if not path.is_file() or ending_of(path) not in _SUFFIXES.values():
                continue
            if ending_of(path) != suffix:
                yield f"{path} is never read: files in {folder}/ must end in {suffix}."
            elif known.isdisjoint(each.as_posix() for each in (name, *name.parents)):
                yield f"{path} is never read. {unknown('subject', name.as_posix(), known)}"


CHECKS: tuple[Check, ...] = (
    _check_files,
    check_world,
    _grammar("world", WORLD_SYMBOLS, WORLD_FACTS),
    arms.check_arms,
    _grammar("arms", arms.ROOT_SYMBOLS, describing.FACTS),
    fashion.check_fashion,
    _grammar("fashion", fashion.FASHION_ROOTS, fashion_words.FASHION_FACTS),
    check_hold,
    check_lessons,
    check_story,
    check_prep,
    check_prompts,
)

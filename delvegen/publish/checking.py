"""Check all content: what a campaign is made from, and what its pictures are drawn from."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from delvegen.errors import DelvegenError
from delvegen.grammar.checking import check_tracery


def check(packs: Iterable[str | Path] = (), grammars: Iterable[str | Path] = ()) -> list[str]:
    """The problems in some lone Tracery files, or else in the content with these packs over it."""
    checks = [partial(check_tracery, Path(path)) for path in grammars]
    folders = [Path(pack) for pack in packs]
    if folders or not checks:
        from delvegen.campaign.checking import CHECKS
        from delvegen.content import Content
        from delvegen.publish.pictures.arms_art import check_arms_art

        content = Content(folders)
        checks += [partial(each, content) for each in (*CHECKS, check_arms_art)]
    return list(dict.fromkeys(problem for each in checks for problem in _problems(each)))


def _problems(find: Callable[[], list[str]]) -> list[str]:
    """A file that cannot be read ends one check, and the others go on."""
    try:
        return find()
    except DelvegenError as error:
        return [str(error)]

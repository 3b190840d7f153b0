"""Check all content: what a campaign is made from, and what its pictures are drawn from."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from delvegen.campaign.checking import CHECKS
from delvegen.campaign.pins import Pins
from delvegen.campaign.stages import Campaign
from delvegen.content import Content
from delvegen.content.checking import check_packs, check_table_file, is_an_echo
from delvegen.errors import DelvegenError, visible
from delvegen.grammar.checking import check_tracery
from delvegen.publish.documents import DOCUMENTS, render
from delvegen.publish.pictures.checking import check_art
from delvegen.story.voyage import check_expedition


def check(packs: Iterable[str | Path] = (), files: Iterable[str | Path] = ()) -> list[str]:
    """The problems in lone grammars or tables, or else in the content with these packs over it."""
    folders, paths = list(map(Path, packs)), list(map(Path, files))
    problems = _problems(
        partial(check_tracery if path.suffix == ".json" else check_table_file, path)
        for path in paths
    )
    if folders or not paths:
        problems += _check_content(folders) or _problems([partial(_rehearse, Content(folders))])
    return list(map(visible, problems))


def _check_content(packs: list[Path]) -> list[str]:
    unread: list[str] = []
    content = Content(packs, complain=unread.append)
    found = _problems(
        partial(each, content) for each in (check_packs, *CHECKS, check_art, check_expedition)
    )
    return list(dict.fromkeys([*unread, *(p for p in found if not is_an_echo(p, content, unread))]))


def _rehearse(content: Content) -> list[str]:
    """Make every document of one short campaign, which reads the tables that only they use."""
    campaign = Campaign(Pins(seed="check", as_of=10), content)
    for document, traits in DOCUMENTS.items():
        if document == "packet":
            continue
        render(campaign, document)
        if traits.drawn:
            render(campaign, document, "svg")
    return []


def _problems(checks: Iterable[Callable[[], list[str]]]) -> list[str]:
    """A file that cannot be read ends one check, and the others go on."""
    problems = []
    for find in checks:
        try:
            problems += find()
        except DelvegenError as error:
            problems.append(str(error))
    return list(dict.fromkeys(problems))

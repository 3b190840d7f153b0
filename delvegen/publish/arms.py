"""The hold's coat of arms, or a sheet of coats."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from delvegen.campaign.document import Data
from delvegen.campaign.edition import Edition
from delvegen.campaign.samples import coats
from delvegen.culture.arms import describe_arms
from delvegen.culture.arms.describing import design
from delvegen.grammar import Ref
from delvegen.publish.documents import Style
from delvegen.publish.markdown import fill, fill_slowly

if TYPE_CHECKING:
    from delvegen.publish.pictures.canvas import Picture


def markdown(edition: Edition, count: int | None = None) -> str | Iterator[str]:
    if count:
        return fill_slowly("arms_sheet", edition, coats=data(edition, count), count=count)
    return fill("arms", edition, arms=data(edition), changes=edition.coats(edition.hold_id)[1:])


def data(edition: Edition, count: int | None = None) -> Data | Iterator[Data]:
    found = (
        {"name": name, **asdict(arms), "design": design(arms.coat)}
        for name, arms in coats(edition, count or 1)
    )
    founding = edition.coats(edition.hold_id)[0][1]
    meaning = describe_arms(edition.content, founding, edition.stream("arms"), Ref(edition.hold_id))
    own = next(found) | {"meaning": edition.plain(meaning)}
    return chain([own], found) if count else own


def picture(edition: Edition, style: Style, count: int | None = None) -> "Picture":
    from delvegen.publish.pictures.arms import draw_arms, draw_arms_sheet

    if count:
        return draw_arms_sheet(edition.content, list(coats(edition, count)), style)
    return draw_arms(edition.content, edition.coats(edition.hold_id)[-1][1], edition.name, style)

"""What the hold wears, and what it wore in earlier ages."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from delvegen.campaign.document import Data
from delvegen.campaign.edition import Edition
from delvegen.campaign.samples import fashions
from delvegen.culture.fashion import describe_fashion
from delvegen.publish.documents import Style
from delvegen.publish.markdown import fill_slowly

if TYPE_CHECKING:
    from delvegen.publish.pictures.canvas import Picture

_MOST_AGES = 5  # side by side on a plate


def markdown(edition: Edition, count: int | None = None) -> Iterator[str]:
    ages = [] if count else edition.fashions(edition.hold_id)
    found = _described(edition, count or 1)
    return fill_slowly("fashion", edition, fashions=found, ages=ages, count=count)


def data(edition: Edition, count: int | None = None) -> Data | Iterator[Data]:
    return _described(edition, count) if count else next(_described(edition, 1))


def _described(edition: Edition, count: int) -> Iterator[Data]:
    for number, fashion in enumerate(fashions(edition, count)):
        words = describe_fashion(edition.content, fashion, edition.stream("dress", number))
        yield {"description": edition.plain(words), **asdict(fashion)}


def picture(edition: Edition, style: Style, count: int | None = None) -> "Picture":
    from delvegen.publish.pictures.plate import draw_plate

    if count:
        ages = [(f"No. {n}", each) for n, each in enumerate(fashions(edition, count), 1)]
    else:
        worn = edition.fashions(edition.hold_id)
        last = len(worn) - 1
        evenly = sorted({step * last // (_MOST_AGES - 1) for step in range(_MOST_AGES)})
        ages = [(f"Year {worn[n][0].year}" if n else "The founding", worn[n][1]) for n in evenly]
    return draw_plate(edition.content, ages, f"The dress of {edition.name}", style)

"""A voyage in every format that it has."""

from delvegen.campaign.voyages import Voyage
from delvegen.publish.documents import Format, Style, as_json
from delvegen.publish.expedition import log


def render_voyage(
    voyage: Voyage, format: Format = "md", style: Style = "colour", picture: str = ""
) -> bytes:
    """The log as text, or its map as a picture. `picture` is a map for the Markdown to show."""
    if format == "md":
        return log.markdown(voyage, picture).encode()
    if format == "json":
        return as_json(log.data(voyage))

    from delvegen.publish.expedition import route

    return route.picture(voyage, style).encoded(format)

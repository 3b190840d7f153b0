"""A stranger's words, made one safe line."""

import unicodedata
from html.parser import HTMLParser

from delvegen.errors import visible

_BREAKS = ("p", "br", "li", "div", "td", "tr", "h1", "h2", "h3", "h4")


def tidy(text: str) -> str:
    return " ".join(visible(unicodedata.normalize("NFC", text)).split())


def from_html(markup: str) -> str:
    words = _Words()
    words.feed(markup)
    words.close()
    return tidy("".join(words.runs))


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.runs: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.runs += [" "] * (tag in _BREAKS)

    def handle_data(self, data: str) -> None:
        self.runs.append(data)

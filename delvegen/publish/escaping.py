"""Keep text from being read as Markdown."""

import re

# Besides CommonMark's marks, these cover Obsidian's for highlights, comments, maths and blocks.
_INLINE = re.compile(r"[\\`*_\[\]<>|#~$^]|&(?=[#\w])|=(?==)|%(?=%)")
_LINE_START = re.compile(r"^(\d{1,9}(?=[.)](?:\s|$))|(?=[-+=](?:[-=\s]|$)))", re.MULTILINE)


class Marked(str):
    """Text that is Markdown already."""


def escape(text: str) -> Marked:
    return Marked(_LINE_START.sub(r"\1\\", _INLINE.sub(r"\\\g<0>", text)))

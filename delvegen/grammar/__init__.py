"""Tracery, told text, and the rules of English."""

from delvegen.grammar.facts import Fact, Facts, Subject, Unsayable
from delvegen.grammar.teller import Teller
from delvegen.grammar.text import Name, Part, Ref, Text, plain, referred_to
from delvegen.grammar.tracer import Grammar

__all__ = [
    "Fact",
    "Facts",
    "Grammar",
    "Name",
    "Part",
    "Ref",
    "Subject",
    "Teller",
    "Text",
    "Unsayable",
    "plain",
    "referred_to",
]

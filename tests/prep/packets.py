"""Packets from many seeds, made once for all the tests that read them."""

from functools import cache

import delvegen
from delvegen.content import Content
from delvegen.grammar import plain

ROLES = ("settlers", "residents", "delvers")
CONTENT = Content()


@cache
def started(role, seed):
    return delvegen.start(delvegen.Campaign(delvegen.Pins(seed=str(seed)), CONTENT), role)


def many(role, count=10):
    return [started(role, seed) for seed in range(count)]


def rows(campaign, section_id):
    """Each item of one of the GM's sections, as plain words by label."""
    section, names = campaign.packet.section(section_id), campaign.record.names
    labels = [label or number for number, label in enumerate(section.labels)]
    cells = ([plain(cell, names) for cell in item.cells] for item in section.items)
    return [dict(zip(labels, each, strict=True)) for each in cells]

"""Find the faults in the tables and the grammar that packets and prompts are made from."""

from delvegen.content import Content


def check_prep(content: Content) -> list[str]:
    content.grammar("prep")
    return []

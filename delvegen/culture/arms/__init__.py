"""Coats of arms: rolled from tags, changed by history, blazoned and explained."""

from delvegen.culture.arms.changes import MAX_AUGMENTATIONS, augment, difference, marshal
from delvegen.culture.arms.checking import check_arms
from delvegen.culture.arms.coat import Arms
from delvegen.culture.arms.describing import ROOT_SYMBOLS, describe_arms
from delvegen.culture.arms.rolling import roll_arms
from delvegen.culture.arms.tables import DEEDS

__all__ = [
    "DEEDS",
    "MAX_AUGMENTATIONS",
    "ROOT_SYMBOLS",
    "Arms",
    "augment",
    "check_arms",
    "describe_arms",
    "difference",
    "marshal",
    "roll_arms",
]

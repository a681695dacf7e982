"""Confidentiality labels. What is made from an item carries the item's label."""

from collections.abc import Iterable
from typing import Literal, get_args

Label = Literal["public", "internal", "restricted"]
LABELS: tuple[Label, ...] = get_args(Label)


def highest(labels: Iterable[Label]) -> Label:
    return max(labels, key=LABELS.index, default="public")


def visible_to(*clearances: Label) -> tuple[Label, ...]:
    """The labels that every one of the clearances may see."""
    return LABELS[: min(map(LABELS.index, clearances)) + 1]

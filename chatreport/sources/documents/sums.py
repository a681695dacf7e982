"""Lines of a table that add up to a total, once subtotals and nested lines are set aside."""

from dataclasses import dataclass
from math import ceil

from chatreport.sources.documents.wording import pattern
from chatreport.sources.tables.numbers import number

MAX_PARTS = 40


@dataclass(frozen=True, slots=True)
class Amount:
    """A figure as printed, before any scale. A dash is zero."""

    label: str
    value: float
    step: float = 1  # of its last digit


def amount(label: str, cell: str) -> Amount | None:
    if not cell or "%" in cell:
        return None
    try:
        value = number(cell)
    except ValueError:
        return None
    return Amount(label, value or 0, 0.1 ** sum(map(str.isdigit, cell.partition(".")[2])))


def adds_up(parts: list[Amount], total: Amount) -> bool:
    """To within what rounding each part can lose. A total of few digits has to be met exactly."""
    slack = ceil(len(parts) / 2) if abs(total.value) >= 1000 * total.step else 0
    return len(parts) > 1 and abs(sum(part.value for part in parts) - total.value) <= (slack + 0.01) * total.step


def parts_of(lines: list[Amount], total: Amount) -> list[Amount]:
    """The lines that make up the total without overlapping, or none."""
    lines = [line for line in lines if not pattern("of_which").match(line.label)]
    for parts in (lines, _without_subtotals(_without_nested(lines)), _subtotals_only(lines)):
        if adds_up(parts, total) and len({part.label for part in parts}) == len(parts) <= MAX_PARTS:
            return parts
    return []


def _without_nested(lines: list[Amount]) -> list[Amount]:
    """Drop the lines that detail the one above them."""
    kept, at = [], 0
    while at < len(lines):
        kept.append(line := lines[at])
        nested = (end for end in range(at + 3, len(lines) + 1) if line.value and adds_up(lines[at + 1 : end], line))
        at = next(nested, at + 1)
    return kept


def _covered(above: list[Amount], line: Amount) -> int:
    """How many of the lines just above this one it totals."""
    if above and line.value == above[-1].value and pattern("total").match(line.label):
        return 1
    return next((count for count in range(2, len(above) + 1) if line.value and adds_up(above[-count:], line)), 0)


def _without_subtotals(lines: list[Amount]) -> list[Amount]:
    kept: list[Amount] = []
    for line in lines:
        kept += [] if _covered(kept, line) else [line]
    return kept


def _subtotals_only(lines: list[Amount]) -> list[Amount]:
    """For tables that repeat the same labels under each subtotal."""
    kept: list[Amount] = []
    for line in lines:
        kept[len(kept) - _covered(kept, line) :] = [line]
    return kept

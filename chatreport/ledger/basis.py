"""Restatements cut a line's history into bases. Arithmetic must not cross from one basis to another."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import pairwise, permutations

from chatreport.ledger.facts import Fact

MATERIAL = 0.005


def step(value: float) -> float:
    """The place to which a figure seems to be rounded: 1e6 for 16,805,000,000, and a cent at most for 2.5."""
    digits = f"{abs(value):.4f}".replace(".", "")
    zeros = len(digits) - len(digits.rstrip("0"))
    return 10.0 ** (min(zeros, 2 if abs(value) < 1000 else 10) - 4)


def differ(one: float, other: float, tolerance: float = MATERIAL) -> bool:
    """Whether two figures differ materially, and by more than the rounding of the coarser."""
    gap = abs(one - other)
    return gap > tolerance * max(abs(one), abs(other)) and gap > 0.51 * max(step(one), step(other))


def last_seen(fact: Fact) -> date:
    return fact.confirmed or fact.published


def fewest_breaks(windows: Iterable[tuple[date, date]]) -> list[date]:
    """The fewest dates that put one in every (after, until] window.

    One restatement shows up over a whole year of filings, as each revises its own comparatives.
    """
    breaks: list[date] = []
    for after, until in sorted(windows, key=lambda window: window[1]):
        if not breaks or breaks[-1] <= after:
            breaks.append(until)
    return breaks


class Bases:
    """Finds the dates on which each line changed its basis, from the versions of its figures, each oldest first."""

    def __init__(self, histories: Iterable[Sequence[Fact]]) -> None:
        windows: dict[tuple[str, str], list[tuple[date, date]]] = {}
        for old, new in (pair for versions in histories for pair in pairwise(versions)):
            if differ(old.value, new.value) and last_seen(old) < new.published:
                windows.setdefault((new.metric, new.segment), []).append((last_seen(old), new.published))
        self.breaks = {line: fewest_breaks(found) for line, found in windows.items()}

    def count(self, metric: str, segment: str) -> int:
        return len(self.breaks.get((metric, segment), ())) + 1

    def of(self, fact: Fact) -> range:
        """The bases, numbered from 0, on which a reported figure is known to hold."""
        return range(self._on(fact, fact.published), self._on(fact, last_seen(fact)) + 1)

    def alike(self, *facts: Fact) -> bool:
        """False when one figure dates from before a restatement and another from after it, and it touched both."""
        return not any(
            all(self._on(line, last_seen(old)) < self._on(line, new.published) for line in (old, new))
            for old, new in permutations((leaf for fact in facts for leaf in _reported(fact)), 2)
        )

    def _on(self, fact: Fact, day: date) -> int:
        return bisect_right(self.breaks.get((fact.metric, fact.segment), ()), day)


def _reported(fact: Fact) -> list[Fact]:
    """Like `leaves`, but a figure that was only adjusted for a split keeps its own dates."""
    return (
        [fact] if fact.confirmed or not fact.inputs else [x for part in fact.inputs.values() for x in _reported(part)]
    )

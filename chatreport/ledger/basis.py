"""Restatements cut a line's history into bases. Arithmetic must not cross from one basis to another."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import pairwise, permutations

from chatreport.ledger.facts import Fact

MATERIAL = 0.005
Window = tuple[date, date]  # after the first day, and by the second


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


def fewest_breaks(windows: Iterable[Window], known: Iterable[date] = ()) -> list[date]:
    """The known dates, and the fewest others that put one in every window.

    One restatement shows up over a whole year of filings, as each revises its own comparatives.
    """
    breaks = list(known)
    for after, until in sorted(windows, key=lambda window: window[1]):
        if not _within(breaks, [(after, until)]):
            breaks.append(until)
    return sorted(breaks)


def _within(days: Iterable[date], windows: list[Window]) -> set[date]:
    return {day for day in days if any(after < day <= until for after, until in windows)}


class Bases:
    """Finds the dates on which each line changed its basis, from the versions of its figures, each oldest first.

    Restated revenue means that the business was redrawn, so it breaks every flow that is not seen to have stood.
    """

    def __init__(self, histories: Iterable[Sequence[Fact]]) -> None:
        revised: dict[tuple[str, str], list[Window]] = {}
        stood: dict[tuple[str, str], list[Window]] = {}
        for versions in histories:
            line = versions[0].metric, versions[0].segment
            revisions = [(old, new) for old, new in pairwise(versions) if last_seen(old) < new.published]
            changes = [(last_seen(old), new.published) for old, new in revisions if differ(old.value, new.value)]
            revised.setdefault(line, []).extend(changes)
            if versions[0].period.start:
                stood.setdefault(line, []).extend([] if changes else [(versions[0].published, last_seen(versions[-1]))])
        redrawn = set(fewest_breaks(revised.get(("revenue", ""), ())))
        self.breaks: dict[tuple[str, str], list[date]] = {}
        for line, windows in revised.items():
            unproven = redrawn - _within(redrawn, stood[line]) if line in stood else set()
            self.breaks[line] = fewest_breaks(windows, _within(redrawn, windows) | unproven)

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
    if fact.source or fact.confirmed or not fact.inputs:
        return [fact]
    return [leaf for part in fact.inputs.values() for leaf in _reported(part)]

"""Builds a flow over any run of quarters from the runs that were reported.

Quarter ends are points and each reported figure joins two of them, so a single quarter, a half and a trailing year are
all the shortest path between two points: Q4 is the year forwards and nine months backwards.
"""

from collections import deque
from collections.abc import Iterable

from chatreport.ledger.facts import Fact, derive
from chatreport.ledger.periods import Calendar, Period

MAX_TERMS = 7  # a year, less three quarters, plus three more
Path = list[tuple[int, Fact]]  # each term with its sign


def span(period: Period, reported: Iterable[Fact], calendar: Calendar) -> Fact | None:
    """The flow over `period`, added and subtracted from figures of one line on one basis."""
    last = calendar.number(period.end)
    path = _shortest(last - period.quarters, last, _steps(reported, calendar))
    if not path or len({fact.unit for _, fact in path}) > 1:
        return None
    terms = sorted(path, key=lambda term: (-term[0], term[1].period.end))
    inputs = {_name(fact.period, calendar): fact for _, fact in terms}
    formula = " ".join(f"{'+' if sign > 0 else '-'} {name}" for (sign, _), name in zip(terms, inputs, strict=True))
    first = terms[0][1]
    return derive(first.metric, period, first.unit, formula.removeprefix("+ "), inputs)


def _steps(reported: Iterable[Fact], calendar: Calendar) -> dict[int, list[tuple[int, int, Fact]]]:
    steps: dict[int, list[tuple[int, int, Fact]]] = {}
    for fact in sorted(reported, key=lambda fact: (-fact.period.quarters, fact.period.end)):
        last = calendar.number(fact.period.end)
        first = last - fact.period.quarters
        steps.setdefault(first, []).append((last, 1, fact))
        steps.setdefault(last, []).append((first, -1, fact))
    return steps


def _shortest(start: int, goal: int, steps: dict[int, list[tuple[int, int, Fact]]]) -> Path | None:
    paths: dict[int, Path] = {start: []}
    queue = deque([start])
    while queue and goal not in paths and len(paths[here := queue.popleft()]) < MAX_TERMS:
        for there, sign, fact in steps.get(here, ()):
            if there not in paths:
                paths[there] = [*paths[here], (sign, fact)]
                queue.append(there)
    return paths.get(goal)


def _name(period: Period, calendar: Calendar) -> str:
    year, quarter = calendar.fiscal(period)
    usual = {(1, quarter): f"q{quarter}_", (2, 2): "h1_", (2, 4): "h2_", (3, 3): "nine_months_", (4, 4): ""}
    return usual.get((period.quarters, quarter), f"months_{period.quarters * 3}_to_q{quarter}_") + f"fy{year % 100:02}"

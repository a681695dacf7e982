"""The stance on a group and its preferred stocks. Each follows from a rule that the report prints."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import mean

from chatreport.analysis.lines import Line
from chatreport.analysis.sector.members import Member, leaper, members, multiple_of
from chatreport.analysis.sector.multiples import SHORT, TOO_OLD
from chatreport.analysis.study import Study
from chatreport.ledger import Fact, derive

# A signal counts for the group beyond its first limit, and against it beyond its second.
LIMITS: dict[str, tuple[float | None, float]] = {
    "growth": (0.05, 0.0),
    "momentum": (0.02, -0.02),
    "margin": (0.05, -0.05),
    "stock": (None, 0.10),
    "value": (0.30, 0.70),
}
LOW_IS_GOOD = ("stock", "value")
FEWEST_SIGNALS, LEAD = 3, 2  # for any stance at all, and of votes for one other than neutral
MOST_PICKS = 3


@dataclass(frozen=True)
class Signal:
    id: str
    reading: Fact

    @property
    def vote(self) -> int:
        (good, bad), way = LIMITS[self.id], -1 if self.id in LOW_IS_GOOD else 1
        return (good is not None and way * (self.reading.value - good) > 0) - (way * (self.reading.value - bad) < 0)


def signals(study: Study) -> list[Signal]:
    at = study.at
    readings = {
        "growth": at.growth,
        "momentum": _gap("growth_step", at.growth, at.previous.growth),
        "margin": margin_drift(at),
        "stock": _gap("stock_gap", at("inventory").growth, at.growth),
        "value": at.ledger.quote(f"{multiple_of(study).removesuffix('_ttm')}_percentile"),
    }
    if leaper(study):
        readings |= {"growth": at.ledger.quote("rest_growth"), "momentum": None}
    return [Signal(id, reading) for id, reading in readings.items() if reading and reading.note != SHORT]


def margin_drift(at: Line) -> Fact | None:
    """Relative, since a fifth of a point is much to a grocer and nothing to a distiller."""
    if not (change := at("net_margin").change) or not (base := change.inputs["base"]).value:
        return None
    formula = "change / base" if base.value > 0 else "0 - change / base"
    return derive("margin_drift", change.period, "ratio", formula, {"change": change, "base": base})


def _gap(metric: str, first: Fact | None, second: Fact | None) -> Fact | None:
    if not (first and second):
        return None
    period = max(first.period, second.period, key=lambda period: (period.end, period.days))
    return derive(metric, period, "points", "first - second", {"first": first, "second": second})


def is_stale(study: Study) -> bool:
    return study.dossier.as_of - study.at.period.end > TOO_OLD


def stance(study: Study) -> str:
    """positive, neutral or cautious; stale or unknown where the data cannot bear one."""
    votes = [signal.vote for signal in signals(study)]
    if is_stale(study) or len(votes) < FEWEST_SIGNALS:
        return "stale" if is_stale(study) else "unknown"
    return "positive" if sum(votes) >= LEAD else "cautious" if sum(votes) <= -LEAD else "neutral"


@dataclass(frozen=True)
class Candidate:
    member: Member
    ranks: dict[str, int]  # by test, 1 being the best

    @property
    def score(self) -> float:
        return mean(self.ranks.values())


def candidates(study: Study) -> list[Candidate]:
    """Profitable members with current results and prices, by their mean rank. A tie goes to the higher ROE.

    The multiple is a test only if at least half of them have one, and then those without it are not ranked.
    """
    tests, multiple = ["growth", "margin_change", "roe"], multiple_of(study)
    able = [m for m in members(study) if all(map(m.figure, (*tests, "return_1w"))) and _value(m, "roe") > 0]
    if 2 * len(valued := [member for member in able if member.figure(multiple)]) >= max(len(able), 3):
        able, tests = valued, [*tests, multiple]
    if len(able) < 2 or is_stale(study):
        return []
    found = [Candidate(member, dict(_ranks(member, able, tests))) for member in able]
    return sorted(found, key=lambda each: (each.score, each.ranks["roe"]))


def _value(member: Member, test: str) -> float:
    fact = member.figure(test)
    assert fact
    return -fact.value if test in ("pe_ttm", "pb") else fact.value


def _ranks(member: Member, group: list[Member], tests: list[str]) -> Iterator[tuple[str, int]]:
    return ((test, 1 + sum(_value(other, test) > _value(member, test) for other in group)) for test in tests)


def preferred(ranking: list[Candidate]) -> list[Candidate]:
    """The better half, and three at most."""
    return ranking[: min(len(ranking) // 2, MOST_PICKS)]

"""What the contracts found, in a form that can be saved beside the report and applied to the dossier."""

from dataclasses import replace
from datetime import date
from typing import Any

from pydantic import BaseModel

from chatreport.ledger import Fact, Period
from chatreport.ledger.ledger import key
from chatreport.sources import Dossier, Prices


class Failure(BaseModel):
    file: str
    place: str
    sentence: str


class Result(BaseModel):
    """One expectation, on one table."""

    table: str
    rule: str
    expectation: str
    kwargs: dict[str, Any]
    checked: int
    failed: int
    failures: list[Failure]  # the latest few


class Withdrawn(BaseModel, frozen=True):
    metric: str
    start: date | None
    end: date
    segment: str

    @classmethod
    def of(cls, fact: Fact) -> "Withdrawn":
        return cls(metric=fact.metric, start=fact.period.start, end=fact.period.end, segment=fact.segment)


class Validation(BaseModel):
    format: int = 1
    company: str
    as_of: date
    fingerprint: str
    results: list[Result] = []
    gaps: list[str] = []  # lesser failures, for the reader
    withdrawn: list[Withdrawn] = []
    withdrawn_prices: dict[str, list[tuple[date, date]]] = {}  # runs of days, for "prices" and "benchmark"
    disagreements: list[str] = []

    def apply(self, dossier: Dossier) -> Dossier:
        """The dossier without what failed, or what was worked out from it, so that nobody can chart or quote it."""
        if dossier.fingerprint != self.fingerprint:
            raise ValueError("this validation is of other data")
        gone = {(one.metric, Period(one.start, one.end), one.segment) for one in self.withdrawn}
        ledger = dossier.ledger
        gone |= {key(fact) for fact in ledger.facts if fact.inputs and any(key(leaf) in gone for leaf in fact.leaves)}
        return replace(
            dossier,
            ledger=ledger.amended(drop=gone),
            prices=_without(dossier.prices, self.withdrawn_prices.get("prices", [])),
            benchmark=_without(dossier.benchmark, self.withdrawn_prices.get("benchmark", [])),
        )


def _without(prices: Prices | None, runs: list[tuple[date, date]]) -> Prices | None:
    if prices is None:
        return None
    frame = prices.frame
    for first, last in runs:
        frame = frame.drop(frame.loc[str(first) : str(last)].index)
    return replace(prices, frame=frame) if len(frame) else None

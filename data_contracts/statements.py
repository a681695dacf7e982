"""The ledger's periods, laid out for the `statements` suite: how far each accounting identity is from holding."""

from collections.abc import Callable
from typing import NamedTuple

import pandas as pd

from chatreport.ledger import Fact, Ledger, Period
from chatreport.ledger.basis import step
from chatreport.ledger.splits import is_per_share
from data_contracts.figures import Scope
from data_contracts.sheet import Sheet, Suspect

UNSEEN_CLAIMS = 0.1  # of assets: minorities or redeemable shares that a file may simply not list


class Measured(NamedTuple):
    value: float
    about: Fact
    doubted: list[Fact]
    may_stop: bool = True


class Column:
    """One period of the ledger. An identity is only tested on figures that were stated, not worked out from it."""

    def __init__(self, scope: Scope, period: Period) -> None:
        self.ledger, self.is_filed, self.period = scope.ledger, scope.is_filed, period

    def stated(self, metric: str, period: Period | None = None) -> Fact | None:
        fact = self.ledger.get(metric, period or self.period)
        return fact if fact and (fact.source or "as_reported" in fact.inputs) else None

    def together(self, *metrics: str) -> list[Fact]:
        """All of them or none. Filings restate some lines and not others, so theirs must be of one date."""
        facts = [fact for metric in metrics if (fact := self.stated(metric))]
        apart = self.is_filed(*facts) and len({fact.published for fact in facts}) > 1
        return [] if apart or len(facts) < len(metrics) else facts

    def sides_gap(self) -> Measured | None:
        if not (facts := self.together("total_assets", "liabilities_and_equity")):
            return None
        return Measured(_gap(facts[0], facts[1:]), facts[0], facts)

    def claims_gap(self) -> Measured | None:
        whole = self.together("total_assets", "total_liabilities", "total_equity")
        whole = whole or self.together("total_assets", "total_liabilities", "equity", "minority_interest")
        if not (facts := whole or self.together("total_assets", "total_liabilities", "equity")):
            return None
        between = self.stated("temporary_equity")
        gap = min(_gap(facts[0], facts[1:]), _gap(facts[0], facts[1:] + ([between] if between else [])), key=abs)
        if (self.is_filed(*facts) or not whole) and 0 < gap < UNSEEN_CLAIMS:
            return None
        return Measured(gap, facts[0], facts[1:] if self.is_filed(*facts) else facts, not self.is_filed(*facts))

    def gross_gap(self) -> Measured | None:
        facts = self.together("revenue", "cost_of_revenue", "gross_profit")
        if not facts or self.is_filed(*facts):  # the reader of filings has already tied these
            return None
        return Measured(_gap(facts[0], facts[1:]), facts[2], facts[1:])

    def profit_gap(self) -> Measured | None:
        if not (facts := self.together("net_income_total", "net_income", "minority_income")):
            return None
        return Measured(_gap(facts[0], facts[1:]), facts[0], [facts[0], facts[2]])

    def eps_times_shares(self) -> Measured | None:
        facts = self.together("net_income_common", "eps_diluted", "shares_diluted")
        facts = facts or self.together("net_income", "eps_diluted", "shares_diluted")
        if not facts or abs(facts[1].value) < 0.05 or not facts[0].value:
            return None
        profit, eps, shares = facts
        doubted = [shares, *self.together("shares_basic"), *([] if self.is_filed(eps) else [eps])]
        return Measured(eps.value * shares.value / profit.value, shares, doubted)

    def quarters_gap(self) -> Measured | None:
        year = self.stated("revenue") if self.period.quarters == 4 else None
        spans = (self.ledger.calendar.shift(self.period, -back, 1) for back in range(4))
        quarters = [fact for span in spans if year and (fact := self.stated("revenue", span))]
        if not year or len(quarters) < 4 or not self.ledger.comparable(year, *quarters):
            return None
        gap = -_gap(year, quarters)
        return Measured(gap, quarters[0], quarters, may_stop=not self.is_filed(year) and gap > 0.5)

    def subtracted_revenue(self) -> Measured | None:
        revenue = self.ledger.get("revenue", self.period)
        if not revenue or revenue.source or self.ledger.company.sector != "general":
            return None
        interim = [leaf for leaf in revenue.leaves if leaf.period.quarters < 4]
        return Measured(revenue.value, interim[-1], interim, not self.is_filed(revenue)) if interim else None

    def size_step(self) -> Measured | None:
        metric = "total_assets" if self.stated("total_assets") else "revenue"
        now, before = self.stated(metric), self.stated(metric, self.ledger.calendar.year_ago(self.period))
        if not (now and before and now.value > 0 and before.value > 0) or self.is_filed(now, before):
            return None
        return Measured(now.value / before.value, now, [now, before])

    def share_step(self) -> Measured | None:
        """A table of EPS as first reported crosses a split where the shares that it implies multiply."""
        earlier = self.ledger.calendar.previous(self.period)
        now, before = self._implied_shares(self.period), self._implied_shares(earlier)
        if not (now and before) or self.is_filed(now[1], before[1]):
            return None
        ratio = now[0] / before[0]
        if ratio < 1.9 or abs(ratio / round(ratio) - 1) > 0.04:
            return Measured(1, before[1], [])
        older = [
            f for f in self.ledger.facts if is_per_share(f) and f.period.end <= earlier.end and not self.is_filed(f)
        ]
        return Measured(round(ratio), before[1], older)

    def _implied_shares(self, period: Period) -> tuple[float, Fact] | None:
        profit, eps = (
            self.stated("net_income", period),
            self.stated("eps_diluted", period) or self.stated("eps_basic", period),
        )
        return (profit.value / eps.value, eps) if profit and eps and abs(eps.value) >= 0.1 and profit.value else None


def _gap(total: Fact, parts: list[Fact]) -> float:
    """Nil where rounding the figures would explain it."""
    gap = total.value - sum(part.value for part in parts)
    rounding = min(step(fact.value) for fact in (total, *parts)) * len(parts) / 2
    return 0.0 if abs(gap) <= rounding else gap / max(abs(fact.value) for fact in (total, *parts))


MEASURES: dict[str, Callable[[Column], Measured | None]] = {
    measure.__name__: measure
    for measure in (
        *(Column.sides_gap, Column.claims_gap, Column.gross_gap, Column.profit_gap, Column.eps_times_shares),
        *(Column.quarters_gap, Column.subtracted_revenue, Column.size_step, Column.share_step),
    )
}


def statements(ledger: Ledger, scope: Scope) -> Sheet:
    stated = {fact.period for fact in ledger.facts if fact.metric in ("revenue", "net_income", "total_assets")}
    periods = sorted(stated.union(ledger.periods(1)), key=lambda period: (period.end, period.quarters))
    rows = [{name: measure(Column(scope, period)) for name, measure in MEASURES.items()} for period in periods]
    frame = pd.DataFrame([{name: cell and cell.value for name, cell in row.items()} for row in rows], dtype=float)

    def suspect(row: int, column: str) -> Suspect:
        cell = rows[row][column]
        assert cell is not None  # an empty cell fails no rule
        return scope.suspect(cell.about, cell.doubted, cell.may_stop and scope.is_core(cell.about))

    return Sheet("statements", "statements", frame, suspect)

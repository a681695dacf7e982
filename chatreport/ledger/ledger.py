"""One company's facts: one value per metric and period, reported if it was, otherwise derived."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from chatreport.ledger.facts import Fact, Measure, Status, derive, parse
from chatreport.ledger.metrics import Metric, vocabulary
from chatreport.ledger.periods import Calendar, Period


@dataclass(frozen=True)
class Company:
    id: str  # ticker or code
    name: str  # as prose calls it: "Apple", "贵州茅台"
    currency: str
    aliases: tuple[str, ...] = ()  # its legal and other names
    sector: Literal["general", "bank", "insurer", "reit"] = "general"
    exchange: str = ""
    industry: str = ""


class Ledger:
    def __init__(self, company: Company, calendar: Calendar, facts: Iterable[Fact]) -> None:
        self.company, self.calendar = company, calendar
        self.metrics: dict[str, Metric] = vocabulary()
        self.facts = list(facts)
        self._held = {(fact.metric, fact.period, fact.segment): fact for fact in self.facts}

    def get(self, metric: str, period: Period, measure: Measure = "level", segment: str = "") -> Fact | None:
        """The actual value, or None: missing is never zero. A balance is taken at the period's close."""
        if self.metrics[metric].kind in ("balance", "market"):
            period = period.close
        now = self._level(metric, period, segment, ())
        if now is None or measure == "level":
            return now
        if measure == "share":
            total = self.get(metric if segment else "revenue", period)
            if total is None or total.value <= 0:
                return None
            return derive(metric, period, "ratio", "part / total", {"part": now, "total": total}, measure)
        earlier = self.calendar.year_ago(period) if measure.endswith("yoy") else self.calendar.previous(period)
        if (base := self._level(metric, earlier, segment, ())) is None:
            return None
        inputs = {"now": now, "base": base}
        if measure.startswith("change"):
            return derive(metric, period, "points" if now.unit == "ratio" else now.unit, "now - base", inputs, measure)
        if base.value <= 0 or now.value < 0 or now.unit == "ratio":
            return None
        return derive(metric, period, "ratio", "now / base - 1", inputs, measure)

    def quote(self, metric: str) -> Fact | None:
        """The latest value of a market metric, such as the price or the trailing P/E."""
        return max((f for f in self.facts if f.metric == metric), key=lambda f: f.period.end, default=None)

    def expected(self, metric: str, period: Period, status: Status | None = None) -> list[Fact]:
        """Recorded guidance, consensus and estimates for the period, oldest first."""
        wanted = (status,) if status else ("guidance", "consensus", "estimate")
        found = (f for f in self.facts if (f.metric, f.period) == (metric, period) and f.status in wanted)
        return sorted(found, key=lambda fact: fact.published)

    def periods(self, quarters: int) -> list[Period]:
        """Single quarters (1), halves (2) or fiscal years (4) that have revenue or net income, oldest first."""
        ends = {f.period.end for f in self.facts if f.metric in ("revenue", "net_income")}
        spans = {self.calendar.shift(Period(None, end), quarters=quarters) for end in ends}
        whole = (p for p in spans if self.calendar.fiscal(p)[1] % quarters == 0)
        return sorted((p for p in whole if self.get("revenue", p) or self.get("net_income", p)), key=lambda p: p.end)

    def latest(self) -> Period:
        """The period of the latest results: a quarter, or a half or a year for a company that reports no less."""
        last = (periods[-1] for quarters in (1, 2, 4) if (periods := self.periods(quarters)))
        return max(last, key=lambda period: period.end)

    def segments(self, period: Period | None = None) -> dict[str, list[str]]:
        """Segment names by axis: all of them, or those with revenue in the period."""
        axes: dict[str, list[str]] = {}
        for axis, name in dict.fromkeys((f.axis, f.segment) for f in self.facts if f.segment):
            if period is None or self.get("revenue", period, segment=name):
                axes.setdefault(axis, []).append(name)
        return axes

    def _level(self, metric: str, period: Period, segment: str, trying: tuple[str, ...]) -> Fact | None:
        if held := self._held.get((metric, period, segment)):
            return held
        if self.metrics[metric].kind == "flow" and (summed := self._from_year_to_date(metric, period, segment)):
            return summed
        for formula in self.metrics[metric].formulas if metric not in trying else ():
            names = [node.id for node in ast.walk(parse(formula)) if isinstance(node, ast.Name)]
            inputs = {name: fact for name in names if (fact := self._level(name, period, segment, (*trying, metric)))}
            if len(inputs) == len(set(names)) and ("/" not in formula or inputs[names[-1]].value > 0):
                unit = self.metrics[metric].unit
                return derive(metric, period, inputs[names[0]].unit if unit == "money" else unit, formula, inputs)
        return None

    def _from_year_to_date(self, metric: str, period: Period, segment: str) -> Fact | None:
        to_date = self.calendar.year_to_date(period)
        surplus = to_date.quarters - period.quarters
        if surplus >= 0:
            formula = "year_to_date - earlier"
            parts = {"year_to_date": to_date, "earlier": self.calendar.shift(period, -period.quarters, surplus)}
        elif period.quarters == 4:
            formula = "last_year + year_to_date - year_ago"
            last_year = self.calendar.shift(period, -to_date.quarters)
            parts = {"last_year": last_year, "year_to_date": to_date, "year_ago": self.calendar.year_ago(to_date)}
        else:
            return None
        inputs = {name: fact for name, part in parts.items() if (fact := self._held.get((metric, part, segment)))}
        if len(inputs) < len(parts):
            return None
        return derive(metric, period, inputs["year_to_date"].unit, formula, inputs)

"""One company's facts: one value per metric and period, reported if it was, otherwise derived."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from chatreport.errors import BadInput
from chatreport.ledger.basis import Bases, differ
from chatreport.ledger.facts import EXPECTED, Fact, Measure, Status, derive, divides_by_positives, names
from chatreport.ledger.metrics import Metric, Sector, vocabulary
from chatreport.ledger.periods import Calendar, Period
from chatreport.ledger.rules import TINY_BASE, Turn, turn
from chatreport.ledger.spans import span

Key = tuple[str, Period, str]  # metric, period, segment


def key(fact: Fact) -> Key:
    return fact.metric, fact.period, fact.segment


@dataclass(frozen=True)
class Company:
    id: str  # ticker or code
    name: str  # as prose calls it: "Apple", "贵州茅台"
    currency: str
    aliases: tuple[str, ...] = ()  # its legal and other names
    sector: Sector = "general"
    exchange: str = ""
    industry: str = ""


class Ledger:
    """`facts` may hold several versions of a figure: the last published stands and the others are superseded.

    `metrics` adds a user's own to the vocabulary. A ledger never changes, so its answers are remembered.
    """

    def __init__(
        self, company: Company, calendar: Calendar, facts: Iterable[Fact], metrics: Iterable[Metric] = ()
    ) -> None:
        self.company, self.calendar = company, calendar
        self.metrics: dict[str, Metric] = vocabulary() | {metric.id: metric for metric in metrics}
        self._expected: list[Fact] = []
        self._versions: dict[Key, list[Fact]] = {}
        self._lines: dict[tuple[str, str], list[Fact]] = {}
        for fact in sorted(facts, key=lambda fact: fact.published):
            self._enter(fact)
        self.facts = [versions[-1] for versions in self._versions.values()] + self._expected
        self._bases = Bases(self._versions.values())
        self._answers: dict[tuple[Key, Measure], Fact | None] = {}
        self._periods: dict[int, list[Period]] = {}

    def _enter(self, fact: Fact) -> None:
        if fact.metric not in self.metrics:
            name = fact.metric.replace("_", " ")  # nothing says that it adds up over time, so it is not summed
            self.metrics[fact.metric] = Metric(
                fact.metric, [name], [name], kind="rate" if fact.period.start else "balance"
            )
        if fact.status in EXPECTED:
            self._expected.append(fact)
        elif fact.measure == "level" and self.metrics[fact.metric].applies_to(self.company.sector):
            self._versions.setdefault(key(fact), []).append(fact)
            self._lines.setdefault((fact.metric, fact.segment), []).append(fact)

    def amended(self, add: Iterable[Fact] = (), drop: Iterable[Key] = ()) -> "Ledger":
        """A ledger with more facts, or without every version of some."""
        add, dropped = list(add), set(drop)
        if not (add or dropped):
            return self
        kept = [fact for held, versions in self._versions.items() if held not in dropped for fact in versions]
        return Ledger(self.company, self.calendar, [*kept, *self._expected, *add], self.metrics.values())

    def get(self, metric: str, period: Period, measure: Measure = "level", segment: str = "") -> Fact | None:
        """The actual value, or None: missing is never zero. A balance is taken at the period's close."""
        if metric not in self.metrics:
            return None
        question = (metric, self._aligned(metric, period), segment), measure
        if question not in self._answers:
            self._answers[question] = (
                self._level(*question[0], ()) if measure == "level" else self._measure(metric, period, segment, measure)
            )
        return self._answers[question]

    def quote(self, metric: str) -> Fact | None:
        """The latest value of a market metric, such as the price or the trailing P/E."""
        return max(self._lines.get((metric, ""), ()), key=lambda f: (f.period.end, f.published), default=None)

    def expected(
        self, metric: str, period: Period, status: Status | None = None, measure: Measure = "level", segment: str = ""
    ) -> list[Fact]:
        """Recorded guidance, consensus and estimates for the period, oldest first."""
        wanted = metric, self.calendar.align(period) or period, segment
        return [f for f in self._expected if key(f) == wanted and f.measure == measure and status in (None, f.status)]

    def superseded(self, metric: str, period: Period, segment: str = "") -> list[Fact]:
        """What the figure was said to be before a restatement or a split, oldest first."""
        if (now := self.get(metric, period, segment=segment)) is None:
            return []
        versions = self._versions.get(key(now), [])
        before_split = [fact.inputs["as_reported"] for fact in versions if "as_reported" in fact.inputs]
        earlier = [*before_split, *versions, *self._on_each_basis(*key(now))]
        return sorted({f.value: f for f in earlier if f.value != now.value}.values(), key=lambda f: f.published)

    def comparable(self, *facts: Fact) -> bool:
        """False if a restatement lies between them."""
        return self._bases.alike(*facts)

    def restatements(self, metric: str) -> list[date]:
        """The days on which a filing first showed the line on a new basis."""
        return self._bases.breaks.get((metric, ""), [])

    def history(self, metric: str, periods: Iterable[Period], segment: str = "") -> list[Fact]:
        """The values for these periods, oldest first, back as far as they are on the basis of the latest."""
        run: list[Fact] = []
        for period in sorted(periods, key=lambda period: period.end, reverse=True):
            if fact := self.get(metric, period, segment=segment):
                if run and not self.comparable(fact, run[-1]):
                    break
                run.append(fact)
        return run[::-1]

    def turn(self, metric: str, period: Period, measure: Measure = "growth_yoy", segment: str = "") -> Turn | None:
        """Into or out of a loss, where there can be no growth rate."""
        change = self.get(metric, period, "change_yoy" if measure.endswith("yoy") else "change_qoq", segment)
        return turn(change.inputs["base"].value, change.inputs["now"].value) if change else None

    def periods(self, quarters: int) -> list[Period]:
        """Single quarters (1), halves (2) or fiscal years (4) that have revenue or net income, oldest first."""
        if quarters not in self._periods:
            ends = {period.end for _, period, _ in self._versions if period.start}
            spans = {self.calendar.shift(Period(None, end), -back, quarters) for end in ends for back in (0, 1)}
            whole = (p for p in spans if self.calendar.fiscal(p)[1] % quarters == 0)
            found = (p for p in whole if self.get("revenue", p) or self.get("net_income", p))
            self._periods[quarters] = sorted(found, key=lambda period: period.end)
        return list(self._periods[quarters])

    @property
    def has_results(self) -> bool:
        return ("revenue", "") in self._lines or ("net_income", "") in self._lines or bool(self.periods(4))

    def latest(self) -> Period:
        """The period of the latest results: a quarter, or a half or a year for a company that reports no less.

        It is the year, too, when a restatement leaves no fourth quarter's revenue to be had.
        """
        return self._latest

    @cached_property
    def _latest(self) -> Period:
        if not self.has_results:
            raise BadInput(f"No file gives {self.company.name}'s revenue or profit. Add its income statement.")
        last = [periods[-1] for quarters in (1, 2, 4) if (periods := self.periods(quarters))]
        if last and last[0].quarters == 1 and (last[-1].end - last[0].end).days < 300:
            last = [period for period in last if period.quarters != 2]  # a half left over from a year is no result
        odd = [f.period for metric in ("revenue", "net_income") for f in self._lines.get((metric, ""), ())]
        return max(last + odd, key=lambda period: (period.end, bool(self.get("revenue", period))))

    def segments(self, period: Period | None = None) -> dict[str, list[str]]:
        """Segment names by axis: all of them, or those with revenue in the period."""
        axes: dict[str, list[str]] = {}
        for axis, name in dict.fromkeys(
            (f.axis, f.segment) for line in self._lines.values() for f in line if f.segment
        ):
            if period is None or self.get("revenue", period, segment=name):
                axes.setdefault(axis, []).append(name)
        return axes

    def _aligned(self, metric: str, period: Period) -> Period:
        kind = self.metrics[metric].kind
        if kind == "market":
            return period.close
        period = period.close if kind == "balance" else period
        return self.calendar.align(period) or period

    def _measure(self, metric: str, period: Period, segment: str, measure: Measure) -> Fact | None:
        if (now := self.get(metric, period, segment=segment)) is None:
            return None
        if measure == "share":
            total = self.get(metric if segment else "revenue", period)
            return self._apply(now, "ratio", "part / total", {"part": now, "total": total}, measure)
        earlier = self.calendar.year_ago(period) if measure.endswith("yoy") else self.calendar.previous(period)
        base = self.get(metric, earlier, segment=segment)
        if measure.startswith("change"):
            unit = "points" if now.unit == "ratio" else now.unit
            return self._apply(now, unit, "now - base", {"now": now, "base": base}, measure)
        if now.value < 0 or now.unit == "ratio":
            return None
        growth = self._apply(now, "ratio", "now / base - 1", {"now": now, "base": base}, measure)
        return replace(growth, note="tiny base") if growth and growth.value + 1 > 1 / TINY_BASE else growth

    def _apply(self, of: Fact, unit: str, formula: str, given: dict[str, Fact | None], measure: Measure) -> Fact | None:
        inputs = {name: fact for name, fact in given.items() if fact and fact.unit == of.unit}
        if len(inputs) < len(given) or not self._sound(formula, inputs):
            return None
        return derive(of.metric, of.period, unit, formula, inputs, measure)

    def _sound(self, formula: str, inputs: dict[str, Fact]) -> bool:
        currencies = {fact.unit[:3] for fact in inputs.values() if fact.unit[:3].isupper()}
        return len(currencies) <= 1 and divides_by_positives(formula, inputs) and self.comparable(*inputs.values())

    def _level(self, metric: str, period: Period, segment: str, trying: tuple[str, ...]) -> Fact | None:
        if metric in trying or not self.metrics[metric].applies_to(self.company.sector):
            return None
        if stated := self._stated(metric, period, segment):
            return stated
        formulas = [*self.metrics[metric].formulas, *self._sum_of_parts(metric, period, segment)]
        results = (self._calculate(metric, period, segment, formula, (*trying, metric)) for formula in formulas)
        return next(filter(None, results), None)

    def _stated(self, metric: str, period: Period, segment: str) -> Fact | None:
        """The figure as reported, unless later filings imply a restated one; failing that, built from other periods."""
        versions = self._versions.get((metric, period, segment))
        if versions and self._bases.of(versions[-1]).stop == self._bases.count(metric, segment):
            return versions[-1]
        built = next(iter(self._on_each_basis(metric, period, segment)), None)
        if not versions:
            return built
        restated = built and built.published > versions[-1].published and differ(built.value, versions[-1].value)
        return built if restated else versions[-1]

    def _on_each_basis(self, metric: str, period: Period, segment: str) -> Iterable[Fact]:
        """A flow on every basis that has enough reported periods to build it, the newest basis first."""
        if self.metrics[metric].kind != "flow" or not period.start or self.calendar.align(period) is None:
            return
        near = [f for f in self._lines.get((metric, segment), ()) if abs((f.period.end - period.end).days) < 750]
        bases = [(self._bases.of(fact), fact) for fact in near if fact.period.start]
        for basis in sorted({number for held, _ in bases for number in held}, reverse=True):
            on_it = {fact.period: fact for held, fact in bases if basis in held}
            if fact := on_it.get(period) or span(period, on_it.values(), self.calendar):
                yield fact

    def _sum_of_parts(self, metric: str, period: Period, segment: str) -> list[str]:
        """No total if a part that stood at the last year end is absent now: some are only tagged once a year.

        At a year end a part may really be gone, or moved to another. Only where the total `needs` a part, and
        the one gone was larger than all the rest, has it more likely changed its tag.
        """
        total, quarter = self.metrics[metric], self.calendar.fiscal(period)[1]
        present = {part: fact.value for part in total.parts if (fact := self.get(part, period, segment=segment))}
        if not present or total.needs not in ("", *present):
            return []
        before = (self.get(part, self.calendar.shift(period, -quarter), segment=segment) for part in total.parts)
        gone = sum(abs(fact.value) for fact in before if fact and fact.metric not in present)
        allowed = 0 if quarter < 4 else sum(present.values()) if total.needs else gone
        return [] if gone > allowed else [" + ".join(present)]

    def _calculate(
        self, metric: str, period: Period, segment: str, formula: str, trying: tuple[str, ...]
    ) -> Fact | None:
        annualised = "per_year" in formula and period.quarters != 4
        if not period.start and {"per_year", "days"} & set(names(formula)):
            return None
        formula = _with_constants(formula, period)
        inputs: dict[str, Fact] = {}
        for name in names(formula):
            line = name.removeprefix("opening_")
            when = period if line == name else self.calendar.previous(period)
            fact = self._level(line, self._aligned(line, when), segment, trying)
            if fact is None or (f"opening_{line}" in formula and fact.value < 0):
                return None
            inputs[name] = fact
        if not self._sound(formula, inputs):
            return None
        unit = self.metrics[metric].unit
        first = next(iter(inputs.values()))
        return derive(
            metric, period, first.unit if unit == "money" else unit, formula, inputs, note="annualised" * annualised
        )


def _with_constants(formula: str, period: Period) -> str:
    per_year = {1: " * 4", 2: " * 2", 3: " * 4 / 3"}.get(period.quarters, "")
    return re.sub(r"\bdays\b", str(period.days), formula.replace(" * per_year", per_year))

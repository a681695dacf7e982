"""Lines by fiscal years, as in a spreadsheet: the past from the ledger, the future from assumptions and formulas."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date

from chatreport.ledger import Fact, Ledger, Measure, Period, Source, derive
from chatreport.ledger.facts import divides_by_positives, names
from chatreport.modelling.words import LANGS, Words, words

Cell = tuple[str, int | None]  # a line and its fiscal year; a figure of the valuation day has no year
YEARS, PAST = 3, 5  # forecast, and consulted
MEASURES: dict[str, Measure] = {"_growth": "growth_yoy", "_to_revenue": "share"}


@dataclass
class Book:
    """A formula names lines of the same year, `prior_` lines of the year before, and figures of the day.

    A figure of the day names a year's line with the year: `fcff_2027`. Any line `x` also has `x_growth` and
    `x_to_revenue`. Cells are worked out when first asked for, and remembered.
    """

    ledger: Ledger
    day: date
    base: int  # the last fiscal year reported in full
    given: dict[Cell, Fact] = field(default_factory=dict)
    formulas: dict[Cell, str] = field(default_factory=dict)
    segments: dict[str, tuple[str, str]] = field(default_factory=dict)  # line: the segment and its axis
    _cells: dict[Cell, Fact] = field(default_factory=dict, init=False, repr=False)

    @property
    def years(self) -> range:
        return range(self.base + 1, self.base + YEARS + 1)

    @property
    def past(self) -> range:
        return range(self.base - PAST + 1, self.base + 1)

    def period(self, year: int | None) -> Period:
        return Period(None, self.day) if year is None else self.ledger.calendar.period(year)

    def label(self, year: int) -> Words:
        mark = "E" if year > self.base else "A"
        return {"en": f"FY{year % 100:02}{mark}", "zh": f"{year}{mark}"}

    def plan(self, years: range | None = None, /, **formulas: str) -> None:
        """Formulas for these years, by default those of the forecast."""
        self.formulas |= {(line, year): formula for line, formula in formulas.items() for year in years or self.years}

    def always(self, **formulas: str) -> None:
        """Formulas for the past too, where the ledger has no such line."""
        self.plan(range(self.past.start, self.years.stop), **formulas)

    def once(self, **formulas: str) -> None:
        self.formulas |= {(line, None): formula for line, formula in formulas.items()}

    def variant(self, given: dict[Cell, Fact]) -> "Book":
        return replace(self, given=self.given | given)

    def checkpoint(self) -> Callable[[], None]:
        """Returns what undoes all that is entered from now on."""
        saved = dict(self.given), dict(self.formulas), dict(self._cells)

        def restore() -> None:
            self.given, self.formulas, self._cells = saved

        return restore

    def add_segment(self, segment: str, axis: str) -> str:
        letters = (c if f"_{c}".isidentifier() else " " for c in unicodedata.normalize("NFKC", segment).lower())
        line = "_".join([*"".join(letters).split(), "revenue"])
        while not line.isidentifier() or line in {*self.segments, *self.ledger.metrics} or line.startswith("prior_"):
            line = f"segment_{line}"
        self.segments[line] = segment, axis
        return line

    def parts(self, line: str) -> tuple[str, Measure, str]:
        """The metric, measure and segment that a line stands for."""
        suffix = "" if line in self.ledger.metrics else next((each for each in MEASURES if line.endswith(each)), "")
        stem = line.removesuffix(suffix)
        measure = MEASURES.get(suffix, "level")
        return ("revenue", measure, self.segments[stem][0]) if stem in self.segments else (stem, measure, "")

    def name(self, line: str) -> Words:
        metric, measure, segment = self.parts(line)
        known = self.ledger.metrics[metric.removeprefix("latest_") if metric not in self.ledger.metrics else metric]
        name = {lang: segment or known.name(lang) for lang in LANGS}
        return words(f"name.{measure}", name=name)

    def reported(self, line: str, period: Period) -> Fact | None:
        metric, measure, segment = self.parts(line)
        return self.ledger.get(metric, period, measure, segment)

    def has(self, *lines: str) -> bool:
        """Whether the last full year has them all."""
        return all(self.get(line, self.base) for line in lines)

    def get(self, line: str, year: int | None = None) -> Fact | None:
        if fact := self.given.get((line, year)) or self._cells.get((line, year)):
            return fact
        stem, _, number = line.rpartition("_")
        if year is None and re.fullmatch(r"\d{4}", number):
            return self.get(stem, int(number))
        actual = self.reported(line, self.period(year)) if year and year <= self.base else None
        if fact := actual or self._calculate(line, year):
            self._cells[line, year] = fact
        return fact

    def __getitem__(self, cell: Cell | str) -> Fact:
        """For a cell that must be there."""
        if fact := (self.get(cell) if isinstance(cell, str) else self.get(*cell)):
            return fact
        raise KeyError(cell)

    def leaf(self, line: str, year: int | None, value: float, source: Source) -> Fact:
        """A figure that is set, not calculated."""
        metric, measure, _ = self.parts(line)
        fact = Fact(self.ledger.company.id, metric, self.period(year), value, self.unit(line), self.day, source)
        return self._stamped(replace(fact, measure=measure), line, year)

    def derived(self, line: str, year: int | None, formula: str, inputs: dict[str, Fact]) -> Fact:
        metric, measure, _ = self.parts(line)
        return self._stamped(derive(metric, self.period(year), self.unit(line), formula, inputs, measure), line, year)

    def unit(self, line: str) -> str:
        metric, measure, _ = self.parts(line)
        unit = self.ledger.metrics[metric].unit if measure == "level" else "ratio"
        currency = self.ledger.company.currency
        return {"money": currency, "per_share": f"{currency}/share", "own": "number"}.get(unit, unit)

    def _stamped(self, fact: Fact, line: str, year: int | None) -> Fact:
        segment, axis = self.segments.get(line.removesuffix("_growth").removesuffix("_to_revenue"), ("", ""))
        period = fact.period.close if self.ledger.metrics[fact.metric].kind == "balance" else fact.period
        fact = replace(fact, segment=segment, axis=axis, period=period)
        return fact if year and year <= self.base else replace(fact, status="estimate", published=self.day)

    def _formula(self, line: str, year: int | None) -> str:
        """Past growth is the ledger's alone, as a restatement may lie between two years."""
        if (line, year) in self.formulas or year is None:
            return self.formulas.get((line, year), "")
        growing, part = line.removesuffix("_growth"), line.removesuffix("_to_revenue")
        usual = {"growth_yoy": f"{growing} / prior_{growing} - 1" * (year > self.base), "share": f"{part} / revenue"}
        return usual.get(self.parts(line)[1], "")

    def _calculate(self, line: str, year: int | None) -> Fact | None:
        if not (formula := self._formula(line, year)):
            return None
        inputs = {name: fact for name in names(formula) if (fact := self._input(name, year))}
        if len(inputs) < len(names(formula)) or not divides_by_positives(formula, inputs):
            return None
        fact = self.derived(line, year, formula, inputs)
        return None if fact.measure == "growth_yoy" and fact.value < -1 else fact  # into a loss

    def _input(self, name: str, year: int | None) -> Fact | None:
        if year is None or (name, None) in self.given or (name, None) in self.formulas:
            return self.get(name)
        return self.get(name.removeprefix("prior_"), year - name.startswith("prior_"))

"""Facts from a table with a line per item and a cell per period."""

import re
from dataclasses import replace
from functools import cached_property
from pathlib import PurePath

from chatreport.ledger.facts import Fact, Status
from chatreport.ledger.metrics import Metric
from chatreport.sources.tables import numbers, values
from chatreport.sources.tables.columns import Column, columns
from chatreport.sources.tables.items import Item, choose, statement_in
from chatreport.sources.tables.panels import Panel, text
from chatreport.sources.tables.result import Reading
from chatreport.sources.tables.scale import implied_shares, money_scale, share_scale
from chatreport.sources.tables.units import Unit, unit_in
from chatreport.sources.tables.words import Layout, fold, says

_STEADY_FLOWS = ("revenue", "total_operating_revenue", "cost_of_revenue", "net_interest_income")
_DEDUCTIONS = {  # the line that each is taken from, then the line that is left
    "income_tax": ("pretax_income", "net_income_total", "net_income"),
    "minority_income": ("net_income_total", "net_income"),
}
_NO_UNIT = (
    "no unit is stated, so {} could be thousands, millions or whole units. "
    'Add a title row such as "USD millions", "whole USD" or "单位：万元", or state it under [tables.titles]'
)


class Statement:
    def __init__(self, panel: Panel, layout: Layout, items: list[Item], reading: Reading) -> None:
        self.panel, self.layout, self.items, self.reading = panel, layout, items, reading
        self.figures = {item.metric.id: self._written(item) for item in reversed(items)}
        self.implied_shares = implied_shares(self.figures)
        amounts = (figure for item in items if item.metric.unit == "money" for figure in self.figures[item.metric.id])
        self.largest = max((abs(amount) for amount in amounts if amount), default=0)

    def _written(self, item: Item) -> list[float | None]:
        cells = enumerate(item.line.cells)
        return [None if numbers.bounds(cell) else self.panel.number(item.line, i) for i, cell in cells]

    @cached_property
    def columns(self) -> list[Column | None]:
        if not any(item.metric.kind in ("flow", "rate") for item in self.items):
            return columns(self.panel, self.layout, None)
        steady = next((self.figures[name] for name in _STEADY_FLOWS if name in self.figures), [])
        return columns(self.panel, self.layout, steady)

    @cached_property
    def _titled_status(self) -> Status | None:
        sheet = self.panel.sheet
        titles = [self.panel.title, sheet.name, PurePath(sheet.file).stem] if self.reading.whole_file else []
        return values.status_of(*titles)

    @cached_property
    def _marks_forecasts(self) -> bool:
        return any(column and column.status not in (None, "reported") for column in self.columns)

    def _status(self, item: Item, column: Column) -> Status:
        """2026E on a sheet of consensus is consensus, and the unmarked columns beside it are actuals."""
        titled = self._titled_status
        if column.status == "estimate" and titled != "reported":
            return item.status or titled or "estimate"
        return item.status or column.status or (None if self._marks_forecasts else titled) or "reported"

    def _stated(self, item: Item, i: int) -> Unit:
        """Each part from the nearest place that states it: the column, the section, then the title."""
        panel = self.panel
        near = (panel.stated("unit", i), panel.stated("currency", i, item.line), item.line.section, panel.above[i])
        units = [unit_in(words) for words in (*near, panel.title, panel.sheet.name, panel.above[-1])]
        return Unit(
            next((unit.currency for unit in units if unit.currency), self._symbol),
            next((unit.scale for unit in units if unit.scale), None),
            next((unit.share_scale for unit in units if unit.share_scale), None),
        )

    @cached_property
    def _symbol(self) -> str:
        """Statements print the currency sign on their first and last lines only, and no unit beside EPS."""
        signs = {re.sub(r"[\d.,()\s-]", "", text(cell)) for item in self.items for cell in item.line.cells}
        signs |= {item.unit for item in self.items if item.metric.unit == "money"}
        currencies = {unit_in(sign).currency for sign in signs} - {""}
        return currencies.pop() if len(currencies) == 1 else ""

    def _measure(self, item: Item, i: int) -> tuple[str, float | None]:
        stated, metric = self._stated(item, i), item.metric
        unit, factor = values.measure(metric, item.unit, stated.currency or self.layout.currency)
        if metric.unit == "money" and stated.scale and not unit_in(item.unit).scale:
            factor = None  # "Revenue ($)" under a title that says millions
        named = unit_in(self.panel.stated("currency", i, item.line)).currency
        if metric.unit == "money" and named not in ("", unit):
            raise ValueError(f"its unit says {unit} but the table's currency is {named}. Correct one of them")
        if factor or numbers.has_scale(item.line.cells[i]):
            return unit, factor or 1
        scale = money_scale(stated, self.layout, self.largest, self.implied_shares)
        if metric.unit == "shares":
            sectioned = unit_in(item.line.section).scale  # "Shares used (000's)" under a title in millions
            return unit, sectioned or share_scale(stated, scale, self.figures[metric.id], self.implied_shares)
        if metric.unit == "money" and not scale:
            raise ValueError(_NO_UNIT.format(text(item.line.cells[i])))
        return unit, scale if metric.unit == "money" else None

    def _is_negated(self, item: Item) -> bool:
        """Whether the table writes this cost as a negative amount. One that may truly be negative must add up."""
        if item.metric.id in _DEDUCTIONS:
            before, *afters = (self.figures.get(name, []) for name in _DEDUCTIONS[item.metric.id])
            rows = zip(before, self.figures[item.metric.id], next(filter(None, afters), []), strict=False)
            votes = [abs(a + b - c) < abs(a - b - c) for a, b, c in rows if a and b and c]
        else:
            votes = [figure < 0 for figure in self._written(item) if figure] if item.metric.cost else []
        return sum(votes) > len(votes) / 2

    def _includes_cost_of_sales(self, item: Item) -> bool:
        """Some companies' "total operating expenses" is every cost, whereas ours is what lies below gross profit."""
        if item.metric.id != "operating_expenses" or not any(self.figures.get("cost_of_revenue", [])):
            return False
        lines = (self.figures.get(name, []) for name in ("revenue", "operating_expenses", "operating_income"))
        return any(a and b and c and abs(a - abs(b) - c) < a / 1000 for a, b, c in zip(*lines, strict=False))

    def _blank(self, item: Item, i: int, column: Column) -> Fact:
        panel, line, source = self.panel, item.line, self.reading.source
        place = f"{source.place}, {line.label}" if source.place else panel.place(line, i)
        title = panel.stated("source", i, line) or self.layout.name or source.title
        segment = panel.stated("segment", i, line)
        segment = "" if fold(segment) in ("total", "group", "合计") else segment
        return Fact(
            company=self.reading.company,
            metric=item.metric.id,
            period=column.period.close if item.metric.kind in ("balance", "market") else column.period,
            value=0,
            unit="",
            published=min(column.published, self.reading.published),
            source=replace(source, place=place, title=title),
            status=self._status(item, column),
            segment=segment,
            axis=(panel.stated("axis", i, line) or "segment") if segment else "",
        )

    def _fact(self, item: Item, i: int, column: Column) -> Fact | None:
        blank, cell = self._blank(item, i, column), item.line.cells[i]
        if item.forecasts_only and blank.status == "reported":
            return None
        unit, factor = self._measure(item, i)
        if not (unit and factor):
            mend = "is left out until its label gives a unit, such as (%) or (millions)."
            self.reading.tables.notes.append(f"{self.panel.sheet.file}: {item.line.label} {mend}")
            return None
        return values.filled(replace(blank, unit=unit), (cell,), self.panel.decimal, factor)

    def read(self, item: Item) -> None:
        if self._includes_cost_of_sales(item):
            return
        negated = self._is_negated(item)
        seen: dict[tuple, float] = {}
        for i, (column, written) in enumerate(zip(self.columns, self._written(item), strict=True)):
            empty = (
                not numbers.bounds(item.line.cells[i]) if written is None else self.layout.zero_is_blank and not written
            )
            try:
                if empty or not column or not (fact := self._fact(item, i, column)):
                    continue
            except ValueError as error:
                raise self.panel.fault(item.line, i, f"{item.line.label}: {error}.") from None
            if seen.setdefault((fact.period, fact.status, fact.published, fact.segment), fact.value) != fact.value:
                fault = f"has two figures for the period to {fact.period.end}. Head each column like Q4 2024 or FY2024."
                raise self.panel.fault(item.line, i, f"{item.line.label} {fault}")
            self.reading.add(replace(fact, value=0 - fact.value) if negated else fact, item.metric, column.labelled)


def read_statement(panel: Panel, layout: Layout, reading: Reading) -> list[Metric]:
    """Adds the table's facts to the reading, and returns the metrics that it has lines for."""
    title = f"{panel.title}\n{panel.sheet.name}".strip()
    if layout.statements_only and (
        says("filing_note", title) or not (statement_in(panel.title) or says("cover", title))
    ):
        return []
    items = choose(panel, layout, reading.settings, reading.tables.notes)
    if says("other_accounts", title):
        reading.tables.notes.append(f"{panel.sheet.file}: {title.splitlines()[0]!r} is not the accounts as reported.")
    elif items:
        statement = Statement(panel, layout, items, reading)
        for item in items:
            statement.read(item)
    return [item.metric for item in items]

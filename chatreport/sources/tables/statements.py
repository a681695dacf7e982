"""Facts from a table with a line per item and a cell per period."""

import re
from dataclasses import replace
from datetime import date

from chatreport.ledger.facts import Fact, Source
from chatreport.sources.tables import dates, numbers, values
from chatreport.sources.tables.columns import OTHER_BASIS, Column, columns
from chatreport.sources.tables.items import Item, choose, statement_in
from chatreport.sources.tables.panels import Panel, text
from chatreport.sources.tables.result import UNDATED, Tables
from chatreport.sources.tables.scale import implied_shares, money_scale, share_scale
from chatreport.sources.tables.units import Unit, unit_in
from chatreport.sources.tables.words import Layout, TableSettings, fold

_STEADY_FLOWS = ("revenue", "total_operating_revenue", "cost_of_revenue", "net_interest_income")


class Statement:
    def __init__(self, panel: Panel, layout: Layout, items: list[Item]) -> None:
        self.panel, self.layout, self.items = panel, layout, items
        self.figures = {
            item.metric.id: [self._plain(item, i) for i in range(len(panel.positions))]
            for item in reversed(items)
            if item.status in (None, "reported")
        }
        self.implied_shares = implied_shares(self.figures)
        amounts = (
            self._plain(item, i) for item in items if item.metric.unit == "money" for i in range(len(panel.positions))
        )
        self.largest = max((abs(amount) for amount in amounts if amount), default=0)

    def _plain(self, item: Item, i: int) -> float | None:
        return None if numbers.bounds(item.line.cells[i]) else self.panel.number(item.line, i)

    def columns(self) -> list[Column | None]:
        flows = any(item.metric.kind in ("flow", "rate") for item in self.items)
        steady = next((self.figures[name] for name in _STEADY_FLOWS if name in self.figures), None)
        return columns(self.panel, self.layout, (steady or [None] * len(self.panel.positions)) if flows else None)

    def _stated(self, item: Item, i: int) -> Unit:
        """Each part from the nearest place that states it: the column, the section, then the title."""
        panel = self.panel
        places = [panel.stated("unit", i), panel.stated("currency", i, item.line), item.line.section, panel.above[i]]
        units = [unit_in(words) for words in (*places, panel.title, panel.sheet.name, *panel.above[:1])]
        symbol = unit_in(re.sub(r"[\d.,()\s]|[kmb万亿]", "", text(item.line.cells[i]))).currency
        return Unit(
            next((unit.currency for unit in units if unit.currency), symbol),
            next((unit.scale for unit in units if unit.scale), None),
            next((unit.share_scale for unit in units if unit.share_scale), None),
        )

    def _measure(self, item: Item, i: int) -> tuple[str, float | None]:
        stated = self._stated(item, i)
        unit, factor = values.measure(item.metric, item.unit, stated.currency or self.layout.currency)
        if item.metric.unit == "money" and stated.scale and not unit_in(item.unit).scale:
            factor = None  # "Revenue ($)" under a title that says millions
        if factor or numbers.has_scale(item.line.cells[i]):
            return unit, factor or 1
        scale = money_scale(stated, self.layout, self.largest, self.implied_shares)
        if item.metric.unit == "shares":
            counts = sorted(filter(None, self.figures.get(item.metric.id, [])))
            return unit, share_scale(stated, scale, counts[len(counts) // 2] if counts else 0, self.implied_shares)
        if item.metric.unit == "money" and not scale:
            raise ValueError(
                f"no unit is stated, so {text(item.line.cells[i])} could be thousands, millions or whole units. "
                'Add a title row such as "USD millions", "whole USD" or "单位：万元", or state it under [tables.titles]'
            )
        return unit, scale if item.metric.unit == "money" else 1 if item.metric.unit == "own" and unit else None

    def _is_negated(self, item: Item) -> bool:
        """Whether the table writes this cost as a negative amount."""
        line = [figure for i in range(len(item.line.cells)) if (figure := self._plain(item, i))]
        if item.metric.id == "income_tax":
            net = self.figures.get("net_income_total") or self.figures.get("net_income") or []
            rows = zip(self.figures.get("pretax_income", []), self.figures.get("income_tax", []), net, strict=False)
            votes = [abs(a + b - c) < abs(a - b - c) for a, b, c in rows if a and b and c]
            return sum(votes) > len(votes) / 2
        return item.metric.cost and sum(figure < 0 for figure in line) > len(line) / 2

    def facts(self, item: Item, found: list[Column | None], blank: Fact, notes: list[str]) -> list[tuple[Column, Fact]]:
        panel, line, negated, made = self.panel, item.line, self._is_negated(item), []
        for i, column in enumerate(found):
            if not column or not (numbers.bounds(line.cells[i]) or self._counts(self._plain(item, i))):
                continue
            framed = self._frame(item, i, column, blank)
            if item.forecasts_only and framed.status == "reported":
                continue
            try:
                unit, factor = self._measure(item, i)
                if not factor:
                    notes.append(
                        f"{panel.sheet.file}: {line.label} is left out until its label gives a unit, such as (%) or (millions)."
                    )
                    return []
                fact = values.filled(replace(framed, unit=unit), (line.cells[i],), panel.decimal, factor)
            except ValueError as error:
                raise panel.fault(line, i, f"{line.label}: {error}.") from None
            made += [(column, replace(fact, value=-fact.value) if negated and fact.value else fact)] if fact else []
        return made

    def _counts(self, figure: float | None) -> bool:
        return figure is not None and not (figure == 0 and self.layout.zero_is_blank)

    def _frame(self, item: Item, i: int, column: Column, blank: Fact) -> Fact:
        panel, source = self.panel, blank.source or Source("", "", "")
        place = f"{source.place}, {item.line.label}" if source.place else panel.place(item.line, i)
        named = [item.status, column.status, blank.status]
        if blank.status != "reported" and column.status == "estimate":
            named.pop(1)  # 2026E on a sheet of consensus
        segment = panel.stated("segment", i, item.line)
        segment = "" if fold(segment) in ("total", "group", "合计") else segment
        return replace(
            blank,
            metric=item.metric.id,
            period=column.period.close if item.metric.kind in ("balance", "market") else column.period,
            published=min(column.published, blank.published),
            source=replace(source, place=place, title=panel.stated("source", i, item.line) or source.title),
            status=next(filter(None, named)),
            segment=segment,
            axis=(panel.stated("axis", i, item.line) or "segment") if segment else "",
        )


def _is_accounts(panel: Panel, layout: Layout) -> bool:
    title = fold(f"{panel.title}\n{panel.sheet.name}")
    if layout.statements_only:
        known = statement_in(panel.title) or re.match(r"cover|document and entity", title)
        return bool(known) and not re.search(r"\((?:details?|tables|policies|parenthetical)", title)
    return not OTHER_BASIS.search(title)


def read_statement(
    panel: Panel,
    layout: Layout,
    source: Source,
    company: str,
    settings: TableSettings,
    into: Tables,
    published: date = UNDATED,
) -> None:
    if not _is_accounts(panel, layout) or not (items := choose(panel, layout, settings, into.notes)):
        return
    statement = Statement(panel, layout, items)
    found = statement.columns()
    status = dates.take_status(f"{panel.title} {panel.sheet.name}")[0] or "reported"
    if status == "estimate" and any(column and column.status for column in found):
        status = "reported"  # a model marks its own forecast columns
    blank = Fact(company, "", dates.Period(None, UNDATED), 0, "", published, source, status)
    for item in items:
        seen: dict[tuple, Fact] = {}
        for column, fact in statement.facts(item, found, blank, into.notes):
            first = seen.setdefault((fact.period, fact.status, fact.published, fact.segment), fact)
            if first.value != fact.value:
                fault = f"has two figures for the period to {fact.period.end}. Head each column like Q4 2024 or FY2024."
                raise panel.fault(item.line, 0, f"{item.line.label} {fault}")
            if first is fact:
                (into.labelled if column.labelled else into.facts).append(fact)
        if seen and item.metric.unit == "own":
            into.metrics[item.metric.id] = item.metric

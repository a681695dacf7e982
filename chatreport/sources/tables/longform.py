"""The long form: one figure to a row, as `chatreport facts --csv` prints it."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import cast, get_args

from chatreport.errors import BadInput
from chatreport.ledger.facts import Fact, Measure, Source, Status
from chatreport.ledger.metrics import Metric, vocabulary
from chatreport.ledger.periods import Period
from chatreport.sources.tables import dates, numbers, values
from chatreport.sources.tables.files import Sheet
from chatreport.sources.tables.lines import match, own_metric
from chatreport.sources.tables.numbers import Cell
from chatreport.sources.tables.panels import MAX_TITLE_ROWS, decimal_mark, read_heading, text
from chatreport.sources.tables.result import UNDATED, Tables
from chatreport.sources.tables.units import unit_beside, unit_in
from chatreport.sources.tables.words import TableSettings, key, role_of


@dataclass(frozen=True)
class Record:
    sheet: Sheet
    row: int
    columns: dict[str, int]
    day_first: bool | None = None

    def cell(self, role: str) -> Cell:
        cells, column = self.sheet.rows[self.row], self.columns.get(role)
        return cells[column] if column is not None and column < len(cells) else ""

    def __getitem__(self, role: str) -> str:
        # A leading apostrophe is how a CSV keeps a spreadsheet from taking text for a formula.
        return re.sub(r"^'(?=[-=+@])", "", text(self.cell(role)))

    def place(self, role: str) -> str:
        return self.sheet.place(self.row, self.columns.get(role, self.columns["metric"]))

    def fault(self, role: str, message: str) -> BadInput:
        return BadInput(f"{self.sheet.file}, {self.place(role)}: {message}")

    def heading(self, role: str) -> dates.Heading | None:
        if not self[role]:
            return None
        if found := read_heading(self[role], self.day_first, self.sheet, self.place(role)):
            return found
        raise self.fault(role, f"{self[role]!r} is not a date or a period. Write it like 2024-12-31, 2024Q4 or FY2024.")


def records(sheet: Sheet) -> list[Record]:
    """The rows under a header that has a metric, a period and a value; none if there is no such header."""
    for at, row in enumerate(sheet.rows[:MAX_TITLE_ROWS]):
        columns = {role_of(text(cell)): i for i, cell in reversed(list(enumerate(row[:200])))}
        if "metric" in columns and columns.keys() & {"value", "low"} and columns.keys() & {"period", "span", "year"}:
            rows = [Record(sheet, i, columns) for i in range(at + 1, len(sheet.rows))]
            order = dates.day_order(row[role] for row in rows for role in ("start", "period", "published"))
            kept = (row for row in rows if row["metric"] and role_of(row["metric"]) != "metric")
            return [replace(row, day_first=order) for row in kept if row["value"] or row["low"] or row["high"]]
    return []


def _period(record: Record, metric: Metric) -> tuple[Period, dates.Heading]:
    if record["period"]:
        end = record.heading("period")
    else:
        end = dates.heading(f"{record['year']} {record['span']}") or record.heading("span")
    if not end:
        raise record.fault("period", "the period is missing. Give its last day.")
    if metric.kind in ("balance", "market"):
        return Period(None, end.end), end
    if start := record.heading("start"):
        if start.end > end.end:
            raise record.fault("start", f"the period starts after it ends on {end.end}. Swap or correct the dates.")
        return Period(start.end, end.end), end
    kind = dates.heading(record["span"]) or dates.heading(f"2000 {record['span']}") if record["span"] else None
    span = end.span or dates.span_in(record["span"]) or (kind and kind.span)
    if not span and metric.unit != "own":
        raise record.fault("start", f"{metric.name()} needs a period_start, or a period like 2024Q4 or FY2024.")
    months = end.end.month if span == "ytd" else 12 if span == "ttm" else span
    return dates.months_to(end.end, months) if months else Period(None, end.end), end


def _status(record: Record, heading: dates.Heading, default: Status) -> Status:
    if not record["status"]:
        return default if default != "reported" else heading.status or default
    if status := dates.take_status(record["status"])[0]:
        return status
    raise record.fault(
        "status", f"{record['status']!r} is not a status. Use reported, guidance, consensus or estimate."
    )


def _measure(record: Record, metric: Metric, title: str, declared: str) -> tuple[str, float]:
    written = record["unit"] or declared or unit_beside(record["metric"]) or (title if metric.unit == "money" else "")
    if record["measure"] not in ("", "level"):
        return "ratio" if written == "%" else written, 0.01 if written == "%" else 1
    currency = unit_in(record["currency"]).currency or unit_in(title).currency
    unit, factor = values.measure(metric, written, currency)
    if metric.unit == "money" and not unit_in(written).scale:
        factor = unit_in(title).scale or factor or (1 if record["currency"] and not written else None)
    if unit and (factor or numbers.has_scale(record.cell("value"))):
        return unit, factor or 1
    example = {"money": "USD, USD millions or 亿元", "ratio": "% or ratio", "shares": "shares"}.get(
        metric.unit, "tonnes"
    )
    raise record.fault("unit", f"{written!r} is not a unit for {metric.name()}. Write one such as {example}.")


def _metric(record: Record, settings: TableSettings, into: Tables) -> tuple[Metric, str]:
    name, aliases = record["metric"], {key(label): metric for label, metric in settings.aliases.items()}
    if name in vocabulary():
        return vocabulary()[name], ""
    if found := match(name, aliases):
        return vocabulary()[found[0]], ""
    metric, declared = own_metric(name, settings)
    if (
        declared is None
        and metric.id not in into.metrics
        and (near := get_close_matches(metric.id, vocabulary(), 1, 0.85))
    ):
        into.notes.append(f"{record.sheet.file}: {name} is read as a metric of your own, not as {near[0]}.")
    if declared is None and not record["start"] and not (end := record.heading("period")) is None and not end.span:
        metric = replace(metric, kind="balance" if not record["span"] else "rate")
    return into.metrics.setdefault(metric.id, metric), declared or ""


def read_long(
    rows: list[Record], title: str, source: Source, company: str, settings: TableSettings, into: Tables
) -> None:
    sheet = rows[0].sheet
    header = min(row.row for row in rows) - 1
    title = "\n".join(
        [title, *(" ".join(map(text, row)) for row in sheet.rows[: max(header, 0)] if "" in row or len(row) < 3)]
    )
    decimal = decimal_mark(sheet, (row.cell(role) for row in rows for role in ("value", "low", "high")))
    default = dates.take_status(sheet.name)[0] or "reported"
    for record in rows:
        metric, declared = _metric(record, settings, into)
        period, heading = _period(record, metric)
        if (measure := record["measure"].lower() or "level") not in get_args(Measure):
            raise record.fault("measure", f"{measure!r} is not a measure. Use one of {', '.join(get_args(Measure))}.")
        published = record.heading("published")
        cited = Source(sheet.file, record.place("value"), record["source"] or source.title, record["url"])
        cells = (
            (record.cell("low"), record.cell("high")) if record["low"] and record["high"] else (record.cell("value"),)
        )
        try:
            unit, factor = _measure(record, metric, title, declared)
            blank = Fact(
                company, metric.id, period, 0, unit, published.end if published else UNDATED, cited,
                _status(record, heading, default), cast(Measure, measure), record["segment"],
                record["axis"].lower() or ("segment" if record["segment"] else ""),
            )  # fmt: skip
            fact = values.filled(blank, cells, decimal, factor)
        except ValueError as error:
            raise record.fault("value", f"{error}. Correct the figure, or empty the cell.") from None
        if fact:
            outflow = metric.cost and metric.cash_flow and fact.measure == "level" and record["status"] != "derived"
            (into.labelled if heading.labelled else into.facts).append(
                replace(fact, value=abs(fact.value)) if outflow else fact
            )

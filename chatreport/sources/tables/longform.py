"""The long form: one figure to a row, as `chatreport facts --csv` prints it."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import PurePath
from typing import cast, get_args

from chatreport.errors import BadInput
from chatreport.ledger.facts import Fact, Measure, Source, Status
from chatreport.ledger.metrics import Metric, vocabulary
from chatreport.ledger.periods import Period
from chatreport.sources.tables import dates, numbers, values
from chatreport.sources.tables.files import Sheet
from chatreport.sources.tables.finder import MAX_TITLE_ROWS
from chatreport.sources.tables.lines import match, own_metric
from chatreport.sources.tables.numbers import Cell
from chatreport.sources.tables.panels import decimal_mark, read_heading, text
from chatreport.sources.tables.result import UNDATED, Reading
from chatreport.sources.tables.units import is_goods, is_per_thing, unit_beside, unit_in
from chatreport.sources.tables.words import key, role_of

_UNIT_EXAMPLES = {"money": "USD, USD millions or 亿元", "ratio": "% or ratio", "shares": "shares or million shares"}


@dataclass(frozen=True)
class Record:
    sheet: Sheet
    row: int
    columns: dict[str, int]
    title: str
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


def records(sheet: Sheet, title: str) -> list[Record]:
    """The rows under a header that has a metric, a period and a value; none if there is no such header."""
    for at, header in enumerate(sheet.rows[:MAX_TITLE_ROWS]):
        columns = {role_of(text(cell)): i for i, cell in reversed(list(enumerate(header[:200])))}
        if "metric" in columns and columns.keys() & {"value", "low"} and columns.keys() & {"period", "span", "year"}:
            sheet.check_width(at, range(at + 1, len(sheet.rows)))
            above = (text(cell) for row in sheet.rows[:at] for cell in row if cell != "")
            title = "\n".join([title, *above, unit_beside(text(header[columns.get("value", 0)]))])
            rows = [Record(sheet, i, columns, title) for i in range(at + 1, len(sheet.rows))]
            order = dates.day_order(row[role] for row in rows for role in ("start", "period", "published"))
            filled = (row for row in rows if row["value"] or row["low"] or row["high"])
            return [replace(row, day_first=order) for row in filled if role_of(row["metric"]) != "metric"]
    return []


def _end(record: Record) -> dates.Heading:
    end = record.heading("period") or dates.label(f"{record['span']} {record['year']}") or record.heading("span")
    if not end:
        raise record.fault("period", "the period is missing. Give its last day, or a label like 2024Q4.")
    label = record["span"] and (dates.label(record["span"]) or dates.label(f"{record['span']} 2000"))
    return replace(end, span=end.span or dates.span_in(record["span"]) or (label.span if label else None))


def _period(record: Record, metric: Metric, end: dates.Heading) -> Period:
    if metric.kind in ("balance", "market"):
        return Period(None, end.end)
    if start := record.heading("start"):
        if start.end > end.end:
            raise record.fault("start", f"the period starts after it ends on {end.end}. Swap or correct the dates.")
        return Period(start.end, end.end)
    if not end.span:
        raise record.fault("start", f"{metric.name()} needs a period_start, or a period like 2024Q4 or FY2024.")
    return dates.months_to(
        end.end, end.span if isinstance(end.span, int) else 12 if end.span == "ttm" else end.end.month
    )


def _status(record: Record, end: dates.Heading, titled: Status | None) -> Status:
    if not record["status"]:
        return (titled if end.status in (None, "estimate") else None) or end.status or "reported"
    if status := dates.take_status(record["status"])[0]:
        return status
    fault = f"{record['status']!r} is not a status. Use reported, guidance, consensus or estimate."
    raise record.fault("status", fault)


def _measure(record: Record) -> Measure:
    if (measure := record["measure"].lower() or "level") not in get_args(Measure):
        raise record.fault("measure", f"{measure!r} is not a measure. Use one of {', '.join(get_args(Measure))}.")
    return cast(Measure, measure)


def _unit(record: Record, metric: Metric, declared: str) -> tuple[str, float]:
    written, titled = record["unit"] or declared or unit_beside(record["metric"]), unit_in(record.title)
    if _measure(record) != "level":
        return ("ratio", 0.01) if written == "%" else (written, 1)
    currency = unit_in(record["currency"]).currency or titled.currency
    unit, factor = values.measure(metric, written, currency)
    if metric.unit == "money" and not unit_in(written).scale:
        factor = titled.scale or factor or (1 if currency and not written else None)
    fits = metric.unit in ("ratio", "own") or not ("%" in written + record["value"] or is_goods(written))
    if unit and fits and (factor or numbers.has_scale(record.cell("value"))):
        return unit, factor or 1
    example = _UNIT_EXAMPLES.get(metric.unit, "USD/share" if metric.unit == "per_share" else "tonnes")
    raise record.fault("unit", f"{written!r} is not a unit for {metric.name()}. Write one such as {example}.")


def _metric(record: Record, end: dates.Heading, reading: Reading) -> tuple[Metric, str]:
    """The metric, and the unit that the settings give it."""
    if not (name := record["metric"]):
        raise record.fault("metric", "the figure has no metric. Name it, or delete the row.")
    found = match(name, {key(label): metric for label, metric in reading.settings.aliases.items()})
    if (name in vocabulary() or found) and not is_per_thing(record["unit"]):
        return vocabulary()[name if name in vocabulary() or not found else found[0]], ""
    metric, declared = own_metric(name, reading.settings)
    if declared is None and metric.id not in reading.tables.metrics:
        for near in get_close_matches(metric.id, vocabulary(), 1, 0.85):
            reading.tables.notes.append(f"{record.sheet.file}: {name} is read as a metric of your own, not as {near}.")
        metric = metric if record["start"] or end.span else replace(metric, kind="balance")
    return reading.tables.metrics.get(metric.id, metric), declared or ""


def _read_record(record: Record, decimal: str, titled: Status | None, reading: Reading) -> None:
    end, published = _end(record), record.heading("published")
    metric, declared = _metric(record, end, reading)
    unit, factor = _unit(record, metric, declared)
    blank = Fact(
        company=reading.company,
        metric=metric.id,
        period=_period(record, metric, end),
        value=0,
        unit=unit,
        published=published.end if published else UNDATED,
        source=Source(
            record.sheet.file, record.place("value"), record["source"] or reading.source.title, record["url"]
        ),
        status=_status(record, end, titled),
        measure=_measure(record),
        segment=record["segment"],
        axis=record["axis"].lower() or ("segment" if record["segment"] else ""),
    )
    roles = ("low", "high") if record["low"] or record["high"] else ("value",)
    if not all(record[role] for role in roles):
        raise record.fault("low", "a range needs both ends. Give the other, or put the figure under value.")
    if fact := values.filled(blank, tuple(map(record.cell, roles)), decimal, factor):
        outflow = metric.cost and metric.cash_flow and fact.measure == "level" and record["status"] != "derived"
        reading.add(replace(fact, value=abs(fact.value)) if outflow else fact, metric, end.labelled)


def read_long(rows: list[Record], reading: Reading) -> None:
    sheet = rows[0].sheet
    decimal = decimal_mark(sheet, (row.cell(role) for row in rows for role in ("value", "low", "high")))
    titled = values.status_of(rows[0].title, sheet.name, PurePath(sheet.file).stem)
    for record in rows:
        try:
            _read_record(record, decimal, titled, reading)
        except ValueError as error:
            raise record.fault("value", f"{error}. Correct it, or empty the cell.") from None

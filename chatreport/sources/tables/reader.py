"""Decides what each table in a file is, and whose."""

from dataclasses import replace
from datetime import date
from fnmatch import fnmatch
from itertools import compress, pairwise
from pathlib import Path, PurePath
from statistics import median

from chatreport.ledger.facts import Fact, Source
from chatreport.sources.tables.files import Sheet, sheets
from chatreport.sources.tables.finder import panels, restore_dates
from chatreport.sources.tables.longform import Record, read_long, records
from chatreport.sources.tables.panels import Panel
from chatreport.sources.tables.result import NO_CURRENCY, UNDATED, NotATable, Reading, Tables
from chatreport.sources.tables.statements import read_statement
from chatreport.sources.tables.values import code_of
from chatreport.sources.tables.words import Layout, layout_named, layout_of


def read_tables(path: Path, file: str, company_id: str) -> Tables:
    """Everything in a CSV file or workbook. `file` is its name in sources and messages."""
    name = PurePath(file).name
    reading = Reading(Source(file, "", name), company_id)
    titles = reading.settings.titles.items()
    title = "\n".join(said for pattern, said in titles if fnmatch(file, pattern) or fnmatch(name, pattern))
    for sheet in sheets(path, file):
        restore_dates(sheet)
        if rows := records(sheet, title):
            read_long(_own_records(rows, reading), reading)
        else:
            for panel in panels(sheet, title):
                _read_panel(_own_part(panel, reading), reading)
    return _finish(reading.tables, file)


def read_grid(
    rows: list[list[str]], source: Source, company_id: str, title: str = "", published: date = UNDATED
) -> Tables:
    """The facts in a statement that was cut from a document. `title` is the text above it."""
    reading = Reading(source, company_id, published, whole_file=False)
    for panel in panels(Sheet(source.file, "", [[cell.strip() for cell in row] for row in rows]), title):
        read_statement(panel, Layout(), reading)
    return _finish(reading.tables, source.file)


def _read_panel(panel: Panel, reading: Reading) -> None:
    tables = reading.tables
    layout = layout_named(tables.layout)
    if not layout.statements_only:  # a filing's notes are its own too, though nothing in them says so
        layout = layout_of(panel.labels, panel.title)
    tables.layout = tables.layout or layout.name
    if _has_accounting_periods(panel):
        read = read_statement(panel, layout, reading)
        # Volumes and prices alone are a company's own metrics in its folder, and an industry's series elsewhere.
        if layout.name or any(metric.unit != "own" for metric in read):
            return
    from chatreport.sources.tables import prices, series  # pandas is slow to import

    if panel.roles.keys() & {"close", "adjusted"}:
        prices.read_prices(panel, reading)
    else:
        series.read_series(panel, reading)


def _has_accounting_periods(panel: Panel) -> bool:
    """Not monthly or finer, and not dated by their first days as statistical offices date theirs."""
    days = sorted({heading.end for heading in panel.headings if heading})
    if len(days) < 3:
        return True
    return median((b - a).days for a, b in pairwise(days)) >= 40 and any(day.day > 1 for day in days)


def _kept(written: list[str], reading: Reading) -> list[bool]:
    """Which entries to keep, where a table may cover several companies."""
    codes, wanted = list(map(code_of, written)), code_of(reading.company)
    if len(named := sorted(set(codes) - {""})) < 2:
        reading.tables.code = reading.tables.code or "".join(named)
        return [True] * len(codes)
    if wanted not in named:
        raise NotATable(f"{reading.source.file}: covers {', '.join(named[:10])}, and not {wanted or 'one company'}.")
    reading.tables.code = wanted
    return [code in ("", wanted) for code in codes]


def _own_records(rows: list[Record], reading: Reading) -> list[Record]:
    rows = list(compress(rows, _kept([row["code"] for row in rows], reading)))
    reading.tables.name = next((row["name"] for row in rows if row["name"]), reading.tables.name)
    reading.tables.layout = "long form"
    return rows


def _own_part(panel: Panel, reading: Reading) -> Panel:
    lines = compress(panel.lines, _kept([line.beside.get("code", "") for line in panel.lines], reading))
    panel, each = replace(panel, lines=list(lines)), range(len(panel.positions))
    if "code" in panel.roles:
        panel = panel.only(list(compress(each, _kept([panel.stated("code", i) for i in each], reading))))
    reading.tables.name = reading.tables.name or panel.stated("name", 0, next(iter(panel.lines), None))
    return panel


def _once(facts: list[Fact]) -> list[Fact]:
    """A workbook repeats its year-end balances among the quarters."""
    first: dict[tuple, Fact] = {}
    for fact in facts:
        first.setdefault((fact.metric, fact.period, fact.value, fact.status, fact.segment, fact.published), fact)
    return list(first.values())


def _finish(tables: Tables, file: str) -> Tables:
    tables.facts, tables.labelled = _once(tables.facts), _once(tables.labelled)
    tables.notes = list(dict.fromkeys(tables.notes))
    if not tables:
        missing = (
            f"{file}: has no statement lines, prices or series under periods written like 2024-12-31 or FY2024 "
            "(not as serial numbers)."
        )
        raise NotATable(" ".join(tables.notes) or missing)
    units = {f.unit.partition("/")[0] for f in tables.facts + tables.labelled if f.metric not in tables.metrics}
    currencies = {unit for unit in units if unit.isupper()} - {NO_CURRENCY}
    tables.currency = currencies.pop() if len(currencies) == 1 else ""
    return tables

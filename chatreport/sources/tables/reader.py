"""Decides what each table in a file is, and whose."""

from dataclasses import replace
from datetime import date
from fnmatch import fnmatch
from itertools import pairwise
from pathlib import Path, PurePath
from statistics import median

from chatreport.ledger.facts import Fact, Source
from chatreport.sources.tables.files import Sheet, sheets
from chatreport.sources.tables.longform import read_long, records
from chatreport.sources.tables.panels import Panel, panels
from chatreport.sources.tables.result import NO_CURRENCY, UNDATED, NotATable, Tables
from chatreport.sources.tables.statements import read_statement
from chatreport.sources.tables.values import code_of
from chatreport.sources.tables.words import TableSettings, layout_named, layout_of


def read_tables(path: Path, file: str, company_id: str) -> Tables:
    """Everything in a CSV file or workbook. `file` is its name in sources and messages."""
    settings, into = TableSettings.load(), Tables()
    name = PurePath(file).name
    title = "\n".join(
        said for pattern, said in settings.titles.items() if fnmatch(file, pattern) or fnmatch(name, pattern)
    )
    for sheet in sheets(path, file):
        _read_sheet(sheet, title, Source(file, "", name), company_id, settings, into)
    return _finish(into, file)


def read_grid(
    rows: list[list[str]], source: Source, company_id: str, title: str = "", published: date = UNDATED
) -> Tables:
    """The facts in a statement that was cut from a document. `title` is the text above it."""
    settings, into = TableSettings.load(), Tables()
    for panel in panels(Sheet(source.file, "", [[cell.strip() for cell in row] for row in rows]), title):
        read_statement(panel, layout_of([], ""), source, company_id, settings, into, published)
    return _finish(into, source.file)


def _once(facts: list[Fact]) -> list[Fact]:
    """A workbook repeats its year-end balances among the quarters."""
    first = {(f.metric, f.period, f.value, f.status, f.segment, f.measure, f.published): f for f in reversed(facts)}
    return list(first.values())[::-1]


def _finish(tables: Tables, file: str) -> Tables:
    if not tables:
        raise NotATable(
            f"{file}: found no dates or periods with statement lines, prices or series beside them. "
            "Head each column or row with a period, such as 2024-12-31 or FY2024."
        )
    units = {
        fact.unit.partition("/")[0] for fact in tables.facts + tables.labelled if fact.metric not in tables.metrics
    }
    currencies = {unit for unit in units if unit.isupper()} - {NO_CURRENCY}
    tables.currency = currencies.pop() if len(currencies) == 1 else ""
    tables.facts, tables.labelled = _once(tables.facts), _once(tables.labelled)
    tables.notes = list(dict.fromkeys(tables.notes))
    return tables


def _rows_of(codes: list[str], company_id: str, file: str) -> list[bool]:
    """Which rows to keep, where a table may cover several companies."""
    if len(named := sorted(set(codes) - {""})) < 2:
        return [True] * len(codes)
    if code_of(company_id) not in named:
        raise NotATable(f"{file}: covers {', '.join(named[:10])}, and not {company_id or 'one company alone'}.")
    return [code in ("", code_of(company_id)) for code in codes]


def _narrow(panel: Panel, company_id: str, into: Tables) -> Panel:
    """One company's part of the table. Its code and name are noted."""
    kept = _rows_of([code_of(line.beside.get("code", "")) for line in panel.lines], company_id, panel.sheet.file)
    panel = replace(panel, lines=[line for line, keep in zip(panel.lines, kept, strict=True) if keep])
    each = range(len(panel.positions))
    kept = _rows_of([code_of(panel.stated("code", i)) for i in each], company_id, panel.sheet.file)
    panel = panel if all(kept) else panel.only([i for i in each if kept[i]])
    line = panel.lines[0] if panel.lines else None
    into.code = into.code or code_of(panel.stated("code", 0, line))
    into.name = into.name or panel.stated("name", 0, line)
    return panel


def _is_frequent(panel: Panel) -> bool:
    """Monthly or finer, which no statement is."""
    days = sorted({heading.end for heading in panel.headings if heading})
    return len(days) > 1 and median((later - earlier).days for earlier, later in pairwise(days)) < 40


def _read_sheet(
    sheet: Sheet, title: str, source: Source, company_id: str, settings: TableSettings, into: Tables
) -> None:
    if rows := records(sheet):
        kept = _rows_of([code_of(row["code"]) for row in rows], company_id, sheet.file)
        rows = [row for row, keep in zip(rows, kept, strict=True) if keep]
        into.code = next((code_of(row["code"]) for row in rows if row["code"]), into.code)
        into.name = next((row["name"] for row in rows if row["name"]), into.name)
        into.layout = "long form"
        read_long(rows, title, source, company_id, settings, into)
        return
    for whole in panels(sheet, title):
        _read_panel(_narrow(whole, company_id, into), source, company_id, settings, into)


def _read_panel(panel: Panel, source: Source, company_id: str, settings: TableSettings, into: Tables) -> None:
    layout = layout_named(into.layout)
    if not layout.statements_only:  # a filing's notes are its own too, though nothing in them says so
        layout = layout_of(panel.labels, panel.title)
    into.layout = into.layout or layout.name
    before = len(into.facts) + len(into.labelled)
    if not _is_frequent(panel):
        cited = replace(source, title=f"{layout.name} export" if layout.name else source.title)
        read_statement(panel, layout, cited, company_id, settings, into)
    if len(into.facts) + len(into.labelled) == before and not layout.name:
        from chatreport.sources.tables.prices import read_prices, read_series  # pandas is slow to import

        if panel.roles.keys() & {"close", "adjusted"}:
            read_prices(panel, source, into.code, into)
        else:
            read_series(panel, source, into)

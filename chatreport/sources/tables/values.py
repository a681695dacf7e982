"""From a cell and its stated unit to a fact in whole units. Both table forms end here."""

import re
from dataclasses import replace

from chatreport.ledger.facts import Fact, Status, derive
from chatreport.ledger.metrics import Metric
from chatreport.sources.tables import numbers
from chatreport.sources.tables.dates import take_status
from chatreport.sources.tables.numbers import Cell
from chatreport.sources.tables.result import NO_CURRENCY
from chatreport.sources.tables.units import own_unit, unit_in
from chatreport.sources.tables.words import says


def measure(metric: Metric, written: str, currency: str = "") -> tuple[str, float | None]:
    """The fact's unit, and the factor for its figures if the unit written by them settles it."""
    stated = unit_in(written)
    code = re.fullmatch(r"(?!EPS|FCF|NII|OCF|DPS|EBT|FFO)([A-Z]{3})(/share)?", written)
    currency = stated.currency or (code[1] if code else currency) or NO_CURRENCY
    match metric.unit:
        case "own":
            return own_unit(written) if written else ("", None)
        case "money":
            return currency, stated.scale or (1 if stated.currency or code else None)
        case "per_share":
            return f"{currency}/share", min(stated.scale or 1, 1)
        case "shares":
            return "shares", stated.share_scale or stated.scale or (1 if written.lower() in ("shares", "股") else None)
        case "ratio":
            return "ratio", 0.01 if stated.percent else 1 if written.lower() in ("ratio", "fraction") else None
    return metric.unit, 1


def figure(cell: Cell, decimal: str, factor: float) -> float | None:
    value = numbers.number(cell, decimal)
    return value if value is None or numbers.has_scale(cell) else numbers.scaled(value, factor)


def filled(blank: Fact, cells: tuple[Cell, ...], decimal: str, factor: float) -> Fact | None:
    """`blank` with its value: one figure, or the midpoint of a range that keeps both ends. Else ValueError."""
    if len(cells) == 1 and blank.status != "reported":
        cells = numbers.bounds(cells[0]) or cells
    values = sorted(value for cell in cells if (value := figure(cell, decimal, factor)) is not None)
    if len(values) < len(cells):
        return None
    if len(values) == 1:
        return replace(blank, value=values[0])
    ends = {"low": replace(blank, value=values[0]), "high": replace(blank, value=values[1])}
    middle = derive(blank.metric, blank.period, blank.unit, "(low + high) / 2", ends)
    return replace(middle, status=blank.status, source=blank.source)


def status_of(*titles: str) -> Status | None:
    """What the first title to name one calls its figures. "Results and outlook" names none."""
    return next((status for title in titles if not says("results", title) and (status := take_status(title)[0])), None)


def code_of(written: str) -> str:
    """600519 from 600519.SH, sh600519 or '600519, and with the zeros that a spreadsheet drops."""
    code = written.strip("'=\" ").upper()
    if found := re.fullmatch(r"(?:S[HZ]|BJ)\.?(\d{6})|(\d{1,6})(?:\.(?:S[HZS]|BJ|0))?", code):
        return (found[1] or found[2]).zfill(6)
    return code

"""Macro and industry series: any named lines of figures by date."""

import re
from pathlib import PurePath

import numpy as np
import pandas as pd

from chatreport.errors import BadInput
from chatreport.ledger.facts import Source
from chatreport.sources.tables import numbers
from chatreport.sources.tables.panels import Line, Panel, text
from chatreport.sources.tables.result import Reading, Series
from chatreport.sources.tables.units import own_unit, unit_beside, without_unit
from chatreport.sources.tables.words import role_of


def by_date(panel: Panel, lines: dict[str, Line]) -> pd.DataFrame:
    """Oldest first. A row may be repeated, but not contradicted."""
    for position, written in panel.strays:
        if re.fullmatch(r"\d[\d\W]{5,}", written):
            place = panel.place_at(panel.periods, position)
            raise BadInput(f"{panel.sheet.file}, {place}: {written!r} is not a date. Write dates as YYYY-MM-DD.")
    days = pd.DatetimeIndex([heading.end if heading else None for heading in panel.headings], name="date")
    columns = {name: [panel.number(line, i) for i in range(len(days))] for name, line in lines.items()}
    frame = pd.DataFrame(columns, index=days, dtype=float).dropna(how="all").reset_index().drop_duplicates()
    if not (twice := frame["date"][frame["date"].duplicated()]).empty:
        i = int(np.flatnonzero(days == twice.iloc[0])[-1])
        raise panel.fault(panel.periods, i, f"{twice.iloc[0].date()} appears twice with other figures. Keep one row.")
    return frame.set_index("date").sort_index()


def _is_series(line: Line) -> bool:
    named = (
        line.label
        and not re.match(r"(?i)unnamed|index$", line.label)
        and role_of(line.label) in ("", "value", "volume")
    )
    written = [cell for cell in line.cells if re.search(r"\w", text(cell))]
    return bool(named) and sum(map(numbers.is_number, written)) > len(written) / 2


def _series(panel: Panel, line: Line, source: Source) -> Series:
    unit, factor = own_unit(line.beside.get("unit") or unit_beside(line.label) or panel.stated("unit"))
    if any(text(cell).endswith("%") for cell in line.cells):
        unit, factor = "ratio", 1
    values = by_date(panel, {"value": line})["value"].map(lambda value: numbers.scaled(value, factor))
    name = PurePath(source.file).stem if role_of(line.label) == "value" else without_unit(line.label)
    return Series(name, unit, Source(source.file, line.label, source.title), values)


def read_series(panel: Panel, reading: Reading) -> None:
    """A table with sentences in it is news, which is not ours."""
    cells = (cell for line in panel.lines for cell in line.cells[:50])
    if len(panel.positions) > 1 and all(len(text(cell)) <= numbers.MAX_LENGTH for cell in cells):
        reading.tables.series += [_series(panel, line, reading.source) for line in panel.lines if _is_series(line)]

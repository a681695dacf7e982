"""Finds the tables on a sheet: their periods, labels and titles, whichever way they run."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice, pairwise, zip_longest

from chatreport.sources.tables import dates, numbers
from chatreport.sources.tables.files import MAX_CELLS, Sheet, too_many_cells
from chatreport.sources.tables.lines import match
from chatreport.sources.tables.numbers import Cell
from chatreport.sources.tables.panels import Line, Panel, text
from chatreport.sources.tables.words import role_of, says

MAX_TITLE_ROWS = 40
_SAMPLE = 60
_PERIOD_ROLES = ("period", "year", "span")
_DATE_ROLES = ("period", "start", "published", "updated")
_SERIAL = re.compile(r"[2-5]\d{4}(\.\d+)?")
_YEAR = re.compile(r"(19|20)\d\d(\.0+)?")
_QUARTER = re.compile(r"(?i)(q[1-4]|[1-4]q|h[12]|[12]h|9m|fy|全年|[一二三四]季度)[aef]?")
Run = Sequence[Cell]  # a row or a column


def is_period(cell: Cell) -> bool:
    """An ambiguous date counts, so that it is refused by name later instead of being passed over."""
    try:
        return dates.heading(text(cell)) is not None
    except ValueError:
        return True


def is_figure(cell: Cell) -> bool:
    return cell != "" and numbers.is_number(cell) and not is_period(cell)


def _score(run: Run) -> tuple[bool, bool, bool, int] | None:
    """How well a row or column would serve as the periods, or None if it cannot."""
    cells = list(islice((cell for cell in run if cell != ""), _SAMPLE))
    first = next((i for i, cell in enumerate(cells) if is_period(cell) or is_figure(cell)), len(cells))
    if first == len(cells) or not is_period(cells[first]):
        return None
    periods, label = [cell for cell in cells[first:] if is_period(cell)], text(cells[first - 1]) if first else ""
    role = role_of(label)
    if role in ("start", "published", "updated", "volume", "turnover", "code") or match(label):
        return None
    if len(periods) < 2 * sum(map(is_figure, cells[first:])):
        return None
    named = role in _PERIOD_ROLES
    bare = [float(text(cell)) for cell in periods if _YEAR.fullmatch(text(cell))]
    if not named and len(bare) > 2 and max(bare) - min(bare) > 5 * len(bare):
        return None  # amounts that happen to lie near 2,000
    return len(periods) > 1, named, not dates.label(text(periods[0])), len(periods)


def _fill_right(run: Run) -> list[str]:
    """A merged heading is stored in its first cell only."""
    filled: list[str] = []
    for cell in run:
        filled.append(text(cell) or (filled[-1] if filled else ""))
    return filled


def _join_quarters(rows: list[list[Cell]]) -> None:
    """Years over a row of Q1, Q2 and so on become one row of labels."""
    for upper, lower in pairwise(rows[:MAX_TITLE_ROWS]):
        quarters = [i for i, cell in enumerate(lower) if _QUARTER.fullmatch(text(cell))]
        if len(quarters) > 1 and (score := _score(upper)) and not score[2]:
            years = _fill_right(upper)
            for i in range(quarters[0], len(lower)):
                lower[i], upper[i] = f"{years[i]} {text(lower[i])}" if lower[i] != "" else upper[i], ""


def restore_dates(sheet: Sheet) -> None:
    """Under or beside a heading such as Date, 45657 is a spreadsheet's count of days that lost its format."""
    rows = sheet.rows
    top = ((r, c, cell) for r, row in enumerate(rows[:MAX_TITLE_ROWS]) for c, cell in enumerate(row))
    headings = ((r, c) for r, c, cell in top if isinstance(cell, str) and role_of(cell) in _DATE_ROLES)
    for r, c in islice(headings, 10):
        if any(_SERIAL.fullmatch(text(cell)) for cell in rows[r][c + 1 : c + 2]):
            rows[r][c + 1 :] = map(_from_serial, rows[r][c + 1 :])
        else:
            for row in rows[r + 1 :]:
                row[c : c + 1] = map(_from_serial, row[c : c + 1])


def _from_serial(cell: Cell) -> Cell:
    return str(date(1899, 12, 30) + timedelta(days=int(float(cell)))) if _SERIAL.fullmatch(text(cell)) else cell


def _label_position(runs: Sequence[Run], periods: int, first: int) -> int:
    def merit(position: int) -> tuple[bool, int, int, bool, int]:
        labels = [run[position] for i, run in enumerate(runs) if i != periods and isinstance(run[position], str)]
        known = sum(bool(match(text(label)) or role_of(text(label))) for label in labels)
        corner = role_of(text(runs[periods][position]))
        plain = corner not in ("unit", "code", "name", "segment", "source", "status")
        return plain, known, sum(label != "" for label in labels), corner in _PERIOD_ROLES, position

    return max(range(first), key=merit)


def _lines(runs: Sequence[Run], indexes: list[int], header: Run, label: int, positions: list[int]) -> list[Line]:
    sides = {p: role_of(text(header[p])) for p in sorted(set(range(len(header))) - {label, *positions})}
    sides = {p: role for p, role in sides.items() if role or (label < p < positions[0] and header[p] == "")}
    lines, section = [], ""
    for index in indexes:
        run = runs[index]
        if any(run[position] != "" for position in positions):
            beside = {role: text(run[p]) for p, role in sides.items() if run[p] != ""}
            lines.append(Line(index, text(run[label]), [run[position] for position in positions], beside, section))
        else:
            section = text(run[label]) or section
    return lines


def _down(sheet: Sheet, columns: Sequence[Run], at: int, title: str) -> Panel | None:
    """A table with its periods in one column. It has no sections: an empty column is only empty."""
    header, span = columns[at], range(len(columns))
    if not (positions := _positions(header))[0]:
        return None
    label = _label_position(columns, at, positions[0])
    sheet.check_width(label, range(positions[0], len(header)))
    lines = [
        replace(line, section="") for line in _lines(columns, [i for i in span if i != at], header, label, positions)
    ]
    titles = [title, *(cell for row in sheet.rows[:label] for cell in row), header[label]]
    labels, periods = [text(column[label]) for column in columns], _periods(header, at, label, positions)
    strays = [
        (p, text(header[p])) for p in range(label + 1, len(header)) if header[p] != "" and not is_period(header[p])
    ]
    return Panel(sheet, True, _joined(titles), positions, periods, [""] * len(positions), lines, labels, strays)


def _across(sheet: Sheet, rows: Sequence[Run], span: range, at: int, title: str) -> Panel | None:
    """A table with its periods in one row. The rows above that are its title, or headings over its columns."""
    header = rows[at]
    if not (first := (positions := _positions(header))[0]):
        return None
    label = _label_position(rows[span.start : span.stop], at - span.start, first)
    sheet.check_width(at, range(at + 1, span.stop))
    top = [i for i in range(span.start, at) if not role_of(text(rows[i][label]))]
    body = [i for i in span if i > at or (i < at and i not in top)]
    lines = _lines(rows, body, header, label, positions)
    taken = {line.index for line in lines}
    opening = next((line.index for line in lines if line.index > at), span.stop)
    remarks = [rows[i][label] for i in body if i not in taken and (i < opening or says("remark", text(rows[i][label])))]
    titles = [title, *(cell for i in top for cell in rows[i][:first]), *header[: label + 1], *remarks]
    spanning = [_fill_right(rows[i][first:]) for i in top]
    above = [" ".join(row[position - first] for row in spanning).strip() for position in positions]
    labels, periods = [text(rows[i][label]) for i in span], _periods(header, at, label, positions)
    return Panel(sheet, False, _joined(titles), positions, periods, above, lines, labels)


def _positions(header: Run) -> list[int]:
    return [i for i, cell in enumerate(header) if cell != "" and is_period(cell)]


def _periods(header: Run, at: int, label: int, positions: list[int]) -> Line:
    return Line(at, text(header[label]), [header[position] for position in positions])


def _joined(cells: list[Cell]) -> str:
    return "\n".join(filter(None, map(text, cells)))


def _stacked(rows: list[list[Cell]], at: int) -> Iterator[tuple[range, int]]:
    """The rows of each table and its row of periods, where one table stands under another."""
    start, last_figures = 0, None
    for index in range(at + 1, len(rows)):
        if any(map(is_figure, rows[index])) or match(text(rows[index][0])):
            last_figures = index if any(cell != "" for cell in rows[index][1:]) else last_figures
        elif last_figures is not None and (score := _score(rows[index])) and (score[0] or score[2]):
            yield range(start, last_figures + 1), at
            start, at, last_figures = last_figures + 1, index, None
    yield range(start, len(rows)), at


def panels(sheet: Sheet, title: str = "") -> list[Panel]:
    width = max(map(len, sheet.rows), default=0)
    if width * len(sheet.rows) > MAX_CELLS:
        raise too_many_cells(sheet.file)
    rows = [row + [""] * (width - len(row)) for row in sheet.rows]
    _join_quarters(rows)
    filled = islice((i for i, row in enumerate(rows) if any(cell != "" for cell in row)), MAX_TITLE_ROWS)
    across = [(score, i) for i in filled if (score := _score(rows[i]))]
    columns = list(zip_longest(*rows))
    down = [(score, i) for i, column in enumerate(columns) if (score := _score(column))]
    best_down = max(down, key=lambda found: found[0], default=None)
    best_across = max(across, key=lambda found: found[0], default=None)
    if best_down and (not best_across or best_down[0] > best_across[0]):
        found = [_down(sheet, columns, best_down[1], title)]
    elif best_across:
        # The best row may head a later table, so start from the first that has figures under it.
        first = next(i for score, i in across if score[0] == best_across[0][0])
        at = max(((s, -i) for s, i in across if first <= i <= first + 1), key=lambda found: found[0])
        found = [_across(sheet, rows, span, row, title) for span, row in _stacked(rows, -at[1])]
    else:
        return []
    return [panel for panel in found if panel]

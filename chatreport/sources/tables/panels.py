"""Finds the tables on a sheet and turns each so that it has a line per item and a cell per period."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, zip_longest

from chatreport.errors import BadInput
from chatreport.sources.tables import dates, numbers
from chatreport.sources.tables.files import MAX_CELLS, Sheet, too_many_cells
from chatreport.sources.tables.lines import match
from chatreport.sources.tables.numbers import Cell
from chatreport.sources.tables.words import role_of

MAX_TITLE_ROWS = 40
_SAMPLE = 60
_PERIOD_ROLES = ("period", "year", "span")
_YEAR = re.compile(r"(19|20)\d\d(\.0+)?")
_QUARTER = re.compile(r"(?i)(q[1-4]|[1-4]q|h[12]|[12]h|9m|fy|全年|[一二三四]季度)[aef]?")
Run = Sequence[Cell]  # a row or a column


def text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else str(int(cell)) if cell.is_integer() else repr(cell)


def is_period(cell: Cell) -> bool:
    """An ambiguous date counts, so that it is refused by name later instead of being passed over."""
    try:
        return dates.heading(text(cell)) is not None
    except ValueError:
        return True


def is_figure(cell: Cell) -> bool:
    return cell != "" and numbers.is_number(cell) and not is_period(cell)


@dataclass
class Line:
    index: int
    label: str
    cells: list[Cell]
    beside: dict[str, str] = field(default_factory=dict)  # what stands by the label, such as its unit, by role
    section: str = ""  # the last label above it that had no cells


@dataclass
class Panel:
    sheet: Sheet
    turned: bool  # the sheet has its periods in rows
    title: str
    positions: list[int]
    periods: Line
    above: list[str]  # for each period, the headings that span it
    lines: list[Line]
    labels: list[str]  # those of empty lines too
    strays: list[tuple[int, str]]  # where a period should be but is not

    def only(self, kept: list[int]) -> "Panel":
        periods, *lines = (replace(line, cells=[line.cells[i] for i in kept]) for line in (self.periods, *self.lines))
        positions, above = [self.positions[i] for i in kept], [self.above[i] for i in kept]
        return replace(self, periods=periods, lines=lines, positions=positions, above=above)

    def place(self, line: Line, i: int = 0) -> str:
        return self.place_at(line, self.positions[i])

    def place_at(self, line: Line, position: int) -> str:
        return self.sheet.place(position, line.index) if self.turned else self.sheet.place(line.index, position)

    def fault(self, line: Line, i: int, message: str) -> BadInput:
        return BadInput(f"{self.sheet.file}, {self.place(line, i)}: {message}")

    @cached_property
    def roles(self) -> dict[str, Line]:
        return {role: line for line in reversed(self.lines) if (role := role_of(line.label))}

    def stated(self, role: str, i: int = 0, line: Line | None = None) -> str:
        """What the table says of this cell's unit, company, status and so on, in either direction."""
        if line and line.beside.get(role):
            return line.beside[role]
        return text(self.roles[role].cells[i]) if role in self.roles else ""

    @cached_property
    def decimal(self) -> str:
        return decimal_mark(self.sheet, (cell for line in self.lines for cell in line.cells))

    def number(self, line: Line, i: int) -> float | None:
        try:
            return numbers.number(line.cells[i], self.decimal)
        except ValueError as error:
            raise self.fault(line, i, f"{error}. Correct the figure for {line.label}, or empty the cell.") from None

    @cached_property
    def headings(self) -> list[dates.Heading | None]:
        return self.dates_in(self.periods)

    def dates_in(self, line: Line) -> list[dates.Heading | None]:
        texts = list(map(text, line.cells))
        order = dates.day_order(texts + list(map(text, self.periods.cells)))
        return [read_heading(written, order, self.sheet, self.place(line, i)) for i, written in enumerate(texts)]


def read_heading(written: str, day_first: bool | None, sheet: Sheet, place: str) -> dates.Heading | None:
    try:
        return dates.heading(written, day_first)
    except ValueError as error:
        fault = f"{written!r} is not a clear date: {error}. Write dates as YYYY-MM-DD."
        raise BadInput(f"{sheet.file}, {place}: {fault}") from None


def decimal_mark(sheet: Sheet, cells: Iterator[Cell]) -> str:
    try:
        return numbers.decimal_mark(cells, sheet.separator)
    except ValueError as error:
        raise BadInput(f"{sheet.file}: {error}. Write it without separators, or with two decimals.") from None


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
    return len(periods) > 1, named, _is_day(periods[0]), len(periods)


def _is_day(cell: Cell) -> bool:
    try:
        return dates.day(text(cell), True) is not None
    except ValueError:
        return False


def _fill_right(run: Run) -> list[str]:
    """A merged heading is stored in its first cell only."""
    filled: list[str] = []
    for cell in run:
        filled.append(text(cell) or (filled[-1] if filled else ""))
    return filled


def _join_quarters(rows: list[list[Cell]]) -> None:
    """Years over a row of Q1, Q2 and so on become one row of labels."""
    for upper, lower in zip(rows[:MAX_TITLE_ROWS], rows[1:], strict=False):
        quarters = [i for i, cell in enumerate(lower) if _QUARTER.fullmatch(text(cell))]
        if len(quarters) > 1 and (score := _score(upper)) and not score[2]:
            years = _fill_right(upper)
            for i in range(quarters[0], len(lower)):
                lower[i], upper[i] = f"{years[i]} {text(lower[i])}" if lower[i] != "" else upper[i], ""


def _label_position(runs: Sequence[Run], periods: int, first: int) -> int:
    def merit(position: int) -> tuple[bool, int, int, int]:
        labels = [run[position] for i, run in enumerate(runs) if i != periods and isinstance(run[position], str)]
        known = sum(bool(match(text(label)) or role_of(text(label))) for label in labels)
        plain = role_of(text(runs[periods][position])) not in ("unit", "code", "name", "segment", "source", "status")
        return plain, known, sum(label != "" for label in labels), position

    return max(range(first), key=merit)


def _panel(sheet: Sheet, runs: Sequence[Run], span: range, at: int, turned: bool, title: str) -> Panel | None:
    header = runs[at]
    positions = [i for i, cell in enumerate(header) if cell != "" and is_period(cell)]
    if not (first := positions[0]):
        return None
    label = _label_position(runs[span.start : span.stop], at - span.start, first)
    titles, above, lines, section = [title], [""] * len(positions), [], ""
    for index in span:
        run = runs[index]
        name, cells = text(run[label]), [run[position] for position in positions]
        titles += map(text, run[:label]) if turned else []
        if index == at or (index < at and not turned and not role_of(name)):
            titles += map(text, run[label if turned else 0 : first])
            if index < at:
                spanning = _fill_right(run[first:])
                above = [f"{was} {spanning[p - first]}".strip() for was, p in zip(above, positions, strict=True)]
        elif any(cell != "" for cell in cells):
            beside = {role_of(text(header[p])): text(run[p]) for p in range(len(run)) if p < first or p > positions[-1]}
            lines.append(Line(index, name, cells, beside | {"": " ".join(map(text, run[label + 1 : first]))}, section))
        elif name and not turned:
            section = name
            titles += [name] if not lines or re.match(r"(?i)\W*(notes?|units?|all|in|amounts|注|单位)", name) else []
    labels = [text(runs[index][label]) for index in span]
    taken = set(positions)
    strays = [(p, text(header[p])) for p in range(first, len(header)) if p not in taken and header[p] != ""]
    periods = Line(at, text(header[label]), [header[position] for position in positions])
    return Panel(sheet, turned, "\n".join(filter(None, titles)), positions, periods, above, lines, labels, strays)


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
        found = [_panel(sheet, columns, range(width), best_down[1], True, title)]
    elif best_across:
        # The best row may head a later table, so start from the first that has figures under it.
        first = next(i for score, i in across if score[0] == best_across[0][0])
        at = max(((s, -i) for s, i in across if first <= i <= first + 1), key=lambda found: found[0])
        found = [_panel(sheet, rows, span, row, False, title) for span, row in _stacked(rows, -at[1])]
    else:
        return []
    return [panel for panel in found if panel]

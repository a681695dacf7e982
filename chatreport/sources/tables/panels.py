"""A table turned so that it has a line per item and a cell per period."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from chatreport.errors import BadInput
from chatreport.sources.tables import dates, numbers
from chatreport.sources.tables.files import Sheet
from chatreport.sources.tables.numbers import Cell
from chatreport.sources.tables.words import role_of


def text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else str(int(cell)) if cell.is_integer() else repr(cell)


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
    strays: list[tuple[int, str]] = field(default_factory=list)  # where a period should be but is not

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

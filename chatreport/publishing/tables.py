"""How a table's cells are set, alike in every format: squared, aligned and shaded."""

import re

from chatreport.publishing.house import Palette, mix
from chatreport.publishing.report import Span, Table, is_forecast

NUMBER = re.compile(r"([-−]?)\D{0,4}?(\d[\d,]*\.?\d*)")


def square(table: Table, columns: int = 1) -> None:
    """Give every row as many cells as the longest."""
    columns = max(columns, len(table.header), *(len(row.cells) for row in table.rows))
    table.header += [""] * (columns - len(table.header))
    for row in table.rows:
        row.cells += [Span(text="") for _ in range(columns - len(row.cells))]


def numeric(table: Table) -> list[bool]:
    """Columns of figures are set flush right; the first column and those of words, flush left."""
    return [
        at not in (0, *table.text_columns) and _is_figures([row.cells[at].text for row in table.rows])
        for at in range(len(table.header))
    ]


def _is_figures(column: list[str]) -> bool:
    filled = [text for text in column if len(text) > 2]
    return all(len(text) <= 22 for text in filled) and 3 * sum(bool(NUMBER.search(t)) for t in filled) >= len(filled)


def emboldened(table: Table) -> list[list[Span]]:
    """The cells, in bold where their row is strong or they are the base case."""
    return [
        [
            cell.model_copy(update={"bold": cell.bold or row.style in ("strong", "heading") or table.base == (at, n)})
            for n, cell in enumerate(row.cells)
        ]
        for at, row in enumerate(table.rows)
    ]


def _number(cell: Span) -> float | None:
    found = NUMBER.search(cell.text)
    return float(found[2].replace(",", "")) * (-1 if found[1] else 1) if found else None


def fills(table: Table, palette: Palette) -> list[list[str]]:
    """Each cell's colour, or nothing. In a grid it deepens with the distance from the base case."""
    if not table.base:
        columns = [palette.tint(0.92) if at and is_forecast(name) else "" for at, name in enumerate(table.header)]
        return [columns] * len(table.rows)
    values = [[None, *map(_number, row.cells[1:])] for row in table.rows]
    base = values[table.base[0]][table.base[1]] or 0
    reach = max((abs(value - base) for row in values for value in row if value is not None), default=0)

    def shade(value: float | None) -> str:
        if value is None or value == base:
            return ""
        return mix("white", palette.up if value > base else palette.down, 0.06 + 0.3 * abs(value - base) / reach)

    return [[shade(value) for value in row] for row in values]

"""Paragraphs, headings and tables, recovered from where a PDF's lines stand."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import groupby, pairwise
from statistics import median

from chatreport.sources.documents.blocks import BULLET, Block, Cell, grid, is_figure, mended
from chatreport.sources.documents.pdf import Line, read_lines
from chatreport.sources.documents.text import finished, is_chinese, join
from chatreport.sources.documents.wording import pattern

PROSE_WIDTH = 18  # in line heights: a narrower line that does not end a paragraph is a label or a heading
HEADER_LINES = 24  # a Chinese table's header can break into this many scraps


def read_pdf(data: bytes, file: str) -> list[Block]:
    pages = _without_furniture(read_lines(data, file))
    return mended(block for lines in pages for block in _blocks(lines))


def _without_furniture(pages: list[list[Line]]) -> list[list[Line]]:
    """Drop page numbers, and the running heads and feet that recur at one height in the margins."""

    def key(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "", line.text), round(line.y / 4)

    def furniture(line: Line, lowest: float) -> bool:
        recurs = line.in_margin and seen[key(line)] >= 3 and sum(is_figure(cell.text) for cell in line.cells) < 2
        return recurs or ((line.in_margin or line.y == lowest) and bool(pattern("furniture").fullmatch(line.text)))

    seen = Counter(key(line) for lines in pages for line in lines if line.in_margin)
    feet = [min((line.y for line in lines), default=0) for lines in pages]
    return [[line for line in lines if not furniture(line, foot)] for lines, foot in zip(pages, feet, strict=True)]


def _blocks(lines: list[Line]) -> Iterator[Block]:
    steps = [
        step for a, b in pairwise(lines) if _wide(a) and not finished(a.text) and (step := (a.y - b.y) / a.height) > 0
    ]
    leading = median(steps) if steps else 1.2
    for tabular, run in groupby(zip(_in_table(lines), lines, strict=True), key=lambda pair: pair[0]):
        group = [line for _, line in run]
        if tabular:
            yield Block("table", page=group[0].page, rows=_stacked(grid(_rows(group))))
        else:
            yield from map(_prose, _paragraphs(group, leading))


def _wide(line: Line) -> bool:
    return len(line.cells) == 1 and line.right - line.left > PROSE_WIDTH * line.height


def _is_row(line: Line) -> bool:
    gaps = (after.left - before.right for before, after in pairwise(line.cells))
    return any(is_figure(cell.text) for cell in line.cells[1:]) or any(gap > 1.8 * line.height for gap in gaps)


def _in_table(lines: list[Line]) -> list[bool]:
    """Rows, and the short lines between them: section labels, wrapped cells and headers."""
    inside = list(map(_is_row, lines))
    for above, below in pairwise([at for at, row in enumerate(inside) if row]):
        between = lines[above + 1 : below]
        if len(between) <= HEADER_LINES and not any(map(_ends_table, between)):
            inside[above:below] = [True] * (below - above)
    return inside


def _ends_table(line: Line) -> bool:
    text = line.text
    return (
        finished(text)
        or line.right - line.left > 2 * PROSE_WIDTH * line.height
        or bool(pattern("numbered").match(text))
    )


def _rows(lines: list[Line]) -> list[list[Cell]]:
    rows: list[Line] = []
    for line in lines:
        if rows and _completes(rows[-1], line):
            begun = rows.pop()
            y = line.y if len(line.cells) > 1 else begun.y
            line = replace(line, cells=[*begun.cells, *line.cells], y=y, first_y=begun.first_y)
        # A label wrapped over lines is centred on its figures, so it reaches as far above them as below.
        reach = line.y - line.first_y + 0.4 * line.height
        while rows and len(rows[-1].cells) == 1 and len(line.cells) > 1 and 0 <= rows[-1].y - line.y + 1 <= reach:
            above, label = rows.pop().cells[0], line.cells[0]
            line = replace(line, cells=[above._replace(text=join(above.text, label.text)), *line.cells[1:]])
        rows.append(line)
    return [row.cells for row in rows]


def _completes(row: Line, line: Line) -> bool:
    """Whether the line holds figures of a row that has begun."""
    return is_figure(line.cells[0].text) and line.left >= row.right and row.y - line.y < row.height


def _stacked(rows: list[list[str]]) -> list[list[str]]:
    """Join the lines into which a table's header was wrapped."""
    joined: list[list[str]] = []
    for row in rows:
        if joined and not row[0] and not any(map(is_figure, row + joined[-1])) and any(joined[-1][1:]):
            joined[-1] = list(map(join, joined[-1], row))
        else:
            joined.append(row)
    return joined


def _paragraphs(lines: list[Line], leading: float) -> Iterator[list[Line]]:
    paragraph = lines[:1]
    for line in lines[1:]:
        if not _continues(paragraph, line, leading):
            yield paragraph
            paragraph = []
        paragraph.append(line)
    yield paragraph


def _continues(paragraph: list[Line], line: Line, leading: float) -> bool:
    last = paragraph[-1]
    if BULLET.match(line.text) or not 0 < (last.y - line.y) / last.height < leading * 1.3:
        return False
    if line.text[0].islower():
        return True
    if not _wide(last) and (last.bold or line.bold or pattern("numbered").match(line.text)):
        return False
    if finished(last.text) and (line.left > last.left + 1 or (len(paragraph) == 1 and is_chinese(last.text))):
        return False
    return _is_full(last, line, max(other.right for other in (*paragraph[-3:], line)))


def _is_full(line: Line, following: Line, margin: float) -> bool:
    """Whether the next word would not have fitted on the line."""
    next_word = 3 if is_chinese(following.text) else len(following.text.split()[0]) * 0.55 + 1.5
    long_enough = line.right - line.left > 0.6 * PROSE_WIDTH * line.height
    return long_enough and margin - line.right < next_word * line.height


def _prose(lines: list[Line]) -> Block:
    text = reduce(join, (line.text for line in lines))
    heading = all(line.bold for line in lines) and len(text) < 120 and not finished(text)
    return Block("heading" if heading else "paragraph", text, page=lines[0].page)

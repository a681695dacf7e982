"""Paragraphs, headings and tables, recovered from where a PDF's lines stand."""

import re
from collections import Counter
from collections.abc import Iterator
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
            yield Block("table", page=group[0].page, rows=grid(_rows(group)))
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
    """Cells by row. A label wrapped over lines is centred on its figures, so it reaches as far above as below."""
    rows: list[Line] = []
    for line in lines:
        if rows and len(line.cells) == 1 and line.left > rows[-1].right and abs(rows[-1].y - line.y) < line.height:
            rows[-1].cells = [*rows[-1].cells, *line.cells]
            continue
        label: list[Line] = []
        while rows and _labels(rows[-1], line, label):
            label.insert(0, rows.pop())
        if label:
            text = reduce(join, (part.text for part in label))
            line.cells = [Cell(label[0].left, label[0].right, text), *line.cells]
        rows.append(line)
    return [row.cells for row in rows]


def _labels(part: Line, figures: Line, below: list[Line]) -> bool:
    if any(is_figure(cell.text) for cell in part.cells) or not is_figure(figures.cells[0].text):
        return False
    if not below:
        return part.right <= figures.left and part.y - figures.y < 0.3 * part.height
    return len(part.cells) == 1 and 0 < part.y - figures.y <= figures.y - below[-1].y + 0.4 * part.height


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
    step = (last.y - line.y) / last.height
    if BULLET.match(line.text) or not 0 < step < leading * 1.3 or (last.bold != line.bold and not _wide(last)):
        return False
    if line.text[0].islower():
        return True
    margin = max(other.right for other in (*paragraph[-3:], line))
    next_word = 3 if is_chinese(line.text) else len(line.text.split()[0]) * 0.55 + 1.5
    full = margin - last.right < next_word * last.height and last.right - last.left > 0.6 * PROSE_WIDTH * last.height
    return full and (
        not finished(last.text)
        or (_wide(last) and is_chinese(last.text) <= (len(paragraph) > 1) and line.left <= last.left + 1)
    )


def _prose(lines: list[Line]) -> Block:
    text = reduce(join, (line.text for line in lines))
    heading = all(line.bold for line in lines) and len(text) < 120 and not finished(text)
    return Block("heading" if heading else "paragraph", text, page=lines[0].page)

"""The shape that every format is read into: headings, paragraphs and tables, in reading order."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from chatreport.sources.documents.text import finished, join, sentences

MAX_COLUMNS = 200
FIGURE = re.compile(r"[-−–+(（]{0,2} ?(?:[A-Z]{0,3}[$€£¥￥])? ?[-−(]? ?\d[\d,.]* ?[%)）x ]{0,3}|\$? ?[—–-]{1,2} ?%?")
BULLET = re.compile(r"(?:[•◦▪■●○◆❑➢►·\ue000-\uf8ff]|[-*–] )\s*")
_YEAR = re.compile(r"(?:19|20)\d\d")
_OPENS = re.compile(r"[A-Z]{0,3}[$€£¥￥]\(?|\(")
_FOOTNOTE = re.compile(r"(?:\([a-z]\) ?)+")
_CLOSES = re.compile(r"\)? ?(?:%\)?|pts?|bps)?")


@dataclass(frozen=True, slots=True)
class Block:
    kind: Literal["heading", "paragraph", "table"]
    text: str = ""
    page: int = 0  # from 1, in a PDF
    line: int = 0  # from 1, in Markdown or text
    level: int = 0  # of a heading, where the format says
    rows: list[list[str]] = field(default_factory=list)


class Cell(NamedTuple):
    """Text with its extent, in points on a page or in columns of an HTML table."""

    left: float
    right: float
    text: str


def is_figure(text: str) -> bool:
    """An amount or a dash in its place. A bare year heads a column instead."""
    return bool(FIGURE.fullmatch(text)) and not _YEAR.fullmatch(text)


def grid(rows: Iterable[list[Cell]]) -> list[list[str]]:
    """Line cells up under the columns that the figures form. A header is repeated over the columns it spans."""
    whole = [row for row in map(_with_signs_joined, rows) if row]
    body = [row for row in whole if any(is_figure(cell.text) for cell in row[1:])] or sorted(whole, key=len)[-1:]
    margin = min((row[0].left for row in whole), default=0)
    columns = _columns(cell for row in body for cell in row[1:])
    if not columns or len(columns) > MAX_COLUMNS:
        return [[" ".join(cell.text for cell in row)] for row in whole]
    return [_placed(row, columns, margin) for row in whole]


def _with_signs_joined(row: list[Cell]) -> list[Cell]:
    """Filings set currency signs, closing brackets and footnote letters in cells of their own."""
    joined: list[Cell] = []
    for cell in (cell for cell in row if cell.text):
        if joined and _OPENS.fullmatch(joined[-1].text):
            joined[-1] = Cell(joined[-1].left, cell.right, joined[-1].text + cell.text)
        elif joined and _CLOSES.fullmatch(cell.text) and joined[-1].text[-1] in "0123456789)—":
            joined[-1] = joined[-1]._replace(text=joined[-1].text + cell.text)
        elif not (joined and _FOOTNOTE.fullmatch(cell.text)):
            joined.append(cell)
    return joined


def _columns(cells: Iterable[Cell]) -> list[tuple[float, float]]:
    spans: list[tuple[float, float]] = []
    for left, right, _ in sorted(cells):
        if spans and left < spans[-1][1]:
            spans[-1] = spans[-1][0], max(right, spans[-1][1])
        else:
            spans.append((left, right))
    return spans


def _placed(row: list[Cell], columns: list[tuple[float, float]], margin: float) -> list[str]:
    texts, first = [""] * (len(columns) + 1), columns[0][0]
    for cell in row:
        is_label = cell is row[0] and (cell.right <= first or cell.left * 2 < margin + first)
        for place in [0] if is_label else _under(cell, columns):
            texts[place] = join(texts[place], cell.text)
    return texts


def _under(cell: Cell, columns: list[tuple[float, float]]) -> list[int]:
    """The columns that the cell overlaps or, if it is one figure or overlaps none, the nearest."""
    overlaps = [min(cell.right, right) - max(cell.left, left) for left, right in columns]
    spanned = [] if is_figure(cell.text) else [place for place, size in enumerate(overlaps, 1) if size > 0]
    return spanned or [overlaps.index(max(overlaps)) + 1]


def mended(blocks: Iterable[Block]) -> list[Block]:
    """Give a sentence that a page break cut in two back to the paragraph in which it began."""
    whole: list[Block] = []
    for block in blocks:
        if whole and _runs_on(whole[-1], block):
            ending = sentences(block.text)[0]
            whole[-1] = replace(whole[-1], text=join(whole[-1].text, ending))
            block = replace(block, text=block.text[len(ending) :].strip())
        if block.text or block.rows:
            whole.append(block)
    return whole


def _runs_on(before: Block, after: Block) -> bool:
    if not (before.kind == after.kind == "paragraph" and 30 < len(before.text) < 20_000 and after.text):
        return False
    if finished(before.text) or before.text[-1] in ":：;；" or BULLET.match(after.text):
        return False
    return after.text[0].islower() or before.page != after.page

"""The shape that every format is read into: headings, paragraphs and tables, in reading order."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from chatreport.sources.documents.text import finished, join, sentences

MAX_COLUMNS = 200
FIGURE = re.compile(r"[-−–+(（]{0,2} ?(?:[A-Z]{0,3}[$€£¥￥])? ?[-−(]? ?\d[\d,.]* ?[%)）x ]{0,3}|\$? ?[—–-]{1,2} ?%?")
BULLET = re.compile(r"(?:[•◦▪■●○◆❑➢►·\ue000-\uf8ff]|[-*–] )\s*")
_YEAR = re.compile(r"(?:19|20)\d\d")
_OPENS = re.compile(r"[A-Z]{0,3}[$€£¥￥]\(?|\(")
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
    body = [row for row in whole if any(is_figure(cell.text) for cell in row[1:])] or [max(whole, key=len, default=[])]
    columns = _columns(cell for row in body for cell in row[0 if is_figure(row[0].text) else 1 :]) if whole else []
    if not columns or len(columns) > MAX_COLUMNS:
        return [[" ".join(cell.text for cell in row)] for row in whole]
    edges = [(before[1] + after[0]) / 2 for before, after in zip(columns, columns[1:], strict=False)]  # noqa: RUF007
    return [_placed(row, columns[0][0], edges) for row in whole]


def _with_signs_joined(row: list[Cell]) -> list[Cell]:
    """Filings set currency signs and closing brackets in cells of their own."""
    joined: list[Cell] = []
    for cell in (cell for cell in row if cell.text):
        if joined and _OPENS.fullmatch(joined[-1].text):
            joined[-1] = cell._replace(text=joined[-1].text + cell.text)
        elif joined and _CLOSES.fullmatch(cell.text) and joined[-1].text[-1] in "0123456789)—":
            joined[-1] = joined[-1]._replace(text=joined[-1].text + cell.text)
        else:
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


def _placed(row: list[Cell], first: float, edges: list[float]) -> list[str]:
    texts = [""] * (len(edges) + 2)
    for cell in row:
        middle = (cell.left + cell.right) / 2
        if is_figure(cell.text) and cell.right > first:
            places: Iterable[int] = [1 + bisect_left(edges, middle)]
        elif cell is row[0] and (middle < first or cell.left <= 0):
            places = [0]
        else:
            places = range(1 + bisect_right(edges, cell.left), 2 + bisect_left(edges, cell.right))
        for place in places:
            texts[place] = join(texts[place], cell.text)
    return texts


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

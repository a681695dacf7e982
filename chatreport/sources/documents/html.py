"""HTML, as filing agents and word processors write it."""

import re
from collections.abc import Iterator

from lxml import etree

from chatreport.errors import BadInput
from chatreport.sources.documents.blocks import BULLET, MAX_COLUMNS, Block, Cell, grid, is_figure, mended
from chatreport.sources.documents.text import finished, tidy
from chatreport.sources.documents.wording import pattern

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {*_HEADINGS, "p", "div", "li", "ul", "ol", "tr", "table", "hr", "section", "article", "blockquote", "pre"}
_BLOCKS |= {"dt", "dd", "figcaption", "caption", "header", "aside", "main", "center", "body"}
_UNSEEN = {"head", "script", "style", "noscript", "template", "svg", "nav", "footer", "ix:header"}
_HIDDEN = re.compile(r"display: ?none", re.IGNORECASE)
_RAISED = re.compile(r"vertical-align: ?super|[; ]top: ?-\d", re.IGNORECASE)
_FOOTNOTE_MARK = re.compile(r"[\s,]*(?:[(\[]?(?:\d{1,2}|[a-z*†])[)\]]?[\s,]*){1,4}", re.IGNORECASE)
_PUBLISHED = "//meta[@property='article:published_time' or @name='date' or @itemprop='datePublished']/@content"


def read_html(text: str, file: str) -> tuple[list[Block], dict[str, str]]:
    """The blocks, and what the page declares about itself."""
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(text.encode(errors="replace"), parser)
    if any(fault.level_name == "FATAL" for fault in parser.error_log):
        raise BadInput(f"{file}: its tags are nested too deeply to read in full. Print it to PDF and use that.")
    if root is None:
        return [], {}
    declared = {"date": str(days[0])} if (days := root.xpath(_PUBLISHED)) else {}
    _strip(root)
    return mended(block for block in _blocks(root) if not pattern("furniture").fullmatch(block.text)), declared


def plain(markup: str) -> str:
    """The words of a fragment, such as a feed's summary."""
    if "<" not in markup and "&" not in markup:
        return markup
    return "\n".join(block.text for block in read_html(markup, "A news item")[0])


def _strip(root: etree._Element) -> None:
    """Blank what a reader does not see, and footnote marks, which would otherwise join the figure before them."""
    for element in list(root.iter()):
        style = element.get("style", "")
        raised = element.tag == "sup" or _RAISED.search(style)
        if element.tag in _UNSEEN or _HIDDEN.search(style) or (raised and _FOOTNOTE_MARK.fullmatch(_text(element))):
            element.clear(keep_tail=True)
            element.tag = "span"
        elif element.tag == "br":
            element.text = "\n"


def _text(element: etree._Element) -> str:
    parts = []
    for event, inner in etree.iterwalk(element, ("start", "end")):
        parts.append(" " if inner.tag in _BLOCKS else "")
        parts.append((inner.text if event == "start" else inner.tail if inner is not element else "") or "")
    return tidy("".join(parts))


def _blocks(root: etree._Element) -> Iterator[Block]:
    parts: list[str] = []
    walk = etree.iterwalk(root, ("start", "end"))
    for event, element in walk:
        if element.tag in _BLOCKS:
            if text := tidy("".join(parts)):
                level = _HEADINGS.get(element.tag, 0) if event == "end" else 0
                yield Block("heading" if level else "paragraph", text, level=level)
            parts = []
        if event == "end":
            parts.append((" " if element.tag in ("td", "th") else "") + (element.tail or ""))
        elif element.tag == "table" and (rows := _data_rows(element)):
            yield from (Block("paragraph", _text(caption)) for caption in element.findall("caption"))
            yield Block("table", rows=grid(rows))
            walk.skip_subtree()
        else:
            parts.append(element.text or "")


def _data_rows(table: etree._Element) -> list[list[Cell]]:
    """The table's cells, or nothing if it only lays out prose: a bullet, a footnote, a heading or other tables."""
    if table.find(".//table") is not None:
        return []
    rows = [row for row in _cells(table) if row]
    if any(is_figure(cell.text) for row in rows for cell in row[1:]):
        return rows
    prose = all(len(row) < 2 or BULLET.fullmatch(row[0].text) or finished(row[-1].text) for row in rows)
    return [] if prose or len(rows) < 2 else rows


def _cells(table: etree._Element) -> Iterator[list[Cell]]:
    taken: dict[int, int] = {}  # column: the last row that a cell from above reaches into
    for number, row in enumerate(table.iter("tr")):
        cells, column = [], 0
        for cell in row.iterchildren("td", "th"):
            while taken.get(column, -1) >= number:
                column += 1
            width, height = _span(cell, "colspan"), _span(cell, "rowspan")
            if height > 1:
                taken |= dict.fromkeys(range(column, column + width), number + height - 1)
            if (len(cell) or cell.text) and (text := _text(cell)):
                cells.append(Cell(column, column + width, text))
            column += width
        yield cells


def _span(cell: etree._Element, name: str) -> int:
    given = cell.get(name, "").strip()[:4]
    return min(max(int(given), 1), MAX_COLUMNS) if given.isdecimal() else 1

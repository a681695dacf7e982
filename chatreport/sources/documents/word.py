"""Word documents."""

import io
import re
import zipfile
from collections.abc import Iterator

import docx
from docx.table import Table
from docx.text.paragraph import Paragraph
from lxml import etree

from chatreport.errors import BadInput
from chatreport.sources.documents.blocks import MAX_COLUMNS, Block
from chatreport.sources.documents.text import tidy

# Tracked insertions and fields count as text; tracked deletions and raised footnote marks do not.
_SHOWN = ".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or w:rPr/w:vertAlign[@w:val='superscript'])]"
# A table that holds a table or a picture only lays the page out, so its contents are read in its place.
_DATA = "w:tbl[not(.//w:tbl or .//w:drawing)]"
_BLOCKS = f".//*[self::w:p or self::{_DATA}][not(ancestor::{_DATA} or ancestor::w:p)]"


def read_docx(data: bytes, file: str) -> list[Block]:
    try:
        document = docx.Document(io.BytesIO(data))
        styles = {style.style_id: style.name or "" for style in document.styles}
        return [block for block in _blocks(document, styles) if block.text or block.rows]
    except (zipfile.BadZipFile, KeyError, ValueError, etree.XMLSyntaxError) as error:
        raise BadInput(f"{file}: not a readable Word document ({error}). Save it again as .docx.") from error


def _blocks(document: "docx.document.Document", styles: dict[str, str]) -> Iterator[Block]:
    for element in document.element.body.xpath(_BLOCKS):
        if element.tag.endswith("tbl"):
            yield _table(Table(element, document))
            continue
        style = re.fullmatch(r"Title|Heading (\d)", styles.get(element.style, ""))
        level = int(style[1] or 1) if style else 0
        yield Block("heading" if level else "paragraph", _text(Paragraph(element, document)), level=level)


def _text(paragraph: Paragraph) -> str:
    return tidy("".join(run.text for run in paragraph._p.xpath(_SHOWN)))


def _table(table: Table) -> Block:
    rows = [
        [text for cell in row.tc_lst for text in [_cell(cell, table)] * min(cell.grid_span, MAX_COLUMNS)]
        for row in table._tbl.tr_lst
    ]
    rows = [row if len(row) <= MAX_COLUMNS else [" ".join(row)] for row in rows]
    width = max(map(len, rows), default=0)
    return Block("table", rows=[row + [""] * (width - len(row)) for row in rows if any(row)])


def _cell(cell: etree._Element, table: Table) -> str:
    return tidy(" ".join(_text(Paragraph(paragraph, table)) for paragraph in cell.xpath(".//w:p")))

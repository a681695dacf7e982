"""report.docx, for the analyst to edit: named styles, real tables, and captions that Word renumbers."""

import io
from datetime import datetime, time
from itertools import chain, count
from typing import Any

from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.shared import Emu, Pt, RGBColor
from docx.text.paragraph import Paragraph

from chatreport.publishing import fonts, pdf
from chatreport.publishing.edition import FULL, Appendix, Edition, Panel
from chatreport.publishing.report import Citation, Span, Table, Text, plain
from chatreport.publishing.tables import emboldened
from chatreport.publishing.word_styles import PARAGRAPHS, TABLE, blank
from chatreport.publishing.word_xml import begin_field, bookmark, element, emptied, end_field, field, linked, shade

SMALL = PARAGRAPHS["Report Small Cell"][0] / PARAGRAPHS["Report Cell"][0]


def _need(span: Span) -> float:
    """Enough for the widest font that may stand in for Arial."""
    return fonts.width(span.text, 11.4 if span.bold else 10.4)


def _widths(rows: list[Text], numeric: list[bool], room: float, size: float = 1) -> tuple[list[float], bool]:
    """Where room is short, columns of words give way, so that figures do not wrap. Also whether that fails."""
    needs = [min(300, size * max(map(_need, column))) + 9 for column in zip(*rows[1:] or rows, strict=True)]
    needs = [
        max(need, *(fonts.width(word, 9.4) + 9 for word in ["", *name.text.split()]))
        for need, name in zip(needs, rows[0], strict=True)
    ]
    least = [need if flush else min(need, 64) for need, flush in zip(needs, numeric, strict=True)]
    if sum(least) < room < sum(needs):
        share = (room - sum(least)) / (sum(needs) - sum(least))
        return [low + (need - low) * share for need, low in zip(needs, least, strict=True)], False
    widths = needs if sum(needs) <= room else least
    return [width * room / sum(widths) for width in widths], sum(least) > room


class Writer:
    def __init__(self, edition: Edition) -> None:
        self.edition, self.report, self.words = edition, edition.report, edition.words
        self.document = blank(edition.house)
        self.bitmaps = pdf.bitmaps(edition)
        self.colours = {name: RGBColor.from_string(colour[1:]) for name, colour in edition.colours().items()}
        # python-docx searches all the styles each time that one is named, which is most of a table's cost.
        self.styles = {name: self.document.styles[name].style_id for name in PARAGRAPHS}
        self.bookmarks = count()
        page: Any = self.document.sections[-1]
        self.width = Emu(page.page_width - page.left_margin - page.right_margin).pt

    def paragraph(self, holder: Any, style: str, text: Text | str = "") -> Paragraph:
        paragraph = holder.add_paragraph()
        paragraph._p.style = self.styles[style]
        self.rich(paragraph, [Span(text=text)] if isinstance(text, str) else text)
        return paragraph

    def rich(self, paragraph: Paragraph, text: Text) -> None:
        for span in text:
            if span.text:
                run = paragraph.add_run(span.text)
                if span.bold:
                    run.bold = True
            if span.citation:
                link = element("hyperlink", anchor=f"source_{span.citation}")
                linked(paragraph, f"[{span.citation}]", link).font.superscript = True

    def grid(self, holder: Any, widths: list[float], rows: int = 1) -> list[list[Any]]:
        """A table of fixed column widths, as rows of empty cells."""
        table = holder.add_table(rows, len(widths))
        if holder is not self.document:  # a cell adds a blank line after its table
            holder._tc.remove(holder._tc[-1])
        table.autofit = False
        cells = [list(row.cells) for row in table.rows]
        for index, width in enumerate(widths):
            table.columns[index].width = Pt(width)
            for row in cells:
                emptied(row[index]).width = Pt(width)
        return cells

    def table(self, holder: Any, table: Table, numeric: list[bool], width: float) -> list[list[Any]]:
        """Returns the cells below the header."""
        rows: list[tuple[str, Text]] = [
            (r.style, spans) for r, spans in zip(table.rows, emboldened(table), strict=True)
        ]
        headed = any(table.header)
        rows[:0] = [("header", [Span(text=name) for name in table.header])] if headed else []
        if not rows:
            return []
        widths, tight = _widths([spans for _, spans in rows], numeric, width)
        if tight:
            widths, _ = _widths([spans for _, spans in rows], numeric, width, SMALL)
        cells, body = self.grid(holder, widths, len(rows)), "Report Small Cell" if tight else "Report Cell"
        made = cells[0][0]._parent
        made.style = TABLE
        look = element("tblLook", val="0420" if headed else "0400", firstRow=int(headed))
        made._tbl.tblPr.replace(made._tbl.tblPr.find(look.tag), look)
        for (style, spans), row in zip(rows, cells, strict=True):
            row[0]._tc.getparent().get_or_add_trPr().append(element("tblHeader" if style == "header" else "cantSplit"))
            for span, cell, flush in zip(spans, row, numeric, strict=True):
                paragraph = self.paragraph(cell, "Report Column" if style == "header" else body, [span])
                if flush:
                    paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
                if len(rows) <= 20 and holder is self.document and cell is row[0]:
                    paragraph.paragraph_format.keep_with_next = True
                if style == "minor" and cell is row[0]:
                    paragraph.paragraph_format.left_indent = Pt(7)
        return cells[headed:]

    def exhibit(self, holder: Any, panel: Panel, width: float) -> None:
        caption = self.paragraph(holder, "Caption")
        if panel.number:
            caption.add_run(self.words["exhibit"] + " ")
            field(caption, r"SEQ Exhibit \* ARABIC", str(panel.number))
            caption.add_run(self.words["pair"].format("", ""))
        self.rich(caption, panel.title)
        if isinstance(panel.body, Table):
            cells = self.table(holder, panel.body, panel.numeric, width)
            for cell, fill in zip(chain(*cells), chain(*panel.fills), strict=True):
                shade(cell, fill)
            if base := panel.body.base:
                shade(cells[base[0]][base[1]], self.edition.colours()["soft"])
        else:
            run = self.paragraph(holder, "Report Picture").add_run()
            picture = run.add_picture(io.BytesIO(self.bitmaps[panel.picture]), width=Pt(width))
            if (excess := picture.height / Pt(600)) > 1:
                picture.width, picture.height = Emu(int(picture.width / excess)), Pt(600)
            picture._inline.attrib.update({"distL": "0", "distR": "0"})
            picture._inline.docPr.set("descr", plain(panel.title))
        self.paragraph(holder, "Report Source", "\n".join(panel.foot))

    def abreast(self, row: list[Panel]) -> None:
        if len(row) == 1:
            return self.exhibit(self.document, row[0], self.width)
        [cells] = self.grid(self.document, [self.width / 2] * 2)
        cells[0]._tc.getparent().get_or_add_trPr().append(element("cantSplit"))
        for cell, panel in zip(cells, row, strict=True):
            self.exhibit(cell, panel, self.width / 2 - 12)
        self.paragraph(self.document, "Report Cell")  # or Word would join this table to the next
        return None

    def front(self) -> None:
        edition, report, document = self.edition, self.report, self.document
        if logo := edition.house.logo_png():
            self.paragraph(document, "Report Picture").add_run().add_picture(io.BytesIO(logo), height=Pt(22))
        kicker = " · ".join(filter(None, [report.kicker, edition.house.name, edition.audience]))
        self.paragraph(document, "Report Kicker", kicker)
        self.paragraph(document, "Report Company", report.company)
        self.paragraph(document, "Subtitle", " · ".join(filter(None, [report.context, edition.date])))
        self.paragraph(document, "Title", report.title)
        if report.call or report.key_data.rows or edition.price_chart:
            self.sidebar(self.width * 176 / FULL)
        for paragraph in report.summary:
            self.paragraph(document, "Normal", paragraph.text)
        self.paragraph(document, "Report Source", report.authorship)._p.add_r().append(element("br", clear="all"))
        if edition.financials:
            self.abreast([edition.financials])

    def sidebar(self, width: float) -> None:
        """A floating table, so that the summary beside it is ordinary body text."""
        [[cell]] = self.grid(self.document, [width])
        floating = element(
            "tblpPr", leftFromText=280, vertAnchor="text", horzAnchor="margin", tblpXSpec="right", tblpY=1
        )
        cell._parent._tbl.tblPr.insert(0, floating)
        shade(cell, self.edition.colours()["wash"])
        if call := self.report.call:
            self.paragraph(cell, "Report Rating", call.header[0])
            self.paragraph(cell, "Report Source", call.header[1])
            self.pairs(cell, call, width - 12)
        if self.report.key_data.rows:
            self.paragraph(cell, "Caption", self.words["key_data"])
            self.pairs(cell, self.report.key_data, width - 12)
        if self.edition.price_chart:
            self.exhibit(cell, self.edition.price_chart, width - 12)
        else:
            self.paragraph(cell, "Report Cell")  # a cell must end in a paragraph

    def pairs(self, cell: Any, table: Table, width: float) -> None:
        self.table(cell, Table(header=[], rows=table.rows), [at > 0 for at in range(len(table.header))], width)

    def contents(self) -> None:
        """One field over all the lines. Word adds the page numbers when it is updated."""
        self.paragraph(self.document, "Heading 2", self.words["contents"]).paragraph_format.page_break_before = True
        lines = [self.paragraph(self.document, "Report Note") for _ in self.edition.parts]
        begin_field(lines[0], r'TOC \o "1-1" \h')
        for at, (line, part) in enumerate(zip(lines, self.edition.parts, strict=True)):
            linked(line, plain(part.heading), element("hyperlink", anchor=f"part_{at}"))
        end_field(lines[-1])

    def source(self, citation: Citation) -> None:
        paragraph = self.paragraph(self.document, "Report Note", f"[{citation.number}] ")
        bookmark(paragraph, f"source_{citation.number}", next(self.bookmarks))
        if citation.url:
            link = element("hyperlink")
            link.set(qn("r:id"), self.document.part.relate_to(citation.url, RELATIONSHIP_TYPE.HYPERLINK, True))
            linked(paragraph, citation.source, link).font.color.rgb = self.colours["house"]
        else:
            paragraph.add_run(citation.source)
        if citation.quote:
            paragraph.add_run(self.words["pair"].format("", f"“{citation.quote}”"))

    def appendices(self, appendices: list[Appendix], style: str) -> None:
        for appendix in appendices:
            self.paragraph(self.document, "Heading 2", appendix.heading)
            for item in appendix.items:
                self.paragraph(self.document, style, item)

    def margins(self) -> None:
        """The running header and footer. A template keeps its own, and gains only the audience label."""
        edition, page = self.edition, self.document.sections[-1]
        if edition.house.docx_template:
            facing = self.document.settings.odd_and_even_pages_header_footer
            for header in [page.header, page.even_page_header][: 1 + facing] if edition.audience else []:
                self.paragraph(header, "Header", edition.audience)
            return
        page.different_first_page_header_footer = True
        running = f"{self.report.company} · {self.report.kicker}\t{edition.audience}  {edition.date}"
        lines = [self.paragraph(emptied(page.header), "Header", running)]
        for footer in (page.footer, page.first_page_footer):
            lines.append(self.paragraph(emptied(footer), "Footer", self.words["footer"] + "\t"))
            field(lines[-1], "PAGE", "1")
        for line in lines:
            line.paragraph_format.tab_stops.add_tab_stop(Pt(self.width), WD_TAB_ALIGNMENT.RIGHT)

    def properties(self) -> None:
        properties = self.document.core_properties
        properties.title = plain(self.report.title)[:255]
        properties.author = properties.last_modified_by = self.edition.house.name
        properties.created = properties.modified = datetime.combine(self.report.as_of, time())
        properties.comments, properties.language = self.words["notice"], self.report.lang


def render(edition: Edition) -> bytes:
    writer = Writer(edition)
    writer.front()
    if edition.long:
        writer.contents()
    for at, part in enumerate(edition.parts):
        bookmark(writer.paragraph(writer.document, "Heading 1", part.heading), f"part_{at}", next(writer.bookmarks))
        for paragraph in part.paragraphs:
            writer.paragraph(writer.document, "Normal", paragraph.text)
        for row in part.rows:
            writer.abreast(row)
    writer.appendices(edition.lists, "List Bullet")
    if edition.report.citations:
        writer.paragraph(writer.document, "Heading 2", edition.words["sources"])
    for citation in edition.report.citations:
        writer.source(citation)
    writer.appendices(edition.notices, "Report Note")
    writer.margins()
    writer.properties()
    writer.document.save(saved := io.BytesIO())
    return saved.getvalue()

"""The Word document that a report is written into: the house's template or our own, with every style that we use."""

import io
import zipfile
from typing import Any

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor
from lxml.etree import XMLSyntaxError

from chatreport.errors import BadInput
from chatreport.publishing.house import House

MOST_BYTES = 200_000_000  # of a template, unpacked
TABLE = "Report Table"
# name: size, colour, bold, points before, points after, kept with the next paragraph
PARAGRAPHS = {
    "Normal": (9.5, "ink", False, 0, 7, False),
    "Report Kicker": (8.5, "house", True, 0, 2, True),
    "Report Company": (19, "ink", True, 0, 0, True),
    "Subtitle": (9.5, "muted", False, 0, 10, True),
    "Title": (19, "house", True, 0, 10, True),
    "Report Rating": (16, "house", True, 6, 0, True),
    "Heading 1": (13, "house", True, 16, 6, True),
    "Heading 2": (10.5, "house", True, 12, 4, True),
    "Caption": (9, "ink", True, 8, 3, True),
    "Report Cell": (8, "ink", False, 1.5, 1.5, False),
    "Report Small Cell": (6.5, "ink", False, 1.5, 1.5, False),
    "Report Column": (8, "paper", True, 1.5, 1.5, True),
    "Report Picture": (8.5, "ink", False, 0, 0, True),
    "Report Source": (7.5, "muted", False, 2, 6, False),
    "Report Note": (8.5, "ink", False, 0, 4, False),
    "List Bullet": (8.5, "ink", False, 0, 3, False),
    "Header": (8, "muted", False, 0, 0, False),
    "Footer": (8, "muted", False, 0, 0, False),
}
TABLE_STYLE = """<w:style {namespace} w:type="table" w:customStyle="1" w:styleId="ReportTable"><w:name w:val="{name}"/>
<w:tblPr><w:tblBorders><w:bottom w:val="single" w:sz="6" w:color="{house}"/>
<w:insideH w:val="single" w:sz="2" w:color="{rule}"/></w:tblBorders>
<w:tblCellMar><w:left w:w="70" w:type="dxa"/><w:right w:w="70" w:type="dxa"/></w:tblCellMar></w:tblPr>
<w:tblStylePr w:type="firstRow">
<w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="{house}"/></w:tcPr></w:tblStylePr></w:style>"""


def _template(house: House) -> Document:
    """The template emptied of its sample text. A .dotx differs from a .docx only in its declared type."""
    assert house.docx_template
    try:
        with zipfile.ZipFile(house.docx_template) as source, zipfile.ZipFile(copy := io.BytesIO(), "w") as target:
            if sum(entry.file_size for entry in source.infolist()) > MOST_BYTES:
                raise ValueError(f"it unpacks to more than {MOST_BYTES // 10**6} MB")
            for name in source.namelist():
                content = source.read(name)
                if name == "[Content_Types].xml":
                    content = content.replace(b"wordprocessingml.template.main", b"wordprocessingml.document.main")
                target.writestr(name, content)
        document = docx.Document(copy)
    except (OSError, KeyError, ValueError, zipfile.BadZipFile, XMLSyntaxError) as error:
        raise BadInput(
            f"{house.docx_template}: not a usable Word file ({error}). Set [house] docx_template to a .docx or .dotx."
        ) from error
    # Only the last section outlives the sample text, so it must own the headers that it inherited.
    *earlier, last = document.element.sectPr_lst
    for reference in (each for page in earlier[::-1] for each in page.xpath("w:headerReference | w:footerReference")):
        if not any(own.tag == reference.tag and own.type_ == reference.type_ for own in last):
            last.insert(0, reference)
    document.element.body.clear_content()
    return document


def _restyle(style: Any, colours: dict[str, str]) -> None:
    size, colour, bold, before, after, kept = PARAGRAPHS[style.name]
    for old in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing | w:pPr/w:tabs"):
        old.getparent().remove(old)
    style.font.size, style.font.bold = Pt(size), bold or None
    style.font.color.rgb = RGBColor.from_string(colours[colour])
    shape = style.paragraph_format
    shape.space_before, shape.space_after, shape.keep_with_next = Pt(before), Pt(after), kept
    shape.line_spacing = 1.15 if style.name == "Normal" else 1


def _own(document: Document) -> None:
    """A4, in fonts that come with Word."""
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = Mm(16)
    page.top_margin, page.bottom_margin, page.header_distance, page.footer_distance = Mm(20), Mm(18), Mm(10), Mm(9)
    for name in ("Normal", "Title", "Heading 1", "Heading 2"):
        family = "Arial" if name == "Normal" else "Georgia"
        document.styles[name].font.name = family
        document.styles[name].element.rPr.rFonts.set(qn("w:eastAsia"), "Microsoft YaHei")
    for setting in document.settings.element.xpath("w:compat/w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")  # or Word opens it in compatibility mode


def blank(house: House) -> Document:
    """A style that the template defines is left as it is."""
    document = _template(house) if house.docx_template else docx.Document()
    colours = {name: colour[1:].upper() for name, colour in house.palette("en").named().items()}
    colours["paper"] = "FFFFFF"
    for name in PARAGRAPHS:
        if name not in document.styles:
            style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, builtin=not name.startswith("Report"))
            style.base_style = document.styles["Normal"] if name != "Normal" else None
        elif house.docx_template:
            continue
        _restyle(document.styles[name], colours)
    if TABLE not in document.styles:
        document.styles.element.append(parse_xml(TABLE_STYLE.format(namespace=nsdecls("w"), name=TABLE, **colours)))
    if not house.docx_template:
        _own(document)
    return document

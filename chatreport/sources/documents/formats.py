"""Tell a file's format from its content, and read it into blocks."""

import io
import re
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from chatreport.errors import BadInput
from chatreport.sources.documents.blocks import Block
from chatreport.sources.tables.files import decode, read_bytes

Format = Literal["pdf", "docx", "bundle", "html", "feed", "json", "text"]
_OPENINGS: dict[Format, re.Pattern[str]] = {
    "bundle": re.compile(r"(?:-----BEGIN PRIVACY.{0,600})?<(?:SEC-DOCUMENT|SEC-HEADER|SUBMISSION|DOCUMENT)>", re.S),
    "feed": re.compile(r"(?:<[?!][^>]*>\s*)*<(?:rss|feed|rdf:RDF)\b"),
    "html": re.compile(r"(?=<).*?<(?:html|head|body|meta|div|p|h[1-6]|table|article)[\s>]", re.I | re.S),
    "json": re.compile(r"\{\s*[\"}]|\[\s*[{\]]"),
}
_WORDS = re.compile(r"(?:[A-Za-z]\S{0,20} (?:\S{1,20} )?){3}[a-z]|[\u4e00-\u9fff]{2}.{0,20}[，。]")
_LAST_CELLS = re.compile(r"""[,;\t][-–\d.,;\t%()"$]*$(?<![.%])(?<![a-z][,;])""")
_EXHIBIT = re.compile(r"(?:10-[KQ]|20-F|40-F|[68]-K)(?:/A)?|EX-(?:99|13)[\d.]*")


@dataclass(frozen=True)
class Part:
    """One document of a file; only an EDGAR bundle has several."""

    blocks: list[Block]
    declared: dict[str, str] = field(default_factory=dict)  # by front matter, a meta tag or the bundle's header


def sniff(data: bytes, file: str) -> tuple[Format, str]:
    """The format and, unless it is a binary one, the text."""
    if b"%PDF-" in data[:1024]:
        return "pdf", ""
    if data.startswith(b"PK\x03\x04") and _holds(data, "word/document.xml"):
        return "docx", ""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise BadInput(f"{file}: not a document that can be read. Save it as PDF, DOCX, HTML, Markdown or text.")
    text = decode(data, file)
    opening = text[:4000].lstrip()
    return next((name for name, start in _OPENINGS.items() if start.match(opening)), "text"), text


def _holds(archive: bytes, name: str) -> bool:
    try:
        return name in zipfile.ZipFile(io.BytesIO(archive)).namelist()
    except zipfile.BadZipFile:
        return False


def is_prose(text: str) -> bool:
    """Whether text is mostly sentences, rather than rows of cells with a remark or two."""
    lines = [line.strip() for line in text[:20_000].splitlines() if not line.startswith("|")]
    rows = {line for line in lines if _LAST_CELLS.search(line[-60:]) and "。" not in line}
    prose = sum(len(line) for line in lines if line not in rows and _WORDS.search(line))
    return prose > 0 and prose >= sum(map(len, rows))


def parts(form: Format, data: bytes, text: str, file: str) -> list[Part]:
    from chatreport.sources.documents.html import read_html
    from chatreport.sources.documents.plain import read_text

    if form == "pdf":
        from chatreport.sources.documents.layout import read_pdf

        return [Part(read_pdf(data, file))]
    if form == "docx":
        from chatreport.sources.documents.word import read_docx

        return [Part(read_docx(data, file))]
    if form == "bundle":
        return _bundle(text, file)
    return [Part(*(read_html if form == "html" else read_text)(text, file))]


def _bundle(text: str, file: str) -> list[Part]:
    """The report and its press exhibits, without the pictures, schemas and certifications filed beside them."""
    header, *documents = text.split("<DOCUMENT>")
    filed = (
        {"filed": found[1]} if (found := re.search(r"(?:FILED AS OF DATE:|<FILING-DATE>)\s*(\d{8})", header)) else {}
    )
    filing = re.search(r"ACCESSION NUMBER:\s*([\d-]+).*?CENTRAL INDEX KEY:\s*(\d+)", header[:5000], re.S)
    found_parts = []
    for document in documents:
        tags = dict(re.findall(r"<(TYPE|FILENAME)>(\S+)", document[:400]))
        body = document.partition("<TEXT>")[2].partition("</TEXT>")[0].strip()
        if not _EXHIBIT.fullmatch(tags.get("TYPE", "")) or body.startswith(("<PDF>", "begin 644")):
            continue
        (part,) = parts("html" if re.search(r"(?i)<(?:html|div|p)\b", body[:5000]) else "text", b"", body, file)
        declared = filed | {"type": tags["TYPE"]}
        if filing:
            folder = f"{int(filing[2])}/{filing[1].replace('-', '')}"
            declared["url"] = f"https://www.sec.gov/Archives/edgar/data/{folder}/{tags.get('FILENAME', '')}"
        found_parts.append(Part(part.blocks, declared))
    # An 8-K that has exhibits only points to them.
    exhibits = [part for part in found_parts if not part.declared["type"].startswith(("8-K", "6-K"))]
    return exhibits or found_parts


def read_blocks(path: Path) -> list[Block]:
    """A PDF, DOCX, HTML, Markdown or text file as headings, paragraphs and tables, in reading order."""
    data = read_bytes(path, str(path))
    form, text = sniff(data, str(path))
    return [block for part in parts(form, data, text, str(path)) for block in part.blocks]

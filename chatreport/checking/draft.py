"""A person's draft as Markdown, whatever it was saved as."""

import re
from dataclasses import dataclass
from pathlib import Path

from chatreport.checking.lexicon import HAN
from chatreport.errors import BadInput
from chatreport.sources.documents import Block, read_blocks
from chatreport.sources.documents.formats import sniff
from chatreport.sources.tables.files import read_bytes


@dataclass(frozen=True)
class Draft:
    text: str
    pages: list[int]  # of each line, for a PDF; otherwise empty

    def page(self, line: int) -> int:
        return self.pages[line - 1] if self.pages else 0


def names_beside(ticker: str, text: str) -> list[str]:
    """What a draft calls a company where it gives the ticker: Kweichow Moutai (600519.SH), 苹果公司（AAPL）."""
    bracket = rf" ?[(（](?:[A-Za-z]+[:：] ?)?{re.escape(ticker)}(?![A-Za-z\d])"
    latin = re.findall(rf"((?:[A-Z][\w&'-]{{1,30}} ){{0,3}}[A-Z][\w&'-]{{1,30}}){bracket}", text, re.ASCII)
    han = re.findall(rf"(?<![{HAN}])([{HAN}]{{2,8}}?)(?:公司)?{bracket}", text)
    return [*latin, *(name.split()[-1] for name in latin), *han]


def read_draft(path: Path) -> Draft:
    """Markdown and text keep their own lines. Any other format gets a line for each paragraph and table row."""
    form, text = sniff(read_bytes(path, str(path)), str(path))
    if form in ("text", "json", "feed") or (path.suffix.lower() in (".md", ".markdown") and form == "html"):
        draft = Draft(text.replace("\r\n", "\n").replace("\r", "\n"), [])
    else:
        draft = from_blocks(read_blocks(path))
    if not draft.text.strip():
        raise BadInput(f"{path}: there is no text in it. If it is a scan, run OCR on it first.")
    return draft


def from_blocks(blocks: list[Block]) -> Draft:
    lines = [(line, block.page) for block in blocks for line in (*_lines(block), "")]
    pages = [page for _, page in lines]
    return Draft("\n".join(line for line, _ in lines), pages if any(pages) else [])


def _lines(block: Block) -> list[str]:
    if block.kind == "table":
        return [
            "| " + " | ".join(" ".join(cell.replace("|", "/").split()) for cell in row) + " |" for row in block.rows
        ]
    text = " ".join(block.text.split())
    return ["#" * min(block.level or 3, 6) + " " + text if block.kind == "heading" else text]

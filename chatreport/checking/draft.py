"""A person's draft as Markdown, whatever it was saved as."""

from dataclasses import dataclass
from pathlib import Path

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

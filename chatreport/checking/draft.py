"""A person's draft as Markdown, whatever it was saved as."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from pathlib import Path

from chatreport.checking.layout import flatten
from chatreport.checking.lexicon import ATOM, HAN, either, is_chinese, listed, matches
from chatreport.checking.times import When, time_of
from chatreport.errors import BadInput
from chatreport.sources.documents import Block, read_blocks
from chatreport.sources.documents.formats import sniff
from chatreport.sources.tables.files import read_bytes

_CAPTION = re.compile(r"(?:Exhibit|Figure|Table|图表|图|表) ?\d")
_SOURCE = re.compile(r"(?=Sources?:|(?:资料|数据)来源)")
_NUMBERS = re.compile(r"[-+−$(]*\d[-+−$()\d.,% ]*")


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


def cut_off(text: str) -> date | None:
    """The day of the data, if the draft is a report of ours. In anyone else's the same words may date a balance."""
    if "ChatReport" not in text:
        return None
    for words in re.findall(f"(?:{either(listed('cut_off'))}) ?(.{{6,24}}?)[.。]", " ".join(flatten(text).split()))[
        -1:
    ]:
        for key, match, fields in matches(words, [*ATOM.finditer(words)][:1]):
            if key == "periods" and isinstance(when := time_of(key, match, fields)[1], When) and when.on:
                return when.on
    return None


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
    lines: list[tuple[str, int]] = []
    for block in blocks:
        for piece in _pieces(block):
            if block.page and len(lines) > 1 and _runs_on(lines[-2][0], piece[0]):
                lines[-2] = lines[-2][0] + " " * (not is_chinese(piece[0])) + piece[0], lines[-2][1]
            else:
                lines += [(line, block.page) for line in (*piece, "")]
    pages = [page for _, page in lines]
    return Draft("\n".join(line for line, _ in lines), pages if any(pages) else [])


def _runs_on(last: str, line: str) -> bool:
    """A PDF's paragraph may be cut in mid-sentence, by a page's end or a heading in the margin."""
    closed = re.search(r"^[|#]|[.!?。！？:：](?:\W|\[\d+\])*$", last) or _SOURCE.search(last)
    return _is_prose(last) and not closed and line[:1] not in "|#"


def _is_prose(text: str) -> bool:
    return len(re.findall(rf"[a-z]{{2,}}|[{HAN}]{{1,3}}", text)) > 9 and bool(re.search(r"[.,] |[，。]", text))


def _pieces(block: Block) -> Iterator[list[str]]:
    """The lines of each paragraph, heading or table that the block holds."""
    if block.kind != "table":
        text = " ".join(block.text.split())
        if block.page and _NUMBERS.fullmatch(text):
            return  # a chart's label or tick
        yield ["#" * min(block.level or 3, 6) + " " + text if block.kind == "heading" else text]
        return
    rows = [[" ".join(cell.replace("|", "/").split()) for cell in row] for row in block.rows]
    for is_layout, group in groupby(rows, _is_layout):
        if is_layout:
            yield from ([part] for row in group for cell in dict.fromkeys(row) for part in _SOURCE.split(cell) if part)
        elif (table := [row for row in group if not (block.page and _is_plotted(row))]) and not _is_contents(table):
            filled = [at for at in range(max(map(len, table))) if not at or any(any(row[at : at + 1]) for row in table)]
            yield ["| " + " | ".join("".join(row[at : at + 1]) for at in filled) + " |" for row in table]


def _is_layout(row: list[str]) -> bool:
    """Prose and captions that only stand in a grid to be placed on the page."""
    captioned = any(_CAPTION.match(cell) or _SOURCE.search(cell) for cell in row)
    return captioned or (any(map(_is_prose, row)) and not any(map(_NUMBERS.fullmatch, row)))


def _is_contents(rows: list[list[str]]) -> bool:
    """Titles, each with a page number no lower than the last."""
    cells = [list(filter(None, row)) for row in rows]
    pages = [int(row[1]) for row in cells if len(row) == 2 and re.fullmatch(r"[0-9]{1,2}", row[1])]
    return len(pages) > max(3, len(rows) - 2) and pages == sorted(pages)


def _is_plotted(row: list[str]) -> bool:
    """A chart's labels and ticks come out of a PDF as rows of numbers alone."""
    numbers = [cell for cell in row if _NUMBERS.fullmatch(cell) and not re.fullmatch(r"20\d\d", cell)]
    return row[0] in ("", *numbers) and bool(numbers)

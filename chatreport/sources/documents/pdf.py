"""The lines of a PDF, each cut into cells where its words stand far apart."""

import ctypes
import re
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from chatreport.errors import BadInput
from chatreport.sources.documents.blocks import BULLET, FIGURE, Cell
from chatreport.sources.documents.text import join, tidy
from chatreport.sources.documents.wording import wording

MAX_PAGES = 3000
_PDFIUM = threading.Lock()  # the library is not thread-safe
_NUMBERING = re.compile(
    r"[(（]?(?:\d{1,2}|[a-z一二三四五六七八九十]{1,3})[)）.、]{1,2}|第.{1,3}[节章]|(?i:item)\s\d\d?\w?\.?"
)
_HEAVY = re.compile(rb"bold|black|heavy|hei\b|demi", re.IGNORECASE)


@dataclass(slots=True)
class Line:
    cells: list[Cell]
    page: int
    y: float  # of its baseline, up from the foot of the page
    first_y: float  # of its first word's, which differs where that ends a wrapped cell
    height: float
    bold: bool
    in_margin: bool

    @property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.cells)

    @property
    def left(self) -> float:
        return self.cells[0].left

    @property
    def right(self) -> float:
        return self.cells[-1].right


def read_lines(data: bytes, file: str) -> list[list[Line]]:
    """The lines of each page."""
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(data)) as document:
            if len(document) > MAX_PAGES:
                raise BadInput(f"{file}: {len(document):,} pages is over the limit of {MAX_PAGES:,}. Split it.")
            pages = [_Page(document, number).lines() for number in range(len(document))]
    except pdfium.PdfiumError as error:
        raise BadInput(f"{file}: {error} Save an unlocked, complete copy of the PDF.") from error
    if not any(pages):
        raise BadInput(f"{file}: the PDF holds pictures of pages and no text. Run OCR on it first.")
    return pages


class _Page:
    def __init__(self, document: pdfium.PdfDocument, index: int) -> None:
        self.page, self.number = document[index], index + 1
        self.text = self.page.get_textpage()

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        with closing(self.page), closing(self.text):
            # PDFium counts in UTF-16 units, so a character beyond them is given a second place.
            content = re.sub("[\U00010000-\U0010ffff]", "\\g<0>\u200b", self.text.get_text_range())
            for words in self._runs(content):
                line = self._line(words)
                if not line.cells:
                    continue
                if lines and _beside(lines[-1], line):
                    lines[-1].cells = _cells([*lines[-1].cells, *line.cells], lines[-1].height)
                else:
                    lines.append(line)
        return lines

    def _runs(self, content: str) -> Iterator[list[tuple[int, str]]]:
        """Each line's words with their positions. PDFium runs a line on where it ends in a hyphen."""
        for line in re.finditer(r"[^\r\n]+", content):
            words: list[tuple[int, str]] = []
            for word in re.finditer(r"\S+", line[0]):
                start, text = line.start() + word.start(), word[0]
                head, mark, tail = text.partition("\ufffe")
                if mark and head and raw.FPDFText_IsHyphen(self.text, self._index(start + len(head))) == 1:
                    yield [*words, (start, head + "-")]
                    words, start, text = [], start + len(head) + 1, tail
                if text:
                    words.append((start, text))
            if words:
                yield words

    def _index(self, position: int) -> int:
        return raw.FPDFText_GetCharIndexFromTextIndex(self.text.raw, position)

    def _box(self, position: int) -> raw.FS_RECTF:
        box = raw.FS_RECTF()
        raw.FPDFText_GetLooseCharBox(self.text.raw, self._index(position), box)
        return box

    def _line(self, words: list[tuple[int, str]]) -> Line:
        extents = [Cell(self._box(at).left, self._box(at + len(text) - 1).right, _spelt(text)) for at, text in words]
        typical = max(words, key=lambda word: len(word[1]))[0]
        box, y = self._box(typical), self._baseline(typical)
        height = max(box.top - box.bottom, 1)
        bold = self._bold(typical) and self._bold(words[-1][0] + len(words[-1][1]) - 1)
        in_margin = not 0.085 < y / self.page.get_height() < 0.92
        return Line(_cells(extents, height), self.number, y, self._baseline(words[0][0]), height, bold, in_margin)

    def _baseline(self, position: int) -> float:
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self.text.raw, self._index(position), x, y)
        return y.value

    def _bold(self, position: int) -> bool:
        font = ctypes.create_string_buffer(128)
        raw.FPDFText_GetFontInfo(self.text.raw, self._index(position), font, len(font), None)
        return bool(_HEAVY.search(font.value))


def _beside(before: Line, after: Line) -> bool:
    return abs(before.y - after.y) < 0.2 * before.height and after.left >= before.right - 1


def _cells(words: list[Cell], height: float) -> list[Cell]:
    cells: list[Cell] = []
    for word in (word for word in words if word.text):
        if cells and not _apart(cells, word, height):
            touching = word.left - cells[-1].right < 0.05 * height
            text = join(cells[-1].text, word.text) if touching else f"{cells[-1].text} {word.text}"
            cells[-1] = Cell(cells[-1].left, word.right, text)
        else:
            cells.append(word)
    return cells


def _apart(cells: list[Cell], word: Cell, height: float) -> bool:
    last, gap = cells[-1].text, (word.left - cells[-1].right) / height
    if gap < 0.4 or (len(cells) == 1 and (BULLET.fullmatch(last) or _NUMBERING.fullmatch(last))):
        return False
    next_figure = len(cells) > 1 and bool(FIGURE.fullmatch(last)) and not word.text.isalpha()
    return gap > 0.9 or next_figure


def _spelt(word: str) -> str:
    """The word with its ligatures written out."""
    if word.isascii() and word.isprintable():
        return word
    word = re.sub("[\ufb00-\ufb06\u2f00-\u2fdf]", lambda found: unicodedata.normalize("NFKC", found[0]), word)
    return tidy(re.sub("\ufffe(?=([a-z]*))", lambda gap: _ligature(gap[1]), word))


def _ligature(following: str) -> str:
    known = (letters for letters, ends in wording()["ligatures"].items() if following.startswith(tuple(ends)))
    return next(known, "fi") if following else ""

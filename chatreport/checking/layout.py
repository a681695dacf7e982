"""Cut Markdown into headings, paragraphs, tables and sentences without moving a character."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Literal

from chatreport.checking.lexicon import HAN, listed

Span = tuple[int, int]

CITATION = re.compile(r"\[\^([^\]\s]{1,80})\]")
QUOTATION = re.compile(r'“([^“”]{1,3000})”|"([^"]{1,3000})"|「([^「」]{1,3000})」')
FOOTNOTE = re.compile(r" *\[\^([^\]\s]{1,80})\]:")
_MARKUP = re.compile(
    r"(?<=\])\([^()\s]{1,2000}\)|https?://[^\s)>\]]+|</?[a-zA-Z][a-zA-Z0-9]*(?: [a-z-]+=\"[^\"\n]{0,500}\")* ?/?>"
    r"|[*`\\]|~~|(?<!\w)_+|_+(?!\w)"
)
_ENTITY = re.compile(r"&#?\w{2,8};")
_MARKER = re.compile(r" *(?:> *)*(?:(#{1,6}) +|([-+•·▪◦●]|\d{1,2}[.)]) +)?")
_RULE = re.compile(r"[ |:]*[-=][ |:=-]*")
_STOP = re.compile(r"""(?:[.!?]+(?=[\s"”')\[]|$)|[。!?])["”」')]*(?: *\[\^[^\]\s]{1,80}\])*""")
_LABEL = re.compile(rf" *[A-Z{HAN}][^.。,:\d]{{1,30}}:")
_SAME = {"’": "'", "‘": "'", "−": "-", "‑": "-", "‐": "-", "﹣": "-"}


@dataclass
class Block:
    kind: Literal["heading", "paragraph", "table", "footnote"]
    start: int
    end: int
    level: int = 0
    nested: bool = False  # an indented item of a list
    rows: list[list[Span]] = field(default_factory=list)


@cache
def _plain(character: str) -> str:
    if character != "\n" and (character.isspace() or unicodedata.category(character) == "Cf"):
        return " "
    if character.isdecimal():
        return str(int(character))
    usual = unicodedata.normalize("NFKC", character)
    keep = len(usual) != 1 or len(usual.lower()) != 1 or unicodedata.category(character) == "No"
    return _SAME.get(character, character if keep else usual)


def flatten(text: str) -> str:
    """The text at the same length, with markup blanked and full-width forms narrowed."""
    text = _ENTITY.sub(lambda found: html.unescape(found[0]).replace("\n", " ").ljust(len(found[0])), text)
    text = re.sub(r"(?m)^( *)\*(?= )", r"\1-", text.translate({ord(each): _plain(each) for each in set(text)}))
    return _MARKUP.sub(lambda found: " " * len(found[0]), text)


def blocks(flat: str) -> list[Block]:
    found: list[Block] = []
    current: Block | None = None
    for line in re.finditer(r"[^\n]*\n?", flat):
        text, start = line[0].rstrip(), line.start()
        end = start + len(text)
        marker = _MARKER.match(text)
        assert marker
        if not text:
            current = None
        elif _RULE.fullmatch(text):
            current = _ruled(current, text, flat)
        elif "|" in text and (text.lstrip().startswith("|") or (current and current.kind == "table")):
            if not current or current.kind != "table":
                found.append(current := Block("table", start, end))
            current.rows.append(_cells(flat, start, end))
            current.end = end
        elif marker[1]:
            found.append(Block("heading", start + marker.end(), end, len(marker[1])))
            current = None
        elif FOOTNOTE.match(text):
            found.append(current := Block("footnote", start, end))
        elif (
            current
            and current.kind != "table"
            and not marker[2]
            and not _starts_afresh(flat[max(start - 200, 0) : start], text)
        ):
            current.end = end
        else:
            found.append(
                current := Block("paragraph", start + marker.end(), end, nested=bool(marker[2]) and text[:2] == "  ")
            )
    return found


def _starts_afresh(above: str, line: str) -> bool:
    """Notes put one statement on a line, with no full stop. Wrapped prose fills its lines."""
    last = above.rstrip().rpartition("\n")[2]
    short = len(last.encode()) < 56 and last[-1:] not in ".。,;:、"
    return bool(_LABEL.match(line)) or (short and bool(re.match(rf" *[A-Z{HAN}]", line)) and not last[-1:].islower())


def _ruled(above: Block | None, rule: str, flat: str) -> Block | None:
    """A line of dashes makes the line above it a table's header, or a heading."""
    if above and above.kind == "paragraph" and "\n" not in flat[above.start : above.end]:
        if "|" in rule:
            above.kind, above.rows = "table", [_cells(flat, above.start, above.end)]
        else:
            above.kind, above.level = "heading", 1 if "=" in rule else 2
    return above if above and above.kind == "table" else None


def _cells(flat: str, start: int, end: int) -> list[Span]:
    bars = [start - 1, *(start + bar.start() for bar in re.finditer(r"\|", flat[start:end])), end]
    cells = [(left + 1, right) for left, right in pairwise(bars)]
    return [cell for at, cell in enumerate(cells) if 0 < at < len(cells) - 1 or flat[slice(*cell)].strip()]


def sentences(flat: str, start: int, end: int, whole_quotations: bool = True) -> Iterator[Span]:
    """A sentence takes in the citations that follow its full stop."""
    quoted = QUOTATION.finditer(flat, start, end) if whole_quotations else ()
    inside = {at for found in quoted for at in range(found.start(), found.end() - 2)}
    for stop in _STOP.finditer(flat, start, end):
        word = re.split(r"[^a-z\d.]", flat[max(start, stop.start() - 8) : stop.start()].lower())[-1]
        shortened = stop[0] == "." and word in _abbreviations()
        if not shortened and stop.start() not in inside:
            yield start, stop.end()
            start = stop.end()
    if flat[start:end].strip():
        yield start, end


@cache
def _abbreviations() -> frozenset[str]:
    return frozenset(listed("abbreviations"))

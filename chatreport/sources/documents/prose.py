"""Blocks cut into clean passages of about a paragraph, each with a place to cite."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from chatreport.sources.documents.blocks import BULLET, Block
from chatreport.sources.documents.text import close_up, finished, is_chinese, join, sentences, tidy
from chatreport.sources.documents.wording import pattern, wording

MAX_PASSAGE = 900  # characters; Chinese says as much in half
_ITEM = re.compile(r"(?:PART [IV]+\W+)?ITEM (\d{1,2}[A-C]?)\b[\s.:—–-]*([A-Z\[].{2,150})", re.IGNORECASE)
_CHAPTER = re.compile(r"第[一二三四五六七八九十]{1,3}[节章] ?[^\d.…]{2,24}")
_FIGURES_IN_A_ROW = re.compile(r"(?:[-+(]?\d[\d,.]*+[%)]*+ ?){6}|[\d,.%-]{26}|\.{6}|…{3}")


class Excerpt(NamedTuple):
    text: str
    place: str
    outsider: bool = False


@dataclass
class Outline:
    """Where a reader has got to: the item or chapter, and the last heading within it."""

    part: str = ""
    heading: str = ""
    skipped_part: bool = False

    def enter(self, block: Block) -> bool:
        """Move on, if the block is a heading of any sort."""
        text = block.text
        if (item := _ITEM.fullmatch(text)) and len(sentences(item[2])) == 1 and item[2][0].isupper():
            self.part, self.heading = _item_name(item[1], item[2]), ""
            self.skipped_part = bool(pattern("skipped_items").search(item[2]))
        elif _CHAPTER.fullmatch(text):
            self.part, self.heading = text, ""
        elif block.kind == "heading" or _reads_as_heading(text):
            if _worth_citing(text):
                self.heading = _capitalised(close_up(text).rstrip(":："))
                self.skipped_part &= not re.search(r"(?i)notes to .*financial statements", text)
        else:
            return False
        return True

    @property
    def boilerplate(self) -> bool:
        return self.skipped_part or bool(pattern("legal_section").fullmatch(self.heading))

    def place(self, block: Block) -> str:
        page = f"p. {block.page}" if block.page else ""
        line = f"line {block.line}" if block.line else "opening"
        return ", ".join(filter(None, (page, self.part, self.heading if len(self.heading) <= 70 else ""))) or line


def _item_name(number: str, title: str) -> str:
    short = (name for phrase, name in wording()["items"].items() if re.match(f"(?:\\w+ ){{0,2}}{phrase}", title, re.I))
    return next(short, f"Item {number.upper()} {_capitalised(title.rstrip('.'))}"[:70])


def _capitalised(heading: str) -> str:
    return heading.title().replace("’S", "’s") if heading.isupper() and len(heading) > 6 else heading


def _reads_as_heading(text: str) -> bool:
    """Filings mark headings by type alone, so a short line that is no sentence counts as one."""
    if not text or finished(text) or BULLET.match(text) or text[-1] in ";,；，":
        return False
    if is_chinese(text):
        return len(text) <= 30 and not re.search("[，,：].", text)
    return len(text.split()) <= (5 if text[-1] == ":" else 12) and not re.search(r"[$%]", text)


def _worth_citing(heading: str) -> bool:
    debris = (
        r"^[(（].*[)）]$|^\W*$|[□√]|单位 ?[:：]|^(?i:part [iv]+|item \d+\w?|exhibit [\d.]+|ex-\d.*|\W*unaudited\W*)$"
    )
    return not re.search(debris, heading) and sum(map(str.isdigit, heading)) * 3 < len(heading)


def excerpts(blocks: Iterable[Block], formal: bool = False) -> list[Excerpt]:
    """The citable prose. In a `formal` document a paragraph with legal wording is legal through and through."""
    outline, found = Outline(), list[Excerpt]()
    for block in blocks:
        if outline.enter(block) or outline.boilerplate:
            continue
        place = outline.place(block)
        for paragraph in [block.text] if block.text else _prose_cells(block):
            for text in cut(paragraph, formal):
                if found and found[-1].place == place and _both_short(found[-1].text, text):
                    text = join(found.pop().text, text)
                found.append(Excerpt(text, place))
    return [excerpt for excerpt in found if substantial(excerpt.text)]


def _prose_cells(table: Block) -> list[str]:
    return [cell for row in table.rows for cell in dict.fromkeys(row) if len(cell) > 120 and finished(cell)]


def _size(text: str) -> int:
    return len(text) * (2 if is_chinese(text) else 1)


def _both_short(before: str, after: str) -> bool:
    return (finished(before) or before[-1] in ":：;；") and _size(before) < 160 and _size(before + after) < MAX_PASSAGE


def substantial(text: str) -> bool:
    return _size(text) >= 30 and text[-1] not in ":："


def cut(paragraph: str, formal: bool = False) -> Iterator[str]:
    """Runs of whole sentences, of even length, without boilerplate or the debris of tables."""
    paragraph = tidy(pattern("noise").sub("", paragraph))
    if (formal or len(paragraph) < 4000) and pattern("legal").search(paragraph):
        return
    bullet = BULLET.match(paragraph)
    pieces = [
        piece for sentence in sentences(paragraph[bullet.end() if bullet else 0 :]) for piece in _clauses(sentence)
    ]
    kept = [
        close_up(piece)
        for piece in pieces
        if _is_prose(piece) and (len(paragraph) < 4000 or not pattern("legal").search(piece))
    ]
    total = sum(map(_size, kept))
    target, run, size = total / (total // (MAX_PASSAGE * 0.8) + 1), list[str](), 0
    for piece in kept:
        if run and (size >= target or size + _size(piece) > MAX_PASSAGE):
            yield reduce(join, run)
            run, size = [], 0
        run.append(piece)
        size += _size(piece) + 1
    if run:
        yield reduce(join, run)


def _clauses(sentence: str) -> list[str]:
    """A sentence too long for a passage is a list, and parts at its semicolons."""
    return re.split(r"(?<=[;；])\s*(?=.)", sentence) if _size(sentence) > MAX_PASSAGE else [sentence]


def _is_prose(sentence: str) -> bool:
    if _size(sentence) > MAX_PASSAGE or _FIGURES_IN_A_ROW.search(sentence) or pattern("aside").search(sentence):
        return False
    return sum(map(str.isalpha, sentence)) * 4 > len(sentence)

"""Blocks cut into clean passages of about a paragraph, each with a place to cite."""

import re
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from chatreport.passages import Kind
from chatreport.sources.documents.blocks import BULLET, Block
from chatreport.sources.documents.outline import Outline, without_cover
from chatreport.sources.documents.text import close_up, finished, join, sentences, tidy, width
from chatreport.sources.documents.wording import pattern

MAX_PASSAGE = 900  # characters, a Chinese one counting as two
LONGEST_PARAGRAPH = 4000  # longer text is a speech or a whole report, in which a disclaimer taints only its sentence
_FIGURES_IN_A_ROW = re.compile(r"(?:[-+(]?\d[\d,.]*+[%)]*+ ?){6}|[\d,.%-]{26}|\.{6}|…{3}")
_A_STOP = re.compile(r"[a-z\d%)]{4}[.!?][”\"]?(?: |\d\d?$)|。")  # within the text, or before a footnote's number
_LIST_GOES_ON = re.compile(r"[:：;；](?: and| or)?$")


class Excerpt(NamedTuple):
    text: str
    place: str
    outsider: bool = False


def excerpts(blocks: list[Block], kind: Kind) -> list[Excerpt]:
    found: list[Excerpt] = []
    for paragraph, place in _paragraphs(blocks, kind):
        for text in cut(paragraph):
            if found and found[-1].place == place and _leads_into(found[-1].text, text):
                text = join(found.pop().text, text)
            found.append(Excerpt(text, place))
    return [excerpt for excerpt in found if substantial(excerpt.text)]


def _paragraphs(blocks: list[Block], kind: Kind) -> Iterator[tuple[str, str]]:
    formal, begun = kind in ("filing", "release"), kind != "release"
    outline = Outline(formal, guesses=formal or not any(block.level for block in blocks))
    for block in without_cover(blocks) if kind == "filing" else blocks:
        if outline.enter(block) or outline.boilerplate:
            continue
        if not begun:  # a release's headlines are not the name of its first section
            outline.heading, begun = "", finished(block.text)
        for text in [block.text] if block.text else _prose_cells(block):
            if formal and pattern("legal").search(text):
                if kind == "release" and len(text) > 600:  # the company's description of itself follows
                    outline.heading = "Safe harbor"
            elif not (formal or block.page) or _is_whole(text):
                yield text, outline.place(block)


def _prose_cells(table: Block) -> list[str]:
    return [cell for row in table.rows for cell in dict.fromkeys(row) if width(cell) > 120 and finished(cell)]


def _is_whole(text: str) -> bool:
    """In typeset text, what is neither a sentence nor an item of a list is a caption or a scrap of a table."""
    return bool(BULLET.match(text) or _LIST_GOES_ON.search(text[-6:]) or finished(text) or _A_STOP.search(text))


def _leads_into(before: str, after: str) -> bool:
    short = width(before) < 160 and width(before) + width(after) < MAX_PASSAGE
    return short and (finished(before) or bool(_LIST_GOES_ON.search(before[-6:])))


def substantial(text: str) -> bool:
    return width(text) >= 30 and text[-1] not in ":："


def cut(paragraph: str) -> Iterator[str]:
    """Runs of whole sentences, of even length, without boilerplate or the debris of tables."""
    kept = _clean_sentences(tidy(pattern("noise").sub("", paragraph)))
    total = sum(map(width, kept))
    target, run, size = total / (total // (MAX_PASSAGE * 0.8) + 1), list[str](), 0
    for sentence in kept:
        if run and (size >= target or size + width(sentence) > MAX_PASSAGE):
            yield reduce(join, run)
            run, size = [], 0
        run.append(sentence)
        size += width(sentence) + 1
    if run:
        yield reduce(join, run)


def _clean_sentences(paragraph: str) -> list[str]:
    legal = pattern("legal").search(paragraph)
    if legal and len(paragraph) < LONGEST_PARAGRAPH:
        return []
    bullet = BULLET.match(paragraph)
    whole = sentences(paragraph[bullet.end() if bullet else 0 :])
    pieces = (piece for sentence in whole for piece in _clauses(sentence) if _is_prose(piece))
    return [close_up(piece) for piece in pieces if not (legal and pattern("legal").search(piece))]


def _clauses(sentence: str) -> list[str]:
    """A sentence too long for a passage is a list, and parts at its semicolons."""
    return re.split(r"(?<=[;；])\s*(?=.)", sentence) if width(sentence) > MAX_PASSAGE else [sentence]


def _is_prose(sentence: str) -> bool:
    if width(sentence) > MAX_PASSAGE or _FIGURES_IN_A_ROW.search(sentence) or pattern("aside").search(sentence):
        return False
    return sum(map(str.isalpha, sentence)) * 4 > len(sentence)

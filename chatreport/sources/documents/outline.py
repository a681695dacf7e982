"""Where in a document a block stands: its page, its item or chapter, and the heading above it."""

import re
from dataclasses import dataclass

from chatreport.sources.documents.blocks import BULLET, Block
from chatreport.sources.documents.text import close_up, finished, is_chinese, sentences
from chatreport.sources.documents.wording import pattern, wording

_ITEM = re.compile(r"(?:PART [IV]+\W+)?ITEM (\d{1,2}[A-C]?)\b[\s.:—–-]*([A-Z\[].{2,250})", re.IGNORECASE)
_CHAPTER = re.compile(r"第[一二三四五六七八九十]{1,3}[节章] ?[^\d.…]{2,24}")
_NOTE = re.compile(r"(?i:note) \d{1,2} ?[-–—.:] ?[A-Z].{2,70}")
COVER = 200  # blocks; a form whose first item comes later has its items in an index at the back


@dataclass
class Outline:
    formal: bool  # a filing or a release
    guesses: bool = True  # takes short lines for headings, as it must where the format marks none
    part: str = ""
    heading: str = ""
    skipped_part: bool = False

    def enter(self, block: Block) -> bool:
        """Move on to the block, and say whether it is a heading of any sort."""
        text = block.text
        if item := _item(block):
            self.part, self.heading = _item_name(item[1], item[2]), ""
            self.skipped_part = bool(pattern("skipped_items").search(item[2]))
        elif _CHAPTER.fullmatch(text) or (_NOTE.fullmatch(text) and not finished(text)):
            self.part, self.heading, self.skipped_part = _capitalised(text), "", False
        elif block.kind == "heading" or (self.guesses and _reads_as_heading(block)):
            self._head(text)
        else:
            self._head(_table_title(block))
            return False
        return True

    def _head(self, text: str) -> None:
        citable = not pattern("not_a_place").search(text) and sum(map(str.isdigit, text)) * 3 < len(text)
        if citable or self._is_routine(text):
            self.heading = _capitalised(close_up(text).rstrip(":："))
            # Some filers print their statements after the list of exhibits or the signatures.
            self.skipped_part &= not re.search(r"(?i)notes to .*financial statements", text)

    @property
    def boilerplate(self) -> bool:
        return self.skipped_part or self._is_routine(self.heading)

    def _is_routine(self, heading: str) -> bool:
        sections = ("legal_section", "routine_section") if self.formal else ("legal_section",)
        return any(pattern(name).fullmatch(heading) for name in sections)

    def place(self, block: Block) -> str:
        page = f"p. {block.page}" if block.page else ""
        line = f"line {block.line}" if block.line else "opening"
        loose = len(self.heading) > 70 or (
            block.rows and _NOTE.match(self.part)
        )  # a note's tables follow its subheadings
        return ", ".join(filter(None, (page, self.part, "" if loose else self.heading))) or line


def without_cover(blocks: list[Block]) -> list[Block]:
    return blocks[next((at for at, block in enumerate(blocks[:COVER]) if _item(block)), 0) :]


def _item(block: Block) -> re.Match[str] | None:
    item = _ITEM.fullmatch(block.text)
    return item if item and len(sentences(item[2])) == 1 and not item[2][0].islower() else None


def _item_name(number: str, title: str) -> str:
    short = (name for phrase, name in wording()["items"].items() if re.match(f"(?:\\w+ ){{0,2}}{phrase}", title, re.I))
    return next(short, f"Item {number.upper()} {_capitalised(title.rstrip('.'))}"[:70])


def _capitalised(heading: str) -> str:
    if not heading.isupper():
        return heading
    return re.sub(r"(?<![(\w])[A-Z’']{4,}|\b(?:AND|THE|FOR|OF|TO|NET)\b", lambda word: word[0].capitalize(), heading)


def _reads_as_heading(block: Block) -> bool:
    """Filings mark headings by type alone, so a short line that is no sentence counts as one."""
    text = block.text
    if not text or finished(text) or BULLET.match(text) or text[-1] in ";,；，":
        return False
    if is_chinese(text):
        scrap = block.page and not pattern("numbered").match(text)  # a PDF's loose cells and chart labels
        return len(text) <= 30 and not scrap and not re.search("[，,：].", text)
    return len(text.split()) <= (5 if text[-1] == ":" else 12) and not re.search(r"[$%]", text)


def _table_title(block: Block) -> str:
    """A title in capitals that was set in the table's own first rows."""
    alone = (row[0] for row in block.rows[:3] if set(row) <= {row[0], ""})
    return next((text for text in alone if text.isupper() and " " in text and not text.endswith(".")), "")

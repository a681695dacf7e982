"""The period that a document says it reports, and the day on which it says it was published."""

import re
from collections.abc import Iterator
from datetime import date

from chatreport.errors import BadInput
from chatreport.passages import Kind
from chatreport.sources.documents.blocks import Block
from chatreport.sources.documents.text import finished
from chatreport.sources.documents.wording import wording
from chatreport.sources.tables.dates import day

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?"
DATE = (
    rf"(?i:{_MONTH} \d\d?(?:st|nd|rd|th)? ?,? ?\d{{4}}|\d\d? {_MONTH},? \d{{4}})"
    r"|\d{4} ?年 ?\d\d? ?月 ?\d\d? ?日|(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[/.]\d\d?[/.](?:19|20)\d\d"
)
_ENDED = re.compile(rf"(?i:\bended:?|截至) ?(?:on )?({DATE})")
_OWN_LINE = re.compile(
    rf"(?i:(?:\w+ )?dated?:? |published:? |\w{{0,2}}日期 ?[:：] ?)?(?:\w+day, )?({DATE})(?:\W.{{0,8}}\d:\d\d.{{0,14}})?"
)
_DATELINE = re.compile(rf"[^a-z]{{3}}.{{0,70}}?[-–—―,(] ?({DATE}) ?(?:[-–—―:)]|/\w|\([A-Z])")
_CLOSING = re.compile(rf"(?:^|董事会 ?|公司 ?)({DATE})$")
_ON_A_COVER = re.compile(rf"(?<![于至自在从，。\d])({DATE})(?![，,起\d]|公告|发布|收盘)")  # outside any sentence
_QUARTER = r"(?P<q>first|second|third|fourth|1st|2nd|3rd|4th)[- ]quarter"
_YEAR = r"(?P<y>20\d\d|(?<=[y'’])\d\d(?!\d))"
_FISCAL = r"(?:(?:fiscal|full)[- ](?:year )?|FY ?)?['’]?"
_PERIOD_NAMES = [
    re.compile(phrase, re.IGNORECASE)
    for phrase in (
        rf"{_QUARTER},? (?:and |of |for |results for )?(?:the )?(?:full[- ]year |year[- ]end )?{_FISCAL}{_YEAR}",
        rf"(?<!, ){_YEAR},? (?:fiscal )?{_QUARTER}",
        rf"(?<![a-z])Q(?P<q>[1-4])[ _-]?(?:of )?{_FISCAL}{_YEAR}",
        rf"{_YEAR}[ _-]?Q(?P<q>[1-4])(?!\d)",
        r"(?<![a-z\d])(?P<q>[1-4])Q ?(?:FY)?(?P<y>(?:20)?\d\d)(?!\d)",
        r"(?P<y>20\d\d) ?年第?(?P<q>[一二三四])季度",
    )
]


def fiscal_in(text: str) -> tuple[int, int] | None:
    """The first fiscal year and quarter that the text names."""
    found = min(filter(None, (name.search(text) for name in _PERIOD_NAMES)), key=re.Match.start, default=None)
    if found is None:
        return None
    return int(found["y"]) % 100 + 2000, int(wording()["quarters"].get(found["q"].lower(), found["q"]))


def period_of(head: list[str], form: str, name: str) -> tuple[date | None, tuple[int, int] | None]:
    """The period's last day and its fiscal name, so far as either is stated."""
    text = " ".join(head)
    if quarter := wording()["chinese_reports"].get(form):
        year = re.search(rf"(20\d\d) ?年 ?{form}", text)
        return None, (int(year[1]), quarter) if year else None
    if form == "earnings call":  # its only dates are those of the filings that the safe harbour mentions
        return None, fiscal_in(text[:2000]) or fiscal_in(name)
    ended = max(filter(None, map(_day, _ENDED.findall(text[:2000]))), default=None)
    named = None if form[0].isdigit() else fiscal_in(text[:2000])  # a form's cover names no quarter but by chance
    return ended, named or fiscal_in(name)


def published_in(blocks: list[Block], head: list[str], kind: Kind, name: str) -> date | None:
    """The latest date that the document or its name gives for itself: to err late leaks nothing."""
    named = re.findall(r"(?<!\d)(20\d\d)[-_.]?([01]\d)[-_.]?([0-3]\d)(?!\d)", name)
    stated = [*("-".join(parts) for parts in named), *_own_dates(blocks, head, kind)]
    return max(filter(None, map(_day, stated)), default=None)


def _own_dates(blocks: list[Block], head: list[str], kind: Kind) -> Iterator[str]:
    if kind == "filing":
        texts = [block.text or " ".join(cell for row in block.rows for cell in row) for block in blocks]
        for at, text in enumerate(texts):
            if "duly caused this" in text:
                yield from re.findall(DATE, " ".join(texts[at : at + 6]))[:1]
        yield from (found[1] for text in texts[-3:] if (found := _CLOSING.search(text[-60:])))
        return
    for line in head[:14]:
        own = [_OWN_LINE.fullmatch(line), _DATELINE.match(line) if kind == "release" else None]
        yield from (found[1] for found in own if found)
        if kind == "transcript" and len(line) < 160 and not finished(line):
            yield from re.findall(DATE, line)
    if kind == "research":
        yield from _ON_A_COVER.findall(" ".join(head)[:1500])[:1]


def _day(text: str) -> date | None:
    try:
        return day(text)
    except ValueError:  # 01/02/2024 could be either of two days
        return None


def declared_day(text: str, where: str) -> date:
    """A date that a field states outright, and so must be read or refused."""
    try:
        found = day(text)
    except ValueError as error:
        raise BadInput(f"{where}: {text!r} is not one certain date. Write it as YYYY-MM-DD.") from error
    if found is None:
        raise BadInput(f"{where}: {text!r} is not a date. Write it as YYYY-MM-DD.")
    return found

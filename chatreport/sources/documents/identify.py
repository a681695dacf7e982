"""What a document is, which period it reports and when it was published, from its own words and its name."""

import re
from collections.abc import Iterator
from datetime import date
from pathlib import PurePath

from chatreport.errors import BadInput
from chatreport.passages import Kind
from chatreport.sources.documents.blocks import Block
from chatreport.sources.documents.text import close_up, finished
from chatreport.sources.documents.wording import pattern, wording
from chatreport.sources.tables.dates import day

HEAD = 5000  # characters in which a document says what it is
ANNUAL_FORMS = ("10-K", "10-K/A", "20-F", "20-F/A", "40-F", "40-F/A", "年度报告")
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
_SIGNED = re.compile(rf"(?:Dated?:? )?({DATE})")
_CLOSING = re.compile(rf"(?:^|董事会 ?|公司 ?)({DATE})$")
_FORM = re.compile(r"\bFORM ((?:10-[KQ]|20-F|40-F|[68]-K)(?:/A)?)", re.IGNORECASE)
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


def head_of(blocks: list[Block]) -> list[str]:
    lines, size = [], 0
    for block in blocks:
        for line in [block.text] if block.text else [cell for row in block.rows for cell in dict.fromkeys(row) if cell]:
            lines.append(line[: HEAD - size])
            if (size := size + len(line)) >= HEAD:
                return lines
    return lines


def kind_of(head: list[str], exhibit: str, is_call: bool) -> tuple[Kind, str]:
    """The kind, and the form if the document reports one period's results."""
    text, top = " ".join(head), close_up(" ".join(head)[:400])
    form = _FORM.search(text[:1500]) if re.search(r"(?i)securities and exchange commission", text[:1000]) else None
    if name := exhibit if exhibit and not exhibit.startswith("EX") else form[1].upper() if form else "":
        return "filing", "" if name.startswith(("8-K", "6-K")) else name
    if is_call and pattern("call").search(text):
        return "transcript", "earnings call" if re.search(r"(?i)earnings|results|业绩", text[:1500]) else ""
    if re.search(r"证券研究报告", text):
        return "research", ""
    if report := re.search(
        rf"20\d\d年({'|'.join(wording()['chinese_reports'])})(?:摘要|全文)?(?: |$|[^的\u4e00-\u9fff]|重要)",
        close_up(" ".join(map(close_up, head[:8])).replace(" ", "\0")).replace("\0", " "),
    ):
        return "filing", report[1]
    if pattern("announcement").search(top):
        return "filing", ""
    if exhibit or pattern("press_release").search(text[:2000]):
        for name, form_name in (("commentary", "CFO commentary"), ("supplement", "earnings supplement")):
            if pattern(name).search(top):
                return "release", form_name
        return "release", "earnings release" if _reports_results(text[:1200]) else ""
    return "research" if pattern("research").search(text) else "note", ""


def _reports_results(opening: str) -> bool:
    scheduled = re.search(r"(?i)\b(?:will|to) (?:report|announce|release|host)\b|\bpreliminary\b", opening[:400])
    return bool(pattern("results").search(opening) and not scheduled and (fiscal_in(opening) or _ENDED.search(opening)))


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
                yield from _SIGNED.findall(" ".join(texts[at : at + 6]))[:1]
        yield from (found[1] for text in texts[-3:] if (found := _CLOSING.search(text[-60:])))
        return
    for line in head[:14]:
        if found := _OWN_LINE.fullmatch(line) or (kind == "release" and _DATELINE.match(line)):
            yield found[1]
    if kind == "research":  # the cover's date stands apart from any sentence
        yield from re.findall(rf"(?<![于至自在从，。\d])({DATE})(?![，,起\d]|公告|发布|收盘)", " ".join(head)[:1500])[
            :1
        ]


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


def headline(blocks: list[Block], name: str) -> str:
    """The document's own title or, failing that, its file's."""
    top = [block for block in blocks[:10] if 5 < len(block.text) < 140 and not finished(block.text)]
    top = [block for block in top if not any(pattern(cover).search(block.text) for cover in ("announcement", "cover"))]
    top = [block for block in top if not _OWN_LINE.search(block.text)]
    best = next((block for block in top if block.level), next(iter(top), None))
    return close_up(best.text) if best else PurePath(name).stem.replace("_", " ")


def cited(form: str, fiscal: tuple[int, int] | None) -> str:
    """As a citation names it: Q1 FY26 earnings call, FY25 10-K, 2023年年度报告."""
    if fiscal is None:
        return form[0].upper() + form[1:]
    year, quarter = fiscal
    if not form.isascii():
        return f"{year}年{form}"
    return f"FY{year % 100:02} {form}" if form in ANNUAL_FORMS else f"Q{quarter} FY{year % 100:02} {form}"

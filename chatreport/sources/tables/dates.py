"""Dates and period headings, in the spellings that people and vendors use."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal

from chatreport.ledger.facts import Status
from chatreport.ledger.periods import DAY, Period

Span = int | Literal["ytd", "ttm"]  # a number of months, the year to date, or trailing twelve months

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_NAME = rf"(?P<m>{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
_D, _Y, _YY = r"(?P<d>\d\d?)(?:st|nd|rd|th)?", r"(?P<y>(?:19|20)\d\d)", r"'?(?P<y>(?:19|20)?\d\d)"
_TIME = r"(?:[ t,]+\d\d?:\d\d[\d:.]*(?: ?[ap]m)? ?(?:z|utc|gmt|e[sd]t|[-+]\d\d:?\d\d)?)?"
_DAYS = [
    re.compile(rf"(?<![\d.]){pattern}{_TIME}(?!\d)")
    for pattern in (
        rf"{_Y}[-/.](?P<m>\d\d?)[-/.]{_D}",
        rf"{_Y} ?年 ?(?P<m>\d\d?) ?月 ?{_D}(?: ?日)?",
        rf"{_Y}(?P<m>0[1-9]|1[0-2])(?P<d>[0-3]\d)(?:\.0+)?",
        rf"{_NAME}[ -]?{_D}[ ,-]+{_YY}",
        rf"{_D}[ ./-]*{_NAME}[ ,/-]*{_YY}",
        rf"(?P<a>\d\d?)(?P<mark>[-/.])(?P<b>\d\d?)(?P=mark){_YY}",
    )
]
_WHOLE_MONTHS = [
    re.compile(pattern)
    for pattern in (rf"{_Y} ?[-/年m] ?(?P<m>\d\d?)月?份?", rf"{_NAME}[ ,/-]*{_YY}", rf"(?P<m>\d\d?)[-/]{_Y}")
]
MONTH_AND_DAY = re.compile(
    rf"\b(?:{'|'.join(_MONTHS)})[a-z]*\.? \d\d?\b(?!,? ?\d)|\b\d\d? (?:{'|'.join(_MONTHS)})[a-z]*\b(?!,? ?\d)"
)

# Fiscal labels without their year: the month in which the period ends, and its length.
_PARTS = {
    word: (month, months)
    for words, month, months in [
        *((f"q{n} {n}q fq{n} f{n}q {zh}季度 第{zh}季度 {n}季度", 3 * n, 3) for n, zh in enumerate("一二三四", 1)),
        *((word, 3 * n, 3) for n, word in enumerate(["first 1st", "second 2nd", "third 3rd", "fourth 4th"], 1)),
        ("3m 一季报 1季报 13月", 3, 3),
        ("h1 1h 6m firsthalf 上半年 中报 半年报 半年度 中期 16月", 6, 6),
        ("h2 2h secondhalf 下半年", 12, 6),
        ("9m 前三季度 三季报 3季报 19月", 9, 9),
        ("fy 12m 年报 度 全年 财年 112月", 12, 12),
    ]
    for word in words.split()
}
_PART = "|".join(_PARTS)
_LABELS = [
    re.compile(rf"{pattern}(?P<status>[aefp]?)")
    for pattern in (
        rf"(?:fy)?{_YY}(?:年|财年)?(?P<part>{_PART})",
        rf"(?P<part>{_PART})(?:fy)?{_YY}",
        rf"{_Y}年?(?P<part>)",
        r"(?P<y>\d\d)(?=[ae])(?P<part>)",
    )
]
_BARE_YEAR = re.compile(r"\W*(?<![-(])\d{4}(?:\.0+)?(?: ?\(\d\))?[ *]*")
_COUNTS = {"three": 3, "six": 6, "nine": 9, "twelve": 12, "thirteen": 13, "fourteen": 14, "sixteen": 16}
_COUNTS |= {"twenty-six": 26, "thirty-nine": 39, "fifty-two": 52, "fifty-three": 53}
_LENGTH = re.compile(rf"\b(\d\d?|{'|'.join(_COUNTS)})[ -](month|week)s?\b")
_SPANS: dict[Span, re.Pattern[str]] = {
    "ttm": re.compile(r"\b[tl]tm\b|(?:trailing|last)[ -](?:twelve|12)[ -]months|\btrailing\b|滚动"),
    "ytd": re.compile(r"\bytd\b|year[ -]to[ -]date|cumulative|累计"),
    3: re.compile(r"\bquarterly\b|\bquarters?\b|单季度?"),
    6: re.compile(r"half[ -]year(?:ly|s)?|semi-?annual"),
    12: re.compile(r"\b(?:annual|yearly|(?:full|fiscal)[ -]years?|years?(?= end))\b|(?<!半)年度(?=$| |数据)"),
}
_STATUSES: dict[Status, re.Pattern[str]] = {
    "guidance": re.compile(r"\b(?:guidance|guided|outlook)\b|(?:业绩|公司)?指引|(?:业绩)?预告"),
    "consensus": re.compile(r"\bconsensus\b|一致预[期测]"),
    "estimate": re.compile(r"\b(?:estimate[sd]?|est|forecasts?|projected|projections?|budget)\b|预测|预计"),
    "reported": re.compile(r"\b(?:actuals?|reported|derived|historical)\b|实际"),
}
_NOISE = re.compile(
    r"\b(?:for|the|as (?:of|at)|at|to|end(?:ed|ing|s)?|period|fiscal|year|(?:un)?audited|restated"
    r"|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)\b"
    r"|\(\d\)|\[\d\]|截至|至|[\s()*,.:/'’_~–-]"
)


@dataclass(frozen=True)
class Heading:
    end: date
    span: Span | None = None
    labelled: bool = False  # a fiscal label, placed as if the year ended in December
    status: Status | None = None


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().replace("_", " ").split())


def _year(digits: str) -> int:
    return int(digits) if len(digits) == 4 else int(digits) + (2000 if int(digits) < 69 else 1900)


def _month(text: str) -> int:
    return int(text) if text.isdigit() else _MONTHS.index(text) + 1


def month_end(year: int, month: int) -> date:
    """`month` may run past either end of the year."""
    return date(year + month // 12, month % 12 + 1, 1) - DAY


def _date(found: re.Match[str], day_first: bool | None) -> date:
    if "a" not in found.groupdict():
        return date(_year(found["y"]), _month(found["m"]), int(found["d"]))
    first, second = int(found["a"]), int(found["b"])
    if day_first is None:
        if first != second and max(first, second) <= 12 and found["mark"] != ".":
            raise ValueError("it could be day first or month first")
        day_first = second <= 12
    return date(_year(found["y"]), *((second, first) if day_first else (first, second)))


def _find_day(text: str) -> re.Match[str] | None:
    return min(filter(None, (pattern.search(text) for pattern in _DAYS)), key=lambda m: m.start(), default=None)


def day(text: str, day_first: bool | None = None) -> date | None:
    """The first date in the text. ValueError if it is impossible, or ambiguous as 01/02/2024 is."""
    found = _DAYS[0].match(text) or _find_day(_plain(text))
    return _date(found, day_first) if found else None


def day_order(texts: Iterable[str]) -> bool | None:
    """Whether the day comes first, if any of the dates shows it."""
    for found in filter(None, map(_DAYS[-1].search, texts)):
        if max(int(found["a"]), int(found["b"])) > 12:
            return int(found["a"]) > 12
    return None


def _take_span(text: str) -> tuple[Span | None, str]:
    spans: set[Span] = set()
    for span, pattern in _SPANS.items():
        text, hits = pattern.subn(" ", text)
        spans |= {span} if hits else set()
    for count, word in _LENGTH.findall(text):
        length = _COUNTS.get(count) or int(count)
        spans.add(length if word == "month" else 3 * round(length / 13))
    if re.search(r"\b(?:three|3) and (?:six|nine|twelve|6|9|12)", text):
        spans.add(3)
    only = "ttm" if "ttm" in spans else spans.pop() if len(spans) == 1 else None
    return only, _LENGTH.sub(" ", text)


def span_in(text: str) -> Span | None:
    """The length of period that a title states, if it states only one."""
    return _take_span(_plain(text))[0]


def take_status(text: str) -> tuple[Status | None, str]:
    """The status that the text names, and the text without it. "Actual and forecast" names none."""
    named, text = [], _plain(text)
    for status, pattern in _STATUSES.items():
        text, hits = pattern.subn(" ", text)
        named += [status] if hits else []
    if named[-1:] == ["estimate"] and len(named) == 2:  # "consensus estimates"
        named.pop()
    return (named[0] if len(named) == 1 else None), text


def _take_days(text: str) -> tuple[list[re.Match[str]], str]:
    days = []
    while found := _find_day(text):
        days.append(found)
        text = text.replace(found[0], " ", 1)
    return days, text


def _fiscal(text: str, span: Span | None, status: Status | None) -> Heading | None:
    if not (found := next(filter(None, (pattern.fullmatch(text) for pattern in _LABELS)), None)):
        return None
    month, months = _PARTS[found["part"] or "fy"]
    if found["status"]:
        status = "reported" if found["status"] == "a" else status or "estimate"
    if isinstance(span, int) and span != months:
        return None
    return Heading(month_end(_year(found["y"]), month), span or months, True, status)


def _whole_month(text: str) -> date | None:
    found = next(filter(None, (pattern.fullmatch(text.strip()) for pattern in _WHOLE_MONTHS)), None)
    return month_end(_year(found["y"]), _month(found["m"])) if found and 1 <= _month(found["m"]) <= 12 else None


@lru_cache(maxsize=65_536)
def heading(text: str, day_first: bool | None = None) -> Heading | None:
    """The period that the whole text names, or None. ValueError as for `day`."""
    if found := _DAYS[0].fullmatch(text):
        return Heading(_date(found, None))
    if len(text) > 120 or not re.search(r"\d", text):
        return None
    status, text = take_status(text)
    span, text = _take_span(text)
    days, text = _take_days(text)
    rest = _NOISE.sub("", re.sub(r"(?<=\d{4})\.0+\b", "", text))
    if not days:
        if end := _whole_month(text):
            return Heading(end, span, False, status)
        return (
            None if re.fullmatch(r"[\d\W]+", text) and not _BARE_YEAR.fullmatch(text) else _fiscal(rest, span, status)
        )
    if not (named := _fiscal(rest, None, status) or _fiscal(f"{rest}2000", None, status)) and rest not in ("a", "e"):
        return None
    first, last = _date(days[0], day_first), _date(days[-1], day_first)
    span = round((last - first).days / 30.4) or span or (named.span if named and rest else None)
    return Heading(last, span, False, named.status if named else "estimate" if rest == "e" else "reported")


def label(text: str) -> Heading | None:
    """A fiscal label such as 1Q25 or 2024三季报, and never a date."""
    found = None if _find_day(_plain(text)) else heading(text)
    return found if found and found.labelled else None


def months_to(end: date, months: int) -> Period:
    """Calendar months if `end` closes one; otherwise thirteen-week quarters."""
    if (end + DAY).day == 1:
        return Period(month_end(end.year, end.month - months) + DAY, end)
    return Period(end - timedelta(weeks=round(months * 13 / 3)) + DAY, end)

"""A cell as a number, however it was typed."""

import math
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

Cell = str | float

_BLANK = re.compile(
    r"[$€£¥]?\s*[-–—−_*./]*%?|n[./]?[ams]\.?|nan|-?inf|null|none|false|nil|#[a-z/0]+[!?]?|不适用|无|暂无", re.I
)
_PLAIN = re.compile(r"-?\d+(\.\d+)?")
_CURRENCY = re.compile(r"(?:US|HK|NT|C|A|S)?[$€£¥₹₩]|USD|EUR|GBP|RMB|CNY|HKD|JPY|CHF|[美港欧]?元", re.I)
_SUFFIXES = {"%": -2, "k": 3, "m": 6, "mn": 6, "million": 6, "b": 9, "bn": 9, "billion": 9, "t": 12, "x": 0}
_SUFFIXES |= {"万": 4, "亿": 8, "万亿": 12, "倍": 0}
_SUFFIX = re.compile(f"(?<=[\\d)])({'|'.join(_SUFFIXES)})(?=\\)?$)", re.I)
_SIGNED = re.compile(r"\((?P<bracket>.+)\)|-(?P<before>.+)|(?P<after>.+)-|\+?(?P<plain>.+)")
_DIGITS = {
    point: re.compile(
        rf"(\d*|[1-9]\d{{0,2}}([{group}]\d{{2,3}})*[{group}]\d{{3}})([{point}]\d*)?(e[-+]?\d{{1,2}})?", re.I
    )
    for point, group in (".,", ",.")
}
_RANGE = re.compile(r"(.*?\d[^\d\-–—~]*?)\s*(?:[-–—~]|to|至|到)\s*(\D*\d.*)")
MAX_LENGTH = 60


def _tidy(cell: str) -> str:
    text = _CURRENCY.sub("", unicodedata.normalize("NFKC", cell))
    return re.sub(r"""[\s'’"=]""", "", text).replace("−", "-").replace("–", "-")


def number(cell: Cell, decimal: str = ".") -> float | None:
    """None where the cell says that there is no value. ValueError where it holds something else."""
    if not isinstance(cell, str):
        return cell if math.isfinite(cell) else None
    if len(cell) > MAX_LENGTH:
        raise ValueError(f"{cell[:MAX_LENGTH]!r}… is not a number")
    if decimal == "." and _PLAIN.fullmatch(cell):
        return float(cell)
    if _BLANK.fullmatch(cell.strip()):
        return None
    text, power = _tidy(cell), 0
    if suffix := _SUFFIX.search(text):
        text, power = _SUFFIX.sub("", text), _SUFFIXES[suffix[1].lower()]
    signed = _SIGNED.fullmatch(text)
    digits = signed[signed.lastgroup or 0] if signed else ""
    if not (signed and _DIGITS[decimal].fullmatch(digits) and re.match(r"[.,]?\d", digits)):
        raise ValueError(f"{cell!r} is not a number")
    size = float(Decimal(digits.replace("," if decimal == "." else ".", "").replace(",", ".")).scaleb(power))
    return size if signed.lastgroup == "plain" else -size


def is_number(cell: Cell, decimals: str = ".,") -> bool:
    for decimal in decimals:
        try:
            return number(cell, decimal) is not None
        except ValueError:
            continue
    return False


def has_scale(cell: Cell) -> bool:
    """Whether the cell carries its own scale, as 12.5% and 1.2亿 do, so that a heading's must not be applied too."""
    return isinstance(cell, str) and not cell[-1:].isdigit() and bool(_SUFFIX.search(_tidy(cell)))


def scaled(value: float, factor: float) -> float:
    """In decimal, so that 391.035 billion is exactly 391,035,000,000."""
    return value if factor == 1 else float(Decimal(repr(value)) * Decimal(repr(factor)))


@lru_cache(maxsize=4096)
def bounds(cell: Cell) -> tuple[str, str] | None:
    """The two ends of "9.1-9.5" or "46% to 47%". A scale written once, as in "9.1-9.5bn", belongs to both."""
    if not isinstance(cell, str) or len(cell) > MAX_LENGTH or not (found := _RANGE.fullmatch(cell)):
        return None
    low, high = found[1].strip(), found[2].strip()
    if is_number(cell) or not (is_number(low) and is_number(high)):
        return None
    suffix = _SUFFIX.search(_tidy(high))
    return (low + suffix[1] if suffix and not has_scale(low) else low), high


def decimal_mark(cells: Iterable[Cell], separator: str) -> str:
    """The mark that the table's own figures prove. ValueError names a cell like 1,234 when nothing settles it."""
    votes, doubtful = {".": 0, ",": 0}, ""
    for cell in (end for written in cells for end in bounds(written) or [written]):
        if isinstance(cell, str) and ("." in cell or "," in cell):
            marks = [mark for mark in votes if is_number(cell, mark)]
            if len(marks) == 1:
                votes[marks[0]] += 1
            elif marks:
                doubtful = doubtful or cell
        if max(votes.values()) >= 50:
            break
    # Semicolons are what spreadsheets write where the comma is the decimal mark, but not only there.
    if doubtful and separator == ";" and not any(votes.values()):
        raise ValueError(f"{doubtful!r} could have a decimal mark or a thousands separator")
    return "," if votes[","] > votes["."] else "."

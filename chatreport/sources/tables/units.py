"""The currency and scale that a heading states."""

import re
from dataclasses import dataclass
from functools import lru_cache

from chatreport.sources.tables.words import fold, words

_SCALES = {
    1e12: r"trillions?|tn|万亿",
    1e9: r"billions?|bn|bln|十亿",
    1e8: r"(?:hundred|100) millions?|亿",
    1e7: r"crores?|千万",
    1e6: r"millions?|mn|mln|mio|百万",
    1e4: r"(?:ten|10) thousands?|万",
    1e3: r"thousands?|'000s?|000s|000's|千(?![瓦克米])",
    0.01: r"cents|pence|gbx",
}
_SCALE = re.compile("|".join(f"({pattern})" for pattern in _SCALES.values()))
_LETTERS = {"k": "thousand", "000": "thousand", "m": "million", "mm": "million", "mil": "million", "b": "billion"}
_LAST_BRACKETS = re.compile(r"[(（\[]([^()（）\[\]]*)[)）\]]?\s*$")
_ACCOUNTING = re.compile(
    r"except.*|\b(?:in|of|per|whole|shares?|x|times|days|ratio|points|percent|fraction)\b|[股倍天]"
)
_MONEY_ZH = r"[美港欧日加澳]?元|人民币|港币|新台币|英镑|股"


@dataclass(frozen=True)
class Unit:
    currency: str = ""
    scale: float | None = None
    share_scale: float | None = None  # where counts of shares have their own
    percent: bool = False


def _value(found: re.Match[str]) -> float:
    return list(_SCALES)[(found.lastindex or 1) - 1]


def _currency(text: str) -> str:
    if code := re.search(rf"\b({'|'.join(words()['codes'])})\b", text, re.I):
        return code[1].upper()
    return next((code for code, pattern in words()["currencies"].items() if re.search(pattern, text)), "")


def _spell_out(text: str) -> str:
    """$m, USDbn and (k) as words. A lone letter is a scale only beside a currency or by itself."""
    money = rf"[$€£¥]|\b(?:rmb|{'|'.join(words()['codes']).lower()})"
    short = "|".join(_LETTERS)
    text = re.sub(rf"({money})[ ,]*(?:in )?({short}|bn|mn)\b", lambda m: f"{m[1]} {_LETTERS.get(m[2], m[2])}", text)
    return re.sub(rf"(^|\()({short})(?=$|\)| ?(?:{money}))", lambda m: f"{m[1]}{_LETTERS[m[2]]} ", text)


def _scales(text: str) -> set[float]:
    """Not the 万 of a company's name, nor the "billion" of a figure quoted in a title."""
    found = set()
    for match in _SCALE.finditer(text):
        before, after = text[max(match.start() - 2, 0) : match.start()], text[match.end() : match.end() + 4]
        word = re.match(rf"$|\W|{_MONEY_ZH}", after) and not re.search(r"(?:[a-z]|\d ?)$", before)
        found |= {_value(match)} if word else set()
    return found


@lru_cache(maxsize=4096)
def unit_in(heading: str) -> Unit:
    """ValueError if the text states two scales for money."""
    text = _spell_out(fold(heading[:2000]).replace("’", "'").replace("'000", " '000").replace("_", " "))
    shares = re.search(r"(?<!per )(?<!per-)\bshares?\b[^.;$()]{0,40}? in (thousands|millions|billions)", text)
    money = re.sub(r"except[^)\n]*|(?<!and )(?:\$ / )?shares in \w+", " ", text)
    scales = _scales(money)
    if len(scales) > 1:
        raise ValueError(f"{heading.strip()!r} states more than one scale")
    whole = re.search(r"\bwhole\b|\bin (?:units|dollars|euros|yuan)\b|(?:(?<!\w)|[美港欧币])元(?!\w)", money)
    scale = scales.pop() if scales else 1 if whole else None
    percent = bool(re.search(r"%|percent|\bpct\b", text))
    return Unit(_currency(text), scale, min(_scales(shares[1])) if shares else None, percent)


def unit_beside(label: str) -> str:
    """What stands in the brackets that end a label. One vendor leaves some of them unclosed."""
    found = _LAST_BRACKETS.search(label)
    return found[1].strip() if found else ""


def is_per_thing(unit: str) -> bool:
    """USD/t or 元/吨: a price of goods, even when it is called Price or Revenue."""
    return bool(re.search(r"(?:/|\bper\b) ?(?!share|sh\b|ads|adr|股)[^\W\d]", fold(unit))) and bool(
        unit_in(unit).currency
    )


def is_goods(unit: str) -> bool:
    """Tonnes, million units or USD/t, as against any unit that the accounts use."""
    rest = _ACCOUNTING.sub("", _SCALE.sub("", _spell_out(fold(unit))))
    coded = re.fullmatch(r"[A-Z]{3}(/share)?", unit)
    return is_per_thing(unit) or not (unit_in(unit).currency or coded or not re.search(r"[^\W\d]", rest))


def without_unit(label: str) -> str:
    return _LAST_BRACKETS.sub("", label).strip()


def own_unit(text: str) -> tuple[str, float]:
    """An operating metric's unit and its factor: 万吨 is (吨, 1e4), "USD/t" is itself and % is (ratio, 0.01)."""
    top, slash, per = (part.strip() for part in text.partition("/"))
    stated = unit_in(top)
    if stated.percent:
        return "ratio", 0.01
    if stated.currency:
        return stated.currency + slash + per, stated.scale or 1
    top = re.sub(r"^(?:in )?(k|m|000)(?= |$)", lambda m: _LETTERS[m[1]], top)
    if (scale := _SCALE.match(top.lower().removeprefix("in "))) and not re.match("[a-z]", scale.string[scale.end() :]):
        name = top[len(top) - len(scale.string) + scale.end() :].strip().removeprefix("of ")
        return (name or "units") + slash + per, _value(scale)
    return text.strip(), 1

"""How a value is written, in each language. Values are rounded here and nowhere else."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

from chatreport.ledger.facts import Fact
from chatreport.ledger.metrics import Lang

CURRENCIES = {
    "USD": ("$", "美元"),
    "CNY": ("RMB", "元"),
    "EUR": ("€", "欧元"),
    "GBP": ("£", "英镑"),
    "HKD": ("HK$", "港元"),
    "JPY": ("¥", "日元"),
    "TWD": ("NT$", "新台币"),
    "CAD": ("C$", "加元"),
}
SCALES = {"en": ((1e12, "tn"), (1e9, "bn"), (1e6, "m")), "zh": ((1e8, "亿"), (1e4, "万"))}
SUFFIXES = {
    "ratio": (100, 1, "%", "%"),
    "points": (100, 1, "ppt", "pct"),
    "times": (1, 1, "x", "倍"),
    "days": (1, 0, " days", "天"),
}


def digits(value: float, places: int) -> str:
    """Halves round up, as they do in a spreadsheet."""
    return f"{Decimal(f'{value:.12g}').quantize(Decimal(10) ** -places, ROUND_HALF_UP):,}"


def write(value: float, unit: str, lang: Lang = "en", signed: bool = False) -> str:
    """$143.8bn, 15.7%, 1.3ppt, $2.84; 1,231.2亿元. `signed` prints a plus too."""
    size, per = abs(value), "/" in unit
    if unit in SUFFIXES:
        factor, places, en, zh = SUFFIXES[unit]
        text = digits(size * factor, places) + (en if lang == "en" else zh)
    else:
        scale, word = next((pair for pair in SCALES[lang] if size >= pair[0] and not per), (1, ""))
        places = 2 if size / scale < 10 or per else 0 if size / scale >= 100 and scale <= 1e6 else 1
        text = _named(digits(size / scale, places) + word, unit, lang)
    if not any(digit in text for digit in "123456789"):
        return text
    return ("-" if value < 0 else "+" if signed else "") + text


def show(fact: Fact, lang: Lang = "en", signed: bool = False) -> str:
    return write(fact.value, fact.unit, lang, signed)


def exact(fact: Fact, lang: Lang = "en") -> str:
    """Enough digits to find the value in its filing, or to redo the sum."""
    if fact.unit in SUFFIXES:
        factor, places, en, zh = SUFFIXES[fact.unit]
        return digits(fact.value * factor, places + 2) + (en if lang == "en" else zh)
    return f"{digits(fact.value, 4).rstrip('0').rstrip('.')} {fact.unit}"


def axis(facts: Sequence[Fact], lang: Lang = "en") -> tuple[float, str]:
    """What to divide the values by on a chart, and the name of the result: (1e9, "$bn"), (1e8, "亿元")."""
    unit, size = facts[0].unit, max(abs(fact.value) for fact in facts)
    if unit in SUFFIXES:
        factor, _, en, zh = SUFFIXES[unit]
        return 1 / factor, (en if lang == "en" else zh).strip()
    scale, word = next((pair for pair in SCALES[lang] if size >= 3 * pair[0]), (1, ""))
    return scale, _named(word, unit, lang).strip()


def table_unit(currency: str, lang: Lang = "en") -> tuple[float, str]:
    return 1e6, _named("m" if lang == "en" else "百万", currency, lang)


def _named(amount: str, unit: str, lang: Lang) -> str:
    code = unit.partition("/")[0]
    if len(code) == 3 and code.isupper():
        symbol, name = CURRENCIES.get(code, (f"{code} ", code))
        return symbol + amount if lang == "en" else amount + name
    if unit == "shares":
        return amount if lang == "en" else f"{amount}股"
    return f"{amount} {unit}"

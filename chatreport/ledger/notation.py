"""How a value is written, in each language. Values are rounded here and nowhere else."""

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
    size, english = abs(value), lang == "en"
    code, _, per = unit.partition("/")
    if unit in SUFFIXES:
        factor, places, en, zh = SUFFIXES[unit]
        text = digits(size * factor, places) + (en if english else zh)
    else:
        scale, word = next((pair for pair in SCALES[lang] if size >= pair[0] and not per), (1, ""))
        text = digits(size / scale, 2 if size / scale < 10 or per else 1 if word else 0) + word
        if len(code) == 3 and code.isupper():
            symbol, name = CURRENCIES.get(code, (f"{code} ", code))
            text = symbol + text if english else text + name
        elif unit == "shares":
            text += "" if english else "股"
        else:
            text += f" {unit}"
    if not any(digit in text for digit in "123456789"):
        return text
    return ("-" if value < 0 else "+" if signed else "") + text


def show(fact: Fact, lang: Lang = "en", signed: bool = False) -> str:
    return write(fact.value, fact.unit, lang, signed)

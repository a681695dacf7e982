"""Find figures however they are spelt, and know which values each one can stand for."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from chatreport.checking.lexicon import HAN, either, is_chinese, rows, table

Unit = Literal["money", "percent", "points", "times", "days", "shares", "count", "other"]


@dataclass(frozen=True, slots=True)
class Figure:
    number: float  # as written, without its sign
    step: float  # what its last digit is worth
    unit: Unit = "count"
    factor: float = 1  # what the scale and the unit multiply it by
    sign: int = 0
    currencies: tuple[str, ...] = ()
    bound: str = ""  # about, nearly, over or under
    upper: float | None = None  # the other end of a range, as written
    stray: bool = False  # one of a list given "respectively" that matches no list of names or periods
    worded: bool = False  # "doubled", "a third"

    @property
    def size(self) -> float:
        return self.number * self.factor

    @property
    def digits(self) -> int:
        """How many significant digits it shows. With three or more, a match is seldom chance."""
        return 0 if self.worded or self.upper else len(str(round(self.number / self.step)).rstrip("0"))

    @property
    def bare(self) -> bool:
        return self.unit == "count" and self.factor == 1

    def admits(self, size: float) -> bool:
        low, high = self._limits()
        return low * self.factor * (1 - 1e-9) <= size <= high * self.factor * (1 + 1e-9)

    def understates(self, size: float) -> bool:
        """True but idle, as "over $1bn" is of $90bn."""
        return (self.bound == "over" and size > self.size) or (self.bound == "under" and 0 <= size < self.size)

    def _limits(self) -> tuple[float, float]:
        number, half = self.number, self.step / 2
        shown = str(round(number / self.step))
        round_half = half * 10 ** (len(shown) - len(shown.rstrip("0")))
        slack = max(self.step, min(round_half, number * 0.05)) if not self.worded else half * 1.5
        if self.upper is not None:
            return number - half, self.upper + half
        if self.unit == "points" and self.factor < 0.01 and not self.bound:  # basis points go in tens
            half = min(round_half, 5)
        return {
            "about": (number - slack, number + slack),
            "nearly": (number - max(slack, min(round_half * 2, number * 0.1)), number + half / 5),
            "over": (number, number + max(self.step, number * 0.5)),
            "under": (number / 1.5, number),
        }.get(self.bound, (number - half, number + half))

    def like(self, other: "Figure") -> "Figure":
        """With the unit that a run or a range gives once: 22/20/18倍, $15.6 to $15.8 billion."""
        if self.factor not in (1, other.factor) or self.unit not in ("count", other.unit):
            return self
        return replace(self, unit=other.unit, factor=other.factor, currencies=self.currencies or other.currencies)


@cache
def _pattern() -> re.Pattern[str]:
    english = either(word for word in table("numerals") if word.isascii())
    chinese = "".join(word for word in table("numerals") if not word.isascii())
    currency, scale = either(table("currencies")), either(table("scales"))
    ends = "(?:(?<![a-z])|(?![a-z]))"
    return re.compile(
        rf"(?:(?<![a-z\d%)])(?P<sign>[-+–])(?:(?<=\+) )?|(?<=[yq])(?P<sign2>[-+]))?"
        rf"(?:(?:(?<![a-z])|(?![a-z]))(?!元)(?P<before>{currency}) {{0,3}}(?P<sign3>[-+(])?"
        rf"|(?P<percent>百分之)|(?<![a-z\d])(?<![a-z\d]\.))"
        rf"(?:(?P<digits>\d{{1,3}}(?:,\d{{3}}){{1,6}}(?!\d)(?:\.\d{{1,12}})?|\d{{1,24}}(?:\.\d{{1,12}})?|\.\d{{1,12}})"
        rf"|(?P<words>(?:half )?an?(?= (?:hundred|[mb]illion|trillion|percentage point))(?: hundred)?"
        rf"|(?:{english})(?:(?:[ -]|(?<=hundred) and | point )(?:{english})){{0,6}}(?: and a half)?(?=fold|\b)"
        rf"|[{chinese}]{{1,9}}?(?:点[{chinese}]{{1,4}})?(?![{chinese}点])))"
        rf"(?(sign3)\)?|(?:\)(?= ?(?:%|pp?ts?|bps)))?)(?P<more>[多余])?"
        rf"(?:[ \n-]{{0,3}}(?P<scale>{scale})(?![瓦升克]){ends})?(?P<more2>[多余])?"
        rf"(?:[ \n-]{{0,3}}(?:(?P<unit>{either(table('units'))})(?![本长为员立熟]| outstanding \d|(?<=\d\d\d\d %))"
        rf"|(?P<after>{currency})(?![ ]?\d)){ends})?"
        rf"(?P<trailing>{either(table('trailing'))})?",
        re.IGNORECASE | re.ASCII,
    )


def number(text: str) -> float:
    """The value of digits, or of a number or an ordinal in English or Chinese words."""
    text = text.lower()
    if digits := re.match(r"[\d.,]+", text):
        return float(digits[0].replace(",", ""))
    if known := table("ordinals").get(text) or (text not in table("numerals") and table("ordinals").get(text[:3])):
        return float(known)
    whole, _, decimals = text.replace("点", " point ").partition(" point ")
    total = last = 0.0
    for value in _numerals(whole):
        if value >= 100 or (value == 10 and is_chinese(text)):
            total, last = total + (last or 1) * value, 0
        else:
            last += value
    fraction = float("0." + "".join(map(str, _numerals(decimals))) + "0") + 0.5 * ("half" in text)
    return (total + last + fraction) or float(text in ("a", "an"))


def _numerals(text: str) -> list[int]:
    return [table("numerals")[word] for word in re.findall(rf"[a-z]+|[{HAN}]", text) if word in table("numerals")]


def _key(text: str | None) -> str:
    return (text or "").lower().replace("-", " ")


def _figure(found: re.Match[str]) -> Figure | None:
    written = found["digits"] or found["words"]
    value = number(written)
    currencies = tuple(table("currencies").get(_key(found["before"] or found["after"]), ()))
    unit, worth = table("units").get("%" if found["percent"] else _key(found["unit"]), ("count", 1))
    power = table("scales").get(_key(found["scale"]), 0)
    if found["words"] and unit == "count" and not currencies and not power and (value < 13 or is_chinese(written)):
        return None  # "three reasons"
    if written in ("百", "千") and power:
        return None  # 百万元 is a unit
    if found["words"] and is_chinese(written) and unit in ("days", "shares") and not power:
        return None
    places = len(written.partition(".")[2]) if found["digits"] else len(f"{value:g}".partition(".")[2])
    sign = found["sign"] or found["sign2"] or found["sign3"]
    return Figure(
        number=value,
        step=10.0**-places,
        unit="money" if currencies else unit,
        factor=worth * 10**power,
        sign=0 if not sign else 1 if sign == "+" else -1,
        currencies=currencies,
        bound=table("trailing").get(found["more"] or found["more2"] or found["trailing"], ""),
    )


def idiom(unit: Unit, value: float, within: float) -> Figure:
    return Figure(value, within * 2 or 1, unit, worded=True)


def find_figures(text: str, atoms: Iterable[re.Match[str]]) -> Iterator[tuple[int, int, Figure]]:
    for atom in atoms:
        for start in (atom.start() - 1, atom.start()) if _may_start(atom[0].lower()) else ():
            if start >= 0 and (found := _pattern().match(text, start)) and (figure := _figure(found)):
                yield start, found.end(), figure


@lru_cache(maxsize=20_000)
def _may_start(atom: str) -> bool:
    openings = (*table("numerals"), *table("currencies"), "half", "百")
    return atom in ("a", "an", ".", "+", "us", "hk", "nt", "c", "人") or atom[0].isdigit() or atom.startswith(openings)


@cache
def _declarations() -> list[re.Pattern[str]]:
    return [re.compile(f"(?:{source})(?![a-z])", re.IGNORECASE | re.ASCII) for source in rows("declarations")]


def find_declarations(text: str) -> Iterator[tuple[int, int, Figure]]:
    """Units stated once for many amounts, each as the figure 1 in that unit."""
    for declaration in _declarations():
        for found in declaration.finditer(text):
            currencies = tuple(table("currencies").get(_key(found.groupdict().get("currency")), ()))
            factor = 10 ** table("scales").get(_key(found["scale"]), 0)
            yield found.start(), found.end(), Figure(1, 1, "money", factor, currencies=currencies)

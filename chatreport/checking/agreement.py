"""Whether a figure, as it is written, can stand for a fact."""

import math
from collections.abc import Iterator
from dataclasses import replace

from chatreport.checking.figures import Figure
from chatreport.checking.readings import Reading
from chatreport.ledger import Fact

_UNITS = {"ratio": "percent", "points": "points", "times": "times", "days": "days", "shares": "shares"}
_SCALES = (1, 1e3, 1e4, 1e6, 1e8, 1e9)


def unit_of(fact: Fact) -> str:
    return _UNITS.get(fact.unit) or ("money" if fact.unit[:3].isupper() else "other")


def fits(figure: Figure, fact: Fact, role: str = "level") -> bool:
    """Whether the figure is even the kind of thing that the fact is."""
    unit = unit_of(fact)
    if role == "growth" and figure.unit == "times":
        return unit == "percent"
    if figure.unit == "count":
        return unit not in ("percent", "points")
    return figure.unit == unit


def agrees(reading: Reading, fact: Fact, scale: float = 1) -> bool:
    figure: Figure = reading.token.value
    if not fits(figure, fact, reading.role) or (figure.currencies and fact.unit[:3] not in figure.currencies):
        return False
    spellings = (replace(figure, factor=factor) for factor in _scales(figure, fact, scale))
    return any(_admits(each, reading.sign, value) for each in spellings for value in _values(figure, fact))


def _values(figure: Figure, fact: Fact) -> Iterator[float]:
    yield fact.value
    if fact.unit == "points" and {"now", "base"} <= fact.inputs.keys():
        # Companies subtract the ratios that they printed.
        for places in (3, 4):
            if figure.step * figure.factor <= 1.001 * 10**-places:
                yield round(fact.inputs["now"].value, places) - round(fact.inputs["base"].value, places)


def _admits(figure: Figure, sign: int, value: float) -> bool:
    return figure.admits(abs(value)) and (sign * value >= 0 or figure.number == 0)


def _scales(figure: Figure, fact: Fact, declared: float) -> tuple[float, ...]:
    """What an amount with no scale of its own may be multiplied by."""
    if figure.factor != 1 or "/" in fact.unit or unit_of(fact) not in ("money", "shares"):
        return (figure.factor,)
    return _SCALES if declared == 0 else (1, declared)


def scaled(reading: Reading, fact: Fact, declared: float) -> Reading:
    figure = reading.token.value
    size = (abs(fact.value) or 1) / (figure.number or 1)
    factor = min(_scales(figure, fact, declared), key=lambda each: abs(math.log(size / each)))
    return replace(reading, token=replace(reading.token, value=replace(figure, factor=factor)))

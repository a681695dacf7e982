"""Seed one fault at a time into a true, labelled figure."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from checker_corpus import POINTS, Figure, Label

from chatreport.ledger import Fact, Ledger

KINDS = ("digit", "scale", "direction", "period", "metric", "company", "year to date", "points as percent")
SCALE_SLIPS = {"billion": "million", "million": "billion", "亿元": "万元", "亿": "万", "万元": "亿元"}
OPPOSITES = {
    "up": "down", "rose": "fell", "grew": "fell", "growth": "decline", "increased": "decreased", "increase": "decrease",
    "higher": "lower", "增长": "下降", "增加": "减少", "上升": "下降", "提升": "下滑", "提高": "降低", "增": "降",
}  # fmt: skip
OPPOSITES = {down: up for up, down in OPPOSITES.items()} | OPPOSITES | {"declined": "increased", "减": "增"}
_DIRECTION = re.compile("|".join(rf"\b{w}\b" if w.isascii() else w for w in sorted(OPPOSITES, key=len, reverse=True)))
_HEDGE = re.compile(r"(?:over|than|nearly|almost|about|approximately|around|约为?|近|超过?) ?$")
# Lines that are easily mistaken for one another.
FAMILIES = (
    ("revenue", "gross_profit", "operating_income", "net_income", "operating_cash_flow", "operating_expenses"),
    ("gross_margin", "operating_margin", "net_margin"),
)


@dataclass(frozen=True)
class Fault:
    kind: str
    start: int  # the stretch of text to replace
    end: int
    text: str
    value: float  # what the figure then says


def seed(text: str, figure: Figure, label: Label, truth: Fact, ledger: Ledger, peer: Ledger) -> Iterator[Fault]:
    chance = random.Random(figure.key)
    yield from _words(text, figure, label, truth)
    places = [at for at, character in enumerate(figure.number) if character.isdigit()]
    at = chance.choice(places)
    digit = chance.choice([each for each in "123456789" if each != figure.number[at]])
    changed = float((figure.number[:at] + digit + figure.number[at + 1 :]).replace(",", "")) * figure.factor
    others = [("digit", changed if truth.value > 0 else -changed)]
    others += [(kind, fact.value) for kind, fact in _other_facts(label, truth, ledger, peer, chance) if fact]
    said = float(figure.number.replace(",", "")) * figure.factor
    implied = abs(truth.value) / said if said and not figure.unit and abs(truth.value) > said * 100 else 1
    hedged = _HEDGE.search(text, max(figure.start - 16, 0), figure.start)
    for kind, value in others:
        value = value * implied if kind == "digit" else value
        spelt = figure.spelt(value / implied)
        # A fault must be false: another number, further than "about" or rounding to tens allows, of the same sign.
        least = max(0.5 * said if hedged else 0, 10 * figure.factor if figure.unit in ("basis points", "bps") else 0)
        if spelt != figure.number and abs(abs(value) / implied - said) > least and value * truth.value > 0:
            yield Fault(kind, figure.number_at, figure.number_at + len(figure.number), spelt, value)


def _words(text: str, figure: Figure, label: Label, truth: Fact) -> Iterator[Fault]:
    unit_at = figure.end - len(figure.unit)
    own_unit = figure.unit and text[unit_at : figure.end] == figure.unit
    if own_unit and figure.unit in SCALE_SLIPS:
        slip = replace(figure, unit=SCALE_SLIPS[figure.unit].replace("万元", "万").replace("万", "万元"))
        yield Fault("scale", unit_at, figure.end, SCALE_SLIPS[figure.unit], truth.value * slip.factor / figure.factor)
    if own_unit and figure.unit in POINTS and label.measure.startswith("change"):
        percent = f"{float(figure.number) * figure.factor * 100:g}%"
        relative = abs(truth.value / truth.inputs["base"].value) * 100
        if abs(relative - float(percent[:-1])) > 10 ** -len(percent[:-1].partition(".")[2]):
            yield Fault("points as percent", figure.number_at, figure.end, percent, truth.value)
    if label.measure in ("level", "share") or not float(figure.number.replace(",", "")):
        return
    if text[figure.start] in "+-":
        yield Fault("direction", figure.start, figure.start + 1, "+-"[text[figure.start] == "+"], -truth.value)
        return
    words = list(_DIRECTION.finditer(text, max(figure.start - 14, 0), figure.start))
    if words and not re.search(r"[\d速幅]", text[words[-1].end() : figure.start]):
        yield Fault("direction", *words[-1].span(), OPPOSITES[words[-1][0]], -truth.value)


def _other_facts(
    label: Label, truth: Fact, ledger: Ledger, peer: Ledger, chance: random.Random
) -> Iterator[tuple[str, Fact | None]]:
    """True values of something else, to put in this figure's place."""
    year, quarter = divmod(label.year * 4 + label.quarter - 1 - chance.choice([4, 1 if label.quarters == 1 else 4]), 4)
    yield "period", replace(label, year=year, quarter=quarter + 1).fact(ledger)
    family = FAMILIES[ledger.metrics[label.metric].unit == "ratio"]
    alike = [replace(label, metric=metric).fact(ledger) for metric in family if metric != label.metric]
    alike = [fact for fact in alike if fact and fact.unit == truth.unit]
    yield "metric", chance.choice(alike) if alike else None
    theirs = (replace(label, year=year).fact(peer) for year in (label.year, peer.latest().end.year - 1))
    yield "company", next(filter(None, theirs), None)
    if label.quarters == 1 and label.quarter > 1:
        yield "year to date", replace(label, quarters=label.quarter).fact(ledger)

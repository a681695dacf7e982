"""Ask the ledger what a reading stands for."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product

from chatreport.checking.lexicon import is_chinese
from chatreport.checking.readings import Reading
from chatreport.checking.tokens import Token
from chatreport.ledger import Fact, Lang, Ledger, Measure, Period, derive
from chatreport.ledger.facts import EXPECTED
from chatreport.ledger.notation import digits, show

_NUMBER = re.compile(r"\d[\d,.]*")


def facts(reading: Reading) -> Iterator[Fact | None]:
    """Every fact that the reading can mean, likeliest first, with None where the ledger has none."""
    subject = reading.subject
    for period in reading.periods:
        for segment in subject.segments:
            lines = product(subject.metrics, _spellings(subject.ledger, segment))
            found = [each for metric, name in lines for each in _measures(reading, metric, period, name)]
            yield from filter(None, found) if any(found) else [None]


@lru_cache(maxsize=64)
def latest(ledger: Ledger) -> Period:
    """Remembered, since every figure asks."""
    return ledger.latest()


@lru_cache(maxsize=256)
def _spellings(ledger: Ledger, segment: str) -> list[str]:
    """Filings change the case of a segment's name."""
    names = (name for names in ledger.segments().values() for name in names if name.lower() == segment.lower())
    return list(dict.fromkeys([segment, *names])) if segment else [""]


def bases(reading: Reading, metric: str, period: Period) -> list[Period]:
    ledger = reading.subject.ledger
    calendar = ledger.calendar
    found = [calendar.previous(period) if shift == -1 else calendar.shift(period, shift) for shift in reading.shifts]
    found += [
        calendar.shift(base, 0, period.quarters) if ledger.metrics[metric].kind == "balance" else base
        for base in reading.bases
    ]
    if not reading.basis_stated and ledger.metrics[metric].kind == "balance":
        found += [calendar.period(calendar.fiscal(period)[0] - 1), calendar.shift(period, -1)]
    return found or [calendar.year_ago(period)]


def _measures(reading: Reading, metric: str, period: Period, segment: str) -> Iterator[Fact | None]:
    if metric not in reading.subject.ledger.metrics:
        return
    for now in levels(reading, metric, period, segment):
        if reading.role == "level":
            yield now
            continue
        if reading.surprise:
            hoped = levels(replace(reading, expected="forecast"), metric, period, segment)
            yield from (_gap(now, each, reading.role) for each in hoped if each.unit == now.unit and each.value > 0)
            continue
        for base in bases(reading, metric, period):
            if (
                reading.role == "change"
                and reading.of_growth
                and now.unit != "ratio"
                and reading.token.value.unit == "points"
            ):
                yield pace(reading, metric, period, base, segment)
                continue
            before = levels(replace(reading, expected=""), metric, base, segment) or levels(
                reading, metric, base, segment
            )
            change = compared(reading.subject.ledger, now, before[0], reading.role) if before else None
            yield _yearly(change) if change and reading.compound else change


def _gap(actual: Fact, expected: Fact, role: str) -> Fact:
    inputs = {"now": actual, "base": expected}
    if role == "growth":
        return derive(actual.metric, actual.period, "ratio", "now / base - 1", inputs, "growth_yoy")
    unit = "points" if actual.unit == "ratio" else actual.unit
    return derive(actual.metric, actual.period, unit, "now - base", inputs, "change_yoy")


def _yearly(growth: Fact) -> Fact | None:
    now, base = growth.inputs["now"], growth.inputs["base"]
    years = round((now.period.end - base.period.end).days / 365)
    formula = f"(now / base) ** (1 / {years}) - 1"
    if years < 1 or base.value <= 0:
        return None
    return derive(now.metric, now.period, "ratio", formula, growth.inputs, "growth_yoy")


def levels(reading: Reading, metric: str, period: Period, segment: str = "") -> list[Fact]:
    """One fact, unless the reading is a forecast that several parties have made."""
    ledger = reading.subject.ledger
    kind = ledger.metrics[metric].kind
    if kind == "market":
        fact = ledger.quote(metric) or _latest_view(ledger, metric)
        return [fact] if fact and not segment and (not reading.expected or fact.status in EXPECTED) else []
    if reading.expected:
        recorded = ledger.expected(metric, period, segment=segment) or ledger.expected(
            metric, period.close, segment=segment
        )
        wanted = (reading.expected,) if reading.expected in EXPECTED else EXPECTED
        found = [fact for fact in reversed(recorded) if fact.status in wanted]
        found += _midpoint([fact for fact in found if fact.status == "guidance"][:2])
    else:
        found = [fact] if (fact := ledger.get(metric, period, segment=segment)) else []
    if not reading.share_of or (found and found[0].unit == "ratio"):
        return found
    if not reading.expected and reading.share_of == (metric if segment else "revenue"):
        return [fact] if (fact := ledger.get(metric, period, "share", segment)) else []
    wholes = (reading.share_of, "revenue") if reading.share_of == "total_operating_revenue" else (reading.share_of,)
    totals = [fact for whole in wholes for fact in levels(replace(reading, share_of=""), whole, period)[:1]]
    pairs = [{"part": part, "total": total} for part in found for total in totals if total.value > 0]
    return [derive(metric, period, "ratio", "part / total", inputs, "share") for inputs in pairs]


def _midpoint(ends: list[Fact]) -> list[Fact]:
    if len(ends) < 2 or ends[0].published != ends[1].published:
        return []
    high, low = ends
    middle = derive(low.metric, low.period, low.unit, "(low + high) / 2", {"low": low, "high": high})
    return [replace(middle, status=low.status)]


def _latest_view(ledger: Ledger, metric: str) -> Fact | None:
    return max((fact for fact in ledger.facts if fact.metric == metric), key=lambda fact: fact.published, default=None)


def compared(ledger: Ledger, now: Fact, base: Fact, role: str) -> Fact | None:
    if now.unit != base.unit or now.period == base.period:
        return None
    calendar = ledger.calendar
    apart = calendar.number(now.period.end) - calendar.number(base.period.end)
    basis = "yoy" if apart == 4 else "qoq"
    inputs = {"now": now, "base": base}
    if not {now.status, base.status} & set(EXPECTED) and not ledger.comparable(now, base):
        return None
    if role == "change":
        measure: Measure = "change_yoy" if basis == "yoy" else "change_qoq"
        return derive(
            now.metric, now.period, "points" if now.unit == "ratio" else now.unit, "now - base", inputs, measure
        )
    if base.value == 0 or now.value * base.value < 0:
        return None
    measure = "growth_yoy" if basis == "yoy" else "growth_qoq"
    if role == "multiple":
        return derive(now.metric, now.period, "times", "now / base", inputs, measure)
    # A loss that grows is a value that falls.
    return derive(
        now.metric, now.period, "ratio", "now / base - 1" if base.value > 0 else "1 - now / base", inputs, measure
    )


def pace(reading: Reading, metric: str, period: Period, base: Period, segment: str) -> Fact | None:
    """The change in year-on-year growth since the base period, or else since the period before."""
    ledger = reading.subject.ledger
    if not reading.basis_stated:
        base = ledger.calendar.previous(period)
    now, before = (ledger.get(metric, each, "growth_yoy", segment) for each in (period, base))
    return (
        derive(metric, period, "points", "now - base", {"now": now, "base": before}, "change_qoq")
        if now and before
        else None
    )


def describe(ledger: Ledger, fact: Fact) -> str:
    """Apple's YoY growth in iPhone revenue in Q1 FY26."""
    name = f"{fact.segment} {ledger.metrics[fact.metric].name()}".strip()
    inner = fact.inputs.get("now", fact)
    name += (
        " as a share of the total"
        if inner.measure == "share" and fact.segment
        else " to revenue" * (inner.measure == "share")
    )
    label, whose = ledger.calendar.label, re.sub("['’]s$", "", ledger.company.name) + "'s"
    if fact.measure not in ("level", "share") and "base" in fact.inputs:
        noun = "change" if fact.measure.startswith("change") else "yearly growth" if "**" in fact.formula else "growth"
        before = fact.inputs["base"]
        base = before.status if before.period == fact.period else label(before.period)
        return f"the {noun} in {whose} {name} from {base} to {label(fact.period)}"
    status = f" ({fact.status})" if fact.status in EXPECTED else ""
    return f"{whose} {name} {'for' if fact.period.start else 'at'} {label(fact.period)}{status}"


def written(fact: Fact, like: Token) -> str:
    """The value in the language of the token, and to its precision where that is finer than ours."""
    lang: Lang = "zh" if is_chinese(like.text) or like.text.endswith(("pct", "pcts")) else "en"
    text = show(fact, lang, signed=fact.measure not in ("level", "share") and fact.unit != "times")
    ours, figure = _NUMBER.search(text), like.value
    if like.kind != "figure" or not ours or not (shown := float(ours[0].replace(",", ""))) or figure.worded:
        return text
    worth = 10 ** round(math.log10(abs(fact.value) / shown))
    places = round(math.log10(worth / (figure.step * figure.factor)))
    if len(ours[0].partition(".")[2]) < places <= 4 and 0.1 < figure.size / abs(fact.value) < 10:
        return text.replace(ours[0], digits(abs(fact.value) / worth, places))
    return text


def stated(ledger: Ledger, fact: Fact, like: Token) -> str:
    return f"{describe(ledger, fact)} is {written(fact, like)}"

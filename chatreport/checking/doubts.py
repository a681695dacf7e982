"""Why a figure that differs from the ledger may yet be true, and what slip it is if it is not."""

from collections.abc import Iterator
from dataclasses import replace

from chatreport.checking import lookup
from chatreport.checking.agreement import agrees, unit_of
from chatreport.checking.figures import Figure
from chatreport.checking.lexicon import traits
from chatreport.checking.readings import Reading
from chatreport.ledger import Fact, Ledger, Period


def excuse_for(reading: Reading, fact: Fact) -> str:
    """Why a figure that differs from the ledger's may yet be true."""
    ledger, figure = reading.subject.ledger, reading.token.value
    if reading.excuse:
        return reading.excuse
    for period in _unannounced(reading):
        if any(each and agrees(reading, each) for each in lookup.facts(replace(reading, periods=(period,)))):
            return f"The figure is for {ledger.calendar.label(period)}: say so"
    if reading.instead and _holds_for(reading, reading.instead):
        return f"The figure is {reading.instead.company.name}'s: say so"
    if reading.role == "growth" and _within_rounding(figure, fact) and reading.sign * fact.value >= 0:
        return "The figure may come from unrounded values"
    if reading.role != "level" and reading.home and any(token.kind == "start" for token in reading.clause):
        return "It does not say which period is compared with that one"
    if (
        figure.digits >= 5
        and abs(figure.size - abs(fact.value)) < 1.5 * figure.step * figure.factor < figure.size / 1e4
    ):
        return "The last digit may come from a slight restatement"
    if _lacks_a_part(reading, fact):
        return "The data's value is a sum with a part missing"
    if reading.surprise:
        return "The figure may be against another expectation"
    if _from_rounded_parts(figure, fact):
        return "The data's value is a difference of rounded figures"
    if figure.upper is not None and not reading.expected:
        return "A range is more often a forecast than a result"
    if figure.understates(abs(fact.value)) and reading.sign * fact.value >= 0:
        return "The bound is too far from it to say anything"
    if figure.currencies and fact.unit[:3] not in figure.currencies and not figure.admits(abs(fact.value)):
        return "The figure is in another currency"
    if figure.bare and not reading.tabular and "/" not in fact.unit and unit_of(fact) == "money":
        return "The figure has no unit"
    if (
        figure.factor == 1
        and figure.size < 1000 < 1e4 < abs(fact.value)
        and not reading.tabular
        and not slip_in(reading, fact)[1]
    ):
        return "The figure may be for each unit or share"
    if reading.expected and (reading.expected != "estimate" or reading.comparative):
        return "The figure may be another forecast"
    if ledger.metrics[fact.metric].kind == "market" and reading.day != fact.period.end and fact.status != "estimate":
        return "The figure may be for another day"
    if any(agrees(reading, old) for old in _superseded(reading, fact)):
        return "The figure is as first reported, before a restatement or a split"
    if not reading.basis_stated and reading.role != "level":
        sequential = lookup.facts(replace(reading, shifts=(-1,), bases=()))
        if any(each and agrees(reading, each) for each in sequential):
            return "The figure is the change on the previous period: say so"
    return ""


def leeway_for(reading: Reading, fact: Fact) -> str:
    leeway = traits("leeway").get(fact.metric, 0)
    if reading.role == "change" and fact.metric in traits("working_capital"):
        leeway = 0.1
    # A retailer's net sales leave out the fees in its total revenue.
    names = reading.subject.name, *(token.text.lower() for token in reading.clause)
    total = "net sales" in names and reading.subject.ledger.get("revenue", fact.period)
    if total and any(source.place == "Revenues" for source in total.sources):
        leeway = {"growth": 0.005, "change": 0.1}.get(reading.role, 0.03)
    # Chinese operating profit is struck after interest, so it is not EBIT.
    if reading.subject.name.startswith("ebit") and fact.metric.startswith("operating"):
        leeway = 1 if reading.subject.ledger.get("finance_expense", fact.period) else 0
    leeway *= 1 if reading.role == "growth" else abs(fact.value)
    near = abs(reading.token.value.size - abs(fact.value)) <= leeway and reading.sign * fact.value >= 0
    return "Companies define it in different ways" if near else ""


def may_be_another(reading: Reading, fact: Fact) -> bool:
    subject, size = reading.subject, reading.token.value.size
    if reading.tabular and abs(fact.value) / 1.5 < size < abs(fact.value) * 1.5:
        return False
    too_large = reading.role == "level" and fact.metric == "revenue" and fact.measure == "level" and size > fact.value
    if _is_a_typo(reading.token.value, fact):
        return False
    # Words that we do not know may make a much smaller amount a part of the line.
    wordy = any(token.kind == "word" for token in reading.clause)
    portion = wordy and reading.role == "level" and unit_of(fact) == "money" and size < abs(fact.value) / 2
    return portion or subject.doubtful or (subject.in_part and not fact.segment and not too_large)


def _is_a_typo(figure: Figure, fact: Fact) -> bool:
    """One digit is out, or two are swapped. Not the last alone, in which definitions differ too."""
    ours, theirs = (str(round(value / figure.step)) for value in (figure.number, abs(fact.value) / figure.factor))
    if len(ours) != len(theirs) or figure.digits < 3 or figure.bound:
        return False
    out = [at for at in range(len(ours)) if ours[at] != theirs[at]]
    swapped = len(out) == 2 and out[1] == out[0] + 1 and sorted(ours) == sorted(theirs)
    return swapped or (len(out) == 1 and out[0] < len(ours) - 1)


def _lacks_a_part(reading: Reading, fact: Fact) -> bool:
    level = fact.inputs.get("now", fact)
    parts = reading.subject.ledger.metrics[level.metric].parts
    short = reading.role != "level" or reading.token.value.size > fact.value
    return short and level.status == "derived" and len(level.inputs) == 1 < len(parts)


def _within_rounding(figure: Figure, growth: Fact) -> bool:
    """EPS is published to the cent, but a company takes its growth from the full figures."""
    now, base = growth.inputs["now"], growth.inputs["base"]
    if "/" not in now.unit or base.value < 0.01:
        return False
    return any(
        figure.admits(abs((now.value + cent) / (base.value - cent) - 1)) for cent in (-0.005, -0.0025, 0.0025, 0.005)
    )


def _from_rounded_parts(figure: Figure, fact: Fact) -> bool:
    """A fourth quarter is the year less nine months, each rounded to a million."""
    rounded = fact.status == "derived" and all(leaf.value % 1e6 == 0 for leaf in fact.leaves)
    return rounded and unit_of(fact) == "money" and abs(figure.size - abs(fact.value)) <= 1.001e6


def _superseded(reading: Reading, fact: Fact) -> Iterator[Fact]:
    ledger = reading.subject.ledger

    def versions(level: Fact) -> list[Fact]:
        return [level, *ledger.superseded(level.metric, level.period, level.segment)]

    if reading.role == "level":
        yield from versions(fact)[1:] if fact.measure == "level" else ()
    elif all(each.measure == "level" for each in fact.inputs.values()):
        for now in versions(fact.inputs["now"]):
            for base in versions(fact.inputs["base"]):
                if base.value > 0:
                    change = now.value - base.value
                    yield replace(fact, value=change if reading.role == "change" else change / base.value)


def _holds_for(reading: Reading, other: Ledger) -> bool:
    calendar = reading.subject.ledger.calendar
    periods = [other.calendar.period(*calendar.fiscal(each), each.quarters) for each in reading.periods]
    theirs = replace(reading, subject=replace(reading.subject, ledger=other), periods=(*periods, lookup.latest(other)))
    return any(each and agrees(reading, each) for each in lookup.facts(theirs))


def _unannounced(reading: Reading) -> list[Period]:
    """Where a sentence names no period, its writer may have gone back to the section's, or on to its last quarter."""
    if not reading.home:
        return []
    return [reading.home, reading.subject.ledger.calendar.shift(reading.periods[0], 0, 1)]


def slip_in(reading: Reading, fact: Fact) -> tuple[str, bool]:
    """Most wrong figures are a true number with the wrong label. Name the label, and whether chance is ruled out."""
    ledger, figure = reading.subject.ledger, reading.token.value
    exact = figure.digits >= 3 and not figure.bound
    if figure.admits(abs(fact.value)):
        return (
            "The direction is the other way" if reading.sign * fact.value < 0 else "The currency is wrong",
            figure.digits >= 2,
        )
    if figure.digits < 2:
        return "", False
    powers = range(-12, 13) if exact else (-6, -4, -3, 3, 4, 6)
    if figure.unit in ("money", "count") and any(figure.admits(abs(fact.value) * 10.0**power) for power in powers):
        return "The scale is wrong", True
    for other in _neighbours(reading, fact):
        if twin := next((each for each in lookup.facts(other) if each and agrees(reading, each)), None):
            telling = exact and (twin.metric == fact.metric or figure.unit != "percent")
            return f"{reading.token.text} is {lookup.describe(ledger, twin)}", telling
    return "", False


def _neighbours(reading: Reading, fact: Fact) -> Iterator[Reading]:
    reading = replace(reading, subject=replace(reading.subject, segments=(fact.segment,)))
    subject, period = reading.subject, fact.period
    calendar = subject.ledger.calendar
    period = period if period.start else reading.periods[0]
    others = [calendar.year_to_date(period), calendar.shift(period, 0, 1), calendar.shift(period, 0, 4)]
    others += [calendar.shift(period, by) for by in (-4, -1, 1, 4)]
    yield replace(reading, periods=tuple(others))
    if reading.role != "level":
        yield replace(reading, shifts=(-4, -1), bases=())
    if reading.token.value.digits >= 3:
        yield replace(reading, periods=(period,), subject=replace(subject, metrics=tuple(traits("confused"))))

"""Compare a bound figure with the ledger, and say why when it does not agree."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from chatreport.checking import lookup
from chatreport.checking.claims import Verdict
from chatreport.checking.figures import Figure
from chatreport.checking.lexicon import traits
from chatreport.checking.readings import Reading
from chatreport.ledger import Fact, Period
from chatreport.ledger.notation import show

_UNITS = {"ratio": "percent", "points": "points", "times": "times", "days": "days", "shares": "shares"}
_SCALES = (1, 1e3, 1e4, 1e6, 1e8, 1e9)


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    reason: str = ""
    fact: Fact | None = None
    expected: str = ""  # when it is not simply the fact's value
    hedged: bool = False  # it disagrees with the fact, but might be about something else
    telling: bool = False  # it is a true number with the wrong label, which chance would not give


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


def compare(reading: Reading, scale: float = 1) -> Outcome:
    """`scale` is declared for amounts that have none; 0 lets any usual one serve."""
    subject, ledger = reading.subject, reading.subject.ledger
    if not subject.metrics:
        return Outcome(
            "unsupported", "It names no metric that the data holds. Name one, or cite a passage that says it"
        )
    name = ledger.metrics[subject.metrics[0]].name()
    if subject.qualifier:
        return Outcome(
            "unsupported",
            f"The data holds {name}, but not as qualified by “{subject.qualifier}”. Cite a passage that says it",
        )
    reading, points_as_percent = _in_its_units(reading)
    found = list(lookup.facts(reading))
    if reading.expected and reading.token.value.upper is not None and len(held := list(filter(None, found))) > 1:
        return _range(reading, held)
    if fact := next((fact for fact in found if fact and agrees(reading, fact, scale)), None):
        return _dated(reading, fact) or Outcome("verified", fact=fact)
    if points_as_percent:
        found = list(lookup.facts(points_as_percent))
    if len(subject.segments) > 1:
        found = [fact for fact in found if fact]
    if not found or found[0] is None:
        return _missing(reading, name)
    fact = _nearest(reading, found) if len(subject.segments) > 1 else found[0]
    return _disagreement(_scaled(reading, fact, scale), fact, bool(points_as_percent))


def _range(reading: Reading, recorded: list[Fact]) -> Outcome:
    """Both ends of an expected range must be on record."""
    figure = reading.token.value
    ends = (replace(figure, number=number, upper=None) for number in (figure.number, figure.upper))
    if all(any(fits(end, fact, reading.role) and end.admits(abs(fact.value)) for fact in recorded) for end in ends):
        return Outcome("verified", fact=recorded[0])
    return Outcome("unsupported", f"On record are {' and '.join(show(fact) for fact in reversed(recorded))}")


def _scales(figure: Figure, fact: Fact, declared: float) -> tuple[float, ...]:
    """What an amount with no scale of its own may be multiplied by."""
    if figure.factor != 1 or "/" in fact.unit or unit_of(fact) not in ("money", "shares"):
        return (figure.factor,)
    return _SCALES if declared == 0 else (1, declared)


def _scaled(reading: Reading, fact: Fact, declared: float) -> Reading:
    figure = reading.token.value
    size = (abs(fact.value) or 1) / (figure.number or 1)
    factor = min(_scales(figure, fact, declared), key=lambda each: abs(math.log(size / each)))
    return replace(reading, token=replace(reading.token, value=replace(figure, factor=factor)))


def _nearest(reading: Reading, found: list[Fact | None]) -> Fact:
    """The part or the whole, whichever the figure is closer to."""
    held = [fact for fact in found if fact]
    return min(
        (fact for fact in held if fact.period == held[0].period),
        key=lambda fact: abs(abs(fact.value) - reading.token.value.size),
    )


def _in_its_units(reading: Reading) -> tuple[Reading, Reading | None]:
    """Also the reading that was meant, if points and percent have been mixed up."""
    subject, unit = reading.subject, reading.token.value.unit
    ratio = subject.ledger.metrics[subject.metrics[0]].unit == "ratio" or bool(reading.share_of)
    if unit == "percent" and reading.role == "growth" and ratio:
        return reading, replace(reading, role="change")
    if unit == "points" and not ratio and not reading.of_growth:
        return reading, replace(reading, role="growth")
    return reading, None


def _dated(reading: Reading, fact: Fact) -> Outcome | None:
    """A price is for one day only."""
    quoted = reading.subject.ledger.metrics[fact.metric].kind == "market" and fact.status != "estimate"
    if quoted and reading.day not in (None, fact.period.end):
        return Outcome("unsupported", f"The data has this for {fact.period.end}, not for {reading.day}")
    return None


def _missing(reading: Reading, name: str) -> Outcome:
    ledger = reading.subject.ledger
    what = f"{reading.subject.segments[0]} {name}".strip()
    when = f" for {ledger.calendar.label(reading.periods[0])}" if reading.periods else " for that date"
    if reading.expected:
        return Outcome(
            "unsupported", f"No {reading.expected} of {what}{when} is on record. Cite a passage that gives it"
        )
    what = (
        what
        if reading.role == "level"
        else f"comparable {'change' if reading.role == 'change' else 'growth rate'} in {what}"
    )
    return Outcome("unsupported", f"The data holds no {what}{when}")


def _disagreement(reading: Reading, fact: Fact, mixed_up: bool) -> Outcome:
    ledger, figure = reading.subject.ledger, reading.token.value
    truth = lookup.stated(ledger, fact, reading.token)
    truth = truth[0].upper() + truth[1:]
    if not mixed_up and not fits(figure, fact, reading.role):
        return Outcome("unsupported", f"{truth}, which is another kind of quantity")
    slip, telling = (
        ("Points and percent differ", True) if mixed_up and figure.admits(abs(fact.value)) else _slip(reading, fact)
    )
    if excuse := _excuse(reading, fact) or (not telling and _leeway(reading, fact)):
        return Outcome("unsupported", f"{truth}. {excuse}")
    reason = f"{truth}. {slip}" if slip else truth
    if not telling and _may_be_another(reading, fact):
        return _hedged(reason)
    return Outcome("wrong", reason, fact, lookup.written(fact, reading.token), telling=telling)


def _hedged(reason: str) -> Outcome:
    return Outcome("unsupported", f"{reason}. If the figure is about something else, say what", hedged=True)


def _may_be_another(reading: Reading, fact: Fact) -> bool:
    subject, size = reading.subject, reading.token.value.size
    if reading.tabular and abs(fact.value) / 1.5 < size < abs(fact.value) * 1.5:
        return False
    too_large = reading.role == "level" and fact.metric == "revenue" and fact.measure == "level" and size > fact.value
    return subject.doubtful or (subject.in_part and not fact.segment and not too_large)


def _leeway(reading: Reading, fact: Fact) -> str:
    leeway = traits("leeway").get(fact.metric, 0)
    if reading.role == "change" and fact.metric in traits("working_capital"):
        leeway = 0.1
    # A retailer's net sales leave out the fees in its total revenue.
    if any(token.text.lower() == "net sales" for token in reading.clause) and any(
        source.place == "Revenues" for source in fact.sources
    ):
        leeway = 0.003 if reading.role == "growth" else 0.03
    leeway *= 1 if reading.role == "growth" else abs(fact.value)
    near = abs(reading.token.value.size - abs(fact.value)) <= leeway and reading.sign * fact.value >= 0
    return "Companies define it in different ways" if near else ""


def _excuse(reading: Reading, fact: Fact) -> str:
    """Why a figure that differs from the ledger's may yet be true."""
    ledger, figure = reading.subject.ledger, reading.token.value
    if reading.excuse:
        return reading.excuse
    for period in _unannounced(reading):
        if any(each and agrees(reading, each) for each in lookup.facts(replace(reading, periods=(period,)))):
            return f"The figure is for {ledger.calendar.label(period)}: say so"
    if reading.role == "growth" and _within_rounding(figure, fact) and reading.sign * fact.value >= 0:
        return "The figure may come from unrounded values"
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
        and not _slip(reading, fact)[1]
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


def _unannounced(reading: Reading) -> list[Period]:
    """Where a sentence names no period, its writer may have gone back to the section's, or on to its last quarter."""
    if not reading.home:
        return []
    return [reading.home, reading.subject.ledger.calendar.shift(reading.periods[0], 0, 1)]


def _slip(reading: Reading, fact: Fact) -> tuple[str, bool]:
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


def settle(readings: list[Reading], scale: float) -> list[Outcome]:
    """Compare the figures of a sentence. One that is verified settles what the others in its statement are about."""
    outcomes = [compare(reading, scale) for reading in readings]
    anchors: dict[int, tuple[Reading, Fact]] = {}
    for reading, outcome in sorted(zip(readings, outcomes, strict=True), key=lambda each: each[0].token.value.digits):
        if outcome.verdict == "verified" and outcome.fact and not reading.comparative:
            anchors[reading.subject.at] = reading, outcome.fact
    for at, reading in enumerate(readings):
        anchor = anchors.get(reading.subject.at)
        if anchor and anchor[0] is not reading and outcomes[at].verdict != "verified":
            outcomes[at] = compare(pinned(reading, *anchor), scale)
    if not anchors and any(each.tabular for each in readings) and sum(each.verdict == "wrong" for each in outcomes) > 1:
        # A row that is out in every column is more likely another row.
        return [_hedged(each.reason) if each.verdict == "wrong" and not each.telling else each for each in outcomes]
    return outcomes


def pinned(reading: Reading, anchor: Reading, fact: Fact) -> Reading:
    subject = reading.subject
    if fact.segment not in subject.segments or (anchor.token.value.digits < 2 and anchor.token.value.number < 3):
        return reading
    metrics = (fact.metric,) if fact.metric in subject.metrics else subject.metrics
    periods = tuple(
        each for each in anchor.periods if each.end == fact.period.end and fact.period.quarters in (0, each.quarters)
    )
    same = periods and reading.periods == anchor.periods
    subject = replace(subject, metrics=metrics, segments=(fact.segment,), doubtful=False, in_part=False)
    return replace(
        reading, subject=subject, periods=periods if same else reading.periods, home=None if same else reading.home
    )

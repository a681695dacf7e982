"""Compare a bound figure with the ledger, and say why when it does not agree."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from chatreport.checking import lookup
from chatreport.checking.claims import Verdict
from chatreport.checking.figures import Figure
from chatreport.checking.lexicon import traits
from chatreport.checking.readings import Reading
from chatreport.ledger import Fact, Period

_UNITS = {"ratio": "percent", "points": "points", "times": "times", "days": "days", "shares": "shares"}
_SCALES = (1, 1e3, 1e4, 1e6, 1e8, 1e9)


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    reason: str = ""
    fact: Fact | None = None
    expected: str = ""  # when it is not simply the fact's value
    hedged: bool = False  # it disagrees with the fact, but might be about something else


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
    if figure.factor == 1 and scale != 1 and "/" not in fact.unit and unit_of(fact) in ("money", "shares"):
        scales = _SCALES if scale == 0 else (1, scale)
        return any(_admits(replace(figure, factor=each), reading.sign, fact.value) for each in scales)
    return any(_admits(figure, reading.sign, value) for value in _values(figure, fact))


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
    if fact := next((fact for fact in found if fact and agrees(reading, fact, scale)), None):
        return _dated(reading, fact) or Outcome("verified", fact=fact)
    if points_as_percent:
        found = list(lookup.facts(points_as_percent))
    if not found or found[0] is None:
        return _missing(reading, name)
    return _disagreement(reading, found[0], bool(points_as_percent))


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
    days = [token.value.on for token in reading.clause if token.kind == "when" and token.value.on]
    if reading.subject.ledger.metrics[fact.metric].kind == "market" and days and fact.period.end not in days:
        return Outcome("unsupported", f"The data has this for {fact.period.end}, not for {days[0]}")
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
    truth = lookup.stated(ledger, fact)
    truth = truth[0].upper() + truth[1:]
    if not mixed_up and not fits(figure, fact, reading.role):
        return Outcome("unsupported", f"{truth}, which is another kind of quantity")
    if excuse := _excuse(reading, fact):
        return Outcome("unsupported", f"{truth}. {excuse}")
    slip = "Points and percent differ" if mixed_up and figure.admits(abs(fact.value)) else _slip(reading, fact)
    reason = f"{truth}. {slip}" if slip else truth
    sure = not reading.subject.doubtful or (bool(slip) and figure.digits >= 3)
    return Outcome("wrong" if sure else "unsupported", reason, fact, hedged=not sure)


def _excuse(reading: Reading, fact: Fact) -> str:
    """Why a figure that differs from the ledger's may yet be true."""
    ledger, figure = reading.subject.ledger, reading.token.value
    if figure.understates(abs(fact.value)) and reading.sign * fact.value >= 0:
        return "The bound is too far from it to say anything"
    if figure.currencies and fact.unit[:3] not in figure.currencies and not figure.admits(abs(fact.value)):
        return "The figure is in another currency"
    if figure.unit == "count" and figure.bare and "/" not in fact.unit and unit_of(fact) == "money":
        return "The figure has no unit"
    if reading.expected and (reading.expected != "estimate" or reading.comparative):
        return "The figure may be another forecast"
    dated = any(token.kind == "when" and token.value.on == fact.period.end for token in reading.clause)
    if ledger.metrics[fact.metric].kind == "market" and not dated and fact.status != "estimate":
        return "The figure may be for another day"
    if any(agrees(reading, old) for old in _superseded(reading, fact)):
        return "The figure is as first reported, before a restatement or a split"
    leeway = traits("leeway").get(fact.metric, 0)
    if (
        abs(figure.size - abs(fact.value)) <= leeway * (1 if reading.role == "growth" else abs(fact.value))
        and reading.sign * fact.value >= 0
    ):
        return "Companies define it in different ways"
    if not reading.basis_stated and reading.role != "level":
        sequential = lookup.facts(replace(reading, shifts=(-1,), bases=()))
        if any(each and agrees(reading, each) for each in sequential):
            return "The figure is the change on the previous period: say so"
    return ""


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


def _slip(reading: Reading, fact: Fact) -> str:
    """Most wrong figures are a true number with the wrong label. Find the label."""
    ledger, figure = reading.subject.ledger, reading.token.value
    if figure.admits(abs(fact.value)):
        return "The direction is the other way" if reading.sign * fact.value < 0 else "The currency is wrong"
    if figure.digits < 2:
        return ""
    if figure.unit == "money" and any(figure.admits(abs(fact.value) * 10.0**power) for power in range(-12, 13)):
        return "The scale is wrong"
    for other in _neighbours(reading, fact.period):
        if twin := next((each for each in lookup.facts(other) if each and agrees(reading, each)), None):
            return f"{reading.token.text} is {lookup.describe(ledger, twin)}"
    return ""


def _neighbours(reading: Reading, period: Period) -> Iterator[Reading]:
    subject = reading.subject
    calendar = subject.ledger.calendar
    period = period if period.start else reading.periods[0]
    others = [calendar.year_to_date(period), calendar.shift(period, 0, 1), calendar.shift(period, 0, 4)]
    others += [calendar.shift(period, by) for by in (-4, -1, 1, 4)]
    yield replace(reading, periods=tuple(others))
    if reading.role != "level":
        yield replace(reading, shifts=(-4, -1), bases=())
    if reading.token.value.digits >= 3:
        yield replace(reading, periods=(period,), subject=replace(subject, metrics=tuple(traits("confused"))))


def settle(readings: list[Reading], outcomes: list[Outcome]) -> list[Outcome]:
    """Let the figures of one statement vouch for each other: if one is verified, its subject is not in doubt."""
    sure = {
        (reading.subject.at, outcome.fact.segment, reading.comparative)
        for reading, outcome in zip(readings, outcomes, strict=True)
        if outcome.verdict == "verified"
        and outcome.fact
        and reading.token.kind == "figure"
        and reading.token.value.digits >= 2
    }
    settled = []
    for reading, outcome in zip(readings, outcomes, strict=True):
        if outcome.hedged and outcome.fact and (reading.subject.at, outcome.fact.segment, False) in sure:
            outcome = replace(outcome, verdict="wrong")
        elif outcome.hedged:
            outcome = replace(outcome, reason=f"{outcome.reason}. If the figure is about something else, say what")
        settled.append(outcome)
    return settled

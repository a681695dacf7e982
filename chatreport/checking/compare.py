"""Compare a bound figure with the ledger, and say why when it does not agree."""

from dataclasses import replace

from chatreport.checking import lookup
from chatreport.checking.agreement import agrees, fits, scaled
from chatreport.checking.claims import Outcome
from chatreport.checking.doubts import excuse_for, leeway_for, may_be_another, slip_in
from chatreport.checking.lexicon import traits
from chatreport.checking.readings import Reading
from chatreport.ledger import Fact
from chatreport.ledger.notation import show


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
    return _disagreement(scaled(reading, fact, scale), fact, bool(points_as_percent))


def _range(reading: Reading, recorded: list[Fact]) -> Outcome:
    """Both ends of an expected range must be on record."""
    figure = reading.token.value
    ends = (replace(figure, number=number, upper=None) for number in (figure.number, figure.upper))
    if all(any(fits(end, fact, reading.role) and end.admits(abs(fact.value)) for fact in recorded) for end in ends):
        return Outcome("verified", fact=recorded[0])
    return Outcome("unsupported", f"On record are {' and '.join(show(fact) for fact in reversed(recorded))}")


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
    ratio = subject.unit == "ratio" or bool(reading.share_of)
    if unit == "percent" and reading.role == "growth" and ratio:
        return reading, replace(reading, role="change")
    if unit == "points" and not ratio and not reading.of_growth:
        if subject.metrics[0] in (*traits("costs"), "gross_profit"):  # "SG&A rose 30bp" is of its ratio to revenue
            return replace(reading, share_of="revenue"), None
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
        ("Points and percent differ", True) if mixed_up and figure.admits(abs(fact.value)) else slip_in(reading, fact)
    )
    if excuse := excuse_for(reading, fact) or (not telling and leeway_for(reading, fact)):
        return Outcome("unsupported", f"{truth}. {excuse}")
    reason = f"{truth}. {slip}" if slip else truth
    if not telling and may_be_another(reading, fact):
        return _hedged(reason)
    return Outcome("wrong", reason, fact, lookup.written(fact, reading.token), telling=telling)


def _hedged(reason: str) -> Outcome:
    return Outcome("unsupported", f"{reason}. If the figure is about something else, say what", hedged=True)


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

"""Take a model's proposed binding only where the sentence leaves room for it."""

from dataclasses import replace

from chatreport.checking.readings import Binding, Reading, Role


def hinted(reading: Reading, hint: Binding) -> Reading | None:
    """The reading with its gaps filled, or None if the hint contradicts the words."""
    subject = reading.subject
    ledger = subject.ledger
    if hint.metric not in ledger.metrics or not (
        1 <= hint.quarter <= 4 and 1 <= hint.quarters <= 4 and 1990 <= hint.year <= 2100
    ):
        return None
    period = ledger.calendar.period(hint.year, hint.quarter, hint.quarters)
    role: Role = (
        "growth" if hint.measure.startswith("growth") else "change" if hint.measure.startswith("change") else "level"
    )
    shifts = (-1,) if hint.measure.endswith("qoq") else (-4,)
    # A name or an adjustment makes it another thing, whatever a model says.
    strangers = [
        token
        for token in reading.clause
        if token.kind in ("adjusted", "negation")
        or (
            token.kind == "word"
            and not token.text.islower()
            and token.text.isascii()
            and token is not reading.clause[0]
        )
    ]
    contradictions = (
        strangers,
        reading.expected,
        subject.metrics and (hint.metric not in subject.metrics or subject.qualifier),
        subject.segments[0] and hint.segment not in subject.segments,
        hint.segment and hint.segment not in subject.segments,
        period not in reading.periods
        and (reading.period_stated or reading.comparative or period != reading.periods[0]),
        reading.role != "level" and reading.role != role and subject.metrics,
        reading.role != "level" and role == "level",
        reading.basis_stated and role != "level" and reading.shifts != shifts,
    )
    if any(contradictions):
        return None
    named = replace(
        subject, metrics=(hint.metric,), segments=(hint.segment,), qualifier="", doubtful=False, in_part=False
    )
    share_of = (hint.metric if hint.segment else "revenue") if hint.measure == "share" else ""
    return replace(
        reading,
        subject=named,
        periods=(period,),
        role=role,
        shifts=shifts,
        bases=(),
        share_of=share_of,
        basis_stated=True,
    )

"""Check what is claimed with no number at all: directions, superlatives, and beats and misses."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from chatreport.checking import expectations, lookup
from chatreport.checking.claims import Kind, Outcome
from chatreport.checking.nearby import spoken
from chatreport.checking.readings import Reading, Role, Subject
from chatreport.checking.roles import direction
from chatreport.checking.times import place
from chatreport.checking.tokens import COMPARISONS, MOVES
from chatreport.ledger import Fact, Period
from chatreport.ledger.notation import show

FLAT = {"points": 0.005, "ratio": 0.02}  # the most that "flat" allows, in points or in growth
SHORTEST_RECORD = {1: 8, 2: 4, 3: 3, 4: 4}  # periods of history needed to call a record, by their length
_SUPERLATIVES = ("highest", "lowest", "fastest", "slowest", "record", "record_low")


def judge(reading: Reading) -> tuple[Kind, Outcome] | None:
    """None if the word claims nothing that the ledger could speak to: "demand rose", "margins may fall"."""
    kind = reading.token.kind
    if kind in COMPARISONS:
        outcome = expectations.judge(reading)
        return ("expectation", outcome) if outcome else None
    reading = _with_implied_subject(reading)
    hypothetical = reading.expected or any(token.kind == "negation" for token in reading.clause)
    if not reading.subject.known or reading.subject.quoted or hypothetical or not reading.periods:
        return None
    if kind in _SUPERLATIVES:
        outcome = _superlative(reading)
    else:
        outcome = {"faster": _race, "slower": _race, "streak": _streak}.get(kind, _direction)(reading)
    if outcome and outcome.verdict == "wrong" and (reading.subject.unsure or _in_passing(reading)):
        outcome = replace(outcome, verdict="unsupported", hedged=True)
    return ("superlative" if kind in (*_SUPERLATIVES, "streak") else "direction", outcome) if outcome else None


def _in_passing(reading: Reading) -> bool:
    """In "a lower tax benefit from stock awards" the word may govern something that the ledger does not hold."""
    kinds = [token.kind for token in reading.clause]
    predicate = reading.clause[0].start <= reading.subject.at < reading.token.start
    return (kinds.count("metric") > 1 and reading.token.kind not in ("faster", "slower")) or (
        "word" in kinds and not predicate
    )


def _with_implied_subject(reading: Reading) -> Reading:
    """A "record quarter" is one of revenue, and 扭亏 is said of profit."""
    kind, subject = reading.token.kind, reading.subject
    own = any(token.kind in ("metric", "segment") for token in reading.clause)
    after = [token for token in reading.clause if token.start > reading.token.start]
    if (
        kind in ("to_profit", "to_loss", "loss_narrowed", "loss_widened")
        and not own
        and not reading.token.text.endswith(("positive", "negative", "正", "负"))
    ):
        strangers = any(token.kind == "word" and token.start < reading.token.start for token in reading.clause)
        if not strangers and not (subject.metrics and "income" in subject.metrics[0]):
            return replace(reading, subject=replace(subject, metrics=("net_income",), qualifier="", doubtful=False))
    if kind == "record" and not own and after[:1] and after[0].kind == "when" and not spoken(after)[:1]:
        return replace(reading, subject=replace(subject, metrics=(*subject.metrics, "revenue"), qualifier=""))
    return reading


def _first_that(
    facts: Sequence[Fact | None],
    holds: Callable[[Fact], bool],
    reading: Reading,
) -> Outcome:
    if fact := next((fact for fact in facts if fact and holds(fact)), None):
        return Outcome("verified", fact=fact)
    if not facts or facts[0] is None:
        return Outcome("unsupported", "The data does not hold the periods needed to tell")
    reason = lookup.stated(reading.subject.ledger, facts[0], reading.token)
    return Outcome("wrong", reason[0].upper() + reason[1:], facts[0])


def _direction(reading: Reading) -> Outcome | None:
    token, subject = reading.token, reading.subject
    after = [each for each in spoken(list(reading.clause)) if each.start > token.start]
    object_ = after[1:] if after[:1] and after[0].text in ("in", "of", "by") else after
    if (
        token.kind in MOVES
        and token.text.isascii()
        and object_[:1]
        and object_[0].kind in ("word", "adjusted", "figure")
        and (object_ is after or not token.text.endswith("ed") or after[0].text == "by")
    ):
        return None  # it governs something else: "higher prices", "an increase in headcount"
    if reading.excuse:
        return None
    if token.kind in ("quicker", "slacker") or (reading.of_growth and token.kind in (*MOVES, "flat")):
        return _pace(reading)
    changes = list(lookup.facts(replace(reading, role="change", of_growth=False)))
    outcome = _first_that(changes, lambda change: _went(reading, change), reading)
    if outcome.verdict == "wrong" and not reading.basis_stated:
        sequential = lookup.facts(replace(reading, role="change", shifts=(-1,), bases=(), of_growth=False))
        if (
            any(change and _went(reading, change) for change in sequential)
            and subject.metrics
            and reading.periods[0].quarters < 4
        ):
            return Outcome("unsupported", f"{outcome.reason}. It holds only against the previous period: say so")
    return outcome


def _went(reading: Reading, change: Fact) -> bool:
    now, base = change.inputs["now"].value, change.inputs["base"].value
    match reading.token.kind:
        case "flat":
            return abs(change.value) <= (FLAT["points"] if change.unit == "points" else FLAT["ratio"] * abs(base))
        case "to_profit":
            return base <= 0 < now
        case "to_loss":
            return now < 0 <= base
        case "loss_narrowed":
            return base < now < 0
        case "loss_widened":
            return now < base < 0
    return change.value * direction(reading.token, reading.subject) > 0 and (
        reading.subject.sign > 0 or min(now, base) < 0
    )


def _pace(reading: Reading) -> Outcome:
    subject, kind = reading.subject, reading.token.kind
    named = bool(reading.bases) or any(token.kind in ("versus", "from") for token in reading.clause)
    asked = replace(reading, basis_stated=named)
    paces = [
        lookup.pace(asked, metric, period, lookup.bases(reading, metric, period)[0], segment)
        for period in reading.periods for segment in subject.segments for metric in subject.metrics
    ]  # fmt: skip
    sign = 1 if kind in ("quicker", "up", "better") else -1
    return _first_that(
        paces, lambda pace: abs(pace.value) <= 0.01 if kind == "flat" else pace.value * sign > 0, reading
    )


def _race(reading: Reading) -> Outcome | None:
    """One line grew faster or more slowly than another."""
    rest = spoken([token for token in reading.clause if token.start > reading.token.start])
    rest = [token for token in rest if token.kind not in ("whole", "growth", "of")]
    if not rest or rest[0].kind not in ("metric", "segment"):
        return None
    rival = replace(
        reading.subject,
        metrics=rest[0].value.metrics if rest[0].kind == "metric" else ("revenue",),
        segments=(rest[0].value if rest[0].kind == "segment" else "",),
    )
    outcomes = [_outran(replace(reading, periods=(period,)), rival) for period in reading.periods]
    return next((each for each in outcomes if each.verdict == "verified"), outcomes[0])


def _outran(reading: Reading, rival: Subject) -> Outcome:
    asked = replace(reading, role="growth", share_of="")
    ours, theirs = (next(lookup.facts(replace(asked, subject=each)), None) for each in (reading.subject, rival))
    if not ours or not theirs:
        return Outcome("unsupported", "The data does not hold both growth rates")
    gap = abs(ours.value) - abs(theirs.value) if max(ours.value, theirs.value) < 0 else ours.value - theirs.value
    if (gap > 0) == (reading.token.kind == "faster"):
        return Outcome("verified", fact=ours)
    both = ", and ".join(lookup.stated(reading.subject.ledger, each, reading.token) for each in (ours, theirs))
    return Outcome("wrong", f"In the data, {both}", ours)


def _series(reading: Reading, metric: str, period: Period, step: int, count: int, role: Role) -> list[Fact]:
    """Values from the period backwards, until the ledger has no more."""
    calendar = reading.subject.ledger.calendar
    one = replace(reading.subject, metrics=(metric,), segments=reading.subject.segments[:1])
    asked = replace(
        reading, subject=one, role=role, bases=(), shifts=reading.shifts[:1], basis_stated=True, of_growth=False
    )
    series: list[Fact] = []
    while len(series) < count:
        fact = next(lookup.facts(replace(asked, periods=(calendar.shift(period, -step * len(series)),))), None)
        if fact is None:
            break
        series.append(fact)
    return series


def _streak(reading: Reading) -> Outcome | None:
    length = reading.token.value
    move = next((token for token in reading.clause if token.kind in (*MOVES, "growth")), None)
    if move is None or any(
        token.kind in ("figure", "quicker", "slacker", *_SUPERLATIVES) and token.start > reading.token.start
        for token in reading.clause
    ):
        return None
    sign = 1 if move.kind == "growth" else direction(move, reading.subject)
    period = reading.subject.ledger.calendar.shift(reading.periods[0], 0, length.each)
    runs = [
        _series(
            replace(reading, shifts=(shift,)), reading.subject.metrics[0], period, length.each, length.count, "change"
        )
        for shift in (reading.shifts if reading.basis_stated else (-4, -1))
    ]
    if whole := next(
        (run for run in runs if len(run) == length.count and all(each.value * sign > 0 for each in run)), None
    ):
        return Outcome("verified", fact=whole[0])
    if broken := next((each for run in runs[:1] for each in run if each.value * sign <= 0), None):
        return Outcome(
            "wrong", f"The run is broken: {lookup.stated(reading.subject.ledger, broken, reading.token)}", broken
        )
    return Outcome("unsupported", "The data does not go back that far")


def _window(
    reading: Reading,
    period: Period,
) -> int | None:
    """How many periods the superlative spans, the present one included: 0 for all time, None if it does not say."""
    calendar, step = reading.subject.ledger.calendar, 1 if period.quarters == 1 else 4
    if span := next((token.value for token in reading.clause if token.kind == "span"), None):
        return max(span.count * span.each // step, 2)
    whens = [token.value for token in reading.clause if token.kind == "start"]
    if whens and (start := place(whens[-1], period, calendar)):
        return max((calendar.number(period.end) - calendar.number(start[-1].end)) // step, 2)
    return 0 if reading.token.kind in ("record", "record_low") else None


def _superlative(reading: Reading) -> Outcome | None:
    after = spoken([token for token in reading.clause if token.start > reading.token.start])
    if any(token.kind == "word" for token in after[:2]) and reading.token.text.isascii():
        return None  # "a record for upgraders"
    outcomes = [_extreme(reading, metric, period) for period in reading.periods for metric in reading.subject.metrics]
    return next((each for each in outcomes if each and each.verdict == "verified"), outcomes[0])


def _extreme(reading: Reading, metric: str, period: Period) -> Outcome | None:
    if (window := _window(reading, period)) is None:
        return None
    kind, ledger = reading.token.kind, reading.subject.ledger
    whens = [token.value for token in reading.clause if token.kind == "when"]
    all_time = reading.token.text.lower().startswith("all")
    seasonal = not window and not all_time and any((when.quarter or when.month) and not when.year for when in whens)
    step = 1 if period.quarters == 1 and not seasonal else 4
    role: Role = "growth" if kind in ("fastest", "slowest") or reading.of_growth else "level"
    series = _series(reading, metric, period, step, window or 200, role)
    sign = (1 if kind in ("highest", "fastest", "record") else -1) * reading.subject.sign
    best = max(series, key=lambda fact: fact.value * sign, default=None)
    if best and best is not series[0]:
        reason = f"It was passed: {lookup.stated(ledger, best, reading.token)}, against {show(series[0])}"
        # Retailers say "a record $5bn" of their best third quarter.
        loosely = not (window or all_time) and step == 1 and any(token.kind == "figure" for token in reading.clause)
        if loosely and max(series[::4], key=lambda fact: fact.value * sign) is series[0]:
            return Outcome("unsupported", f"{reason}. It is a record only for that quarter of the year: say so")
        return Outcome("wrong", reason, best, f"{show(best)} in {ledger.calendar.label(best.period)}")
    if len(series) < (window or SHORTEST_RECORD.get(period.quarters if step == 1 else 4, 4)):
        return Outcome("unsupported", f"The data holds only {len(series)} comparable periods")
    return Outcome("verified", fact=series[0])

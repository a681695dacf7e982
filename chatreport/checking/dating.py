"""Turn the times that a clause names or inherits into a company's periods."""

from collections.abc import Sequence
from dataclasses import replace

from chatreport.checking.clauses import Clause
from chatreport.checking.lookup import latest
from chatreport.checking.readings import Context, Reading
from chatreport.checking.times import When, place
from chatreport.checking.tokens import Token
from chatreport.ledger import Ledger, Period


def periods_of(clause: Clause, context: Context, ledger: Ledger) -> tuple[Period, ...]:
    """What the clause's figures may be for, likeliest first."""
    around = _inherited(context, ledger)
    if clause.anchor:
        around = _placed(clause.anchor, around[:1], ledger) or around
    if clause.base:
        bases = [base for when in clause.whens for base in ([when] if when else clause.against)]
        found = [each for base in bases for near in around for each in earlier(base, near, ledger)]
    else:
        found = [each for when in clause.whens for each in _placed(when, around, ledger)]
    return tuple(dict.fromkeys(found))


def _inherited(context: Context, ledger: Ledger) -> list[Period]:
    if ledger is context.ledger:
        return [context.period, *context.others, *([context.home] if context.home and context.age else [])]
    label = ledger.calendar.period(*context.ledger.calendar.fiscal(context.period), context.period.quarters)
    return [label] if context.stated else [ledger.calendar.shift(latest(ledger), 0, label.quarters), label]


def _placed(when: When | None, around: list[Period], ledger: Ledger) -> list[Period]:
    if when is None or when == When():
        return around
    if when.latest:
        return ledger.periods(when.quarters)[-1:]
    calendar = ledger.calendar
    found = [each for near in around for each in place(when, near, calendar)] or around * bool(when.day)
    if not when.vague:
        return found
    year = calendar.fiscal(around[0])[0]
    return found + (around[:1] if when.shift == -1 else [calendar.period(year - 1), calendar.period(year)])


def earlier(when: When, period: Period, ledger: Ledger) -> list[Period]:
    """The base that the words name. "Against 2023" is the same stretch of 2023."""
    calendar = ledger.calendar
    year, quarter = calendar.fiscal(period)
    if when == When(year=when.year) and when.year:
        return list(dict.fromkeys([calendar.period(when.year, quarter, period.quarters), calendar.period(when.year)]))
    found = [each for each in place(when, period, calendar) if each.end < period.end or when.year]
    return found or place(replace(when, year=year - 1), period, calendar)[: bool(when.quarter or when.month)]


def compounded(reading: Reading, sentence: Sequence[Token]) -> Reading:
    """A yearly rate runs between the years named. Brokers also count the growth into a forecast's first year."""
    ledger = reading.subject.ledger
    whens = [token.value for token in reading.clause if token.kind == "when" and token.value.last_year]
    whens = whens or [token.value for token in sentence if token.kind in ("when", "start")]
    years = sorted({year for when in whens for year in (when.year, when.last_year) if year})
    last = ledger.calendar.fiscal((ledger.periods(4) or [latest(ledger)])[-1])[0]
    span = next((token.value.count * token.value.each // 4 for token in sentence if token.kind == "span"), 0)
    if len(years) > 1:
        end, lengths = years[-1], [years[-1] - years[0], *[years[-1] - years[0] + 1] * (years[0] > last)]
    elif span:
        end, lengths = years[0] if years else last + span * bool(reading.expected), [span]
    else:
        end, lengths = max([last, *years]), [abs(year - last) for year in years]
    return replace(
        reading,
        periods=(ledger.calendar.period(end),) if any(lengths) else (),
        shifts=tuple(-4 * length for length in lengths),
        bases=(),
        compound=True,
        basis_stated=True,
        expected=(reading.expected or "forecast") * (end > last),
    )

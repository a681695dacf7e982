"""The group's P/E and P/B: total value over total profit or book value, losses included."""

from collections.abc import Iterator, Sequence
from datetime import date

from chatreport.analysis.sector.sample import CALENDAR, total
from chatreport.ledger import Fact, Ledger, derive
from chatreport.sources import Dossier

BASES = {"pe_ttm": "net_income", "pb": "equity"}
APART = 14  # days between members' last prices


def valued(members: Sequence[Dossier], currency: str, day: date | None) -> list[Dossier]:
    """Those with a current value and a sound multiple, in the group's currency. One alone is not the group."""
    found = [
        member
        for member in members
        if (value := member.ledger.quote("market_cap")) and value.unit == currency
        if day and abs((value.period.end - day).days) <= APART and any(map(member.ledger.quote, BASES))
    ]
    return found if len(found) > 1 else []


def _base(ledger: Ledger, metric: str) -> Fact | None:
    return ledger.get(BASES[metric], ledger.calendar.trailing_year(ledger.latest()))


def of_group(name: str, members: Sequence[Dossier]) -> Iterator[Fact]:
    values = [value for member in members if (value := member.ledger.quote("market_cap"))]
    if not values:
        return
    today = max((value.period for value in values), key=lambda period: period.end)
    yield (value := total(name, "market_cap", today, values))
    for metric, line in BASES.items():
        parts = [part for member in members if (part := _base(member.ledger, metric))]
        if len(parts) == len(values) and sum(part.value for part in parts) > 0:
            base = total(name, line, CALENDAR.shift(max((p.period for p in parts), key=lambda p: p.end)), parts)
            yield derive(metric, today, "times", f"market_cap / {line}", {"market_cap": value, line: base})

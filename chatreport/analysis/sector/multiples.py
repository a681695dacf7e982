"""The group's P/E and P/B: total value over total profit or book value, losses included."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import TYPE_CHECKING

from chatreport.analysis.sector.sample import CALENDAR, total
from chatreport.ledger import Fact, Ledger, Source, derive
from chatreport.sources import Dossier

if TYPE_CHECKING:
    import pandas as pd

BASES = {"pe_ttm": "net_income", "pb": "equity"}
APART = 14  # days between members' last prices
WINDOW = timedelta(days=5 * 365)
LONG_ENOUGH, SHORT = timedelta(days=720), "short history"  # for calling a multiple cheap or dear
JUMP = 1.4  # a value that moves by this factor overnight has its price and its share count on different bases
FEWEST_DAYS = 120  # of trading, for a history that today can be placed in
DUE, TOO_OLD = timedelta(days=120), timedelta(days=490)  # from a period's end until its results are out, and outdated


def valued(members: Sequence[Dossier], currency: str) -> list[Dossier]:
    """Those with a current value and a sound multiple, in the group's currency. One alone is not the group."""
    quoted = [(member, member.ledger.quote("market_cap")) for member in members if any(map(member.ledger.quote, BASES))]
    days = [(member, value.period.end) for member, value in quoted if value and value.unit == currency]
    found = [member for member, day in days if (max(day for _, day in days) - day).days <= APART]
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
            yield (now := derive(metric, today, "times", f"market_cap / {line}", {"market_cap": value, line: base}))
            yield from _standing(now, members)


def history(members: Sequence[Dossier], metric: str) -> "pd.Series | None":
    """The group's multiple on each day that all were trading, on the shares and the results known by then."""
    import pandas as pd

    paid = {place: member.prices.paid.dropna() for place, member in enumerate(members) if member.prices}
    if not members or len(paid) < len(members):
        return None
    prices = pd.DataFrame(paid).sort_index().ffill()
    prices = prices.dropna().loc[prices.index[-1] - WINDOW :]
    value = base = pd.Series(0.0, prices.index)
    for place, ledger in enumerate(member.ledger for member in members):
        value = value + _worth(ledger, prices[place])
        years = {ledger.calendar.trailing_year(p) for quarters in (1, 2, 4) for p in ledger.periods(quarters)[-26:]}
        base = base + _known([fact for year in years if (fact := ledger.get(BASES[metric], year))], prices.index)
    line = (value / base.where(base > 0)).dropna()
    return line if len(line) >= FEWEST_DAYS and line.index[-1] == prices.index[-1] else None


def _worth(ledger: Ledger, prices: "pd.Series") -> "pd.Series":
    """Back to the last split, and scaled to end on today's market value, which allows for depositary receipts."""
    worth = prices * _known([fact for fact in ledger.facts if fact.metric == "shares_outstanding"], prices.index)
    step, today = worth / worth.shift(), ledger.quote("market_cap")
    jumps = ((step > JUMP) | (step < 1 / JUMP)).cumsum()
    return worth.where(jumps == jumps.iloc[-1]) * (today.value / worth.iloc[-1] if today else 0)


def _known(facts: list[Fact], days: "pd.Index") -> "pd.Series":
    """Each day's latest figure. A restated one bears a later filing's date, so it counts from when it was due."""
    import pandas as pd

    known, dates = [float("nan")] * len(days), pd.DatetimeIndex(days).date
    for fact in sorted(facts, key=lambda fact: fact.period.end):
        first = bisect_left(dates, min(fact.published, fact.period.end + DUE))
        last = max(first, bisect_right(dates, fact.period.end + TOO_OLD))
        known[first:last] = [fact.value] * (last - first)
    return pd.Series(known, days)


def _standing(now: Fact, members: Sequence[Dossier]) -> Iterator[Fact]:
    """Where a multiple stands in its own history, and what going back to the median would do to the group's value."""
    if (line := history(members, now.metric)) is None:
        return
    name, window = now.metric.removesuffix("_ttm"), f"{line.index[0]:%Y-%m-%d} to {line.index[-1]:%Y-%m-%d}"

    def read(metric: str, value: float, unit: str, how: str) -> Fact:
        source = Source("", f"{how}, {len(line)} days, {window}", "Members' total value over their total results")
        short = SHORT * (line.index[-1] - line.index[0] < LONG_ENOUGH)
        return Fact(now.company, metric, now.period, float(value), unit, now.published, source, note=short)

    yield read(f"{name}_percentile", (line < line.iloc[-1]).mean(), "ratio", "share of days below the last")
    yield (median := read(f"median_{name}", line.median(), "times", "median"))
    yield derive(f"{name}_reversion", now.period, "ratio", "median / now - 1", {"median": median, "now": now})

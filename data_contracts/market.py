"""Prices and dates, laid out for the `prices` and `freshness` suites."""

from datetime import date, timedelta

import numpy as np
import pandas as pd

from chatreport.ledger import Fact, Ledger
from chatreport.sources import Dossier, Prices
from chatreport.sources.identity import market_of
from chatreport.sources.notes import note
from chatreport.sources.quotes import MARKET_METRICS, YEAR
from data_contracts.sheet import Sheet, Suspect

DAY = timedelta(days=1)
FILING_TIME = timedelta(days=120)  # the longest that any market allows for results


def prices(name: str, series: Prices, ledger: Ledger) -> Sheet:
    table = series.frame
    price = table["adjusted"].where(table["adjusted"].notna(), table["close"])
    limited = market_of(ledger.company.id).id == "cn"
    frame = pd.DataFrame(
        {
            "day": pd.DatetimeIndex(table.index).strftime("%Y-%m-%d"),
            "price": table[["close", "adjusted"]].min(axis=1).to_numpy(float),
            "volume": table["volume"].to_numpy(float),
            "split_like": _split_like(price.where(price > 0), table["volume"], limited).to_numpy(float),
        }
    )

    def suspect(row: int, column: str) -> Suspect:
        day = table.index[row].date()
        days = (table.index[0].date(), day - DAY) if column == "split_like" else (day, day)
        spoilt = _spoilt(ledger, day, column == "split_like") if name == "prices" else ()
        return Suspect(note("price_on", day=day), series.source.file, str(day), day, spoilt, prices=days)

    return Sheet(name, "prices", frame, suspect)


def _split_like(price: pd.Series, volume: pd.Series, limited: bool) -> pd.Series:
    """The day's move where it looks like a split, and 1 elsewhere. A crash brings heavy trading and no round ratio."""
    move = price / price.ffill().shift()
    size = move.where(move > 1, 1 / move)
    quiet = ~(volume > 3 * size * volume.rolling(20, min_periods=1).median().shift())
    round_ratio = (size > 1.8) & ((size / size.round() - 1).abs() < 0.1) | ((1 / move / 1.5 - 1).abs() < 0.02)
    # Shanghai and Shenzhen cap a day's fall at 20%, after a listing's first week.
    past_limit = limited & (move < 0.79) & (np.arange(len(price)) > 5) & (price.shift() > 1)
    return move.where((round_ratio & quiet) | past_limit | (size > 8), 1)


def _spoilt(ledger: Ledger, day: date, is_split: bool) -> tuple[Fact, ...]:
    """The market facts that rest on a withdrawn price, or on a share count from before the split."""
    quoted = [fact for metric in MARKET_METRICS if (fact := ledger.quote(metric))]
    shares = ledger.quote("shares_outstanding")
    spoilt = ["high_52w", "low_52w", "return_1y", "turnover"] if any(f.period.end - day <= YEAR for f in quoted) else []
    if is_split and shares and shares.period.end < day:
        spoilt += ["market_cap", "pe_ttm", "pb"]
    return tuple(fact for fact in quoted if fact.metric in spoilt or (fact.period.end == day and not is_split))


def freshness(dossier: Dossier) -> Sheet:
    ledger = dossier.ledger
    latest = ledger.latest() if ledger.has_results else None
    last_price = dossier.prices.frame.index[-1].date() if dossier.prices else None
    due = ledger.calendar.shift(latest, latest.quarters).end + FILING_TIME if latest else None
    row = {
        "headline_figures": sum(bool(latest and ledger.get(metric, latest)) for metric in ("revenue", "net_income")),
        "days_overdue": max((dossier.as_of - due).days, 0) if due else None,
        "price_age": max((dossier.as_of - last_price).days, 0) if last_price else None,
    }

    def suspect(row: int, column: str) -> Suspect:
        if column == "price_age":
            return Suspect(note("last_price", day=last_price))
        return Suspect(
            note("latest_results", period=ledger.calendar.labels(latest)) if latest else note("the_statements")
        )

    return Sheet("freshness", "freshness", pd.DataFrame([row], dtype=float), suspect)

"""Picks the company's prices, its benchmark and the macro series, each cut at the as-of date."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from pathlib import PurePosixPath

import pandas as pd

from chatreport.ledger.splits import Split
from chatreport.sources.dossier import Prices
from chatreport.sources.files import Contents
from chatreport.sources.identity import Market, market_of, markets
from chatreport.sources.notes import Note, note
from chatreport.sources.ownership import is_own_price
from chatreport.sources.statements import CutOff
from chatreport.sources.tables import Series

RELEASE_LAG = timedelta(days=30)  # from the end of a month or quarter to its statistics
WEEK = timedelta(days=7)


@dataclass
class MarketData:
    prices: Prices | None = None
    benchmark: Prices | None = None
    indices: list[Prices] = field(default_factory=list)
    series: list[Series] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


def market_data(contents: Contents, company_id: str, cut: CutOff, splits: Sequence[Split]) -> MarketData:
    market, found, own = market_of(company_id), MarketData(), []
    for file, tables in contents.tables.items():
        for prices in tables.prices:
            prices = replace(prices, currency=prices.currency or market.currency)
            is_index = any(_index_name(prices, any_market) for any_market in markets())
            if not is_index and is_own_price(prices.name, file, company_id, contents):
                traded = _as_traded(prices, [split for split in splits if split.after >= cut.day], found.notes)
                own.append(_with_adjusted(_until(traded, cut), splits))
            elif file in contents.shared or is_index:
                found.indices.append(_until(prices, cut))
        found.series += [known for series in tables.series if len((known := _known(series, cut)).values)]
    found.indices = [prices for prices in found.indices if len(prices.frame)]
    found.prices = max((prices for prices in own if len(prices.frame)), key=_merit, default=None)
    found.benchmark = _benchmark(found, market)
    return found


def _index_name(prices: Prices, market: Market) -> str | None:
    return market.index_named(prices.name) or market.index_named(PurePosixPath(prices.source.file).stem)


def _until(prices: Prices, cut: CutOff) -> Prices:
    return replace(prices, frame=prices.frame.loc[: pd.Timestamp(cut.day)])


def _merit(prices: Prices) -> tuple[object, int, int]:
    """The latest traded price, then the longest history."""
    traded = prices.frame["close"].dropna()
    return traded.index[-1] if len(traded) else pd.Timestamp.min, len(traded), len(prices.frame)


def ex_date(paid: pd.Series, split: Split) -> pd.Timestamp | None:
    """The day on which traded prices show the split, if they do."""
    around = paid.loc[pd.Timestamp(split.after) - WEEK : pd.Timestamp(split.by) + WEEK].dropna()
    miss = (around.shift() / around / split.ratio - 1).abs().dropna()
    return miss.sort_values().index[0] if len(miss) and miss.min() < min(0.2, abs(1 / split.ratio - 1) / 3) else None


def _with_adjusted(prices: Prices, splits: Sequence[Split]) -> Prices:
    """A file of traded prices alone would show each split as a crash."""
    frame = prices.frame
    days = [(day, split.ratio) for split in splits if (day := ex_date(frame["close"], split))]
    if not days or frame["adjusted"].notna().any():
        return prices
    adjusted = frame["close"]
    for day, ratio in days:
        adjusted = adjusted.where(adjusted.index >= day, adjusted / ratio)
    return replace(prices, frame=frame.assign(adjusted=adjusted))


def _as_traded(prices: Prices, later_splits: Sequence[Split], notes: list[Note]) -> Prices:
    """A vendor divides old prices by every later split. On a back-dated run those have not happened yet."""
    frame = prices.frame
    for split in later_splits:
        if len(frame) and frame.index[-1] >= pd.Timestamp(split.by) and not ex_date(prices.paid, split):
            frame = frame.assign(close=frame["close"] * split.ratio, volume=frame["volume"] / split.ratio)
    if frame is not prices.frame:
        notes.append(note("put_back", file=prices.source.file))
    return replace(prices, frame=frame)


def _known(series: Series, cut: CutOff) -> Series:
    """A monthly figure is dated by its month, and published well after it."""
    days = pd.DatetimeIndex(series.values.index)
    spacing = days.to_series().diff().median() if len(days) > 1 else timedelta(0)
    lag = timedelta(0)
    if cut.back_dated and spacing > 3 * WEEK:
        lag = RELEASE_LAG + (spacing if (days.day == 1).all() else timedelta(0))
    return replace(series, values=series.values.loc[: pd.Timestamp(cut.day) - lag])


def _benchmark(found: MarketData, market: Market) -> Prices | None:
    """The broadest index among those that run as late as the company's prices."""
    levels = [
        Prices(
            s.name,
            market.currency,
            s.source,
            pd.DataFrame({"close": s.values, "adjusted": None, "volume": None}, dtype=float),
        )
        for s in found.series
    ]
    named = [replace(prices, name=name) for prices in found.indices + levels if (name := _index_name(prices, market))]
    if not named:
        return None
    wanted = found.prices.frame.index[-1] if found.prices else max(prices.frame.index[-1] for prices in named)
    order = list(market.indices)
    return min(named, key=lambda prices: (max(wanted - prices.frame.index[-1], WEEK), order.index(prices.name)))

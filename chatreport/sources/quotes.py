"""Market facts as of the last price. A multiple that would mislead is refused, with the reason."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

import pandas as pd

from chatreport.ledger import Fact, Ledger, Period, derive
from chatreport.ledger.splits import Split
from chatreport.sources.dossier import Prices
from chatreport.sources.market import ex_date
from chatreport.sources.notes import Note, note

YEAR = timedelta(days=365)
WEEK = timedelta(days=7)
TOO_OLD = timedelta(days=490)  # a year's results stand until the next are due, sixteen months on
TURNOVER_DAYS = 60
MARKET_METRICS = ("price", "high_52w", "low_52w", "turnover", "return_1y", "market_cap", "pe_ttm", "pb")


@dataclass(frozen=True)
class Listing:
    """What decides whether a price and a share count are for the same share."""

    company_id: str
    foreign: bool = False
    shares_per_receipt: float | None = None
    splits: Sequence[Split] = ()
    public_float: Sequence[tuple[date, float]] = ()


@dataclass
class Quotes:
    facts: list[Fact] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


def quotes(ledger: Ledger, prices: Prices | None, listing: Listing) -> Quotes:
    if prices is None:
        return Quotes(notes=[note("no_prices")])
    found = Quotes(list(_from_prices(prices, listing)))
    price = next((fact for fact in found.facts if fact.metric == "price"), None)
    if price and pd.isna(prices.frame["close"].iloc[-1]):
        found.notes.append(note("average_price", file=prices.source.file))
    shares = ledger.quote("shares_outstanding")
    if reason := _why_no_value(price, shares, ledger, prices, listing):
        found.notes.append(note("no_value", why=reason))
    elif price and shares:
        formula = "price * shares" + (f" / {listing.shares_per_receipt:g}" if listing.shares_per_receipt else "")
        value = derive("market_cap", price.period, prices.currency, formula, {"price": price, "shares": shares})
        results = [value, *_multiples(value, ledger)]
        found.facts += [result for result in results if isinstance(result, Fact)]
        found.notes += [result for result in results if not isinstance(result, Fact)]
    return found


def _from_prices(prices: Prices, listing: Listing) -> Iterator[Fact]:
    frame, last = prices.frame, prices.frame.index[-1]
    today, per_share = Period(None, last.date()), f"{prices.currency}/share"

    def read(metric: str, value: float, unit: str, place: str, day: pd.Timestamp = last) -> Fact:
        source = replace(prices.source, place=place)
        return Fact(listing.company_id, metric, Period(None, day.date()), float(value), unit, day.date(), source)

    year = prices.paid.loc[last - YEAR :]
    if pd.notna(year.iloc[-1]):
        yield read("price", year.iloc[-1], per_share, prices.place(last))
    one_basis = not any(ex_date(year, split) for split in listing.splits)
    if one_basis and frame.index[0] <= last - YEAR + WEEK and year.notna().mean() > 0.98:
        yield read("high_52w", year.max(), per_share, prices.place(year.index[int(year.argmax())]))
        yield read("low_52w", year.min(), per_share, prices.place(year.index[int(year.argmin())]))
    recent = frame.tail(TURNOVER_DAYS)
    traded = recent["close"] * recent["volume"]
    traded = recent["turnover"].fillna(traded) if "turnover" in recent else traded
    if traded.notna().all():
        yield read("turnover", traded.mean(), prices.currency, f"mean of the {len(recent)} trading days to {today.end}")
    column = "adjusted" if pd.notna(frame["adjusted"].iloc[-1]) else "close"
    before = frame[column].loc[last - YEAR - 2 * WEEK : last - YEAR].dropna()
    if len(before) and before.iloc[-1] > 0 and pd.notna(frame[column].iloc[-1]):
        ends = {"now": last, "year_ago": before.index[-1]}
        inputs = {
            name: read("price", frame[column][day], per_share, f"{column} on {day.date()}", day)
            for name, day in ends.items()
        }
        note = "with dividends" if column == "adjusted" else ""
        yield derive("return_1y", today, "ratio", "now / year_ago - 1", inputs, note=note)


def _why_no_value(
    price: Fact | None, shares: Fact | None, ledger: Ledger, prices: Prices, listing: Listing
) -> Note | None:
    if price is None or not prices.currency:
        return note("price_currency" if price else "adjusted_only", file=prices.source.file)
    if listing.foreign and not listing.shares_per_receipt:
        return note("receipt")
    if shares is None or not ledger.has_results:
        return note("no_results" if shares else "no_shares")
    if abs(price.period.end - shares.period.end) > TOO_OLD:
        return note("far_apart", shares=shares.period.end, price=price.period.end)
    if any(_falls_between(split, price, shares) for split in listing.splits):
        return note("split_between")
    if (implied := _shares_behind_eps(ledger)) and not 0.7 < shares.value / implied < 1.6:
        return note("one_class")
    return note("unseen_split") if _float_exceeds_value(shares, prices, listing) else None


def _shares_behind_eps(ledger: Ledger) -> float | None:
    latest = ledger.latest()
    for period in (latest, ledger.calendar.year_to_date(latest)):
        profit = ledger.get("net_income_common", period) or ledger.get("net_income", period)
        eps = ledger.get("eps_basic", period) or ledger.get("eps_diluted", period)
        if profit and eps and abs(eps.value) >= 0.05 and profit.value * eps.value > 0:
            return profit.value / eps.value
    return None


def _falls_between(split: Split, price: Fact, shares: Fact) -> bool:
    """Or may do: filings show only the months within which it took effect."""
    return price.period.end < split.by and (split.after < price.period.end or split.by <= shares.published)


def _float_exceeds_value(shares: Fact, prices: Prices, listing: Listing) -> bool:
    """The annual report's public float was priced as traded, and cannot be worth more than all the shares."""
    day, worth = max((pair for pair in listing.public_float if pair[0] <= shares.period.end), default=(date.min, 0))
    if not worth or shares.period.end - day > TOO_OLD or listing.foreign:
        return False
    close = prices.frame["close"].loc[pd.Timestamp(day) - WEEK : pd.Timestamp(day)].dropna()
    splits = [split for split in listing.splits if day < split.by <= shares.published]
    return bool(len(close)) and not splits and 1.4 < worth / (close.iloc[-1] * shares.value) < 200


def _multiples(value: Fact, ledger: Ledger) -> list[Fact | Note]:
    latest, currency = ledger.latest(), ledger.company.currency
    if value.unit != currency:
        return [note("no_multiples", why=note("two_currencies", price=value.unit, statements=currency))]
    if value.period.end - latest.end > TOO_OLD:
        return [note("no_multiples", why=note("old_results", end=latest.end))]
    preferred = ledger.get("preferred_equity", latest)
    less = {"preferred": preferred} if preferred and preferred.value > 0 else {}
    equity = ledger.get("equity", latest)
    return [_pe(value, ledger, bool(less)), *([_pb(value, equity, less)] if equity else [])]


def _pe(value: Fact, ledger: Ledger, has_preferred: bool) -> Fact | Note:
    year = ledger.calendar.trailing_year(ledger.latest())
    profit = (ledger.get("net_income_common", year) if has_preferred else None) or ledger.get("net_income", year)
    if profit is None or profit.value <= 0:
        return note("loss" if profit else "part_year")
    inputs = {"market_cap": value, "trailing_profit": profit}
    return derive("pe_ttm", value.period, "times", "market_cap / trailing_profit", inputs)


def _pb(value: Fact, equity: Fact, less: dict[str, Fact]) -> Fact | Note:
    if equity.value <= sum(fact.value for fact in less.values()):
        return note("no_book")
    formula = "market_cap / (equity - preferred)" if less else "market_cap / equity"
    return derive("pb", value.period, "times", formula, {"market_cap": value, "equity": equity} | less)

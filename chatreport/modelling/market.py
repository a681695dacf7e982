"""The discount rate's inputs: from the dossier's series and prices where it has them, else stated defaults."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import TYPE_CHECKING

from chatreport.modelling.assumptions import Assumer
from chatreport.modelling.record import within
from chatreport.modelling.words import Words, words, written

if TYPE_CHECKING:
    from chatreport.sources import Dossier

BETAS = 0.8, 1.4  # a regression beyond these says more of the window than of the business
FEWEST_WEEKS = 40


@dataclass(frozen=True)
class Market:
    """Long-run figures in a currency. `bond` matches the name of its ten-year government yield."""

    risk_free: float
    premium: float
    growth: float
    bond: str = "(?!)"
    bank_premium: float = 0.01


MARKETS = {
    "USD": Market(
        0.04, 0.043, 0.035, r"^D?GS10$|\bTNX\b|(US|treasury).*\b10.?y|\b10.?y.*(US|treasury)|美国.*(10|十)年"
    ),
    # Mainland banks have traded below book value since 2012, on doubts about their loans that the accounts do not show.
    "CNY": Market(0.025, 0.07, 0.025, r"^(?!.*美国).*(国债.*(10|十)年|(10|十)年.*国债)|(china|CN).*10.?y", 0.04),
    "EUR": Market(0.025, 0.055, 0.025, r"(bund|german|euro).*10.?y"),
    "GBP": Market(0.04, 0.05, 0.03, r"(gilt|UK).*10.?y"),
    "HKD": Market(0.035, 0.06, 0.025, bank_premium=0.03),
    "JPY": Market(0.015, 0.055, 0.01, r"(JGB|japan).*10.?y"),
}
ELSEWHERE = Market(0.045, 0.06, 0.03)


def market_of(dossier: "Dossier") -> Market:
    return MARKETS.get(dossier.ledger.company.currency, ELSEWHERE)


def plan_cost_of_equity(dossier: "Dossier", assume: Assumer, day: date) -> None:
    market, currency = market_of(dossier), dossier.ledger.company.currency
    assume("risk_free_rate", *_risk_free(dossier, market, day))
    assume("equity_risk_premium", market.premium, words("reason.house", currency=currency), 0.005)
    assume("beta", *_beta(dossier), 0.15)
    formula = "risk_free_rate + beta * equity_risk_premium"
    if dossier.ledger.company.sector == "bank":
        assume("bank_premium", market.bank_premium, words("reason.bank_premium", currency=currency), 0.01)
        formula += " + bank_premium"
    assume.book.once(cost_of_equity=formula)
    assume("terminal_growth", market.growth, words("reason.terminal", currency=currency), 0.005)


def _risk_free(dossier: "Dossier", market: Market, day: date) -> tuple[float, Words]:
    """A year's mean, and halfway to the long-run rate: a perpetuity should not swing with the day's yield."""
    for series in dossier.series:
        year = series.values.loc[str(day - timedelta(days=365)) : str(day)].dropna()
        if re.search(market.bond, series.name, re.I) and len(year):
            mean = float(year.mean()) / (100 if year.abs().max() > 0.2 else 1)
            slots = {"mean": f"{mean:.2%}", "usual": written(market.risk_free), "file": series.source.title}
            if -0.02 < mean < 0.2:
                return (mean + market.risk_free) / 2, words("reason.yield", day=year.index[-1].date(), **slots)
    return market.risk_free, words("reason.no_yield", currency=dossier.ledger.company.currency)


def _beta(dossier: "Dossier") -> tuple[float, Words]:
    """Three years of weekly returns against the index, a third of the way to one (Blume)."""
    import pandas as pd

    if not (dossier.prices and dossier.benchmark):
        return 1, words("reason.no_beta")
    frames = [prices.frame for prices in (dossier.prices, dossier.benchmark)]
    lines = [frame["adjusted" if frame["adjusted"].count() >= frame["close"].count() else "close"] for frame in frames]
    weekly = pd.concat(lines, axis=1, keys=["shares", "index"], sort=True).dropna().resample("W").last().tail(157)
    returns = weekly.pct_change().dropna()
    returns = returns[returns["shares"].abs() < 0.45]  # or it is a split
    if len(returns) < FEWEST_WEEKS or not returns["index"].std() > 0:
        return 1, words("reason.no_beta")
    raw = float(returns["shares"].cov(returns["index"]) / returns["index"].std() ** 2)
    slots = {"raw": f"{raw:.2f}", "weeks": len(returns), "index": dossier.benchmark.name}
    return round(within((2 * raw + 1) / 3, *BETAS), 2), words("reason.beta", low=BETAS[0], high=BETAS[1], **slots)

"""What the market has paid for the shares, day by day, on the results that it knew."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING

from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.findings.long_run import claim
from chatreport.analysis.findings.peers import yardstick
from chatreport.analysis.study import Study, calculation, rule
from chatreport.ledger import Fact, Ledger, Period
from chatreport.sources import Dossier

if TYPE_CHECKING:
    import pandas as pd

MEDIANS = {"pe_ttm": "median_pe", "pb": "median_pb"}
FEWEST_DAYS, YEARS = 200, 5
DUE = timedelta(days=120)  # a restated figure bears a later date, but its first version was out by then
JUMP = 1.35  # a step this large in the price or the share count may be a split that the other does not show


def _per_share(ledger: Ledger, metric: str, period: Period, counted: str) -> tuple[Fact, float, float] | None:
    """The figure under the multiple, its value for ordinary shareholders, and the share count."""
    year, preferred = ledger.calendar.trailing_year(period), ledger.get("preferred_equity", period)
    ahead = max(preferred.value, 0) if preferred else 0
    fact = ledger.get("equity", period)
    if metric == "pe_ttm":
        fact = (ledger.get("net_income_common", year) if ahead else None) or ledger.get("net_income", year)
    count = ledger.get(counted, period) or ledger.get(counted, year)
    if not (fact and count and count.value > 0):
        return None
    return fact, fact.value - ahead * (metric == "pb"), count.value


def multiple_history(dossier: Dossier, metric: str) -> "pd.Series | None":
    """Traded prices only, back to the last split, and scaled to end on today's multiple. A loss has no P/E."""
    import pandas as pd

    ledger, now = dossier.ledger, dossier.ledger.quote(metric)
    if not (now and dossier.prices):
        return None
    close = dossier.prices.paid.dropna()
    close = close.loc[close.index[-1] - pd.DateOffset(years=YEARS) :]
    latest, known, later = ledger.latest(), dict[pd.Timestamp, float](), 0.0
    counted = next(
        (m for m in ("shares_basic", "shares_diluted", "share_capital") if _per_share(ledger, metric, latest, m)), ""
    )
    for back in range(0, 4 * YEARS + 5):
        if found := _per_share(ledger, metric, ledger.calendar.shift(latest, -back), counted):
            fact, amount, count = found
            if later and not 1 / JUMP < later / count < JUMP:
                break
            later = count
            known.setdefault(pd.Timestamp(min(fact.published, fact.period.end + DUE)), amount / count)
    if not known:
        return None
    breaks = close.index[(close.shift() / close > JUMP) | (close.index.to_series().diff() > timedelta(days=45))]
    close = close.loc[breaks[-1] :] if len(breaks) else close
    each = (
        pd.Series(list(known.values()), index=list(known), dtype=float)
        .sort_index()
        .reindex(close.index, method="ffill")
    )
    history = (close / each.where(each > 0)).dropna()
    if len(history) < FEWEST_DAYS or history.index[-1] != close.index[-1] or max(known) > close.index[-1]:
        return None
    return history * now.value / history.iloc[-1]


@calculation
def medians(study: Study) -> Iterator[Fact]:
    for metric, name in () if study.is_industry else MEDIANS.items():
        now, prices = study.at.ledger.quote(metric), study.dossier.prices
        if now and prices and (history := multiple_history(study.dossier, metric)) is not None:
            days = f"{len(history)} trading days from {history.index[0]:%Y-%m-%d} to {now.period.end}"
            source = replace(prices.source, place=f"median of {days}, each over the results then published")
            yield Fact(now.company, name, now.period, float(history.median()), "times", now.published, source)


@rule("own_multiple")
def own_multiple(study: Study) -> Iterator[Finding]:
    at, say, metric = study.at, study.say, yardstick(study)
    now, median, history = (
        at.ledger.quote(metric),
        at.ledger.quote(MEDIANS[metric]),
        multiple_history(study.dossier, metric),
    )
    if not (now and median and history is not None):
        return
    below = float((history < now.value).mean())
    key = "high" if below > 0.75 else "low" if below < 0.25 else "usual"
    said = {"name": at(metric).name, "now": now, "theirs": at(median.metric).name, "median": median}
    short = len(history) < 3 * FEWEST_DAYS
    proof = [say("own_multiple.against", **said), say(f"own_multiple.{key}_view")]
    proof.append(say("own_multiple.short") if short else "")
    past = say("own_multiple.recent" if short else "own_multiple.long")
    yield claim(f"own_multiple.{key}", at, 0.7, proof, say("own_multiple.gist", **said), past=past)

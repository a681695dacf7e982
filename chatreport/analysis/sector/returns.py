"""Returns of the members, of their equal-weighted index and of the market, all between the same closes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import TYPE_CHECKING

from chatreport.analysis.study import Study
from chatreport.ledger import Fact, Period, Source, derive
from chatreport.sources import Dossier
from chatreport.sources.dossier import Prices

if TYPE_CHECKING:
    import pandas as pd

HORIZONS = ("return_1w", "return_1m", "return_ytd", "return_1y")
WEEK = timedelta(days=7)
SPLIT = 0.12  # a larger step between traded and adjusted prices is a split and not a dividend


def monday(day: date) -> date:
    return day - timedelta(days=day.weekday())


def path(prices: Prices, traded: bool) -> "pd.Series":
    """What returns are measured on: traded prices put right for splits, or else prices adjusted for dividends too."""
    close, adjusted = (prices.frame[column].where(prices.frame[column] > 0) for column in ("close", "adjusted"))
    if not (traded and has_closes(prices)) and adjusted.tail(260).count() >= close.tail(260).count():
        return adjusted.dropna()
    factor = (adjusted / close).dropna()
    steps = factor / factor.shift()
    splits = steps.where((steps - 1).abs() > SPLIT).reindex(close.index).fillna(1).cumprod()
    return (close * splits / splits.iloc[-1]).dropna()


def has_closes(prices: Prices) -> bool:
    return bool(prices.frame["close"].tail(260).notna().mean() > 0.98)


class Market:
    """The members' prices up to the last day that at least half of them reach."""

    def __init__(self, members: Sequence[Dossier]) -> None:
        import pandas as pd

        priced = {m.ledger.company.id: m.prices for m in members if m.prices is not None and len(m.prices.frame)}
        self.files = ", ".join(prices.source.file for prices in priced.values())
        self.traded = all(map(has_closes, priced.values()))
        paths = {id: line for id, prices in priced.items() if len(line := path(prices, self.traded))}
        ends = sorted((line.index[-1] for line in paths.values()), reverse=True)
        self.day: date | None = ends[(len(ends) - 1) // 2].date() if ends else None
        self.closes = pd.DataFrame(paths).sort_index().loc[: ends[(len(ends) - 1) // 2] if ends else None]

    def index(self, name: str, title: str, currency: str) -> Prices | None:
        """Daily returns averaged and compounded. A member counts from its second close, and stands still if halted."""
        import pandas as pd

        if len(self.closes) < 2:
            return None
        daily = self.closes.ffill(limit_area="inside").pct_change(fill_method=None).mean(axis=1).fillna(0)
        half = self.closes.notna().cummax().sum(axis=1) >= len(self.closes.columns) / 2
        level = (1 + daily[half]).cumprod()
        level = 100 * level / level.iloc[0]
        frame = pd.DataFrame({"close": level, "adjusted": None if self.traded else level, "volume": None}, dtype=float)
        return Prices(name, currency, Source(self.files, "", title), frame)

    def returns(self, company: str, prices: Prices | None, unit: str = "") -> list[Fact]:
        """None at all without a close in the last week, and none for a horizon whose start it lacks."""
        if prices is None or self.day is None or not len(line := path(prices, self.traded)):
            return []

        def close(day: date, earliest: date) -> Fact | None:
            if not len(known := line.loc[str(earliest) : str(day)]):
                return None
            on = known.index[-1].date()
            source = replace(prices.source, place=f"close on {on}")
            metric, per = ("index_level", unit) if unit else ("price", f"{prices.currency}/share")
            return Fact(company, metric, Period(None, on), float(known.iloc[-1]), per, on, source)

        now = close(self.day, self.day if unit else monday(self.day))  # an index must reach the very day
        starts = ((metric, close(day, day - WEEK)) for metric, day in self._starts(self.day))
        return [
            derive(metric, Period(None, self.day), "ratio", "now / start - 1", {"now": now, "start": start})
            for metric, start in starts
            if now and start
        ]

    def _starts(self, day: date) -> Iterator[tuple[str, date]]:
        """The last trading day before each horizon, so that a week after a holiday starts from the close before it."""
        import pandas as pd

        eves = [monday(day) - timedelta(days=1), day - pd.DateOffset(months=1), date(day.year - 1, 12, 31)]
        for metric, eve in zip(HORIZONS, [*eves, day - timedelta(days=365)], strict=True):
            if len(before := self.closes.loc[: pd.Timestamp(eve)]):
                yield metric, before.index[-1].date()


def against(own: Iterable[Fact], benchmark: Iterable[Fact]) -> Iterator[Fact]:
    """The benchmark's returns under their own names, and the excess over each."""
    ours = {fact.metric: fact for fact in own}
    for fact in benchmark:
        yield (theirs := replace(fact, metric=fact.metric.replace("return", "benchmark")))
        if group := ours.get(fact.metric):
            inputs = {"group": group, "benchmark": theirs}
            yield derive(fact.metric.replace("return", "excess"), fact.period, "points", "group - benchmark", inputs)


def of_indices(study: Study) -> dict[str, Fact]:
    """The week's return of every index and fund on file, best first."""
    market, benchmark = Market(study.peers), study.dossier.benchmark
    named = {prices.source.file: prices for prices in (*study.dossier.indices, benchmark) if prices}
    weeks = [(p.name, f) for p in named.values() for f in market.returns(p.name, p, "index") if f.metric == "return_1w"]
    return dict(sorted(weeks, key=lambda pair: -pair[1].value))


def weekly_excess(study: Study, weeks: int = 12) -> dict[date, float]:
    """The group's return less the benchmark's, by each week's last trading day."""
    index, benchmark = study.dossier.prices, study.dossier.benchmark
    if index is None or benchmark is None or not study.dossier.ledger.quote("excess_1w"):
        return {}
    both = index.frame[["close"]].assign(market=path(benchmark, bool(index.frame["adjusted"].isna().all()))).dropna()
    changes = both.groupby([monday(day) for day in both.index]).tail(1).pct_change().dropna().tail(weeks)
    return {day.date(): gap for day, gap in zip(changes.index, changes["close"] - changes["market"], strict=True)}

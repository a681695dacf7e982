"""The latest readings of the macro and industry series in DATA."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from chatreport.analysis.study import Study
from chatreport.analysis.wording import Wording
from chatreport.ledger import Fact, Metric, Period, Source, derive
from chatreport.sources.identity import markets

if TYPE_CHECKING:
    import pandas as pd

    from chatreport.sources.tables import Series

# Codes of the St. Louis Fed's, which come with no name and no unit: whether each is a percentage.
MACRO = {"DGS10": True, "DGS2": True, "FEDFUNDS": True, "UNRATE": True, "CPIAUCSL": False}
# China's statistics bureau gives four columns. Its growth is on a like sample, so none is worked out from its levels.
BUREAU = {"当期值": "level", "同比增长": "growth", "累计增长": "growth_to_date", "累计值": ""}
WEEK, MONTH, YEAR = timedelta(days=7), timedelta(days=31), timedelta(days=365)
MISSED = 3  # readings that a series may be behind, beyond a month for their release, before it is stale


@dataclass(frozen=True)
class Reading:
    group: str
    name: str
    source: Source
    values: "pd.Series"
    unit: str  # "ratio" for a rate
    macro: bool
    chained: bool  # its values can be compared with one another
    say: Wording

    @property
    def day(self) -> date:
        return self.values.index[-1].date()

    @cached_property
    def step(self) -> timedelta:
        return max(self.values.index.to_series().diff().median(), WEEK)

    @property
    def when(self) -> str:
        return self.say("series.month" if self.step > 3 * WEEK else "series.day", on=self.day)

    def on(self, day: date) -> Fact | None:
        """The value on that day or just before it. Months differ in length, so theirs may be just after."""
        near = self.values.loc[str(day - timedelta(days=6)) : str(day + timedelta(days=3 * (self.step > WEEK)))]
        if not len(near):
            return None
        at = near.index[-1].date()
        source = replace(self.source, place=f"{self.source.place}, {at}")
        return Fact(self.group, self.name, Period(None, at), float(near.iloc[-1]), self.unit, at, source)

    def change(self, over: timedelta, day: date | None = None) -> Fact | None:
        now, base = self.on(day or self.day), self.on((day or self.day) - over)
        if not (now and base and self.chained) or (self.unit != "ratio" and min(now.value, base.value) <= 0):
            return None
        unit, formula = ("points", "now - base") if self.unit == "ratio" else ("ratio", "now / base - 1")
        return derive(self.name, now.period, unit, formula, {"now": now, "base": base})

    def pace(self, day: date | None = None) -> Fact | None:
        """The one percentage that prose may cite: a rate itself, or a level's yearly change."""
        fact = self.on(day or self.day) if self.unit == "ratio" else self.change(YEAR, day)
        return fact and replace(fact, metric=self.metric.id)

    @property
    def metric(self) -> Metric:
        called = self.name if self.unit == "ratio" else self.say("series.growth", name=self.name)
        return Metric(f"series {called}", [called], [called], "ratio", "market")


def readings(group: str, series: Sequence["Series"], day: date, say: Wording) -> list[Reading]:
    """Those that name the group first, then other industry data, then macro data. None is stale or a share index."""
    found = {reading.name: reading for each in series if (reading := _read(group, each, day, say))}
    return sorted(found.values(), key=lambda reading: (group.lower() not in reading.name.lower(), reading.macro))


def of(study: Study) -> list[Reading]:
    dossier = study.dossier
    day = dossier.prices.frame.index[-1].date() if dossier.prices else dossier.as_of
    return readings(dossier.ledger.company.name, dossier.series, day, study.say)


def _read(group: str, series: "Series", day: date, say: Wording) -> Reading | None:
    stem, _, column = series.name.rpartition("_")
    values, role = series.values.dropna().loc[: str(day)], BUREAU.get(column)
    if role == "" or len(values) < 2 or any(market.index_named(series.name) for market in markets()):
        return None
    name = say(f"series.{series.name}") if series.name in MACRO else series.name.replace("_", " ")
    if role:
        name = say(f"series.{role}", name=re.sub(r"[（(].*?[)）]", "", stem))
    unit = series.unit
    if unit != "ratio" and (MACRO.get(series.name) or role in ("growth", "growth_to_date")):
        values, unit = values / 100, "ratio"
    reading = Reading(group, name, series.source, values, unit, series.name in MACRO, role != "level", say)
    return reading if day - reading.day <= MISSED * reading.step + MONTH else None

"""Which members can be added up, and over which of their own periods."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from chatreport.errors import BadInput
from chatreport.ledger import Calendar, Fact, Lang, Ledger, Period, derive
from chatreport.sources import Dossier

NEAR, FAR = 46, 184  # days from a calendar quarter's end to that of a member's quarter, and of its year
MOST_MEMBERS, MOST_REVENUE = 0.8, 0.9  # what a period must cover to be preferred to an earlier one


class CommonCalendar(Calendar):
    """Calendar quarters, which are nobody's fiscal year and are not labelled as one."""

    def label(self, period: Period, lang: Lang = "en") -> str:
        return re.sub(r"FY\d\d", str(self.fiscal(period)[0]), super().label(period, lang))


CALENDAR = CommonCalendar(date(2000, 12, 31), 2000)


@dataclass(frozen=True)
class Sample:
    """`periods` has the members that are summed, each with its own period that stands for the common one."""

    period: Period
    currency: str
    periods: dict[str, Period]

    def year_of(self, ledger: Ledger) -> Period | None:
        """The twelve months on which a member is compared with the others. None if its results are too old."""
        own = self.periods.get(ledger.company.id)
        return ledger.calendar.trailing_year(own) if own else _nearest(ledger, self.period.end, 4, False)


def sample(members: Sequence[Dossier]) -> Sample:
    """The latest period that nearly all have reported; failing that, the one that most have."""
    return _sample(tuple(member.ledger for member in members if member.ledger.has_results))


@lru_cache(maxsize=2)  # every finding and exhibit asks, and a ledger never changes
def _sample(ledgers: tuple[Ledger, ...]) -> Sample:
    currencies = Counter(ledger.company.currency for ledger in ledgers if _size(ledger))
    for currency, _ in currencies.most_common(1):
        sizes = {ledger: size for ledger in ledgers if ledger.company.currency == currency and (size := _size(ledger))}
        options = list(_options(sizes, currency, True)) or list(_options(sizes, currency, False))
        for option in options:
            covered = sum(size for ledger, size in sizes.items() if ledger.company.id in option.periods)
            if len(option.periods) >= MOST_MEMBERS * len(sizes) and covered >= MOST_REVENUE * sum(sizes.values()):
                return option
        if options:
            return max(options, key=lambda option: len(option.periods))
    raise BadInput("No member has twelve months of revenue on file. Add their income statements.")


def _size(ledger: Ledger) -> float:
    years = [*ledger.periods(4)[-1:], ledger.calendar.trailing_year(ledger.latest())]
    return max((fact.value for year in years if (fact := ledger.get("revenue", year))), default=0)


def _options(sizes: dict[Ledger, float], currency: str, with_growth: bool) -> Iterator[Sample]:
    """Latest first, and a quarter before the twelve months that end with it."""
    ends = {CALENDAR.shift(ledger.latest().close, -back) for ledger in sizes for back in range(4)}
    for end in sorted((close.end for close in ends), reverse=True):
        for quarters in (1, 4):
            own = {ledger: period for ledger in sizes if (period := _nearest(ledger, end, quarters, with_growth))}
            on_time = sum(sizes[ledger] for ledger, period in own.items() if abs((period.end - end).days) <= NEAR)
            if own and 2 * on_time >= sum(sizes[ledger] for ledger in own):
                common = CALENDAR.shift(Period(None, end), 0, quarters)
                yield Sample(common, currency, {ledger.company.id: period for ledger, period in own.items()})


def _nearest(ledger: Ledger, end: date, quarters: int, with_growth: bool) -> Period | None:
    calendar, reach = ledger.calendar, NEAR if quarters == 1 else FAR
    periods = (calendar.shift(Period(None, end), by, quarters) for by in (0, -1, 1, -2, 2))
    for period in (period for period in periods if abs((period.end - end).days) <= reach):
        spans = (period, calendar.trailing_year(period))
        if all(ledger.get("revenue", span, "change_yoy" if with_growth else "level") for span in spans):
            return period
    return None


def total(company: str, metric: str, period: Period, facts: Sequence[Fact]) -> Fact:
    """The members' facts added up, under their tickers."""
    inputs = {re.sub(r"^(?=\d)|\W", "_", fact.company): fact for fact in facts}
    added = derive(metric, period, facts[0].unit, " + ".join(inputs), inputs)
    # Each member's own ledger has already kept its restatements apart; `confirmed` stops the sum's from looking again.
    return replace(added, company=company, confirmed=added.published)

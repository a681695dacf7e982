"""Periods are dates. A company's calendar lines them up as fiscal quarters and gives them labels."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from chatreport.ledger.metrics import Lang

QUARTER_DAYS = 365.25 / 4
DAY = timedelta(days=1)
DRIFT = timedelta(days=16)  # the furthest that rounding to a month end moves a period's end


@dataclass(frozen=True, slots=True)
class Period:
    """From `start` to `end`, both included. A balance or a price has no start."""

    start: date | None
    end: date

    @property
    def days(self) -> int:
        return (self.end - self.start).days + 1 if self.start else 0

    @property
    def quarters(self) -> int:
        """Rounded, so that 12-, 14- and 16-week quarters count as one and a 53-week year as four."""
        return round(self.days / QUARTER_DAYS)

    @property
    def close(self) -> "Period":
        return Period(None, self.end)


class Calendar:
    """A company's fiscal quarters, numbered as fiscal year * 4 + quarter - 1.

    `year_end` is the last day of `fiscal_year`. `ends` are the period ends that the company has reported.
    """

    def __init__(self, year_end: date, fiscal_year: int, ends: Iterable[date] = ()) -> None:
        self.year_end, self._anchor = year_end, fiscal_year * 4 + 3
        self._ends = {self.number(end): end for end in ends}

    def named(self, fiscal_year: int) -> "Calendar":
        return Calendar(self.year_end, fiscal_year, self._ends.values())

    def number(self, day: date) -> int:
        """The quarter whose end is nearest to this day."""
        return self._anchor + round((day - self.year_end).days / QUARTER_DAYS)

    def off_grid(self, day: date) -> float:
        """Days from where a quarter would end if all were of one length."""
        return abs((day - self.year_end).days - (self.number(day) - self._anchor) * QUARTER_DAYS)

    def _end(self, number: int) -> date:
        if number in self._ends:
            return self._ends[number]
        near = self.year_end + timedelta(days=round((number - self._anchor) * QUARTER_DAYS) + 15)
        return near.replace(day=1) - DAY

    def _span(self, number: int, quarters: int) -> Period:
        return Period(self._end(number - quarters) + DAY if quarters else None, self._end(number))

    def align(self, period: Period) -> Period | None:
        """The fiscal period that is meant, since vendors round to month ends. None if it is not whole quarters."""
        fiscal = self.shift(period)
        if period.start and not (fiscal.start and abs(fiscal.start - period.start) <= DRIFT):
            return None
        return fiscal if abs(fiscal.end - period.end) <= DRIFT else None

    def period(self, year: int, quarter: int = 4, quarters: int = 4) -> Period:
        """The `quarters` quarters that end with that fiscal quarter: (2025, 3, 3) is nine months, (2025, 3, 1) Q3."""
        return self._span(year * 4 + quarter - 1, quarters)

    def fiscal(self, period: Period) -> tuple[int, int]:
        """The fiscal year and quarter in which the period ends."""
        year, index = divmod(self.number(period.end), 4)
        return year, index + 1

    def shift(self, period: Period, by: int = 0, quarters: int | None = None) -> Period:
        """The period ending `by` quarters later, `quarters` long (as long as before, by default)."""
        return self._span(self.number(period.end) + by, period.quarters if quarters is None else quarters)

    def year_ago(self, period: Period) -> Period:
        return self.shift(period, -4)

    def previous(self, period: Period) -> Period:
        return self.shift(period, -max(period.quarters, 1))

    def year_to_date(self, period: Period) -> Period:
        return self.shift(period, quarters=self.fiscal(period)[1])

    def trailing_year(self, period: Period) -> Period:
        return self.shift(period, quarters=4)

    def labels(self, period: Period) -> dict[Lang, str]:
        return {"en": self.label(period, "en"), "zh": self.label(period, "zh")}

    def label(self, period: Period, lang: Lang = "en") -> str:
        """Q1 FY26, H1 FY26, 9M FY26, FY26 or TTM to Q1 FY26; 2026Q1, 2026H1, 2026年前三季度, 2026年."""
        if period.start is None:
            return f"{period.end.day} {period.end:%b %Y}" if lang == "en" else period.end.isoformat()
        year, quarter = self.fiscal(period)
        fy = f"FY{year % 100:02}"
        # In Chinese a bare year is the calendar's, so any other is called a fiscal year.
        short, long = (f"{year}", f"{year}年") if (self.year_end - DRIFT).month == 12 else (f"{year}财年",) * 2
        en, zh = {
            (1, quarter): (f"Q{quarter} {fy}", f"{short}Q{quarter}"),
            (2, 2): (f"H1 {fy}", f"{short}H1"),
            (2, 4): (f"H2 {fy}", f"{short}H2"),
            (3, 3): (f"9M {fy}", f"{long}前三季度"),
            (4, quarter): (f"TTM to Q{quarter} {fy}", f"截至{short}Q{quarter}的十二个月"),
            (4, 4): (fy, long),
        }.get((period.quarters, quarter), (f"{period.start} to {period.end}", f"{period.start}至{period.end}"))
        return en if lang == "en" else zh


def fit_calendar(periods: Iterable[Period], years: Iterable[tuple[date, int | None]] = ()) -> Calendar:
    """The calendar that the latest reported periods keep. Those of an earlier, different year end fall off it.

    `years` are year ends with the names that annual reports gave them. A retailer's year to January 2026 is its 2025,
    and a chip maker's its 2026. Those names are often mistyped, so recent years vote and only early year ends ask.
    """
    flows = [p for p in periods if 0 < p.quarters <= 4 and abs(p.days - p.quarters * QUARTER_DAYS) <= 30]
    named = sorted(years, key=lambda year: year[0]) or [(end, None) for end in _likely_year_ends(flows)]
    year_end = named[-1][0]
    behind = sum(name == (end - DRIFT).year - 1 for end, name in named[-3:]) > len(named[-3:]) / 2
    year = (year_end - DRIFT).year - (behind and (year_end - DRIFT).month <= 6)
    even = Calendar(year_end, year)
    votes = Counter(period.end for period in flows)
    votes.update(dict.fromkeys((period.start - DAY for period in flows if period.start), 0))
    since = date.min
    if old := [end for end, _ in named if even.off_grid(end) > DRIFT.days]:
        since = min(end for end, _ in named if end > old[-1]) - timedelta(weeks=53)
    return Calendar(year_end, year, [d for d, _ in votes.most_common()[::-1] if d >= since and even.off_grid(d) <= 35])


def _likely_year_ends(flows: list[Period]) -> list[date]:
    """Those of the years; else the eve of the latest year-to-date period; else December."""
    if years := [period.end for period in flows if period.quarters == 4]:
        return sorted(set(years))
    eves = [period.start - DAY for period in flows if period.start and period.quarters > 1]
    return [max(eves, default=date(max((period.end.year for period in flows), default=2000), 12, 31))]

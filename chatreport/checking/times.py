"""Find the periods that a text names, and place them in a company's calendar."""

import re
from dataclasses import dataclass, fields, replace
from datetime import date
from typing import Any

from chatreport.checking.figures import number
from chatreport.ledger import Calendar, Period

NEAR_QUARTER_END = 12  # days: 52-week years end this far from a month's end


@dataclass(frozen=True, slots=True)
class When:
    """A period as far as the words give it. What is left at zero comes from the context."""

    year: int = 0
    quarter: int = 0  # the fiscal quarter in which it ends
    quarters: int = 0  # its length
    month: int = 0
    day: int = 0
    shift: int = 0  # quarters from the period under discussion
    last_year: int = 0  # of a range of years
    trailing: bool = False
    to_date: bool = False
    opening: bool = False  # the close of the previous fiscal year
    forecast: bool = False
    latest: bool = False  # the most recent that has been reported
    vague: bool = False  # "last quarter" may be the one just reported

    def filled(self, other: "When") -> "When":
        return When(*(getattr(self, each.name) or getattr(other, each.name) for each in fields(self)))

    def joined(self, other: "When") -> "When | None":
        """One period from two parts, as in "third quarter of 2025", unless they are two periods."""
        first, second = self, other
        if first.quarters == 4 and not first.month and (second.quarter or second.month) and not first.year:
            return replace(second, quarters=4, trailing=first.trailing)  # twelve months to Q1
        if second.trailing and (first.quarter or first.month):
            return replace(first, quarters=4, trailing=True)
        if second == When(quarters=4) and first.quarter:
            return first  # first half of the year
        if first.quarter and not first.year and second.day and second.year:
            return replace(
                second, quarters=first.quarters
            )  # the year in "first quarter ended April 27, 2025" is not fiscal
        clash = any(getattr(first, name) and getattr(second, name) for name in ("quarter", "month", "shift"))
        differ = any(0 != getattr(first, name) != getattr(second, name) != 0 for name in ("year", "quarters"))
        if first.quarter and first.year and second.month and second.quarters in (0, first.quarters):
            return first  # its end date adds nothing
        if first.year and second.month and second.year and not first.month:
            return replace(second, quarters=first.quarters or 4)  # fiscal 2025 ended January 26, 2025
        return None if clash or differ or (first.year and second.year) else first.filled(second)

    @property
    def relative(self) -> bool:
        return bool(self.shift or self.opening)

    @property
    def on(self) -> date | None:
        try:
            return date(self.year, self.month, self.day)
        except ValueError:
            return None


@dataclass(frozen=True, slots=True)
class Length:
    count: int
    each: int  # quarters


def _when(found: re.Match[str], fixed: dict[str, Any]) -> When:
    given = {name: text for name, text in found.groupdict().items() if text}
    values: dict[str, Any] = dict(fixed)
    values |= {name: True if name == "forecast" else int(number(text)) for name, text in given.items()}
    for name in ("year", "last_year"):
        if name in values and values[name] < 100:
            values[name] += 2000
    if half := values.pop("half", 0):
        values |= {"quarter": half * 2, "quarters": 2}
    if length := values.pop("months", 0) // 3 or round(values.pop("weeks", 0) / 13):
        values["quarters"] = length
    if through := values.pop("through", 0) or (values.get("to_date") and (length or values.get("quarter"))):
        values |= {"quarter": through, "quarters": through, "to_date": False}
    return When(**values)


def time_of(key: str, found: re.Match[str], fixed: dict[str, Any]) -> tuple[str, When | Length]:
    """The kind of token, and its value, for a match of a pattern under this key."""
    if key in ("spans", "streaks"):
        return key[:-1], Length(int(number(found["count"])), fixed["each"])
    return "when" if key == "periods" else "basis", _when(found, fixed)


def place(when: When, context: Period, calendar: Calendar) -> list[Period]:
    """The periods that the words can mean, likeliest first. Empty for a day or a month that ends no quarter."""
    year, quarter = calendar.fiscal(context)
    when = replace(when, year=when.last_year or when.year, shift=0 if when.year else when.shift)
    if when.opening:
        return [calendar.period(year - 1)]
    if when.month and not (when.quarter and when.year):
        return _by_date(when, context, calendar)
    if when.shift and not when.quarter:
        whole_year = when.quarters == 4 and not when.trailing
        moved = calendar.shift(context, when.shift, when.quarters or (1 if abs(when.shift) == 1 else None))
        return [calendar.period(year + when.shift // 4)] if whole_year else [moved]
    if when.to_date:
        return [calendar.period(when.year or year, when.quarter or quarter, when.quarter or quarter)]
    if when.quarter:
        years = [when.year or year + when.shift // 4]
        if not when.year and not when.shift and when.quarter > quarter:
            years = [year - 1, year] if when.quarter - quarter > 2 else [year, year - 1]
        return [calendar.period(each, when.quarter, when.quarters or when.quarter) for each in years]
    if when.trailing or 0 < when.quarters < 4:
        return [calendar.period(when.year or year, quarter, when.quarters)]
    if when.year or when.quarters:
        return [calendar.period(when.year or year)]
    return [context]


def _by_date(when: When, context: Period, calendar: Calendar) -> list[Period]:
    if not 1 <= when.month <= 12:
        return []
    days = [
        date(year, when.month, min(when.day or 28, 28)) for year in range(context.end.year - 1, context.end.year + 2)
    ]
    day = days[0].replace(year=when.year) if when.year else max(d for d in days if (d - context.end).days < 120)
    period = calendar.shift(Period(None, day), when.shift, when.quarters or context.quarters)
    apart = abs((calendar.shift(period, -when.shift).end - day).days)
    return [period] if apart <= (NEAR_QUARTER_END if when.day or not when.quarters else 35) else []

"""The period, status and publication date of each column of a statement."""

import re
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from pathlib import PurePath
from statistics import median

from chatreport.ledger.facts import Status
from chatreport.ledger.periods import DAY, Period
from chatreport.sources.tables import dates
from chatreport.sources.tables.dates import Heading, Span
from chatreport.sources.tables.panels import Panel, text
from chatreport.sources.tables.result import UNDATED
from chatreport.sources.tables.words import Layout, fold, says

Levels = dict[date, float]  # a steady flow such as revenue, by the period's end
_NO_DATE = date(1970, 1, 1)  # what one vendor prints over an empty column
_MEND = 'Add a title row that says "Annual", "Quarterly" (单季度) or "Year to date" (累计), or head columns like 9M24.'


@dataclass(frozen=True)
class Column:
    period: Period
    labelled: bool
    status: Status | None
    published: date


def _complete_year(panel: Panel, i: int, year: Heading) -> Heading | None:
    """A bare 2024 may be the last line of "Three months ended / September 28, / 2024", or have Q3 beside it."""
    above, kind = fold(panel.above[i]), panel.stated("span", i)
    ending = re.search(r"end(?:ed|ing|s) (.*)", fold(panel.title))
    if month_day := dates.MONTH_AND_DAY.search(f"{above} {ending[1] if ending else ''}"):
        return dates.heading(f"{month_day[0]} {year.end.year}")
    for words in filter(None, ("q" + kind if kind.isdigit() else kind, above)):
        if whole := dates.label(f"{words} {year.end.year}"):
            return whole
    return year if dates.span_in(above) in (None, 12) else None


def _refine(panel: Panel, i: int, found: Heading | None) -> Heading | None:
    """Adds what the rows above a column, or the column's own fields, say of it."""
    above, year = panel.above[i], panel.stated("year", i)
    kind = panel.stated("span", i) or ("" if year.isdigit() else year)
    if found and found.labelled and text(panel.periods.cells[i]).isdigit():
        found = _complete_year(panel, i, found)
    if found is None or found.end == _NO_DATE or says("other_basis", above):
        return None
    # FY2024 over four dated columns names their year, not their length.
    own = [kind, above] if panel.above[max(i - 1, 0) : i + 2].count(above) == 1 else [kind]
    labels = [label for words in own if (label := dates.label(words) or dates.label(f"{words} 2000")) and words]
    spans = [found.span, dates.span_in(kind), dates.span_in(above), *(label.span for label in labels)]
    statuses = [found.status, *(dates.take_status(words)[0] for words in (panel.stated("status", i), above))]
    statuses += [label.status for label in labels]
    span = "ttm" if "ttm" in spans else next(filter(None, spans), None)
    return replace(found, span=span, status=next(filter(None, statuses), None))


def _running(levels: Levels, year_end: int = 12) -> float | None:
    """The share of quarter-to-quarter steps that look like a total for the year to date. None with too few."""
    votes = []
    for (earlier, before), (end, now) in pairwise(sorted(levels.items())):
        if 75 < (end - earlier).days < 120 and before > 0 and now > 0:
            quarter = (round((end.month - 1 + end.day / 30.5 - year_end) / 3) - 1) % 4 + 1
            # The line is drawn halfway, in ratio, between a level business and its running total.
            votes.append(now / before < 0.5 if quarter == 1 else (now / before) ** 2 > quarter / (quarter - 1))
    return sum(votes) / len(votes) if len(votes) >= 3 else None


def _titled_span(panel: Panel, layout: Layout) -> Span | None:
    stated = dates.span_in(panel.title) or dates.span_in(panel.sheet.name)
    if layout.cumulative and stated == 3 and "单季" not in panel.title + panel.sheet.name:
        return None  # "quarterly" there means every report, not single quarters
    return stated


def _shared_span(panel: Panel, layout: Layout, ends: list[date], levels: Levels) -> Span | None:
    """The length of the periods that are given by their end alone, or None if it is in doubt."""
    stated = _titled_span(panel, layout)
    gaps = [(later - earlier).days for earlier, later in pairwise(sorted(set(ends)))]
    if stated and stated != 6 and not (stated == 12 and gaps and median(gaps) < 300):
        return stated
    chinese = layout.cumulative or any(re.search(r"[\u4e00-\u9fff]", label) for label in panel.labels)
    if chinese and all((end + DAY).day == 1 and end.month % 3 == 0 for end in ends):
        running = _running(levels)
        return "ytd" if running is None or running > 0.5 else None
    if stated == 6 or (gaps and min(gaps) > 300):
        return stated or 12
    if gaps and 75 < median(gaps) < 120 and max(gaps) < 300:
        return None if any((_running(levels, month) or 0) > 0.85 for month in (3, 6, 9, 12)) else 3
    return None if gaps else dates.span_in(PurePath(panel.sheet.file).stem)


def _check_labels(panel: Panel, labelled: list[Heading], levels: Levels, titled: Span | None) -> None:
    """People head cumulative figures 2024Q3, and one quarter's figures 2024."""
    quarters = {h.end: levels[h.end] for h in labelled if h.span == 3 and h.end in levels}
    if titled not in (3, "ytd") and (_running(quarters) or 0) > 0.85:
        raise panel.fault(panel.periods, 0, f"the columns are headed as quarters but run up through the year. {_MEND}")
    if titled in (3, 6, 9) and labelled and all(heading.span == 12 for heading in labelled):
        fault = f"the title speaks of {titled} months but the columns are years. Head them like Q3 2024, or retitle it."
        raise panel.fault(panel.periods, 0, fault)


def _period(found: Heading, span: Span | None, ends: list[date]) -> Period:
    if span is None:
        return Period(None, found.end)
    period = dates.months_to(found.end, span if isinstance(span, int) else found.end.month)
    if span == "ytd" or found.labelled:
        return period
    # A column's true start is the day after an earlier column's end, which matters in a 53-week year.
    near = (end + DAY for end in ends if abs((found.end - end).days - period.days) <= 21)
    return Period(next(near, period.start), found.end)


def _published(panel: Panel) -> list[date]:
    """A vendor may overwrite a report's date with that of a later one which repeats it, but not its own stamp."""
    found = [UNDATED] * len(panel.positions)
    if "published" in panel.roles:
        found = [day.end if day else UNDATED for day in panel.dates_in(panel.roles["published"])]
    if {"published", "updated"} <= panel.roles.keys():
        for i, (period, stamp) in enumerate(zip(panel.headings, panel.dates_in(panel.roles["updated"]), strict=True)):
            if period and stamp and stamp.end > period.end:
                found[i] = min(found[i], stamp.end + DAY)
    return found


def columns(panel: Panel, layout: Layout, flow: list[float | None] | None) -> list[Column | None]:
    """None for a column that is left out, as trailing years are. `flow` is None for a table of balances alone."""
    titled = _titled_span(panel, layout)
    found = [None if titled == "ttm" else _refine(panel, i, heading) for i, heading in enumerate(panel.headings)]
    levels = {h.end: level for h, level in zip(found, flow or [], strict=False) if h and level and h.span != 12}
    bare = {i: heading.end for i, heading in enumerate(found) if heading and heading.span is None}
    shared = None
    if flow is not None:
        _check_labels(panel, [heading for heading in found if heading and heading.labelled], levels, titled)
        if bare and not (shared := _shared_span(panel, layout, list(bare.values()), levels)):
            first = min(bare)
            raise panel.fault(panel.periods, first, f"cannot tell how long the period to {bare[first]} is. {_MEND}")
    ends = [heading.end for heading in found if heading and not heading.labelled]

    def column(heading: Heading, published: date) -> Column:
        span = titled if titled == "ytd" and heading.labelled and heading.span == 3 else heading.span or shared
        return Column(_period(heading, span, ends), heading.labelled, heading.status, published)

    return [column(h, day) if h and h.span != "ttm" else None for h, day in zip(found, _published(panel), strict=True)]

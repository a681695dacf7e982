"""The period, status and publication date of each column of a statement."""

import re
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from statistics import median

from chatreport.ledger.facts import Status
from chatreport.ledger.periods import DAY, Period
from chatreport.sources.tables import dates
from chatreport.sources.tables.dates import Heading, Span
from chatreport.sources.tables.panels import Panel, text
from chatreport.sources.tables.result import UNDATED
from chatreport.sources.tables.words import Layout, fold

# Columns, sections and tables whose lines have the accounts' own names but other figures.
OTHER_BASIS = re.compile(
    r"non-?gaap|non-?ifrs|\badjusted\b|pro.?forma|constant.currency|common.size|(?:%|percent\w*) of|\bgrowth\b"
    r"|% ?change|parent.company|previously reported|母公司(?:\w{2,4}表|期末|\s|$)|同比|环比|增速|增长率|调整前|占比"
)
_MEND = (
    'Add a title row that says "Annual", "Quarterly" (单季度) or "Year to date" (累计), or head columns like 2024Q3.'
)


@dataclass(frozen=True)
class Column:
    period: Period
    labelled: bool
    status: Status | None
    published: date


def _refine(panel: Panel, i: int, found: Heading | None) -> Heading | None:
    """Adds what the rows above a column, or the column's own fields, say of it."""
    cell, above = text(panel.periods.cells[i]), fold(panel.above[i])
    kind = panel.stated("span", i)
    if found is None or found.end == date(1970, 1, 1) or OTHER_BASIS.search(above):
        return None
    ending = re.search(r"end(?:ed|ing|s) (.*)", fold(panel.title))
    if cell.isdigit() and len(cell) == 4:
        if month_day := dates.MONTH_AND_DAY.search(f"{above} {ending[1] if ending else ''}"):
            found = replace(dates.heading(f"{month_day[0]} {cell}") or found, span=None)
        elif kind:
            found = dates.heading(f"{cell} {'q' * (kind in '1234')}{kind}") or found
    named = [
        dates.heading(f"{cell} {kind}", True) if kind.isalnum() and cell[:4].isdigit() and cell[4:5] == "-" else None
    ]
    named += [
        dates.heading(words) if dates.day_order([words]) is None and "/" not in words else None
        for words in (kind, above)
    ]
    named += [dates.heading(f"2000 {kind}") if kind and not kind.isdigit() else None]
    spans = [found.span, dates.span_in(kind), dates.span_in(above), *(other.span for other in named if other)]
    statuses = [found.status, *(dates.take_status(words)[0] for words in (panel.stated("status", i), above))]
    statuses += [other.status for other in named if other]
    return replace(found, span=next(filter(None, spans), None), status=next(filter(None, statuses), None))


def _runs_up(levels: dict[date, float], year_end: int) -> float | None:
    """The share of quarter-to-quarter steps that look like a total for the year to date. None with too few."""
    votes = []
    for (earlier, before), (end, now) in pairwise(sorted(levels.items())):
        if 75 < (end - earlier).days < 120 and before > 0 and now > 0:
            quarter = (round((end.month - 1 + end.day / 30.5 - year_end) / 3) - 1) % 4 + 1
            # The line is drawn halfway, in ratio, between a level business and its running total.
            votes.append(now / before < 0.5 if quarter == 1 else (now / before) ** 2 > quarter / (quarter - 1))
    return sum(votes) / len(votes) if len(votes) >= 3 else None


def _common_span(panel: Panel, layout: Layout, ends: list[date], levels: dict[date, float]) -> Span | None:
    """The length of the periods that are given by their end alone."""
    stated = dates.span_in(panel.title) or dates.span_in(panel.sheet.name)
    gaps = [(later - earlier).days for earlier, later in pairwise(sorted(set(ends)))]
    interim = bool(gaps) and median(gaps) < 300
    chinese = layout.cumulative or bool(re.search(r"[\u4e00-\u9fff]", "".join(line.label for line in panel.lines)))
    if layout.cumulative and stated == 3 and "单季" not in panel.title + panel.sheet.name:
        stated = None  # "quarterly" there means every report, not single quarters
    if stated and not (stated == 12 and interim) and stated != 6:
        return stated
    if chinese and all((end + DAY).day == 1 and end.month % 3 == 0 for end in ends):
        running = _runs_up(levels, 12)
        return "ytd" if running is None or running > 0.5 else None
    if stated == 6 or (gaps and min(gaps) > 300):
        return stated or 12
    if gaps and 75 < median(gaps) < 120 and max(gaps) < 300:
        return None if any((_runs_up(levels, month) or 0) > 0.85 for month in (3, 6, 9, 12)) else 3
    return None if gaps else dates.span_in(panel.sheet.file.rpartition("/")[2].replace(".", " "))


def _period(found: Heading, span: Span | None, ends: list[date]) -> Period | None:
    if span is None:
        return Period(None, found.end)
    if span == "ttm":
        return None
    period = dates.months_to(found.end, found.end.month if span == "ytd" else span)
    # A column's true start is the day after an earlier column's end, which matters in a 53-week year.
    near = (end + DAY for end in ends if abs((found.end - end).days - period.days) <= 21)
    return period if span == "ytd" or found.labelled else Period(next(near, period.start), found.end)


def _published(panel: Panel, ends: list[date | None]) -> list[date]:
    """A vendor may overwrite the date of a period's report with that of a later one that repeats it."""
    found = [UNDATED] * len(ends)
    for role, lag in (("published", 0), ("updated", 1)) if "published" in panel.roles else ():
        stated = panel.dates_in(panel.roles[role]) if role in panel.roles else []
        for i, (end, day) in enumerate(zip(ends, stated, strict=False)):
            if end and day and (role == "published" or day.end > end):
                found[i] = min(found[i], day.end + lag * DAY)
    return found


def columns(panel: Panel, layout: Layout, levels: list[float | None] | None) -> list[Column | None]:
    """None for a column that is left out. `levels` is a flow such as revenue, or None if the table has no flows."""
    found = [_refine(panel, i, heading) for i, heading in enumerate(panel.headings)]
    bare = {i: heading.end for i, heading in enumerate(found) if heading and heading.span is None}
    common = dates.span_in(panel.title) or dates.span_in(panel.sheet.name)
    shared: Span | None = "ttm" if common == "ttm" else None
    if bare and levels is not None and not shared:
        by_end = {end: level for i, end in bare.items() if (level := levels[i])}
        if not (shared := _common_span(panel, layout, list(bare.values()), by_end)):
            first = min(bare)
            raise panel.fault(panel.periods, first, f"cannot tell how long the period to {bare[first]} is. {_MEND}")
    quarters = {h.end: level for h, level in zip(found, levels or [], strict=False) if h and h.span == 3 and level}
    if any(h and h.labelled and h.span == 3 for h in found):
        if common == "ytd":
            found = [replace(h, span="ytd") if h and h.labelled and h.span == 3 else h for h in found]
        elif common != 3 and (_runs_up(quarters, 12) or 0) > 0.85:
            raise panel.fault(
                panel.periods, 0, f"the columns are headed as quarters but run up through the year. {_MEND}"
            )
    ends = [heading.end for heading in found if heading and not heading.labelled]
    published = _published(panel, [heading.end if heading else None for heading in found])
    periods = [heading and _period(heading, heading.span or shared, ends) for heading in found]
    return [
        Column(period, heading.labelled, heading.status, day) if heading and period else None
        for heading, period, day in zip(found, periods, published, strict=True)
    ]

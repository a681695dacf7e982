"""Reads the SEC's companyfacts file: every figure in a company's filings, as each filing gave it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from chatreport.errors import BadInput
from chatreport.ledger import Calendar, Company, Fact, Period, Source, vocabulary
from chatreport.ledger.metrics import Sector
from chatreport.ledger.periods import DRIFT, fit_calendar
from chatreport.sources import xbrl

# Proxy statements are left out: their pay-versus-performance tables repeat net income, often mis-scaled.
FORMS = ("10-", "20-F", "40-F", "6-K", "8-K", "S-1", "F-1")
ANNUAL = ("10-K", "20-F", "40-F")
FOREIGN = ("20-F", "6-K")
TAXONOMIES = ("us-gaap", "ifrs-full", "dei")
RESULTS = ("revenue", "net_income", "net_income_total", "operating_cash_flow")


class Filing(NamedTuple):
    filed: str
    accession: str
    form: str
    fiscal_year: int | None


class Heading(NamedTuple):
    filing: Filing
    start: str | None
    end: str

    @property
    def period(self) -> Period:
        return Period(date.fromisoformat(self.start) if self.start else None, date.fromisoformat(self.end))


@dataclass
class Filings:
    """A companyfacts file, not yet cut at any date."""

    file: str
    cik: int
    name: str
    currency: str
    columns: dict[Heading, xbrl.Column]
    public_float: list[tuple[date, float]] = field(default_factory=list)

    def filed(self) -> dict[date, date]:
        """When the results for each period end were first published."""
        latest_first = sorted(self._results(), reverse=True, key=lambda heading: heading.filing.filed)
        return {date.fromisoformat(heading.end): date.fromisoformat(heading.filing.filed) for heading in latest_first}

    @property
    def foreign(self) -> bool:
        return max(heading.filing[:3] for heading in self._results())[2].startswith(FOREIGN)

    def sector(self) -> Sector:
        """By what the latest statements are made of."""
        recent = sorted(self.columns, key=lambda heading: heading.end)[-60:]
        size: dict[str, float] = {}
        for metric, values in (line for heading in recent for line in self.columns[heading].items()):
            size[metric] = max([size.get(metric, 0), *values.values()])
        return sector_of(size)

    def calendar(self, as_of: date) -> Calendar | None:
        """Early filings often misnamed their year, so the latest name it, if the year end has not moved since."""
        then, now = self._calendar(as_of), self._calendar(date.max)
        if then and now and now.off_grid(then.year_end) <= DRIFT.days:
            year, quarter = now.fiscal(Period(None, then.year_end))
            return then.named(year) if quarter == 4 else then
        return then

    def _calendar(self, as_of: date) -> Calendar | None:
        known = [heading for heading in self._results() if heading.filing.filed <= as_of.isoformat()]
        periods = [heading.period for heading in known]
        years = {
            heading.filing: period.end
            for heading, period in sorted(zip(known, periods, strict=True), key=lambda pair: pair[0].end)
            if heading.filing.form.startswith(ANNUAL) and period.quarters == 4
        }
        named = [(end, filing.fiscal_year) for filing, end in years.items()]
        return fit_calendar(periods, named) if periods else None

    def facts(self, company: Company, calendar: Calendar) -> Iterator[Fact]:
        """Every filing's statement of every figure that falls on the calendar."""
        ends: dict[Filing, str] = {}
        for heading in self._results():
            ends[heading.filing] = max(heading.end, ends.get(heading.filing, ""))
        years: dict[object, list[tuple[str, xbrl.Column]]] = {}
        for heading, column in self.columns.items():
            end = date.fromisoformat(ends.get(heading.filing, heading.end))
            years.setdefault(calendar.number(end) // 4, []).append((heading.filing.accession, column))
        for year in years.values():
            xbrl.choose(year, company.sector)
        for heading, column in self.columns.items():
            yield from self._column_facts(company.id, heading, column, calendar)

    def _results(self) -> Iterator[Heading]:
        return (h for h, column in self.columns.items() if h.start and any(metric in column for metric in RESULTS))

    def _column_facts(self, company: str, heading: Heading, column: xbrl.Column, calendar: Calendar) -> Iterator[Fact]:
        filing, stated = heading.filing, heading.period
        aligned = calendar.align(stated)
        if stated.quarters > 4 or (not stated.start and aligned != stated):
            aligned = None  # a balance a day after the close is an opening one, under a new accounting standard
        url = f"https://www.sec.gov/Archives/edgar/data/{self.cik}/{filing.accession.replace('-', '')}/"
        title, published = f"{filing.form} filed {filing.filed}", date.fromisoformat(filing.filed)
        for name, values in column.items():
            metric = vocabulary()[name]
            period = stated if metric.kind == "market" else aligned
            if period and (period.start is None) == (metric.kind in ("balance", "market")):
                unit = {"money": self.currency, "per_share": f"{self.currency}/share"}.get(metric.unit, metric.unit)
                for tag, value in values.items():
                    yield Fact(company, name, period, value, unit, published, Source(self.file, tag, title, url))


def sector_of(size: dict[str, float]) -> Sector:
    """From the largest recent value of each metric."""
    assets, revenue = size.get("total_assets", 0), size.get("revenue", 0)
    interest = size.get("net_interest_income", 0)
    lends = interest > 0.2 * revenue and "noninterest_income" in size and "credit_provision" in size
    if interest > 0 and (lends or size.get("deposits", 0) > 0.2 * assets):
        return "bank"
    if size.get("premiums_earned", 0) > 0.4 * revenue:
        return "insurer"
    return "reit" if size.get("real_estate", 0) > 0.4 * assets > 0 else "general"


def read_companyfacts(content: dict[str, Any], file: str) -> Filings:
    try:
        concepts = {tag: row["units"] for name in TAXONOMIES for tag, row in content["facts"].get(name, {}).items()}
        currency = _currency(concepts)
        floats = concepts.get("EntityPublicFloat", {}).get("USD", ())
        filings = Filings(
            file,
            int(content.get("cik") or 0),
            str(content.get("entityName") or ""),
            currency,
            _columns(concepts, currency),
            [(date.fromisoformat(row["end"]), float(row["val"])) for row in floats],
        )
        for heading in filings.columns:
            date.fromisoformat(heading.filing.filed), heading.period
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise BadInput(f"{file} is not laid out as the SEC's companyfacts are ({error!r}). Fetch it again.") from None
    if not filings.filed():
        raise BadInput(f"{file} has no revenue, profit or cash flow in US GAAP or IFRS tags. Fetch it again.")
    return filings


def _currency(concepts: dict[str, Any]) -> str:
    """The one with the most figures in the latest filing; another is a translation for convenience."""
    used = Counter(
        (row["filed"], unit)
        for metric, tag in xbrl.tags()
        if metric in RESULTS
        for unit, rows in concepts.get(tag, {}).items()
        for row in rows
        if row["form"].startswith(FORMS)
    )
    return max(used, key=lambda use: (use[0], used[use], use[1] != "USD"), default=("", ""))[1]


def _columns(concepts: dict[str, Any], currency: str) -> dict[Heading, xbrl.Column]:
    columns: dict[Heading, xbrl.Column] = {}
    filings: dict[str, Filing] = {}
    for metric, tag in xbrl.tags():
        for row in _rows(concepts.get(tag, {}), currency):
            if (accession := row.get("accn") or row["filed"]) not in filings:
                filings[accession] = Filing(row["filed"], accession, row["form"], row.get("fy"))
            column = columns.setdefault(Heading(filings[accession], row.get("start"), row["end"]), {})
            column.setdefault(metric, {})[tag] = float(row["val"])
    return columns


def _rows(units: dict[str, Any], currency: str) -> Iterable[dict[str, Any]]:
    rows = units.get(currency) or units.get(f"{currency}/shares") or units.get("shares") or ()
    return (row for row in rows if row["form"].startswith(FORMS) and row["val"] is not None)

"""The forecast as tables and a chart. Every cell leads through its formula to the assumptions and the filings."""

from collections.abc import Iterable, Sequence

from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits.request import Drawing, NoData, Request, source_of
from chatreport.analysis.exhibits.tables import Sheet
from chatreport.analysis.findings.forecast import forecasting, revised, revision
from chatreport.analysis.study import Study, exhibit
from chatreport.analysis.wording import capitalise
from chatreport.ledger import Fact
from chatreport.ledger.notation import axis, digits, show
from chatreport.modelling import Assumption, layout
from chatreport.publishing.report import Chart, Row, Series, Span, Table

SUMMARY = (
    "revenue", "revenue_growth", "gross_margin", "net_income", "net_income_growth", "eps_diluted", "roe", "yearly_pe",
    "yearly_pb",
)  # fmt: skip
STATEMENTS = {"income": layout.INCOME, "balance": layout.BALANCE, "cash": layout.CASH}
FINE = ("credit_cost", "roa", *layout.RATES, "sustainable_roe")  # a tenth of a point matters


class Pages(Sheet):
    """A table of the model's lines."""

    def __init__(self, study: Study, trail: Trail) -> None:
        if not (model := forecasting(study)):
            raise NoData("there is no forecast")
        super().__init__(study.at, trail)
        self.model, self.book, self.say = model, model.book, study.say

    def years(self, past: int) -> list[int]:
        return [*(year for year in self.book.past[-past:] if self.book.get("revenue", year)), *self.model.years]

    def labels(self, years: Iterable[int]) -> list[str]:
        return [self.book.label(year)[self.say.lang] for year in years]

    def name(self, line: str) -> Span:
        return Span(text=capitalise(self.book.name(line)[self.say.lang]))

    def level(self, fact: Fact | None) -> Span:
        if fact and fact.metric in FINE and fact.unit == "ratio":
            return self.trail.cell(fact, f"{digits(100 * fact.value, 2)}%")
        if fact and fact.unit == "number":
            return self.trail.cell(fact, digits(fact.value, 2))
        if fact and fact.unit == "shares":
            return self.trail.cell(fact, digits(fact.value / self.scale, 1))
        return super().level(fact)

    def row(self, line: str, facts: Sequence[Fact | None], *more: str) -> None:
        cells = [self.name(line), *map(self.level, facts), *(Span(text=text) for text in more)]
        minor = line.endswith(("_growth", "_margin")) and not more
        self.rows.append(Row(cells=cells, style="strong" if line in layout.TOTALS else "minor" if minor else "plain"))

    def cells(self, line: str, years: Iterable[int]) -> list[Fact | None]:
        """Depreciation that was only inferred is not shown as an actual, nor is what it leaves over."""
        book, inferred = self.book, line.startswith(("depreciation", "remaining_operating"))
        hidden = [year for year in book.past if inferred and not book.reported("depreciation", book.period(year))]
        return [None if year in hidden else book.get(line, year) for year in years]

    def lines(self, lines: Iterable[str], years: Sequence[int]) -> None:
        """Those that are forecast."""
        for line in lines:
            facts = self.cells(line, years)
            if any(fact and year > self.book.base for year, fact in zip(years, facts, strict=True)):
                self.row(line, facts)

    def drawn(self, title: str, body: Table | Chart, note: str = "") -> Drawing:
        facts = [self.book["revenue", self.book.base], self.book.get("price")]
        source = self.say("model.source", source=source_of(self.at, facts))
        return Drawing(title=title, topic=title, source=source, note=note, body=body)

    def table(self, key: str, header: Sequence[str], note: str = "", reasons: bool = False) -> Drawing:
        if not self.rows:
            raise NoData("the model has no such lines")
        table = Table(header=[self.unit, *header], rows=self.rows, text_columns=[len(header)] * reasons)
        return self.drawn(self.say(f"model.{key}"), table, note)


@exhibit
def estimates(study: Study, request: Request, trail: Trail) -> Drawing:
    """The foot of page one: two actual years and three forecast."""
    pages = Pages(study, trail)
    priced = pages.model.has_fresh_price and pages.book.get("market_cap")
    pages.lines([line for line in SUMMARY if priced or not line.startswith("yearly")], years := pages.years(2))
    end = pages.book.period(pages.book.base).end
    notes = [study.say("exhibit.year_end", month=end if end.day > 7 else end.replace(day=1) - end.resolution)]
    notes += [study.say("model.eps_basis")] if pages.book.get("eps_diluted", years[-1]) else []
    notes += [study.say("model.priced", day=priced.period.end)] if priced else []
    return pages.table("estimates", pages.labels(years), study.say("join.space").join(notes))


@exhibit
def forecast_trend(study: Study, request: Request, trail: Trail) -> Drawing:
    """Bars for the past and the forecast, with a line for growth."""
    pages, metric = Pages(study, trail), request.metric
    years = [year for year in pages.years(4) if pages.book.get(metric, year)]
    if len(years) < 4 or years[-1] != pages.model.years[-1]:
        raise NoData("it is not forecast")
    facts, name = [pages.book[metric, year] for year in years], pages.name(metric).text
    scale, unit = axis(facts, study.say.lang)
    rates = [100 * f.value if (f := pages.book.get(f"{metric}_growth", year)) else None for year in years]
    series = [Series(name=name, values=[fact.value / scale for fact in facts], style="bar")]
    if any(rates):
        series.append(Series(name=study.say("exhibit.growth"), values=rates, style="line", axis="right", signed=True))
    chart = Chart(form="columns", labels=pages.labels(years), series=series, left=unit, right="%" * any(rates))
    return pages.drawn(study.say("model.trend", name=name), chart)


def _is_wanted(assumption: Assumption, which: str) -> bool:
    """`key` is what moves profit, and whatever a person or the chief has changed."""
    moves_profit = assumption.id.endswith(("_growth", "_margin", "opex_ratio", "cost_income_ratio", "credit_cost"))
    key = moves_profit or assumption.id in ("tax_rate", "capex_ratio") or assumption.whose != "default"
    return None not in assumption.values and (key or which != "key")


@exhibit
def assumptions(study: Study, request: Request, trail: Trail) -> Drawing:
    """Each beside its history, with its reason."""
    pages = Pages(study, trail)
    years = pages.years(2)
    for each in pages.model.assumptions:
        if _is_wanted(each, request.axis):
            pages.row(each.id, pages.cells(each.id, years), each.reason[study.say.lang])
    note = study.say("model.other_assumptions") if request.axis == "key" else ""
    return pages.table("assumptions", [*pages.labels(years), study.say("model.reason")], note, reasons=True)


@exhibit
def segment_forecast(study: Study, request: Request, trail: Trail) -> Drawing:
    pages = Pages(study, trail)
    if parts := layout.segment_lines(pages.book):
        pages.lines([*parts, "revenue", "revenue_growth"], pages.years(2))
    return pages.table("segments", pages.labels(pages.years(2)))


@exhibit
def statement(study: Study, request: Request, trail: Trail) -> Drawing:
    """`axis` is income, balance or cash."""
    pages = Pages(study, trail)
    needed = {"balance": "total_assets", "cash": "operating_cash_flow"}.get(request.axis, "revenue")
    if pages.book.get(needed, pages.model.years[0]):
        pages.lines(STATEMENTS.get(request.axis, ()), pages.years(2))
    note = study.say("model.shares") if request.axis == "income" else ""
    return pages.table(request.axis, pages.labels(pages.years(2)), note)


@exhibit
def revisions(study: Study, request: Request, trail: Trail) -> Drawing:
    pages, pairs, say = Pages(study, trail), revised(study), study.say
    years = sorted({year for _, year in pairs})
    for metric in dict.fromkeys(metric for metric, _ in pairs):
        if all((metric, year) in pairs for year in years):
            cells = [pages.name(metric)]
            for old, new in (pairs[metric, year] for year in years):
                move = revision(old, new)
                change = show(move, say.lang, signed=True) if move else ""
                cells += [pages.level(old), pages.level(new), trail.cell(move, change)]
            pages.rows.append(Row(cells=cells))
    header = [say(f"model.{key}", year=year) for year in pages.labels(years) for key in ("old", "new", "change")]
    return pages.table("revisions", header, say("model.earlier", day=study.earlier.day) if study.earlier else "")

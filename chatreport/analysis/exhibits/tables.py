"""Tables as data. Every cell is a fact of the ledger and carries its evidence."""

from collections.abc import Sequence

from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits.request import Drawing, NoData, Request, source_of
from chatreport.analysis.findings.drivers import parts
from chatreport.analysis.findings.margins import expense_lines
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study, exhibit
from chatreport.analysis.wording import capitalise
from chatreport.ledger import Fact, Measure
from chatreport.ledger.notation import digits, table_unit
from chatreport.publishing.report import Row, Span, Table

TOP = ("revenue", "net_interest_income", "noninterest_income", "credit_provision", "gross_profit", "gross_margin")
BOTTOM = (
    "operating_income", "operating_margin", "cost_income_ratio", "pretax_income", "net_income",
    "net_income_recurring", "net_margin", "eps_diluted", "operating_cash_flow", "capex", "free_cash_flow",
)  # fmt: skip
BALANCES = ("cash", "receivables", "inventory", "loans", "deposits", "total_assets", "debt", "equity")
SUMMARY = ("revenue", "gross_margin", "operating_margin", "net_income", "eps_diluted", "free_cash_flow", "roe")
TOTALS = ("revenue", "operating_income", "net_income")


class Sheet:
    """A table under construction, with its money on one scale."""

    def __init__(self, at: Line, trail: Trail) -> None:
        self.at, self.trail = at, trail
        self.currency = at.ledger.company.currency
        self.scale, self.unit = table_unit(self.currency, at.say.lang)
        self.rows: list[Row] = []
        self.facts: list[Fact] = []

    def level(self, fact: Fact | None) -> Span:
        self.facts += [fact] if fact else []
        if fact and fact.unit == self.currency:
            return self.trail.cell(fact, digits(fact.value / self.scale, 0))
        return self.trail.cell(fact)

    def move(self, line: Line, against: str) -> Span:
        """Growth, or points for a ratio. Across a loss, or from a tiny base, there is no meaningful growth."""
        change: Measure = "change_yoy" if against == "yoy" else "change_qoq"
        difference = line.get(change)
        if difference is None or difference.unit == "points":
            return self.trail.cell(difference)
        growth = line.growth if against == "yoy" else line.get("growth_qoq")
        return self.trail.cell(growth) if growth else Span(text=self.at.say("exhibit.not_meaningful"))

    def add(self, line: Line, cells: Sequence[Span], label: str = "") -> None:
        if any(cell.evidence for cell in cells):
            minor = label or line.metric.endswith(("_margin", "_ratio"))
            strong = line.metric in TOTALS and not line.segment
            name = Span(text=label or line.segment or capitalise(line.name))
            self.rows.append(Row(cells=[name, *cells], style="minor" if minor else "strong" if strong else "plain"))

    def drawing(self, title: str, header: Sequence[str], note: str = "") -> Drawing:
        if not self.rows:
            raise NoData("no figures")
        table = Table(header=[self.unit, *header], rows=self.rows)
        return Drawing(title=title, topic=title, source=source_of(self.at, self.facts), note=note, body=table)

    def subtraction(self) -> str:
        subtracted = any(
            part.period.days > fact.period.days > 0 for fact in self.facts for part in fact.inputs.values()
        )
        return self.at.say("exhibit.subtracted") if subtracted else ""


@exhibit
def results(study: Study, request: Request, trail: Trail) -> Drawing:
    """The period against the year before and, for a quarter, the one before it."""
    at = request.line(study)
    sheet, bases = Sheet(at, trail), {"yoy": at.year_ago} | ({"qoq": at.previous} if at.period.quarters == 1 else {})
    for line in (*map(at, TOP), *expense_lines(at), *map(at, BOTTOM)):
        cells = [sheet.level(line.level)]
        for against, base in bases.items():
            cells += [sheet.level(line.at(base.period).level), sheet.move(line, against)]
        if line.level:
            sheet.add(line, cells)
    header = [at.when, *(text for against, base in bases.items() for text in (base.when, at.say(f"exhibit.{against}")))]
    return sheet.drawing(at.say("exhibit.results", when=at.when), header, sheet.subtraction())


@exhibit
def segments(study: Study, request: Request, trail: Trail) -> Drawing:
    at = request.line(study)
    sheet = Sheet(at, trail)
    for line in (*parts(at, request.axis), at("revenue")):
        levels = [sheet.level(line.level), sheet.level(line.year_ago.level)]
        sheet.add(line, [*levels, sheet.move(line, "yoy"), trail.cell(line.get("share"))])
    title = at.say("exhibit.segments", axis=at.say(f"exhibit.{request.axis}"), when=at.when)
    return sheet.drawing(title, [at.when, at.year_ago.when, at.say("exhibit.yoy"), at.say("exhibit.mix_share")])


def by_period(sheet: Sheet, columns: Sequence[Line], metrics: Sequence[str]) -> None:
    for metric in metrics:
        lines = [column(metric) for column in columns]
        if 2 * sum(bool(line.level) for line in lines) >= len(lines):
            sheet.add(sheet.at(metric), [sheet.level(line.level) for line in lines])
            if metric in ("revenue", "net_income"):
                sheet.add(sheet.at(metric), [sheet.move(line, "yoy") for line in lines], sheet.at.say("exhibit.growth"))


@exhibit
def history(study: Study, request: Request, trail: Trail) -> Drawing:
    at = request.line(study)
    sheet, columns = Sheet(at, trail), at("revenue").history(8)
    by_period(sheet, columns, request.metrics or (*TOP, *BOTTOM, *BALANCES))
    title = at.say("exhibit.history")
    if request.metrics:
        title = capitalise(at.say("exhibit.compare", names=at.say.list([at(m).name for m in request.metrics])))
    return sheet.drawing(title, [column.when for column in columns], sheet.subtraction())


@exhibit
def years(study: Study, request: Request, trail: Trail) -> Drawing:
    """The foot of page one: the last fiscal years, and the last twelve months if they are later."""
    at = request.line(study)
    sheet, full = Sheet(at, trail), at.ledger.periods(4)
    columns = at.at(full[-1]).history(5) if full else []
    if at.trailing not in columns and at.trailing.level:
        columns = [*columns[-4:], at.trailing]
    by_period(sheet, columns, SUMMARY)
    year_end = at.ledger.calendar.period(at.ledger.calendar.fiscal(at.period)[0] - 1).end
    note = at.say(
        "exhibit.year_end", month=year_end if year_end.day > 7 else year_end.replace(day=1) - year_end.resolution
    )
    return sheet.drawing(at.say("exhibit.years"), [column.when for column in columns], note)


@exhibit
def key_data(study: Study, request: Request, trail: Trail) -> Drawing:
    """The sidebar: the market's figures, or the balance sheet's where there are few of those."""
    at = request.line(study)
    say, quote, rows = at.say, at.ledger.quote, []
    for metric in ("price", "market_cap", "shares_outstanding", "high_52w", "low_52w", "turnover", "pe_ttm", "pb"):
        if fact := quote(metric):
            day = at.ledger.calendar.label(fact.period, say.lang)
            label = say("key_data.price", day=day) if metric == "price" else capitalise(at(metric).name)
            rows.append(
                Row(cells=[Span(text=label), trail.cell(fact)], style="strong" if metric == "price" else "plain")
            )
    for line in map(at, ("total_assets", "equity", "liabilities_to_assets") if len(rows) < 6 else ()):
        if line.level:
            rows.append(Row(cells=[Span(text=capitalise(line.name)), trail.cell(line.level)]))
    title = say("key_data.heading")
    return Drawing(title=title, topic=title, source="", body=Table(header=[title, ""], rows=rows))

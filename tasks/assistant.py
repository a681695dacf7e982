"""The assistant calculates, makes tables and charts from typed requests, and sets the finished report."""

from chatreport import publishing
from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits import charts, tables
from chatreport.analysis.exhibits.request import Drawing, NoData, Request
from chatreport.analysis.findings import Finding, find
from chatreport.analysis.lines import Line
from chatreport.publishing.report import Report, Usage, plain
from tasks import diagrams
from tasks.action import on
from tasks.desk import Work
from tasks.messages import Collected, Exhibited, ExhibitRequest, Final, Findings, Published

CHARTS = {
    draw.__name__: draw for draw in (charts.trend, charts.compare, charts.mix, charts.contributions, charts.bridge)
}
TABLES = {
    draw.__name__: draw for draw in (tables.results, tables.segments, tables.history, tables.years, tables.key_data)
}
DIAGRAMS = {draw.__name__: draw for draw in (diagrams.drivers, diagrams.chain)}


def calculate(turn: Work) -> list[Finding]:
    return find(turn.kit.at)


def exhibit(turn: Work, request: Request, trail: Trail) -> Drawing:
    at = _yearly(turn.kit.at) if request.yearly else turn.kit.at
    if request.form in CHARTS:
        return CHARTS[request.form](at, request)
    if request.form in TABLES:
        return TABLES[request.form](at, request, trail)
    if request.form in DIAGRAMS:
        return DIAGRAMS[request.form](turn, request)
    return charts.price(at, *turn.kit.knows.prices())


def _yearly(at: Line) -> Line:
    if not (years := at.ledger.periods(4)):
        raise NoData("no full year is on file")
    return at.at(years[-1])


def publish(turn: Work, report: Report, validation: str) -> Published:
    files = publishing.publish(report, turn.kit.out, {"validation.json": validation})
    return Published(files=files, title=plain(report.title), authorship=report.authorship, figures=len(report.figures))


@on(Collected, during="design", sender="intern")
def ranks_the_findings(turn: Work, _: Collected) -> None:
    """Turn the validated facts into findings, the most material first."""
    turn.post(Findings(ranked=turn.use(calculate)))


@on(ExhibitRequest, during="write")
def makes_an_exhibit(turn: Work, asked: ExhibitRequest) -> None:
    """Make a chart, a table or a diagram, or say why the data cannot give it."""
    trail = Trail(turn.kit.at.ledger, turn.kit.say)
    try:
        drawing = turn.use(exhibit, asked.request, trail)
        turn.answer(Exhibited(asked=asked, drawing=drawing, evidence=trail.evidence))
    except NoData as reason:
        turn.answer(Exhibited(asked=asked, drawing=None, failure=str(reason)))


@on(Final, during="summarise", sender="reviewer", reads=(Collected,))
def publishes_the_report(turn: Work, final: Final) -> None:
    """Write the PDF, the page and the other formats."""
    report = final.report.model_copy(update={"usage": Usage(**turn.kit.usage())})
    turn.post(turn.use(publish, report, turn.read(Collected)[-1].validation))

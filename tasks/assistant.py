"""The assistant calculates, makes tables and charts from typed requests, and sets the finished report."""

from chatreport import publishing
from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits.request import Drawing, NoData, Request
from chatreport.analysis.findings import Finding, find
from chatreport.analysis.study import drawers
from chatreport.publishing.report import Report, Usage, plain
from tasks import diagrams
from tasks.action import on
from tasks.desk import Work
from tasks.messages import Collected, Exhibited, ExhibitRequest, Final, Findings, Published

DIAGRAMS = {draw.__name__: draw for draw in (diagrams.drivers, diagrams.chain)}


def calculate(turn: Work) -> list[Finding]:
    return find(turn.kit.study, turn.kit.template.findings)


def exhibit(turn: Work, request: Request, trail: Trail) -> Drawing:
    if unknown := set(request.metrics) - turn.kit.at.ledger.metrics.keys():
        raise NoData(f"there is no metric {min(unknown)}")
    if request.form in DIAGRAMS:
        return DIAGRAMS[request.form](turn, request)
    return drawers()[request.form](turn.kit.study, request, trail)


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
    trail = Trail(turn.kit.at.ledger, turn.kit.say, turn.kit.knows.peers())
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

"""The assistant calculates, makes tables and charts from typed requests, and sets the finished report."""

from chatreport import coverage, publishing
from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits.request import Drawing, NoData, Request
from chatreport.analysis.findings import find
from chatreport.analysis.study import drawers
from chatreport.modelling import workbook
from chatreport.publishing.report import Report, Usage, plain
from tasks import diagrams
from tasks.action import on
from tasks.desk import Work
from tasks.messages import Collected, Exhibited, ExhibitRequest, Final, Findings, Published, Recalculation

# Assumptions on which a thesis has no bearing. They are the analyst's to change, and are not put to the chief.
MECHANICAL = ("_to_revenue", "_step", "_weight", "_borrowing", "risk_free_rate", "_premium", "beta", "cost_of_debt")
DIAGRAMS = {draw.__name__: draw for draw in (diagrams.drivers, diagrams.chain)}


def calculate(turn: Work) -> Findings:
    study, wanted = turn.kit.study, turn.kit.template.findings
    if study.earlier:
        turn.saw(turn.kit.audience)
    assumptions = study.model.assumptions if "forecast" in wanted else []
    described = {each.id: each.describe(study.say.lang) for each in assumptions if not each.id.endswith(MECHANICAL)}
    return Findings(ranked=find(study, wanted), assumptions=described)


def exhibit(turn: Work, request: Request, trail: Trail) -> Drawing:
    if unknown := set(request.metrics) - turn.kit.at.ledger.metrics.keys():
        raise NoData(f"there is no metric {min(unknown)}")
    if request.form in DIAGRAMS:
        return DIAGRAMS[request.form](turn, request)
    return drawers()[request.form](turn.kit.study, request, trail)


def publish(turn: Work, report: Report, validation: str) -> Published:
    kit, model = turn.kit, turn.kit.study.model
    extras: dict[str, str | bytes] = {"model.xlsx": workbook(model, report.lang), "validation.json": validation}
    files = publishing.publish(report, kit.out, extras)
    if model.years and kit.template.home("forecast"):
        coverage.remember(kit.at.ledger.company.id, model.stance(), kit.audience)
    return Published(files=files, title=plain(report.title), authorship=report.authorship, figures=len(report.figures))


@on(Collected, during="design", sender="intern")
def ranks_the_findings(turn: Work, _: Collected) -> None:
    """Turn the validated facts into findings, the most material first."""
    turn.post(turn.use(calculate))


@on(Recalculation, during="write", sender="chief")
def recalculates(turn: Work, _: Recalculation) -> None:
    """Work the forecast and its findings out again on the changed assumptions."""
    turn.answer(turn.use(calculate))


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

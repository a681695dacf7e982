"""The chief sets the thesis and the outline, and reads the sections together."""

from typing import Annotated

from pydantic import BaseModel

from chatreport.analysis.exhibits.request import Request
from chatreport.analysis.findings import Finding
from chatreport.runtime.model import Unusable, at_most
from tasks import sourcing
from tasks.action import on
from tasks.desk import Work
from tasks.messages import (
    APPENDIX,
    FRONT,
    Approved,
    Assignment,
    ExhibitRequest,
    Findings,
    Gap,
    Manuscript,
    Outline,
    Remark,
    Returned,
)
from tasks.prompts import ask
from tasks.writing import tidy, without_citations

MINOR = 0.3  # the chief may leave out findings below this
MOST_RETURNED = 2


class PlannedSection(BaseModel):
    heading: str
    findings: Annotated[list[str], at_most(5)]
    angle: str


class Plan(BaseModel):
    thesis: str
    sections: Annotated[list[PlannedSection], at_most(6)]


class Objection(BaseModel):
    section: str
    remark: str


class Critique(BaseModel):
    send_back: Annotated[list[Objection], at_most(MOST_RETURNED)]


@on(Findings, during="design", sender="assistant")
def sets_the_thesis_and_outline(turn: Work, findings: Findings) -> None:
    """Adapt the template to the findings, and hand out the sections and their exhibits."""
    known = {
        finding.id: finding for finding in (*findings.ranked, *_outlook(turn)) if turn.kit.template.home(finding.id)
    }
    planned = _plan(turn, known) if turn.kit.model else []
    placed = {finding.id for section in planned for finding in section.findings}
    rest = {id: f for id, f in known.items() if id not in placed and not (planned and f.materiality < MINOR)}
    sections = _with_standard_sections(turn, planned, rest)
    turn.post(Outline(sections=sections, by_model=bool(planned)))
    wanted = {FRONT: [Request(form="key_data"), Request(form="price"), Request(form="years")]}
    for section in sections:
        turn.post(section, section.section)
        wanted[section.section] = [r for f in section.findings for r in turn.kit.template.exhibits(f.id)]
    for thread, requests in (wanted | {APPENDIX: turn.kit.template.appendix.exhibits}).items():
        for position, request in enumerate(requests):
            turn.post(ExhibitRequest(section=thread, request=request, position=position), str(request))


def _outlook(turn: Work) -> list[Finding]:
    """The one finding that comes from documents and not from the ledger."""
    if not (quotes := sourcing.outlook(turn)):
        return []
    headline, claim = turn.kit.say("outlook.behind" if quotes[0].earlier else "outlook.ahead").split(" :: ")
    return [Finding(id="outlook", materiality=0.6, headline=headline, claim=turn.kit.say.sentence(claim), proof=[])]


def _plan(turn: Work, known: dict[str, Finding]) -> list[Assignment]:
    try:
        plan = ask(turn, "design", Plan, findings=known.values(), items=_background(turn, known))
    except Unusable as error:
        turn.post(Remark(text=f"Outline: {error}."))
        return []
    sections: list[Assignment] = []
    free = dict(known)
    for planned in plan.sections:
        if findings := [free.pop(id) for id in planned.findings if id in free]:
            home = turn.kit.template.home(findings[0].id)
            assert home
            taken = any(section.section == home.id for section in sections)
            standard = turn.kit.say.sentence(findings[0].headline)[:-1] if taken else home.heading[turn.kit.brief.lang]
            sections.append(
                Assignment(
                    section=f"{home.id} ({findings[0].id})" if taken else home.id,
                    heading=tidy(planned.heading) or standard,
                    standard_heading=standard,
                    angle=tidy(planned.angle)[:400],
                    thesis=tidy(plan.thesis)[:600],
                    findings=findings,
                )
            )
    if len(sections) < 2:
        turn.post(Remark(text="Outline: the model's did not arrange the findings into sections."))
        return []
    return sections


def _background(turn: Work, known: dict[str, Finding]) -> list[str]:
    """Causal paths into the main moves, and the company's place in its industry."""
    at, knows, lines = turn.kit.at, turn.kit.knows, []
    for finding in [finding for finding in known.values() if finding.metric and finding.direction][:4]:
        moved = turn.kit.say("exhibit.node", name=at(finding.metric, finding.segment).name, way=finding.direction)
        for path in knows.paths(moved, at.ledger.company.id, limit=2):
            turn.saw(path.label)
            own = all(edge.evidence[0].company == at.ledger.company.id for edge in path.edges)
            steps = [
                path.edges[0].cause.name,
                *(f"{'->' if e.sign > 0 else 'offsets'} {e.effect.name}" for e in path.edges),
            ]
            lines.append(f"{' '.join(steps)} ({'said of this company' if own else 'said of others, not a fact here'})")
    if chain := knows.chain(at.ledger.company.id):
        turn.saw(knows.view.clearance)
        peers, inputs = [peer.name for peer in chain.peers[:5]], [supply.material for supply in chain.upstream[:5]]
        lines.append(f"Industry: {chain.industry}. Peers: {', '.join(peers)}. Inputs: {', '.join(inputs)}.")
    return lines


def _with_standard_sections(turn: Work, planned: list[Assignment], rest: dict[str, Finding]) -> list[Assignment]:
    """Findings that the model did not place go where the template has them."""
    sections = {section.section: section for section in planned}
    for part in turn.kit.template.sections:
        heading, findings = part.heading[turn.kit.brief.lang], [rest[id] for id in part.findings if id in rest]
        if section := sections.get(part.id):
            sections[part.id] = section.model_copy(update={"findings": section.findings + findings})
        elif findings:
            thesis = planned[0].thesis if planned else ""
            sections[part.id] = Assignment(
                section=part.id, heading=heading, standard_heading=heading, thesis=thesis, findings=findings
            )
        elif not planned:
            turn.post(Gap(text=turn.kit.say("gap.no_section", heading=heading)))
    return list(sections.values())


@on(Approved, during="review", sender="reviewer", gathers=True, reads=(Outline,))
def reads_the_whole_draft(turn: Work, _: Approved) -> None:
    """Look for weak logic and for contradictions between sections, and send sections back, once."""
    outline = turn.read(Outline)[-1]
    latest = {approved.draft.section: approved.draft for approved in turn.read(Approved)}
    drafts = {section.section: latest[section.section] for section in outline.sections}
    objections: dict[str, str] = {}
    if turn.kit.model and not turn.recall("has read"):
        turn.remember("has read", True)
        texts = [f"[{id}] " + " ".join(without_citations(p.text) for p in d.paragraphs) for id, d in drafts.items()]
        try:
            critique = ask(turn, "critique", Critique, thesis=outline.sections[0].thesis, items=texts)
            objections = {o.section.strip("[] "): tidy(o.remark)[:500] for o in critique.send_back if o.remark.strip()}
        except Unusable as error:
            turn.post(Remark(text=f"The chief's reading: {error}."))
    for section in (returned := [section for section in objections if section in drafts][:MOST_RETURNED]):
        turn.post(Remark(text=f"{section}: sent back by the chief."))
        turn.post(Returned(draft=drafts[section], remark=objections[section]), section)
    if not returned:
        turn.post(Manuscript(sections=list(drafts.values())))

"""The chief sets the thesis and the outline, and reads the sections together."""

from collections.abc import Collection, Iterator
from typing import Annotated

from pydantic import BaseModel

from chatreport.analysis.findings import Finding
from chatreport.errors import BadInput
from chatreport.runtime.model import Unusable, at_most
from tasks import news, planning, profile, sourcing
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
    Recalculation,
    Remark,
    Returned,
    Standing,
)
from tasks.prompts import ask
from tasks.writing import tidy, without_citations

MOST_RETURNED = 2


class Objection(BaseModel):
    section: str
    remark: str


class Critique(BaseModel):
    send_back: Annotated[list[Objection], at_most(MOST_RETURNED)]


@on(Findings, during="design", sender="assistant", reads=(Standing,))
def sets_the_thesis_and_outline(turn: Work, findings: Findings) -> None:
    """Adapt the template to the findings and to the analyst's brief."""
    wanted = set(turn.kit.template.findings)
    readers = (reader for reader in (sourcing, profile, news) if wanted.intersection(reader.IDS))
    documentary = [finding for reader in readers for finding in reader.findings(turn) if finding.id in wanted]
    turn.remember("findings from documents", [finding.model_dump(mode="json") for finding in documentary])
    known = {finding.id: finding for finding in (*findings.ranked, *documentary)}
    if not known:
        raise BadInput(f"The data on {turn.kit.brief.subject} supports none of the template's sections.")
    if standing := turn.read(Standing):
        earlier, own = standing[0].outline, turn.kit.brief.changes
        changes = own.model_copy(update={"chief": earlier.changes.chief}) if own.file else earlier.changes
        turn.post(earlier.model_copy(update={"changes": changes}))
    else:
        turn.post(planning.outline(turn, known, findings.assumptions))


@on(Outline, during="write", gathers=True, reads=(Findings,))
def hands_out_the_sections(turn: Work, outline: Outline) -> None:
    """Give each section of the final outline to a researcher, and ask the assistant for its exhibits."""
    if outline.changes == turn.kit.brief.changes:
        _hand_out(turn, outline, turn.read(Findings)[-1])
    else:
        turn.interrupt("assistant", Recalculation())


@on(Findings, during="write", sent_in="write", reads=(Outline,))
def hands_out_the_recalculated_sections(turn: Work, findings: Findings) -> None:
    """The same, once the assistant has worked the changed assumptions through."""
    _hand_out(turn, turn.read(Outline)[-1], findings)


def _hand_out(turn: Work, outline: Outline, calculated: Findings) -> None:
    template = turn.kit.template
    documentary = map(Finding.model_validate, turn.recall("findings from documents"))
    known = {finding.id: finding for finding in (*calculated.ranked, *documentary)}
    wanted = {f"{FRONT} {place}": requests for place, requests in template.front_exhibits.items()}
    for part in outline.sections:
        if findings := [known[id] for id in part.findings if id in known]:
            turn.post(Assignment(part=part, thesis=outline.thesis, findings=findings), part.section)
            wanted[part.section] = [request for finding in findings for request in template.exhibits(finding.id)]
    for thread, requests in (wanted | {APPENDIX: template.appendix.exhibits}).items():
        for position, request in enumerate(requests):
            turn.post(ExhibitRequest(section=thread, request=request, position=position), str(request))
    for text in _left_out(turn, known):
        turn.post(Gap(text=text))


def _left_out(turn: Work, found: Collection[str]) -> Iterator[str]:
    say = turn.kit.say
    for standard in turn.kit.template.sections:
        missing = [id for id in standard.findings if id not in found]
        if len(missing) == len(standard.findings):
            yield say("gap.no_section", heading=standard.heading[say.lang])
        yield from (say(f"lacks.{id}") for id in missing if say.has(f"lacks.{id}"))


@on(Approved, during="review", sender="reviewer", gathers=True, reads=(Outline,))
def reads_the_whole_draft(turn: Work, _: Approved) -> None:
    """Look for weak logic and for contradictions between sections, and send sections back, once."""
    outline = turn.read(Outline)[-1]
    latest = {approved.draft.section: approved.draft for approved in turn.read(Approved)}
    drafts = {part.section: latest[part.section] for part in outline.sections if part.section in latest}
    objections: dict[str, str] = {}
    if turn.kit.model and not (turn.recall("has read") or turn.kit.brief.redo):
        turn.remember("has read", True)
        texts = [f"[{id}] " + " ".join(without_citations(p.text) for p in d.paragraphs) for id, d in drafts.items()]
        try:
            critique = ask(turn, "critique", Critique, thesis=outline.thesis, items=texts)
            objections = {o.section.strip("[] "): tidy(o.remark)[:500] for o in critique.send_back if o.remark.strip()}
        except Unusable as error:
            turn.post(Remark(text=f"The chief's reading: {error}."))
    for section in (returned := [section for section in objections if section in drafts][:MOST_RETURNED]):
        turn.post(Remark(text=f"{section}: sent back by the chief."))
        turn.post(Returned(draft=drafts[section], remark=objections[section]), section)
    if not returned:
        turn.post(Manuscript(sections=list(drafts.values())))

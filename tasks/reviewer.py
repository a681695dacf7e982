"""The reviewer binds every figure back to the ledger or a cited passage, in code, and reads for grammar."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated

from pydantic import BaseModel

from chatreport.checking import Binding, Checker
from chatreport.checking.claims import Claim
from chatreport.ledger import Measure
from chatreport.passages import Passage
from chatreport.runtime.model import Unusable, at_most
from knowledge.extraction import event
from tasks import proofing, writing
from tasks.action import on
from tasks.assembly import assemble
from tasks.desk import Work
from tasks.messages import (
    Approved,
    Collected,
    Draft,
    Exhibited,
    Final,
    Gap,
    Outline,
    Paragraph,
    Remark,
    Returned,
)
from tasks.prompts import ask

REVISIONS = 2


class Slip(BaseModel):
    words: str
    mend: str


class Placing(BaseModel):
    figure: str
    metric: str
    measure: Measure


class Proofreading(BaseModel):
    errors: Annotated[list[Slip], at_most(3)]
    bindings: Annotated[list[Placing], at_most(4)]


def check(turn: Work, text: str, placings: Mapping[str, tuple[str, Measure]]) -> list[Claim]:
    """`placings` are a model's proposals for figures that code could not place. Code still does the comparing."""
    at, passages = turn.kit.at, turn.kit.knows.passages(writing.cited(text))
    turn.saw(*(passage.label for passage in passages))
    peers, rating = turn.kit.knows.peers(), turn.kit.study.model.rating
    checker = Checker(at.ledger, passages, peers, links=partial(_in_graph, turn), rating=rating)
    claims = checker.check(text, at.period)
    hints = {
        claim.start: Binding(metric, *at.ledger.calendar.fiscal(at.period), at.period.quarters, measure)
        for claim in claims
        if claim.verdict == "unsupported" and claim.text in placings
        for metric, measure in [placings[claim.text]]
    }
    return checker.check(text, at.period, hints) if hints else claims


def _in_graph(turn: Work, cause: str, effect: str, passage: Passage) -> bool:
    """Whether the causal graph drew this very edge from the cited passage."""
    why, what = event(cause), event(effect)
    if not (why and what and what.metric):
        return False
    edges = turn.kit.knows.causes(turn.kit.at.ledger.company.id, what.metric, what.qualifier, outsiders=True)
    return any(
        (edge.cause.key, edge.effect.key, edge.sign, stated.passage.id) == (why.key, what.key, 1, passage.id)
        for edge in edges
        for stated in edge.evidence
        if not (stated.hedged or stated.outlook)
    )


def _claims(turn: Work, text: str) -> list[Claim]:
    return turn.use(check, text, turn.recall(f"placings in {text}") or {})


@on(Draft, during="review summarise")
def checks(turn: Work, draft: Draft) -> None:
    """Check figures, citations, causes and grammar. Send faults back, at most twice; then plain sentences stand in."""
    first_reading = any(paragraph.origin == "first_time" and not paragraph.passed for paragraph in draft.paragraphs)
    slips = _proofread(turn, draft) if turn.kit.model and first_reading else []
    kept, failed = list[Paragraph](), draft.failed
    for paragraph in draft.paragraphs:
        if paragraph.origin == "standard":
            kept.append(paragraph.model_copy(update={"text": _verified_part(turn, paragraph.text)}))
            continue
        faults = proofing.faults(paragraph.text, _claims(turn, paragraph.text), draft, kept, turn.kit.brief.lang)
        passed = paragraph.passed if faults else paragraph.text
        faults += [f"Write “{slip.mend}” for “{slip.words}”." for slip in slips if slip.words in paragraph.text][:3]
        if not faults or paragraph.revisions < REVISIONS:
            kept.append(paragraph.model_copy(update={"faults": faults, "passed": passed}))
        elif passed:
            kept.append(paragraph.model_copy(update={"text": passed}))
        else:
            failed += 1
            turn.post(
                Remark(text=f"{draft.section}: a paragraph still failed after {REVISIONS} revisions, and was cut.")
            )
    draft = draft.model_copy(
        update={"paragraphs": [paragraph for paragraph in kept if paragraph.text], "failed": failed}
    )
    if faulted := sum(bool(paragraph.faults) for paragraph in kept):
        turn.post(Remark(text=f"{draft.section}: {faulted} of {len(kept)} sent back by the reviewer."))
        turn.post(Returned(draft=draft))
    else:
        turn.post(Approved(draft=proofing.with_stand_ins(draft, partial(_claims, turn), partial(_verified_part, turn))))


def _proofread(turn: Work, draft: Draft) -> list[Slip]:
    texts = [paragraph.text for paragraph in draft.paragraphs]
    unplaced = {
        text: [claim.text for claim in _claims(turn, text) if claim.kind == "figure" and claim.verdict == "unsupported"]
        for text in texts
    }
    metrics, figures = turn.kit.at.known(), [figure for found in unplaced.values() for figure in found]
    try:
        plain = [writing.tidy(writing.without_citations(text)) for text in texts]
        reading = ask(turn, "proofread", Proofreading, texts=plain, figures=figures, metrics=metrics)
    except Unusable as error:
        turn.post(Remark(text=f"{draft.section}: not read for grammar, as {error}."))
        return []
    for text, found in unplaced.items():
        placings = {
            p.figure: (p.metric, p.measure) for p in reading.bindings if p.figure in found and p.metric in metrics
        }
        turn.remember(f"placings in {text}", placings)
    return [slip for slip in reading.errors if proofing.is_a_mend(slip.words, slip.mend)]


def _verified_part(turn: Work, text: str) -> str:
    """Our own plain sentences get no pass: one that fails the check is cut."""
    while fault := next((claim for claim in _claims(turn, text) if claim.verdict != "verified"), None):
        turn.post(Remark(text=f"{turn.thread}: a plain sentence was cut, as its {fault.kind} did not pass the check."))
        text = proofing.without_sentence(text, fault.start)
    return text


@on(Approved, during="summarise", sent_in="summarise", gathers=True, reads=(Collected, Outline, Exhibited, Gap, Remark))
def signs_off(turn: Work, _: Approved) -> None:
    """Check headings and captions too, and tie every figure to its evidence."""
    turn.post(Final(report=assemble(turn, partial(_claims, turn))))

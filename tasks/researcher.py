"""Researchers write all sections at once, each from its own evidence."""

import re
from functools import partial
from itertools import chain
from typing import Annotated, Literal

from pydantic import BaseModel

from chatreport.analysis.exhibits.request import Request
from chatreport.runtime.model import at_most
from tasks import sourcing, writing
from tasks.action import on
from tasks.desk import Work
from tasks.messages import (
    Answer,
    Assignment,
    Draft,
    Exhibited,
    ExhibitRequest,
    Gap,
    Question,
    Returned,
    Standing,
)
from tasks.prompts import ask
from tasks.writing import Notes, Prose

FIGURE = re.compile(r"\d[\d,]*\.\d+")
ESSENTIAL = 0.5  # a finding more material than this is printed even if the model passes over it


class WantedExhibit(BaseModel):
    form: Literal["trend", "compare", "history"]
    metrics: Annotated[list[str], at_most(3)]
    yearly: bool


class Section(BaseModel):
    paragraphs: Annotated[list[Prose], at_most(writing.MOST_PARAGRAPHS)]
    question: str = ""
    exhibits: Annotated[list[WantedExhibit], at_most(1)] = []


@on(Assignment, during="write", sender="chief", reads=(Standing,))
def writes(turn: Work, assignment: Assignment) -> None:
    """Join each finding to its stated cause and write the section, interrupting others for what is lacking."""
    draft = _standard_draft(turn, assignment)
    earlier = writing.standing(turn, turn.thread)
    if not (turn.kit.model or earlier):
        return turn.post(draft)
    query = " ".join([assignment.part.heading, *(finding.headline for finding in assignment.findings)])
    found = turn.use(sourcing.search, query, 2, turn.kit.at.period.end)
    passages = list(dict.fromkeys([*writing.cited(*draft.plain), *(passage.id for passage in found)]))
    turn.remember(f"assignment {turn.thread}", assignment.model_dump(mode="json"))
    notes = Notes(findings=draft.plain, passages=passages)
    if turn.kit.brief.redo not in ("", turn.thread):
        return _let_stand(turn, draft.model_copy(update={"paragraphs": earlier or draft.paragraphs}), notes)
    rejected = " ".join(writing.without_citations(paragraph.text) for paragraph in earlier)
    remark = rejected and f"The analyst wants it written afresh. It read: {rejected}"
    draft, reply = _write(turn, draft, notes, may_ask=True, remark=remark)
    if requests := _requests(turn, reply):
        turn.interrupt("assistant", ExhibitRequest(section=turn.thread, request=requests[0]))
    if reply.question.strip() and turn.can_interrupt("intern"):
        turn.remember(f"draft {turn.thread}", draft.model_dump())
        return turn.interrupt("intern", Question(text=writing.tidy(reply.question)[:300]))
    return turn.post(draft)


def _let_stand(turn: Work, draft: Draft, notes: Notes) -> None:
    """It is checked again, and revised only if the data has moved under it."""
    turn.remember(f"notes on {turn.thread}", notes.model_dump())
    for asked in turn.read(Standing)[0].exhibits:
        if asked.section == turn.thread:
            turn.interrupt("assistant", asked)
    turn.post(draft)


@on(Answer, during="write", sender="intern")
def resumes_with_the_answer(turn: Work, answer: Answer) -> None:
    """Write again if the intern found something new."""
    draft = Draft.model_validate(turn.recall(f"draft {turn.thread}"))
    notes = Notes.model_validate(turn.recall(f"notes on {turn.thread}"))
    given = set(FIGURE.findall(" ".join(notes.findings)))
    figures = [sentence for sentence in answer.figures if not given.issuperset(FIGURE.findall(sentence))]
    passages = [id for id in answer.passages if id not in notes.passages]
    if figures or passages:
        draft, _ = _write(turn, draft, Notes(findings=notes.findings + figures, passages=notes.passages + passages))
    turn.post(draft)


@on(Exhibited, during="write", sender="assistant")
def takes_the_exhibit(turn: Work, exhibited: Exhibited) -> None:
    """Tell the reader if an exhibit that the argument wanted could not be made."""
    if exhibited.failure:
        turn.post(Gap(text=turn.kit.say("gap.no_exhibit", reason=exhibited.failure)))


@on(Returned, during="review")
def revises(turn: Work, returned: Returned) -> None:
    """Mend the paragraphs that the reviewer faulted, or write the section again for the chief."""
    if not returned.remark:
        return turn.post(writing.revise(turn, returned))
    notes = Notes.model_validate(turn.recall(f"notes on {turn.thread}"))
    draft, _ = _write(turn, returned.draft, notes, remark=returned.remark)
    if draft.paragraphs != returned.draft.paragraphs:
        paragraphs = [paragraph.model_copy(update={"origin": "revised"}) for paragraph in draft.paragraphs]
        draft = draft.model_copy(update={"paragraphs": paragraphs})
    return turn.post(draft)


def _standard_draft(turn: Work, assignment: Assignment) -> Draft:
    say, plain, reasons, used = turn.kit.say, {}, {}, set[str]()
    for finding in assignment.findings:
        quotes = [quote for quote in sourcing.quotes(turn, finding) if quote.words not in used]
        used.update(quote.words for quote in quotes)
        said = [
            quote.said(say, "more" if place and quote.passage.document == quotes[place - 1].passage.document else "")
            for place, quote in enumerate(quotes)
        ]
        plain[finding.id] = say.paragraph(finding.claim, *finding.proof, *said)
        for quote in quotes[:1]:
            if not quote.earlier and (quote.cause or finding.id == "outlook"):
                reason = "reason_qoq" if quote.sequential else "reason"
                reasons[finding.id] = quote.said(say, reason if quote.cause else "ahead")
    essential = [plain[finding.id] for finding in assignment.findings if finding.materiality > ESSENTIAL]
    texts = list(plain.values())
    return Draft(
        section=turn.thread, paragraphs=writing.standard(texts), plain=texts, essential=essential, reasons=reasons
    )


def _write(turn: Work, draft: Draft, notes: Notes, may_ask: bool = False, remark: str = "") -> tuple[Draft, Section]:
    """The draft in the model's words, or as it was if the model gives none."""
    assignment = Assignment.model_validate(turn.recall(f"assignment {turn.thread}"))
    turn.remember(f"notes on {turn.thread}", notes.model_dump())
    planned = [request for finding in assignment.findings for request in turn.kit.template.exhibits(finding.id)]
    shares = writing.shares(turn, draft.plain)
    asks = [
        partial(
            ask,
            turn,
            "section",
            Section,
            assignment=assignment,
            remark=remark,
            count=len(share),
            metrics=turn.kit.at.known() if may_ask and share is shares[0] else [],
            planned=list(map(str, planned)),
            **notes.slots(turn, others=[text for text in draft.plain if text not in share]),
        )
        for share in shares
    ]
    replies = [reply or Section(paragraphs=[]) for reply in writing.at_once(turn, asks)]
    written = [notes.paragraphs(turn, reply.paragraphs) for reply in replies]
    if not any(written):
        return draft.model_copy(update={"failed": draft.failed + 1}), replies[0]
    return draft.model_copy(update={"paragraphs": list(chain(*written)), "failed": written.count([])}), replies[0]


def _requests(turn: Work, reply: Section) -> list[Request]:
    known = turn.kit.at.known()
    return [
        Request(form=wanted.form, metrics=metrics[: 1 if wanted.form == "trend" else 3], yearly=wanted.yearly)
        for wanted in reply.exhibits
        if (metrics := tuple(metric for metric in dict.fromkeys(wanted.metrics) if metric in known))
    ]

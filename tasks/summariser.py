"""The summariser writes the title and page one, which are checked like all other prose."""

import re
from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel

from chatreport.analysis.findings import Finding
from chatreport.analysis.wording import capitalise
from chatreport.runtime.model import Unusable, at_most
from tasks import writing
from tasks.action import on
from tasks.desk import Work
from tasks.messages import SUMMARY, TITLE, Assignment, Draft, Manuscript, Outline, Paragraph, Remark, Returned, Standing
from tasks.prompts import ask
from tasks.writing import Notes, Prose


class FrontPage(BaseModel):
    title: str
    paragraphs: Annotated[list[Prose], at_most(4)]


@on(Outline, during="review", reads=(Assignment, Draft, Standing))
def drafts_page_one(turn: Work, outline: Outline) -> None:
    """Start from the sections' claims while the reviewer checks their figures, which leaves the argument as it is."""
    if turn.kit.model and outline == turn.read(Outline)[-1]:
        first = {draft.section: draft for draft in reversed(turn.read(Draft))}
        written = _write(turn, [first[part.section] for part in outline.sections if part.section in first])
        turn.remember("page one", {thread: [p.model_dump() for p in texts] for thread, texts in written.items()})


@on(Manuscript, during="summarise", sender="chief", reads=(Outline, Assignment, Returned, Standing))
def writes_page_one(turn: Work, manuscript: Manuscript) -> None:
    """State the conclusion in a title and a few paragraphs: as drafted, unless the chief has changed the argument."""
    drafted, plain = turn.recall("page one"), _plain(turn, manuscript.sections)
    if drafted is None or any(returned.remark for returned in turn.read(Returned)):
        written = _write(turn, manuscript.sections)
    else:
        written = {thread: list(map(Paragraph.model_validate, texts)) for thread, texts in drafted.items()}
    for thread, texts in plain.items():
        failed = int(bool(turn.kit.model) and not written.get(thread))
        paragraphs = written.get(thread) or writing.standard(texts)
        turn.post(Draft(section=thread, paragraphs=paragraphs, plain=texts, failed=failed), thread)


@on(Returned, during="summarise", sent_in="summarise")
def revises(turn: Work, returned: Returned) -> None:
    """Mend what the reviewer faulted."""
    turn.post(writing.revise(turn, returned))


def _plain(turn: Work, sections: list[Draft]) -> dict[str, list[str]]:
    findings = {finding.id: finding for assigned in turn.read(Assignment) for finding in assigned.findings}
    reasons = {id: reason for draft in sections for id, reason in draft.reasons.items()}
    plain = {TITLE: [_title(turn, findings)], SUMMARY: _summary(turn, findings, reasons)}
    if (thesis := turn.read(Outline)[-1].thesis) and not turn.kit.models:  # the analyst's, with no model to argue it
        plain[SUMMARY].insert(0, thesis)
    return plain


def _groups(ids: Iterable[str | list[str]], findings: dict[str, Finding]) -> list[list[Finding]]:
    groups = ([group] if isinstance(group, str) else group for group in ids)
    return [found for group in groups if (found := [findings[id] for id in group if id in findings])]


def _lead(group: list[Finding]) -> Finding:
    return max(group, key=lambda finding: finding.materiality)


def _title(turn: Work, findings: dict[str, Finding]) -> str:
    groups = _groups(turn.kit.template.title, findings)[:2] or [list(findings.values())]
    first, *second = (lead.title or lead.headline for lead in map(_lead, groups))
    return capitalise(turn.kit.say("title.two", first=first, second=second[0]) if second else first)


def _summary(turn: Work, findings: dict[str, Finding], reasons: dict[str, str]) -> list[str]:
    say, paragraphs = turn.kit.say, []
    for group in _groups(turn.kit.template.summary, findings):
        ordered = sorted(group, key=lambda finding: finding is not _lead(group))
        explained = next((finding.id for finding in ordered if finding.id in reasons), "")  # one to a paragraph
        said = [text for f in ordered for text in (f.gist, reasons[f.id] if f.id == explained else "") if text]
        if said:
            paragraphs.append(say.paragraph(say.sentence(_lead(group).headline), *said))
    return paragraphs


def _write(turn: Work, sections: list[Draft]) -> dict[str, list[Paragraph]]:
    texts = _plain(turn, sections)[SUMMARY]
    notes = Notes(findings=texts, passages=writing.cited(*texts))
    for thread in (TITLE, SUMMARY):
        turn.remember(f"notes on {thread}", notes.model_dump())
    earlier = {thread: writing.standing(turn, thread) for thread in (TITLE, SUMMARY)}
    if turn.kit.brief.redo not in ("", SUMMARY):
        return earlier
    if not turn.kit.model:
        return {}
    rejected = " ".join(writing.without_citations(p.text) for paragraphs in earlier.values() for p in paragraphs)
    claims = [writing.claim(paragraph.text) for draft in sections for paragraph in draft.paragraphs]
    slots = notes.slots(turn) | {"thesis": turn.read(Outline)[-1].thesis, "claims": list(filter(None, claims))}
    try:
        page = ask(turn, "summary", FrontPage, rejected=rejected, **slots)
    except Unusable as error:
        turn.post(Remark(text=f"Page one: {error}."))
        return {}
    title = [Paragraph(text=text, origin="first_time") for text in [notes.from_model(page.title)] if text]
    if not any(re.search(r"\d", prose.claim + prose.text) for prose in page.paragraphs):
        turn.post(Remark(text="Page one: the model's had no figure in it."))
        return {TITLE: title}
    return {TITLE: title, SUMMARY: notes.paragraphs(turn, page.paragraphs)}

"""The reflector has the answer checked in code, as any prose is, and then asks whether it meets the question."""

import re
from typing import Any, Literal

from chatreport.analysis.evidence import CITATION
from chatreport.ledger.notation import show
from chatreport.runtime.model import Unusable
from tasks import proofing, reviewer, writing
from tasks.action import on
from tasks.asking.messages import ANSWER, Concluded, Inquiry, Proposed, Refusal, Source, Step
from tasks.asking.prompts import consult
from tasks.desk import Work

CUE = "Is that right?"


def _check(turn: Work, inquiry: Inquiry, text: str) -> tuple[list[Source], list[str]]:
    """Each figure's source, and the faults."""
    sources, faults, sums = [], [], set()
    for item in inquiry.items:
        if item.inputs and item.fact:
            figure = show(item.fact, turn.kit.brief.lang)
            sums.add(figure.lstrip("-"))
            if item.text in text:  # the calculator's own sentence, whose figure the checker may not know
                sources.append(Source(text=figure, source=item.fact.provenance))
                text = text.replace(item.text, "")
    for claim in turn.use(reviewer.check, text, {}):
        if claim.verdict != "verified":
            mend = "Copy the calculator's sentence exactly." if claim.text.lstrip("+-") in sums else claim.reason
            faults.append(f"“{claim.text}”: {mend}")
        elif claim.kind == "figure" and claim.fact:
            sources.append(Source(text=claim.text, source=claim.source))
    if not (faults or sources or writing.cited(text)):
        faults.append("It rests on nothing. Give a figure that was found, or cite a passage.")
    if inquiry.method.prose and (len(text) > proofing.LONGEST_PARAGRAPH or proofing.CHATTER.search(text)):
        faults.append("Answer briefly, and about the company alone.")
    return list({(each.text, each.source): each for each in sources}.values()), faults[:6]


def _doubt(turn: Work, inquiry: Inquiry, text: str) -> str:
    if not inquiry.method.reflects:
        return ""
    fields: dict[str, Any] = ({"advice": str} if inquiry.method.prose else {}) | {"verdict": Literal["right", "wrong"]}
    cue = f"Answer: {writing.without_citations(text)}\n{CUE}" if inquiry.method.prose else CUE
    reflection = consult(turn, inquiry, cue, "Reflection", **fields)
    return "" if reflection["verdict"] == "right" else reflection.get("advice") or "It is wrong."


def _signed(turn: Work, proposed: Proposed, sources: list[Source]) -> Concluded:
    passages = turn.kit.knows.passages(writing.cited(proposed.text))
    marks = {passage.id: f"[{number}]" for number, passage in enumerate(passages, 1)}
    text = re.sub(r"(\[\d+\])\1+", r"\1", CITATION.sub(lambda mark: marks[mark[1]], proposed.text))
    sources = sources + [Source(text=marks[passage.id], source=passage.citation) for passage in passages]
    return Concluded(inquiry=proposed.inquiry, text=text, sources=sources)


@on(Proposed, during="ask", sender="operator")
def reflects(turn: Work, proposed: Proposed) -> None:
    """Pass the answer, or send it back with the reason: twice at most, or once if it is a tool's own sentence."""
    inquiry, text = proposed.inquiry, proposed.text
    sources, faults = _check(turn, inquiry, text)
    try:
        objection = " ".join(faults) or _doubt(turn, inquiry, text)
    except Unusable:
        return turn.post(Concluded(inquiry=inquiry, refusal="unusable"))
    if not objection:
        return turn.post(_signed(turn, proposed, sources))
    if sum(step.tool == ANSWER for step in inquiry.steps) >= (reviewer.REVISIONS if inquiry.method.prose else 1):
        refusal: Refusal = "failed_check" if faults else "doubted"
        return turn.post(Concluded(inquiry=inquiry, refusal=refusal))
    said = {"text": writing.without_citations(text)} if inquiry.method.prose else {}
    return turn.post(inquiry.then(Step(tool=ANSWER, arguments=said, remark=f"Sent back. {objection}")))

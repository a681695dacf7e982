"""What the researchers and the summariser share: evidence for a prompt, a model's prose as paragraphs, revision."""

import re
from typing import Annotated, Any

from pydantic import BaseModel

from chatreport.analysis.evidence import CITATION
from chatreport.runtime.model import Unusable, at_most
from tasks.desk import Work
from tasks.messages import TITLE, Draft, Paragraph, Remark, Returned, Standing
from tasks.prompts import ask

MOST_PARAGRAPHS = 4


class Prose(BaseModel):
    claim: str
    text: str


class Revision(BaseModel):
    paragraphs: Annotated[list[Prose], at_most(MOST_PARAGRAPHS)]


class Title(BaseModel):
    title: str


class Notes(BaseModel):
    """A writer's evidence, kept in its memory. The model knows passages as [S1], [S2]: it cannot copy long ids."""

    findings: list[str]
    passages: list[str]
    front: bool = False

    def for_model(self, text: str) -> str:
        known = {id: f" [S{number}]" for number, id in enumerate(self.passages, 1)}
        return CITATION.sub(lambda mark: known.get(mark[1], ""), text).replace("**", "")

    def from_model(self, text: str) -> str:
        """A mark that was never given is kept, for the reviewer to refuse."""
        known = {str(number): id for number, id in enumerate(self.passages, 1)}

        def cite(marks: re.Match[str]) -> str:
            return "".join(f"[^{known.get(number, f'S{number}')}]" for number in re.findall(r"\d+", marks[0]))

        return re.sub(r"\s*[\[(（【]\^?S\d+(?:[,，;] ?S\d+)*[\])）】]", cite, tidy(text))

    def slots(self, turn: Work) -> dict[str, Any]:
        passages = turn.kit.knows.passages(self.passages)
        turn.saw(*(passage.label for passage in passages))
        items = [f"[S{self.passages.index(p.id) + 1}] {p.title}: {p.text}" for p in passages]
        return {"items": items, "findings": [self.for_model(text) for text in self.findings], "front": self.front}

    def paragraphs(self, turn: Work, written: list[Prose]) -> list[Paragraph]:
        texts = []
        for prose in written[:MOST_PARAGRAPHS]:
            claim = self.from_model(prose.claim)
            claim += turn.kit.say("join.stop") if claim and without_citations(claim)[-1:] not in ".。!?:：" else ""
            text = self.from_model(prose.text).removeprefix(claim).strip()
            texts.append(turn.kit.say.paragraph(claim, text).strip() if claim else text)
        return [Paragraph(text=text, origin="first_time") for text in texts if text]


def tidy(text: str) -> str:
    """One line with no Markdown in it."""
    return " ".join(re.sub(r"\*\*|`|^[\s#>]+", "", text).split())


def without_citations(text: str) -> str:
    return CITATION.sub("", text)


def cited(*texts: str) -> list[str]:
    return list(dict.fromkeys(id for text in texts for id in CITATION.findall(text)))


def standard(texts: list[str]) -> list[Paragraph]:
    return [Paragraph(text=text, origin="standard") for text in texts]


def standing(turn: Work, section: str) -> list[Paragraph]:
    """A section of the report that is being redone, if a model wrote any of it. Plain text is simply made again."""
    paragraphs = next((earlier.paragraphs.get(section, []) for earlier in turn.read(Standing)), [])
    return paragraphs if any(paragraph.passed for paragraph in paragraphs) else []


def revise(turn: Work, returned: Returned) -> Draft:
    """Write the faulted paragraphs again. One that gets no new text goes back as it was, and has used up a try."""
    draft, notes = returned.draft, Notes.model_validate(turn.recall(f"notes on {turn.thread}"))
    faulted = [paragraph for paragraph in draft.paragraphs if paragraph.faults]
    slots: dict[str, Any] = notes.slots(turn) | {"returned": [(notes.for_model(p.text), p.faults) for p in faulted]}
    try:
        if draft.section == TITLE:
            texts = [notes.from_model(ask(turn, "revise", Title, title=True, **slots).title)]
        else:
            texts = [
                p.text for p in notes.paragraphs(turn, ask(turn, "revise", Revision, title=False, **slots).paragraphs)
            ]
    except Unusable as error:
        turn.post(Remark(text=f"{draft.section}: {error}."))
        texts = []
    fresh = iter(texts)
    paragraphs = [
        Paragraph(text=next(fresh, p.text), origin="revised", revisions=p.revisions + 1, passed=p.passed)
        if p.faults
        else p
        for p in draft.paragraphs
    ]
    return draft.model_copy(update={"paragraphs": paragraphs})

"""What the researchers and the summariser share: evidence for a prompt, a model's prose as paragraphs, revision."""

import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import ceil
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel

from chatreport.analysis.evidence import CITATION
from chatreport.runtime.model import Unusable, at_most
from tasks.desk import Work
from tasks.messages import TITLE, Draft, Paragraph, Remark, Returned, Standing
from tasks.prompts import ask

MOST_PARAGRAPHS = 4  # in one reply
WORDS_A_CALL = 250  # a run waits on its longest reply
Item = TypeVar("Item")


class Prose(BaseModel):
    claim: str
    text: str


class Revision(BaseModel):
    paragraphs: Annotated[list[Prose], at_most(1)]


class Title(BaseModel):
    title: str


class Notes(BaseModel):
    """A writer's evidence, kept in its memory. The model knows passages as [S1], [S2]: it cannot copy long ids."""

    findings: list[str]
    passages: list[str]

    def for_model(self, text: str) -> str:
        known = {id: f" [S{number}]" for number, id in enumerate(self.passages, 1)}
        return CITATION.sub(lambda mark: known.get(mark[1], ""), text).replace("**", "")

    def from_model(self, text: str) -> str:
        """A mark that was never given is kept, for the reviewer to refuse."""
        known = {str(number): id for number, id in enumerate(self.passages, 1)}

        def cite(marks: re.Match[str]) -> str:
            return "".join(f"[^{known.get(number, f'S{number}')}]" for number in re.findall(r"\d+", marks[0]))

        return re.sub(r"\s*[\[(（【]\^?S\d+(?:[,，;] ?S\d+)*[\])）】]", cite, tidy(text))

    def slots(self, turn: Work, others: Sequence[str] = ()) -> dict[str, Any]:
        """`others` are findings that another call writes up. They are left out, with the passages only they cite."""
        findings = [text for text in self.findings if text not in others]
        theirs = set(cited(*others)) - set(cited(*findings))
        passages = turn.kit.knows.passages(id for id in self.passages if id not in theirs)
        turn.saw(*(passage.label for passage in passages))
        items = [f"[S{self.passages.index(p.id) + 1}] {p.title}: {p.text}" for p in passages]
        return {"items": items, "findings": [self.for_model(text) for text in findings]}

    def paragraphs(self, turn: Work, written: list[Prose]) -> list[Paragraph]:
        texts = []
        for prose in written[:MOST_PARAGRAPHS]:
            lead = self.from_model(prose.claim)
            lead += turn.kit.say("join.stop") if lead and without_citations(lead)[-1:] not in ".。!?:：" else ""
            text = self.from_model(prose.text).removeprefix(lead).strip()
            texts.append(turn.kit.say.paragraph(lead, text).strip() if lead else text)
        return [Paragraph(text=text, origin="first_time") for text in texts if text]


def shares(turn: Work, items: Sequence[Item]) -> list[Sequence[Item]]:
    """A long section's paragraphs, in even runs that one call can write."""
    calls = ceil(len(items) / min(MOST_PARAGRAPHS, WORDS_A_CALL // turn.kit.template.words))
    return [items[len(items) * call // calls : len(items) * (call + 1) // calls] for call in range(calls)]


def at_once(turn: Work, asks: Sequence[Callable[[], Item]]) -> list[Item | None]:
    """None for a reply that stays unusable, which the run's record then tells of."""
    with ThreadPoolExecutor(len(asks)) as threads:
        futures = [threads.submit(each) for each in asks]
    replies = list[Item | None]()
    for future in futures:
        try:
            replies.append(future.result())
        except Unusable as error:
            turn.post(Remark(text=f"{turn.thread}: {error}."))
            replies.append(None)
    return replies


def tidy(text: str) -> str:
    """One line with no Markdown in it."""
    return " ".join(re.sub(r"\*\*|`|^[\s#>]+", "", text).split())


def without_citations(text: str) -> str:
    return CITATION.sub("", text)


def claim(text: str) -> str:
    """A paragraph's bold opening, if it has one."""
    return without_citations(text.split("**")[1]) if text.startswith("**") else ""


def cited(*texts: str) -> list[str]:
    return list(dict.fromkeys(id for text in texts for id in CITATION.findall(text)))


def standard(texts: list[str]) -> list[Paragraph]:
    return [Paragraph(text=text, origin="standard") for text in texts]


def standing(turn: Work, section: str) -> list[Paragraph]:
    """A section of the report that is being redone, if a model wrote any of it. Plain text is simply made again."""
    paragraphs = next((earlier.paragraphs.get(section, []) for earlier in turn.read(Standing)), [])
    return paragraphs if any(paragraph.passed for paragraph in paragraphs) else []


def revise(turn: Work, returned: Returned) -> Draft:
    """Write each faulted paragraph again. One that gets no new text goes back as it was, and has used up a try."""
    draft, notes = returned.draft, Notes.model_validate(turn.recall(f"notes on {turn.thread}"))
    is_title, faulted = draft.section == TITLE, [paragraph for paragraph in draft.paragraphs if paragraph.faults]
    again = partial(ask, turn, "revise", Title if is_title else Revision, title=is_title, **notes.slots(turn))
    replies = iter(at_once(turn, [partial(again, text=notes.for_model(p.text), paragraph=p) for p in faulted]))

    def revised(old: Paragraph) -> Paragraph:
        reply = next(replies)
        new = [notes.from_model(reply.title)] if isinstance(reply, Title) else []
        new += [p.text for p in notes.paragraphs(turn, reply.paragraphs)] if isinstance(reply, Revision) else []
        return Paragraph(text=[*new, old.text][0], origin="revised", revisions=old.revisions + 1, passed=old.passed)

    return draft.model_copy(update={"paragraphs": [revised(p) if p.faults else p for p in draft.paragraphs]})

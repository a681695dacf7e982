"""Documents and the citable passages that they are cut into."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from chatreport.labels import Label

Kind = Literal["filing", "release", "transcript", "news", "research", "note"]


@dataclass(frozen=True, slots=True)
class Passage:
    """About a paragraph of prose, with all that is needed to cite it."""

    id: str  # hex, from the document's content and the position; prose cites it as [^id]
    text: str
    document: str  # the document's id
    title: str  # the document, as a reader would cite it: "Q1 FY26 earnings call"
    kind: Kind
    file: str
    place: str  # page, section or speaker
    company: str = ""  # the id of the company it is about, if one
    published: date | None = None
    period_end: date | None = None  # the end of the reporting period that the document discusses
    label: Label = "public"
    url: str = ""
    speaker: Literal["company", "outsider"] = "company"  # an analyst's question and a news story are outsiders'

    @property
    def citation(self) -> str:
        return ", ".join(str(part) for part in (self.title, self.published, self.place) if part)


@dataclass(frozen=True)
class Document:
    """A filing, a call, a note or a single news item."""

    id: str  # hex, from its content
    title: str
    kind: Kind
    file: str
    company: str = ""
    published: date | None = None
    period_end: date | None = None
    label: Label = "public"
    passages: list[Passage] = field(default_factory=list)

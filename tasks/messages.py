"""Everything that the six roles say to one another."""

from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from chatreport.analysis.exhibits.request import Drawing, Request
from chatreport.analysis.findings import Finding
from chatreport.analysis.templates import Template
from chatreport.labels import Label
from chatreport.ledger import Lang
from chatreport.modelling import NO_CHANGES, Changes
from chatreport.publishing.report import Evidence, Report
from chatreport.runtime import Body

FRONT, TITLE, SUMMARY, APPENDIX = "page one", "title", "summary", "appendix"  # threads that are not sections
Origin = Literal["standard", "first_time", "revised", "replaced"]


class Brief(Body):
    data: Path
    template: Template
    companies: tuple[str, ...]  # the company, or the members that the user names for an industry
    industry: str = ""
    peers: tuple[str, ...] = ()
    focus: str = ""  # what the analyst wants the report to dwell on
    changes: Changes = NO_CHANGES  # the analyst's assumptions
    redo: str = ""  # the one section to write again
    lang: Lang
    as_of: date | None
    audience: Label

    @property
    def subject(self) -> str:
        return self.industry or self.companies[0]


class Collected(Body):
    fingerprint: str
    as_of: date
    notes: list[str]
    unused: dict[str, str]
    validation: str  # the contracts' results, as JSON


class Gap(Body):
    """Something that the reader must be told is missing."""

    text: str


class Findings(Body):
    ranked: list[Finding]
    assumptions: dict[str, str]  # the forecast's, by id: each with its values and the bounds on a change


class Recalculation(Body):
    """The outline has changed the assumptions."""


class Part(BaseModel):
    section: str
    heading: str
    standard_heading: str
    angle: str = ""
    findings: list[str]  # ids


class Outline(Body):
    """The chief's design. The analyst may post another after it, and the last one stands."""

    thesis: str = ""
    sections: list[Part]
    changes: Changes
    by_model: bool


class Assignment(Body):
    part: Part
    thesis: str
    findings: list[Finding]


class ExhibitRequest(Body):
    section: str
    request: Request
    position: int = 1000  # within its section


class Exhibited(Body):
    asked: ExhibitRequest
    drawing: Drawing | None
    evidence: dict[str, Evidence] = {}
    failure: str = ""


class Question(Body):
    text: str


class Answer(Body):
    figures: list[str]  # plain sentences from the ledger
    passages: list[str]  # ids


class Paragraph(BaseModel):
    text: str  # Markdown: a bold claim, then its proof, citing passages as [^id]
    origin: Origin
    revisions: int = 0
    faults: list[str] = []
    passed: str = ""  # its last wording that passed the check


class Draft(Body):
    section: str
    paragraphs: list[Paragraph]
    plain: list[str]  # the findings' own paragraphs, which stand in for any that fail
    essential: list[str] = []  # those of them that must be said one way or another
    reasons: dict[str, str] = {}  # a finding's id: the company's own words for its cause, for page one
    failed: int = 0  # replies or paragraphs of the model's that were given up on


class Standing(Body):
    """An earlier report, of which one section is to be redone."""

    outline: Outline
    paragraphs: dict[str, list[Paragraph]]  # by section
    exhibits: list[ExhibitRequest]  # those that researchers asked for


class Returned(Body):
    """A draft sent back: for the faults on its paragraphs, or as a whole for the chief's remark."""

    draft: Draft
    remark: str = ""


class Approved(Body):
    draft: Draft


class Remark(Body):
    """A line for the run's record. It never repeats the rejected words, since the record is published."""

    text: str


class Manuscript(Body):
    sections: list[Draft]


class Final(Body):
    report: Report


class Published(Body):
    files: list[Path]
    title: str
    authorship: str
    figures: int

"""What can be asked of the assistant, and what comes back."""

import re
from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict

from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study
from chatreport.errors import ChatReportError
from chatreport.ledger import Fact
from chatreport.publishing.report import Chart, Diagram, Table


class Request(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")
    form: str
    metrics: tuple[str, ...] = ()
    axis: str = ""
    yearly: bool = False

    def __str__(self) -> str:
        return f"{self.form} {', '.join(self.metrics) or self.axis}".strip().replace("_", " ")

    @property
    def metric(self) -> str:
        if not self.metrics:
            raise NoData("it names no metric")
        return self.metrics[0]

    def line(self, study: Study) -> Line:
        """The period under review or, if yearly, the last full year."""
        if not self.yearly:
            return study.at
        if not (years := study.at.ledger.periods(4)):
            raise NoData("no full year is on file")
        return study.at.at(years[-1])


class Drawing(BaseModel):
    title: str  # its finding, which the reviewer checks like any prose
    topic: str  # a title with no figure in it, should that check fail
    source: str
    note: str = ""
    body: Chart | Diagram | Table
    cites: list[tuple[str, str]] = []  # a diagram's citations, from 1: the passage's id and the words relied on


class NoData(ChatReportError):
    """The exhibit cannot be made from what is known."""


def source_of(at: Line, facts: Iterable[Fact | None]) -> str:
    """Names each table that the figures came from. Filings are summed up, since each figure leads to its own."""
    sources = [source for fact in facts if fact for source in fact.sources]
    names = dict.fromkeys(
        source.title
        if re.search(r"\.(csv|tsv|xls[xm]?)$", source.file, re.I) and not source.url
        else at.say("exhibit.filings")
        for source in sources
    )
    key = "exhibit.source_and_more" if len(names) > 3 else "exhibit.source"
    return at.say(key, sources=at.say("join.comma").join(list(names)[:3]))

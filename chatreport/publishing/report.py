"""A finished report as data. Every output format is a rendering of this and adds no figure of its own."""

import re
from datetime import date
from typing import Literal

from pydantic import BaseModel

from chatreport.labels import Label
from chatreport.ledger import Lang


class Span(BaseModel):
    """A run of plain text, never markup."""

    text: str
    bold: bool = False
    evidence: str = ""  # a key of Report.evidence: the span is a figure
    citation: int = 0  # a number in Report.citations: the span is a reference mark, and its text is empty


Text = list[Span]


class Evidence(BaseModel):
    """What stands behind a figure: a filing, a formula over other evidence, or a passage."""

    what: str  # "Gross margin, Q1 FY26"
    value: str
    source: str = ""
    url: str = ""
    formula: str = ""
    inputs: dict[str, str] = {}  # a name in the formula: a key of Report.evidence
    quote: str = ""


class Figure(BaseModel):
    """A figure in the prose, a title or a caption, with the checker's verdict."""

    text: str
    verdict: str
    source: str
    section: str
    evidence: str


class Citation(BaseModel):
    number: int
    source: str
    quote: str
    url: str = ""


class Series(BaseModel):
    name: str
    values: list[float | None]  # in the axis's unit; None is a gap, never zero
    style: Literal["bar", "stacked", "line", "reference"]  # a dated chart's reference is a thin line, named at its end
    axis: Literal["left", "right"] = "left"
    signed: bool = False  # the values are changes, so a plus is printed too


class Level(BaseModel):
    """A value ruled across a chart, such as a median or today's price. The chart prints it after the name."""

    name: str
    value: float


class Chart(BaseModel):
    """Figures by label, in one of these forms:

    - `columns`: series over periods. Those that end in E, as FY27E does, are set apart as forecasts.
    - `ranked`: one series as horizontal bars.
    - `bridge`: the first and last values are totals and those between are steps.
    - `dated`: lines over the ISO dates in `labels`.
    - `scatter`: a named point for each label. The first series runs across, in the unit `right`, and the second up.
    - `ranges`: a horizontal bar for each label, from three series: low, middle and high.
    """

    form: Literal["columns", "ranked", "bridge", "dated", "scatter", "ranges"]
    labels: list[str]
    series: list[Series]
    left: str  # the axis's unit: "$bn", "%"
    right: str = ""
    focus: str = ""  # the label to highlight in a ranked, scatter or ranges chart
    levels: list[Level] = []  # in a dated, scatter or ranges chart, in the unit `left`
    band: tuple[float, float] | None = None  # shaded across a dated chart


class Link(BaseModel):
    start: str
    end: str
    sign: int = 0  # +1 pushes the same way, -1 offsets, 0 is plain supply
    citation: int = 0


class Diagram(BaseModel):
    """Boxes and arrows, left to right: drivers of a figure, or a value chain."""

    links: list[Link]
    focus: str


class Row(BaseModel):
    cells: list[Span]
    style: Literal["plain", "strong", "minor", "heading"] = "plain"


class Table(BaseModel):
    """Columns whose header ends in E, as FY27E does, are set apart as forecasts."""

    header: list[str]
    rows: list[Row]
    text_columns: list[int] = []  # they wrap and sit left, whatever figures they hold
    base: tuple[int, int] | None = None  # row and cell of a grid's base case; the rest are shaded by their distance


class Exhibit(BaseModel):
    number: int = 0  # those on page one have none
    kind: Literal["chart", "table"]
    title: Text
    source: str
    note: str = ""
    body: Chart | Diagram | Table


class Paragraph(BaseModel):
    text: Text
    # first_time and revised are the model's; standard and replaced are findings' plain sentences
    origin: Literal["standard", "first_time", "revised", "replaced"] = "standard"


class Section(BaseModel):
    heading: Text
    paragraphs: list[Paragraph] = []
    exhibits: list[Exhibit] = []


class Usage(BaseModel):
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class Report(BaseModel):
    format: int = 1
    lang: Lang = "en"
    audience: Label = "public"
    kicker: str  # "Earnings review"
    company: str  # "Apple (AAPL)"
    context: str  # "Q1 FY26, ended 27 Dec 2025 · Nasdaq"
    as_of: date
    title: Text
    summary: list[Paragraph]
    call: Table | None = None  # the rating box: its header is the rating and its status, and its rows are as below
    key_data: Table  # the sidebar: a label and a value in each row
    price_chart: Exhibit | None
    financials: Exhibit | None  # the foot of page one
    sections: list[Section]
    gaps: list[str]  # missing data and lesser contract failures
    notes: list[str]  # bases, assumed dates and disagreements between sources
    unused: dict[str, str]  # file: why
    authorship: str  # which model, or none, wrote how much
    citations: list[Citation]
    figures: list[Figure]
    evidence: dict[str, Evidence]
    usage: Usage
    review: list[str] = []  # what the reviewers sent back and what was replaced: for report.json only

    def exhibits(self) -> list[Exhibit]:
        """All of them in reading order, page one's first."""
        front = [exhibit for exhibit in (self.price_chart, self.financials) if exhibit]
        return front + [exhibit for section in self.sections for exhibit in section.exhibits]


def is_forecast(period: str) -> bool:
    return bool(re.search(r"\d\dE$", period))


def plain(text: Text) -> str:
    return "".join(span.text for span in text)

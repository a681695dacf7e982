"""A report arranged for print: text tidied, exhibits paired and drawn, back matter worded.

Whatever the formats must agree on is decided here, once.
"""

import re
import unicodedata
from collections.abc import Callable
from itertools import groupby
from typing import Any, TypeVar
from urllib.parse import quote

from pydantic import BaseModel, Field

from chatreport.ledger import Lang
from chatreport.publishing import charts, diagram, fonts, tables
from chatreport.publishing.canvas import Canvas, house_style
from chatreport.publishing.house import House, spell_date, wording
from chatreport.publishing.plot import categories, is_whole
from chatreport.publishing.report import Chart, Diagram, Exhibit, Paragraph, Report, Span, Table, Text, plain

Model = TypeVar("Model", bound=BaseModel)

# Widths on an A4 page, in points, and the height of a chart at each.
FULL, HALF, SIDE = 504, 244, 146
HEIGHTS = {FULL: 142, HALF: 150, SIDE: 122}
CHARTS = "report-charts"
MOST_UNUSED = 20
LONG = 19  # exhibits, from which a report has a list of contents
# Control characters, marks that reorder or hide text, and halves of characters left by a badly encoded file name.
UNSEEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u200b\u200d-\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufe00-\ufe0f\ufeff\ufffe\uffff]"
)


class Panel(Exhibit):
    """An exhibit in its place."""

    width: int
    label: str  # "Exhibit 3"
    foot: list[str]  # the note and the source, as printed
    picture: str = ""  # a key of Edition.pictures
    numeric: list[bool] = Field(default_factory=list)  # for each column of a table
    fills: list[list[str]] = Field(default_factory=list)  # for each of its cells

    @property
    def citations(self) -> Text:
        """The marks on a diagram's arrows, for the formats in which a picture cannot hold a link."""
        links = self.body.links if isinstance(self.body, Diagram) else []
        return [Span(text="", citation=number) for number in sorted({link.citation for link in links} - {0})]


class Part(BaseModel):
    heading: Text
    paragraphs: list[Paragraph]
    rows: list[list[Panel]]


class Appendix(BaseModel):
    heading: str
    items: list[str]


class Edition(BaseModel):
    report: Report
    house: House
    words: dict[str, str]
    date: str
    audience: str  # empty when public
    price_chart: Panel | None
    financials: Panel | None
    parts: list[Part]
    lists: list[Appendix]  # before the sources
    notices: list[Appendix]  # after them
    long: bool
    pictures: dict[str, str]  # file name: SVG

    def panels(self) -> list[Panel]:
        front = [panel for panel in (self.price_chart, self.financials) if panel]
        return front + [panel for part in self.parts for row in part.rows for panel in row]

    def colours(self) -> dict[str, str]:
        return self.house.palette(self.report.lang).named()


def rewritten(data: Any, change: Callable[[str], str]) -> Any:
    """The same nest of lists and dicts with every string changed."""
    match data:
        case str():
            return change(data)
        case list():
            return [rewritten(item, change) for item in data]
        case dict():
            return {change(key): rewritten(value, change) for key, value in data.items()}
    return data


def tidy(text: str) -> str:
    """One line, with nothing in it that a reader cannot see."""
    return unicodedata.normalize("NFC", UNSEEN.sub("", re.sub(r"[^\S\xa0]+", " ", text)))


def tidied(model: Model, change: Callable[[str], str] = tidy) -> Model:
    return type(model).model_validate(rewritten(model.model_dump(), change))


def web_address(url: str) -> str:
    """The address made safe to put in any format, or nothing if it is not a web page's."""
    is_web = re.match(r"https?://[^\s/]", url.strip(), re.IGNORECASE) and len(url) <= 2000
    return quote(url.strip(), safe="%/:?#@!$&+,;=") if is_web else ""


def picture(body: Chart | Diagram, width: int, house: House, lang: Lang, extra: int = 0) -> str:
    body = tidied(body, fonts.printable)
    with house_style():
        canvas = Canvas(width, HEIGHTS[width] + extra, house.palette(lang), wording(lang))
        if isinstance(body, Chart):
            charts.draw(canvas, body)
        else:
            diagram.draw(canvas, body)
        return canvas.svg()


def _density(exhibit: Exhibit) -> float:
    """How full the exhibit would be at half width. Above 1 it needs the whole."""
    match exhibit.body:
        case Chart(form="columns", labels=[_, *_] as labels):
            return len(labels) / 13 if is_whole(categories(labels, (HALF - 22) / len(labels))) else 2
        case Chart(form="scatter" | "bridge", labels=labels):
            return len(labels) / 14
        case Chart(form="ranges"):
            return 2
        case Chart():
            return 0
        case Table() as table if len(table.rows) <= 12:
            rows = [table.header, *([cell.text for cell in row.cells] for row in table.rows)]
            return sum(max(fonts.width(text, 8) + 10 for text in column) for column in zip(*rows, strict=True)) / HALF
    return 2


def _abreast(exhibits: list[Exhibit]) -> list[list[Exhibit]]:
    """Pair neighbours that fit at half width. Of an odd run, the denser end stands alone."""
    rows: list[list[Exhibit]] = []
    for narrow, group in groupby(exhibits, lambda exhibit: _density(exhibit) <= 1):
        run = list(group)
        if len(run) % 2 and _density(run[0]) > _density(run[-1]):
            rows.append([run.pop(0)])
        step = 2 if narrow else 1
        rows += [run[start : start + step] for start in range(0, len(run), step)]
    return rows


def _extra_height(row: list[Exhibit]) -> int:
    """Many series need room for their legend and scattered points for their names, and a few ranked bars need less.

    A neighbour grows to match.
    """
    drawn = [each.body for each in row if isinstance(each.body, Chart)]
    if drawn and all(chart.form == "ranked" for chart in drawn):
        return -18 * max(0, 6 - max(len(chart.labels) for chart in drawn))
    return 24 if any(len(chart.series) > 4 or chart.form == "scatter" for chart in drawn) else 0


def _prepared(report: Report, house: House) -> Report:
    """A tidy copy, which every format can take as it stands."""
    report = tidied(report)
    for citation in report.citations:
        citation.url = web_address(citation.url)
    for evidence in report.evidence.values():
        evidence.url = web_address(evidence.url)
    for box in filter(None, (report.key_data, report.call)):
        tables.square(box, 2)
    for exhibit in report.exhibits():
        if isinstance(exhibit.body, Table):
            tables.square(exhibit.body)
    paragraphs = [*report.summary, *(paragraph for section in report.sections for paragraph in section.paragraphs)]
    own = [report.title, *(section.heading for section in report.sections)]
    own += [paragraph.text for paragraph in paragraphs if not any(span.citation for span in paragraph.text)]
    for text in (report.company, tidy(house.name), *map(plain, own)):
        fonts.require(text, fonts.chain(house.font))
    return report


def _back_matter(report: Report, house: House, words: dict[str, str]) -> tuple[list[Appendix], list[Appendix]]:
    unused = [words["pair"].format(*pair) for pair in report.unused.items()]
    if len(unused) > MOST_UNUSED + 1:
        unused[MOST_UNUSED:] = [words["more_unused"].format(len(unused) - MOST_UNUSED)]
    cut_off = words["cut_off"].format(spell_date(report.as_of, words))
    lists = {"gaps": report.gaps, "notes": report.notes, "unused": unused}
    notices = {
        "about": [
            words["notice"],
            *([words["rated"]] if report.call else []),
            " ".join(filter(None, [report.authorship, cut_off])),
        ],
        "disclaimer": [tidy(part).strip() for part in re.split(r"\n\s*\n", house.disclaimer) if part.strip()],
    }
    before, after = (
        [Appendix(heading=words[key], items=items) for key, items in table.items() if items]
        for table in (lists, notices)
    )
    return before, after


def arrange(report: Report, house: House) -> Edition:
    report, words = _prepared(report, house), wording(report.lang)
    pictures: dict[str, str] = {}

    def place(exhibit: Exhibit, width: int, extra: int = 0) -> Panel:
        label = f"{words['exhibit']} {exhibit.number}" if exhibit.number else ""
        foot = [words[key].format(text) for key, text in (("note", exhibit.note), ("source", exhibit.source)) if text]
        panel = Panel(**dict(exhibit), width=width, label=label, foot=foot)
        if isinstance(exhibit.body, Table):
            panel.numeric = tables.numeric(exhibit.body)
            panel.fills = tables.fills(exhibit.body, house.palette(report.lang))
        else:
            panel.picture = f"{CHARTS}/chart-{len(pictures) + 1}.svg"
            pictures[panel.picture] = picture(exhibit.body, width, house, report.lang, extra)
        return panel

    price_chart = place(report.price_chart, SIDE) if report.price_chart else None
    financials = place(report.financials, FULL) if report.financials else None
    parts = []
    for section in report.sections:
        rows = [
            [place(each, HALF if len(row) == 2 else FULL, _extra_height(row)) for each in row]
            for row in _abreast(section.exhibits)
        ]
        if rows or section.paragraphs:
            parts.append(Part(heading=section.heading, paragraphs=section.paragraphs, rows=rows))
    lists, notices = _back_matter(report, house, words)
    return Edition(
        report=report,
        house=house.model_copy(update={"name": tidy(house.name)}),
        words=words,
        date=spell_date(report.as_of, words),
        audience=words.get(report.audience, ""),
        price_chart=price_chart,
        financials=financials,
        parts=parts,
        lists=lists,
        notices=notices,
        long=sum(len(section.exhibits) for section in report.sections) >= LONG,
        pictures=pictures,
    )

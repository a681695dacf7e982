"""A document as its file describes it, before it is placed in a company's calendar."""

from dataclasses import dataclass, field
from datetime import date

from chatreport.passages import Document, Kind
from chatreport.sources.documents.prose import Excerpt


@dataclass(frozen=True)
class Table:
    """A table that may hold revenue."""

    rows: list[list[str]]
    place: str
    caption: str  # the text just above it


@dataclass(frozen=True)
class Parsed:
    """It depends on nothing but the file's name and content, so it can be cached."""

    digest: str
    kind: Kind
    title: str
    form: str = ""  # "10-K", "earnings call"...: set only for a document that reports one period's results
    published: date | None = None
    period_end: date | None = None
    fiscal: tuple[int, int] | None = None  # the year and quarter that it names
    url: str = ""
    company: str = ""  # a stock code or ticker that it declares
    label: str = ""
    opening: str = ""  # its first words, which name the company that issued it
    story: bool = False  # one of many rows or feed items, about any company
    excerpts: list[Excerpt] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)


@dataclass(frozen=True)
class Unsettled(Document):
    """A document that still has what `settle` needs to date it and to read its tables."""

    parsed: Parsed = field(kw_only=True, repr=False, compare=False)

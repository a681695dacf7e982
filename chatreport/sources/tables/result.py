"""What a table file holds, and how the reader says that a file is not a table."""

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from chatreport.errors import BadInput
from chatreport.ledger.facts import Fact, Source
from chatreport.ledger.metrics import Metric
from chatreport.sources.tables.words import TableSettings

if TYPE_CHECKING:
    import pandas as pd

    from chatreport.sources.dossier import Prices

UNDATED = date.max  # so that a fact which nobody dates is never known too early
NO_CURRENCY = "XXX"  # ISO 4217's own code for it


class NotATable(BadInput):
    """The file holds no statements, prices or series. Another reader may want it."""


@dataclass(frozen=True)
class Series:
    """A macro or industry series by date, oldest first. `unit` is empty when the file states none."""

    name: str
    unit: str
    source: Source
    values: "pd.Series"


@dataclass
class Tables:
    """`labelled` facts had a fiscal label and no date, and are placed as if the year ended on 31 December."""

    facts: list[Fact] = field(default_factory=list)
    labelled: list[Fact] = field(default_factory=list)
    metrics: dict[str, Metric] = field(default_factory=dict)  # the user's own
    prices: list["Prices"] = field(default_factory=list)
    series: list[Series] = field(default_factory=list)
    code: str = ""
    name: str = ""
    currency: str = ""
    layout: str = ""
    notes: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.facts or self.labelled or self.prices or self.series)


@dataclass
class Reading:
    """One file being read: what is known of it, and what it has given so far."""

    source: Source
    company: str
    published: date = UNDATED
    whole_file: bool = True  # not a table cut from a document, whose surrounding text is no title
    settings: TableSettings = field(default_factory=TableSettings.load)
    tables: Tables = field(default_factory=Tables)

    def add(self, fact: Fact, metric: Metric, labelled: bool) -> None:
        (self.tables.labelled if labelled else self.tables.facts).append(fact)
        if metric.unit == "own":
            self.tables.metrics[metric.id] = metric

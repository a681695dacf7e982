"""Everything that a DATA folder says about one company, as known on a date."""

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from chatreport.ledger import Fact, Lang, Ledger, Source
from chatreport.ledger.notation import show
from chatreport.ledger.splits import Split
from chatreport.passages import Document
from chatreport.sources.notes import Note, line_name, note

if TYPE_CHECKING:
    import pandas as pd

    from chatreport.sources.tables import Series


@dataclass(frozen=True)
class Prices:
    """Daily prices, oldest first. `close` is as traded and `adjusted` is for returns; either may be NaN."""

    name: str
    currency: str
    source: Source
    frame: "pd.DataFrame"  # close, adjusted, volume, and perhaps turnover and average

    @property
    def paid(self) -> "pd.Series":
        """For market values, never for returns: the close, or the day's average where the close is only adjusted."""
        close = self.frame["close"]
        return close.fillna(self.frame["average"]) if "average" in self.frame else close

    def place(self, day: "pd.Timestamp") -> str:
        traded = day in self.frame["close"].dropna().index
        return f"{'close' if traded else 'turnover over volume'} on {day:%Y-%m-%d}"


@dataclass(frozen=True)
class Disagreement:
    """Two files give different values for one figure."""

    used: Fact
    other: Fact

    def sentence(self, ledger: Ledger) -> Note:
        used, other = self.used, self.other
        exact = show(used) == show(other)
        values = {
            role: f"{fact.value:,.12g}" if exact else {"en": show(fact), "zh": show(fact, "zh")}
            for role, fact in (("used", used), ("other", other))
        }
        files = {"used_file": used.sources[0].file, "other_file": other.sources[0].file}
        return note(
            "disagreement",
            period=ledger.calendar.labels(used.period),
            metric=line_name(used, ledger),
            **values,
            **files,
        )


@dataclass(frozen=True)
class Dossier:
    as_of: date
    fingerprint: str  # changes when any file that was read does
    ledger: Ledger
    prices: Prices | None = None
    benchmark: Prices | None = None
    documents: list[Document] = field(default_factory=list)
    unused: dict[str, str] = field(default_factory=dict)  # file: why it was not used
    notes: list[str] = field(default_factory=list)  # for the reader: disagreements, assumed dates, refused multiples
    disagreements: list[Disagreement] = field(default_factory=list)  # all of them; `notes` only sums them up
    indices: list[Prices] = field(default_factory=list)  # every index and fund in market/, the benchmark among them
    series: list["Series"] = field(default_factory=list)  # macro and industry data
    splits: list[Split] = field(default_factory=list)  # already applied to the ledger
    statements: dict[str, list[Fact]] = field(default_factory=dict)  # what each file said, used or not, for contracts
    filings: str = ""  # which of them is the SEC's companyfacts
    lang: Lang = "en"  # of the notes, and of the contracts' gaps
    unit_stated: list[str] = field(default_factory=list)  # a user's own files, which must state their unit

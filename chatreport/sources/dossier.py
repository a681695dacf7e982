"""Everything that a DATA folder says about one company, as known on a date."""

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from chatreport.ledger import Fact, Ledger, Source
from chatreport.ledger.notation import show
from chatreport.ledger.splits import Split
from chatreport.passages import Document

if TYPE_CHECKING:
    import pandas as pd

    from chatreport.sources.tables import Series


@dataclass(frozen=True)
class Prices:
    """Daily prices, oldest first. `close` is as traded and `adjusted` is for returns; either may be NaN."""

    name: str
    currency: str
    source: Source
    frame: "pd.DataFrame"  # close, adjusted, volume


@dataclass(frozen=True)
class Disagreement:
    """Two files give different values for one figure."""

    used: Fact
    other: Fact

    def sentence(self, ledger: Ledger) -> str:
        used, other = self.used, self.other
        what = f"{ledger.calendar.label(used.period)} {used.segment} {ledger.metrics[used.metric].name()}"
        values = show(used), show(other)
        if values[0] == values[1]:
            values = f"{used.value:,.12g}", f"{other.value:,.12g}"
        return (
            f"For {' '.join(what.split())}, {values[0]} from {used.sources[0].file} is used "
            f"and not {values[1]} from {other.sources[0].file}."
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
    in_whole_units: list[str] = field(default_factory=list)  # files whose layout leaves no doubt of the scale

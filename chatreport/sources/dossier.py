"""Everything that a DATA folder says about one company, as known on a date."""

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from chatreport.ledger import Ledger, Source
from chatreport.passages import Document

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Prices:
    """Daily prices, oldest first. `close` is as traded and `adjusted` is for returns; either may be NaN."""

    name: str
    currency: str
    source: Source
    frame: "pd.DataFrame"  # close, adjusted, volume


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

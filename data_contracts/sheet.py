"""A table for a suite to test, which remembers what each of its cells was made from."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

import pandas as pd

from chatreport.ledger import Fact
from chatreport.sources.notes import Note


@dataclass(frozen=True)
class Suspect:
    """What a failed cell is about, and what must go with it."""

    what: Note  # the subject of a sentence: "total assets at 31 Dec 2025"
    file: str = ""
    place: str = ""
    day: date | None = None
    facts: tuple[Fact, ...] = ()
    core: bool = False  # the latest results rest on it
    prices: tuple[date, date] | None = None  # the first and last day to withdraw


@dataclass(frozen=True)
class Sheet:
    name: str
    suite: str
    frame: pd.DataFrame
    suspect: Callable[[int, str], Suspect]  # from a row number and a column

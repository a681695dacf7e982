"""What a connector is asked for, and what it hands back."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, get_args

import orjson
import yaml
from pydantic import BeforeValidator, Field, StringConstraints

from chatreport.errors import BadInput
from chatreport.settings import Settings

if TYPE_CHECKING:
    import pandas as pd

SourceName = Literal["edgar", "wind", "akshare", "yfinance", "rss"]
SOURCES: tuple[str, ...] = get_args(SourceName)
KINDS = ("statements", "prices", "index", "filings", "news")
MAX_STORIES = 2000

_Listed = BeforeValidator(lambda value: _split(value) if isinstance(value, str) else value)
_Address = Annotated[str, StringConstraints(pattern=r"^https?://\S+$")]


def _split(text: str) -> list[str]:
    """A list in an environment variable. An address may hold commas of its own."""
    return [item for item in re.split(r",?\s+|,(?=http)" if "://" in text else r"[,\s]+", text) if item]


class FetchSettings(Settings):
    table: ClassVar[str] = "fetch"
    sources: Annotated[list[SourceName], _Listed] = Field(default_factory=list)
    contact: str = Field("", pattern=r"^[ -~]*$")  # a name and an email address, which the SEC asks of every client
    feeds: Annotated[list[_Address], _Listed] = Field(default_factory=list)  # {id} stands for the ticker or code
    years: int = Field(6, ge=1, le=40)  # of prices
    months: int = Field(15, ge=1, le=120)  # of filings and announcements
    timeout: float = Field(60, gt=0)  # seconds for one reply
    edgar_url: _Address = "https://www.sec.gov"
    edgar_data_url: _Address = "https://data.sec.gov"


def enabled() -> list[str]:
    """The sources that the user has switched on, and so that a report's intern may ask."""
    return list(FetchSettings.load().sources)


@cache
def services() -> dict[str, Any]:
    return yaml.safe_load((files(__package__) / "services.yaml").read_text("utf-8"))


@dataclass(frozen=True)
class Download:
    name: str  # relative to the company's folder
    content: bytes
    complete_since: date = date.min  # it must have every period from then on that the file it replaces had


@dataclass(frozen=True)
class Request:
    id: str
    market: str
    folder: Path
    settings: FetchSettings
    today: date

    @property
    def prices_since(self) -> date:
        return date(self.today.year - self.settings.years, 1, 1)

    @property
    def filings_since(self) -> date:
        year, month = divmod(self.today.year * 12 + self.today.month - 1 - self.settings.months, 12)
        return date(year, month + 1, 1)

    @property
    def exchange(self) -> str:
        """Of an A-share."""
        return next(name for name, starts in services()["exchanges"].items() if self.id.startswith(tuple(starts)))

    def table(self, name: str, frame: "pd.DataFrame", since: date = date.min) -> Download:
        """A frame as CSV. Vendors answer an unknown code, and some faults, with an empty one."""
        if frame.empty:
            raise BadInput(f"{name}: the reply for {self.id} is empty. Check the ticker or code, or try again later.")
        return Download(name, frame.to_csv(index=False).encode(), since)

    def stories(self, name: str, records: list[dict[str, Any]]) -> list[Download]:
        """A feed shows only its latest items, so they are added to those already held."""
        if not records:
            return []
        name, path = f"news/{name}", self.folder / "news" / name
        try:
            held = list(orjson.loads(path.read_bytes())) if path.exists() else []
        except (orjson.JSONDecodeError, TypeError) as error:
            raise BadInput(f"{path}: not the list of items that was fetched. Mend or remove it.") from error
        unique = {orjson.dumps(record, default=str): record for record in [*records, *held]}
        return [Download(name, orjson.dumps(list(unique.values())[:MAX_STORIES], str, orjson.OPT_INDENT_2))]

"""SEC EDGAR: companyfacts, the list of filings, and the latest reports and earnings releases."""

import logging
import re
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import Any
from urllib.parse import quote

import orjson
from pydantic import BaseModel, Field, ValidationError

from chatreport.errors import BadInput, Outage
from chatreport.sources.fetch.request import Download, Request, services
from chatreport.sources.fetch.web import Absent, get

log = logging.getLogger("chatreport")
MAX_PAGES = 40


class Filing(BaseModel):
    accessionNumber: str = Field(pattern=r"^\d{10}-\d\d-\d{6}$")
    filingDate: date
    form: str
    reportDate: str | None = ""
    items: str | None = ""
    primaryDocument: str | None = ""


class Connector:
    def __init__(self, request: Request) -> None:
        self.request, self.settings = request, request.settings
        if not re.search(r"\S+ .*\S@\S+\.\w", self.settings.contact):
            raise BadInput(
                "The SEC asks every client for a name and an email address. "
                'Give --contact "Your Name you@example.com", or set contact under [fetch] in chatreport.toml.'
            )

    def statements(self) -> Iterator[list[Download]]:
        url = f"{self.settings.edgar_data_url}/api/xbrl/companyfacts/CIK{self.cik:010}.json"
        try:
            facts = self._json(url)
        except Absent as error:
            raise BadInput(f"The SEC has no statements in XBRL for {self.request.id}. Use another source.") from error
        if str(facts.get("cik")).lstrip("0") != str(self.cik) or not facts.get("facts"):
            raise Outage(f"{url} holds no facts of {self.request.id}. Try again later.")
        yield [Download("edgar_companyfacts.json", orjson.dumps(facts)), self._submissions_file()]

    def filings(self) -> Iterator[list[Download]]:
        """One at a time, so that a fault keeps those before it. A filing never changes, so none is fetched twice."""
        yield [self._submissions_file()]
        annual = [filing for filing in self.listed if filing.form in services()["edgar_forms"]["annual"]]
        for filing in self.listed:
            name, url = self._whereabouts(filing)
            wanted = filing.filingDate >= self.request.filings_since or filing in annual[:1]
            if wanted and not (self.request.folder / name).exists():
                try:
                    yield [Download(name, self._get(url))]
                except BadInput as error:
                    log.warning("Skipped the %s of %s: %s", filing.form, filing.filingDate, error)

    def _whereabouts(self, filing: Filing) -> tuple[str, str]:
        """Its name here and its address. An 8-K's release is an exhibit, so the whole submission is taken."""
        number = filing.accessionNumber
        name = f"filings/edgar_{filing.form}_filed{filing.filingDate}_{number}"
        folder = f"{self.settings.edgar_url}/Archives/edgar/data/{self.cik}/{number.replace('-', '')}"
        if filing.form == "8-K" or not filing.primaryDocument:
            return f"{name}.txt", f"{folder}/{number}.txt"
        return f"{name}.html", f"{folder}/{quote(filing.primaryDocument, safe='')}"

    @cached_property
    def cik(self) -> int:
        companies = self._json(f"{self.settings.edgar_url}/files/company_tickers.json").values()
        found = (row for row in companies if isinstance(row, dict) and row.get("ticker") == self.request.id)
        if not str(cik := next(found, {}).get("cik_str")).isdecimal():
            raise BadInput(f"The SEC lists no company with the ticker {self.request.id}. Check its spelling.")
        return int(cik)  # type: ignore[arg-type]

    @cached_property
    def submissions(self) -> dict[str, Any]:
        return self._json(f"{self.settings.edgar_data_url}/submissions/CIK{self.cik:010}.json")

    @cached_property
    def listed(self) -> list[Filing]:
        """Reports and earnings releases, newest first. A bank's notes can push them off the first page."""
        try:
            filings = self.submissions["filings"]
            found = _results(filings["recent"])
            older = [page for page in filings.get("files", ()) if page["filingTo"] >= str(self.request.filings_since)]
            for page in older[:MAX_PAGES]:
                found += _results(
                    self._json(f"{self.settings.edgar_data_url}/submissions/{quote(page['name'], safe='')}")
                )
        except (KeyError, TypeError, ValueError, ValidationError) as error:
            raise Outage(f"The SEC's list of {self.request.id}'s filings is malformed. Try again later.") from error
        return sorted(found, key=lambda filing: filing.filingDate, reverse=True)

    def _submissions_file(self) -> Download:
        rows = [filing.model_dump() for filing in self.listed]
        recent = {name: [row[name] for row in rows] for name in Filing.model_fields}
        return Download("edgar_submissions.json", orjson.dumps(self.submissions | {"filings": {"recent": recent}}))

    def _get(self, url: str) -> bytes:
        return get("edgar", url, self.settings.timeout, self.settings.contact)

    def _json(self, url: str) -> dict[str, Any]:
        try:
            return dict(orjson.loads(self._get(url)))
        except (ValueError, TypeError) as error:
            raise Outage(f"{url} sent something other than its JSON. Try again later.") from error


def _results(page: dict[str, list[Any]]) -> list[Filing]:
    """From parallel arrays."""
    names = [name for name in Filing.model_fields if name in page]
    rows = (dict(zip(names, values, strict=True)) for values in zip(*(page[name] for name in names), strict=True))
    reports = {form for forms in services()["edgar_forms"].values() for form in forms}
    return [
        Filing(**row)
        for row in rows
        if row["form"] in reports or (row["form"] == "8-K" and "2.02" in (row.get("items") or ""))
    ]

"""Keeps out files that are another company's, and says what the rest tell about this one."""

import re
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import BaseModel, ValidationError

from chatreport.errors import BadInput
from chatreport.sources.companyfacts import Filings
from chatreport.sources.files import Contents
from chatreport.sources.folder import Holding, part_of
from chatreport.sources.identity import market_of, plain, ticker

NOT_TICKERS = {
    "FY",
    "TTM",
    "LTM",
    "YTD",
    "SEC",
    "GAAP",
    "IFRS",
    "USD",
    "CNY",
    "RMB",
    "IS",
    "BS",
    "CF",
    "PL",
    "EPS",
    "KPI",
}


class Submissions(BaseModel):
    """The part of the SEC's submissions file that is of use."""

    cik: int = 0
    name: str = ""
    tickers: list[str] = []
    exchanges: list[str | None] = []
    sic: str | None = None
    sicDescription: str | None = None
    filings: dict[str, Any] = {}

    def announcements(self) -> list[date]:
        """The days on which results were announced: 8-Ks with item 2.02."""
        recent = self.filings.get("recent", {})
        listed = zip(recent.get("filingDate", ()), recent.get("items", ()), strict=False)
        return sorted(date.fromisoformat(day) for day, items in listed if "2.02" in (items or ""))


@dataclass(frozen=True)
class Owner:
    id: str
    names: list[str]  # the legal name first
    filings: Filings | None
    submissions: Submissions

    @property
    def legal_name(self) -> str:
        return next(iter(self.names), self.id)


def identify(data: Path, company: str, holding: Holding, contents: Contents) -> Owner:
    """Sets aside, in `contents`, whatever is about someone else."""
    filings = _one_companyfacts(contents)
    submissions = _submissions(contents, filings)
    own = [tables for file, tables in contents.tables.items() if file not in contents.shared]
    stated = [(ticker(tables.code), tables.name) for tables in own if tables.facts or tables.labelled]
    names = [name for name in (filings.name if filings else "", submissions.name) if name]
    company_id = holding.id
    if holding.alone:
        company_id = _alone(data, company, [*map(ticker, submissions.tickers)], names, stated)
    elif not holding.coded:
        company_id = _better_id(company_id, submissions, stated)
    _set_aside_others(company_id, contents)
    names += [name for code, name in stated if name and code in ("", company_id)]
    return Owner(
        company_id,
        list(dict.fromkeys(filter(None, [*names, holding.name, contents.listed_name]))),
        filings,
        submissions,
    )


def _better_id(folder_id: str, submissions: Submissions, stated: list[tuple[str, str]]) -> str:
    """A folder named "Apple" or "茅台" takes its id from the files, if they agree on one."""
    codes = [*map(ticker, submissions.tickers)] or list({code for code, _ in stated if code})
    if folder_id in codes or not codes or (len(codes) > 1 and not submissions.tickers):
        return folder_id
    return codes[0]


def _one_companyfacts(contents: Contents) -> Filings | None:
    found = sorted(contents.filings.values(), key=lambda filings: (max(filings.filed().values()), len(filings.columns)))
    if len({filings.cik for filings in found}) > 1:
        listed = ", ".join(f"{filings.file} ({filings.name})" for filings in found)
        raise BadInput(f"These are different companies' facts: {listed}. Put each in a folder named by its ticker.")
    for older in found[:-1]:
        contents.set_aside(older.file, f"an older copy of {found[-1].file}")
    return found[-1] if found else None


def _submissions(contents: Contents, filings: Filings | None) -> Submissions:
    for file, content in list(contents.submissions.items()):
        try:
            submissions = Submissions.model_validate(content)
            submissions.announcements()
        except (ValidationError, AttributeError, TypeError, ValueError):
            contents.set_aside(file, "not laid out as the SEC's submissions are")
            continue
        if filings is None or submissions.cik == filings.cik:
            return submissions
        raise BadInput(f"{file} is for {submissions.name} but {filings.file} is for {filings.name}. Remove one.")
    return Submissions()


def _alone(data: Path, company: str, tickers: list[str], names: list[str], stated: list[tuple[str, str]]) -> str:
    """With no folder named for the company, refuse whenever the files or their folder say they are another's."""
    codes = tickers or list(dict.fromkeys(code for code, _ in stated if code))
    folder = data.resolve().name
    if not codes and re.fullmatch(r"[A-Z]{1,5}|\d{6}", folder) and folder != "DATA":
        codes = [folder]
    if ticker(company) in codes:
        return ticker(company)
    known = [(codes[0] if codes else "", name) for name in names] + stated
    named = {code for code, name in known if name and (plain(company) == plain(name) or part_of(company, name))}
    if len(named - {""}) > 1:
        raise BadInput(f"{company!r} could be {', '.join(sorted(named - {''}))}. Give one of those as --company.")
    if named:
        return max(named) or (codes[0] if len(codes) == 1 else ticker(company))
    nameless = any(not code for code, _ in stated) and len(codes) > 1  # a mixed folder: file names decide
    if (codes and not nameless) or (names and market_of(ticker(company)).id != "us"):
        whose = ", ".join([*names[:1], *codes[:10]])
        raise BadInput(f"The files in {data} are for {whose}, not {company!r}. Check --company and the folder.")
    return ticker(company)


def _codes_in_name(file: str) -> set[str]:
    stem = PurePosixPath(file).stem
    letters = [] if stem.isupper() and len(stem) > 5 else re.findall(r"(?<![A-Za-z\d])[A-Z]{2,5}(?![A-Za-z\d])", stem)
    return set(letters + re.findall(r"(?<!\d)[03689]\d{5}(?!\d)", stem)) - NOT_TICKERS


def _set_aside_others(company_id: str, contents: Contents) -> None:
    """By the code in the file. A file that gives none goes by its name, if files here are named by company."""
    own = [file for file in contents.tables if file not in contents.shared]
    in_names = {code for file in own for code in _codes_in_name(file)}
    by_name = company_id in in_names or len(in_names) > 3
    for file, tables in list(contents.tables.items()):
        if not (tables.facts or tables.labelled):
            continue
        codes = {ticker(tables.code)} if tables.code else _codes_in_name(file)
        if file in contents.shared and company_id not in codes and tables.series:
            contents.tables[file] = replace(tables, facts=[], labelled=[], metrics={})
        elif file in contents.shared and company_id not in codes:
            contents.set_aside(file, f"outside the company's folder, and does not name {company_id}")
        elif codes and company_id not in codes and (tables.code or by_name or any(map(str.isdigit, codes))):
            contents.set_aside(file, f"about {', '.join(sorted(codes))}, not {company_id}")


def is_own_price(name: str, file: str, company_id: str, contents: Contents) -> bool:
    codes = _codes_in_name(name) | _codes_in_name(file)
    if company_id in codes or ticker(name) == company_id:
        return True
    return file not in contents.shared and not codes - {"PRICE", "DAILY", "OHLC", "OHLCV"}

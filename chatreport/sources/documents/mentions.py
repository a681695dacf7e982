"""Whether a text is about a company."""

import re
from functools import lru_cache

from chatreport.ledger import Company
from chatreport.sources.documents.parsed import Parsed
from chatreport.sources.documents.wording import pattern


@lru_cache(maxsize=64)
def names_of(company: Company) -> re.Pattern[str]:
    """Its names with a capital, so that apples are not Apple, and its ticker where that cannot be a word."""
    names = {short for name in (company.name, *company.aliases) for short in _shortened(name)} - {company.id}
    spelt = [
        re.escape(name[0].upper())
        + "(?i:"
        + r"[\s.,-]*".join(map(re.escape, re.findall(r"[\w&']+", "x" + name[1:])))[1:]
        + ")"
        for name in names
        if name
    ]
    ticker = re.escape(company.id)
    tickers = [ticker] if len(company.id) > 2 else [rf"(?<=[($:]){ticker}", rf"(?<=: ){ticker}(?=\))"]
    return re.compile(
        rf"(?<![A-Za-z\d])(?:{'|'.join(sorted(spelt, key=len, reverse=True) + tickers)})(?![A-Za-z\d])|"
        + ("|".join(re.escape(name) for name in names if not name.isascii()) or "(?!)")
    )


def _shortened(name: str) -> set[str]:
    names = {name}
    while (shorter := pattern("name_endings").sub("", name)) != name and len(shorter) > 1:
        names.add(name := shorter)
    first = name.partition(" ")[0]
    coined = re.fullmatch(r"[A-Z]\w*[A-Z][a-z]{3,}", first)  # JPMorgan names one company; First and Apple may not
    return names | {first} if coined else names


def same_code(declared: str, company: Company) -> bool:
    """600519, SH600519 and 600519.SH are one code."""
    return company.id.upper() in (declared.upper(), *re.findall(r"\d{5,6}", declared))


def is_about(story: Parsed, company: Company) -> bool:
    """By its stock code, its headline, or more than a passing mention."""
    if story.company:
        return same_code(story.company, company) or bool(names_of(company).fullmatch(story.company))
    names = names_of(company)
    return bool(names.search(story.title)) or len(names.findall(" ".join(part.text for part in story.excerpts))) > 1

"""Whether a text is about a company."""

import re
from functools import lru_cache

from chatreport.ledger import Company
from chatreport.sources.documents.parsed import Parsed
from chatreport.sources.documents.text import is_chinese
from chatreport.sources.documents.wording import pattern
from chatreport.sources.identity import ticker


@lru_cache(maxsize=64)
def names_of(company: Company) -> re.Pattern[str]:
    """Its names with a capital, so that apples are not Apple, and its ticker where that cannot be a word."""
    names = {short for name in (company.name, *company.aliases) for short in _shortened(name)} - {company.id}
    code = re.escape(company.id)
    tickers = [code] if len(company.id) > 2 else [rf"(?<=[($:]){code}", rf"(?<=: ){code}(?=\))"]
    words = [_spellings(name) for name in sorted(names, key=len, reverse=True) if name and not is_chinese(name)]
    whole_word = rf"(?<![A-Za-z\d])(?:{'|'.join(words + tickers)})(?![A-Za-z\d])"
    return re.compile("|".join([whole_word, *map(re.escape, filter(is_chinese, names))]))


def _spellings(name: str) -> str:
    """In any case but for its capital, and with any punctuation between its words."""
    rest = re.sub(r"\W+", lambda _: r"\W{0,3}", name[1:].rstrip(". "))
    return f"[{re.escape(name[0] + name[0].upper())}](?i:{rest})"


def _shortened(name: str) -> set[str]:
    names = {name}
    while (shorter := pattern("name_endings").sub("", name)) != name and len(shorter) > 1:
        names.add(name := shorter)
    first = name.partition(" ")[0]
    coined = re.fullmatch(r"[A-Z]\w*[A-Z][a-z]{3,}", first)  # JPMorgan names one company; First and Apple may not
    return names | {first} if coined else names


def is_about(story: Parsed, company: Company) -> bool:
    """By its stock code, its headline, or more than a passing mention."""
    if story.company:
        return ticker(story.company) == company.id or bool(names_of(company).fullmatch(story.company))
    names = names_of(company)
    return bool(names.search(story.title)) or len(names.findall(" ".join(part.text for part in story.excerpts))) > 1

"""Who a company is: its ticker or code, its market, and the name that prose calls it by."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import ClassVar

import yaml
from pydantic import BaseModel, ConfigDict, Field

from chatreport.ledger.metrics import Sector
from chatreport.settings import Settings

LEGAL_FORM = re.compile(
    r"([\s,.&]+(inc|incorporated|corp|corporation|co|company|com|ltd|limited|plc|l\.?p|llc|n\.?v|s\.?a|se|ag|holdings?)"
    r"\.?)+$|(集团)?(股份)?有限(责任)?公司$",
    re.IGNORECASE,
)


class Particulars(BaseModel):
    """What the files may not say about a company."""

    model_config = ConfigDict(extra="forbid", frozen=True)
    name: str = ""
    currency: str = Field(default="", pattern="^([A-Z]{3})?$")  # of statements that state none
    sector: Sector | None = None
    shares_per_receipt: float | None = Field(
        default=None, gt=0
    )  # 1 for a foreign issuer whose ordinary shares are listed


class DataSettings(Settings):
    table: ClassVar[str] = "data"
    companies: dict[str, Particulars] = Field(default_factory=dict)

    def about(self, company_id: str) -> Particulars:
        return {ticker(name): given for name, given in self.companies.items()}.get(company_id, Particulars())


@dataclass(frozen=True)
class Market:
    id: str
    codes: str
    currency: str
    deadlines: list[int]
    indices: dict[str, str]

    def index_named(self, name: str) -> str | None:
        spaced = re.sub(r"[\W_]+", " ", name.casefold())
        matches = (label for label, names in self.indices.items() if re.search(rf"\b(sh|sz)?({names})\b", spaced))
        return next(matches, None)


@cache
def markets() -> list[Market]:
    table = yaml.safe_load((files(__package__) / "markets.yaml").read_text("utf-8"))
    return [Market(name, **row) for name, row in table.items()]


def market_of(company_id: str) -> Market:
    return next(market for market in markets() if re.fullmatch(market.codes, company_id, re.DOTALL))


def ticker(text: str) -> str:
    """One spelling for sh600519 and 600519.SS, for 0700.HK and 00700, and for brk.b and BRK-B."""
    text = text.strip().upper()
    if code := re.fullmatch(r"(?:SH|SZ|BJ)?\.?(\d{6})(?:\.(?:SH|SS|SZ|BJ|XSHG|XSHE))?", text):
        return code[1]
    if code := re.fullmatch(r"(\d{1,5})\.HK|(\d{4,5})", text):
        return (code[1] or code[2]).zfill(5)
    return re.sub(r"\.([ABC])$", r"-\1", text.removesuffix(".US"))


def plain(name: str) -> str:
    """A name without its legal form, case or punctuation, for matching."""
    return re.sub(r"[\W_]+", "", _without_legal_form(name).casefold())


def _without_legal_form(name: str) -> str:
    name = re.sub(r"\s*/\s*[A-Za-z]{2,3}\s*/?$", "", name.strip()[:200])  # EDGAR's state of incorporation: /DE/
    return LEGAL_FORM.sub("", re.sub(r"(?i)^the\s+", "", name)) or name


def short_name(legal: str, company_id: str, prose: Iterable[str] = ()) -> str:
    """EDGAR writes names in capitals, so the company's own prose settles whether it is NVIDIA or Microsoft."""
    name = _without_legal_form(legal)
    if not name.isupper() or name in (company_id, legal):  # with no legal form, a person typed it
        return name
    pattern = re.compile(r"\b" + r"[ -]".join(map(re.escape, re.split("[ -]", name))) + r"\b", re.IGNORECASE)
    spellings = Counter(found for text in prose if not text.isupper() for found in pattern.findall(text))
    if spellings and not (usual := spellings.most_common(1)[0][0]).islower():
        return usual
    return re.sub(r"[A-Z][A-Z'’]*", lambda word: _cased(word[0], company_id), name)


def _cased(word: str, company_id: str) -> str:
    if word in ("OF", "AND", "THE"):
        return word.lower()
    initials = word == "REIT" or (word == company_id and len(word) <= 3) or not set(word) & set("AEIOUY")
    return word if initials else word.capitalize()

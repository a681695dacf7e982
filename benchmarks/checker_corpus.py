"""The prose that the checker is measured on, and its labels. Nothing here uses the checker's own reading."""

import csv
import hashlib
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from chatreport.checking.draft import read_draft
from chatreport.ledger import Fact, Ledger

LABELS = Path(__file__).with_name("checker_labels.tsv")
COMPANIES = {
    ("en", "tuned"): ["AAPL", "NVDA", "AMZN", "COST", "AMD", "KO", "JPM"],
    ("en", "kept aside"): ["MSFT", "BKE", "META", "WMT"],
    ("zh", "tuned"): ["600519", "600809", "600011", "600795"],
    ("zh", "kept aside"): [
        *("000568", "000596", "002304", "003816", "600027", "600309", "601998"),
        *("002352", "300027", "002311"),  # from vendors' exports
    ],
}
FIGURE = re.compile(
    r"(?:(?<![\d%])[-+])?(?:\$ ?)?(?P<number>(?<![\d.,A-Za-z])\d[\d,]*(?:\.\d+)?)"
    r" ?(?P<unit>%|percent(?:age points?)?|basis points|bps|billion|million|trillion"
    r"|亿元?|万元|元|个百分点|pcts?|(?=/[-+]?\d))?"
)
SCALES = {
    "billion": 1e9,
    "million": 1e6,
    "trillion": 1e12,
    "亿元": 1e8,
    "亿": 1e8,
    "万元": 1e4,
    "%": 0.01,
    "percent": 0.01,
}
POINTS = {"basis points": 1e-4, "bps": 1e-4} | dict.fromkeys(
    ["percentage point", "percentage points", "个百分点", "pct", "pcts"], 0.01
)
_DISCUSSION = re.compile(
    r"^(?:#* ?item\W+[27]\W+management.*?(?=^#* ?item\W+(?:3|7A)\W)|第二节.*?(?=^第四节))", re.I | re.M | re.S
)


@dataclass(frozen=True)
class Figure:
    key: str  # a hash of its surroundings, so that the labels hold none of the text
    start: int
    end: int
    number: str
    number_at: int
    unit: str
    in_table: bool

    @property
    def factor(self) -> float:
        return (SCALES | POINTS).get(self.unit, 1)

    @property
    def places(self) -> int:
        return len(self.number.partition(".")[2])

    def spelt(self, value: float) -> str:
        """Another value, written as this one is."""
        return f"{abs(value) / self.factor:{',' * (',' in self.number)}.{self.places}f}"


@dataclass(frozen=True)
class Label:
    metric: str
    year: int
    quarter: int
    quarters: int
    measure: str

    def fact(self, ledger: Ledger) -> Fact | None:
        period = ledger.calendar.period(self.year, self.quarter, self.quarters)
        return ledger.get(self.metric, period, self.measure)  # type: ignore[arg-type]


def figures(text: str) -> list[Figure]:
    """Amounts, percentages and points. A member of a run such as 22.1/23.5% takes the unit at its end."""
    found: list[Figure] = []
    for match in reversed(list(FIGURE.finditer(text))):
        in_run = found and found[-1].start == match.end() + 1 and text[match.end()] == "/"
        unit = match["unit"] or (found[-1].unit if in_run else "")
        if unit or "$" in match[0]:
            around = re.sub(r"\s", "", text[max(match.start() - 40, 0) : match.start()])[-20:] + match[0].strip()
            key = hashlib.sha256((around + re.sub(r"\s", "", text[match.end() : match.end() + 40])[:20]).encode())
            line = text[text.rfind("\n", 0, match.start()) + 1 :][:1]
            end = match.start() + len(match[0].rstrip(", "))
            number = match["number"].rstrip(",")
            found.append(
                Figure(key.hexdigest()[:10], match.start(), end, number, match.start("number"), unit, line == "|")
            )
    return found[::-1]


def labels() -> dict[tuple[str, str], Label]:
    with LABELS.open(encoding="utf-8") as file:
        rows = csv.reader((line for line in file if not line.startswith("#")), delimiter="\t")
        return {
            (company, key): Label(metric, int(y), int(q), int(n), measure)
            for company, key, metric, y, q, n, measure in rows
        }


def folder(data: Path, company: str, scratch: Path) -> Path:
    """The DATA folder that holds the company."""
    if market := next((each for each in (data / "us", data / "cn") if (each / company).is_dir()), None):
        return market
    (scratch / company).mkdir(parents=True, exist_ok=True)
    for export in (data / "exports").glob(f"*{company}*"):
        shutil.copy(export, scratch / company)
    return scratch


def texts(data: Path, company: str) -> Iterator[tuple[str, str]]:
    """Releases and calls whole, filings from their management discussion, and brokers' summaries."""
    for path in sorted(data.glob(f"??/{company}/documents/*")):
        duplicate = path.suffix == ".pdf" and path.with_suffix(".html").exists()
        if not path.name.startswith("news") and not duplicate:
            text = read_draft(path).text
            discussion = _DISCUSSION.search(text) if path.name.startswith(("10-", "annual")) else None
            yield f"{company}/{path.stem}", discussion[0] if discussion else text
    for path in sorted((data / "corpus" / "broker_summaries").glob("*.csv")) if company.isdigit() else ():
        with path.open(encoding="utf-8-sig", newline="") as file:
            for number, row in enumerate(csv.DictReader(file)):
                if row["股票代码"] == company:
                    body = "\n\n".join(row["研报文本"].splitlines())
                    yield f"{company}/{path.stem}:{number}", f"# {row['研报标题']}\n\n{row['发布日期']}\n\n{body}"

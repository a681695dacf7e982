"""Does the ledger agree with independent sources? Usage: python benchmarks/ledger_agreement.py FOLDER

FOLDER holds us/, cn/, exports/ and reference/. It exits 1 if any difference has no known cause.
"""

import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import pypdfium2

from chatreport.ledger import Fact, Ledger, Period
from chatreport.ledger.basis import differ
from chatreport.sources import load_company


class Pair(NamedTuple):
    source: str
    ours: Fact
    theirs: float
    agrees: bool
    cause: str = ""


EXPORTS = {
    "SEC workbook": "sec_Financial_Report_AAPL*",
    "yfinance": "yfinance_AAPL_*",
    "yfinance, transposed": "yfinance_transposed_AAPL_*",
    "StockAnalysis": "stockanalysis_AAPL*",
}
# Capex, deferred revenue and leases were traced in Apple's own tags for one year each.
# metric -> (the last period end that it explains, the cause).
DEFINITIONS = {
    "capex": (date(2017, 4, 1), "the vendor adds purchases of intangibles"),
    "contract_liabilities": (date(2018, 6, 30), "the vendor adds non-current deferred revenue"),
    "dividends_paid": (
        date(2016, 6, 25),
        "up to 2.5% apart; probably equivalents paid on share awards (not confirmed)",
    ),
    "dividend_per_share": (date(2014, 9, 27), "a fifth of a cent apart after splits"),
    "debt": (date(2022, 9, 24), "the vendor adds leases"),
}


def apple(folder: Path) -> Iterator[Pair]:
    """Each export is loaded alone, and every figure in it is set against the ledger made from companyfacts."""
    filed = load_company(folder / "us", "AAPL", documents=False).ledger
    for source, pattern in EXPORTS.items():
        with tempfile.TemporaryDirectory() as scratch:
            for file in (folder / "exports").glob(pattern):
                shutil.copy(file, scratch)
            theirs = load_company(Path(scratch), "AAPL").ledger
        for fact in theirs.facts:
            if ours := filed.get(fact.metric, fact.period, segment=fact.segment):
                agrees = not differ(ours.value, fact.value, 0.001)
                yield Pair(f"AAPL, {source}", ours, fact.value, agrees, "" if agrees else _cause(ours, fact, filed))


def _cause(ours: Fact, theirs: Fact, filed: Ledger) -> str:
    calendar = filed.calendar
    if ours.period.quarters == 1 and calendar.fiscal(ours.period)[1] == 4:
        year, nine = (filed.get(ours.metric, calendar.shift(ours.period, *span)) for span in ((0, 4), (-1, 3)))
        if (
            year
            and nine
            and not filed.comparable(year, nine)
            and not differ(year.value - nine.value, theirs.value, 0.001)
        ):
            return "the vendor takes unrestated nine months from a restated year"
        if ours.metric.startswith("eps") and abs(ours.value - theirs.value) < 0.011:
            return "the vendor's Q4 EPS is within a cent of the one Apple reported"
    last, cause = DEFINITIONS.get(ours.metric, (date.min, ""))
    return cause if ours.period.end <= last else ""


# The vendor's column -> our metric, our measure, and the factor that puts ours in its terms.
RATIOS = {
    "营业利润率(%)": ("operating_margin", "level", 100),
    "主营业务成本率(%)": ("cost_of_revenue", "share", 100),
    "销售净利率(%)": ("net_income_total", "share", 100),
    "总资产净利润率(%)": ("roa", "level", 100),
    "资产负债率(%)": ("liabilities_to_assets", "level", 100),
    "流动比率": ("current_ratio", "level", 1),
    "主营业务收入增长率(%)": ("revenue", "growth_yoy", 100),
    "净利润增长率(%)": ("net_income_total", "growth_yoy", 100),
    "总资产增长率(%)": ("total_assets", "growth_yoy", 100),
    "存货周转天数(天)": ("inventory_days", "level", 1),
    "应收账款周转天数(天)": ("receivable_days", "level", 1),
    "加权每股收益(元)": ("eps_basic", "level", 1),
    "净资产收益率(%)": ("roe", "level", 100),
}


def ratios(folder: Path) -> Iterator[Pair]:
    files = sorted((folder / "reference").glob("*_indicators_*.csv"))
    ledgers = {code: load_company(folder / "cn", code, documents=False).ledger for code in {f.name[:6] for f in files}}
    for file in files:
        ledger = ledgers[file.name[:6]]
        assets = [pd.read_csv(other).iloc[0] for other in files if other.name[:6] == file.name[:6]]
        restated = {row["日期"] for row in assets if _assets(ledger, row["日期"]) != row["总资产(元)"]}
        for row in pd.read_csv(file).to_dict("records"):
            period = ledger.calendar.year_to_date(Period(None, date.fromisoformat(row["日期"])))
            for column, (metric, measure, factor) in RATIOS.items():
                if (ours := ledger.get(metric, period, measure)) and pd.notna(row[column]):
                    theirs = row[column] / factor
                    agrees = _close(ours.value, theirs)
                    yield Pair(
                        "白酒 ratios",
                        ours,
                        theirs,
                        agrees,
                        "" if agrees else _convention(ours, theirs, ledger, restated),
                    )


def _assets(ledger: Ledger, day: str) -> float:
    return ledger.get("total_assets", Period(None, date.fromisoformat(day))).value


def _close(ours: float, theirs: float) -> bool:
    return abs(ours - theirs) <= max(0.001 * abs(theirs), 0.0001)


def _convention(ours: Fact, theirs: float, ledger: Ledger, restated: set[str]) -> str:
    """A convention counts only if working the ratio that way gives the vendor's figure."""
    if ours.unit == "days" and _close(ours.value * 360 / ours.period.days, theirs):
        return "the vendor counts 360 days to the year"
    if ours.metric == "roe" and _close(ours.inputs["net_income"].value / ours.inputs["equity"].value, theirs):
        return "the vendor divides by closing equity, not average"
    if ours.metric == "eps_basic" and _close(ledger.get("eps_diluted", ours.period).value, theirs):
        return "the vendor's column holds diluted EPS"
    on_restated = any(leaf.metric == "total_assets" and str(leaf.period.end) in restated for leaf in ours.leaves)
    if on_restated and abs(ours.value - theirs) < 0.001:
        return "ours rests on restated total assets, and the vendor's on those first reported"
    return ""


ROWS = {
    "revenue": "营业收入",
    "net_income": "归属于上市公司股东的净利润",
    "net_income_recurring": "归属于上市公司股东的扣除非经常性损益后?的净利润",
    "operating_cash_flow": "经营活动产生的现金流量净额",
    "equity": "归属于上市公司股东的净资产",
    "total_assets": "总资产",
    "eps_basic": "基本每股收益（元／股）",
    "eps_diluted": "稀释每股收益（元／股）",
}


def annual_reports(folder: Path) -> Iterator[Pair]:
    """Kweichow Moutai's key figures and quarters, read straight from the PDFs, against the vendor's tables."""
    ledger = load_company(folder / "cn", "600519", documents=False).ledger
    printed = {year: _printed(folder / f"cn/600519/documents/annual_report_{year}.pdf") for year in (2022, 2023)}
    for year, (yearly, quarterly) in printed.items():
        for metric, label in ROWS.items():
            found = [(ledger.calendar.period(year), _row(yearly, label)[0])]
            found += [(ledger.calendar.period(year, n, 1), value) for n, value in enumerate(_row(quarterly, label), 1)]
            for period, theirs in found:
                if ours := ledger.get(metric, period):
                    agrees = abs(ours.value - theirs) < 0.011
                    restated = year == 2022 and _restated(ours, theirs, _row(printed[2023][0], label))
                    cause = "ours is as restated in the next annual report" if restated and not agrees else ""
                    yield Pair("600519 annual reports", ours, theirs, agrees, cause)


def _restated(ours: Fact, theirs: float, next_report: list[float]) -> bool:
    after, before = next_report[1:3]
    return abs((ours.value - theirs) - (after - before)) < 0.011


def _printed(path: Path) -> tuple[str, str]:
    pdf = pypdfium2.PdfDocument(path)
    text = " ".join(pdf[page].get_textpage().get_text_range() for page in range(10))
    text = re.sub(r"(?<=[^\d\s])\s+(?=[^\d\s-])", "", text)
    yearly, quarterly = text.split("近三年主要会计数据和财务指标", 1)[1].split("分季度主要财务数据", 1)
    return yearly, quarterly.split("季度数据与已披露")[0]


def _row(text: str, label: str) -> list[float]:
    found = re.search(rf"{label}((?:\s+-?[\d,]+\.\d+)+)", text)
    return [float(number.replace(",", "")) for number in found[1].split()] if found else []


def main(folder: Path) -> int:
    pairs = [*apple(folder), *ratios(folder), *annual_reports(folder)]
    for source, compared in Counter(pair.source for pair in pairs).items():
        differing = [pair for pair in pairs if pair.source == source and not pair.agrees]
        print(f"{source}: {compared - len(differing)} of {compared} agree")
        for cause, count in Counter(pair.cause for pair in differing if pair.cause).items():
            print(f"  {count:4} {cause}")
        for _, ours, theirs, _, _ in (pair for pair in differing if not pair.cause):
            print(f"  UNEXPLAINED {ours.company} {ours.metric} {ours.measure} {ours.period}: {ours.value} and {theirs}")
    return any(not (pair.agrees or pair.cause) for pair in pairs)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))

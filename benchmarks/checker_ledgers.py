"""Ledgers for Chinese paragraphs about companies whose statements we lack.

The labelled figures give the true values. Every other line and period gets a decoy, so that a figure bound to the
wrong thing is called wrong, as it would be against real statements.
"""

import csv
import random
from collections.abc import Iterator
from datetime import date
from functools import cache
from pathlib import Path

from checker_corpus import Figure, Label, figures

from chatreport.ledger import Calendar, Company, Fact, Ledger, Period, Source, vocabulary

RESULTS = Path(__file__).with_name("checker_results.tsv")
CALENDAR = Calendar(date(2020, 12, 31), 2020)
UNITS = {"money": "CNY", "per_share": "CNY/share", "ratio": "ratio"}
LINES = [
    "revenue",
    "cost_of_revenue",
    "gross_profit",
    "selling_expense",
    "admin_expense",
    "finance_expense",
    "rd_expense",
    "operating_income",
    "pretax_income",
    "net_income",
    "net_income_recurring",
    "eps_basic",
    "operating_cash_flow",
    "inventory",
    "receivables",
    "cash",
    "equity",
    "contract_liabilities",
    "total_assets",
    "gross_margin",
    "operating_margin",
    "net_margin",
    "selling_ratio",
    "admin_ratio",
    "finance_ratio",
    "rd_ratio",
    "period_expense_ratio",
    "liabilities_to_assets",
    "roe",
]


@cache
def _summaries(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def paragraphs(data: Path, split: str) -> Iterator[tuple[str, str, Ledger, dict[str, Label]]]:
    """Each paragraph's name, its text under its title and date, its ledger, and its labels by figure."""
    for row in RESULTS.read_text("utf-8").splitlines():
        if not row.startswith(split):
            continue
        _, company, file, number, line, marks = row.split("\t")
        summary = _summaries(data / "corpus" / "broker_summaries" / f"{file}.csv")[int(number)]
        opening = f"# {summary['研报标题']}\n\n{summary['发布日期']}\n\n"
        text = opening + summary["研报文本"].splitlines()[int(line)]
        found = [figure for figure in figures(text) if figure.start >= len(opening)]
        marked = [_mark(mark, found) for mark in marks.split()]
        name = summary["研报标题"].split("(")[0].split("*")[-1].strip()
        ledger = _ledger(Company(company, name, "CNY"), file, marked)
        yield f"{company}/{file}:{number}", text, ledger, {figure.key: label for figure, _, label in marked}


def _mark(mark: str, found: list[Figure]) -> tuple[Figure, float, Label]:
    place, sign, metric, year, quarter, quarters, measure = mark.split(":")
    figure = found[int(place)]
    value = float(sign + figure.number.replace(",", "")) * figure.factor
    return figure, value, Label(metric, int(year), int(quarter), int(quarters), measure)


def _period(metric: str, year: int, quarter: int, quarters: int) -> Period:
    return CALENDAR.period(year, quarter, 0 if vocabulary()[metric].kind == "balance" else quarters)


def _ledger(company: Company, month: str, marked: list[tuple[Figure, float, Label]]) -> Ledger:
    known = [each for each in marked if each[2].metric in vocabulary()]
    chance = random.Random(company.id)
    # The last quarter whose statements were due by that month, or a later one that the paragraph reports.
    year, number = int(month[:4]), int(month[5:])
    due = year * 4 + (-2 if number < 5 else 0 if number < 9 else 1 if number < 11 else 2)
    last = max([due, *(label.year * 4 + label.quarter - 1 for _, _, label in known)])
    values = {
        (metric, _period(metric, at // 4, at % 4 + 1, quarters)): chance.uniform(0.05, 0.6)
        * (1e9 * quarters if vocabulary()[metric].unit == "money" else 1)
        for metric in sorted({*LINES, *(label.metric for _, _, label in known)} & vocabulary().keys())
        for at in range(last - 23, last + 1)
        for quarters in {1, at % 4 + 1}
    }
    given = {
        (label.metric, _period(label.metric, label.year, label.quarter, label.quarters)): value
        for _, value, label in known
        if label.measure == "level"
    }
    values |= given
    for _, value, label in sorted(known, key=lambda each: (-each[2].year, -each[2].quarter)):
        now = label.metric, _period(label.metric, label.year, label.quarter, label.quarters)
        base = label.metric, CALENDAR.previous(now[1]) if "qoq" in label.measure else CALENDAR.year_ago(now[1])
        if label.measure != "level" and base not in given:
            values[base] = values[now] / (1 + value) if "growth" in label.measure else values[now] - value
    source = Source("labels", "", "model-labelled")
    facts = (
        Fact(company.id, metric, period, value, UNITS[vocabulary()[metric].unit], date(year, number, 1), source)
        for (metric, period), value in sorted(values.items(), key=str)
    )
    return Ledger(company, CALENDAR, facts)

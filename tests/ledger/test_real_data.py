"""Figures read from real filings, and agreement between independent sources."""

from datetime import date
from functools import cache

import pytest

from benchmarks import ledger_agreement, ledger_loading
from chatreport.sources import load_company


@cache
def books(folder, company, as_of=None):
    return load_company(folder / "us", company, as_of, documents=False).ledger


def test_every_company_loads_and_passes_its_contracts(real_data):
    outcomes = ledger_loading.companies(real_data)
    assert (len(outcomes), {company: why for company, why in outcomes.items() if why}) == (33, {})


def test_only_the_broken_exports_are_refused(real_data):
    refused = {file: why for file, why in ledger_loading.exports(real_data).items() if why}
    assert {file.split("_")[0 if file[0].isdigit() else 1] for file in refused} == {"000001", "misscaled"}
    assert len(refused) == 4
    assert all("contract rule" in why for why in refused.values())


@pytest.mark.parametrize(
    ("compare", "at_least"),
    [(ledger_agreement.apple, 2800), (ledger_agreement.ratios, 130), (ledger_agreement.annual_reports, 42)],
)
def test_independent_sources_agree_or_the_cause_is_known(real_data, compare, at_least):
    pairs = list(compare(real_data))
    assert [pair for pair in pairs if not (pair.agrees or pair.cause)] == []
    assert sum(pair.agrees for pair in pairs) >= at_least


@pytest.mark.parametrize(
    ("company", "as_of", "metric", "when", "value"),
    [
        ("AAPL", None, "revenue", (2025, 4, 1), 102_466e6),
        ("WMT", None, "revenue", (2026,), 713_163e6),
        ("JPM", None, "revenue", (2025,), 182_447e6),
        ("AMD", None, "financing_cash_flow", (2021,), -1_895e6),
        ("KMB", None, "revenue", (2024,), 16_805e6),
        ("KMB", date(2025, 6, 1), "revenue", (2024,), 20_058e6),
        ("KMB", date(2025, 11, 15), "revenue", (2025, 1, 1), 4_054e6),
        ("KMB", date(2025, 12, 15), "revenue", (2024, 4, 1), 4_104e6),
        ("KMB", None, "revenue", (2023, 4, 1), 4_970e6),
        ("NVDA", None, "eps_diluted", (2022,), 0.385),
        ("NVDA", None, "eps_diluted", (2024,), 1.19),
        ("NVDA", date(2024, 3, 1), "eps_diluted", (2024,), 11.93),
        ("NVDA", date(2013, 3, 20), "revenue", (2013,), 4_280_159e3),
        ("AMZN", None, "revenue", (2024,), 637_959e6),
    ],
)
def test_figures_that_are_easy_to_get_wrong(real_data, company, as_of, metric, when, value):
    ledger = books(real_data, company, as_of)
    assert ledger.get(metric, ledger.calendar.period(*when)).value == pytest.approx(value)


@pytest.mark.parametrize(
    ("company", "end"),
    [
        ("ONTO", "2026-01-03"),
        ("KSS", "2026-01-31"),
        ("NVDA", "2025-01-26"),
        ("COST", "2025-08-31"),
        ("URBN", "2025-01-31"),
    ],
)
def test_where_fiscal_2025_ends(real_data, company, end):
    assert str(books(real_data, company).calendar.period(2025).end) == end


@pytest.mark.parametrize(
    ("market", "company", "as_of"), [("us", "NVDA", date(2025, 9, 1)), ("cn", "600309", date(2023, 6, 1))]
)
def test_nothing_is_later_than_the_date(real_data, market, company, as_of):
    dossier = load_company(real_data / market, company, as_of)
    days = [leaf.published for fact in dossier.ledger.facts for leaf in (fact, *fact.leaves)]
    days += [document.published for document in dossier.documents]
    days += [prices.frame.index[-1].date() for prices in (dossier.prices, dossier.benchmark, *dossier.indices)]
    days += [series.values.index[-1].date() for series in dossier.series]
    assert max(days) <= as_of
    assert (as_of - dossier.ledger.latest().end).days < 92

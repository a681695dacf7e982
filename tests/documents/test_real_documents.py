from datetime import date

import pytest

from chatreport.sources import load_company

# As the companies printed them: (folder, company, fiscal period, axis, number of parts, one part, its revenue).
PARTS = [
    ("us", "AAPL", (2026, 1, 1), "product", 5, "iPhone", 85_269e6),
    ("us", "AAPL", (2025, 4, 1), "region", 5, "Greater China", 14_493e6),
    ("us", "NVDA", (2026, 3, 1), "product", 5, "Data Center", 51_215e6),
    ("us", "NVDA", (2026, 2, 1), "segment", 2, "Graphics", 5_412e6),
    ("us", "MSFT", (2023, 4, 4), "segment", 3, "Intelligent Cloud", 87_907e6),
    ("us", "AMZN", (2024, 4, 4), "product", 7, "AWS", 107_556e6),
    ("us", "WMT", (2025, 4, 4), "segment", 4, "Walmart U.S.", 465_009e6),
    ("us", "COST", (2024, 4, 4), "product", 5, "Fresh Foods", 34_220e6),
    ("cn", "600519", (2023, 4, 4), "product", 3, "茅台酒", 126_589_066_691.89),
]


@pytest.mark.parametrize(("market", "company", "fiscal", "axis", "count", "part", "value"), PARTS)
def test_parts_of_revenue(real_data, market, company, fiscal, axis, count, part, value):
    ledger = load_company(real_data / market, company).ledger
    period = ledger.calendar.period(*fiscal)
    parts = {name: ledger.get("revenue", period, segment=name).value for name in ledger.segments(period)[axis]}
    assert (len(parts), parts[part]) == (count, value)
    assert sum(parts.values()) == pytest.approx(ledger.get("revenue", period).value)


def test_fourth_quarter_eps_comes_from_the_release(real_data):
    ledger = load_company(real_data / "us", "AAPL").ledger
    eps = ledger.get("eps_diluted", ledger.calendar.period(2025, 4, 1))
    assert (eps.value, eps.published, eps.source.title) == (1.85, date(2025, 10, 30), "Q4 FY25 earnings release")


@pytest.mark.parametrize(("as_of", "latest"), [(date(2025, 7, 30), "Q2 FY25"), (date(2025, 7, 31), "Q3 FY25")])
def test_an_undated_call_appears_on_the_day_it_was_held(real_data, as_of, latest):
    documents = load_company(real_data / "us", "AAPL", as_of).documents
    assert [one.title for one in documents if one.kind == "transcript"][-1] == f"{latest} earnings call"
    assert max(one.published for one in documents) <= as_of

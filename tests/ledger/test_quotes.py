from datetime import date

import pandas as pd
import pytest

from chatreport.ledger import Period
from chatreport.sources import load_company
from tests.ledger.filer import M, acme, period, save_prices

AS_OF = date(2025, 3, 2)  # a Sunday


@pytest.fixture
def dossier(tmp_path):
    def load(filer, as_of=AS_OF, **prices):
        save_prices(filer.save(tmp_path / "ACME") / "prices.csv", **prices)
        return load_company(tmp_path, "ACME", as_of)

    return load


def values(dossier, *metrics):
    return [fact and fact.value for fact in map(dossier.ledger.quote, metrics)]


def with_split(filer):
    """Two for one, between the annual report and the first quarter's."""

    def quarter(eps, shares):
        return {
            period(2024, 1, 1): {"EarningsPerShareBasic": eps, "WeightedAverageNumberOfSharesOutstandingBasic": shares}
        }

    filer.file("2025-02-10", quarter(0.5, 100 * M))
    return filer.file("2025-05-01", quarter(0.25, 200 * M), "10-Q")


def test_market_facts_are_of_the_last_price_by_the_date(dossier):
    found = dossier(acme(), close=lambda day: 99.0 if day > AS_OF else 40.0 if day.year == 2025 else 32.0)
    assert found.ledger.quote("price").period.end == date(2025, 2, 28)
    assert values(found, "price", "high_52w", "low_52w", "return_1y") == [40, 40, 32, 0.25]
    assert values(found, "market_cap", "pe_ttm", "pb") == [4000 * M, 20, 4]
    assert {source.file for source in found.ledger.quote("pe_ttm").sources} == {
        "ACME/prices.csv",
        "ACME/companyfacts.json",
    }


def test_a_few_months_of_prices_give_no_52_week_range(dossier):
    assert values(dossier(acme(), first="2024-10-01"), "high_52w", "return_1y") == [None, None]


@pytest.mark.parametrize(
    ("filer", "refused", "why"),
    [
        (acme(NetIncomeLoss=-200 * M, EarningsPerShareBasic=-2), "pe_ttm", "made a loss"),
        (acme(StockholdersEquity=-5 * M), "pb", "book value is negative"),
        (acme(currency="EUR"), "pb", "the price is in USD and the statements in EUR"),
        (acme(form="20-F"), "market_cap", "depositary receipt"),
        (acme(CommonStockSharesOutstanding=10 * M), "market_cap", "one class of several"),
        (with_split(acme()), "market_cap", "split falls between"),
        (
            acme().file("2025-02-10", {Period(None, date(2024, 6, 28)): {"EntityPublicFloat": 15_000 * M}}),
            "pe_ttm",
            "restated for a split",
        ),
    ],
)
def test_a_misleading_multiple_is_refused_with_the_reason(dossier, filer, refused, why):
    found = dossier(filer)
    assert values(found, "price", refused) == [40, None]
    assert any(why in note for note in found.notes)


def test_a_receipts_ratio_is_applied_once_it_is_given(dossier, tmp_path, monkeypatch):
    (tmp_path / ".toml").write_text("[data.companies.acme]\nshares_per_receipt = 5")
    monkeypatch.setenv("CHATREPORT_CONFIG", str(tmp_path / ".toml"))
    assert values(dossier(acme(form="20-F")), "market_cap") == [800 * M]


def test_an_adjusted_close_is_no_price(dossier):
    found = dossier(acme(), last="2025-09-01", close=lambda day: 40 + day.toordinal() % 97 / 7.123, adjusted=False)
    assert values(found, "price", "market_cap") == [None, None]
    assert any("only adjusted prices" in note for note in found.notes)


def test_the_average_traded_price_stands_in_for_an_adjusted_close(tmp_path):
    days = pd.bdate_range("2024-01-02", "2025-09-01")
    close = [36.0 if day.year < 2025 or day.month < 6 else 40.0 for day in days]
    table = pd.DataFrame({"Date": days, "Close": close, "High": close, "Low": close, "Volume": 1000, "Amount": 40_000})
    table.to_csv(acme().save(tmp_path / "ACME") / "prices.csv", index=False)
    found = load_company(tmp_path, "ACME", AS_OF)
    assert values(found, "price", "market_cap") == [40, 4000 * M]
    assert found.ledger.quote("price").sources[0].place == "turnover over volume on 2025-02-28"
    assert any("average traded price" in note for note in found.notes)


def test_prices_restated_for_a_later_split_are_put_back_as_traded(dossier):
    found = dossier(with_split(acme()), date(2025, 2, 10), last="2025-06-02", close=lambda day: 20.0)
    assert values(found, "price", "market_cap") == [40, 4000 * M]
    assert found.splits == []


def test_traded_prices_across_a_recorded_split_give_a_return_and_no_range(dossier):
    prices = {"last": "2025-06-02", "close": lambda day: 40.0 if day < date(2025, 4, 1) else 22.0, "adjusted": False}
    found = dossier(with_split(acme()), date(2025, 6, 2), **prices)
    assert values(found, "return_1y", "high_52w", "market_cap") == [pytest.approx(0.1), None, 4400 * M]


def test_the_benchmark_is_a_broad_index_and_series_wait_for_their_release(dossier, tmp_path):
    for fund in ("QQQ", "SPY", "XLK"):
        save_prices(tmp_path / "market" / f"{fund}.csv")
    months = "\n".join(
        f"{day},{300 + n}" for n, day in enumerate(("2024-11-01", "2024-12-01", "2025-01-01", "2025-02-01"))
    )
    (tmp_path / "market" / "cpi.csv").write_text(f"observation_date,CPIAUCSL\n{months}")
    found = dossier(acme(), date(2025, 2, 20))
    assert (found.benchmark.source.file, found.benchmark.frame.index[-1].date()) == (
        "market/SPY.csv",
        date(2025, 2, 20),
    )
    assert list(found.series[0].values) == [300, 301]

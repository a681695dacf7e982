from dataclasses import replace
from datetime import date

import pytest

from chatreport.errors import BadInput
from chatreport.ledger.rules import TURNS, cagr, net_claims
from tests.ledger.filer import fact, ledger, period

YEAR, BEFORE = period(2024), period(2023)


def two_years(metric, before, now, **more):
    return [fact(metric, BEFORE, before, **more), fact(metric, YEAR, now, **more)]


def balances(metric, opening, closing):
    return [fact(metric, BEFORE.close, opening), fact(metric, YEAR.close, closing)]


@pytest.mark.parametrize(
    ("before", "now", "word"), [(-100, 50, "扭亏"), (50, -20, "转亏"), (-100, -40, "减亏"), (-40, -100, "亏损扩大")]
)
def test_a_loss_has_a_word_and_no_growth_rate(before, now, word):
    books = ledger(*two_years("net_income", before, now))
    assert books.get("net_income", YEAR, "growth_yoy") is None
    assert TURNS[books.turn("net_income", YEAR)]["zh"] == word


@pytest.mark.parametrize(("before", "growth", "note"), [(100, 2, ""), (3, 99, "tiny base")])
def test_growth_by_200_percent_is_three_times_and_a_tiny_base_is_flagged(before, growth, note):
    books = ledger(*two_years("revenue", before, 300))
    found = books.get("revenue", YEAR, "growth_yoy")
    assert (found.value, found.note, books.turn("revenue", YEAR)) == (growth, note, None)


def test_no_growth_from_nothing():
    assert ledger(*two_years("revenue", 0, 300)).get("revenue", YEAR, "growth_yoy") is None


def test_cagr_counts_intervals_and_needs_positive_ends():
    first, last = fact("revenue", period(2020), 350), fact("revenue", YEAR, 763)
    assert round(cagr(first, last).value, 3) == 0.215
    assert cagr(replace(first, value=-350), last) is None
    assert cagr(replace(first, period=period(2020, 4, 1)), last) is None


def test_a_margin_moves_in_points():
    books = ledger(*two_years("revenue", 100, 200), *two_years("gross_profit", 20, 44))
    change = books.get("gross_margin", YEAR, "change_yoy")
    assert (change.value, change.unit) == (pytest.approx(0.02), "points")
    assert books.get("gross_margin", YEAR, "growth_yoy") is None


def test_roe_is_on_average_equity():
    roe = ledger(fact("net_income", YEAR, 30), *balances("equity", 100, 200)).get("roe", YEAR)
    assert (roe.value, roe.note) == (0.2, "")


def test_a_quarters_roe_says_that_it_is_annualised():
    quarter = period(2024, 1, 1)
    equity = fact("equity", BEFORE.close, 100), fact("equity", quarter.close, 200)
    roe = ledger(fact("net_income", quarter, 7.5), *equity).get("roe", quarter)
    assert (roe.value, roe.note) == (0.2, "annualised")


@pytest.mark.parametrize("equity", [balances("equity", -100, 200), balances("equity", 100, 200)[1:]])
def test_no_roe_on_negative_or_closing_equity_alone(equity):
    assert ledger(fact("net_income", YEAR, 30), *equity).get("roe", YEAR) is None


def test_a_banks_roe_leaves_out_preferred_shares_on_both_sides():
    profit = fact("net_income", YEAR, 33), fact("net_income_common", YEAR, 30)
    books = ledger(*profit, *balances("equity", 150, 250), *balances("preferred_equity", 50, 50), sector="bank")
    assert books.get("roe", YEAR).value == 0.2


def test_days_use_the_right_flow_and_the_periods_own_length():
    stocks = [each for metric in ("inventory", "receivables", "payables") for each in balances(metric, 50, 150)]
    books = ledger(fact("revenue", YEAR, 1000), fact("cost_of_revenue", YEAR, 500), *stocks)
    days = [books.get(f"{name}_days", YEAR).value for name in ("inventory", "payable", "receivable")]
    assert days == pytest.approx([73.2, 73.2, 36.6])


def test_liabilities_to_assets_is_not_borrowings_to_assets():
    lines = {"total_assets": 1000, "total_liabilities": 795, "debt": 300}
    books = ledger(*(fact(metric, YEAR.close, value) for metric, value in lines.items()))
    assert books.get("liabilities_to_assets", YEAR).value == 0.795


def test_the_enterprise_value_bridge():
    assert 1000 + net_claims(debt=300, preferred=20, minorities=50, cash=120, associates=50) == 1200


def test_debt_is_the_borrowings_there_are_unless_one_has_gone_untagged():
    quarter = period(2025, 1, 1)
    year_end = fact("short_term_borrowings", YEAR.close, 10), fact("long_term_debt", YEAR.close, 90)
    books = ledger(*year_end, fact("short_term_borrowings", quarter.close, 12))
    assert (books.get("debt", YEAR).value, books.get("debt", quarter)) == (100, None)


def test_a_bank_has_its_own_lines_and_no_meaningless_ones():
    lines = {
        "net_interest_income": 70,
        "noninterest_income": 30,
        "gross_profit": 100,
        "operating_cash_flow": 5,
        "capex": 1,
    }
    books = ledger(*(fact(metric, YEAR, value) for metric, value in lines.items()), sector="bank")
    assert books.get("revenue", YEAR).value == 100
    assert [books.get(metric, YEAR) for metric in ("gross_profit", "gross_margin", "free_cash_flow")] == [None] * 3


def test_currencies_are_never_mixed():
    books = ledger(
        fact("revenue", BEFORE, 90, unit="EUR"), fact("revenue", YEAR, 100), fact("net_income", YEAR, 9, unit="EUR")
    )
    assert (books.get("revenue", YEAR, "growth_yoy"), books.get("net_margin", YEAR)) == (None, None)


@pytest.mark.parametrize("status", ["guidance", "consensus", "estimate"])
def test_an_expectation_is_never_an_actual(status):
    hoped = fact("revenue", YEAR, 120, status=status)
    books = ledger(fact("revenue", BEFORE, 100), hoped, replace(hoped, measure="growth_yoy", value=0.2, unit="ratio"))
    assert (books.get("revenue", YEAR), books.latest(), books.expected("revenue", YEAR)) == (None, BEFORE, [hoped])


def test_a_segment_s_estimate_is_not_the_company_s():
    part = replace(fact("revenue", YEAR, 30, status="estimate"), segment="Cloud", axis="business")
    books = ledger(fact("revenue", BEFORE, 100), part)
    assert (books.expected("revenue", YEAR), books.expected("revenue", YEAR, segment="Cloud")) == ([], [part])


def test_a_users_own_metric_is_in_the_ledger():
    books = ledger(*two_years("tonnes_shipped", 100, 125, unit="tonnes"))
    assert books.metrics["tonnes_shipped"].name() == "tonnes shipped"
    assert books.get("tonnes_shipped", YEAR, "growth_yoy").value == 0.25


def test_a_ledger_without_results_says_so():
    with pytest.raises(BadInput, match="income statement"):
        ledger(fact("cash", YEAR.close, 5)).latest()


def test_a_derived_fact_is_known_only_when_its_last_input_is():
    books = ledger(fact("revenue", YEAR, 100, "2025-02-01"), fact("net_income", YEAR, 10, "2025-03-01"))
    assert books.get("net_margin", YEAR).published == date(2025, 3, 1)


@pytest.mark.parametrize(("invested", "total"), [(40, None), (4, 10)])
def test_cash_alone_is_no_total_when_larger_investments_have_lost_their_tag(invested, total):
    lines = [*balances("cash", 10, 10), fact("short_term_investments", BEFORE.close, invested)]
    found = ledger(*lines).get("liquid_assets", YEAR)
    assert (found and found.value) == total
    assert ledger(lines[-1]).get("liquid_assets", BEFORE) is None

from datetime import date, timedelta
from itertools import accumulate, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatreport.ledger import Calendar, Company, Ledger, Period
from chatreport.ledger.periods import fit_calendar
from tests.ledger.filer import CALENDAR, fact, ledger, period

DAY = timedelta(days=1)


@st.composite
def week_calendars(draw):
    """Six years of quarter ends for a 52/53-week filer, with even quarters or a grocer's or a warehouse club's."""
    weeks = draw(st.sampled_from([(13, 13, 13, 13), (16, 12, 12, 12), (12, 12, 12, 16)]))
    long_year = draw(st.integers(0, 5))
    lengths = [n + (year == long_year and quarter == 3) for year in range(6) for quarter, n in enumerate(weeks)]
    first = draw(st.dates(date(2000, 1, 1), date(2030, 1, 1)))
    return [first + timedelta(weeks=total) for total in accumulate(lengths, initial=0)]


def year_to_date(ends):
    return [Period(ends[index // 4 * 4] + DAY, ends[index + 1]) for index in range(len(ends) - 1)]


@given(week_calendars())
def test_a_fitted_calendar_gives_back_every_quarter(ends):
    calendar = fit_calendar(year_to_date(ends))
    for index, (before, end) in enumerate(pairwise(ends)):
        quarter = calendar.shift(Period(None, end), quarters=1)
        assert quarter == Period(before + DAY, end)
        assert calendar.fiscal(quarter)[1] == index % 4 + 1


@given(week_calendars(), st.lists(st.integers(-(10**9), 10**9), min_size=24, max_size=24), st.data())
def test_any_run_of_quarters_is_recovered_from_cumulative_figures(ends, quarters, data):
    spans = year_to_date(ends)
    reported = [fact("net_income", span, sum(quarters[i // 4 * 4 : i + 1])) for i, span in enumerate(spans)]
    books = Ledger(Company("ACME", "Acme", "USD"), fit_calendar(spans), reported)
    length = data.draw(st.integers(1, 4))
    last = data.draw(st.integers(length, 24))
    assert books.get("net_income", Period(ends[last - length] + DAY, ends[last])).value == sum(
        quarters[last - length : last]
    )


@given(st.integers(1990, 2040), st.integers(1, 4), st.integers(1, 4), st.integers(-40, 40))
def test_shifting_is_reversible_and_periods_abut(year, quarter, length, by):
    span = period(year, quarter, length)
    assert CALENDAR.shift(CALENDAR.shift(span, by), -by) == span
    assert CALENDAR.previous(span).end + DAY == span.start
    assert (CALENDAR.fiscal(span), span.quarters) == ((year, quarter), length)


def test_quarters_come_from_subtraction_and_so_does_their_growth():
    books = ledger(*(fact("revenue", period(2024, n, n), v) for n, v in enumerate([464, 834, 1231], 1)))
    assert [books.get("revenue", quarter).value for quarter in books.periods(1)] == [464, 370, 397]
    assert round(books.get("revenue", period(2024, 3, 1), "growth_qoq").value, 3) == 0.073
    assert books.get("revenue", period(2024, 3, 1)).formula == "nine_months_fy24 - h1_fy24"


def test_trailing_year_is_last_year_plus_this_year_to_date_less_last_year_to_date():
    spans = period(2023), period(2023, 2, 2), period(2024, 2, 2)
    revenue = [fact("revenue", span, value) for span, value in zip(spans, (1000, 400, 600), strict=True)]
    profit = [fact("net_income", span, value) for span, value in zip(spans, (100, 80, 280), strict=True)]
    books, trailing = ledger(*revenue, *profit), period(2024, 2, 4)
    assert books.get("revenue", trailing).value == 1200
    assert books.get("net_margin", trailing).value == 0.25


def test_trailing_year_from_single_quarters_alone():
    quarters = [fact("revenue", period(year, n, 1), 10 * n) for year in (2023, 2024) for n in (1, 2, 3)]
    assert ledger(*quarters, fact("revenue", period(2023), 100)).get("revenue", period(2024, 3, 4)).value == 100


def test_one_quarter_is_never_made_into_a_year():
    assert ledger(fact("revenue", period(2024, 1, 1), 100)).get("revenue", period(2024, 1, 4)) is None


def test_a_company_that_reports_halves_has_no_quarters():
    books = ledger(fact("revenue", period(2024, 2, 2), 40), fact("revenue", period(2024), 100))
    assert books.periods(1) == []
    assert (books.latest(), books.get("revenue", books.latest()).value) == (period(2024, 4, 2), 60)


@pytest.mark.parametrize(("metric", "unit"), [("eps_diluted", "USD/share"), ("shares_diluted", "shares")])
def test_eps_and_weighted_shares_are_never_subtracted(metric, unit):
    books = ledger(fact(metric, period(2024), 4, unit=unit), fact(metric, period(2024, 3, 3), 3, unit=unit))
    assert books.get(metric, period(2024, 4, 1)) is None


def test_a_balance_is_taken_at_the_close_and_never_summed():
    books = ledger(*(fact("cash", period(2024, n).close, 10 * n) for n in (1, 2, 3, 4)))
    assert books.get("cash", period(2024)).value == 40


@pytest.mark.parametrize(
    ("ends", "names", "label"),
    [
        (["2024-01-28", "2025-01-26", "2026-01-25"], [2024, 2025, 2026], "FY26"),
        (["2024-02-03", "2025-02-01", "2026-01-31"], [2023, 2024, 2025], "FY25"),
        (["2023-12-30", "2024-12-28", "2026-01-03"], [2022, 2024, 2024], "FY25"),
        (["2024-06-30", "2025-06-30", "2026-06-30"], [2024, 2025, 2025], "FY26"),
    ],
    ids=["named for its end", "retailer", "53 weeks into January, mistyped", "one mistyped year"],
)
def test_fiscal_years_take_the_companys_own_names(ends, names, label):
    days = list(map(date.fromisoformat, ends))
    years = [Period(before + DAY, end) for before, end in pairwise(days)]
    assert fit_calendar(years, zip(days, names, strict=True)).label(years[-1]) == label


def test_years_from_before_a_changed_year_end_fall_off_the_calendar():
    old, new = Period(date(2021, 12, 1), date(2022, 11, 30)), period(2023)
    calendar = fit_calendar([old, Period(date(2022, 9, 1), date(2022, 11, 30)), new, period(2024)])
    assert (calendar.align(old), calendar.align(new)) == (None, new)


def test_a_vendors_month_end_finds_the_fiscal_period():
    calendar = Calendar(date(2024, 9, 28), 2024, [date(2023, 9, 30), date(2024, 9, 28)])
    assert calendar.align(Period(date(2023, 10, 1), date(2024, 9, 30))).end == date(2024, 9, 28)
    assert calendar.align(Period(date(2024, 9, 1), date(2024, 9, 30))) is None

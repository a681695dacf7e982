from datetime import date

import pytest

from chatreport.errors import BadInput
from chatreport.ledger import Period
from chatreport.sources import load_company
from tests.ledger.filer import Filer, M, acme, period

CONTRACTS = "RevenueFromContractWithCustomerExcludingAssessedTax"
YEAR, Q4 = period(2024), period(2024, 4, 1)


@pytest.fixture
def read(tmp_path):
    def books(filer, as_of=None):
        filer.save(tmp_path / "ACME")
        return load_company(tmp_path, "ACME", as_of and date.fromisoformat(as_of)).ledger

    return books


def revenue(values):
    return {when: {"Revenues": value * M} for when, value in values.items()}


def divested():
    """A fifth of the business is moved to discontinued operations in the second quarter of 2024."""
    filer = Filer().file("2023-05-01", revenue({period(2023, 1, 1): 100}), "10-Q")
    filer.file("2023-08-01", revenue({period(2023, 2, 1): 100, period(2023, 2, 2): 200}), "10-Q")
    filer.file("2023-11-01", revenue({period(2023, 3, 1): 100, period(2023, 3, 3): 300}), "10-Q")
    filer.file("2024-02-01", revenue({period(2023): 400}))
    filer.file("2024-05-01", revenue({period(2024, 1, 1): 110, period(2023, 1, 1): 100}), "10-Q")
    halves = {period(2024, 2, 1): 88, period(2024, 2, 2): 176, period(2023, 2, 1): 80, period(2023, 2, 2): 160}
    return filer.file("2024-08-01", revenue(halves), "10-Q")


def test_a_restated_quarter_is_worked_out_from_the_restated_half(read):
    books = read(divested())
    first = period(2024, 1, 1)
    assert books.get("revenue", first).value == 88 * M
    assert [fact.value for fact in books.superseded("revenue", first)] == [110 * M]
    assert books.get("revenue", period(2024, 2, 1), "growth_qoq").value == 0


def test_arithmetic_does_not_cross_a_restatement(read):
    books = read(divested().file("2024-09-01", revenue({period(2023): 320}), "8-K"))
    assert books.get("revenue", period(2023, 4, 1)).value == 100 * M  # not 320 less 300
    assert books.get("revenue", period(2024, 1, 1), "growth_qoq") is None
    assert [fact.value for fact in books.history("revenue", books.periods(1))] == [88 * M, 88 * M]
    assert books.get("revenue", period(2024, 2, 4)).value == 336 * M


def test_a_restatement_is_unknown_before_it_is_published(read):
    books = read(divested(), "2024-07-31")
    assert (books.latest(), books.get("revenue", period(2023, 2, 1)).value) == (period(2024, 1, 1), 100 * M)


def test_no_fourth_quarter_from_a_restated_year_and_an_unrestated_nine_months(read):
    filer = Filer().file("2024-02-01", revenue({period(2023): 400}))
    filer.file("2024-11-01", revenue({period(2024, 3, 3): 330}), "10-Q")
    filer.file("2025-02-01", {Q4: {"NetIncomeLoss": 9 * M}})
    books = read(filer.file("2025-02-01", revenue({YEAR: 352, period(2023): 320})))
    assert (books.get("revenue", Q4), books.latest()) == (None, YEAR)


def test_a_line_that_was_never_repeated_is_still_broken_by_restated_revenue(read):
    filer = divested().file("2024-02-01", {period(2023): {"OperatingIncomeLoss": 40 * M}})
    books = read(filer.file("2024-08-01", {period(2023, 2, 2): {"OperatingIncomeLoss": 16 * M}}, "10-Q"))
    assert books.get("operating_income", period(2023, 4, 2)) is None


def test_rounding_to_millions_is_no_restatement(read):
    filer = Filer().file("2024-02-01", {period(2023): {"Revenues": 12_345_000}})
    books = read(filer.file("2025-02-01", revenue({period(2023): 12, YEAR: 15})))
    assert (books.get("revenue", period(2023)).value, books.restatements("revenue")) == (12_345_000, [])


def split_ten_for_one():
    def year(eps, shares):
        return {
            "Revenues": 900 * M,
            "EarningsPerShareDiluted": eps,
            "WeightedAverageNumberOfDilutedSharesOutstanding": shares,
        }

    filer = Filer().file("2024-02-01", {period(2022): year(3.85, 10 * M), period(2023): year(11.93, 10 * M)})
    return filer.file("2025-02-01", {period(2023): year(1.19, 100 * M), YEAR: year(2.94, 100 * M)})


@pytest.mark.parametrize(("as_of", "eps"), [(None, [0.385, 1.19]), ("2024-06-01", [3.85, 11.93])])
def test_all_per_share_history_is_on_the_basis_of_the_date(read, as_of, eps):
    books = read(split_ten_for_one(), as_of)
    assert [books.get("eps_diluted", period(year)).value for year in (2022, 2023)] == pytest.approx(eps)
    assert books.get("eps_diluted", period(2023), "growth_yoy").value == pytest.approx(2.1, abs=0.01)


def test_eps_as_first_reported_can_still_be_found(read):
    assert 11.93 in [fact.value for fact in read(split_ten_for_one()).superseded("eps_diluted", period(2023))]


@pytest.mark.parametrize("slip", [1895 * M, -1_895_000])
def test_a_flipped_sign_or_scale_in_a_later_filing_is_ignored(read, slip):
    tag = "NetCashProvidedByUsedInFinancingActivities"
    filer = acme().file("2025-02-10", {YEAR: {tag: -1895 * M}}).file("2026-02-10", {YEAR: {tag: slip}})
    assert read(filer).get("financing_cash_flow", YEAR).value == -1895 * M


def test_a_proxy_statement_is_not_a_source(read):
    assert (
        read(acme().file("2025-04-01", {YEAR: {"NetIncomeLoss": 7}}, "DEF 14A")).get("net_income", YEAR).value
        == 200 * M
    )


@pytest.mark.parametrize(
    ("flows", "balances", "sector", "total"),
    [
        ({"Revenues": 713, CONTRACTS: 706}, {}, "general", 713),
        ({"Revenues": 9, CONTRACTS: 706}, {}, "general", 706),
        ({CONTRACTS: 20, "InterestIncomeExpenseNet": 70, "NoninterestIncome": 30}, {"Deposits": 800}, "bank", 100),
        ({"Revenues": 180, "InterestIncomeExpenseNet": 70, "NoninterestIncome": 30}, {"Deposits": 800}, "bank", 100),
        ({"Revenues": 320, CONTRACTS: 10, "PremiumsEarnedNet": 280}, {}, "insurer", 320),
        ({CONTRACTS: 10, "PremiumsEarnedNet": 280}, {}, "insurer", None),
        ({CONTRACTS: 4, "OperatingLeaseLeaseIncome": 96}, {"RealEstateInvestmentPropertyNet": 900}, "reit", None),
    ],
    ids=[
        "total",
        "a note's total",
        "bank",
        "bank, gross",
        "insurer",
        "insurer, narrow tag alone",
        "REIT, narrow tag alone",
    ],
)
def test_revenue_is_the_total_and_never_a_narrow_tag(read, flows, balances, sector, total):
    columns = {YEAR: {"NetIncomeLoss": 5, **flows}, YEAR.close: {"Assets": 1000, **balances}}
    books = read(Filer().file("2025-02-01", columns))
    found = books.get("revenue", YEAR)
    assert (books.company.sector, found and found.value) == (sector, total)


def test_a_tag_from_an_annual_note_is_not_set_against_the_quarterly_line(read):
    face, footnote = "DepreciationAndAmortization", "DepreciationDepletionAndAmortization"
    filer = Filer().file("2024-11-01", {period(2024, 3, 3): {"Revenues": 9, face: 75}}, "10-Q")
    filer.file("2025-02-01", {YEAR: {"Revenues": 12, face: 100, footnote: 80}})
    assert read(filer).get("depreciation", Q4).value == 25


def test_total_profit_is_the_parents_only_when_there_are_no_minorities(read):
    assert read(Filer().file("2025-02-01", {YEAR: {"ProfitLoss": 50}})).get("net_income", YEAR).value == 50
    shared = {"ProfitLoss": 50, "NetIncomeLossAttributableToNoncontrollingInterest": 8}
    assert read(Filer().file("2025-02-01", {YEAR: shared})).get("net_income", YEAR).value == 42


def test_short_term_debt_alone_does_not_pass_for_debt(read):
    assert read(acme().file("2025-02-10", {YEAR.close: {"CommercialPaper": 5 * M}})).get("debt", YEAR) is None


def test_an_opening_balance_under_a_new_standard_is_not_the_closing_one(read):
    filer = acme().file("2025-05-01", {Period(None, date(2025, 1, 1)): {"Assets": 3300 * M}}, "10-Q")
    assert read(filer).get("total_assets", YEAR).value == 3000 * M


def test_ifrs_in_the_reporting_currency_and_not_its_translation(read):
    filer = Filer(taxonomy="ifrs-full", currency="TWD")
    filer.file("2025-04-01", {YEAR: {"Revenue": 3200}, period(2023): {"Revenue": 2000}}, "20-F")
    filer.currency = "USD"
    found = read(filer.file("2025-04-01", {YEAR: {"Revenue": 100}}, "20-F")).get("revenue", YEAR)
    assert (found.value, found.unit, found.source.title) == (3200, "TWD", "20-F filed 2025-04-01")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_file_is_known_by_its_content_in_any_encoding(tmp_path, encoding):
    acme().save(tmp_path, "download.txt", encoding)
    assert load_company(tmp_path, "ACME").ledger.get("revenue", YEAR).value == 2000 * M


@pytest.mark.parametrize(
    "text",
    [
        '{"cik": 1, "entityName": "A", "facts": {"us-gaap": {"Revenues"',
        '{"cik": 1, "entityName": "A", "facts": []}',
        '{"cik": 1, "entityName": "A", "facts": {}}',
        '{"cik": 1, "entityName": "A", "facts": {"us-gaap": {"Revenues": {"units": {"USD": [{"val": 1}]}}}}}',
        '{"cik": 1, "facts": ' + "[" * 100_000,
    ],
    ids=["cut short", "wrong shape", "empty", "no dates", "nested"],
)
def test_a_damaged_file_is_refused_by_name(tmp_path, text):
    (tmp_path / "facts.json").write_text(text)
    with pytest.raises(BadInput, match=r"facts\.json.*Fetch it again"):
        load_company(tmp_path, "ACME")

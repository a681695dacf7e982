import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pandas as pd
import pytest

from chatreport.errors import BadInput
from chatreport.sources import load_company
from data_contracts import engine, gate
from tests.ledger.filer import M, acme, period, save_prices, save_table

AS_OF = date(2025, 4, 1)
YEAR = period(2024)
SOUND = [("revenue", YEAR, 2000 * M, "USD"), ("net_income", YEAR, 200 * M, "USD")]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "ACME").mkdir()
    return tmp_path / "ACME"


def check(folder, as_of=AS_OF, lang="en"):
    dossier = load_company(folder.parent, "ACME", as_of, lang=lang)
    validation = gate.validate(dossier)
    return validation, validation.apply(dossier)


def failed(validation):
    return {result.rule for result in validation.results if result.failed}


def balance_sheet(year, assets, liabilities, equity, name="total_equity"):
    lines = {"total_assets": assets, "total_liabilities": liabilities, name: equity}
    return [(metric, period(year).close, value * M, "USD") for metric, value in lines.items()]


def test_sound_data_pass_and_the_results_can_be_saved(folder):
    save_prices(acme().save(folder) / "prices.csv", last="2025-04-01")
    validation, _ = check(folder)
    assert (validation.gaps, failed(validation)) == ([], set())
    assert {result.table for result in validation.results} == {"figures", "statements", "prices", "freshness"}
    assert gate.Validation.model_validate_json(validation.model_dump_json()) == validation


@pytest.mark.parametrize(
    ("rows", "rule"),
    [
        (balance_sheet(2024, 1000, 600, 350), "assets_equal_claims"),
        (balance_sheet(2024, 1000, 600, 450, "equity"), "assets_equal_claims"),
        (balance_sheet(2024, 1000, 600, 200, "equity"), "assets_equal_claims"),
        ([("revenue", period(2023), -5 * M, "USD")], "not_negative"),
        ([("operating_cash_flow", YEAR, 1e19, "USD")], "finite"),
        ([("revenue", YEAR, 2100 * M, "USD")], "no_duplicates"),
        ([("revenue", period(2023), 1_600_000, "USD")], "one_scale_over_time"),
        ([("revenue", period(2024, 3, 3), 2500 * M, "USD")], "year_to_date_grows"),
        ([("revenue", period(2024, n, 1), 500 * n * M, "USD") for n in (1, 2, 3, 4)], "quarters_add_up"),
        ([("eps_diluted", YEAR, 0.000002, "USD/share")], "eps_not_scaled"),
    ],
)
def test_failed_core_data_stop_the_run_with_file_row_and_rule(folder, rows, rule):
    save_table(folder / "mine.csv", *SOUND, *rows)
    with pytest.raises(BadInput, match=rf"ACME/mine\.csv, \w*\d+.*contract rule {rule}"):
        check(folder)


def test_a_figure_reported_before_its_period_ended_is_refused(folder):
    early = [(*row, "2024-06-01") for row in SOUND]
    save_table(folder / "mine.csv", *early, header="metric,period_start,period_end,value,unit,published")
    with pytest.raises(BadInput, match="period_has_ended"):
        check(folder)


def test_a_vendors_file_in_millions_is_refused(folder):
    rows = "Total Revenue,2000.0,1600.0\nOperating Revenue,2000.0,1600.0\nNet Income Common Stockholders,200.0,150.0"
    (folder / "income.csv").write_text(f",2024-12-31,2023-12-31\nTax Effect Of Unusual Items,0.0,0.0\n{rows}")
    with pytest.raises(BadInput, match="amounts_are_whole"):
        check(folder)


def test_small_amounts_in_a_stated_unit_stand_unless_eps_disproves_them(folder):
    rows = [("revenue", YEAR, 2000, "USD"), ("net_income", YEAR, 200, "USD")]
    save_table(folder / "mine.csv", *rows)
    validation, passed = check(folder)
    assert (len(validation.gaps), passed.ledger.get("revenue", YEAR).value) == (1, 2000)
    save_table(folder / "mine.csv", *rows, ("eps_diluted", YEAR, 2, "USD/share"))
    with pytest.raises(BadInput, match="implies only 100 shares"):
        check(folder)


def test_statements_on_two_scales_are_refused(folder):
    save_table(folder / "balance.csv", *balance_sheet(2024, 90_000, 60_000, 30_000))
    save_table(
        folder / "income.csv", *((m, YEAR, 2 * M, "USD") for m in ("revenue", "net_income", "income_tax", "capex"))
    )
    with pytest.raises(BadInput, match=r"income\.csv.*same_scale_as_assets"):
        check(folder)


def test_of_two_tables_on_different_scales_neither_is_trusted(folder):
    save_table(folder / "a.csv", *((metric, when, value / 1000, unit) for metric, when, value, unit in SOUND))
    save_table(folder / "b.csv", *SOUND)
    with pytest.raises(BadInput, match="same_scale_as_others"):
        check(folder)


def test_a_mis_scaled_table_beside_filings_is_only_left_out(folder):
    save_table(acme().save(folder) / "vendor.csv", ("revenue", YEAR, 2 * M, "USD"), ("capex", YEAR, 90_000, "USD"))
    validation, passed = check(folder)
    assert [gap.split(":")[0] for gap in validation.gaps] == ["Nothing is taken from ACME/vendor.csv"]
    assert passed.ledger.get("capex", YEAR) is None


def test_minorities_that_a_file_does_not_list_are_no_fault(folder):
    save_table(folder / "mine.csv", *SOUND, *balance_sheet(2024, 1000, 600, 370, "equity"))
    assert failed(check(folder)[0]) == set()


@pytest.mark.parametrize(("year", "gaps"), [(2021, 1), (2014, 0)])
def test_an_old_oddity_is_withdrawn_and_stops_nothing(folder, year, gaps):
    save_table(folder / "mine.csv", *SOUND, *balance_sheet(year, 1000, 600, 300))
    validation, passed = check(folder)
    assert (failed(validation), len(validation.gaps)) == ({"assets_equal_claims"}, gaps)
    assert passed.ledger.get("liabilities_to_assets", period(year)) is None


@pytest.mark.parametrize(
    ("rows", "rule", "metric"),
    [
        (
            [("cost_of_revenue", YEAR, 900 * M, "USD"), ("gross_profit", YEAR, 700 * M, "USD")],
            "gross_profit_adds_up",
            "gross_margin",
        ),
        (
            [("net_income_total", YEAR, 300 * M, "USD"), ("minority_income", YEAR, 9 * M, "USD")],
            "profit_adds_up",
            "net_income_total",
        ),
        (
            [("eps_diluted", YEAR, 20, "USD/share"), ("shares_diluted", YEAR, 100 * M, "shares")],
            "eps_matches_profit",
            "eps_diluted",
        ),
        ([("inventory", YEAR.close, -5 * M, "USD")], "not_negative", "inventory"),
    ],
)
def test_a_lesser_failure_is_a_gap_and_its_figures_go(folder, rows, rule, metric):
    save_table(folder / "mine.csv", *SOUND, *rows)
    validation, passed = check(folder)
    assert (failed(validation), len(validation.gaps)) == ({rule}, 1)
    assert (passed.ledger.get(metric, YEAR), passed.ledger.get("revenue", YEAR).value) == (None, 2000 * M)


def test_eps_on_two_share_bases_loses_the_older(folder):
    eps = ("eps_diluted", YEAR, 2, "USD/share"), ("eps_diluted", period(2023), 6, "USD/share")
    save_table(folder / "mine.csv", *SOUND, ("net_income", period(2023), 150 * M, "USD"), *eps)
    validation, passed = check(folder)
    assert "4-for-1 split" in validation.gaps[0]
    assert [bool(passed.ledger.get("eps_diluted", period(year))) for year in (2023, 2024)] == [False, True]


def test_an_unrecorded_split_takes_earlier_prices_and_the_multiples(folder):
    split = date(2025, 3, 3)
    save_prices(acme().save(folder) / "prices.csv", last="2025-04-01", close=lambda day: 40.0 if day < split else 10.25)
    validation, passed = check(folder)
    assert "price on 2025-03-03 is 0.26 times" in validation.gaps[0]
    assert passed.prices.frame.index[0].date() == split
    assert [m for m in ("price", "high_52w", "return_1y", "market_cap", "pe_ttm") if passed.ledger.quote(m)] == [
        "price"
    ]


def test_a_crash_on_heavy_volume_is_not_a_split(folder):
    save_prices(
        acme().save(folder) / "prices.csv",
        last="2025-04-01",
        close=lambda day: 40.0 if day < date(2025, 3, 3) else 20.5,
    )
    table = pd.read_csv(folder / "prices.csv")
    table.loc[table["Date"] == "2025-03-03", "Volume"] *= 20
    table.to_csv(folder / "prices.csv", index=False)
    assert failed(check(folder)[0]) == set()


@pytest.mark.parametrize(
    ("column", "value", "rule"), [("close", -1.0, "price_positive"), ("volume", -1.0, "volume_not_negative")]
)
def test_an_impossible_day_is_withdrawn(folder, column, value, rule):
    save_prices(acme().save(folder) / "prices.csv", last="2025-04-01")
    dossier = load_company(folder.parent, "ACME", AS_OF)
    dossier.prices.frame.loc["2024-06-03", column] = value
    validation = gate.validate(dossier)
    assert failed(validation) == {rule}
    assert len(validation.apply(dossier).prices.frame) == len(dossier.prices.frame) - 1


@pytest.mark.parametrize(
    ("lang", "words"), [("en", "The latest results, for FY24, are old"), ("zh", "最新业绩（2024年）已过时")]
)
def test_stale_data_is_a_gap_and_stays(folder, lang, words):
    save_prices(acme().save(folder) / "prices.csv")
    validation, passed = check(folder, date(2026, 6, 1), lang)
    assert failed(validation) == {"results_are_fresh", "prices_are_fresh"}
    assert validation.gaps[0].startswith(words)
    assert passed.ledger.quote("price").value == 40


def test_concurrent_validations_keep_their_own_results(home):
    frames = [pd.DataFrame({"headline_figures": [2] * n + [0], "days_overdue": 0, "price_age": 0}) for n in range(8)]
    with ThreadPoolExecutor(8) as pool:
        outcomes = list(pool.map(lambda frame: engine.failed_rows("freshness", frame)["has_results"], frames))
    assert outcomes == [[n] for n in range(8)]


def test_data_seen_before_does_not_import_great_expectations(folder, home):
    check(acme().save(folder))
    script = (
        "import sys, datetime; from chatreport.sources import load_company; from data_contracts import gate;"
        "gate.validate(load_company(sys.argv[1], 'ACME', datetime.date(2025, 4, 1)));"
        "print('great_expectations' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, folder.parent], text=True) == "False\n"
    acme(Assets=3500 * M).save(folder)
    with pytest.raises(BadInput, match="sides_balance"):
        check(folder)

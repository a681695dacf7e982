"""Figures as the companies reported them, read from vendors' real exports."""

from datetime import date
from functools import cache

import pytest

from chatreport.sources.tables import read_tables

APPLE_24 = "2023-10-01..2024-09-30"


@pytest.fixture(scope="module")
def tables(real_data):
    return cache(lambda file: read_tables(real_data / file, file, ""))


def year(number, end="12-31"):
    return f"{number}-01-01..{number}-{end}"


STATEMENTS = [
    ("cn/600519/em_income_all_periods.csv", year(2024, "09-30"), {"total_operating_revenue": 123_122_542_625.45}),
    ("cn/600519/em_income_2023.csv", year(2023), {"revenue": 147_693_604_994.14, "net_income": 74_734_071_550.75,
     "net_income_total": 77_521_476_277.8, "net_income_recurring": 74_752_564_425.52, "eps_diluted": 59.49}),
    ("cn/600519/em_cashflow_all_periods.csv", year(2023), {"capex": 2_619_755_888.79, "net_income_total": None}),
    ("cn/600519/em_balance_all_periods.csv", "2023-12-31", {"equity": 215_668_571_607.43, "loans": None}),
    ("cn/600309/sina_statements.xlsx", year(2024), {"revenue": 182_069_119_160.94, "capex": 35_830_124_773.82}),
    ("cn/601998/sina_statements.xlsx", year(2024), {"net_interest_income": 146_679e6, "net_income": 68_576e6}),
    ("cn/601998/sina_statements.xlsx", "2024-12-31", {"minority_interest": 18_101e6, "deposits": 5_864_311e6}),
    ("cn/600011/netease_lrb.csv", year(2019), {"revenue": 173_484_800_000, "eps_basic": 0.06}),
    ("exports/002304_netease_lrb.csv", year(2018), {"revenue": 24_159_800_000, "eps_diluted": 5.39}),
    ("exports/002304_netease_xjllb.csv", year(2018), {"operating_cash_flow": 9_056_750_000}),
    ("exports/002304_netease_zcfzb.csv", "2018-12-31", {"total_assets": 49_563_770_000}),
    ("exports/netease_gbk_lrb002352.csv", year(2018), {"revenue": 90_942_690_000}),
    ("exports/netease_gbk_zcfzb002352.csv", "2018-12-31", {"cash": 16_131_120_000}),
    ("exports/sina_gbk_300027_income_statement.xls", year(2017, "09-30"), {"revenue": 2_419_301_348.51}),
    ("exports/sina_gbk_300027_balance_sheet.xls", "2017-12-31", {"total_assets": 20_154_662_724.2}),
    ("exports/sina_gbk_300027_cash_flow_statement.xls", year(2017, "09-30"), {"fixed_asset_depreciation": None}),
    ("exports/ths_002311_benefit_year.xls", year(2025), {"net_income": 4_280_330_700, "eps_diluted": 2.57}),
    ("exports/ths_002311_cash_year.xls", year(2025), {"capex": 3_336_532_600, "finance_expense": None}),
    ("exports/ths_002311_debt_year.xls", "2025-12-31", {"total_assets": 47_590_711_900}),
    ("exports/macrotrends_style_NVDA.csv", "2025-02-01..2026-01-31",
     {"revenue": 215_938e6, "shares_diluted": 24_514e6}),
    ("exports/macrotrends_style_JPM.csv", year(2025), {"net_income": 57_048e6, "eps_diluted": 20.02}),
    ("exports/stockanalysis_AAPL.xlsx", "2023-10-01..2024-09-28", {"revenue": 391_035e6, "capex": 9_447e6}),
    ("exports/stockanalysis_AAPL.xlsx", "2023-07-02..2024-06-29", {"revenue": None}),
    ("exports/stockanalysis_AAPL.xlsx", "2024-09-28", {"cash": 29_943e6}),
    ("exports/stockanalysis_AMD.xlsx", "2025-06-29..2025-09-27", {"revenue": 9_246e6, "eps_diluted": 0.75}),
    ("exports/stockanalysis_JPM.xlsx", year(2023), {"revenue": 158_104e6, "cost_of_revenue": None}),
    ("exports/stockanalysis_NVDA.xlsx", "2024-01-29..2025-01-26", {"revenue": 130_497e6}),
    ("exports/yfinance_AAPL_income_statement.csv", APPLE_24, {"revenue": 391_035e6, "eps_diluted": 6.08}),
    ("exports/yfinance_AAPL_cash_flow.csv", APPLE_24, {"capex": 9_447e6, "buybacks": 94_949e6}),
    ("exports/yfinance_AAPL_balance_sheet.csv", "2024-09-30", {"receivables": 33_410e6, "debt": 106_629e6}),
    ("exports/yfinance_transposed_AAPL_income.csv", APPLE_24, {"net_income": 93_736e6}),
    ("exports/yfinance_transposed_AAPL_cashflow.csv", APPLE_24, {"operating_cash_flow": 118_254e6}),
    ("exports/yfinance_transposed_AAPL_balance.csv", "2025-09-30", {"total_assets": 359_241e6}),
    ("exports/sec_Financial_Report_AAPL_FY2025Q2.xlsx", "2024-12-29..2025-03-29",
     {"revenue": 95_359e6, "gross_profit": 44_867e6, "eps_diluted": 1.65, "shares_diluted": 15_056_133_000}),
    ("exports/sec_Financial_Report_AAPL_FY2025Q2.xlsx", "2025-03-29",
     {"inventory": 6_269e6, "long_term_debt": 78_566e6}),
]  # fmt: skip


@pytest.mark.parametrize(("file", "period", "figures"), STATEMENTS)
def test_statements(tables, held, file, period, figures):
    assert {metric: held(tables(file), metric).get(period) for metric in figures} == figures


def test_a_report_is_dated_by_its_first_publication(tables):
    facts = tables("cn/600309/sina_statements.xlsx").facts
    assert {f.published for f in facts if f.period.end == date(2023, 12, 31)} == {date(2024, 3, 19)}


@pytest.mark.parametrize(
    ("file", "day", "close", "adjusted", "volume"),
    [
        ("us/AAPL/prices.csv", "2025-01-02", 243.85, 242.302, 55_740_700),
        ("us/BKE/prices.csv", "1992-05-08", 0, 0.311, 0),
        ("cn/600519/prices.csv", "2010-01-04", 0, 92.59, 4_430_488),
        ("cn/600519/prices.csv", "2026-06-16", 1255.67, 1255.67, 3_496_974),
        ("cn/600011/prices.csv", "2023-04-04", 8.31, 0, 0),
        ("exports/000001_prices.csv", "2010-01-04", 0, 6.13, 24_192_276),
        ("exports/netease_prices_002304.csv", "2019-11-18", 97.38, 0, 0),
        ("exports/prices_investingcom_NVDA.csv", "2024-12-31", 134.29, 0, 155_660_000),
        ("exports/prices_investingcom_SP500.csv", "2024-12-31", 5881.63, 0, 0),
        ("exports/prices_nasdaqcom_AAPL.csv", "2022-09-27", 151.76, 151.76, 84_442_740),
        ("exports/prices_nasdaqcom_AMD.csv", "2022-09-02", 80.24, 0, None),
        ("exports/prices_stooq_NVDA.csv", "2023-12-29", 0, 495.197, 38_931_156.961),
        ("exports/prices_stooq_SPX.csv", "2023-12-29", 4769.83, 0, 1_742_503_214),
        ("exports/prices_unadjusted_600519.csv", "2023-04-03", 1802.07, 0, 0),
        ("exports/prices_yfinance_autoadjust_NVDA.csv", "2019-01-02", 0, 3.373, 508_752_000),
        ("exports/prices_yfinance_multirow_AAPL.csv", "2026-02-24", 272.14, 272.14, 46_960_000),
        ("exports/prices_yfinance_multirow_MSFT.csv", "2024-02-26", 0, 401.379, 16_193_500),
    ],
)
def test_prices(tables, file, day, close, adjusted, volume):
    """0 stands for no value."""
    row = tables(file).prices[0].frame.loc[day].fillna(0).round(3)
    assert (row["close"], row["adjusted"]) == (close, adjusted)
    assert volume in (None, row["volume"])


def test_series(tables):
    assert tables("us/market/fred_DGS10.csv").series[0].values.loc["2026-04-13"] == 4.3
    assert tables("cn/market/nbs_baijiu_output_monthly.csv").series[1].values.loc["2025-02-28"] == 66.3


def test_every_table_loads(tables, real_data):
    paths = [*real_data.glob("exports/*"), *real_data.glob("cn/*/*.*"), *real_data.glob("us/*/*.csv")]
    assert len(paths) > 100
    assert [path for path in paths if not tables(str(path.relative_to(real_data)))] == []

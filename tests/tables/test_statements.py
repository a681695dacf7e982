import re
from datetime import date, datetime

import pytest

from chatreport.errors import BadInput
from chatreport.ledger import Source
from chatreport.sources.tables import UNDATED, NotATable, read_grid

Q3, YEAR = "2024-07-01..2024-09-30", "2024-01-01..2024-12-31"
CLEAN = [
    ["USD millions", "2024-03-31", "2024-06-30", "2024-09-30"],
    ["Revenue", "21301.5", "25500", "25182"],
    ["Net income", "1390", "-1400", "2173"],
    ["Diluted EPS", "0.41", "-0.4", "0.62"],
]


def joined(rows, separator=","):
    return "\n".join(separator.join(row) for row in rows)


def brackets(row):
    return [re.sub(r"^-(.*)", r"(\1)", f"{float(c):,}") if re.fullmatch(r"-?[\d.]+", c) else c for c in row]


RESAVED = {
    "clean": joined(CLEAN).encode(),
    "turned": joined(zip(*CLEAN, strict=True)).encode(),
    "decimal commas": joined(CLEAN, ";").replace(".", ",").encode(),
    "utf-16 with tabs": joined(CLEAN, "\t").replace("\n", "\r\n").encode("utf-16"),
    "brackets": joined([[f'"{cell}"' for cell in brackets(row)] for row in CLEAN]).encode(),
    "title rows": ("Acme model\nExported,2025-02-03\n\n" + joined(CLEAN).replace("\n", "\n,,,\n")).encode(),
    "day first": re.sub(r"2024-(..)-(..)", r"\2/\1/2024", joined(CLEAN)).encode(),
    "month first": re.sub(r"2024-(..)-(..)", r"\1/\2/24", joined(CLEAN)).encode(),
    "upper case": joined(CLEAN).upper().encode(),
    "serial dates": joined([["USD millions"], ["Date", "45382", "45473", "45565"], *CLEAN[1:]]).encode(),
    "labels": joined([["$m", "1Q24", "Q2 2024", "2024Q3"], *CLEAN[1:]]).encode(),
    "years over quarters": joined([["$m", "2024", "", ""], ["", "Q1", "Q2", "Q3"], *CLEAN[1:]]).encode(),
    "workbook": {
        "Model": [
            [None, "USD millions", datetime(2024, 3, 31), datetime(2024, 6, 30), datetime(2024, 9, 30)],
            *([None, row[0], *map(float, row[1:])] for row in CLEAN[1:]),
        ]
    },
}


@pytest.mark.parametrize("form", RESAVED)
def test_a_table_reads_the_same_however_it_is_saved(read, held, form):
    tables = read(RESAVED[form])
    periods = ["2024-01-01..2024-03-31", "2024-04-01..2024-06-30", Q3]
    assert held(tables, "revenue") == dict(zip(periods, [21_301_500_000, 25_500_000_000, 25_182_000_000], strict=True))
    assert list(held(tables, "net_income").values()) == [1_390_000_000, -1_400_000_000, 2_173_000_000]
    assert list(held(tables, "eps_diluted").values()) == [0.41, -0.4, 0.62]
    assert {fact.unit for fact in tables.facts + tables.labelled} == {"USD", "USD/share"}


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16"])
def test_chinese_interim_flows_run_from_january(read, held, encoding):
    text = """单位：亿元
        报告期,营业总收入,营业收入,净利润,归母净利润,扣非净利润,基本每股收益,总资产
        2024-06-30,834.51,819.31,431.8,416.96,416.71,33.19,2792.07
        2024-09-30,1231.23,1207.76,630.31,608.28,607.79,48.42,2867.71"""
    tables, nine = read(text, encoding=encoding), "2024-01-01..2024-09-30"
    names = [
        "total_operating_revenue",
        "revenue",
        "net_income_total",
        "net_income",
        "net_income_recurring",
        "eps_basic",
    ]
    assert [held(tables, name)[nine] for name in names] == [1231.23e8, 1207.76e8, 630.31e8, 608.28e8, 607.79e8, 48.42]
    assert held(tables, "total_assets")["2024-09-30"] == 286_771_000_000
    assert (tables.currency, tables.facts[0].published, tables.facts[0].source.place) == ("CNY", UNDATED, "B3")


def test_eastmoney_says_whose_figures_they_are_and_when_they_came_out(read, held):
    text = """SECUCODE,SECURITY_NAME_ABBR,REPORT_DATE,REPORT_TYPE,NOTICE_DATE,OPERATE_INCOME,NETPROFIT
        000568.SZ,泸州老窖,2024-09-30 00:00:00,三季报,2024-10-31 00:00:00,24303501207.0,11625000000.0
        600519.SH,贵州茅台,2024-09-30 00:00:00,三季度,2024-10-26 00:00:00,38845000000.0,19855000000.0"""
    tables = read(text, company="000568")
    assert held(tables, "revenue") == {"2024-01-01..2024-09-30": 24_303_501_207}
    assert held(tables, "net_income") == {}
    assert (tables.code, tables.name, tables.facts[0].published) == ("000568", "泸州老窖", date(2024, 10, 31))
    assert held(read(text, company="600519"), "revenue") == {Q3: 38_845_000_000}
    with pytest.raises(NotATable, match="covers 000568, 600519"):
        read(text, company="002304")


SINGLE = "科目(亿元),2024-03-31,2024-06-30,2024-09-30,2024-12-31\n营业收入,458,361,388,501"
RUNNING = "$m,2024-03-31,2024-06-30,2024-09-30,2024-12-31\nRevenue,458,819,1208,1709"


@pytest.mark.parametrize(
    ("text", "message", "title", "figure"),
    [
        (SINGLE, "B1: cannot tell how long", "单季度", {Q3: 388e8}),
        (RUNNING, "B1: cannot tell how long", "Year to date", {"2024-01-01..2024-09-30": 1208e6}),
        ("$m,24Q1,24Q2,24Q3,24Q4\nRevenue,458,819,1208,1709", "run up through the year", "Quarterly", {Q3: 1208e6}),
        ("$m,2024-09-30\nRevenue,5", "cannot tell how long", "Three months ended", {Q3: 5e6}),
        (",2023,2024\nRevenue,383285,391035", "B2: Revenue: no unit is stated", "USD millions", {YEAR: 391_035e6}),
        (",2023,2024\nRevenue,3500000,3900000", "no unit is stated", "whole USD", {YEAR: 3.9e6}),
    ],
)
def test_what_is_in_doubt_is_refused_until_it_is_stated(read, held, configure, text, message, title, figure):
    with pytest.raises(BadInput, match=message):
        read(text)
    assert held(read(f"{title}\n{text}"), "revenue").items() >= figure.items()
    configure(f'[tables.titles]\n"table.*" = "{title}"')
    assert held(read(text), "revenue").items() >= figure.items()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("$m,01/02/2024,01/05/2024\nRevenue,1,2", "B1: '01/02/2024' is not a clear date.*YYYY-MM-DD"),
        ("$m,2024-02-30,2024-05-31\nRevenue,1,2", "B1: '2024-02-30' is not a clear date"),
        ("$m;2023;2024\nRevenue;1.234;2.345", "'1.234' could have a decimal mark"),
        ("$m,2023,2024\nRevenue,12o3,5", "B2: '12o3' is not a number"),
        ("$m,2023,2024\nRevenue,1,234,1,300", "D2: the row has more cells than the header"),
        ("$m,2024,2024\nRevenue,1,4", "two figures for the period to 2024-12-31"),
        ("$m,2023,2024\nCloud\nRevenue,1,2\nDevices\nRevenue,3,4", "B3: 'Revenue' appears again at B5"),
        ("in thousands or millions,2023,2024\nRevenue,1,2", "more than one scale"),
        ("Year,Currency,Revenue ($m)\n2024,EUR,5", "its unit says USD but the table's currency is EUR"),
        ("Third quarter\n$m,2023,2024\nRevenue,1,2", "the columns are years"),
    ],
)
def test_faults_are_named(read, text, message):
    with pytest.raises(BadInput, match=f"table.csv.*{message}"):
        read(text)


def test_costs_are_positive_whichever_way_they_are_written(read, held):
    tables = read("""€m,2023,2024
        Revenue,90,100
        Cost of sales,(55),(60)
        Profit before tax,20,25
        Taxation,2,(5)
        Taxation rate,1,1
        Profit for the year,22,20
        Capex,-7,-8
        Investing cash flow,-9,-10""")
    names = ["cost_of_revenue", "income_tax", "capex", "investing_cash_flow"]
    assert [held(tables, name)[YEAR] for name in names] == [60e6, 5e6, 8e6, -10e6]
    assert held(tables, "income_tax")["2023-01-01..2023-12-31"] == -2e6
    assert "not used: Taxation rate" in tables.notes[0]


@pytest.mark.parametrize(("total", "kept"), [(30, {YEAR: 30e6}), (90, {})])
def test_operating_expenses_never_include_the_cost_of_sales(read, held, total, kept):
    rows = f"$m,2024\nRevenue,100\nCost of sales,60\nTotal operating expenses,{total}\nOperating income,10"
    tables = read(rows + "\nOther gain (loss),1")
    assert (held(tables, "operating_expenses"), tables.metrics) == (kept, {})


def test_equity_below_the_minorities_includes_them(read, held):
    rows = "Total Acme Inc. shareholders' equity,90\nNoncontrolling interest,7\nTotal shareholders' equity,97"
    tables = read(f"$m,2024\n{rows}")
    assert (held(tables, "equity"), held(tables, "total_equity")) == ({"2024-12-31": 90e6}, {"2024-12-31": 97e6})


def test_the_minorities_share_is_positive_when_it_is_deducted(read, held):
    rows = "Net income,20\nNet income attributable to noncontrolling interest,(1)\nNet income attributable to Acme,19"
    assert held(read(f"$m,2024\n{rows}"), "minority_income") == {YEAR: 1e6}


def test_share_counts_may_have_their_own_scale(read, held):
    tables = read("$m,2024\nNet income,7367\nEPS,16.56\nShares used (000's)\nDiluted,444759")
    assert held(tables, "shares_diluted") == {YEAR: 444_759_000}


def test_trailing_years_growth_and_other_bases_are_not_the_accounts(read, held):
    rows = [["$m", "TTM", "2024", "2024 YoY"], ["Revenue", 9, 8, 0.1], ["Non-GAAP"], ["Net income", 3, 2, 0.1]]
    trailing = [["$m", "2024-06-30", "2024-09-30"], ["Revenue", 7, 7.5]]
    tables = read({"Annual": rows, "Income-TTM": trailing, "Common size": [["", "2024"], ["Revenue", 100]]})
    assert [(fact.metric, fact.value) for fact in tables.facts + tables.labelled] == [("revenue", 8e6)]


def test_tables_under_one_another_keep_their_own_periods_and_units(read, held):
    tables = read(
        """Income statement (USD millions)
        ,2023,2024
        Revenue,90,100

        Quarters (USD thousands)
        ,2Q24,3Q24
        Revenue,24000,26000

        Balance sheet
        ,2023,2024
        Total assets,300,320""".replace("Balance sheet", "Balance sheet ($m)")
    )
    assert held(tables, "revenue").items() >= {YEAR: 100e6, Q3: 26e6}.items()
    assert held(tables, "total_assets")["2024-12-31"] == 320e6


def test_a_cash_flow_statement_gives_no_balances(read):
    tables = read("""$m,2023,2024
        Net income,5,6
        Inventories,-1,-2
        Net cash provided by operating activities,4,4
        Net cash used in investing activities,-3,-3""")
    assert {fact.metric for fact in tables.labelled} == {"operating_cash_flow", "investing_cash_flow"}


def test_part_of_the_debt_is_not_passed_off_as_all_of_it(read):
    rows = "$m,2023,2024\nTotal assets,50,60\nCommercial paper,1,2\n"
    assert "short_term_borrowings" in {fact.metric for fact in read(rows).labelled}
    assert {fact.metric for fact in read(rows + "Senior notes due 2030,9,9").labelled} == {"total_assets"}


def test_forecasts_keep_their_status(read, held):
    model = "$m,2024,2025E\nRevenue,100,110\nRevenue guidance,,105-109\nGross margin,40%,41%"
    tables, ahead = read(model), "2025-01-01..2025-12-31"
    assert [held(tables, "revenue", status) for status in ("reported", "estimate", "guidance")] == [
        {YEAR: 100e6},
        {ahead: 110e6},
        {ahead: 107e6},
    ]
    assert held(tables, "gross_margin") == {YEAR: 0.4}
    assert held(read(model, "consensus.csv"), "revenue", "consensus") == {ahead: 110e6}
    assert held(read("Results and outlook\n$m,2023,2024\nRevenue,1,2"), "revenue")[YEAR] == 2e6


def test_a_ratio_with_no_unit_is_left_out(read, held):
    tables = read("$m,2023,2024\nRevenue,1,2\nGross margin,0.8,0.9")
    assert held(tables, "gross_margin") == {}
    assert "Gross margin is left out until its label gives a unit" in tables.notes[0]


def test_aliases_and_operating_metrics(read, held, configure):
    configure("""[tables.aliases]
        Umsatz = "revenue"
        [tables.metrics.deliveries]
        names = ["Cars delivered", "交付量"]
        unit = "cars"
        kind = "flow"
        """)
    tables = read("€m,2023,2024\nUmsatz,9,10\nCars delivered,5,6\n产能(万吨),3,3.5\nPrice (USD/t),700,720")
    found = {fact.metric: (fact.value, fact.unit) for fact in tables.labelled if fact.period.end.year == 2024}
    assert found == {"revenue": (10e6, "EUR"), "deliveries": (6, "cars"), "产能": (35_000, "吨")} | {
        "own_price": (720, "USD/t")
    }
    assert [(metric.kind, metric.name("zh")) for metric in tables.metrics.values()][:2] == [
        ("flow", "交付量"),
        ("rate", "产能"),
    ]


@pytest.mark.parametrize("rows", ["$m,2023,2024\nSales (million cars),10,14", "$m,Unit,2023,2024\nSales,m cars,10,14"])
def test_sales_counted_in_goods_are_not_revenue(read, rows):
    tables = read(rows)
    assert [(fact.metric, fact.value, fact.unit) for fact in tables.labelled][1:] == [("sales", 14e6, "cars")]
    assert list(tables.series[0].values) == [10e6, 14e6]


def test_dates_under_fiscal_labels_place_the_periods(read, held):
    tables = read("$m\nFiscal year,TTM,FY25,Q4 FY25\nPeriod ending,Jul-25,Jan-25,Jan-25\nTurnover,165,130,39")
    assert held(tables, "revenue") == {"2024-02-01..2025-01-31": 130e6, "2024-11-01..2025-01-31": 39e6}


def test_an_alias_for_no_metric_is_refused(read, configure):
    configure('[tables.aliases]\nUmsatz = "revnue"')
    with pytest.raises(BadInput, match="no metric is called revnue"):
        read(joined(CLEAN))


def test_a_vendor_s_unstated_millions(read, held):
    rows = [["Date", "2023-09-30", "2022-09-24"], ["Revenue", 383285, 394328], ["Net Income", 96995, 99803]]
    rows += [["Net Income Common", 96995, 99803], ["Shares Change", -0.03, -0.03], ["EPS (Diluted)", 6.13, 6.11]]
    rows += [["Shares Outstanding (Diluted)", 15812.547, 16325.819], ["Research & Development", 0, 0]]
    tables, weeks_53 = read({"Income-Annual": rows}), "2022-09-25..2023-09-30"
    assert held(tables, "revenue")[weeks_53] == 383_285_000_000
    assert held(tables, "shares_diluted")[weeks_53] == 15_812_547_000
    assert (held(tables, "rd_expense"), tables.layout, tables.facts[0].unit) == ({}, "StockAnalysis", "XXX")


def test_a_mis_scaled_export_is_passed_on_as_written_for_the_contract(read, held):
    tables = read(
        "Year,Tax Rate For Calcs,Normalized Income,Total Revenue,Diluted EPS\n2024,2.4e-10,93.7,391.0,6.08e-09"
    )
    assert (held(tables, "revenue"), held(tables, "eps_diluted")) == ({YEAR: 391}, {YEAR: 6.08e-9})


def test_a_grid_from_a_release(held):
    rows = [
        ["", "Three Months Ended", "", "Twelve Months Ended"],
        ["", "September 28,", "September 30,", "September 28,"],
        ["", "2024", "2023", "2024"],
        ["Total net sales (1)", "$94,930", "$89,498", "$391,035"],
        ["Gross margin", "43,879", "40,427", "180,683"],
        ["Net income", "14,750", "22,970", "93,800"],
        ["Less: Net income attributable to noncontrolling interests", "14", "14", "64"],
        ["Net income attributable to Acme Inc.", "14,736", "22,956", "93,736"],
        ["Earnings per share:", "", "", ""],
        ["Diluted", "0.97", "1.46", "6.08"],
        ["Shares used in computing earnings per share:", "", "", ""],
        ["Diluted", "15,242,853", "15,672,400", "15,408,095"],
    ]
    source = Source("release.html", "page 4", "Fourth-quarter release")
    tables = read_grid(rows, source, "ACME", "(In millions, except share data)", date(2024, 10, 31))
    names = ["revenue", "gross_profit", "net_income_total", "net_income", "eps_diluted", "shares_diluted"]
    quarter = [held(tables, name)["2024-06-30..2024-09-28"] for name in names]
    assert quarter == [94_930e6, 43_879e6, 14_750e6, 14_736e6, 0.97, 15_242_853_000]
    assert held(tables, "revenue")["2023-10-01..2024-09-28"] == 391_035e6
    assert (tables.currency, tables.facts[0].published) == ("USD", date(2024, 10, 31))
    assert tables.facts[0].source.place == "page 4, Total net sales (1)"

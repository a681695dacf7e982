from datetime import date

import pytest

from chatreport.errors import BadInput
from chatreport.ledger import Period, Source
from chatreport.sources.tables import UNDATED

HEADER = "metric,period_start,period_end,value,unit,source"


def test_every_column_reaches_the_fact(read):
    tables = read(f"""{HEADER},published,status,segment,axis,url,company,name
        revenue,2024-10-01,2024-12-31,26.34,USD bn,"Release, page 2",2025-01-30,derived,Cloud,product,https://a.example,ACME,Acme
        revenue,2024-10-01,2024-12-31,1,USD,,,,,,,OTHER,Other""")
    (fact,) = tables.facts
    assert (fact.value, fact.unit, fact.published, fact.status) == (26_340e6, "USD", date(2025, 1, 30), "reported")
    assert fact.period == Period(date(2024, 10, 1), date(2024, 12, 31))
    assert fact.source == Source("table.csv", "D2", "Release, page 2", "https://a.example")
    assert (fact.segment, fact.axis, tables.code, tables.name) == ("Cloud", "product", "ACME", "Acme")


def test_units_and_own_metrics(read):
    tables = read(f"""{HEADER}
        total_assets,,2024-12-31,5,亿元,
        eps_diluted,2024-01-01,2024-12-31,1.5,CNY/share,
        gross_margin,2024-01-01,2024-12-31,41.5,%,
        capex,2024-01-01,2024-12-31,-300,CNY,
        stores,,2024-12-31,535,stores,
        revenu,2024-01-01,2024-12-31,7,CNY,
        net_income,2024-01-01,2024-12-31,,CNY,""")
    assert [(fact.value, fact.unit) for fact in tables.facts] == [
        (5e8, "CNY"), (1.5, "CNY/share"), (0.415, "ratio"), (300, "CNY"), (535, "stores"), (7, "CNY"),
    ]  # fmt: skip
    assert (tables.metrics["stores"].kind, tables.facts[0].published) == ("balance", UNDATED)
    assert tables.notes == ["table.csv: revenu is read as a metric of your own, not as revenue."]


@pytest.mark.parametrize("figures", ["9.1-9.5,,", "9.1 to 9.5,,", ",9.1,9.5"])
def test_a_range_keeps_both_ends(read, figures):
    (fact,) = read(f"metric,period,value,low,high,unit\nRevenue,1Q25,{figures},$bn", "guidance.csv").labelled
    assert (fact.value, fact.inputs["low"].value, fact.inputs["high"].value) == (9.3e9, 9.1e9, 9.5e9)
    assert (fact.status, fact.period.start) == ("guidance", date(2025, 1, 1))


def test_in_chinese(read):
    (fact,) = read("指标,报告期,数值,单位,状态\n归母净利润,2025E,935.5,亿元,一致预期", encoding="gbk").labelled
    assert (fact.metric, fact.value, fact.status) == ("net_income", 93_550_000_000, "consensus")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("revenue,,2024-12-31,5,USD,,", "B2: revenue needs a period_start"),
        ("revenue,2025-01-01,2024-12-31,5,USD,,", "B2: the period starts after it ends"),
        ("revenue,01/04/2024,01/07/2024,5,USD,,", "C2: '01/07/2024' is not a clear date"),
        ("revenue,2024-01-01,soon,5,USD,,", "C2: 'soon' is not a date"),
        ("revenue,2024-01-01,2024-12-31,5,,,", "E2: '' is not a unit for revenue"),
        ("revenue,2024-01-01,2024-12-31,5%,USD,,", "E2: 'USD' is not a unit|D2"),
        ("gross_margin,2024-01-01,2024-12-31,45,,,", "E2: .*% or ratio"),
        ("revenue,2024-01-01,2024-12-31,five,USD,,", "D2: 'five' is not a number"),
        ("revenue,2024-01-01,2024-12-31,5,USD,,hoped", "G2: 'hoped' is not a status"),
    ],
)
def test_faults_name_the_cell(read, row, message):
    with pytest.raises(BadInput, match=message):
        read(f"{HEADER},status\n{row}")

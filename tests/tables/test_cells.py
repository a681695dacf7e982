from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatreport.ledger import vocabulary
from chatreport.sources.tables.dates import day, heading
from chatreport.sources.tables.files import decode
from chatreport.sources.tables.lines import metric_for
from chatreport.sources.tables.numbers import number
from chatreport.sources.tables.units import own_unit, unit_in


@pytest.mark.parametrize(
    ("cell", "value"),
    {
        "(1,234)": -1234, "$ (1,234.5)": -1234.5, "-$3": -3, "−3": -3, "1234-": -1234, "12.5%": 0.125, "(2.5)%": -0.025,
        "1.2亿": 120_000_000, "155.66M": 155_660_000, "1 234 567": 1_234_567, "1'234.5": 1234.5, "12,34,567": 1_234_567,
        "7.46e-09": 7.46e-9, "１２３": 123, "--": None, "n/a": None, "NM": None, "#DIV/0!": None, "$ —": None, "": None,
    }.items(),
)  # fmt: skip
def test_numbers(cell, value):
    assert number(cell) == value


@pytest.mark.parametrize("cell", ["12o3", "1,23", "about 5", "1.2.3", "9" * 400, "1e999", "--5", "2024-01-02"])
def test_other_text_is_not_a_number(cell):
    with pytest.raises(ValueError, match="not a number"):
        number(cell)


@given(st.integers(-(10**14), 10**14))
def test_an_amount_survives_every_notation(cents):
    text = f"{abs(cents) // 100:,}.{abs(cents) % 100:02}"
    text = f"({text})" if cents < 0 else text
    assert number(text) == number(text.translate(str.maketrans(",.", ".,")), ",") == cents / 100


@given(st.dates(date(1971, 1, 1), date(2060, 1, 1)))
def test_a_date_survives_every_spelling(when):
    spellings = ["%Y-%m-%d", "%Y%m%d", "%Y/%m/%d", "%d.%m.%Y", "%b. %d, %Y", "%d %B %Y", "%d-%b-%y", "%Y年%m月%d日"]
    spellings += ["%Y-%m-%d 00:00:00-05:00", "%Y-%m-%dT22:14:02", "%A, %B %d, %Y"]
    assert {heading(when.strftime(spelling)).end for spelling in spellings} == {when}


def test_day_and_month_are_never_guessed():
    with pytest.raises(ValueError, match="day first or month first"):
        day("01/02/2024")
    assert day("01/02/2024", day_first=True) == date(2024, 2, 1)


@pytest.mark.parametrize(
    ("text", "end", "span", "labelled", "status"),
    [
        ("1Q25", "2025-03-31", 3, True, None),
        ("Q4 FY24A", "2024-12-31", 3, True, "reported"),
        ("Third Quarter 2024", "2024-09-30", 3, True, None),
        ("FY26E", "2026-12-31", 12, True, "estimate"),
        ("2026 consensus", "2026-12-31", 12, True, "consensus"),
        ("2024H1", "2024-06-30", 6, True, None),
        ("2024年三季报", "2024-09-30", 9, True, None),
        ("2024年前三季度", "2024-09-30", 9, True, None),
        ("2024年第三季度", "2024-09-30", 3, True, None),
        ("2024年1-6月", "2024-06-30", 6, True, None),
        ("2024年度", "2024-12-31", 12, True, None),
        ("2025年6月", "2025-06-30", None, False, None),
        ("Thirteen Weeks Ended May 3, 2025", "2025-05-03", 3, False, None),
        ("2024-01-01 to 2024-09-30", "2024-09-30", 9, False, None),
        ("TTM 2024-06-30", "2024-06-30", "ttm", False, None),
    ],
)
def test_headings(text, end, span, labelled, status):
    found = heading(text)
    assert (str(found.end), found.span, found.labelled, found.status) == (end, span, labelled, status)


@pytest.mark.parametrize("text", ["2024 YoY", "20.24", "2,024", "(2024)", "-2024", "Revenue", "paid on 01/02/2024 now"])
def test_not_headings(text):
    assert heading(text) is None


@pytest.mark.parametrize(
    ("text", "currency", "scale", "shares"),
    [
        ("USD ($) shares in Thousands, $ in Millions", "USD", 1e6, 1e3),
        ("USD ($) shares in Thousands", "USD", None, 1e3),
        ("(In millions, except number of shares, which are reflected in thousands)", "", 1e6, 1e3),
        ("Dollars and shares in millions", "USD", 1e6, 1e6),
        ("RMB'000", "CNY", 1e3, None),
        ("HK$m", "HKD", 1e6, None),
        ("EUR bn", "EUR", 1e9, None),
        ("万华化学 单位：亿元", "CNY", 1e8, None),
        ("单位：百万美元", "USD", 1e6, None),
        ("单位：元", "CNY", 1, None),
        ("国元证券 passes $5 billion", "USD", None, None),
    ],
)
def test_units(text, currency, scale, shares):
    unit = unit_in(text)
    assert (unit.currency, unit.scale, unit.share_scale) == (currency, scale, shares)


def test_operating_units():
    written = ["万吨", "万千瓦", "千瓦时", "MWh", "thousand units", "元/吨", "%"]
    expected = [("吨", 1e4), ("千瓦", 1e4), ("千瓦时", 1), ("MWh", 1), ("units", 1e3), ("CNY/吨", 1), ("ratio", 0.01)]
    assert list(map(own_unit, written)) == expected


@pytest.mark.parametrize(
    ("label", "metric"),
    {
        "其中：营业收入(万元)": "revenue", "一、营业总收入": "total_operating_revenue",
        "五、净利润": "net_income_total",
        "*归属于母公司所有者的净利润(元)": "net_income", "扣除非经常性损益后的净利润": "net_income_recurring",
        "五、净利润（净亏损以“－”号填列）": "net_income_total",
        "Net income (loss) attributable to Acme, Inc.": "net_income",
        "Net cash provided by (used in) operating activities": "operating_cash_flow", "totalRevenue": "revenue",
        "Revenue (Europe)": None, "Net income (non-GAAP)": None, "Adjusted EPS": None, "OTHER_INCOME": None,
        "分配股利、利润或偿付利息支付的现金": None, "OPERATE_INCOME_YOY": None,
    }.items(),
)  # fmt: skip
def test_labels(label, metric):
    assert metric_for(label) == metric


def test_every_name_in_the_vocabulary_leads_back_to_its_metric():
    named = [(name, m.id) for m in vocabulary().values() for name in (m.en[0], m.zh[0], *m.labels)]
    assert [(name, metric) for name, metric in named if metric_for(name) not in (metric, None)] == []


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("revenue,−5\n", "utf-8"),
        ("科目,2024\n营收(亿元),5\n", "gbk"),
        ("科目,2024\n营收(亿元),5\n", "utf-16"),
        ("科目,2024\n营收(亿元),5\n", "utf-8-sig"),
        ("€m;2024\nSociété;5\n", "cp1252"),
        ("£m,2024\nRevenue,5\n", "cp1252"),
    ],
)
def test_encodings(text, encoding):
    assert decode(text.encode(encoding), "file") == text

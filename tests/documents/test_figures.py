from dataclasses import replace
from datetime import date

import pytest

from chatreport.ledger import Ledger

# The ledger's revenue: 14,000 in Q4 FY24, 11,000 a year before, 12,500 in Q3 and 50,000 in FY24.
BY_SEGMENT = "<p>Revenue by segment was as follows:</p>"
HOME_AND_OFFICE = {"Home": 9000, "Office": 5000}
STATEMENT = """<p>Condensed Consolidated Statements of Operations</p><p>(In millions, except per share amounts)</p>"""
INCOME = """
    | Three Months Ended December 28, 2024
    Revenue | $14,000
    Net income | 1,400
    Earnings per share: |
    Basic | $1.43
    Diluted | $1.41
    Shares used in computing earnings per share: |
    Basic | 980
    Diluted | 990"""


@pytest.fixture
def parts(settled, release, table, ledger):
    """Revenue in millions, by axis and part, that a release's tables give for one period."""

    def read(*tables, caption=BY_SEGMENT, period=(2024, 4, 1)):
        found = {}
        for fact in settled({"r.htm": release(caption + "".join(map(table, tables)))}).facts:
            if fact.period == ledger.calendar.period(*period):
                found.setdefault(fact.axis, {})[fact.segment] = fact.value / 1e6
        return found

    return read


@pytest.mark.parametrize(
    "rows",
    [
        "|2024\nHome (1)|$9,000\nOffice revenue*|5,000\nTotal|$14,000",
        "|2024\nHome|9,000,000\nOffice|5,000,000\nTotal|14,000,000",
        "|2024\nHome|9,000\nDesk|6,000\nFloor|3,000\nOffice|5,000\nTotal|14,000",
        "|2024\nHome|9,000\nof which online|700\nOffice|5,000\nCorporate|—\nTotal|14,000",
        "|2024\nRevenue|14,000\nHome|9,000\nOffice|5,000",
        "|2024\nHome:|\nNew|8,000\nUsed|1,000\nTotal Home|9,000\n"
        "Office:|\nNew|4,500\nUsed|500\nTotal Office|5,000\nTotal|14,000",
        "|2024\nHome:|\nNet sales|9,000\nOperating income|900\nOffice:|\nNet sales|5,000\nOperating income|400",
        "|Home|Office|Total\nRevenue|9,000|5,000|14,000\nOperating income|900|400|1,300",
        "|Home|Home|Office|Office|Total|Total\n|2024|2023|2024|2023|2024|2023\nRevenue|9,000|7,000|5,000|4,000|14,000|11,000",
    ],
    ids=["marks", "thousands", "nested", "of which", "total first", "subtotals", "grouped", "across", "across years"],
)
def test_each_layout_gives_parts_that_do_not_overlap(parts, rows):
    assert parts(rows) == {"segment": HOME_AND_OFFICE}


@pytest.mark.parametrize(
    "rows",
    [
        "|2024\nHome|9,000\nOffice|4,900\nTotal|14,000",
        "|2024\nHome|9,000\nOffice|5,400\nTotal|14,400",
        "|2024\nRevenue|14,000\nCost of revenue|8,000\nGross profit|6,000",
        "|2024\nGoods transferred at a point in time|9,000\nServices transferred over time|5,000\nTotal|14,000",
        "|2024\nRepairs|100\nRentals|40\nTotal|140",
        "|2024\nBy channel:|\nDealers|9,000\nDirect|5,000\nTotal|14,000",
    ],
    ids=["short of its total", "not the ledger's total", "costs", "timing", "a chance likeness", "channels"],
)
def test_anything_else_gives_nothing(parts, rows):
    assert parts(rows) == {}


def test_comparatives_are_placed_by_their_totals_in_any_order(parts):
    rows = "|2023|2024|Change|Year\nHome|7,000|9,000|29%|30,000\nOffice|4,000|5,000|25%|20,000\n"
    rows += "Total|11,000|14,000|27%|50,000"
    assert parts(rows, period=(2023, 4, 1)) == {"segment": {"Home": 7000, "Office": 4000}}
    assert parts(rows, period=(2024, 4, 4)) == {"segment": {"Home": 30000, "Office": 20000}}


def test_the_finest_product_table_wins_and_other_is_told_apart(parts):
    coarse = "|2024\nGoods|13,000\nServices|1,000\nTotal revenue|14,000"
    fine = "|2024\nDesk|8,000\nFloor|5,000\nOther|1,000\nTotal revenue|14,000"
    regions = "|2024\nUnited States|9,000\nEurope, Middle East & Africa|3,000\nOther|2,000\nTotal revenue|14,000"
    assert parts(coarse, fine, regions, caption="") == {
        "product": {"Desk": 8000, "Floor": 5000, "Other": 1000},
        "region": {"United States": 9000, "Europe, Middle East & Africa": 3000, "Other regions": 2000},
    }


def test_parts_of_net_sales_are_completed_by_the_rest_of_revenue(parts):
    statement = "|2024\nNet sales|13,500\nClub fees|500\nTotal revenue|14,000"
    sales = "|2024\nHome|9,000\nOffice|4,500\nNet sales|13,500"
    assert parts(statement, sales) == {"segment": {"Home": 9000, "Office": 4500, "Club fees": 500}}


def test_a_chinese_table_with_one_total_gives_two_axes(parts):
    rows = "合同分类|营业收入（万元）\n商品类型|\n台灯|900,000.00\n落地灯|500,000.00\n"
    rows += "按经营地区分类|\n境内|1,300,000.00\n境外|100,000.00\n合计|1,400,000.00"
    assert parts(rows, caption="") == {
        "product": {"台灯": 9000, "落地灯": 5000},
        "region": {"境内": 13000, "境外": 1000},
    }


@pytest.mark.parametrize(("third_quarter", "kept"), [("8,000|4,500", 3), ("7,000|5,500", 2)])
def test_earlier_documents_add_history_under_the_latest_names_unless_recast(
    settled, release, table, third_quarter, kept
):
    home, office = third_quarter.split("|")
    earlier = f"|Q3|9M\nHome and Garden|{home}|21,000\nOffice|{office}|15,000\nTotal|12,500|36,000"
    later = "|Q4|Q3\nHome & Garden|9,000|8,000\nOffice|5,000|4,500\nTotal|14,000|12,500"
    files = {
        "q3.htm": release(BY_SEGMENT + table(earlier), ended="September 28, 2024"),
        "q4.htm": release(BY_SEGMENT + table(later)),
    }
    facts = [fact for fact in settled(files).facts if fact.segment != "Office"]
    assert [(fact.segment, fact.value / 1e6) for fact in facts] == [
        ("Home & Garden", value) for value in (9000, 8000, 21000)[:kept]
    ]
    assert (facts[0].source.title, facts[0].published) == ("Q4 FY24 earnings release", date(2025, 2, 20))


def per_share(result):
    return {fact.metric: (fact.value, fact.unit) for fact in result.facts}


def test_a_release_supplies_the_fourth_quarters_eps_and_shares(settled, release, table):
    assert per_share(settled({"r.htm": release(STATEMENT + table(INCOME))})) == {
        "eps_basic": (1.43, "USD/share"),
        "eps_diluted": (1.41, "USD/share"),
        "shares_basic": (980e6, "shares"),
        "shares_diluted": (990e6, "shares"),
    }


@pytest.mark.parametrize(("old", "new"), [("1,400", "1,450"), ("14,000", "14,100"), ("Condensed", "Non-GAAP")])
def test_but_not_from_a_statement_that_is_not_the_ledgers(settled, release, table, old, new):
    assert settled({"r.htm": release((STATEMENT + table(INCOME)).replace(old, new))}).facts == []


def test_nor_from_before_a_split(settled, release, table, ledger):
    facts = [replace(fact, value=fact.value * 4) if fact.unit == "shares" else fact for fact in ledger.facts]
    split = Ledger(ledger.company, ledger.calendar, facts)
    assert settled({"r.htm": release(STATEMENT + table(INCOME))}, ledger=split).facts == []


def test_no_figure_is_taken_from_a_document_that_is_not_public(settled):
    text = "Exhibit 99.1\n\nLumo Q4 2024 results\n\n|Revenue|2024|\n|-|-|\n"
    text += "|Europe|9,000|\n|Asia|5,000|\n|Total|14,000|\n\n"
    text += "Libraries bought more lamps than ever."
    assert len(settled({"a.md": text}).facts) == 2
    assert settled({"a.md": "---\nlabel: restricted\n---\n" + text}).facts == []

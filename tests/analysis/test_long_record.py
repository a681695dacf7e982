"""An initiation's findings and exhibits on invented companies, whose figures can be worked out by hand."""

from datetime import date

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits.request import NoData, Request
from chatreport.analysis.findings import find
from chatreport.analysis.findings.multiples import multiple_history
from chatreport.analysis.study import Study, drawers
from chatreport.analysis.templates import template
from chatreport.analysis.wording import Wording
from chatreport.checking import Checker
from chatreport.ledger import Calendar, Company, Fact, Ledger, Period, Source
from chatreport.modelling import history
from chatreport.sources import Dossier
from chatreport.sources.dossier import Prices

CALENDAR, SOURCE = Calendar(date(2024, 12, 31), 2024), Source("figures.csv", "row", "Accounts")
OF_THE_MODEL = ("forecast", "valuation")
WANTED = [id for part in template("initiation").sections if part.id not in OF_THE_MODEL for id in part.findings]


def dossier(name="Acme", sector="general", last=2024, parts=None, more=(), prices=None, **lines):
    """Each line is a run of years, in millions, that ends with `last`."""
    company = Company(name.upper(), name, "USD", sector=sector)
    metrics, facts = Ledger(company, CALENDAR, []).metrics, list(more)
    runs = [(metric, "", run) for metric, run in lines.items()] + [("revenue", *part) for part in (parts or {}).items()]
    for metric, segment, run in runs:
        for year, value in enumerate(run, last - len(run) + 1):
            period, unit = CALENDAR.period(year, 4, 4), "shares" if metric.startswith("shares") else "USD"
            period = period.close if metrics[metric].kind == "balance" else period
            where = {"segment": segment, "axis": "product" if segment else ""}
            facts.append(Fact(company.id, metric, period, value * 1e6, unit, date(year + 1, 2, 1), SOURCE, **where))
    return Dossier(date(2025, 3, 1), "", Ledger(company, CALENDAR, facts), prices=prices)


def study(peers=(), lang="en", **given):
    own = dossier(**given)
    return Study(own, Wording(lang), tuple(peers), model=history(own)).completed()


def findings(**given):
    return {finding.id: finding for finding in find(study(**given), WANTED)}


def draw(study, form, **asked):
    trail = Trail(study.at.ledger, study.say, [peer.ledger for peer in study.peers])
    return drawers()[form](study, Request(form=form, **asked), trail)


def rows(drawing):
    return [[cell.text for cell in row.cells] for row in drawing.body.rows]


@pytest.mark.parametrize(
    ("revenue", "headline"),
    [
        ([100, 110, 121, 133], "a steady compounder"),
        ([100, 130, 170, 220], "growth is still running hot"),
        ([100, 140, 133, 180], "growth is still running hot"),
        ([100, 200, 350, 440], "still fast, but cooling"),
        ([100, 102, 104, 118], "growth is running above trend"),
        ([100, 100, 80, 90], "a recovery is under way"),
        ([100, 120, 144, 150], "growth is past its best"),
        ([100, 120, 144, 140], "growth has stalled"),
        ([100, 103, 106, 109], "a mature, slow-growing business"),
        ([100, 95, 90, 85], "the business is shrinking"),
    ],
)
def test_the_claim_about_growth(revenue, headline):
    assert findings(revenue=revenue)["thesis_growth"].headline == headline


def test_a_compound_rate_counts_intervals_and_sets_a_test():
    proof = findings(revenue=[350, 400, 500, 610.4, 763])["thesis_growth"].proof
    assert proof[0] == "The revenue CAGR over FY20-FY24 was 21.5%."
    assert "a growth hurdle of 12.5%" in proof[-1]


def test_two_years_make_no_claim_about_growth():
    assert "thesis_growth" not in findings(revenue=[100, 120])


@pytest.mark.parametrize(
    ("profit", "headline", "test"),
    [
        ([10, 11, 12, 20], "profitability is at a new level", "FY22 operating margin of 11.0%"),
        ([20, 21, 22, 12], "profitability is below par", "FY22 operating margin of 21.0%"),
        ([30, 20, 5, 12], "profitability is being rebuilt", "FY23 operating margin of 5.0%"),
        ([20, 19, 21, 20], "profitability is dependable", "FY22 operating margin of 19.0%"),
        ([-30, -20, -15, -5], "still loss-making, but less so", "FY23 operating margin of -15.0%"),
    ],
)
def test_the_claim_about_margins_names_the_year_that_tests_it(profit, headline, test):
    claim = findings(revenue=[100] * 4, operating_income=profit)["thesis_margin"]
    assert claim.headline == headline and test in claim.proof[-1]


@pytest.mark.parametrize(
    ("changed", "headline"),
    [
        ({}, "the business funds itself"),
        ({"dividends_paid": [60]}, "the cash goes to shareholders"),
        ({"dividends_paid": [60], "buybacks": [45]}, "all the spare cash is paid out"),
        ({"dividends_paid": [130]}, "the payout outruns the cash"),
        ({"capex": [20, 20, 90]}, "an investment cycle is on"),
        ({"capex": [130] * 3}, "the business consumes cash"),
        ({"net_income": [200] * 3}, "cash trails the earnings"),
        ({"debt": [600], "cash": [10]}, "lenders come first"),
    ],
)
def test_the_claim_about_cash(changed, headline):
    usual = {"revenue": [1000] * 3, "net_income": [100] * 3, "operating_cash_flow": [120] * 3, "capex": [20] * 3}
    assert findings(**usual | changed)["thesis_capital"].headline == headline


def test_the_dupont_factors_are_on_average_balances():
    lines = {"revenue": [300] * 3, "net_income": [30] * 3, "equity": [100, 200, 200], "total_assets": [400, 800, 400]}
    assert rows(draw(study(**lines), "dupont")) == [
        ["Net margin", "10.0%", "10.0%"],
        ["Asset turnover", "0.50x", "0.50x"],
        ["Equity multiplier", "4.00x", "3.00x"],
        ["Return on equity", "20.0%", "15.0%"],
    ]


def test_the_parts_reach_the_total():
    made = study(revenue=[100, 200], parts={"Widgets": [60, 150], "Gadgets": [35, 40]})
    assert rows(draw(made, "parts_table", axis="business")) == [
        ["Widgets", "60", "60.0%", "150", "75.0%", "+150.0%"],
        ["Gadgets", "35", "35.0%", "40", "20.0%", "+14.3%"],
        ["Other and eliminations", "5", "", "10", "", ""],
        ["Revenue", "100", "100.0%", "200", "100.0%", "+100.0%"],
    ]


def test_page_one_gives_the_share_of_the_part_that_it_names():
    mix = findings(revenue=[100, 100], parts={"Widgets": [80, 70], "Gadgets": [20, 30]})["business_mix"]
    assert mix.headline == "the mix is moving to Gadgets"
    assert mix.gist == "Gadgets made up 20.0% of revenue in FY23 and 30.0% of revenue in FY24."


def test_two_shares_of_one_year_make_no_chart():
    with pytest.raises(NoData):
        draw(study(revenue=[100], parts={"Widgets": [60], "Gadgets": [40]}), "yearly_mix", axis="business")


def test_risks_are_sized_on_the_companys_own_worst_year():
    lines = {"revenue": [1000] * 3, "gross_profit": [400] * 3, "operating_income": [150, 180, 200]}
    table = rows(draw(study(**lines, pretax_income=[200], debt=[600]), "stress_table"))
    assert [(row[0], row[-1]) for row in table] == [
        ("A relapse in margins", "-25.0%"),
        ("Weaker demand", "-10.0%"),
        ("Dearer borrowing", "-3.0%"),
    ]
    assert table[0][1] == "Operating margin returns to 15.0%, as in FY22"


def test_the_peer_median_leaves_out_the_company_and_a_stale_peer():
    peers = [
        dossier(name, last=last, revenue=[100, sales], operating_income=[0, profit])
        for name, last, sales, profit in [("Bolt", 2024, 110, 11), ("Cog", 2024, 120, 24), ("Old", 2022, 300, 200)]
    ]
    made = study(peers, revenue=[100, 150], operating_income=[0, 60])
    table = draw(made, "peer_table", metrics=["revenue", "operating_margin"])
    assert rows(table)[-2:] == [["Peer median", "", "15.0%", "15.0%"], ["Peers counted", "", "2 of 3", "2 of 3"]]
    assert table.note.endswith("Left out for want of results near that date: Old.")
    assert find(made, ["peer_standing"])[0].headline == "ahead of its peers"


def test_one_peer_is_shown_but_makes_no_median():
    made = study([dossier("Bolt", revenue=[100, 110])], revenue=[100, 150])
    assert find(made, ["peer_standing"])[0].headline == "few peers"
    assert [row[0] for row in rows(draw(made, "peer_table", metrics=["revenue"]))] == ["Acme", "Bolt"]


def test_a_multiple_uses_only_the_results_published_by_each_day():
    frame = pd.DataFrame({"close": 20.0}, index=pd.bdate_range("2024-02-01", "2025-02-28"))
    today = Fact("ACME", "pe_ttm", Period(None, date(2025, 2, 28)), 10, "times", date(2025, 2, 28), SOURCE)
    lines = {"revenue": [900] * 2, "net_income": [100, 200], "shares_diluted": [100] * 2}
    history = multiple_history(dossier(**lines, more=[today], prices=Prices("ACME", "USD", SOURCE, frame)), "pe_ttm")
    assert (history["2025-01-31"], history["2025-02-03"]) == (20, 10)


def test_a_bank_gets_only_lines_that_mean_something_for_it():
    found = findings(
        sector="bank",
        revenue=[100] * 4,
        net_interest_income=[70] * 4,
        credit_provision=[5, 6, 5, 15],
        operating_income=[40] * 4,
        pretax_income=[40] * 4,
        net_income=[30] * 4,
        operating_cash_flow=[-50, 90, 10, 200],
        capex=[2] * 4,
        debt=[500] * 4,
        total_liabilities=[900] * 4,
        total_assets=[1000] * 4,
        equity=[100] * 4,
    )
    assert found["thesis_capital"].headline == "credit is weighing on earnings"
    assert found["thesis_margin"].proof[0] == "In FY24, return on equity was 30.0%."
    assert not found.keys() & {"record_cash", "record_debt", "record_margins", "record_days"}
    assert "borrowing" not in found["stresses"].gist


def years(low, high):
    return st.lists(st.integers(low, high), min_size=6, max_size=6)


@settings(max_examples=20)
@given(
    lang=st.sampled_from(["en", "zh"]),
    revenue=years(600, 2000),
    gross_profit=years(150, 500),
    operating_income=years(-50, 140),
    pretax_income=years(-50, 200),
    net_income=years(-30, 150),
    operating_cash_flow=years(-50, 300),
    capex=years(1, 200),
    dividends_paid=years(0, 100),
    inventory=years(50, 900),
    equity=years(300, 900),
    total_assets=years(1000, 3000),
)
def test_every_plain_sentence_passes_the_checker(lang, **lines):
    made = study(lang=lang, **lines)
    at, checker = made.at, Checker(made.at.ledger)
    for finding in find(made, WANTED):
        page_one = at.say.paragraph(at.say.sentence(finding.headline), finding.gist)
        for text in (at.say.paragraph(finding.claim, *finding.proof), page_one):
            assert not [(c.text, c.reason) for c in checker.check(text, at.period) if c.verdict != "verified"], text

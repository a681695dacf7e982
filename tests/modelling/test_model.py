"""The forecast, the valuation and the rating, on companies simple enough to work out by hand."""

from dataclasses import replace
from datetime import date

import pytest
from pytest import approx

from chatreport.errors import BadInput
from chatreport.ledger import Ledger
from chatreport.modelling import build, read_changes, starting_file
from chatreport.modelling.model import rate
from tests.modelling.invented import BANK, by, company, parts


@pytest.fixture(scope="module")
def maker(tmp_path_factory):
    return company(tmp_path_factory.mktemp("maker"))


def values(model, line):
    return [model.get(line, year).value for year in model.years]


def test_the_forecast_extends_the_record(maker):
    model = build(maker)
    assert model.years == [2025, 2026, 2027] and not model.refusals
    assert values(model, "revenue_growth") == approx([0.0805, 0.0763, 0.0738])
    assert values(model, "eps_diluted")[0] == approx(1.6 * 1.0805)
    assert {fact.status for fact in model.facts} == {"estimate"}


@pytest.mark.parametrize("changes", [{}, {"revenue_growth": -0.3}, {"gross_margin": 0.1, "capex_to_revenue": 0.3}])
def test_the_statements_balance_and_cash_rolls_forward(tmp_path, changes):
    dossier = company(tmp_path, minority_income=10, net_income=150, minority_interest=50, equity=550)
    model, cash = build(dossier, changes=by("analyst", **changes)), 150e6
    for year in model.years:
        at = {line: model.get(line, year).value for line in ("total_assets", "total_liabilities", "equity")}
        claims = at["total_liabilities"] + at["equity"] + model.get("minority_interest", year).value
        assert at["total_assets"] == approx(claims)
        cash += sum(model.get(f"{kind}_cash_flow", year).value for kind in ("operating", "investing", "financing"))
        assert model.get("liquid_assets", year).value == approx(cash) and cash > 0


def test_the_target_can_be_worked_out_again(maker):
    model = build(maker)
    wacc, growth, earns = (model.get(x).value for x in ("wacc", "terminal_growth", "return_on_new_capital"))
    flows = {year: model.get("fcff", year).value for year in range(2025, 2035)}
    discount = {year: (1 + wacc) ** -(year - 2025 + 0.33) for year in flows}  # from 3 March to the middle of the year
    lasting = model.get("nopat", 2034).value * (1 + growth) * (1 - growth / earns) / (wacc - growth)
    worth = sum(flows[year] * discount[year] for year in flows) + lasting * discount[2034] + 150e6 - 200e6
    assert flows[2025] == approx((160e6 - 60e6 + 40e6) * 1.0805 - 140e6 * 0.0805, rel=1e-3)
    assert model.target.value == approx(worth / 1e8 * 1.083 - 0.64 * 1.0805, rel=1e-3)
    assert model.get("upside").value == approx(model.target.value / 35 - 1)


def test_large_minorities_take_their_share_of_the_value_and_not_their_book(tmp_path, maker):
    shared = company(tmp_path, price=25, minority_income=48, net_income=112, minority_interest=10, equity=590)
    model = build(shared)
    assert model.get("equity_value").value == approx(0.7 * (model.get("enterprise_value").value - 50e6))


def test_a_bank_is_valued_on_its_book(tmp_path):
    model = build(company(tmp_path, BANK))
    roe = sum(values(model, "roe")) / 3
    assert model.get("fair_value").value == approx(24 * (roe - 0.035) / (0.093 - 0.035))
    assert model.get("wacc") is None and model.get("free_cash_flow", 2025) is None


def test_segments_add_up_and_the_faster_one_stays_ahead(tmp_path):
    model = build(company(tmp_path, more=parts(Pumps=(609.091, 610), Valves=(300, 390))))
    pumps, valves = values(model, "pumps_revenue"), values(model, "valves_revenue")
    assert [sum(pair) for pair in zip(pumps, valves, strict=True)] == approx(values(model, "revenue"))
    assert valves[0] / 390e6 > 1.0805 > pumps[0] / 610e6


def test_the_year_builds_on_the_months_already_reported(tmp_path):
    rows = [f"revenue,{y}-01-01,{y}-09-30,{v},USD,{y}-10-30,," for y, v in ((2024, 750_000_000), (2025, 600_000_000))]
    dossier = company(tmp_path, day=date(2025, 11, 1), more=rows)
    model = build(dossier)
    assert 790e6 < values(model, "revenue")[0] < 850e6
    assert model.get("remaining_growth").value == approx((values(model, "revenue")[0] - 600e6) / 250e6 - 1)
    with pytest.raises(BadInput, match="below what 9M FY25 has reported"):
        build(dossier, changes=by("analyst", revenue_growth=-0.5))


def test_guidance_for_the_next_quarter_sets_that_quarter(tmp_path):
    done = {"revenue": (750, 825), "gross_profit": (300, 330)}
    rows = [
        f"{metric},{year}-01-01,{year}-09-30,{value}000000,USD,{year}-10-30,,"
        for metric, pair in done.items()
        for year, value in zip((2024, 2025), pair, strict=True)
    ]
    dossier = company(tmp_path, day=date(2025, 11, 1), more=rows)
    sales, quarter = (
        dossier.ledger.get("revenue", dossier.ledger.periods(4)[-1]),
        dossier.ledger.calendar.period(2025, 4, 1),
    )
    said = replace(sales, period=quarter, status="guidance", published=date(2025, 10, 30))
    guided = [replace(said, value=390e6), replace(said, value=410e6)]
    guided.append(replace(said, metric="gross_margin", unit="ratio", value=0.6))
    model = build(replace(dossier, ledger=dossier.ledger.amended(add=guided)))
    assert values(model, "revenue")[0] == approx(1225e6)
    assert values(model, "gross_profit")[0] == approx(330e6 + 240e6, rel=1e-3)


def test_a_restatement_that_leaves_a_balance_behind_does_not_stop_the_forecast(maker):
    before, last = maker.ledger.periods(4)[-2:]
    facts = maker.ledger.get("revenue", last), maker.ledger.get("receivables", before)
    again = [replace(fact, value=0.96 * fact.value, published=date(2025, 3, 1)) for fact in facts]
    dossier = replace(maker, ledger=maker.ledger.amended(add=again))
    assert dossier.ledger.get("receivables", dossier.ledger.latest(), "share") is None
    assert values(build(dossier), "receivables_to_revenue") == [0.125] * 3


def test_the_grid_the_cases_and_the_implied_rate_are_the_valuation_done_again(maker):
    model = build(maker)
    moved = build(maker, changes=by("analyst", wacc=model.grid.down[0].value, terminal_growth=0.04))
    assert model.grid.cells[0][3].value == approx(moved.target.value)
    assert model.get("bear_value").value < model.target.value < model.get("bull_value").value
    at_market = build(maker, changes=by("analyst", wacc=model.get("implied_return").value))
    assert at_market.get("fair_value").value == approx(35, abs=0.05)


@pytest.mark.parametrize(("upside", "rating"), [(0.1496, "buy"), (0.149, "hold"), (-0.099, "hold"), (-0.1, "sell")])
def test_the_rating_follows_the_upside_as_printed(upside, rating):
    assert rate(upside) == rating


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"operating_income": -50, "pretax_income": -50, "income_tax": 0, "net_income": -50}, "we forecast a loss"),
        ({"day": date(2025, 5, 1)}, "last price on file is from 2025-03-03"),
        ({"day": date(2026, 12, 1)}, "latest results on file end on 2024-12-31"),
        ({"price": None}, "no traded share price"),
        ({"price": 200}, "far below the share price"),
        ({"price": 10}, "far above the share price"),
        ({"equity": None, "total_liabilities": None}, "equity"),
    ],
)
def test_where_the_method_does_not_fit_there_is_a_reason_and_no_target(tmp_path, given, why):
    model = build(company(tmp_path, **given))
    assert (model.target, model.rating) == (None, None) and why in model.why_no_target("en")


def test_an_insurer_and_a_price_in_another_currency_are_refused(maker):
    ledger = maker.ledger
    insurer = Ledger(replace(ledger.company, sector="insurer"), ledger.calendar, ledger.facts)
    euros = [replace(fact, unit="EUR/share") if fact.metric == "price" else fact for fact in ledger.facts]
    for other, why in ((insurer, "insurer"), (Ledger(ledger.company, ledger.calendar, euros), "priced in EUR")):
        model = build(replace(maker, ledger=other))
        assert model.years and model.target is None and why in model.why_no_target("en")


def test_a_line_that_stands_in_is_declared(tmp_path):
    model = build(company(tmp_path, depreciation=None, ppe=None))
    assert model.target and "depreciation as 60.0% of capex" in model.notices[0]["en"]


def test_the_chief_is_held_within_bounds_and_must_give_a_reason_free_of_figures(maker):
    model = build(maker, changes=by("chief", revenue_growth=0.9))
    assert values(model, "revenue_growth")[0] == approx(0.1105) and "held to its bound" in model.notices[0]["en"]
    for reason in ("", "Orders rose 80%."):
        assert build(maker, changes=by("chief", reason, revenue_growth=0.12)).target == build(maker).target


def test_the_analyst_s_file_wins_and_its_approval_lapses_with_the_rating(maker, tmp_path):
    file = tmp_path / "own.toml"
    file.write_text('approved_by = "The desk"\napproved_rating = "buy"\n[revenue_growth]\nvalue = 0.2\n2025 = "40%"')
    changes = read_changes(file).model_copy(update={"chief": by("chief", revenue_growth=0.08).chief})
    model = build(maker, changes=changes)
    assert values(model, "revenue_growth") == [0.4, 0.2, 0.2] and model.approved_by == "The desk"
    file.write_text(starting_file(model), "utf-8")
    assert build(maker, changes=read_changes(file)).target.value == approx(model.target.value)
    file.write_text('approved_by = "The desk"\napproved_rating = "buy"\nrevenue_growth = -0.1')
    assert build(maker, changes=read_changes(file)).approved_by == ""


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("revenue_growth = 12", 'Write 12% as 0.12 or "12%"'),
        ("revenue_growth = 12%", "Save it as TOML"),
        ('revenue_growth = "fast"', "is not a number"),
        ("sales = 0.1", "no such assumption"),
        ("[revenue_growth]\n2031 = 0.1", "covers 2025 to 2027"),
    ],
)
def test_a_faulty_assumptions_file_is_refused_by_name(maker, tmp_path, text, words):
    (tmp_path / "own.toml").write_text(text)
    with pytest.raises(BadInput, match=words):
        build(maker, changes=read_changes(tmp_path / "own.toml"))

"""An industry's sums, returns, multiples and view, on invented members."""

from dataclasses import replace
from datetime import date

import pandas as pd
import pytest

from chatreport.analysis import sector
from chatreport.analysis.findings import find
from chatreport.analysis.sector import multiples, tracker, view
from chatreport.analysis.study import prepare
from chatreport.analysis.templates import template
from chatreport.analysis.wording import Wording
from chatreport.checking import Checker
from chatreport.errors import BadInput
from chatreport.ledger import Calendar, Company, Fact, Ledger, Period, Source, derive
from chatreport.sources import Dossier
from chatreport.sources.dossier import Prices
from chatreport.sources.tables import Series

TODAY = date(2025, 5, 9)  # a Friday
YEAR = Period(date(2024, 1, 1), date(2024, 12, 31))
SOURCE = Source("figures.csv", "row", "Accounts")


def prices(closes, name="", adjusted=None):
    frame = pd.DataFrame({"close": closes, "adjusted": adjusted, "volume": None}, dtype=float)
    return Prices(name, "USD", Source(f"{name}prices.csv", "", "Prices"), frame.set_axis(pd.to_datetime(frame.index)))


def member(name, closes=None, value=None, currency="USD", year_end=YEAR.end, index=None, **lines):
    """Each line is a run of fiscal years, in millions, that ends on `year_end`. `value` is its market cap."""
    calendar, id = Calendar(year_end, year_end.year), name.upper()
    facts = [
        Fact(id, metric, period, amount * 1e6, currency, date(2025, 3, 1), SOURCE)
        for metric, amounts in ({"revenue": [100, 110]} | lines).items()
        for back, amount in enumerate(reversed(amounts))
        for period in [calendar.shift(Period(None, year_end), -4 * back, 0 if metric in ("equity", "inventory") else 4)]
    ]
    if value:
        facts.append(cap := Fact(id, "market_cap", Period(None, TODAY), value * 1e6, "USD", TODAY, SOURCE))
        for multiple, line in multiples.BASES.items():
            if (base := next(fact for fact in facts if fact.metric == line)).value > 0:
                facts.append(derive(multiple, cap.period, "times", "value / base", {"value": cap, "base": base}))
    ledger = Ledger(Company(id, name, currency), calendar, facts)
    return Dossier(TODAY, id, ledger, closes if isinstance(closes, Prices | None) else prices(closes), index)


def group(*members, lang="en"):
    ready = sector.prepared(members)
    return prepare(sector.aggregate("Tools", ready, lang), Wording(lang), ready, is_industry=True)


def quote(dossier, metric):
    return (fact := dossier.ledger.quote(metric)) and pytest.approx(fact.value)


def findings(study):
    return {each.id: each for each in find(study, template("industry").findings + template("weekly").findings)}


def test_growth_has_the_same_members_in_both_years():
    old = [member(name, revenue=[100, 110]) for name in ("Acme", "Bolt")]
    study = group(*old, member("Newco", revenue=[500]))
    assert (study.at.level.value, study.at.growth.value) == (220e6, pytest.approx(0.10))
    assert "no comparable results for 2024: Newco." in " ".join(study.dossier.notes)


def test_a_line_or_a_year_that_one_member_lacks_has_no_total():
    study = group(member("Acme", revenue=[90, 100, 110], capex=[5, 6]), member("Bolt"))
    assert study.at("capex").level is None
    assert [line.level.value for line in study.at.history(5)] == [200e6, 220e6]


def test_another_currency_is_compared_and_not_added():
    study = group(member("Acme"), member("Bolt"), member("Kiko", currency="JPY", revenue=[9000, 12000]))
    assert (study.at.level.value, study.at.level.unit) == (220e6, "USD")
    assert "another currency: Kiko (JPY)." in " ".join(study.dossier.notes)
    assert findings(study)["gaining"].headline == "Kiko sets the pace"


def test_a_year_to_january_counts_with_the_calendar_year_before():
    study = group(member("Acme"), member("Bolt", year_end=date(2025, 1, 31), revenue=[200, 260]))
    assert (study.at.period, study.at.when, study.at.level.value) == (YEAR, "2024", 370e6)
    assert "Bolt (2025-01-31)" in " ".join(study.dossier.notes)


def test_members_without_revenue_are_refused():
    with pytest.raises(BadInput, match="twelve months of revenue"):
        group(*(member(name, revenue=[], net_income=[1, 2]) for name in ("Acme", "Bolt")))


def test_a_weekly_return_starts_at_the_previous_weeks_last_close():
    closes = {"2025-05-01": 90, "2025-05-02": 100, "2025-05-05": 104, "2025-05-09": 110}
    study = group(member("Acme", closes), member("Bolt", dict.fromkeys(closes, 50)))
    assert quote(study.peers[0], "return_1w") == 0.10
    assert quote(study.dossier, "return_1w") == 1.02 * (1 + 3 / 104) - 1  # each day's mean, compounded
    assert quote(study.dossier, "return_1m") is None


def test_after_a_holiday_it_starts_at_the_close_before():
    index = prices({"2025-04-25": 4000, "2025-05-09": 4040}, "Index")
    study = group(*(member(name, {"2025-04-25": 100, "2025-05-09": 103}, index=index) for name in ("Acme", "Bolt")))
    assert [quote(study.dossier, metric) for metric in ("return_1w", "benchmark_1w", "excess_1w")] == [0.03, 0.01, 0.02]


def test_a_new_listing_and_a_suspended_share_have_no_weekly_return():
    week = {"2025-04-30": 100, "2025-05-02": 100, "2025-05-08": 100, "2025-05-09": 110}
    halted, listed = {"2025-04-30": 20}, {"2025-05-09": 70}
    study = group(member("Acme", week), member("Bolt", week), member("Halt", halted), member("Newco", listed))
    assert [quote(peer, "return_1w") for peer in study.peers] == [0.10, 0.10, None, None]
    assert quote(study.dossier, "return_1w") == 0.10


def test_a_split_is_no_loss_and_a_dividend_no_gain():
    days = ("2025-05-02", "2025-05-09")
    split = prices(dict(zip(days, (100, 51), strict=True)), adjusted=dict(zip(days, (50, 51), strict=True)))
    paid = prices(dict(zip(days, (100, 97), strict=True)), adjusted=dict(zip(days, (97, 97), strict=True)))
    study = group(member("Acme", split), member("Bolt", paid))
    assert [quote(peer, "return_1w") for peer in study.peers] == [0.02, -0.03]


def test_an_index_that_stops_early_gives_no_excess_return():
    index = prices({"2025-05-02": 4000, "2025-05-07": 4040}, "Index")
    study = group(*(member(name, {"2025-05-02": 100, "2025-05-09": 103}, index=index) for name in ("Acme", "Bolt")))
    assert quote(study.dossier, "excess_1w") is None


@pytest.mark.parametrize(("profit", "multiple"), [(10, 20), (-20, 40), (-60, None)])
def test_the_groups_multiple_is_total_value_over_total_profit_with_losses(profit, multiple):
    acme = member("Acme", value=1000, net_income=[40, 50], equity=[300, 300])
    study = group(acme, member("Bolt", value=200, net_income=[5, profit], equity=[100, 100]))
    assert (quote(study.dossier, "pe_ttm"), quote(study.dossier, "pb")) == (multiple, 3)


def test_a_past_multiple_uses_only_the_results_known_on_its_day():
    def listed(name):
        days = pd.bdate_range("2024-06-03", TODAY)
        plain = member(name, pd.Series(10.0, days), value=1000, net_income=[50, 100], equity=[400, 400])
        shares = Fact(name.upper(), "shares_outstanding", Period(None, date(2024, 3, 1)), 1e8, "shares", YEAR.start)
        return replace(plain, ledger=plain.ledger.amended(add=[shares]))

    history = multiples.history([listed("Acme"), listed("Bolt")], "pe_ttm")
    assert (history["2025-02-28"], history["2025-03-03"]) == (20, 10)


def trading(name, revenue, profit, value=1000, stock=(10, 10)):
    closes = {"2025-05-02": 100, "2025-05-09": 100 + value / 500}
    return member(name, closes, value, revenue=revenue, net_income=profit, equity=[100] * 3, inventory=stock)


CASES = {
    "positive": [trading("Acme", [100, 105, 130], [9, 10, 20]), trading("Bolt", [50, 52, 57], [4, 5, 6], 900)],
    "neutral": [trading("Acme", [100, 103, 106], [9, 10, 10.3]), trading("Bolt", [50, 51, 52], [4, 5, 5.1], 900)],
    "cautious": [
        trading("Acme", [100, 105, 90], [9, 10, 4], stock=(10, 20)),
        trading("Bolt", [50, 52, 40], [4, 5, -2]),
    ],
    "unknown": [member("Acme", revenue=[100]), member("Bolt", revenue=[50])],
}


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("stance", CASES)
def test_the_stance_follows_the_votes_and_every_sentence_is_verified(stance, lang):
    study = group(*CASES[stance], lang=lang)
    checker, say = Checker(study.dossier.ledger, [], [peer.ledger for peer in study.peers]), study.say
    texts = [
        text
        for each in findings(study).values()
        for text in (say.paragraph(each.claim, *each.proof), say.paragraph(say.sentence(each.headline), each.gist))
    ]
    claims = [claim for text in texts for claim in checker.check(text, study.at.period)]
    assert view.stance(study) == stance
    assert claims
    assert [(claim.text, claim.reason) for claim in claims if claim.verdict != "verified"] == []


def test_the_best_mean_rank_is_preferred_and_a_loss_is_not_ranked():
    study = group(*CASES["positive"], trading("Coil", [10, 20, 28], [1, 1, -1]))
    ranking = view.candidates(study)
    assert [(each.member.name, each.score) for each in ranking] == [("Acme", 1), ("Bolt", 2)]
    assert findings(study)["picks"].headline == "we prefer Acme"


def test_a_leap_at_one_member_does_not_make_the_stance():
    study = group(*CASES["neutral"], trading("Coil", [50, 50, 150], [5, 5, 15]))
    assert study.at.growth.value == pytest.approx(308 / 204 - 1)
    assert view.signals(study)[0].reading.value == pytest.approx(158 / 154 - 1)
    assert (view.stance(study), findings(study)["gaining"].headline) == ("neutral", "Coil has leapt in size")


def test_old_results_bear_no_stance_and_no_picks():
    study = group(*(replace(each, as_of=date(2027, 1, 4)) for each in CASES["positive"]))
    assert (view.stance(study), view.candidates(study)) == ("stale", [])
    assert "Our prices stop on 9 May 2025" in findings(study)["sector_risks"].proof[1]


@pytest.mark.parametrize(("today", "due"), [(date(2026, 2, 20), True), (date(2026, 1, 20), False)])
def test_results_are_due_about_a_year_after_the_last(today, due):
    found = findings(group(*(replace(member(name), as_of=today) for name in ("Acme", "Bolt"))))
    assert ("results_due" in found and "Acme by about 28 Feb" in found["results_due"].proof[0]) == due


def test_the_tracker_leaves_out_share_indices_and_stale_series():
    def weekly(name, end):
        return Series(name, "", SOURCE, pd.Series(range(100, 160), pd.date_range(end=end, periods=60, freq="7D")))

    series = [weekly("SP500", TODAY), weekly("steel price", TODAY), weekly("coal price", date(2025, 1, 3))]
    (reading,) = tracker.readings("Tools", series, TODAY, Wording("en"))
    assert (reading.name, reading.change(reading.step).value) == ("steel price", pytest.approx(159 / 158 - 1))

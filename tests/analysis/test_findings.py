"""Findings on invented companies, held to the same checker as any prose."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatreport.analysis.findings import find
from chatreport.analysis.study import Study
from chatreport.analysis.templates import template
from chatreport.analysis.wording import Wording, _table
from chatreport.checking import Checker
from chatreport.ledger import Calendar, Company, Fact, Ledger, Source
from chatreport.ledger.notation import write
from chatreport.modelling import history
from chatreport.sources import Dossier

CALENDAR = Calendar(date(2024, 12, 31), 2024)


def company(lang="en", **lines):
    """Each line is a run of quarters, in millions, that ends with Q3 2025."""
    last, source = CALENDAR.period(2025, 3, 1), Source("figures.csv", "row", "Accounts")
    metrics = Ledger(Company("ACME", "Acme", "USD"), CALENDAR, []).metrics
    facts = [
        Fact("ACME", metric, period, value * 1e6, "USD", date(2025, 11, 1), source)
        for metric, values in lines.items()
        for back, value in enumerate(reversed(values))
        for period in [CALENDAR.shift(last, -back, 0 if metrics[metric].kind == "balance" else 1)]
    ]
    ledger = Ledger(Company("ACME", "Acme", "USD"), CALENDAR, facts)
    dossier = Dossier(date(2025, 11, 1), "", ledger)
    return Study(dossier, Wording(lang), model=history(dossier))


def ranked_for(study):
    return find(study, template("earnings").findings)


def findings(**lines):
    return {finding.id: finding for finding in ranked_for(company(**lines))}


@pytest.mark.parametrize(
    ("before", "now", "headline"),
    [
        (105, 120, "revenue growth accelerates"),
        (120, 105, "revenue growth slows"),
        (90, 105, "revenue returns to growth"),
        (105, 90, "revenue turns down"),
        (80, 90, "the revenue decline eases"),
        (90, 80, "the revenue decline deepens"),
        (120, 100, "revenue is flat"),
    ],
)
def test_the_pace_of_sales(before, now, headline):
    assert findings(revenue=[100, 100, 100, 100, before, now])["growth"].headline == headline


@pytest.mark.parametrize(
    ("base", "now", "headline"),
    [
        (-100, 50, "earnings swing to a profit"),
        (50, -20, "earnings swing to a loss"),
        (-100, -40, "the net loss narrows"),
        (-40, -100, "the net loss widens"),
    ],
)
def test_a_loss_has_words_and_no_growth_rate(base, now, headline):
    earnings = findings(revenue=[900] * 5, net_income=[base, 1, 1, 1, now])["earnings"]
    assert earnings.headline == headline and "%" not in earnings.proof[0] + earnings.gist


def test_a_high_is_claimed_only_as_far_back_as_it_holds():
    gross = findings(revenue=[100] * 10, gross_profit=[40, 60, 41, 42, 40, 43, 44, 41, 42, 50])["gross"]
    assert gross.proof[0] == "Gross margin widened 7.0ppt YoY to 50.0%, the highest in eight quarters."


def test_a_one_off_gain_outranks_the_margins_and_becomes_a_risk():
    steady = {"revenue": [1000] * 4 + [1050], "operating_income": [200] * 4 + [210]}
    ranked = ranked_for(company(**steady, pretax_income=[200] * 4 + [400], net_income=[160] * 4 + [320]))
    order = [finding.id for finding in ranked]
    assert order.index("below") < order.index("operating")
    assert ranked[order.index("earnings")].headline == "profit gets help from outside operations"
    assert "non-operating income" in ranked[order.index("risks")].gist


def test_what_is_missing_is_not_mentioned():
    assert set(findings(revenue=[100])) == {"growth"}


def quarters(low, high):
    return st.lists(st.integers(low, high), min_size=9, max_size=9)


@given(
    lang=st.sampled_from(["en", "zh"]),
    revenue=quarters(600, 2000),
    gross_profit=quarters(100, 600),
    operating_income=quarters(-100, 100),
    pretax_income=quarters(-100, 200),
    net_income=quarters(-100, 150),
    operating_cash_flow=quarters(-100, 300),
    capex=quarters(1, 200),
    inventory=quarters(50, 900),
)
def test_every_plain_sentence_passes_the_checker(lang, **lines):
    study = company(lang, **lines)
    at = study.at
    for finding in ranked_for(study):
        for text in (at.say.paragraph(finding.claim, *finding.proof), finding.gist, finding.headline):
            failed = [(c.text, c.reason) for c in Checker(at.ledger).check(text, at.period) if c.verdict != "verified"]
            assert not failed, text


def test_both_languages_have_the_same_wording():
    english, chinese = ({group: set(keys) for group, keys in _table(lang).items()} for lang in ("en", "zh"))
    assert english == chinese


@pytest.mark.parametrize(
    ("value", "unit", "en", "zh"),
    [
        (123_123_000_000, "CNY", "RMB123.1bn", "1,231.2亿元"),
        (-2_295_000_000, "USD", "-$2.30bn", "-23.0亿美元"),
        (2.845, "USD/share", "$2.85", "2.85美元"),
        (-0.0004, "ratio", "0.0%", "0.0%"),
        (0.02, "points", "2.0ppt", "2.0pct"),
    ],
)
def test_notation(value, unit, en, zh):
    assert (write(value, unit, "en"), write(value, unit, "zh")) == (en, zh)

"""What the findings and the exhibits make of the model. The checker must pass every sentence."""

from datetime import date

import pytest

from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits.request import NoData, Request
from chatreport.analysis.findings import find
from chatreport.analysis.study import drawers, prepare
from chatreport.analysis.wording import Wording
from chatreport.checking import Checker
from chatreport.modelling import build
from tests.modelling.invented import BANK, MAKER, by, company

FINDINGS = ("forecast", "assumptions", "revisions", "valuation", "no_target", "scenarios", "implied", "rating")
FORMS = (
    "call", "estimates", "assumptions", "revisions", "discount_rate", "equity_bridge", "sensitivity", "scenarios",
    "ranges", "rating_scale",
)  # fmt: skip
LOSS = {"operating_income": -50, "pretax_income": -50, "income_tax": 0, "net_income": -50}
SHRINKING = by("analyst", revenue_growth=-0.05)


def studied(dossier, lang="en", **given):
    return prepare(dossier, Wording(lang), **given)


def drawn(study, form, **asked):
    return drawers()[form](study, Request(form=form, **asked), Trail(study.at.ledger, study.say)).body


def cells(study, form):
    return {row.cells[0].text: [cell.text for cell in row.cells[1:]] for row in drawn(study, form).rows}


def number(text):
    return float(text.strip("$%x").replace(",", "")) / (100 if "%" in text else 1)


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    ("given", "found"),
    [
        ({}, set(FINDINGS) - {"no_target"}),
        ({"lines": BANK}, set(FINDINGS) - {"no_target"}),
        ({"price": 100}, {"forecast", "assumptions", "revisions", "no_target", "implied"}),
        ({"price": 15}, {"forecast", "assumptions", "revisions", "no_target", "implied"}),
        ({"day": date(2025, 6, 1)}, {"forecast", "assumptions", "revisions", "no_target"}),
        ({"day": date(2027, 1, 1)}, {"no_target"}),
        ({"lines": MAKER | LOSS}, {"forecast", "assumptions", "revisions", "no_target"}),
    ],
)
def test_every_figure_said_is_verified(tmp_path, lang, given, found):
    dossier = company(tmp_path, lang=lang, **given)
    study = studied(dossier, lang, earlier=build(dossier, changes=SHRINKING).stance())
    findings = find(study, FINDINGS)
    assert {finding.id for finding in findings} == found
    checker = Checker(study.at.ledger, rating=study.model.rating)
    texts = [text for f in findings for text in (study.say.paragraph(f.claim, *f.proof), f.gist, f.headline)]
    claims = [(text, claim) for text in texts for claim in checker.check(text, study.at.period)]
    assert [(claim.text, claim.reason, text) for text, claim in claims if claim.verdict != "verified"] == []
    assert len(claims) > 10 or found == {"no_target"}


@pytest.mark.parametrize(("lines", "lang"), [(MAKER, "zh"), (BANK, "en")])
def test_every_exhibit_is_drawn(tmp_path, lines, lang):
    dossier = company(tmp_path, lines)
    study = studied(dossier, lang, earlier=build(dossier).stance())
    for body in [*(drawn(study, form) for form in FORMS), drawn(study, "statement", axis="balance")]:
        assert len(getattr(body, "rows", None) or body.labels) >= 2
    assert drawn(study, "forecast_trend", metrics=("revenue",)).labels[-1].endswith("27E")


def test_a_reader_can_rebuild_the_target_from_what_is_printed(tmp_path):
    study = studied(company(tmp_path))
    flows, rates, bridge = (cells(study, form) for form in ("dcf", "discount_rate", "equity_bridge"))
    wacc, growth, earns, equity = (
        number(rates[name][0]) for name in ("WACC", "Terminal growth", "Return on new capital", "Cost of equity")
    )
    cash, away = (list(map(number, flows[name])) for name in ("Free cash flow to the firm", "Years discounted"))
    lasting = number(flows["NOPAT"][-1]) * (1 + growth) * (1 - growth / earns) / (wacc - growth)
    worth = sum(flow / (1 + wacc) ** years for flow, years in zip([*cash, lasting], [*away, away[-1]], strict=True))
    net = sum(number(value) * (1 if "Added" in how else -("Deducted" in how)) for value, how in bridge.values())
    each = (worth + net) / number(bridge["Current diluted shares"][0])
    target = each * (1 + equity) - number(bridge["Forward dividend per share"][0])
    assert target == pytest.approx(number(cells(study, "call")["Target price"][0]), rel=0.005)


def test_the_next_note_shows_old_against_new(tmp_path):
    dossier = company(tmp_path)
    earlier = build(dossier, changes=SHRINKING).stance()
    study = studied(dossier, earlier=earlier)
    assert cells(study, "revisions")["Revenue"][:3] == ["950", "1,081", "+13.7%"]
    assert cells(study, "call")["Prior target"] == [f"${earlier.target:.2f}"]
    assert drawn(study, "call").header[1] == "Model-implied; up from Sell"
    assert {f.id: f.headline for f in find(study, FINDINGS)}["revisions"] == "we raise our estimates"
    assert "maintain" not in drawn(studied(dossier), "call").header[1]


def test_with_no_target_none_is_printed(tmp_path):
    study = studied(company(tmp_path, day=date(2025, 6, 1)))
    assert drawn(study, "call").header[0] == "Not rated" and "Target price" not in cells(study, "equity_bridge")
    assert not [name for name in cells(study, "estimates") if "P/E" in name]
    with pytest.raises(NoData):
        drawn(study, "rating_scale")

"""Claims with no number, and those that rest on a passage."""

import pytest

from chatreport.checking import Checker


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("Gross margin widened.", "Gross margin narrowed."),
        ("Operating margin fell QoQ.", "Operating margin rose QoQ."),
        ("Revenue growth slowed.", "Revenue growth accelerated."),
        ("It was a record quarter.", "Net income was a record."),
        ("Gross margin was the highest in eight quarters.", "Operating margin was the highest in eight quarters."),
        ("Revenue growth was the slowest in two quarters.", "Revenue growth was the fastest in four quarters."),
        ("Acme swung to a profit.", "Acme swung to a loss."),
        ("R&D expense grew faster than sales.", "R&D expense grew more slowly than sales."),
        ("Revenue rose for a fifth straight quarter.", "Net income rose for a fifth straight quarter."),
    ],
)
def test_directions_and_superlatives(checker, failures, true, false):
    assert failures(checker, true) == []
    assert [verdict for _, verdict, _ in failures(checker, false)] == ["wrong"]


@pytest.mark.parametrize(
    "text",
    [
        "Demand rose.",
        "Margins may narrow.",
        "Revenue has more room to rise than to fall.",
        "We would watch whether revenue falls.",
    ],
)
def test_what_the_ledger_cannot_speak_to_is_left_alone(checker, text):
    assert checker.check(text) == []


def test_a_beat_needs_a_recorded_expectation(checker, guided, failures):
    assert failures(checker, "Revenue beat consensus.") == [("beat", "unsupported", "")]
    assert failures(guided, "Revenue beat consensus.") == []
    assert failures(guided, "Revenue missed consensus.") == [("missed", "wrong", "$1.20bn")]


def test_a_report_has_one_rating(checker, failures):
    assert failures(checker, "We rate Acme Buy, from Hold.\n\nOur rating is Sell.") == [("Sell", "wrong", "Buy")]


@pytest.mark.parametrize(
    ("text", "failed"),
    [
        ("The CFO said: “Our backlog reached $4.2 billion, up 30%.”[^a1]", []),
        ("The CFO said “gross margin improved because of … steel”[^a1].", []),
        ("The CFO said: “Our backlog reached $5.2 billion, up 30%.”[^a1]", ["quotation", "figure"]),
        ("The CFO said: “We do … plan to raise prices this year.”[^a3]", ["quotation"]),
        ("The CFO said: “We do not plan to raise prices this year.”", ["quotation"]),
        ("Revenue was “$4.2 billion”[^a1].", ["figure"]),
        ("Churn cost “$75 million”[^a2].", ["figure"]),
        ("The CFO said: “Revenue was $9 billion.”[^a4]", ["figure"]),
        ("The CFO said: “revenue of $1.5 billion”.[^a3]", ["figure"]),
        ("The CFO said: “We expect revenue of $1.5 billion next quarter.”[^a3]", []),
        ("The backlog grew 30% to $4.2bn.[^a1]", []),
        ("The backlog fell 30%.[^a1]", ["figure"]),
        ("The backlog was $4.2bn.", ["figure"]),
        ("The backlog was $4.2bn.[^zz]", ["figure", "citation"]),
        ("Spare parts brought in $31m.[^a2]", []),
        ("Spare parts brought in $75m.[^a2]", ["figure"]),
        ("Management expects revenue of $1.5bn next quarter.[^a3]", []),
        ("Revenue was $1.5bn.[^a3]", ["figure"]),
        ("Revenue was $9 billion.[^a4]", ["figure"]),
        ("Gross margin widened thanks to cheaper steel.[^a1]", []),
        ("Gross margin widened thanks to cheaper steel.", ["cause"]),
        ("Gross margin widened thanks to higher prices.[^a1]", ["cause"]),
        ("Revenue rose thanks to cheaper steel.[^a1]", ["cause"]),
        ("Steel became cheaper because gross margin improved.[^a1]", ["cause"]),
        ("We think gross margin widened thanks to higher prices.", []),
        ("Gross margin widened as cost of sales grew more slowly than revenue.", []),
        ("Gross margin widened because inventory fell.", ["cause"]),
        ("Revenue rose 23.4%, driven by Robots; gross margin widened.", []),
    ],
)
def test_quotations_paraphrases_and_causes(checker, text, failed):
    claims = checker.check(text)
    assert claims
    assert [claim.kind for claim in claims if claim.verdict != "verified"] == failed


def test_a_graph_edge_can_vouch_for_a_cause(acme, passages, failures):
    text = "Revenue rose thanks to a new factory.[^a2]"
    assert failures(Checker(acme, passages, links=lambda cause, *_: "factory" in cause), text) == []
    assert failures(Checker(acme, passages, links=lambda *_: False), text) == [("a new factory", "unsupported", "")]


def test_a_draft_without_citations_may_rest_on_any_passage(acme, passages):
    checker = Checker(acme, passages, uncited=True)
    (found,), (other_period,) = checker.check("The backlog was $4.2bn."), checker.check("The Q1 backlog was $4.2bn.")
    assert (found.verdict, found.passage.id, other_period.verdict) == ("verified", "a1", "unsupported")


def test_a_published_footnote_stands_for_the_passage_that_it_quotes(checker, failures):
    text = "The backlog was $4.2bn.[^1]\n\n[^1]: Q3 call: “Our backlog reached $4.2 billion”"
    assert failures(checker, text) == []
    assert len(failures(checker, text.replace("reached", "passed"))) == 2

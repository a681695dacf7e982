import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatreport.checking import Binding, Checker
from chatreport.errors import BadInput
from chatreport.ledger.notation import show


@pytest.mark.parametrize(
    "text",
    [
        "Acme's revenue rose 23.4% YoY to $1.23bn in Q3 FY25, after growth of 23.5% in Q2 FY25. It was up 17.5% QoQ.",
        "Robots revenue rose 35.0% to $810.0m, or 65.6% of revenue, and added $210m.",
        "Gross margin widened 2.2ppt YoY to 43.2%, and was 120 basis points higher sequentially.",
        "R&D expense rose 34.0% to $93.8m, or 7.6% of revenue, against 7.0% a year earlier.",
        "Net income swung to $131.5m from a loss of $20.0m a year earlier.",
        "In Q1 2024, the net loss narrowed to $40.0m from $100.0m in Q4 2023.",
        "Over the twelve months to Q3 FY25, revenue was $4.33bn.",
        "For the nine months ended September 30, 2025, sales were $3,234 million, up $584 million, or 22%.",
        "Revenue was $3.08 billion and $3.75 billion in 2023 and 2024, respectively.",
        "Revenue and net income were $1.2bn and $132m, respectively.",
        "Acme earned $131.5 million, or $1.32 per diluted share, on revenue of about $1.2 billion.",
        "Sales grew by more than twenty percent, to between $1.2 and $1.3 billion.",
        "Revenue grew 23.4%, against 23.5% in Q2.",
        "Revenue was $1.23bn, compared with Bolt's $617m.",
        "Inventory fell 10% YoY to $360m, and is up 20% since the start of the year.",
        "The shares closed at $52.40 on 3 Nov 2025.",
        "## FY24\n\nRevenue was $3.75bn.\n\n## Q3 FY25\n\n**Revenue** was **$1.23bn**.",
        "Revenue was ＄１，２３４ million.",
        "EBIT was $172.8m, a margin of 14.0%. R&D deleveraged 60bps.",
        "Sales went from $3.08bn in FY23 to $3.75bn in FY24, and R&D from $200m to $260m over the same period.",
        "Between FY23 and FY24, revenue rose $670m.",
        "Gross margin improved: 40.0% in Q1 2025, 42.0% in Q2 2025 and 43.2% in Q3 2025.",
        "Q3 revenue: $1,234m (Q3 2024: $1,000m).",
        "Revenue was $1.23bn at Acme and $617m at Bolt.",
        "Revenue was $1.23bn. That compares with net income of $131.5m.",
        "R&D growth of 34.0% outpaced revenue growth of 23.4%.",
        "Revenue rose $234m or 23.4% and $240m or 31.6% in Q3 2025 and Q3 2024, respectively.",
        "Revenue was $1.23bn, against $1.00bn for the prior year quarter ended September 30, 2024.",
        "Gross margin increased $123m, or 30.0%.",
        "| $m | 2024 | 2023 | 2024 vs 2023 % change |\n|---|---|---|---|\n| Revenue | 3,750 | 3,080 | |",
        "| $m | Q3 FY25 | QoQ |\n|---|---|---|\n| Net income | 131.5 | Down 12% |",
        "As a percentage of revenue, R&D was 7.6%, an increase of 60 basis points.",
        "Gross margin ticked up to 43.2%, a 220bp gain. Revenue of $1.23bn beat last year's $1.00bn.",
        "- Revenue: $1.23bn\n  - YoY: +23.4%",
        "| $m | Q3 FY25 |\n|---|---|\n| R&D | 93.8 |\n| % of sales | 7.6% |\n| EBIT | 172.8 |\n| Margin | 14.0% |",
        "### Revenue\n\n| Quarter | Amount ($m) | YoY |\n|---|---|---|\n| Q3 FY25 | 1,234 | +23.4% |",
    ],
)
def test_true_prose_passes(checker, failures, text):
    assert failures(checker, text) == []


@pytest.mark.parametrize(
    ("text", "figure", "right", "why"),
    [
        ("Revenue was $1.32bn.", "$1.32bn", "$1.23bn", "revenue for Q3 FY25"),
        ("Revenue was $1,243 million.", "$1,243 million", "$1.234bn", "revenue for Q3 FY25"),
        ("Revenue was $1.23 million.", "$1.23 million", "$1.23bn", "scale"),
        ("Revenue was €1.23bn.", "€1.23bn", "$1.23bn", "currency"),
        ("Revenue fell 23.4%.", "23.4%", "+23.4%", "direction"),
        ("Revenue was $1.05bn in Q3 FY25.", "$1.05bn", "$1.23bn", "revenue for Q2 FY25"),
        ("Third-quarter revenue was $3.23bn.", "$3.23bn", "$1.23bn", "9M FY25"),
        ("Revenue rose 17.5% year on year.", "17.5%", "+23.4%", "from Q2 FY25"),
        ("Net income was $172.8m.", "$172.8m", "$131.5m", "operating income"),
        ("Bolt's revenue was $1.23bn.", "$1.23bn", "$617m", "Bolt"),
        ("Gross margin rose 2.2% YoY.", "2.2%", "+2.2ppt", "Points and percent"),
        ("Revenue grew 23.4 points.", "23.4 points", "+23.4%", "Points and percent"),
        ("Net income was $20.0m in Q3 2024.", "$20.0m", "-$20.0m", "direction"),
        ("Acme had a 23.4% revenue decline.", "23.4%", "+23.4%", "direction"),
        ("Revenue doubled.", "doubled", "1.2x", "growth"),
        ("Revenue rose nine percent.", "nine percent", "+23.4%", "growth"),
        ("Revenue was over $1.3bn.", "$1.3bn", "$1.23bn", "revenue"),
    ],
)
def test_a_wrong_figure_gets_the_right_value_and_the_reason(checker, text, figure, right, why):
    (claim,) = checker.check(text)
    assert (claim.text, claim.verdict, claim.expected) == (figure, "wrong", right)
    assert text[claim.start : claim.end] == figure
    assert why in claim.reason
    assert "statements.csv" in claim.source


@pytest.mark.parametrize(
    "text",
    [
        "Adjusted EPS was $1.50.",
        "Non-GAAP gross margin was 43.2%.",
        "Cloud revenue was $1.23bn.",
        "Revenue from Brazil was $200m.",
        "Globex reported revenue of $1.23bn.",
        "Excluding the strike, revenue grew 30%.",
        "Currency reduced revenue by $12m.",
        "We expect revenue of $1.23bn.",
        "Revenue was $2.0bn in Q4 FY25.",
        "The shares closed at $52.40 on 5 Nov 2025.",
        "Payments of debt were $50m.",
        "Turning to wearables, revenue was $90m.",
        "Revenue was twice Bolt's.",
        "Gross margin is above the industry's 30%.",
        "We saved $20m in R&D.",
        "Note: in later years gross margin is 40%.",
        "| A relapse | Gross margin returns to 41.5% | Profit |",
        "Demand for Robots rose 12%.",
        "R&D, including leases, was $120m.",
        "Inventory of $50m sat in a warehouse.",
    ],
)
def test_what_the_ledger_does_not_hold_is_neither_verified_nor_wrong(checker, text):
    assert [claim.verdict for claim in checker.check(text) if claim.kind == "figure"] == ["unsupported"]


@pytest.mark.parametrize(
    "figure",
    ["$9 billion", "nine percent", "40 bps", "3x", "９％", "half a billion dollars", "two-thirds", "1,200", "USD 4m"],
)
def test_an_invented_figure_is_seen_in_any_spelling(checker, figure):
    assert [(claim.text, claim.verdict) for claim in checker.check(f"Churn came to {figure}.")] == [
        (figure, "unsupported")
    ]


def test_dates_products_and_exhibits_are_not_figures(checker):
    text = "1. On 3 March 2025 the Rover 12 and H100 shipped; see Exhibit 4, the 10-K and the S&P 500 in 2024."
    assert checker.check(text) == []


def test_costs_under_a_part_may_be_the_parts_unless_they_look_like_a_slip(checker):
    verdicts = [
        checker.check(f"Turning to wearables. Operating expenses were {each}.")[0].verdict
        for each in ("$41.7m", "$630.3m")
    ]
    assert verdicts == ["unsupported", "wrong"]


def test_a_bare_margin_is_that_of_the_line_before_it(checker, failures):
    assert failures(checker, "Operating income was $172.8m, a margin of 43.2%.") == [("43.2%", "wrong", "14.0%")]


def test_a_text_may_come_back_from_a_peer_unannounced(checker):
    claims = checker.check("Bolt's revenue was $617m. Net income was $131.5m.")
    assert [claim.verdict for claim in claims] == ["verified", "unsupported"]
    assert "Acme's: say so" in claims[1].reason


def test_a_period_carries_to_the_next_sentence(checker, failures, acme):
    text = "In FY24, revenue was $3.75bn. Net income was $131.5m."
    assert [text for text, _, _ in failures(checker, text, period=acme.latest())] == ["$131.5m"]
    assert checker.period_of("# Results for Q2 2024\n\nRevenue rose.") == acme.calendar.period(2024, 2, 1)


def test_a_table_is_read_by_its_row_and_column(checker, failures):
    table = (
        "| $m | Q3 FY25 | Q3 FY24 | YoY |\n|---|--:|--:|--:|\n| **Revenue** | 1,234 | 1,000 | +23.4% |\n"
        "| Robots | 810 | 600 | 35.0% |\n| Gross margin | 43.2% | 41.0% | +2.2ppt |\n"
        "| Net income | 113.5 | (20.0) | NM |"
    )
    assert failures(checker, table) == [("113.5", "wrong", "$131.5m")]
    assert checker.check(table)[-1].line == 6


def test_forecasts_meet_recorded_ones(guided, failures):
    assert failures(guided, "For Q4 FY25, we forecast revenue of $1.40bn, up 27.3%.") == []
    assert failures(guided, "For Q4 FY25, we forecast revenue of $1.50bn.") == [("$1.50bn", "wrong", "$1.40bn")]
    assert failures(guided, "Revenue was $1.23bn, against consensus of $1.20bn.") == []


def test_one_metric_has_one_value_even_where_the_ledger_has_none(checker, failures):
    text = "We forecast revenue of $6.0bn in FY26.\n\nIn FY26, we expect revenue of $6.5bn."
    assert failures(checker, text)[-1] == ("$6.5bn", "wrong", "$6.0bn")


def test_a_hint_fills_a_gap_but_cannot_overrule_the_sentence(checker):
    def verdict(text, hint):
        return checker.check(text, hints={text.index("$"): hint})[0].verdict

    revenue = Binding("revenue", 2025, 3, 1)
    assert verdict("The tills took in $1.23bn.", revenue) == "verified"
    assert verdict("The tills took in $1.50bn.", revenue) == "unsupported"
    assert verdict("Net income was $1.23bn.", revenue) == "wrong"
    assert verdict("Cloud revenue was $1.23bn.", revenue) == "unsupported"
    assert verdict("In Q4 FY25 the tills took in $1.23bn.", revenue) == "unsupported"


@given(st.integers(4, 10), st.sampled_from(["revenue", "gross_profit", "rd_expense"]), st.sampled_from(["en", "zh"]))
def test_whatever_we_print_verifies_and_no_other_quarter_does(acme, at, metric, lang):
    period, other = (acme.calendar.period(2023 + each // 4, each % 4 + 1, 1) for each in (at, at - 4))
    opening = (
        f"{acme.calendar.label(period, lang)} {acme.metrics[metric].name(lang)} {'was' if lang == 'en' else '为'} "
    )
    verdicts = [
        Checker(acme).check(opening + show(acme.get(metric, each), lang))[0].verdict for each in (period, other)
    ]
    assert verdicts == ["verified", "wrong"]


WORDS = (
    "revenue rose fell to from of and , . ( ) | \n # $5bn 3% 0 2024 Q4 FY99 record since 分别 同比 - / “ ” [^a1] May 31"
)


@given(st.lists(st.sampled_from([*WORDS.split(" "), "Robots", "net loss", "beat", "0.0x", "faster than"]), max_size=40))
def test_any_text_gives_claims_that_point_at_their_own_words(checker, words):
    text = " ".join(words)
    assert all(text[claim.start : claim.end] == claim.text for claim in checker.check(text))


def test_a_text_past_the_limit_is_refused(checker):
    with pytest.raises(BadInput, match="in parts"):
        checker.check("a" * 5_000_001)

from datetime import date

import pytest

from chatreport.errors import BadInput
from knowledge import telling
from knowledge.extraction import event
from tests.knowledge.samples import archive, chains, document, note, reader, shelve

pytestmark = pytest.mark.usefixtures("keywords_only")

CHAIN = tuple(event(text).key for text in ("铁矿石供给减少", "铁矿石价格上涨", "钢材价格上涨", "毛利率下降"))


@pytest.fixture
def three_reports(form, tmp_path):
    shelve(
        note(tmp_path / "margin.md", "由于钢材价格上涨，毛利率下降。这是本季度经营的主要变化。", company="600001"),
        note(tmp_path / "steel.md", "由于铁矿石价格上涨，钢材价格上涨。这一趋势延续至今。", day="2025-03-01"),
        note(tmp_path / "ore.md", "由于铁矿石供给减少，铁矿石价格上涨。这一趋势延续至今。"),
    )


def test_events_from_separate_reports_join_either_way(three_reports):
    assert chains(reader().paths("毛利率下降")) == [CHAIN]
    assert chains(reader().paths("gross margin fell", hops=2)) == [CHAIN[1:]]
    assert chains(reader().paths("铁矿石供给减少", forward=True)) == [CHAIN]
    assert chains(reader().paths("毛利率")) == [CHAIN]
    assert reader().paths("毛利率上升") == reader().paths("") == []
    with pytest.raises(BadInput, match="hops"):
        reader().paths("毛利率下降", hops=4)


def test_a_hidden_edge_opens_no_path(three_reports, tmp_path):
    assert chains(reader(as_of=date(2025, 2, 28)).paths("毛利率下降")) == [CHAIN[2:]]
    archive().relabel([str(tmp_path / "steel.md")], "restricted")
    assert chains(reader(audience="internal").paths("毛利率下降")) == [CHAIN[2:]]
    assert chains(reader(role="intern", audience="restricted").paths("铁矿石供给减少", forward=True)) == [CHAIN[:2]]
    (path,) = reader(audience="restricted").paths("毛利率下降")
    assert (path.label, [edge.label for edge in path.edges]) == ("restricted", ["public", "restricted", "public"])


def test_support_and_dates_count_only_what_is_in_view(home):
    said = "Gross margin fell due to higher freight costs."
    documents = [
        document(said, "First.", published=date(2023, 5, 1)),
        document(said, "Second.", published=date(2024, 5, 1)),
        document(said, "Second.", published=date(2024, 5, 1), company="COPY"),
        document(said, "Third.", label="internal"),
        document("Gross margin fell due to lower selling prices."),
    ]
    first, second = (path.edges[0] for path in reader(*documents).paths("gross margin fell"))
    assert (first.support, first.first, first.last, first.label) == (2, date(2023, 5, 1), date(2024, 5, 1), "public")
    assert [evidence.sentence for evidence in first.evidence] == [said]
    assert second.support == 1


def test_a_companys_own_evidence_ranks_first(form):
    rivals = [document(f"Gross margin fell due to higher freight costs. Note {n}.", company="RIVAL") for n in range(3)]
    accessor = reader(*rivals, document("Gross margin fell due to lower selling prices."))
    for company, order in ((None, ["RIVAL", "ACME"]), ("ACME", ["ACME", "RIVAL"])):
        assert [path.edges[0].evidence[0].company for path in accessor.paths("gross margin fell", company)] == order


def test_causes_are_the_companys_own_for_the_metric_segment_and_period(home):
    quarter = date(2024, 12, 28)
    accessor = reader(
        document(
            "Gross margin may fall due to new tariffs.",
            "Gross margin rose due to higher selling prices, partially offset by higher freight costs.",
            "Widgets revenue increased due to stronger demand.",
            period_end=quarter,
        ),
        document("Gross margin fell due to a strike.", period_end=date(2024, 9, 28)),
        document("Gross margin rose due to a rebate.", period_end=quarter, by="outsider"),
        document("Gross margin rose due to a merger.", period_end=quarter, company="RIVAL"),
    )
    edges = accessor.causes("ACME", "gross_margin", period_end=quarter)
    assert [(edge.sign, edge.evidence[0].hedged) for edge in edges] == [(1, False), (-1, False), (1, True)]
    assert all(edge.evidence[0].sentence in edge.evidence[0].passage.text for edge in edges)
    assert len(accessor.causes("ACME", "gross_margin", period_end=quarter, outsiders=True)) == 4
    assert len(accessor.causes("ACME", "gross_margin")) == 4
    assert accessor.causes("ACME", "revenue") == []
    assert [edge.cause.direction for edge in accessor.causes("ACME", "revenue", "WIDGETS")] == ["up"]
    assert "tariffs" not in repr(accessor.paths("gross margin fell"))


def test_an_event_is_one_box_in_a_diagram_whatever_its_language(home):
    accessor = reader(
        document("Gross margin fell due to higher freight costs.", "由于钢材价格上涨，毛利率下降。"),
    )
    diagram = telling.as_diagram(accessor.paths("gross margin fell"))
    assert [link.end for link in diagram.links] == [diagram.focus] * 2


def test_a_common_event_does_not_join_unrelated_stories(home):
    causes = ["freight", "labour", "energy", "steel", "freight"]
    others = [document(f"Costs rose due to higher {cause} prices. Note {n}.") for n, cause in enumerate(causes)]
    mine = document("Gross margin fell due to higher costs.", company="OWN")
    assert len(reader(mine, *others[:2]).paths("gross margin fell")) == 2
    more = [document(f"Costs rose due to higher freight prices. Again {n}.") for n in range(3)]
    for company, extra, supports in ((None, [], [1]), ("OWN", [], [1]), ("OWN", more, [5, 1])):
        (path,) = reader(mine, *others, *extra).paths("gross margin fell", company)
        assert [edge.support for edge in path.edges] == supports


def test_evidence_says_which_comparison_it_explains(home):
    (edge,) = reader(document("Gross margin rose sequentially due to lower freight costs.")).causes(
        "ACME", "gross_margin"
    )
    assert edge.evidence[0].basis == "qoq"


def test_known_events_are_named_in_the_language_of_the_question(home, tmp_path):
    shelve(note(tmp_path / "a.md", "由于报告期内钢价持续大幅上涨，公司综合毛利率同比下降2.1个百分点。"))
    for question, names in (
        ("gross margin fell", "steel price up, gross margin down"),
        ("毛利率下降", "钢材价格上涨, 毛利率下降"),
    ):
        [edge] = reader().paths(question)[0].edges
        assert f"{edge.cause.name}, {edge.effect.name}" == names


def test_a_product_that_is_never_mentioned_gets_the_general_answer_under_the_general_name(home, tmp_path):
    shelve(note(tmp_path / "a.md", "由于今年上半年国内宏观经济持续放缓，下游需求同比出现明显下降。"))
    assert [path.edges[-1].effect.name for path in reader().paths("白酒需求下降")] == ["需求下降"]

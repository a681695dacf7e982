import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatreport.causal import find_pairs, sentences
from chatreport.causal.spans import LONGEST_SENTENCE
from knowledge.extraction import event, links


def spans(text):
    return [(pair.cause, pair.effect) for pair in find_pairs(text)]


@pytest.mark.parametrize(
    ("text", "cause", "effect"),
    [
        ("Kettle sales rose 4%, primarily due to a cold winter.", "a cold winter.", "Kettle sales rose 4%"),
        ("The loss was largely attributable\nto a  fire.", "a  fire.", "The loss"),
        ("A strike at the port led to a 9% drop in exports.", "A strike at the port", "a 9% drop in exports."),
        ("Because of the drought, yields fell.", "the drought", "yields fell."),
        ("Going forward, due to the new plant, costs will fall.", "the new plant", "costs will fall."),
        ("Owing to rain, frost and hail, the crop failed.", "rain, frost and hail", "the crop failed."),
        ("A weaker yen reduced export sales by $4 million.", "A weaker yen", "reduced export sales by $4 million."),
        ("Costs rose 5%. This was driven by freight.", "This was driven by freight.", "Costs rose 5%."),
        ("The mill shut. As a result, output halved.", "The mill shut.", "As a result, output halved."),
        ("Acme Inc. Canada lost $2 million because of theft.", "theft.", "Acme Inc. Canada lost $2 million"),
        ("寒潮导致蔬菜价格上涨。", "寒潮", "蔬菜价格上涨"),
        ("由于纯碱涨价，玻璃成本上升。", "纯碱涨价", "玻璃成本上升"),
        ("由于纯碱涨价，导致玻璃成本上升。", "纯碱涨价", "玻璃成本上升"),
        ("毛利率下滑，主要系运费上涨所致。", "运费上涨", "毛利率下滑"),
        ("受台风影响，香蕉供应减少。", "台风", "香蕉供应减少"),
        ("在需求回暖的带动下，轮胎销量增长。", "需求回暖", "轮胎销量增长"),
        ("运费上涨是利润下滑的主要原因。", "运费上涨", "利润下滑"),
        ("销量下降三成。主要原因是工厂停产。", "工厂停产", "销量下降三成"),
    ],
)
def test_a_sure_cue_gives_one_pair_the_right_way_round(text, cause, effect):
    assert spans(text) == [(cause, effect)]
    assert not find_pairs(text)[0].doubtful


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Revenue was $5 billion. Net income was $1 billion.",
        "Revenue rose 5% to $90 million. Net income rose 3% to $8 million.",
        "The company is due to report on Tuesday.",
        "Sales grew 3% when compared to last year.",
        "We sell tools such as drills and saws.",
        "公司成立于1998年，总部位于杭州。",
        "公司致力于基因测序。",
    ],
)
def test_no_pair_where_no_cause_is_stated(text):
    assert spans(text) == []


def test_a_sentence_that_explains_two_things_gives_two_pairs():
    text = "Sales rose due to new stores, while margins fell due to discounts."
    assert spans(text) == [("new stores", "Sales rose"), ("discounts.", "margins fell")]


def test_two_explanations_of_one_sentence_both_point_at_it():
    text = "Costs rose 7%. The increase was due to wages. The increase was also due to rent."
    assert [effect for _, effect in spans(text)] == ["Costs rose 7%."] * 2


@pytest.mark.parametrize(
    "text",
    [
        "Sales fell as demand weakened.",
        "The board approved a new plant. It will employ 4,000 people.",
        "随着需求回暖，价格上涨。",
    ],
)
def test_weak_cues_and_guesses_are_doubtful(text):
    assert [pair.doubtful for pair in find_pairs(text)] == [True]


PIECES = [
    "Sales rose 5%", " due to ", " led to ", ", ", ". ", "The increase was", " offset by ", " as ", "costs",
    "If ", "$4 ", "由于", "导致", "受", "影响", "，", "。",
    "价格上涨", "毛利率", "是", "的主要原因", "尽管", "\n\n", "###", "(", "İ", "随着" * 9,
]  # fmt: skip


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_spans_and_evidence_always_stand_in_the_text(text):
    for pair in find_pairs(text):
        assert (text[slice(*pair.cause_at)], text[slice(*pair.effect_at)]) == (pair.cause, pair.effect)
        assert pair.cause in pair.sentence and pair.effect in pair.sentence
    assert all(link.sentence in text for link in links(text))
    assert (found := event(text)) is None or found.key.count("|") == 2


def test_chinese_spans_are_short():
    (pair,) = find_pairs("很长的背景" * 20 + "导致" + "很长的后果" * 20)
    assert (len(pair.cause), len(pair.effect)) == (40, 40)


def test_text_with_no_full_stop_is_cut_so_that_its_cost_stays_linear():
    cut = sentences("costs due to " * 1000)
    assert len(cut) == 13
    assert max(end - start for start, end in cut) <= LONGEST_SENTENCE

import pytest

from knowledge.extraction import event, links, pairs


def edges(text):
    return [(link.cause.name, link.sign, link.effect.name) for link in links(text)]


@pytest.mark.parametrize(
    ("key", "spellings"),
    [
        (
            "|gross_margin|down",
            ["毛利率下降", "公司综合毛利率同比大幅下滑2.1个百分点", "Gross margin declined", "lower gross margins"],
        ),
        ("|net_income|up", ["业绩高增", "归母净利润增长30%", "net income rose"]),
        ("铁矿石|supply|down", ["铁矿石全年供应走低", "铁矿减产", "iron ore supply fell"]),
        ("原材料|selling_price|up", ["原料涨价", "上游原材料价格持续上涨", "higher raw material prices"]),
        ("煤炭|selling_price|down", ["煤价回落", "国内煤炭价格下跌"]),
        ("|costs|down", ["成本改善", "成本压力缓解", "cost savings"]),
        ("|costs|up", ["成本压力", "unfavorable costs"]),
        ("toaster|revenue|up", ["Toaster net sales increased", "higher sales of toasters"]),
        ("|sga_ratio|up", ["SG&A expenses as a percentage of net sales increased"]),
        ("|gross_profit|up", ["Gross margin increased $3 million"]),
        ("|selling_expense|down", ["Marketing and sales expenses decreased"]),
        ("|capacity|up", ["新增产能释放", "产能陆续投产"]),
        ("|revenue|none", ["revenue", "营业收入"]),
    ],
)
def test_one_event_however_it_is_spelt(key, spellings):
    assert [event(text).key for text in spellings] == [key] * len(spellings)


@pytest.mark.parametrize(
    "text", ["收入增速放缓", "净利润低于预期", "revenue growth slowed", "revenue recognition fell"]
)
def test_slower_growth_and_a_miss_are_not_a_fall_in_the_metric(text):
    assert (event(text).metric, event(text).direction) == ("", "down")


@pytest.mark.parametrize(
    ("text", "segment"),
    [
        ("Company revenue rose 3%, driven by volume.", ""),
        ("Greater Lyon net sales rose due to volume.", "Greater Lyon"),
        ("In Tools, we had revenue of $2 billion, up 4%, driven by volume.", "Tools"),
        ("Now to Garden Care. Revenue was $1 billion and grew 4%, driven by volume.", "Garden Care"),
        ("Now to Garden Care. It was quiet. Total revenue grew 4%, driven by volume.", ""),
        ("Tools sales grew 9%. The sales growth primarily reflects volume.", "Tools"),
        ("Segment revenue grew 4%, driven by volume.", "Segment"),
        ("Excluding currency, revenue grew 4%, driven by volume.", "adjusted"),
        ("海外业务收入增长20%，主要系销量增加。", "海外"),
    ],
)
def test_a_segments_metric_is_not_the_companys(text, segment):
    (link,) = links(text)
    assert (link.effect.metric, link.effect.qualifier, link.effect.direction) == ("revenue", segment, "up")


def test_each_cause_is_an_edge_and_an_offset_has_the_opposite_sign():
    text = (
        "Gross margin was 31%, up 90 basis points sequentially, "
        "driven by higher prices and lower freight costs, partly offset by higher wages."
    )
    assert edges(text) == [
        ("prices up", 1, "gross margin up"),
        ("freight costs down", 1, "gross margin up"),
        ("wages up", -1, "gross margin up"),
    ]
    assert {link.basis for link in links(text)} == {"qoq"}


@pytest.mark.parametrize(
    ("text", "against"),
    [
        ("Revenue rose due to volume. This increase was partly offset by lower prices.", "prices down"),
        ("Revenue rose despite lower prices, driven by volume.", "prices down"),
        ("Revenue growth was hurt by lower prices.", "prices down"),
        ("收入增长，主要系销量增加，部分被价格下跌抵消。", "价格下跌"),
        ("尽管价格下跌，销量增加带动收入增长。", "价格下跌"),
        ("价格下跌拖累收入增长。", "价格下跌"),
        ("价格下跌是压制收入增长的主要原因。", "价格下跌"),
    ],
)
def test_what_worked_against_the_effect(text, against):
    assert [cause for cause, sign, _ in edges(text) if sign < 0] == [against]
    assert {link.effect.key for link in links(text)} == {"|revenue|up"}


@pytest.mark.parametrize(
    "text",
    [
        "The fall in revenue was not due to lower prices.",
        "Higher prices did not lead to lower volume.",
        "Revenue did not increase due to higher prices.",
        "毛利率下降并非由于原材料涨价。",
        "原材料涨价不会导致毛利率下降。",
        "The board approved a new plant. It will employ 4,000 people.",
        "Capital expenditure rose 9% to support higher volume.",
    ],
)
def test_denials_guesses_and_aims_give_no_link(text):
    assert links(text) == []


@pytest.mark.parametrize(
    ("text", "hedged", "outlook"),
    [
        ("Revenue fell in May due to lower prices, which can vary.", False, False),
        ("Higher tariffs could lead to lower revenue.", True, False),
        ("We expect revenue to grow, driven by higher volume.", False, True),
        ("原材料涨价可能导致毛利率下降。", True, False),
        ("风险提示：需求不振；竞争加剧导致毛利率下降。", True, False),
        ("预计销量增加将带动收入增长。", False, True),
    ],
)
def test_mood(text, hedged, outlook):
    assert [(link.hedged, link.outlook) for link in links(text)] == [(hedged, outlook)]


def test_two_reports_form_a_chain():
    (first,) = links("矿区暴雨导致煤炭供应偏紧。")
    (second,) = links("由于国内煤炭供给收缩，煤价大幅上涨。")
    (third,) = links("毛利率为12%，同比下降3个百分点，主要是煤炭价格上涨所致。")
    assert (first.effect.key, second.effect.key) == (second.cause.key, third.cause.key)
    assert (third.effect.key, third.basis) == ("|gross_margin|down", "yoy")


def test_an_annual_reports_explanation_of_a_line():
    assert edges("销售费用变动原因说明：主要是本期广告费用增加。") == [("广告费用上升", 1, "销售费用")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("收入下降，主要原因是煤价加速下行", [("煤炭价格下跌", 1, "收入下降")]),
        (
            "由于产品结构改善，而原材料价格下跌，毛利率上升",
            [("产品结构优化", 1, "毛利率上升"), ("原材料价格下跌", 1, "毛利率上升")],
        ),
        ("由于收入下降，宏观经济放缓", []),
        ("由于成本上升，碳酸锂价格下降空间有限", []),
    ],
)
def test_a_faster_fall_is_a_fall_and_accounts_do_not_move_the_world(text, expected):
    assert edges(text) == expected


def test_of_two_weak_cues_the_one_with_a_measured_effect_wins():
    [pair] = pairs("Following its usual practice, the board met on Monday, cutting the dividend by 20%.")
    assert pair.effect == "the board met on Monday, cutting the dividend by 20%."
    [pair] = pairs("He told the paper that, when the store was shut, sales fell by $2 million.")
    assert (pair.cause, pair.effect) == ("when the store was shut", "sales fell by $2 million.")


def test_a_cause_that_someone_ascribes():
    [pair] = pairs("The firm attributed the 12% fall in sales to a strike at its main plant.")
    assert (pair.cause, pair.effect) == ("a strike at its main plant.", "The firm attributed the 12% fall in sales")


def test_a_figure_in_words_bears_out_a_weak_cue():
    [pair] = pairs("A third of the looms stand idle, as the trade war pushes buyers abroad.")
    assert pair.cause == "the trade war pushes buyers abroad."

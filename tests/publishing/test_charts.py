import io
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import matplotlib
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.patches import Rectangle

from chatreport.errors import BadInput
from chatreport.publishing import charts, diagram, draw
from chatreport.publishing.canvas import Canvas, house_style
from chatreport.publishing.edition import FULL, HALF, HEIGHTS
from chatreport.publishing.house import GREEN, RED, House, wording
from chatreport.publishing.report import Chart, Diagram, Link, Series, Table
from tests.publishing.sample import QUARTERS, SEGMENTS, chart, chinese, drivers, growth_chart, sample


def texts(svg):
    return [node.text for node in etree.fromstring(svg.encode()).iterfind(".//{*}text")]


def drawn(body, width):
    """The canvas, and each text's ink as matplotlib measures it."""
    with house_style():
        canvas = Canvas(
            width, HEIGHTS[width] + 24 * (len(getattr(body, "series", [])) > 4), House().palette("en"), wording("en")
        )
        (charts if isinstance(body, Chart) else diagram).draw(canvas, body)
        ruler = RendererSVG(1, 1, io.StringIO())
        boxes = []
        for text in canvas.texts:
            wide, tall, descent = ruler.get_text_width_height_descent(text.get_text(), text.get_fontproperties(), False)
            x, y = text.get_position()
            left = x - wide * {"left": 0, "center": 0.5, "right": 1}[text.get_ha()]
            boxes.append((text.get_text(), left, y - descent, left + wide, y - descent + tall))
    return canvas, boxes


def assert_legible(body, width):
    canvas, boxes = drawn(body, width)
    for text, left, bottom, right, top in boxes:
        assert min(left, bottom, canvas.width - right, canvas.height - top) > -0.6, f"{text} is cut off"
    for one, other in combinations(boxes, 2):
        across, up = (min(one[at + 2], other[at + 2]) - max(one[at], other[at]) for at in (1, 2))
        assert min(across, up) < 0.3, f"{one[0]} overlaps {other[0]}"


def values(count):
    value = st.none() | st.integers(-300, 2000).map(lambda tenths: tenths / 10)
    sizes = st.sampled_from([0.01, 1, 1, 100])
    return st.builds(
        lambda row, size: [each and each * size for each in row], st.lists(value, min_size=count, max_size=count), sizes
    )


@st.composite
def column_charts(choose):
    count = choose(st.integers(1, 12))
    style = choose(st.sampled_from(["bar", "stacked", "line"]))
    names = list(SEGMENTS)[: choose(st.integers(1, 7 if style == "stacked" else 3))]
    series = [Series(name=name, values=choose(values(count)), style=style) for name in names]
    if choose(st.booleans()):
        series.append(Series(name="Growth", values=choose(values(count)), style="line", axis="right", signed=True))
    return Chart(form="columns", labels=QUARTERS[:count], series=series, left="$bn", right="%")


@given(column_charts(), st.sampled_from([HALF, FULL]))
def test_no_label_of_a_column_chart_touches_another_or_the_edge(body, width):
    assert_legible(body, width)


@given(st.data(), st.sampled_from(["ranked", "bridge"]), st.integers(2, 7), st.sampled_from([HALF, FULL]))
def test_long_segment_names_stay_legible(data, form, count, width):
    assert_legible(chart(form, list(SEGMENTS)[:count], "$bn", "bar", Change=data.draw(values(count))), width)


@given(st.lists(st.tuples(*[st.sampled_from(list(SEGMENTS))] * 2, st.integers(-1, 1), st.integers(0, 30)), max_size=14))
def test_any_diagram_is_legible_loops_included(links):
    body = Diagram(focus="Marine", links=[Link(start=a, end=b, sign=sign, citation=n) for a, b, sign, n in links])
    assert_legible(body, FULL)


@pytest.mark.parametrize("report", [sample(), chinese()], ids=["en", "zh"])
def test_the_samples_are_legible(report):
    for exhibit in report.exhibits():
        if not isinstance(exhibit.body, Table):
            assert_legible(exhibit.body, HALF if isinstance(exhibit.body, Chart) else FULL)


def test_changes_carry_their_sign_and_a_gap_has_no_label():
    printed = texts(draw(growth_chart()))
    assert [text for text in printed if text.endswith("%")] == [
        "+15.5%", "+15.0%", "+13.0%", "+10.8%", "+9.3%", "+10.1%", "+8.5%", "+8.8%", "+5.0%", "+1.4%", "-2.1%",
    ]  # fmt: skip


def test_labels_round_as_the_prose_does():
    assert {"1.13", "2.68"} <= set(texts(draw(chart("columns", ["a", "b"], "$bn", "bar", Sales=[1.125, 2.675]))))


def bars(canvas, first):
    """The start and length of each of four bars, on the scale at which the first is `first` long."""
    boxes = canvas.figure.findobj(Rectangle)[-4:]
    zero, unit = boxes[0].get_y(), boxes[0].get_height() / first
    return [(round((box.get_y() - zero) / unit, 6), round(box.get_height() / unit, 6)) for box in boxes]


def test_negative_slices_stack_downward_from_zero():
    canvas, _ = drawn(chart("columns", ["Q1"], "$bn", "stacked", a=[3], b=[-1], c=[2], d=[-4]), HALF)
    assert bars(canvas, 3) == [(0, 3), (0, -1), (3, 2), (-1, -4)]


def test_a_bridge_steps_from_total_to_total():
    canvas, boxes = drawn(chart("bridge", ["Then", "Up", "Down", "Now"], "$bn", "bar", Sales=[10, 15, -13, 12]), FULL)
    assert bars(canvas, 10) == [(0, 10), (10, 15), (25, -13), (0, 12)]
    assert {"+15.0", "-13.0", "12.0"} <= {box[0] for box in boxes}


@pytest.mark.parametrize(("lang", "setting", "colour"), [("en", "", GREEN), ("zh", "", RED), ("en", "true", RED)])
def test_the_colour_of_a_rise_follows_the_language_unless_set(monkeypatch, lang, setting, colour):
    if setting:
        monkeypatch.setenv("CHATREPORT_HOUSE_RED_FOR_UP", setting)
    svg = draw(chart("bridge", ["Then", "Up", "Now"], "$bn", "bar", Sales=[10, 5, 15]), lang)
    assert set(re.findall(f"{GREEN}|{RED}", svg)) == {colour}


def test_a_diagram_shows_its_boxes_citations_and_offsets():
    svg = draw(drivers())
    assert {"Gross margin", "Freight rates", "[1]", "[2]", "[3]", "Offsets"} <= set(texts(svg))
    assert svg.count("stroke-dasharray") == 2  # the one offset, and its key


def test_an_enormous_diagram_is_refused():
    with pytest.raises(BadInput, match="at most 300 arrows"):
        draw(Diagram(focus="x", links=[Link(start=str(n), end="x") for n in range(301)]))


def test_dollars_and_markup_in_a_label_stay_text():
    label = r"$5 to $\frac <b>&amp;"
    assert label in texts(draw(chart("ranked", [label + "\x07"], "", "bar", Sales=[1])))


def test_a_chart_of_nothing_says_so():
    assert texts(draw(chart("columns", ["Q1", "Q2"], "$bn", "bar", Sales=[None, float("nan")]))) == ["No data"]


def test_threads_draw_the_same_chart_and_leave_matplotlib_as_it_was():
    with matplotlib.rc_context({"lines.linewidth": 9, "text.usetex": True}), ThreadPoolExecutor(4) as pool:
        together = set(pool.map(draw, [growth_chart()] * 4))
        assert matplotlib.rcParams["text.usetex"]
    assert together == {draw(growth_chart())}

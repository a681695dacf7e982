import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.lines import Line2D

from chatreport.publishing import draw, publish, tables
from chatreport.publishing.edition import FULL, HALF
from chatreport.publishing.house import GREEN, RED, House, mix
from tests.publishing.initiation import PEERS, assumptions, band, field, grid, initiation, multiples, peers
from tests.publishing.reading import everywhere, html, pages, squeezed, word
from tests.publishing.test_charts import assert_legible, drawn, texts, values


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return publish(initiation(), tmp_path_factory.mktemp("initiation"))[0].parent


@given(values(8), values(8), st.sampled_from([HALF, FULL]))
def test_no_name_in_a_scatter_touches_another(across, up, width):
    assert_legible(peers(PEERS, across, up), width)


@given(values(3), values(3), values(3), st.sampled_from([HALF, FULL]))
def test_any_ranges_are_legible(low, mid, high, width):
    assert_legible(field(low, mid, high), width)


def test_crowded_peers_are_all_named_and_one_with_a_gap_is_left_out():
    assert [box[0] in PEERS for box in drawn(peers(), HALF)[1]].count(True) == 7
    assert "Irongate" not in texts(draw(peers()))


def test_no_name_in_a_scatter_lies_on_a_level():
    canvas, boxes = drawn(peers(), HALF)
    [level] = [line for line in canvas.figure.findobj(Line2D) if line.is_dashed() and len(line.get_xdata()) == 2]
    assert not [text for text, _, bottom, _, top in boxes if text in PEERS and bottom < level.get_ydata()[0] < top]


def test_levels_and_reference_lines_are_named_even_when_close():
    assert_legible(band(), HALF)
    assert {"Median 108.0", "+1 SD 109.0"} <= set(texts(draw(band())))
    assert {"15x", "20x", "25x"} <= set(texts(draw(multiples())))
    assert {"Price 152.40", "Target 176", "141.2", "176.4", "228.9"} <= set(texts(draw(field())))


@pytest.mark.parametrize(("lang", "up", "down"), [("en", GREEN, RED), ("zh", RED, GREEN)])
def test_a_grid_deepens_away_from_its_base(lang, up, down):
    fills = tables.fills(grid(), House().palette(lang))
    assert (fills[0][3], fills[1][2], fills[2][3]) == (mix("white", up, 0.36), "", "")
    assert fills[2][1] == mix("white", down, 0.06 + 0.3 * 35.2 / 52.5)


def test_forecast_columns_are_shaded_and_reasons_sit_left():
    assert [bool(fill) for fill in tables.fills(assumptions(), House().palette("en"))[0]] == [0, 0, 0, 1, 1, 0]
    assert tables.numeric(assumptions()) == [False, True, True, True, True, False]


def test_every_format_has_the_call_and_the_notice_that_goes_with_it(out):
    for name, printed in everywhere(out).items():
        for part in ("Buy", "model-implied, first note", "$176.00", "has not been approved by a person"):
            assert squeezed(part) in printed, name
    assert "Target price $176.00" in pages(out)[0]
    assert html(out).xpath("//td[contains(@class, 'base')]")[0].text_content() == "$176.4"


def test_the_contents_lead_to_each_section_and_exhibit(out):
    printed = pages(out)
    [page] = re.findall(r"19 Sensitivity (\d+)", printed[0] + printed[1])
    assert "Exhibit 19 Sensitivity" in printed[int(page) - 1]
    page = html(out)
    assert [page.get_element_by_id(link[1:]).tag for link in page.xpath("//nav//a/@href")] == ["section"] * 6
    body = word(out).element
    assert body.xpath("//w:bookmarkStart/@w:name")[:6] == [f"part_{at}" for at in range(6)]

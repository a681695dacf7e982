import pytest

from tests.publishing.browser import CHROMIUM, chromium
from tests.publishing.sample import FILING

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")


@pytest.fixture(scope="module")
def browser():
    with chromium() as page:
        yield page


@pytest.fixture
def page(browser, published):
    browser.open(published / "report.html")
    yield browser
    assert browser.seen("Runtime.exceptionThrown", "Log.entryAdded") == []


def shown(page):
    return page.run("{ const it = document.getElementById('evidence'); it.hidden ? '' : it.innerText }")


def test_a_formula_opens_down_to_the_filings(page):
    page.click(".summary [data-evidence=growth]")
    assert "= now ÷ then − 1" in shown(page)
    assert "10-Q" not in shown(page)
    page.click("#evidence > details:last-of-type > summary")
    page.click("#evidence details details:last-of-type > summary")
    assert "10-Q filed 2024-10-30" in shown(page)


def test_a_table_cell_links_to_its_filing_until_the_reader_clicks_away(page):
    page.click(".exhibits td .figure")
    assert page.run("document.querySelector('#evidence a').href") == FILING
    page.click(".company")
    assert shown(page) == ""


@pytest.mark.parametrize("mark", ["[data-citation='3']", "[data-evidence=said]"])
def test_a_citation_or_a_quoted_figure_shows_its_passage(page, mark):
    page.click(mark)
    assert "“Backlog closed at $21.0bn.”" in shown(page)


def test_the_keyboard_goes_in_and_out(page):
    page.press("Tab")
    assert "Revenue growth YoY" in shown(page)
    for key in ("Enter", "Tab", "Tab"):
        page.press(key)
    assert page.run("document.activeElement.tagName") == "SUMMARY"
    page.press("Escape")
    assert (shown(page), page.run("document.activeElement.textContent")) == ("", "15.5%")


def test_the_page_is_one_file_whose_pictures_and_fonts_load(page, published):
    asked = {request["request"]["url"] for request in page.seen("Network.requestWillBeSent")}
    assert {url for url in asked if not url.startswith("data:")} == {(published / "report.html").as_uri()}
    assert page.run("[...document.images].filter(image => image.naturalWidth).length") == 8
    assert page.run("[...document.fonts].filter(font => font.status == 'loaded').length") >= 3


def test_on_a_phone_nothing_scrolls_sideways_and_the_evidence_leaves_its_figure_in_view(page, published):
    page.open(published / "report.html", width=360, height=740)
    page.click("aside .figure")
    assert page.run("document.documentElement.scrollWidth") <= 360
    edge = "document.querySelector('{}').getBoundingClientRect().{}".format
    assert 0 < page.run(edge("aside .figure", "bottom")) < page.run(edge("#evidence", "top")) < 740

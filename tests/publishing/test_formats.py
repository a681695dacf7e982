import json
import subprocess
import sys

import pytest

from chatreport.publishing import publish
from chatreport.publishing.report import Report, Section, Table, plain
from tests.publishing.reading import everywhere, html, markdown, pages, squeezed, word
from tests.publishing.sample import FILING, SUMMARY, brief, chinese, exhibit, prose, sample, sections, table, text


def test_every_format_says_everything(published):
    report = sample()
    wanted = [report.company, report.context, plain(report.title), report.authorship, "13 February 2026"]
    wanted += [*report.gaps, *report.notes, *report.unused, *(citation.quote for citation in report.citations)]
    wanted += [plain(section.heading) for section in report.sections]
    wanted += [plain(each.title) for each in report.exhibits()]
    wanted += ["$108.15–$158.90", "6,153.7", "Revenue rose 15.5% YoY to $14.9bn", "written by machine", "Exhibit 9"]
    for name, printed in everywhere(published).items():
        assert [each for each in wanted if squeezed(each) not in printed] == [], name


def test_the_record_lists_every_exhibit_and_reads_back_as_the_report(published):
    record = json.loads((published / "report.json").read_text("utf-8"))
    assert [each["kind"] for each in record["exhibits"]].count("chart") == 8
    assert [each["number"] for each in record["exhibits"]] == [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    assert record["usage"] == {"calls": 3, "input_tokens": 1200, "output_tokens": 340}
    assert record["figures"][0].items() >= {"text": "15.5%", "verdict": "verified", "source": "10-K"}.items()
    assert Report.model_validate(record).summary == sample().summary


def test_markdown_has_plain_figures_footnotes_and_its_charts(published):
    written = (published / "report.md").read_text("utf-8")
    assert "**Growth was the fastest in three years.** Revenue rose 15.5% YoY to $14.9bn in Q4 FY26" in written
    assert "doubled in the year.[^1] Only" in written
    assert "\n[^1]: Earnings call, 12 Feb 2026: “Cooling orders from data centres doubled.”\n" in written
    assert f"\n[^2]: [10-K filed 2026-02-12, Item 7]({FILING}): “Gross" in written
    assert [(published / name).is_file() for name in markdown(published).xpath("//img/@src")] == [True] * 8


def test_word_has_real_styles_captions_and_tables(published):
    document = word(published)
    assert [each.text for each in document.paragraphs if each.style.name == "Heading 1"] == [
        plain(section.heading) for section in sections()
    ]
    assert len(document.element.xpath("//w:p[w:pPr/w:pStyle/@w:val='Caption']//w:instrText")) == 9
    assert "Exhibit 3: Every line of the statement rose on the quarter" in [each.text for each in document.paragraphs]
    assert len(document.inline_shapes) == 8
    financials = next(each for each in document.tables if each.cell(0, 0).text == "$m")
    assert (financials.style.name, financials.cell(1, 5).text) == ("Report Table", "14,900.0")


def test_page_one_is_whole_and_every_page_is_numbered(published):
    printed = pages(published)
    for part in ("Cooling orders", "single source of new orders", "Market cap", "outran", "6,153.7", "Written by rule"):
        assert part in printed[0]
    assert "Exhibit 1" not in printed[0]
    assert [f"{number} / 4" in page for number, page in enumerate(printed, 1)] == [True] * 4


def test_a_summary_of_twice_the_length_runs_on_and_leaves_the_table_on_page_one(tmp_path):
    publish(brief(summary=prose(*SUMMARY, *SUMMARY, "The very last words.")), tmp_path)
    first, second = pages(tmp_path)
    assert "Financial summary" in first
    assert "The very last words." in second
    assert (first + second).count("What to watch") == 2


def test_a_short_page_one_lets_the_sections_begin(tmp_path):
    section = Section(heading=text("The first section"), paragraphs=prose("Its words."))
    publish(brief(summary=prose(SUMMARY[0]), sections=[section]), tmp_path)
    assert "The first section Its words." in pages(tmp_path)[0]


def test_a_report_with_nothing_optional_is_one_page(tmp_path):
    empty = {"summary": [], "gaps": [], "notes": [], "unused": {}, "citations": [], "financials": None}
    publish(brief(key_data=Table(header=[], rows=[]), **empty), tmp_path)
    [page] = pages(tmp_path)
    assert "About this draft" in page
    assert not any(heading in page for heading in ("KEY DATA", "Missing data", "Sources"))


def test_a_long_table_runs_over_pages_under_its_header(tmp_path):
    rows = table(["Segment", "Sales"], *(f"|Line {number}|{number}.5" for number in range(120)))
    publish(brief(sections=[Section(heading=text("Detail"), exhibits=[exhibit(1, "All lines", rows)])]), tmp_path)
    printed = [page for page in pages(tmp_path) if "Line " in page]
    assert len(printed) > 2
    assert all("Segment Sales" in page for page in printed)
    assert sum(page.count("Line ") for page in printed) == 120


def test_a_chinese_internal_report_is_labelled_in_chinese_throughout(tmp_path):
    publish(chinese(), tmp_path)
    assert all("内部资料" in page for page in pages(tmp_path))
    for name, printed in everywhere(tmp_path).items():
        for part in ("内部资料", "图表1", "资料来源：", "数据截至2026年2月13日", "液冷订单带动收入提速"):
            assert part in printed, name
    assert "font-family:'Noto Sans CJK SC'" in html(tmp_path).findtext(".//style")


@pytest.mark.parametrize("name", ["report.pdf", "report.html", "report.md", "report.json"])
def test_the_same_report_gives_the_same_bytes(tmp_path, name):
    first, second = (publish(brief(), tmp_path / folder)[0].with_name(name) for folder in "ab")
    assert first.read_bytes() == second.read_bytes()


def test_the_report_type_is_cheap_to_import():
    script = "import sys, chatreport.publishing.report; print({'matplotlib', 'typst', 'docx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("rows", [12, 16, 24])
def test_the_front_table_stays_whole_on_page_one_however_long_the_sidebar(tmp_path, rows):
    key_data = table([], *["|Market cap|$190.5bn"] * rows)
    publish(sample(sections=[], key_data=key_data), tmp_path)
    assert "1,668.8 Source: Company filings" in pages(tmp_path)[0]
    assert "single source of new orders" in pages(tmp_path)[0]

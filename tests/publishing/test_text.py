"""Whatever a filing, a file name or a model says is printed, and does nothing."""

import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatreport.errors import BadInput
from chatreport.publishing import markdown as markdown_format
from chatreport.publishing import publish
from chatreport.publishing.report import Citation, Evidence, Paragraph, Row, Section, Span, Table
from tests.publishing.reading import MARKDOWN, everywhere, html, markdown, pages, squeezed, word
from tests.publishing.sample import brief, exhibit, text

MARKUP = '#read("x") $a^2$ *b* _c_ `d` @e <f> </script><i>g</i> &lt; [h](i) ![j](k) | \\n {{ 1 }} // ~~m~~'


def test_markup_is_printed_as_it_stands_wherever_it_is(tmp_path):
    spans = [Span(text=MARKUP)]
    cells = Table(header=["Name", "Words"], rows=[Row(cells=[Span(text="One"), *spans])])
    shown = exhibit(1, "", cells, note=MARKUP).model_copy(update={"title": spans, "source": MARKUP})
    report = brief(
        title=spans,
        context=MARKUP,
        summary=[Paragraph(text=spans), Paragraph(text=[Span(text=MARKUP, bold=True, evidence=MARKUP)])],
        sections=[Section(heading=spans, exhibits=[shown])],
        gaps=[MARKUP],
        unused={MARKUP: MARKUP},
        citations=[Citation(number=1, source=MARKUP, quote=MARKUP)],
        evidence={MARKUP: Evidence(what=MARKUP, value=MARKUP)},
    )
    publish(report, tmp_path)
    assert {name: printed.count(squeezed(MARKUP)) for name, printed in everywhere(tmp_path).items()} == dict.fromkeys(
        ("pdf", "html", "md", "docx"), 14
    )
    assert len(html(tmp_path).xpath("//script")) == 2
    assert html(tmp_path).xpath("//i") == []


@given(
    st.lists(
        st.tuples(st.text("ab1 .。中#*_-+=>[]()<&;`|~\\!:$", min_size=1, max_size=8), st.booleans()),
        min_size=1,
        max_size=4,
    )
)
def test_any_spans_read_back_from_markdown_as_the_same_paragraph(parts):
    written = markdown_format.paragraph([Span(text=words, bold=bold) for words, bold in parts])
    page = lxml.html.fromstring(f"<div>{MARKDOWN.render(written)}</div>")
    assert squeezed(page.text_content()) == squeezed("".join(words for words, _ in parts))
    assert {node.tag for node in page.iter()} <= {"div", "p", "strong"}


@pytest.mark.parametrize(
    "url", ["javascript:void(0)", "file:///notes.txt", "data:text/html,x", "//example.com", "http://"]
)
def test_only_a_web_address_becomes_a_link(tmp_path, url):
    evidence = {"now": Evidence(what="Revenue", value="1", url=url)}
    publish(
        brief(citations=[Citation(number=1, source="A call", quote="Words.", url=url)], evidence=evidence), tmp_path
    )
    assert {*html(tmp_path).xpath("//a/@href"), *markdown(tmp_path).xpath("//a/@href")} == {"#source-1"}
    assert url not in html(tmp_path).get_element_by_id("data").text
    assert not any(relation.is_external for relation in word(tmp_path).part.rels.values())
    assert b"/URI" not in (tmp_path / "report.pdf").read_bytes()


def test_unseen_characters_are_dropped_and_line_breaks_are_spaces(tmp_path):
    publish(brief(gaps=["Bell\x07 null\x00 turn\u202e\n\n# page\x0cend"], unused={"caf\udce9.txt": "empty"}), tmp_path)
    for name, printed in everywhere(tmp_path).items():
        assert "Bellnullturn#pageend" in printed, name
        assert "caf.txt" in printed, name


def test_chinese_is_printed_in_an_english_report(tmp_path):
    publish(brief(company="Halden (海登流体)"), tmp_path)
    assert "海登流体" in pages(tmp_path)[0]


def test_an_emoji_or_a_strange_file_name_is_shown_by_its_code_in_the_pdf_alone(tmp_path):
    citation = Citation(number=1, source="News", quote="Up 🚀 𝐚𝐠𝐚𝐢𝐧")
    publish(brief(title=text("Off we go 🚀"), citations=[citation], unused={"ก.txt": "empty"}), tmp_path)
    printed = everywhere(tmp_path)
    assert "Up[U+1F680]again" in printed["pdf"]
    assert "[U+0E01].txt" in printed["pdf"]
    assert all("Up🚀" in printed[name] for name in ("html", "md", "docx"))


def test_a_letter_of_our_own_that_no_font_has_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"U\+2A6A5.*\[house\] font"):
        publish(brief(title=text("收入\U0002a6a5")), tmp_path)
    assert list(tmp_path.iterdir()) == []

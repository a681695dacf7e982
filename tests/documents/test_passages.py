from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatreport.errors import BadInput
from chatreport.sources.documents import parse, read_documents
from chatreport.sources.documents.prose import MAX_PASSAGE, cut

FORM = """<html><p>UNITED STATES SECURITIES AND EXCHANGE COMMISSION</p><p>FORM 10-K</p>
    <p>For the fiscal year ended December 28, 2024</p><p>Lumo Lamps had 90 holders of its shares in January.</p>
    <table><tr><td>Item 1A.</td><td>Risk Factors</td></tr></table><p>A shortage of brass would raise our costs, and</p>
    <p>Lumo | 2024 Form 10-K | 7</p><hr><p>we might not be able to raise prices.</p>
    <p>Item 7. Management’s Discussion and Analysis</p>
    <p>This part has forward-looking statements, which may be wrong.</p>
    <p>GROSS MARGIN</p><p>The following table shows our margin:</p><table><tr><td>Margin</td><td>41%</td></tr></table>
    <p>Gross margin rose because brass became cheaper.</p><p>Item 15. Exhibits</p>
    <p>These are filed with this report.</p>
    <p>The registrant has duly caused this report to be signed.</p><p>Date: February 19, 2025</p></html>"""
WELCOME = "Welcome to the Lumo Lamps fourth quarter fiscal 2024 earnings call."
TURNS = [
    ("Ada Roe", "Chief Executive Officer", "Thank you. Sales rose because libraries reopened. Ben Poe is here too."),
    ("Operator", "", "Our first question comes from Cy Doe."),
    ("Cy Doe", "Analyst, North Bank", "Did the margin fall because of brass prices?"),
    ("Ben Poe", "Chief Financial Officer", "No, it fell because we moved a factory."),
    ("Cy Doe", "Analyst, North Bank", "Thanks, Ben."),
]


def cited(document):
    return [(passage.place, passage.text) for passage in document.passages]


def test_a_filing_is_cited_by_item_and_heading_without_its_boilerplate(read):
    (filing,) = read("a.htm", FORM)
    assert (filing.kind, filing.published, filing.period_end) == ("filing", date(2025, 2, 19), date(2024, 12, 28))
    assert cited(filing) == [
        (
            "Item 1A Risk Factors",
            "A shortage of brass would raise our costs, and we might not be able to raise prices.",
        ),
        ("MD&A, Gross Margin", "Gross margin rose because brass became cheaper."),
    ]


@pytest.mark.parametrize(
    "layout",
    [
        "{name} : {said}\n\n",
        "{name}: {said}\n",
        "{name} -- {role}\n\n{said}\n\n",
        "......\n{name}\n{role}\n{said}\n",
        "{NAME}: {said}\n",
    ],
)
def test_a_call_names_its_speakers_and_knows_outsiders_in_any_layout(read, layout):
    turns = [("Operator", "", WELCOME), *TURNS]
    text = "".join(layout.format(name=name, NAME=name.upper(), role=role, said=said) for name, role, said in turns)
    (call,) = read("a.txt", text.replace("Operator -- ", "Operator"))
    assert (call.kind, call.title) == ("transcript", "Q4 FY24 earnings call")
    assert [(passage.place, passage.speaker, passage.text[:11]) for passage in call.passages] == [
        ("Ada Roe", "company", "Sales rose "),
        ("Cy Doe", "outsider", "Did the mar"),
        ("Ben Poe", "company", "No, it fell"),
    ]


def test_a_bundle_gives_its_exhibits_with_the_headers_date_and_their_addresses(read, release):
    commentary = "<html><p>CFO Commentary on Fourth Quarter 2024</p><p>Inventory rose ahead of a new range.</p></html>"
    parts = {"8-K": FORM, "EX-99.1": release(), "EX-99.2": commentary, "GRAPHIC": "begin 644 logo.jpg\nM_]C_X"}
    text = (
        "<SEC-DOCUMENT>\nACCESSION NUMBER: 0000000042-25-000001\nFILED AS OF DATE:\t20250204\nCENTRAL INDEX KEY: 042\n"
    )
    text += "".join(f"<DOCUMENT>\n<TYPE>{kind}\n<FILENAME>x.htm\n<TEXT>\n{body}</TEXT>" for kind, body in parts.items())
    first, second = read("a.txt", text)
    assert (first.title, second.title) == ("Earnings release", "Q4 FY24 CFO commentary")
    assert first.published == second.published == date(2025, 2, 4)
    assert second.passages[0].url == "https://www.sec.gov/Archives/edgar/data/42/000000004225000001/x.htm"


def test_a_note_takes_its_front_matter_and_keeps_short_points(read):
    front = "---\ntitle: Dealer checks\ndate: 4 March 2025\nperiod: Q4 FY24\n"
    front += "url: https://example.com/n\nlabel: internal\n---\n"
    (note,) = read("a.md", front + "# Conference call takeaways\n\n- Dealers expect a strong spring season\n")
    (passage,) = note.passages
    assert passage.citation == "Dealer checks, 2025-03-04, Conference call takeaways"
    assert (passage.kind, passage.label, passage.speaker, passage.url) == (
        "note",
        "internal",
        "outsider",
        "https://example.com/n",
    )


@pytest.mark.parametrize("line", ["date: 01/02/2025", "date: soon", "label: secret", "period: lately", "title: a: b"])
def test_doubtful_front_matter_is_refused(read, line):
    with pytest.raises(BadInput, match=r"^a\.md, "):
        read("a.md", f"---\n{line}\n---\nDealers expect a strong spring season.")


def test_a_chinese_announcement_is_dated_by_its_last_line(read):
    text = "证券代码：600999 证券简称：青灯股份\n\n2024 年度业绩快报公告\n\n一、经营情况\n\n"
    text += "报告期内，收入增长 12%，主要是图书馆订单增加。\n\n2025 年 2 月 25 日"
    (notice,) = read("a.txt", text.encode("gbk"))
    assert (notice.kind, notice.title, notice.published) == ("filing", "2024年度业绩快报公告", date(2025, 2, 25))
    assert cited(notice) == [("一、经营情况", "报告期内，收入增长12%，主要是图书馆订单增加。")]


@pytest.mark.parametrize("page", ["<html></html>", "<table><tr><td>Revenue</td><td>1,000</td></tr></table>"])
def test_a_page_without_prose_has_no_passages(read, page):
    assert [document.passages for document in read("a.htm", page)] == [[]]


@given(st.lists(st.integers(1, 120), min_size=1, max_size=30))
def test_cutting_keeps_every_sentence_whole_and_in_order(lengths):
    paragraph = " ".join("Lamps " + "shine " * length + "on." for length in lengths)
    passages = list(cut(paragraph))
    assert " ".join(passages) == paragraph
    assert all(len(passage) <= MAX_PASSAGE and passage.endswith("on.") for passage in passages)


def test_a_file_is_parsed_once_unless_its_entry_is_damaged_or_from_another_version(read, home, monkeypatch):
    calls, real = [], parse.parse
    monkeypatch.setattr(parse, "parse", lambda *given: calls.append(1) or real(*given))
    first, again = read("a.htm", FORM), read("a.htm", FORM)
    assert (again, again[0].parsed, len(calls)) == (first, first[0].parsed, 1)
    (entry,) = (home / "documents").iterdir()
    for spoilt in (entry.read_bytes()[:50], entry.read_bytes().replace(b'"format":"', b'"format":"0')):
        entry.write_bytes(spoilt)
        assert read("a.htm", FORM) == first
    assert len(calls) == 3


def test_text_that_is_not_public_is_never_cached(save, home):
    path = save("a.txt", "Dealers expect a strong spring season.")
    assert read_documents(path, "a.txt", label="restricted")[0].passages[0].label == "restricted"
    read_documents(path, "a.txt", cache=False)
    read_documents(save("b.md", "---\nlabel: internal\n---\nDealers expect a strong spring season."), "b.md")
    assert not list(home.rglob("*.json"))

import io
import zipfile

import docx
import pytest

from chatreport.errors import BadInput
from chatreport.sources.documents import is_document, read_blocks, read_documents, sentences
from chatreport.sources.tables.files import MAX_BYTES

ROWS = [["", "2024", "2023"], ["Desk lamps", "$1,200", "$950"], ["Returns", "(35)", "(20)"]]
LONG = "Libraries in the north replaced their reading lamps, and schools followed them in the autumn. "


def shape(path):
    return [(block.kind, block.text or block.rows) for block in read_blocks(path)]


def word_file():
    document, stream = docx.Document(), io.BytesIO()
    document.add_heading("Sales", 1)
    document.add_paragraph("Sales rose 12%.").add_run("3").font.superscript = True
    for cells, texts in zip(document.add_table(3, 3).rows, ROWS, strict=True):
        for cell, text in zip(cells.cells, texts, strict=True):
            cell.text = text
    document.save(stream)
    return stream.getvalue()


def test_every_format_gives_the_same_blocks_whatever_the_file_is_called(save, pdf):
    cells = ", ".join(f'"{cell}"' for row in ROWS for cell in row)
    files = [
        "# Sales\n\nSales **rose** 12%.\n\n| | 2024 | 2023 |\n|-|-|-|\n"
        + "".join(f"|{'|'.join(r)}|\n" for r in ROWS[1:]),
        """<h1>Sales</h1><script>var x</script><p hidden style="display:none">Secret</p><p>Sales <b>rose</b>
        12%.<sup>3</sup></p><table><tr><td></td><td colspan="3">2024</td><td colspan="3">2023</td></tr>
        <tr><td>Desk lamps<sup>(1)</sup></td><td>$</td><td>1,200</td><td></td><td>$</td><td>950</td><td></td></tr>
        <tr><td>Returns</td><td colspan="2">(35</td><td>)</td><td colspan="2">(20</td><td>)</td></tr></table>""",
        word_file(),
        pdf(f"= Sales\nSales rose 12%.\n#table(columns: (5cm, 3cm, 3cm), align: (left, right, right), {cells})"),
    ]
    for content in files:
        assert shape(save("file.dat", content)) == [
            ("heading", "Sales"),
            ("paragraph", "Sales rose 12%."),
            ("table", ROWS),
        ]


def test_a_header_is_repeated_over_the_columns_that_it_spans(save):
    page = """<table><tr><td rowspan="2">Line</td><td colspan="2">Year ended</td></tr>
        <tr><td>2024</td><td>2023</td></tr>
        <tr><td>Sales</td><td>10</td><td>9</td></tr></table>"""
    rows = [["Line", "Year ended", "Year ended"], ["", "2024", "2023"], ["Sales", "10", "9"]]
    assert shape(save("a.html", page)) == [("table", rows)]


def test_a_table_that_only_lays_out_a_bullet_is_prose(save):
    page = "<table><tr><td>•</td><td>Orders doubled.</td></tr></table>"
    assert shape(save("a.html", page)) == [("paragraph", "• Orders doubled.")]


def test_pdf_lines_and_pages_are_mended_and_running_heads_dropped(save, pdf):
    markup = f'#set page(paper: "a5", header: [Lumo annual review], numbering: "1")\n{LONG * 130}'
    blocks = read_blocks(save("a.pdf", pdf(markup)))
    assert [block.page for block in blocks] == list(range(1, len(blocks) + 1))
    assert len(blocks) > 2
    assert [sentence for block in blocks for sentence in sentences(block.text)] == [LONG.strip()] * 130


def test_wrapped_text_is_joined_and_keeps_its_line_number(save):
    text = f"Outlook\r\n\r\n{LONG[:64]}\r\n{LONG[65:]}\r\n"
    assert [(block.line, block.text) for block in read_blocks(save("a.txt", text))] == [
        (1, "Outlook"),
        (3, LONG.strip()),
    ]


@pytest.mark.parametrize(
    "parts",
    [
        ["Lumo Inc. grew 4.5% in the U.S. last year.", "Mr. J. Lee left.", "eBook lamps sold out!"],
        ["“We grew.”", "$5 million came from Ohio."],
        ["收入增长 4.5%。", "原因是什么？", "提价"],
    ],
)
def test_sentences(parts):
    assert sentences(" ".join(parts)) == parts


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Orders from libraries doubled in May.", True),
        ("- orders from libraries look strong", True),
        ("五月订单翻倍，主要来自图书馆。".encode("gbk"), True),
        ("Title;Date\nLumo opens a plant;2024-05-06\n".encode("utf-16"), True),
        ("Date,Close\n" + "2024-01-02,10.25\n" * 3000, False),
        ("These figures are in millions.\n,2024,2023\nRevenue,10,9\nNet income,2,1\nTotal assets,50,40\n", False),
        ('{"0": {"ticker": "LUMO", "title": "Lumo Lamps"}}', False),
        (b"\xd0\xcf\x11\xe0" + bytes(600), False),
        ("", False),
    ],
    ids=range(9),
)
def test_documents_are_told_from_other_files(save, content, expected):
    assert is_document(save("file.txt", content)) is expected


def test_unreadable_files_are_refused_by_name(save, pdf):
    broken = io.BytesIO()
    with zipfile.ZipFile(broken, "w") as archive:
        archive.writestr("word/document.xml", "<w:document")
    refusals = [
        (pdf("Some words.")[:600], "unlocked, complete copy"),
        (pdf("#rect(fill: black)"), "OCR"),
        (broken.getvalue(), "not a readable Word document"),
        (b"{\\rtf1 Some words}", "Save it as PDF"),
        ("<div>" * 5000 + "Some words.", "nested too deeply"),
        ('{"articles": [{"title": "Lumo', "not valid JSON"),
        ("a,b\n1,2\n", "neither prose nor news"),
    ]
    for content, words in refusals:
        with pytest.raises(BadInput, match=f"^report.*{words}"):
            read_documents(save("report", content), "report")


def test_oversized_files_and_archive_bombs_are_refused_unread(save):
    with (huge := save("huge.pdf", "%PDF-")).open("ab") as stream:
        stream.truncate(MAX_BYTES + 1)
    with pytest.raises(BadInput, match="over the limit"):
        read_documents(huge, "huge.pdf")
    bomb = save("bomb.docx", "")
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive, archive.open("word/document.xml", "w") as part:
        for _ in range(210):
            part.write(bytes(10**6))
    with pytest.raises(BadInput, match="unpacks to more"):
        read_blocks(bomb)

import zipfile

import docx
import pytest
from docx.shared import Inches, Pt
from PIL import Image

from chatreport.errors import BadInput
from chatreport.publishing import fonts, publish, warm
from chatreport.publishing.house import House, is_dark
from tests.publishing.reading import everywhere, html, pages, word
from tests.publishing.sample import brief, sample, text


@pytest.fixture
def house(monkeypatch):
    def configure(**settings):
        for key, value in settings.items():
            monkeypatch.setenv(f"CHATREPORT_HOUSE_{key.upper()}", str(value))

    return configure


def test_the_name_logo_colour_and_disclaimer_are_used(tmp_path, house):
    Image.new("CMYK", (300, 100)).save(tmp_path / "logo.jpg")
    house(name="North & Co", logo=tmp_path / "logo.jpg", colour="#7A1F2B", disclaimer="For clients\nonly.\n\nNo offer.")
    publish(brief(price_chart=sample().price_chart), tmp_path)
    for name, printed in everywhere(tmp_path).items():
        assert "North&Co" in printed, name
        assert "DisclaimerForclientsonly.Nooffer." in printed, name
    assert "#7a1f2b" in (tmp_path / "report-charts" / "chart-1.svg").read_text("utf-8")
    assert str(word(tmp_path).styles["Heading 1"].font.color.rgb) == "7A1F2B"
    assert len(html(tmp_path).xpath("//header//img")) == 1
    assert b"/Image" in (tmp_path / "report.pdf").read_bytes()


def test_no_author_is_invented(published):
    assert word(published).core_properties.author == ""
    assert b"/Author" not in (published / "report.pdf").read_bytes()


def test_a_pale_colour_is_deepened():
    assert not is_dark("gold")
    assert is_dark(House(colour="gold").colour)


def test_a_house_font_supplies_missing_letters(tmp_path, house):
    house(font=fonts.SYMBOLS.path.with_name("DejaVuSerif.ttf"))
    publish(brief(title=text("Letter ᴕ")), tmp_path)
    assert "ᴕ" in pages(tmp_path)[0]


@pytest.mark.parametrize("suffix", [".docx", ".dotx"])
def test_a_template_keeps_its_page_styles_and_header_but_not_its_text(tmp_path, house, suffix):
    template = docx.Document()
    template.styles["Title"].font.size = Pt(31)
    template.styles["Caption"].delete()
    template.sections[0].header.paragraphs[0].text = "North & Co letterhead"
    template.add_paragraph("Sample text")
    template.add_section().left_margin = Inches(2)
    template.save(tmp_path / "saved.docx")
    path = tmp_path / f"house{suffix}"
    with zipfile.ZipFile(tmp_path / "saved.docx") as source, zipfile.ZipFile(path, "w") as target:
        for name in source.namelist():
            kind = b"template.main" if suffix == ".dotx" else b"document.main"
            target.writestr(name, source.read(name).replace(b"document.main", kind))
    house(docx_template=path)
    publish(brief(audience="restricted"), tmp_path)
    document = word(tmp_path)
    assert (document.styles["Title"].font.size, document.sections[0].left_margin) == (Pt(31), Inches(2))
    assert [each.text for each in document.sections[0].header.paragraphs] == ["North & Co letterhead", "Restricted"]
    assert "Sampletext" not in everywhere(tmp_path)["docx"]


@pytest.mark.parametrize("key", ["logo", "docx_template", "font"])
def test_a_file_of_the_wrong_kind_is_refused_before_the_run(tmp_path, house, key):
    (tmp_path / "wrong.txt").write_text("words")
    house(**{key: tmp_path / "wrong.txt"})
    with pytest.raises(BadInput, match=rf"wrong\.txt: .* Set \[house\] {key}"):
        warm()


@pytest.mark.parametrize(("key", "value"), [("colour", "red; x: y"), ("logo", "absent.png")])
def test_a_bad_setting_is_named(house, key, value):
    house(**{key: value})
    with pytest.raises(BadInput, match=rf"\[house\] {key}"):
        warm()

import io
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatreport.errors import BadInput
from chatreport.ledger import Source
from chatreport.sources.tables import NotATable, files, read_grid, read_tables


def zipped(parts):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def test_an_oversized_file(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(files.MAX_BYTES + 1)
    with pytest.raises(BadInput, match="over the limit of 50 MB"):
        read_tables(tmp_path / "big.csv", "big.csv", "ACME")


def test_an_archive_that_unpacks_to_too_much(read, monkeypatch):
    monkeypatch.setattr(files, "MAX_UNPACKED", 10**6)
    with pytest.raises(BadInput, match="unpacks to more than 1 MB"):
        read(zipped({"xl/workbook.xml": bytes(10**6 + 1)}))


def test_an_archive_that_understates_its_size(read):
    data = zipped({"xl/workbook.xml": bytes(10**6)}).replace((10**6).to_bytes(4, "little"), (10).to_bytes(4, "little"))
    with pytest.raises(BadInput, match="damaged"):
        read(data)


def test_one_far_cell_is_refused_before_the_sheet_is_filled_out(read):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "Revenue", 1
    book.save(buffer := io.BytesIO())
    with pytest.raises(BadInput, match="spans more than 5,000,000 cells"):
        read(buffer.getvalue())


def test_one_long_text_shared_by_many_cells(read):
    cells = "".join(f'<c r="A{row}" t="s"><v>0</v></c>' for row in range(1, 300))
    parts = {"xl/workbook.xml": "", "xl/sharedStrings.xml": f"<si>{'a' * 10**6}</si>", "xl/worksheets/1.xml": cells}
    with pytest.raises(BadInput, match="spans more than"):
        read(zipped(parts))


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"%PDF-1.7",
        b'{"facts": 1}',
        b"<html><td>2024</td>",
        bytes(range(256)),
        b"\xd0\xcf\x11\xe0 cut short",
        b'$m,2023,2024\nRevenue,"1,2\nNet income,3,4',
        b"Thank you, operator. In March, 2024, revenue, as we said, was up, and by, we think, a good deal, too.",
        zipped({"word/document.xml": ""}),
    ],
)
def test_other_files_are_left_to_other_readers(read, content):
    with pytest.raises(NotATable):
        read(content)


CELLS = ["", "Revenue", "Date", "2024", "Q1", "1Q24", "2024-03-31", "01/02/2024", "$m", "5", "1-2", "(3)", "5%", "Unit"]
CELLS += ["Diluted", "EPS", "Gross margin", "Period", "2025E", "Cars (k)", "0 months 2024-12-31", "1,5", "Published"]


@given(st.lists(st.lists(st.lists(st.sampled_from(CELLS), max_size=5), max_size=5), min_size=10, max_size=10))
def test_any_grid_is_read_or_refused(grids):
    for rows in grids:
        try:
            assert read_grid(rows, Source("f", "", "t"), "ACME", "$m")
        except BadInput as error:
            assert str(error).startswith("f")

"""From a file to sheets of cells, within limits of size."""

import csv
import io
import re
import zipfile
import zlib
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from chatreport.errors import BadInput
from chatreport.sources.tables.numbers import Cell, is_number
from chatreport.sources.tables.result import NotATable

MAX_BYTES = 50_000_000
MAX_UNPACKED = 200_000_000
MAX_PARTS = 5_000
MAX_CELLS = 5_000_000
ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb18030", "cp1252"]
ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


@dataclass(frozen=True)
class Sheet:
    file: str
    name: str  # empty for a text file
    rows: list[list[Cell]]
    separator: str = ""  # empty for a workbook

    def place(self, row: int, column: int) -> str:
        """The cell as a spreadsheet names it."""
        letters, column = "", column + 1
        while column:
            column, letter = divmod(column - 1, 26)
            letters = chr(65 + letter) + letters
        return f"{self.name}{'!' if self.name else ''}{letters}{row + 1}"

    def check_width(self, header: int, rows: range) -> None:
        """An unquoted 1,234 would move every later figure of its row into the wrong column."""
        width = len(self.rows[header])
        for row in rows if self.separator == "," else ():
            if any(cell != "" for cell in self.rows[row][width:]) and any(map(is_number, self.rows[row])):
                fault = "the row has more cells than the header. Put quotes around any cell with a comma in it."
                raise BadInput(f"{self.file}, {self.place(row, width)}: {fault}")


def read_bytes(path: Path, file: str, limit: int = MAX_BYTES) -> bytes:
    """The file's content, unless it or what it unpacks to is too large."""
    try:
        if not path.is_file():
            raise BadInput(f"{file}: not a regular file. Check the name, or where the link points.")
        if (size := path.stat().st_size) > limit:
            raise BadInput(f"{file}: {size / 1e6:,.0f} MB is over the limit of {limit / 1e6:,.0f} MB. Split the file.")
        data = path.read_bytes()
    except OSError as error:
        raise BadInput(f"{file}: {error.strerror}. Check that it may be read.") from error
    if data.startswith(ZIP):
        _check_archive(data, file)
    return data


def _check_archive(data: bytes, file: str) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED:
                raise BadInput(
                    f"{file}: unpacks to more than {MAX_UNPACKED // 10**6} MB or {MAX_PARTS:,} parts. "
                    "Save only what you need in a new file."
                )
            # A part that understates its size fails its checksum here, before a less careful library inflates it.
            if damaged := archive.testzip():
                raise zipfile.BadZipFile(f"{damaged} fails its checksum")
    except _ZIP_FAULTS as error:
        raise BadInput(f"{file}: the archive is damaged or locked ({error}). Save or download it again.") from error


def decode(data: bytes, file: str) -> str:
    from charset_normalizer import from_bytes

    # No ceiling on "mess": columns of figures and dashes look like noise to a detector of prose.
    if not (matches := from_bytes(data, cp_isolation=ENCODINGS, threshold=10)):
        raise BadInput(f"{file}: the text is in an unknown encoding. Save it as UTF-8.")
    # Text is hardly ever valid UTF-8 by chance, so that outweighs the library's taste in letters.
    return str(min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset))


def _separator(text: str) -> str:
    """A comma comes last, because it also stands inside numbers."""
    lines = [line for line in re.sub(r'"[^"\n]*"', "q", text[:200_000]).splitlines() if line.strip()]
    counts = {mark: sum(mark in line.rstrip("\t") for line in lines) for mark in "\t;|,"}
    return next(mark for mark, count in counts.items() if count >= 0.6 * max(counts.values()))


def split(text: str) -> list[list[str]]:
    """Rows of cells, whatever separates them. csv.Error if it is not a table."""
    separator = _separator(text)
    if text.count(separator) + text.count("\n") > MAX_CELLS:
        raise csv.Error(f"more than {MAX_CELLS:,} cells")
    rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True))
    if text.count('"') % 2 and rows[-1] and "\n" in rows[-1][-1]:
        raise csv.Error(f"a quote in row {len(rows)} is never closed")
    return [[cell.strip() for cell in row] for row in rows]


def sheets(path: Path, file: str) -> list[Sheet]:
    """Told apart by content: some vendors name tab-separated text .xls."""
    data = read_bytes(path, file)
    if data.startswith((ZIP, OLE)):
        return _workbook(data, file)
    if re.match(rb'(\xef\xbb\xbf)?\s*(%PDF|<[a-zA-Z!?](?![A-Z]{2,}>[,;])|\{|\[\s*[{"\[])', data[:200]):
        raise NotATable(f"{file}: not a CSV file or a workbook.")
    try:
        text = decode(data, file)
    except BadInput as error:
        raise NotATable(str(error)) from error
    try:
        rows = split(text)
    except csv.Error as error:
        raise NotATable(f"{file}: cannot be read as a table: {error}. Check its quotes, or split it.") from error
    cells = [cell for row in rows[:500] for cell in row if cell]
    if (
        sum(len(cell) <= 40 and bool(re.search(r"\d", cell)) and cell.count(" ") < 3 for cell in cells)
        < len(cells) / 10
    ):
        raise NotATable(f"{file}: text, not a table of figures.")
    return [Sheet(file, "", [list(row) for row in rows], _separator(text))]


def _workbook(data: bytes, file: str) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    if data.startswith(ZIP):
        _check_extent(zipfile.ZipFile(io.BytesIO(data)), file)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        found = [book.get_sheet_by_name(name, load_merged_cells=False) for name in names]
    except CalamineError as error:
        raise NotATable(f"{file}: not a readable workbook ({error}). Save it as .xlsx without a password.") from error
    if sum((sheet.total_height + 1) * (sheet.total_width + 1) for sheet in found) > MAX_CELLS:
        raise too_many_cells(file)
    return [Sheet(file, s.name, [list(map(_cell, row)) for row in s.to_python(skip_empty_area=False)]) for s in found]


def too_many_cells(file: str) -> BadInput:
    return BadInput(f"{file}: spans more than {MAX_CELLS:,} cells. Delete stray far-off cells, or split the file.")


def _check_extent(archive: zipfile.ZipFile, file: str) -> None:
    """The library fills the rectangle out to the furthest cell and copies shared text into each cell that uses it."""
    names = archive.namelist()
    if "xl/workbook.xml" not in names:
        raise NotATable(f"{file}: not an Excel workbook. Save tables as .xlsx, .xls or .csv.")
    shared = archive.read("xl/sharedStrings.xml") if "xl/sharedStrings.xml" in names else b""
    lengths = dict(enumerate(map(len, re.split(rb"</(?:\w+:)?si>", shared))))
    cells = text = 0
    for xml in (archive.read(name) for name in names if name.endswith(".xml")):
        filled = re.findall(rb"""\sr=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>/]{0,200}><(?!/)""", xml)
        width = max((_column(letters) for letters in {letters for letters, _ in filled}), default=0)
        cells += width * max((int(row) for _, row in filled), default=0)
        used = re.findall(rb"""\st=["']s["'][^<>]{0,200}><(?:\w+:)?v>(\d{1,9})""", xml)
        text += sum(lengths.get(int(index), 0) for index in used)
        if cells > MAX_CELLS or text > MAX_UNPACKED:
            raise too_many_cells(file)


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def _cell(value: object) -> Cell:
    if isinstance(value, date):
        return value.isoformat()[:10]
    return float(value) if type(value) in (int, float) else str(value).strip()  # type: ignore[arg-type]

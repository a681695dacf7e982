"""Industry-chain tables (CSV, workbook, JSON or JSON Lines), recognised by their headers."""

import csv
import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

import orjson

from chatreport.errors import BadInput
from chatreport.passages import Document
from chatreport.sources.tables.files import OLE, ZIP, decode, read_bytes, sheets, split
from knowledge.chain import MINOR, company_id, name_key, product_key, wording
from knowledge.records import Record, Statement

HEADER_ROWS = 20
FAINT = 1e-6  # a weight of zero would keep a product out of the graph
PAIRS = [
    {"company", "industry"}, {"company", "product"}, {"industry", "parent"},
    {"product", "upstream"}, {"product", "downstream"}, {"upstream", "downstream"},
]  # fmt: skip
LISTS = [{"company", "company_name"}, {"industry", "industry_code"}]

Row = dict[str, str]


def read_chain(path: Path, file: str) -> Record | None:
    """None if the file holds no such table."""
    data = read_bytes(path, file)
    statements: dict[Statement, None] = {}
    for table in _tables(path, file, data):
        for number, row in _rows(table):
            try:
                statements |= dict.fromkeys(_statements(row))
            except ValueError:
                raise BadInput(f"{file}, row {number}: the weight is not a number. Write it as 0.35 or 35%.") from None
    if not statements:
        return None
    document = Document(hashlib.sha256(data).hexdigest()[:12], path.name, "note", file)
    return Record(document, list(statements), timeless=True)


def _tables(path: Path, file: str, data: bytes) -> list[list[list[str]]]:
    try:
        if data.startswith((ZIP, OLE)):
            return [_tidy(sheet.rows) for sheet in sheets(path, file)]
        text = decode(data, file)
    except BadInput:
        return []  # some other kind of file, such as a picture
    if re.match(r"\s*(\{|\[\s*\{)", text):
        return [_json_table(text.strip(), file)]
    try:
        return [_tidy(split(text))]
    except csv.Error as error:
        raise BadInput(f"{file}: cannot be read as a table: {error}. Check its quotes, or split it.") from error


def _tidy(rows: Iterable[Iterable[object]]) -> list[list[str]]:
    return [list(map(_text, row)) for row in rows]


def _json_table(text: str, file: str) -> list[list[str]]:
    try:
        items = orjson.loads(text) if text.startswith("[") else []
    except orjson.JSONDecodeError as error:
        raise BadInput(f"{file}, line {error.lineno}: not valid JSON. Export it again.") from None
    for number, line in enumerate(re.split(r"\r\n?|\n", text) if text.startswith("{") else [], 1):
        try:
            items.append(orjson.loads(line) if line.strip() else {})
        except orjson.JSONDecodeError:
            if not (items and _header(list(items[0]))):
                return []
            raise BadInput(f"{file}, line {number}: not valid JSON. Give one object on each line.") from None
    objects = [item for item in items if isinstance(item, dict)]
    names = list(dict.fromkeys(name for item in objects[:1000] for name in item))[:100]
    return _tidy([names, *(map(item.get, names) for item in objects)]) if _header(names) else []


def _text(cell: object) -> str:
    whole = isinstance(cell, float) and cell.is_integer()
    return " ".join(str("" if cell is None else f"{cell:.0f}" if whole else cell).split())[:200]


def _rows(table: list[list[str]]) -> Iterator[tuple[int, Row]]:
    for at, cells in enumerate(table[:HEADER_ROWS]):
        if columns := _header(cells):
            for number, row in enumerate(table[at + 1 :], at + 2):
                if row != cells:
                    yield number, {role: row[n] for role, n in columns.items() if n < len(row) and row[n]}
            return


def _header(cells: list[str]) -> dict[str, int]:
    """Each role's column, or nothing if these are not the headers of a chain table."""
    names = [re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", cell)).lower() for cell in cells]
    found = {role: n for role, known in wording()["columns"].items() for n, name in enumerate(names) if name in known}
    of_company = found.keys() & {"company", "company_name", "legal_name", "exchange", "product"} or (
        {"name", "industry"} <= found.keys()
    )
    meanings = ("company", "company_name") if of_company else ("industry_code", "industry")
    found = {role: found[bare] for bare, role in zip(("code", "name"), meanings, strict=True) if bare in found} | found
    if "company_name" in found:
        found.setdefault("company", found["company_name"])
    # A price file has a code and a name too, so a bare list may have little else.
    is_list = len(set(filter(None, names))) - len(set(found.values())) <= 1 and len(set(found.values())) > 1
    return found if any(pair <= found.keys() for pair in PAIRS + (LISTS if is_list else [])) else {}


def _statements(row: Row) -> Iterator[Statement]:
    if "company" in row:
        yield from _company(row)
    for role in sorted(row.keys() & {"industry", "parent"}):
        yield Statement("NAMES", name_key(row[role]), f"industry:{row[role]}")
    if {"industry", "industry_code"} <= row.keys():
        yield Statement("NAMES", name_key(row["industry_code"]), f"industry:{row['industry']}")
    if {"industry", "parent"} <= row.keys():
        yield Statement("PART_OF", f"industry:{row['industry']}", f"industry:{row['parent']}")
    stages = [row[role] for role in ("upstream", "product", "downstream") if role in row]
    for material, product in pairwise(stages):
        if material != product:
            yield Statement("SUPPLIES", product_key(material), product_key(product))


def _company(row: Row) -> Iterator[Statement]:
    code = row["company"]
    company = f"company:{company_id(code.zfill(6) if code.isdecimal() and len(code) != 5 else code)}"
    for role in ("company_name", "legal_name"):
        if role in row:
            yield Statement("NAMES", name_key(row[role]), company)
            yield Statement("CALLED", company, f"title:{row[role]}", weight=1.0 if role == "company_name" else 0.5)
    if "industry" in row:
        yield Statement("MEMBER_OF", company, f"industry:{row['industry']}")
    if "product" in row and not re.search(wording()["filler"], row["product"], re.IGNORECASE):
        yield Statement("MAKES", company, product_key(row["product"]), weight=_weight(row.get("weight", "")))


def _weight(text: str) -> float:
    """A share of sales. It is never in the thousands, so a comma in it is a decimal mark."""
    text = unicodedata.normalize("NFKC", text).replace(",", ".").replace("−", "-").strip()
    if text.lower() in ("", "-", "--", "—", "n/a", "na", "nan", "null"):
        return MINOR  # an unknown share is listed, after the known ones
    return max(FAINT, float(text.removesuffix("%")) / (100 if text.endswith("%") else 1))

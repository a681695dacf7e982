"""What kind of document a text is and what to call it, from its opening."""

import re
from pathlib import PurePath

from chatreport.passages import Kind
from chatreport.sources.documents.blocks import Block
from chatreport.sources.documents.stated import DATE
from chatreport.sources.documents.text import close_up, finished
from chatreport.sources.documents.wording import pattern, wording

HEAD = 5000  # characters in which a document says what it is
ANNUAL_FORMS = ("10-K", "20-F", "40-F", "annual report")
_FORM = re.compile(r".{0,120}?\bFORM ((?:10-[KQ]|20-F|40-F|[68]-K)(?:/A)?)\b(?-i:[^a-z]{0,120}| \(.{0,200})", re.I)


def head_of(blocks: list[Block]) -> list[str]:
    lines, size = [], 0
    for block in blocks:
        cells = (cell for row in block.rows for cell in dict.fromkeys(row) if cell)
        for line in [block.text] if block.text else cells:
            lines.append(line[: HEAD - size])
            if (size := size + len(line)) >= HEAD:
                return lines
    return lines


def kind_of(head: list[str], filed_as: str, is_call: bool) -> tuple[Kind, str]:
    """The kind, and the form if the document reports one period's results.

    A form lets a document borrow its date from the filing calendar, so a mere mention of one must not be enough.
    """
    text = " ".join(head)
    if form := _sec_form(head, filed_as):
        return "filing", "" if form.startswith(("8-K", "6-K")) else form
    if is_call and pattern("call").search(text):
        return "transcript", "earnings call" if pattern("earnings_call").search(text[:1500]) else ""
    if pattern("research_cover").search(text):
        return "research", ""
    if (form := _chinese_report(head)) or pattern("announcement").search(close_up(text[:400])):
        return "filing", form
    if filed_as or pattern("press_release").search(text[:2000]):
        return "release", _release_form(text)
    return "research" if pattern("research").search(text) else "note", ""


def _sec_form(head: list[str], filed_as: str) -> str:
    if filed_as:
        return "annual report" if filed_as.startswith("EX-13") else "" if filed_as.startswith("EX") else filed_as
    on_cover = "securities and exchange commission" in " ".join(head)[:1000].lower()
    return next((found[1].upper() for found in map(_FORM.fullmatch, head[:20]) if found and on_cover), "")


def _chinese_report(head: list[str]) -> str:
    title = rf"(?:.{{0,40}}公司)?20\d\d年({'|'.join(wording()['chinese_reports'])})(?:摘要|全文|正文)?"
    found = (re.fullmatch(title, line.replace(" ", "")) for line in head[:8])
    return next((report[1] for report in found if report), "")


def _release_form(text: str) -> str:
    for name, form in (("commentary", "CFO commentary"), ("supplement", "earnings supplement")):
        if pattern(name).search(text[:400]):
            return form
    reports = pattern("results").search(text[:1200]) and not pattern("not_yet_results").search(text[:300])
    return "earnings release" if reports else ""


def headline(blocks: list[Block], name: str) -> str:
    """The document's own title or, failing that, its file's."""
    top = [block for block in blocks[:10] if 5 < len(block.text) < 140 and not finished(block.text)]
    top = [block for block in top if not any(pattern(cover).search(block.text) for cover in ("announcement", "cover"))]
    top = [block for block in top if block.level or not re.search(DATE, block.text)]
    best = next((block for block in top if block.level), next(iter(top), None))
    return close_up(best.text) if best else PurePath(name).stem.replace("_", " ")


def cited(form: str, fiscal: tuple[int, int] | None) -> str:
    """As a citation names it: Q1 FY26 earnings call, FY25 10-K, 2023年年度报告."""
    if fiscal is None:
        return form[0].upper() + form[1:]
    year, quarter = fiscal
    if not form.isascii():
        return f"{year}年{form}"
    return f"FY{year % 100:02} {form}" if form.startswith(ANNUAL_FORMS) else f"Q{quarter} FY{year % 100:02} {form}"

"""How fast documents are read, and how much revenue is traced to its parts: python benchmarks/documents.py DATA

DATA holds us/ and cn/. Times are CPU seconds, after imports.
"""

import os
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pypdfium2 as pdfium

from chatreport.errors import BadInput
from chatreport.sources import load_company
from chatreport.sources.documents import read_documents
from chatreport.sources.tables.files import MAX_BYTES


def report(what: str, work: Callable[[], object]) -> None:
    start = time.process_time()
    work()
    print(f"{what:<58}{time.process_time() - start:7.3f} s")


def read(*paths: Path) -> None:
    for path in paths:
        read_documents(path, path.name)


def refuse(path: Path) -> None:
    with suppress(BadInput):
        read(path)
        raise AssertionError(f"{path.name} was not refused")


def long_pdf(source: Path, pages: int, folder: Path) -> Path:
    original, joined = pdfium.PdfDocument(source), pdfium.PdfDocument.new()
    while len(joined) < pages:
        joined.import_pages(original, list(range(min(len(original), pages - len(joined)))))
    joined.save(path := folder / f"{pages}-{source.name}")
    return path


def speed(data: Path, scratch: Path) -> None:
    apple = sorted((data / "us/AAPL/documents").iterdir())
    size = sum(path.stat().st_size for path in apple) / 1e6
    report(f"AAPL's {len(apple)} files ({size:.1f} MB), cold", lambda: read(*apple))
    report("The same, cached", lambda: read(*apple))
    for source in ("us/MSFT/documents/10-K_FY2023.pdf", "cn/600519/documents/annual_report_2023.pdf"):
        path = long_pdf(data / source, 200, scratch)
        report(f"200 pages of {source}", lambda path=path: read(path))
    with (huge := scratch / "huge.pdf").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    report("Refusing an oversized file", lambda: refuse(huge))
    bomb = scratch / "bomb.docx"
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive, archive.open("word/document.xml", "w") as part:
        for _ in range(300):
            part.write(bytes(10**6))
    report("Refusing a DOCX that unpacks to 300 MB", lambda: refuse(bomb))


def coverage(data: Path) -> None:
    print("\nCompany  Dated  Periods that add up / periods given, by axis")
    for folder in sorted(data.glob("[uc][sn]/*/documents")):
        dossier = load_company(folder.parents[1], folder.parent.name)
        ledger, counts = dossier.ledger, []
        for axis, names in ledger.segments().items():
            periods = {fact.period for fact in ledger.facts if fact.segment in names}
            parts = {period: [ledger.get("revenue", period, segment=name) for name in names] for period in periods}
            gaps = [sum(f.value for f in facts if f) / ledger.get("revenue", p).value - 1 for p, facts in parts.items()]
            counts.append(f"{axis} {sum(abs(gap) < 1e-3 for gap in gaps)}/{len(gaps)}")
        own = [document for document in dossier.documents if document.kind != "news"]
        dated = sum(bool(document.published and document.period_end) for document in own)
        print(f"{folder.parent.name:<8}{dated:>3}/{len(own):<3} {', '.join(counts)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CHATREPORT_HOME"] = scratch
        speed(Path(sys.argv[1]), Path(scratch))
        coverage(Path(sys.argv[1]))

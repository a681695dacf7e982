"""Lumo Lamps is invented, and so is everything said about it."""

from datetime import date

import pytest

from chatreport.ledger import Calendar, Company, Fact, Ledger, Source
from chatreport.sources.documents import read_documents, settle

LUMO = Company("LUMO", "Lumo Lamps", "USD", aliases=("Lumo Lamps Holdings, Inc.", "Lumo"))
CALENDAR = Calendar(date(2024, 12, 28), 2024, [date(2023, 12, 30), date(2024, 9, 28), date(2024, 12, 28)])
FILED = {date(2024, 9, 28): date(2024, 11, 5), date(2024, 12, 28): date(2025, 2, 20)}
FIGURES = {  # (fiscal year, quarter, quarters): values
    (2023, 4, 4): {"revenue": 40_000e6, "net_income": 4_000e6},
    (2023, 3, 3): {"revenue": 29_000e6, "net_income": 2_900e6},
    (2024, 3, 1): {"revenue": 12_500e6},
    (2024, 3, 3): {"revenue": 36_000e6, "net_income": 3_600e6},
    (2024, 4, 4): {"revenue": 50_000e6, "net_income": 5_000e6, "shares_diluted": 1_000e6},
}


@pytest.fixture
def lumo():
    return LUMO


@pytest.fixture
def ledger():
    source, day = Source("facts.csv", "A1", "facts"), date(2025, 2, 20)
    facts = [
        Fact("LUMO", metric, CALENDAR.period(*period), value, "shares" if "shares" in metric else "USD", day, source)
        for period, values in FIGURES.items()
        for metric, value in values.items()
    ]
    return Ledger(LUMO, CALENDAR, facts)


@pytest.fixture
def save(tmp_path, home):
    def write(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


@pytest.fixture
def read(save):
    return lambda name, content, *company: read_documents(save(name, content), name, *company)


@pytest.fixture
def settled(read, ledger):
    def run(files, as_of=None, announced=(), ledger=ledger):
        documents = [document for name, content in files.items() for document in read(name, content, LUMO)]
        return settle(documents, ledger, as_of, FILED, announced)

    return run


@pytest.fixture
def table():
    """HTML from rows of cells parted by bars."""

    def html(text):
        rows = ("".join(f"<td>{cell.strip()}</td>" for cell in line.split("|")) for line in text.strip().split("\n"))
        return f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"

    return html


@pytest.fixture
def release():
    def html(body="", dateline="", ended="December 28, 2024"):
        return f"""<html><p>Exhibit 99.1</p><p><b>Lumo Lamps reports quarterly results</b></p>
            <p>DAYTON, Ohio{dateline} — Lumo Lamps today announced results for the quarter ended {ended}.
            Libraries bought more reading lamps than in any earlier quarter.</p>{body}</html>"""

    return html


@pytest.fixture
def pdf(tmp_path):
    def typeset(markup):
        import typst

        (tmp_path / "page.typ").write_text(markup, "utf-8")
        return typst.compile(str(tmp_path / "page.typ"))

    return typeset

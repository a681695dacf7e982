from inspect import cleandoc

import openpyxl
import pytest

from chatreport.sources.tables import read_tables


@pytest.fixture
def read(tmp_path):
    """Reads text, bytes, or {sheet: rows} saved as a workbook."""

    def read(content, name="table.csv", company="ACME", encoding="utf-8"):
        path = tmp_path / name
        if isinstance(content, dict):
            book = openpyxl.Workbook()
            book.remove(book.active)
            for title, rows in content.items():
                sheet = book.create_sheet(title)
                for row in rows:
                    sheet.append(row)
            book.save(path)
        else:
            path.write_bytes(content if isinstance(content, bytes) else cleandoc(content).encode(encoding))
        return read_tables(path, name, company)

    return read


@pytest.fixture
def held():
    """One metric's values, by "start..end" or by the end alone."""

    def held(tables, metric, status="reported"):
        facts = (f for f in tables.facts + tables.labelled if (f.metric, f.status) == (metric, status))
        return {f"{f.period.start}..{f.period.end}".removeprefix("None.."): f.value for f in facts}

    return held


@pytest.fixture
def configure(tmp_path, monkeypatch):
    def configure(toml):
        (tmp_path / "chatreport.toml").write_text(cleandoc(toml), "utf-8")
        monkeypatch.setenv("CHATREPORT_CONFIG", str(tmp_path / "chatreport.toml"))

    return configure

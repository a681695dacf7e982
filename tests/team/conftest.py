import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from chatreport import settings
from tests.scripted import scripted

EXAMPLE = Path(__file__).parents[2] / "examples" / "data"


class Written:
    def __init__(self, result, out, calls=()):
        self.result, self.out, self.calls = result, out, calls
        self.json = json.loads((out / "report.json").read_text("utf-8"))
        self.markdown = (out / "report.md").read_text("utf-8")
        self.paragraphs = [*self.json["summary"], *(p for s in self.json["sections"] for p in s["paragraphs"])]
        self.origins = {paragraph["origin"] for paragraph in self.paragraphs}

    def everywhere(self):
        """The text of every output that is text."""
        return "\n".join((self.out / f"report.{ending}").read_text("utf-8") for ending in ("md", "html", "json"))

    def asked(self, schema):
        return [call for call in self.calls if call.schema == schema]


@pytest.fixture
def write(prefect_server, tmp_path, monkeypatch):
    """Runs the report flow on the example, with a scripted model if a script is given."""
    from flows.report import write_report

    shutil.rmtree(
        settings.home() / "coverage", ignore_errors=True
    )  # tests share a home for its caches, not for earlier notes
    monkeypatch.setenv("CHATREPORT_TASKS_BACKOFF", "0.01")
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_EMBEDDING", "none")

    def run(script=None, **given):
        options = {"data": EXAMPLE, "company": "NVDA", "as_of": date(2025, 11, 20), "out": tmp_path / "out"} | given
        if script is None:
            return Written(write_report(**options), options["out"])
        with scripted(script) as server:
            result = write_report(model="openai:scripted", base_url=server.url, **options)
        return Written(result, options["out"], server.calls)

    return run

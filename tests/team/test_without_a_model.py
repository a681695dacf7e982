import re
import shutil
import time
from datetime import date

import pytest
from prefect import get_client
from prefect.client.schemas.filters import FlowRunFilter, FlowRunFilterId
from prefect.client.schemas.sorting import FlowRunSort

from chatreport.errors import BadInput
from tests.team.conftest import EXAMPLE


def nothing_was_cut(report):
    return report.json["review"] == [] and {figure["verdict"] for figure in report.json["figures"]} == {"verified"}


def test_the_example_reads_as_a_note_with_causes(write, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "a key that merely sits there")
    report = write()
    assert nothing_was_cut(report) and report.json["usage"]["calls"] == 0
    assert "Revenue rose 62.5% YoY to $57.0bn in Q3 FY26" in report.markdown
    assert re.search(r"Gross margin narrowed 1.1ppt.*shift from Hopper boards.*\[\^\d+\]", report.markdown)
    assert sum(exhibit["kind"] == "chart" for exhibit in report.json["exhibits"]) >= 5
    assert (report.out / "report.pdf").read_bytes().startswith(b"%PDF")
    prose = " ".join("".join(span["text"] for span in paragraph["text"]) for paragraph in report.paragraphs)
    sentences = re.split(r"(?<=[.”]) (?=[A-Z])", prose)
    assert [sentence for sentence in set(sentences) if sentences.count(sentence) > 1] == ["We rate the shares Buy."]


def test_a_figure_leads_through_its_formula_to_the_filings(write):
    report = write().json
    growth = report["evidence"][next(figure for figure in report["figures"] if figure["text"] == "62.5%")["evidence"]]
    inputs = [report["evidence"][key] for key in growth["inputs"].values()]
    assert [part["value"] for part in inputs] == ["57,006,000,000 USD", "35,082,000,000 USD"]
    assert growth["formula"] and all(part["url"].startswith("https://www.sec.gov/") for part in inputs)


def test_chinese_comes_from_the_same_facts(write):
    report = write(lang="zh")
    assert nothing_was_cut(report)
    assert "2026财年Q3营业收入570.1亿美元，同比增长62.5%" in report.markdown


def test_nothing_later_than_the_as_of_date_appears(write):
    report = write(as_of=date(2025, 11, 18))
    assert "Q2 FY26" in report.json["context"] and "18 Nov 2025" in report.markdown
    assert not re.search(r"57,006|\$57\.0bn|Hopper|180\.64", report.everywhere())


def test_the_prefect_ui_has_four_stages_and_each_role_s_tasks(write):
    write()
    with get_client(sync_client=True) as client:
        runs = client.read_flow_runs(sort=FlowRunSort.START_TIME_DESC, limit=5)
        wanted = FlowRunFilter(id=FlowRunFilterId(any_=[run.id for run in runs]))
        for _ in range(100):  # the server records tasks in batches
            tasks = client.read_task_runs(flow_run_filter=wanted)
            if any(task.name == "Assistant publishes the report" for task in tasks):
                break
            time.sleep(0.2)
    stages = [f"{stage} · NVDA" for stage in ("Design", "Write", "Review", "Summarise")]
    assert [run.name for run in reversed(runs)] == ["NVDA earnings report", *stages]
    roles = {task.name.split()[0].lower() for task in tasks if " " in task.name}  # the rest stand for stages
    assert roles == {"intern", "chief", "researcher", "assistant", "reviewer", "summariser"}
    assert "Researcher writes · margins" in {task.name for task in tasks}


def test_failed_core_data_stops_the_run_and_spares_the_earlier_report(write, tmp_path):
    earlier = write().markdown
    data = shutil.copytree(EXAMPLE, tmp_path / "data")
    figures = data / "NVDA" / "figures.csv"
    figures.write_text(figures.read_text().replace(",161148000000,", ",61148000000,"))
    with pytest.raises(BadInput, match=r"figures\.csv.*\d+.*(?i:assets)"):
        write(data=data)
    assert (tmp_path / "out" / "report.md").read_text("utf-8") == earlier


def test_a_lesser_gap_is_printed(write, tmp_path):
    data = shutil.copytree(EXAMPLE, tmp_path / "data", ignore=shutil.ignore_patterns("prices.csv", "*.md"))
    report = write(data=data)
    assert "No usable share prices" in report.markdown and "management's explanation" in report.markdown
    assert "Hopper" not in report.markdown and nothing_was_cut(report)


@pytest.mark.parametrize(
    ("company", "quarter", "revenue"),
    [
        ("AAPL", "Q1 FY26", "$143.8bn"),
        ("NVDA", "Q4 FY26", "$68.1bn"),
        ("MSFT", "Q2 FY26", "$81.3bn"),
        ("KMB", "Q4 FY25", "$4.08bn"),
    ],
)
def test_real_filings(write, real_data, company, quarter, revenue):
    report = write(data=real_data / "us", company=company, as_of=None)
    assert f"to {revenue} in {quarter}" in report.markdown
    assert nothing_was_cut(report) and len(report.json["figures"]) >= 30
    assert sum(exhibit["kind"] == "chart" for exhibit in report.json["exhibits"]) >= 5

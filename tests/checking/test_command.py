import csv
import json
from datetime import date
from pathlib import Path

import docx
import pytest
from click.testing import CliRunner

from chatreport.checking.draft import cut_off
from chatreport.ledger.notation import show
from chatreport.modelling import build
from chatreport.sources import load_company
from flows.commands.check import check

EXAMPLES = Path(__file__).parents[2] / "examples" / "data"
DRAFT = "# Acme in Q3 2025\n\nRevenue rose 23.4% to $1.23bn.\nNet income was $113.5m. <b>Churn</b> was 3%.\n"


@pytest.fixture(scope="module")
def data(tmp_path_factory, acme):
    folder = tmp_path_factory.mktemp("data")
    for name, times in (("ACME", 1), ("BOLT", 0.5)):
        (folder / name).mkdir()
        with (folder / name / "facts.csv").open("w", newline="") as file:
            rows = csv.writer(file)
            rows.writerow(["metric", "period_start", "period_end", "value", "unit", "source"])
            for fact in acme.facts:
                if fact.unit == "USD" and not fact.segment:
                    rows.writerow([fact.metric, fact.period.start, fact.period.end, fact.value * times, "USD", "test"])
    return folder


def run(draft, data, *options):
    return CliRunner().invoke(check, [str(draft), "--data", str(data), "--company", "ACME", *options])


def test_lines_json_and_page(data, tmp_path):
    draft, page = tmp_path / "draft.md", tmp_path / "marked.html"
    draft.write_text(DRAFT + "\nUse <script>alert(1)</script>.")
    shown = run(draft, data, "--html", str(page))
    assert shown.exit_code == 1
    assert shown.stdout.startswith(f"{draft}:4:16: wrong: figure “$113.5m” should be $131.5m.")
    assert shown.stdout.endswith("2 verified, 1 wrong, 1 unsupported\n")
    assert "<ins>$131.5m</ins>" in page.read_text("utf-8")
    assert "<script>" not in page.read_text("utf-8")
    figures = json.loads(run(draft, data, "--json").stdout)
    assert [(each["line"], each["text"], each["verdict"], each["expected"]) for each in figures] == [
        (3, "23.4%", "verified", ""),
        (3, "$1.23bn", "verified", ""),
        (4, "$113.5m", "wrong", "$131.5m"),
        (4, "3%", "unsupported", ""),
    ]
    assert "facts.csv" in figures[1]["source"]


def test_unsupported_figures_do_not_fail_it_and_named_peers_are_loaded(data, tmp_path):
    draft = tmp_path / "draft.txt"
    draft.write_bytes("Churn was 3%.\r\n\r\nBOLT’s revenue was $617m.\r\n".encode("utf-16"))
    shown = run(draft, data)
    assert (shown.exit_code, shown.stdout.splitlines()[-1]) == (0, "1 verified, 0 wrong, 1 unsupported")


def test_a_word_table(data, tmp_path):
    document = docx.Document()
    document.add_paragraph("Revenue rose 23.4%.")
    table = document.add_table(2, 3)
    for cell, text in zip(table._cells, ["$m", "Q3 2025", "Q3 2024", "Revenue", "1,243", "1,000"], strict=True):
        cell.text = text
    document.save(tmp_path / "draft.docx")
    figures = json.loads(run(tmp_path / "draft.docx", data, "--json").stdout)
    assert [each["verdict"] for each in figures] == ["verified", "wrong", "verified"]


def test_the_page_never_replaces_the_draft(data, tmp_path):
    draft = tmp_path / "draft.html"
    draft.write_text("<p>Revenue rose 23.4%.</p>")
    assert "is the draft itself" in str(run(draft, data, "--html", str(draft)).exception)
    assert draft.read_text() == "<p>Revenue rose 23.4%.</p>"


@pytest.mark.parametrize("notice", ["The data cut-off is 3 November 2025.", "数据截至2025年11月3日。"])
def test_only_a_report_of_ours_dates_its_own_data(notice):
    assert cut_off(f"Written with ChatReport. {notice}") == date(2025, 11, 3)
    assert cut_off(notice) is None


def test_our_forecast_is_known_only_to_a_draft_that_rests_on_it(tmp_path):
    dossier = load_company(EXAMPLES, "NVDA", date(2025, 11, 20), documents=False)
    model = build(dossier)
    revenue = model.get("revenue", model.years[1])
    claim = f"We forecast {dossier.ledger.calendar.label(revenue.period)} revenue of {show(revenue)}."
    verdicts = []
    for notice in ("Written with ChatReport. The data cut-off is 20 November 2025.", ""):
        (tmp_path / "draft.md").write_text(f"{claim}\n\n{notice}")
        options = [str(tmp_path / "draft.md"), "--data", str(EXAMPLES), "--company", "NVDA", "--json"]
        verdicts += [each["verdict"] for each in json.loads(CliRunner().invoke(check, options).stdout)]
    assert verdicts == ["verified", "unsupported"]

"""Templates, the brief, assumptions, approval, redoing a section, and remembered coverage."""

import io
import re
from datetime import date
from pathlib import Path

import openpyxl
import pytest
import yaml

from chatreport.analysis import templates
from chatreport.errors import BadInput, ChatReportError
from tests.scripted import scripted
from tests.team.scripts import FRONT, PLAN, TRUE, heading, honest, prose

pytestmark = pytest.mark.usefixtures("home")
OWN = """
name: {en: Flash note}
subject: company
title: [growth]
front: {key_data: {form: key_data}}
sections:
  - {id: sales, heading: {en: Sales in brief}, findings: {growth: [{form: trend, metrics: [rd_expense]}]}}
  - {id: lending, heading: {en: Lending}, findings: {bank_income: []}}
summary: [[growth]]
appendix: {heading: {en: Appendix}, exhibits: [{form: trend, metrics: [no_such_metric]}]}
"""


def target(report):
    return next(row["cells"][1]["text"] for row in report.json["call"]["rows"] if "arget" in row["cells"][0]["text"])


def saved(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    return tmp_path / name


def test_a_user_s_template_sets_the_report_and_a_section_with_no_data_is_listed(write, tmp_path):
    report = write(template=saved(tmp_path, "flash.yaml", OWN))
    assert report.json["kicker"] == "Flash note" and re.findall(
        r"^## (Sales in brief|Lending)", report.markdown, re.M
    ) == ["Sales in brief"]
    assert "R&D expense rose 38.8%" in report.markdown and "“Lending” is left out" in report.markdown


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("bank_income", "bank_incomes", "no finding 'bank_incomes'"),
        ("form: key_data", "form: pie", "no exhibit form 'pie'"),
        ("subject: company", "", "subject: Field required"),
        ("id: lending", "id: sales", "twice"),
        ("title: [growth]", "title: [growth", "cannot be read"),
    ],
)
def test_a_faulty_template_is_refused_by_name(tmp_path, old, new, words):
    with pytest.raises(BadInput, match=words):
        templates.read(saved(tmp_path, "own.yaml", OWN.replace(old, new)))


@pytest.mark.parametrize("name", templates.FILES)
def test_each_of_our_templates_can_be_copied(name):
    assert templates.read(templates.FILES[name]) == templates.template(name)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"company": []}, "Name one company"),
        ({"type": "weekly"}, "Name it with --industry"),
        ({"type": "earnings", "industry": "Chips"}, "Drop --industry"),
        ({"industry": "Chips"}, "two companies or more"),
        ({"redo": "results"}, "no report of this job"),
    ],
)
def test_an_unclear_job_is_refused(write, given, words):
    with pytest.raises(BadInput, match=words):
        write(**given)


def test_the_chief_follows_the_brief_and_moves_an_assumption_only_within_its_bounds_and_the_analyst_wins(
    write, tmp_path
):
    def proposing(value):
        change = {"assumption": "terminal_growth", "value": value, "reason": "Demand should last."}
        return honest(Plan=lambda call: PLAN | {"changes": [change]})

    bold, wild = write(proposing(0.2), brief="focus on pricing power"), write(proposing(0.9))
    assert all("focus on pricing power" in call.body["messages"][0]["content"] for call in bold.calls)
    assert target(bold) == target(wild) != target(write()) and "Demand should last" in bold.markdown
    own = saved(tmp_path, "own.toml", 'terminal_growth = "1%"')
    assert target(write(proposing(0.2), assumptions=own)) == target(write(assumptions=own)) != target(bold)


def test_the_analyst_edits_the_design_in_the_terminal(write, monkeypatch, capsys):
    def edit(name, change):
        file = Path(re.findall(rf"\S+{name}", said[0])[-1])
        file.write_text(change(file.read_text("utf-8")), "utf-8")

    def reordered(text):
        design = yaml.safe_load(text)
        cash = next(section for section in design["sections"] if section["id"] == "cash") | {"heading": "Cash first"}
        kept = [section for section in design["sections"] if section["id"] not in ("cash", "margins")]
        return yaml.safe_dump(design | {"thesis": "We think demand will last.", "sections": [cash, *kept]})

    class Analyst(io.StringIO):
        def readline(self):
            said.append(capsys.readouterr().err)
            if len(said) == 1:
                edit("outline.yaml", reordered)
                edit("assumptions.toml", lambda text: "no_such_line = 1")
            else:
                edit("assumptions.toml", lambda text: 'approved_by = "The desk"\nterminal_growth = "1%"')
            return "\n"

    before, said = write(), []
    monkeypatch.setattr("sys.stdin", Analyst())
    report = write(approve=True)
    assert len(said) == 2 and "no_such_line" in said[1]
    assert re.search(r"^## (Cash first|Results)", report.markdown, re.M)[1] == "Cash first"
    assert "## Profitability" not in report.markdown and "We think demand will last." in report.markdown
    assert target(report) != target(before)
    assert (
        "model-implied" in before.json["call"]["header"][1].lower() and "The desk" in report.json["call"]["header"][1]
    )
    cells = openpyxl.load_workbook(report.out / "model.xlsx", data_only=True)
    values = {
        f"${c.value:,.2f}" for sheet in cells for row in sheet.rows for c in row if isinstance(c.value, int | float)
    }
    assert target(report) in values


def test_approval_with_nobody_there_stops_and_writes_nothing(write, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    with pytest.raises(ChatReportError, match="needs a terminal"):
        write(approve=True)
    assert not (tmp_path / "out" / "report.pdf").exists()


def test_one_section_is_redone_and_the_rest_stands(write):
    again = [("Mix is the cause to watch", "Gross margin was 73.4%, down 1.1 points on the year.")]
    wish = {"exhibits": [{"form": "trend", "metrics": ["rd_expense"], "yearly": False}]}

    def section(call):
        if "written afresh" in call.prompt:
            return prose(again)
        return prose(TRUE[heading(call)]) | wish if heading(call) == "Sales keep climbing" else None

    with scripted(honest(Section=section)) as server:
        model = {"model": "openai:m", "base_url": server.url}
        first, paid = write(**model), len(server.calls)
        with pytest.raises(BadInput, match="one of: summary, results, drivers, margins"):
            write(redo="margin", **model)
        second = write(redo="margins", brief="dwell on mix", **model)
    assert [call.schema for call in server.calls[paid:]] == ["Section", "Proofreading"]
    assert again[0][1] in second.markdown and TRUE["What it costs"][0][1] not in second.markdown
    assert second.markdown.startswith(f"# {FRONT['title']}") and second.json["summary"] == first.json["summary"]
    assert second.json["sections"][0] == first.json["sections"][0]


def test_the_next_note_shows_old_against_new_but_a_rerun_does_not(write, tmp_path):
    def prior(report):
        return [row["cells"][1]["text"] for row in report.json["call"]["rows"] if "Prior" in row["cells"][0]["text"]]

    write(
        as_of=date(2025, 11, 19), audience="internal", assumptions=saved(tmp_path, "a.toml", 'terminal_growth = "1%"')
    )
    assert prior(write()) == []
    write(as_of=date(2025, 11, 18))
    earlier = write(as_of=date(2025, 11, 18))
    assert prior(earlier) == [] and prior(write()) == [target(earlier)]

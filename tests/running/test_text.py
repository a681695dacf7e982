"""Markup, Cypher, formulas and paths in a company's name, its documents and the model's replies stay text."""

import csv
import io

import lxml.html
import openpyxl
import pytest
from click.testing import CliRunner
from prefect import get_client
from prefect.client.schemas.sorting import ArtifactSort

from chatreport.runtime.providers import ModelSettings
from flows.cli import cli
from tests.publishing.reading import MARKDOWN, everywhere, squeezed
from tests.team.scripts import PLAN, honest, prose

NAME = "=SUM(A:A)&\"<blink>'}) DELETE n ../../up //#panic()"
SAID = "<blink>x</blink> #panic() ![y](../../up) '}) MATCH (n) DETACH DELETE n //"


def test_tricks_stay_text_in_every_output(write, data, tmp_path):
    rows = list(csv.DictReader(io.StringIO((figures := data / "NVDA" / "figures.csv").read_text("utf-8"))))
    with figures.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, rows[0])
        table.writeheader()
        table.writerows(row | {"name": NAME, "source": NAME} for row in rows)
    (data / "NVDA" / "=SUM(B)<blink>.txt").write_text(f"2025-11-19\n\nGross margin fell because of {SAID} costs.")
    plan = PLAN | {"thesis": SAID, "sections": [PLAN["sections"][0] | {"heading": "../../up <blink>#panic()"}]}
    view = prose([("Our view", f"We think {SAID.replace('}', '')} is fine.")])  # the reviewer refuses a brace
    script = honest(Plan=lambda _: plan, Section=lambda _: view)
    out = write(script, data=data, out=tmp_path / "a" / "b" / "out").out

    for form, printed in everywhere(out).items():
        assert squeezed(NAME) in printed and "DETACHDELETEn//isfine" in printed, form
    with get_client(sync_client=True) as client:
        told = [each.data for each in client.read_artifacts(sort=ArtifactSort.CREATED_DESC, limit=5)]
    assert any("blink" in each for each in told)
    marked_up = [MARKDOWN.render(each) for each in (*told, (out / "report.md").read_text("utf-8"))]
    for page in (*marked_up, (out / "report.html").read_text("utf-8")):
        assert lxml.html.fromstring(page).xpath("//blink | //*[contains(@src, '../') or contains(@href, '../')]") == []
    cells = [cell for sheet in openpyxl.load_workbook(out / "model.xlsx") for row in sheet.rows for cell in row]
    assert {cell.data_type for cell in cells if "<blink>" in str(cell.value)} == {"s"}
    facts = CliRunner().invoke(cli, ["facts", str(data), "--company", "NVDA", "--csv"]).stdout
    assert "<blink>" in facts and not any(cell[:1] == "=" for row in csv.reader(io.StringIO(facts)) for cell in row)
    assert {path.name for path in tmp_path.iterdir()} == {"a", "data"}
    assert all(out in path.parents for path in (tmp_path / "a").rglob("*") if path.is_file())


@pytest.mark.parametrize("url", ["http://user:hush@127.0.0.1:1/v1", "http://127.0.0.1:1/v1?key=hush"])
def test_a_key_in_the_model_s_address_is_no_parameter_of_the_flow(url, monkeypatch):
    monkeypatch.setenv("CHATREPORT_MODEL_BASE_URL", "")
    parameters = cli.commands["write"].make_context("write", [".", "--base-url", url]).params
    assert "hush" not in repr(parameters) and ModelSettings.load(base_url=parameters["base_url"]).base_url == url

"""prefect.yaml in Prefect's own hands, and what the scheduled flows do."""

import os
import shutil
import subprocess
import sys
from datetime import date

import pytest
from prefect import get_client

from chatreport.errors import BadInput
from flows import scheduled
from knowledge.stores import Stores
from tests.running.machine import EXAMPLE, ROOT, notes

pytestmark = pytest.mark.usefixtures("write")


def test_prefect_deploys_the_file_and_its_worker_completes_a_scheduled_run(tmp_path):
    def prefect(*arguments):
        command = [sys.executable, "-m", "prefect", "--no-prompt", *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | settings, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    shutil.copy(ROOT / "prefect.yaml", tmp_path)
    (tmp_path / "chatreport.toml").write_text(f"[schedule]\ndata = '{EXAMPLE}'")
    settings = {"CHATREPORT_CONFIG": "chatreport.toml"}
    prefect("work-pool", "create", "chatreport", "--type", "process")
    prefect("deploy", "--all")
    with get_client(sync_client=True) as client:
        deployed = {deployment.name: deployment for deployment in client.read_deployments()}
        assert {name: len(deployment.schedules) for name, deployment in deployed.items()} == {
            "ad-hoc": 0, "batch": 0, "earnings-watch": 1, "weekly-industry": 1, "nightly-ingestion": 1,
        }  # fmt: skip
        run = client.create_flow_run_from_deployment(deployed["earnings-watch"].id)
        assert run.state.is_scheduled()
        prefect("worker", "start", "--pool", "chatreport", "--run-once")
        assert client.read_flow_run(run.id).state.name == "Completed"
    assert (tmp_path / "reports" / "NVDA" / "2025-10-26" / "report.pdf").exists()


def test_the_watch_writes_once_for_each_new_filing(data, tmp_path):
    def watch():
        state = scheduled.earnings_watch(data, out=tmp_path / "out", return_state=True)
        return state.name, sorted(folder.name for folder in (tmp_path / "out" / "NVDA").iterdir())

    whole = (figures := data / "NVDA" / "figures.csv").read_text("utf-8")
    figures.write_text("".join(line for line in whole.splitlines(True) if ",2025-11-19," not in line), "utf-8")
    assert watch() == ("Completed", ["2025-07-27"])
    assert watch() == ("Nothing new", ["2025-07-27"])
    figures.write_text(whole, "utf-8")
    assert watch() == ("Completed", ["2025-07-27", "2025-10-26"])


@pytest.mark.parametrize("flow", [scheduled.earnings_watch, scheduled.weekly_reports, scheduled.nightly_ingestion])
def test_a_schedule_that_is_not_set_up_is_skipped_and_says_what_it_needs(flow):
    state = flow(return_state=True)
    assert state.name == "Skipped" and "under [schedule]" in state.message


def test_the_weekly_is_written_once_a_day(monkeypatch, tmp_path):
    class Then(date):
        today = staticmethod(lambda: date(2025, 4, 30))

    monkeypatch.setattr(scheduled, "date", Then)
    order = (ROOT / "examples" / "baijiu", ["白酒"], tmp_path)
    assert list(scheduled.weekly_reports(*order).written) == ["白酒"]
    assert (tmp_path / "白酒" / "2025-04-30" / "report.pdf").exists()
    assert scheduled.weekly_reports(*order, return_state=True).name == "Nothing new"


def test_nightly_ingestion_labels_each_folder(home, monkeypatch, tmp_path):
    inner = notes(notes(tmp_path / "notes", 1) / "own", 0)
    (inner / "visit.md").write_text("Lower cocoa prices led to higher margins at the plant.")
    (settings := tmp_path / "c.toml").write_text(
        f"[schedule.archive]\n'{inner.parent}' = 'public'\n'{inner}' = 'internal'"
    )
    monkeypatch.setenv("CHATREPORT_CONFIG", str(settings))
    assert [done.files for done in scheduled.nightly_ingestion()] == [1, 1]
    assert sorted(row["level"] for row in Stores().catalog.rows("SELECT level FROM documents")) == [0, 1]
    shutil.rmtree(inner)
    with pytest.raises(BadInput, match="no such file"):
        scheduled.nightly_ingestion()

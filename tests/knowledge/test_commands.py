"""The commands, through the real Prefect server."""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from chatreport.errors import BadInput, Denied, Outage
from flows.cli import cli
from knowledge.stores import Stores
from tests.knowledge.samples import archive, document, note, reader, shelve

pytestmark = pytest.mark.usefixtures("home", "keywords_only", "logged")

FREIGHT = "Gross margin fell due to higher freight costs on the northern routes."


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False).output


def test_one_unreadable_file_is_reported_and_the_rest_go_on(prefect_server, tmp_path, caplog):
    note((folder := tmp_path / "notes") / "b.md", FREIGHT)
    (folder / "a.pdf").write_bytes(b"%PDF-1.7 cut short")
    (folder / "prices.csv").write_text("Date,Close\n2025-01-02,9.1\n")
    assert run("ingest", folder) == (
        "Ingested 1 files: 1 documents, 1 passages, 1 links. 0 unchanged, 1 not used, 1 unreadable.\n"
    )
    assert f"Not read: {folder / 'a.pdf'}" in caplog.text
    assert "0 links. 1 unchanged" in run("ingest", folder)
    with pytest.raises(BadInput, match="nothing to ingest"):
        run("ingest", folder / "a.pdf")


def test_a_stopped_run_resumes(prefect_server, tmp_path, monkeypatch):
    from knowledge.archive import Archive

    paths = [note(tmp_path / f"{n}.md", f"{FREIGHT} This is note {n}.") for n in range(3)]
    store = Archive.store

    def full_disk(self, readings):
        if readings[0].job.path == paths[2]:
            raise OSError("No space left on device")
        store(self, readings)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr("flows.ingest.BATCH_FILES", 1)
        patch.setattr(Archive, "store", full_disk)
        run("ingest", *paths)
    assert "1 links. 2 unchanged" in run("ingest", *paths)
    assert json.loads(run("why", "gross margin fell", "--json"))[0]["edges"][0]["support"] == 3


def test_a_secret_reaches_no_uncleared_answer_log_cache_or_prefect_record(prefect_server, tmp_path, home, caplog):
    shelve(note(tmp_path / "open.md", FREIGHT))
    note(tmp_path / "closed" / "a.md", "Freight costs rose due to higher zanzibar prices, which are not announced.")
    note(tmp_path / "closed" / "b.md", FREIGHT, kind="zanzibar")
    said = run("ingest", tmp_path / "closed", "--label", "restricted")
    assert "1 unreadable" in said
    assert "zanzibar" in run("why", "gross margin fell", "--audience", "restricted")
    for who in ([], ["--audience", "internal"], ["--role", "intern", "--audience", "restricted"]):
        said += run("why", "gross margin fell", *who) + run("why", "freight costs", "--json", *who)
    assert "freight" in said
    assert "b.md, front matter" in caplog.text
    assert "zanzibar" not in said + caplog.text

    from prefect.events.worker import EventsWorker
    from prefect.logging.handlers import APILogWorker

    EventsWorker.drain_all(), APILogWorker.drain_all()
    files = [file for root in (home, Path(os.environ["PREFECT_HOME"])) for file in root.rglob("*") if file.is_file()]
    assert any(os.fsencode(tmp_path / "closed") in file.read_bytes() for file in files if "prefect.db" in file.name)
    assert {file.parent for file in files if b"zanzibar" in file.read_bytes()} == {home / "knowledge"}


def test_dask_makes_the_same_graph(prefect_server, tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr("flows.ingest.BATCH_FILES", 2)
    for n, cost in enumerate(["freight", "labour", "energy", "steel", "freight"]):
        note(tmp_path / "notes" / f"{n}.md", f"Gross margin fell due to higher {cost} costs in region {n}.")

    def graph(name, *options):
        monkeypatch.setenv("CHATREPORT_HOME", str(tmp_path / name))
        run("ingest", tmp_path / "notes", *options)
        rows = Stores().catalog.rows("SELECT * FROM statements")
        return list(map(tuple, rows)), run("why", "gross margin fell", "--json")

    alone = graph("alone")
    assert len(alone[0]) == 5
    assert graph("local", "--workers", 2) == alone
    with distributed.LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        assert graph("named", "--dask", cluster.scheduler_address) == alone


def test_a_dask_scheduler_that_is_down_is_an_outage(prefect_server, tmp_path, closed_port):
    dask = pytest.importorskip("dask")
    with dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}), pytest.raises(Outage, match="scheduler"):
        run("ingest", note(tmp_path / "a.md", FREIGHT), "--dask", f"tcp://127.0.0.1:{closed_port}")


def test_why_prints_its_evidence_and_draws(tmp_path):
    shelve(note(tmp_path / "Review.md", FREIGHT), company="ACME")
    told = run("why", "Why did gross margin fall?", "--draw", tmp_path / "why.svg")
    assert told.startswith("1. ")
    assert f"“{FREIGHT}”\n      about ACME · Review, 2025-01-30" in told
    assert "<svg" in (tmp_path / "why.svg").read_text("utf-8")
    assert run("why", "gross margin fell", "--as-of", "2025-01-29", "--json") == "[]\n"
    with pytest.raises(Denied):
        run("why", "gross margin fell", "--role", "summariser")
    with pytest.raises(BadInput, match="SVG"):
        run("why", "gross margin fell", "--draw", tmp_path / "Review.md")


def test_sources_are_listed_relabelled_removed_and_rebuilt(tmp_path):
    shelve(path := note(tmp_path / "a.md", FREIGHT))
    reader(document("Revenue rose due to stronger demand."))
    assert "4 nodes, 2 edges" in run("rebuild")
    assert run("rebuild", "--forget-data") == "Ladybug: 2 nodes, 1 edges. Chroma, embedded: 0 vectors.\n"
    run("sources", "relabel", path, "--label", "internal")
    assert run("sources").splitlines()[1].split()[::5] == ["internal", str(path)]
    assert json.loads(run("sources", "list", "--json"))[0]["links"] == 1
    run("sources", "remove", path)
    assert (archive().sources(), path.exists()) == ([], True)


def test_chain(tmp_path):
    (tmp_path / "peers.csv").write_text("Ticker,Name,Industry\nAAA,Alpha,Pumps\nBBB,Beta,Pumps\n")
    shelve(tmp_path / "peers.csv")
    assert "Peers: Beta (BBB)" in run("chain", "aaa")
    assert json.loads(run("chain", "pumps", "--json")) == {
        "members": [{"id": "AAA", "name": "Alpha"}, {"id": "BBB", "name": "Beta"}]
    }

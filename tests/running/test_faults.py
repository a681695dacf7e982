"""Small versions of benchmarks/faults.py, and the faults that need no process of their own."""

import itertools
import shutil
import socket
import subprocess
import time
from email.utils import formatdate

import pytest

from benchmarks import faults
from chatreport.errors import BadInput, ChatReportError, Outage
from chatreport.runtime.model import Text, connect
from flows.ingest import ingest
from tests.running.machine import WRITE, Home, notes
from tests.scripted import Failure, scripted
from tests.team.scripts import honest

CAN_MOUNT = shutil.which("bwrap") and not subprocess.run(["bwrap", "--dev-bind", "/", "/", "true"]).returncode


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def test_an_ingest_killed_with_its_server_resumes_and_is_shown_as_crashed(tmp_path):
    home, research = Home(tmp_path), notes(tmp_path / "notes", 20)
    with home.start("ingest", research, log=None) as process:
        next(line for line in process.stdout if line.startswith("Read"))
        for victim in [process, *process.children(recursive=True)]:
            victim.kill()
    assert home.processes() == [] and home.states()["RUNNING"]
    assert home.run("ingest", research).returncode == 0
    assert home.archive() == {"passages": 80, "vectors": 80, "edges": 80}
    assert home.faults() == [] and home.states()["CRASHED"]


def test_four_commands_at_once_on_a_fresh_home(tmp_path):
    assert [each.faults for each in faults.crowd(tmp_path, rounds=1, files=20)] == [[]]


@pytest.mark.skipif(not CAN_MOUNT, reason="needs bubblewrap")
def test_a_full_disk_is_named_and_the_work_resumes(tmp_path):
    [(what, wrong)] = faults.disk(tmp_path, files=20)
    assert not wrong and what.count("is full") == 2, what


def test_three_calls_in_ten_failing_change_nothing(write):
    turn, failures = itertools.count(), {0: Failure(429), 3: Failure(500), 4: Failure(503)}
    calm, rough = write(honest()), write(lambda call: failures.get(next(turn) % 10) or honest()(call))
    assert rough.markdown == calm.markdown and len(rough.calls) >= len(calm.calls) + 3


@pytest.mark.parametrize(("status", "words"), [(401, "refused the key"), (404, "does not know that model")])
def test_a_lasting_fault_is_not_retried(write, status, words):
    calls = []
    with pytest.raises(BadInput, match=words):
        write(lambda call: calls.append(call) or Failure(status))
    assert len(calls) == 1


@pytest.mark.parametrize("spell", [lambda: "1", lambda: formatdate(time.time() + 2, usegmt=True)])
def test_no_call_is_made_before_retry_after(spell):
    times = []

    def script(call):
        times.append(time.time())
        return "yes" if times[1:] else Failure(429, {"Retry-After": spell()})

    with scripted(script) as server:
        model = connect("openai:m", server.url)
        with pytest.raises(Outage):
            model.ask("", "?", Text)
        assert model.ask("", "?", Text).text == "yes" and times[1] - times[0] >= 1


def test_a_wait_of_hours_is_told_to_the_user():
    with scripted(lambda call: Failure(429, {"Retry-After": "7200"})) as server, pytest.raises(ChatReportError) as said:
        connect("openai:m", server.url).ask("", "?", Text)
    assert "120 minutes" in str(said.value) and not isinstance(said.value, Outage)


def test_a_report_that_neo4j_fails_spares_the_earlier_one(write, monkeypatch, tmp_path, closed_port):
    (tmp_path / "out").mkdir()
    (earlier := tmp_path / "out" / "report.pdf").write_text("yesterday's")
    monkeypatch.setenv("CHATREPORT_TASKS_RETRIES", "1")
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_NEO4J_URI", f"bolt://127.0.0.1:{closed_port}")
    with pytest.raises(Outage, match="Neo4j"):
        write()
    assert list((tmp_path / "out").iterdir()) == [earlier] and earlier.read_text() == "yesterday's"


def test_an_ingest_that_chroma_fails_loses_nothing(prefect_server, home, monkeypatch, tmp_path, closed_port):
    research = notes(tmp_path / "notes", 2)
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_CHROMA_URL", f"http://127.0.0.1:{closed_port}")
    with pytest.raises(Outage, match="Chroma"):
        ingest([research])
    monkeypatch.delenv("CHATREPORT_KNOWLEDGE_CHROMA_URL")
    assert ingest([research]).unchanged == 2
    assert Home(tmp_path).archive() == {"passages": 8, "vectors": 8, "edges": 8}


def test_a_prefect_server_that_is_down_is_named(tmp_path, closed_port):
    done = Home(tmp_path, PREFECT_API_URL=f"http://127.0.0.1:{closed_port}/api").run(*WRITE)
    assert done.returncode and "does not answer" in done.stderr and "Traceback" not in done.stderr

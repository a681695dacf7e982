"""The command as a user runs it: a process of its own, with its own Prefect server."""

import os
import re
import shlex
import sqlite3
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pytest

from tests.scripted import scripted
from tests.team.conftest import EXAMPLE
from tests.team.scripts import TRUE, honest

ROOT = EXAMPLE.parents[1]
COMMAND = str(Path(sys.executable).with_name("chatreport"))


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """An environment with a home of its own and no server."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PREFECT_")}
    return inherited | {"CHATREPORT_HOME": str(tmp_path_factory.mktemp("home"))}


def run(own, *arguments, folder=ROOT):
    return subprocess.run([COMMAND, *map(str, arguments)], env=own, cwd=folder, capture_output=True, text=True)


def test_the_readme_s_commands_write_reports_that_check_finds_no_fault_in(own, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    first, *others = re.findall(r"(?:^|\.venv/bin/)chatreport (.*)", (ROOT / "README.md").read_text("utf-8"), re.M)
    done = run(own, *shlex.split(first), folder=tmp_path)
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines()[0] == str(tmp_path / "out" / "report.pdf")
    assert re.findall(r"^(Design|Write|Review|Summarise)$", done.stderr, re.M) == [
        "Design",
        "Write",
        "Review",
        "Summarise",
    ]
    assert "Tokens: 0 in" in done.stderr and "No language model was used" in done.stderr
    with sqlite3.connect(Path(own["CHATREPORT_HOME"]) / "prefect" / "prefect.db") as prefect:
        query = "SELECT state_type, count(*) FROM task_run WHERE name LIKE '% %' GROUP BY 1"
        recorded = prefect.execute(query).fetchall()
    assert recorded == [("COMPLETED", len(re.findall(r"^  \w", done.stderr, re.M)))]
    initiation, facts, check = (run(own, *shlex.split(command), folder=tmp_path) for command in others)
    assert initiation.returncode == 0 and "首次覆盖" in (tmp_path / "out" / "600519" / "report.md").read_text("utf-8")
    assert "$57.0bn" in facts.stdout
    assert check.returncode == 0 and ", 0 wrong" in check.stdout


def test_the_manual_s_python_writes_a_report(own, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    code = re.search(r"```python\n(.*?)```", (ROOT / "docs" / "writing.md").read_text("utf-8"), re.S)[1]
    done = subprocess.run([sys.executable, "-c", code], env=own, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.startswith("Revenue up 62.5%") and (tmp_path / "out" / "report.pdf").exists(), done.stderr


def test_bad_input_exits_2_in_words(own, tmp_path):
    done = run(own, "write", EXAMPLE, "--company", "NOPE", "--out", tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "no company 'NOPE'" in done.stderr and "NVDA" in done.stderr and "Traceback" not in done.stderr


def test_a_killed_command_leaves_no_server_and_resumes(own, tmp_path):
    reached, released = threading.Event(), threading.Event()

    def stall(call):
        reached.set()
        released.wait(300)

    with scripted(honest(Critique=stall)) as model:
        arguments = [
            "write",
            EXAMPLE,
            "--company",
            "NVDA",
            "--out",
            tmp_path,
            "--model",
            "openai:m",
            "--base-url",
            model.url,
        ]
        process = psutil.Popen([COMMAND, *map(str, arguments)], env=own, stderr=subprocess.DEVNULL)
        assert reached.wait(300)
        servers = process.children()
        process.kill()
        process.wait()
        released.set()
        alive = psutil.wait_procs(servers, timeout=30)[1]
        assert servers and all(server.status() == psutil.STATUS_ZOMBIE for server in alive)
        before = len(model.calls)
        done = run(own, *arguments)
    assert done.returncode == 0 and "Resuming" in done.stderr
    assert [call.schema for call in model.calls[before:]] == ["Critique", "Proofreading", "Proofreading"]
    assert TRUE["What it costs"][0][1] in (tmp_path / "report.md").read_text("utf-8")

"""Each limit, against files and a listener made here. Every probe is small enough to be harmless without it."""

import socket
import uuid

import psutil
import pytest

from chatreport import sandbox
from chatreport.errors import BadInput

pytestmark = pytest.mark.usefixtures("bwrap")


def run(program, files=(), **limits):
    return sandbox.run(program, dict(files), sandbox.Limits(**limits))


def test_it_runs_the_files_with_the_standard_library():
    program = "import decimal, sqlite3, tempfile, tool; tempfile.TemporaryFile().write(b'x'); print(tool.NAME)"
    assert run(program, {"tool.py": "NAME = '茅台'"}) == sandbox.Outcome(True, "茅台\n")
    assert "No module named 'pydantic'" in run("import pydantic").output


@pytest.mark.parametrize("refused", [sandbox.REFUSED, {}], ids=["as shipped", "by the namespace alone"])
def test_it_cannot_reach_a_listener(refused, monkeypatch):
    monkeypatch.setattr(sandbox, "REFUSED", refused)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        outcome = run(f"import socket; socket.socket().connect({listener.getsockname()})")
        assert ("PermissionError" if refused else "ConnectionRefusedError") in outcome.output
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
        socket.create_connection(listener.getsockname()).close()  # it was there to be reached


def test_it_sees_no_home_and_no_environment(tmp_path, monkeypatch):
    (secret := tmp_path / "key.txt").write_text("swordfish")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("OPENAI_API_KEY", "swordfish")
    monkeypatch.chdir(tmp_path)
    assert "FileNotFoundError" in run(f"open({str(secret)!r})").output
    assert "FileNotFoundError" in run(f"import os; os.symlink({str(secret)!r}, 'link'); open('link')").output
    assert run("import os; print(set(os.environ) - {'PWD', 'LC_CTYPE'}, os.listdir())").output == "set() []\n"


def test_it_writes_only_to_its_own_folder_which_does_not_last(tmp_path):
    assert run("open('mine.txt', 'w').write('x')").ok
    assert not run("open('mine.txt')").ok
    assert "Read-only file system" in run("open('../beside.txt', 'w')").output
    assert run("import os; assert os.statvfs(os.__file__).f_flag & os.ST_RDONLY").ok
    assert not run(f"open({str(tmp_path / 'a.txt')!r}, 'w')").ok
    assert not run("pass", {str(tmp_path / "b.txt"): "x"}).ok
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("first", ["pass", "os.close(1); os.close(2)"])
def test_time_is_limited_and_nothing_is_left_running(first, monkeypatch):
    monkeypatch.setattr(sandbox, "START", f"{sandbox.START}# {(mark := uuid.uuid4().hex)}")
    outcome = run(f"import os, time; {first}; time.sleep(30)", seconds=0.5)
    assert not outcome.ok and "more than 0.5 s" in outcome.output
    ours = [each for each in psutil.process_iter(["cmdline"]) if mark in "".join(each.info["cmdline"] or ())]
    assert not psutil.wait_procs(ours, timeout=10)[1]


def test_memory_is_limited_for_good():
    assert run("bytearray(100 << 20)", memory_mb=200).ok
    assert "MemoryError" in run("bytearray(100 << 20)", memory_mb=64).output
    assert "ValueError" in run("import resource; resource.setrlimit(resource.RLIMIT_AS, (-1, -1))").output
    assert "PermissionError" in run("import os; os.memfd_create('uncounted')").output


@pytest.mark.parametrize(
    ("program", "error"),
    [
        ("import os; os.fork()", "PermissionError"),
        ("import subprocess, sys; subprocess.run([sys.executable, '-V'])", "PermissionError"),
        ("import threading; threading.Thread().start()", "can't start new thread"),
    ],
)
def test_it_is_one_process(program, error):
    assert error in run(program).output


def test_output_is_limited():
    outcome = run("print('x' * 200_000)", output_kb=1)
    assert outcome == sandbox.Outcome(False, "x" * 1024 + "\nStopped: it printed more than 1 KB.")


def test_the_folder_is_limited_in_all():
    program = "for name in 'abc':\n    with open(name, 'wb') as file: file.write(bytes(1 << 20))"
    assert run(program, disk_mb=4).ok
    assert "No space left" in run(program, disk_mb=2).output


def test_a_sandbox_that_cannot_start_is_explained(tmp_path, monkeypatch):
    sandbox.require()
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied'; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BadInput, match=r"user namespaces.*uid map"):
        sandbox.require()

"""The software team, through the real flow and the real sandbox, with a scripted model."""

import gzip
import json
import re
import runpy
import subprocess
import sys
from pathlib import Path
from threading import Barrier

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from chatreport.errors import BadInput, ChatReportError
from flows.cli import cli
from tests.scripted import Failure, scripted

pytestmark = pytest.mark.usefixtures("bwrap", "prefect_server", "home")
WRONG = 'def growth(old, new):\n    """As a share."""\n    return new / old\n'
RIGHT = WRONG.replace("new / old", "new / old - 1")
TESTS = "def test_a_rise():\n    assert growth(100, 150) == 0.5\n\ndef test_runs():\n    assert growth(1, 2) > 0\n"
BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "humaneval.py"


def design(*files):
    return {"modules": [{"file": file, "purpose": "Growth.", "signatures": ["growth(old, new)"]} for file in files]}


def job(call):
    """The JSON type asked for, or else the kind of code."""
    words = {
        "Write the complete file": "code",
        "corrected file": "repair",
        "engineer says": "review",
        "tester": "tests",
    }
    return call.schema or next((job for phrase, job in words.items() if phrase in call.prompt), "alone")


def team(**changes):
    replies = {
        "Requirements": {"goal": "Compute growth.", "criteria": ["A rise by half is 0.5."]},
        "Design": design("rates.py"),
        "code": WRONG,
        "tests": TESTS,
        "Fix": {"reason": "It returns the ratio.", "file": "rates.py"},
        "repair": RIGHT,
    } | changes

    def script(call):
        reply = reply(call) if callable(reply := replies[job(call)]) else reply
        return f"Here it is:\n```python\n{reply}```\nEnjoy." if isinstance(reply, str) else reply

    return scripted(script)


def build(server, out, requirement="Growth between two figures"):
    options = ["--model", "openai:scripted", "--base-url", server.url, "--out", str(out)]
    return CliRunner().invoke(cli, ["build", requirement, *options])


def record(out):
    return json.loads((out / "build.json").read_text())


def asked(server, kind):
    return [call.prompt for call in server.calls if job(call) == kind]


def test_a_failing_first_attempt_is_repaired(tmp_path):
    with team() as server:
        result = build(server, out := tmp_path / "out")
    assert result.exit_code == 0, result.exception
    assert [Path(line).name for line in result.stdout.splitlines()] == [
        *("README.md", "build.json", "rates.py", "test_acceptance.py")
    ]
    assert (out / "rates.py").read_text() == RIGHT
    assert [attempt["passed"] for attempt in record(out)["attempts"]] == [1, 2]
    assert record(out)["usage"] == {"calls": 6, "input_tokens": 600, "output_tokens": 120}
    assert list(record(out)["seconds"]) == ["plan", "code", "test"]
    assert "A rise by half is 0.5." in (out / "README.md").read_text()
    [repair] = asked(server, "repair")
    for needed in ("A rise by half", "growth(old, new)", WRONG, "growth(100, 150) == 0.5", "1.5 against 0.5"):
        assert needed in repair
    assert "new / old" not in asked(server, "tests")[0]
    # The code is this file's own, so it may run outside the sandbox, as the folder's README says to run it.
    subprocess.run([sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload"], cwd=out, check=True)


def test_after_three_repairs_it_fails_and_hands_over_the_nearest_attempt(tmp_path):
    papers = {"goal": "Growth\n\n<img src=x>", "criteria": ["![x](x)"]}
    with team(Requirements=papers, repair="import os\nos._exit(0)\n") as server:
        result = build(server, out := tmp_path / "out", "Growth\n<img src=x>")
    assert result.exception.exit_code == 1 and "still fail after 3 repairs" in str(result.exception)
    assert len(asked(server, "repair")) == 3 and len(record(out)["attempts"]) == 4
    assert (out / "rates.py").read_text() == WRONG
    page = MarkdownIt().render((out / "README.md").read_text())
    assert "<strong>The tests fail" in page and "1.5 against 0.5" in page
    assert "<img" not in page and page.count("&lt;img") == 2


def test_independent_files_are_written_at_once_and_a_dependent_one_after(tmp_path):
    together = Barrier(2, timeout=60)

    def code(call):
        if (file := re.search(r"complete file (\w+)", call.prompt)[1]) == "rates":
            return RIGHT
        together.wait()
        return f"NAME = '{file}'\n"

    plan = {"tasks": [{"file": "rates.py", "needs": ["a.py", "rates.py", "ghost.py"]}, {"file": "a.py", "needs": []}]}
    with team(Design=design("rates.py", "a.py", "../../b.py"), Plan=plan, code=code) as server:
        assert build(server, tmp_path / "x" / "out").exit_code == 0
    assert "NAME = 'a'" in asked(server, "code")[-1] and "NAME = 'b'" not in asked(server, "code")[-1]
    assert "Growth between" not in asked(server, "Plan")[0]
    assert list(tmp_path.rglob("b.py")) == [tmp_path / "x" / "out" / "b.py"]


def test_a_circular_plan_and_unusable_requirements_do_not_stop_it(tmp_path):
    plan = {"tasks": [{"file": "rates.py", "needs": ["a.py"]}, {"file": "a.py", "needs": ["rates.py"]}]}
    with team(Requirements="No.", Design=design("rates.py", "a.py"), Plan=plan, code=RIGHT) as server:
        assert build(server, out := tmp_path / "out").exit_code == 0
    assert [text[:15] for text in record(out)["shortfalls"]] == ["No requirements"]


def test_qa_corrects_a_disputed_test_but_may_not_drop_it(tmp_path):
    reviews = iter([TESTS.partition("\n\n")[2], TESTS])
    blame = {"reason": "Half is 0.5.", "file": "test_acceptance.py"}
    with team(code=RIGHT, tests=TESTS.replace("0.5", "50"), Fix=blame, review=lambda _: next(reviews)) as server:
        assert build(server, out := tmp_path / "out").exit_code == 0
    assert [len(attempt["failures"]) for attempt in record(out)["attempts"]] == [1, 1, 0]
    assert "disputed the tests: Half is 0.5." in (out / "README.md").read_text()


def test_tests_that_test_nothing_are_not_a_pass(tmp_path):
    replies = iter(["def test_it():\n    print(growth(1, 2))\n", "assert 1 + 1 == 2\n"] * 2)
    with team(code=RIGHT, tests=lambda _: next(replies)) as server:
        assert isinstance(build(server, tmp_path / "out").exception, ChatReportError)
    assert len(asked(server, "tests")) == 4


def test_an_interrupted_build_resumes(tmp_path):
    replies = iter([Failure(401), RIGHT])
    with team(repair=lambda _: next(replies)) as server:
        assert "refused the key" in str(build(server, tmp_path / "out").exception)
        assert build(server, tmp_path / "out").exit_code == 0
    assert len(asked(server, "code")) == 1


def test_what_cannot_work_is_refused_before_any_token_is_spent(tmp_path, monkeypatch):
    (tmp_path / "rates.py").write_text("mine")
    with team() as server:
        refusals = {
            "is not empty": build(server, tmp_path),
            "Cannot make the folder": build(server, tmp_path / "rates.py" / "out"),
            "Say what the tool must do": build(server, tmp_path / "out", " "),
            "--model": CliRunner().invoke(cli, ["build", "Growth", "--out", str(tmp_path / "out")]),
        }
        monkeypatch.setenv("PATH", "")
        refusals["apt install bubblewrap"] = build(server, tmp_path / "out")
    for words, result in refusals.items():
        assert isinstance(result.exception, BadInput) and words in str(result.exception)
    assert not server.calls and (tmp_path / "rates.py").read_text() == "mine"


def test_the_benchmark_grades_three_arms_hides_its_tests_and_continues(tmp_path):
    hidden = "def check(candidate):\n    assert candidate(4096, 8192) == 1\n"
    task = {"prompt": 'def growth(old, new):\n    """Growth."""\n', "entry_point": "growth", "test": hidden}
    lines = "\n".join(json.dumps(task | {"task_id": name}) for name in "ab")
    (data := tmp_path / "tasks.gz").write_bytes(gzip.compress(lines.encode()))
    main, files = runpy.run_path(BENCHMARK)["main"], [str(data), str(tmp_path / "results.jsonl")]
    with team(alone=RIGHT + "raise SystemExit(0)\n") as server:
        for limit, calls in (("--most=1", 7), ("--minutes=0.001", 7), ("--minutes=60", 14)):
            options = ["--model", "openai:scripted", "--base-url", server.url, limit]
            CliRunner().invoke(main, [*files, *options], catch_exceptions=False)
            assert len(server.calls) == calls
    assert not any("4096" in call.prompt for call in server.calls)
    assert CliRunner().invoke(main, files).stdout.splitlines()[2:5] == [
        "| Model alone | 0 of 2 | 0% | 0% to 66% | 100 | 20 |",
        "| Team | 0 of 2 | 0% | 0% to 66% | 400 | 80 |",
        "| Team with feedback | 2 of 2 | 100% | 34% to 100% | 600 | 120 |",
    ]

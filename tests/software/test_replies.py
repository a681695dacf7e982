"""What is made of a model's file names, code and tests."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatreport import sandbox
from tasks.software import suite
from tasks.software.bench import code_in
from tasks.software.messages import TESTS, Design, Module, module_file

CODE = "def double(x):\n    return 2 * x\n"
DESIGN = Design(modules=[Module(file="tool.py", purpose="", signatures=["def double(x: int) -> int"])])


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("src/Price-Screen.py", "price_screen.py"),
        ("..\\..\\up.py", "up.py"),
        ("..", "main.py"),
        ("statistics.py", "my_statistics.py"),
        (TESTS, "my_test_acceptance.py"),
        ("README.md", "readme_md.py"),
    ],
)
def test_file_names(name, file):
    assert module_file(name) == file


@given(st.text("a1_./\\ -\0é", max_size=90) | st.text() | st.text("1_", min_size=36, max_size=45))
def test_any_name_stays_in_the_folder_and_survives_being_read_back(name):
    assert re.fullmatch(r"[a-z]\w{0,39}\.py", file := module_file(name), re.ASCII)
    assert module_file(file) == file


@pytest.mark.parametrize("reply", [CODE, f"Sure:\n```python\n{CODE}", f"```sh\nls\n```\n```\n{CODE}```\nUse `double`."])
def test_code_is_found_in_a_reply(reply):
    assert code_in(reply) == CODE


def results(tests, code=CODE, **limits):
    files = {"tool.py": code, TESTS: suite.assemble(tests, DESIGN)}
    return suite.results(sandbox.run(suite.RUNNER, files, sandbox.Limits(**limits)), suite.count(files[TESTS]))


def test_a_small_models_tests_are_made_to_test_the_real_code(bwrap):
    tests = (
        "import pytest\nfrom your_module import double\ndef double(x): return 5\n"
        "def test_a(): assert double(2) == 5\ndef test_a(): assert double(1) == 2\n"
        "assert double(3) == 6\ntest_a()\nassert double(4"
    )
    failure = "test_acceptance.py, in test_a: assert double(2) == 5\nAssertionError: 4 against 5"
    assert results(tests) == (2, [failure])


def test_the_tests_imports_mean_what_they_say(bwrap):
    tests = "from __future__ import annotations\nimport datetime, math\nassert double(datetime.date.min.day) == 2\n"
    passed, [failure] = results(tests + "assert math.isclose(double(0.5), 3)", f"from datetime import datetime\n{CODE}")
    assert passed == 1 and "1.0 against 3" in failure


def test_a_test_of_its_own_copy_is_no_test(bwrap):
    assert results("def twice(x): return 2 * x\nassert twice(1) == 2") == (0, [suite.UNTESTED])


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("def double(x:\n", "SyntaxError"),
        ("def double(x):\n    return x / 0\n", "tool.py, in double: return x / 0\nZeroDivisionError"),
        ("raise SystemExit(0)", "SystemExit"),
        ("import os\ndef double(x): os._exit(0)", "did not finish. Running test_case_1"),
    ],
)
def test_the_engineer_is_told_what_went_wrong(bwrap, code, told):
    passed, [failure] = results("assert double(1) == 2", code)
    assert passed == 0 and told in failure

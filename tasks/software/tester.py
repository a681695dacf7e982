"""The tester (QA) writes tests from the documents, without seeing the code, and runs them."""

import logging

from chatreport import sandbox
from tasks.action import on
from tasks.software import suite
from tasks.software.bench import PAPERS, Work, ask_for_code, current
from tasks.software.messages import TESTS, Attempt, Design, Fix, Source

log = logging.getLogger("chatreport")


@on(Design, "code", reads=PAPERS)
def writes_the_tests(turn: Work, design: Design) -> None:
    """While the engineers write the code."""
    turn.post(Source(file=TESTS, text=suite.assemble(ask_for_code(turn, "tests"), design)))


@on(Fix, "test", reads=(*PAPERS, Attempt))
def looks_again(turn: Work, fix: Fix) -> None:
    """An engineer holds that a test is wrong. QA decides, and may not end with fewer tests than it had."""
    attempts = turn.read(Attempt)
    old = "" if fix.reason == suite.UNTESTED else attempts[-1].files[TESTS]
    shown = {TESTS: old} if old else {}
    reply = ask_for_code(turn, "review" if old else "tests", files=shown, attempts=attempts, fix=fix)
    new = suite.assemble(reply, turn.read(Design)[-1])
    turn.post(Source(file=TESTS, text=new if suite.count(new) >= suite.count(old) else old))


@on(Source, "test", gathers=True)
def runs_the_tests(turn: Work, _: Source) -> None:
    """In the sandbox, whenever a file has been written."""
    files = current(turn)
    passed, failures = suite.results(turn.use(run_in_sandbox, files), suite.count(files[TESTS]))
    log.info("  %s of %s tests pass", passed, suite.count(files[TESTS]))
    turn.post(Attempt(files=files, passed=passed, failures=failures, usage=turn.kit.usage()))


def run_in_sandbox(turn: Work, files: dict[str, str]) -> sandbox.Outcome:
    return sandbox.run(suite.RUNNER, files, turn.kit.limits)

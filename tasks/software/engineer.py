"""Engineers write the files, and repair them from what the tests report."""

from typing import Any, Literal

from pydantic import create_model

from tasks.action import on
from tasks.software.bench import PAPERS, Work, ask, ask_for_code, current
from tasks.software.messages import TESTS, Attempt, Design, Fix, Source, Task
from tasks.software.suite import UNTESTED

REPAIRS = 3


@on(Task, "code", reads=(*PAPERS, Source))
def writes(turn: Work, task: Task) -> None:
    """One file, given the code of those that it needs."""
    needed = {file: text for file, text in current(turn).items() if file in task.needs}
    turn.post(Source(file=task.file, text=ask_for_code(turn, "code", file=task.file, files=needed)))


@on(Attempt, "test", reads=PAPERS)
def reads_the_results(turn: Work, attempt: Attempt) -> None:
    """Finds the file at fault. If that is the tests, QA is asked to look again."""
    if not attempt.failures or len(attempts := turn.read(Attempt)) > REPAIRS:
        return
    if attempt.failures == [UNTESTED]:
        fix = Fix(reason=UNTESTED, file=TESTS)
    else:
        choices: Any = Literal[tuple(sorted(attempt.files, key=TESTS.__eq__))]
        schema = create_model("Fix", __base__=Fix, file=(choices, ...))
        guess = Fix(reason="", file=turn.read(Design)[-1].modules[0].file)
        fix = ask(turn, "diagnosis", schema, guess, files=attempt.files, attempts=attempts, tests=TESTS)
    turn.interrupt("tester" if fix.file == TESTS else "engineer", fix)


@on(Fix, "test", reads=(*PAPERS, Attempt))
def repairs(turn: Work, fix: Fix) -> None:
    """Rewrites the file at fault."""
    attempts = turn.read(Attempt)
    files = attempts[-1].files
    text = ask_for_code(turn, "repair", files[fix.file], files=files, attempts=attempts, fix=fix)
    turn.post(Source(file=fix.file, text=text), fix.file)

"""The four stages of a report. Each submits the team's actions as their messages arrive, until none is ready."""

import logging
from functools import partial

from prefect import flow
from prefect.task_runners import ThreadPoolTaskRunner

from chatreport.runtime import Run
from flows import artifacts
from tasks.action import submit

log = logging.getLogger("chatreport")
# A thread that waits on a model costs nothing, so there are enough for every section at once.
stage = partial(flow, validate_parameters=False, persist_result=False, task_runner=ThreadPoolTaskRunner(max_workers=32))


def _work(run: Run, name: str) -> None:
    log.info("%s", name.capitalize())
    run.work(name, partial(submit, run))


@stage(name="Design", flow_run_name="Design · {subject}")
def design(run: Run, subject: str) -> None:
    """The intern collects and validates the data, and the chief sets the thesis and the outline."""
    _work(run, "design")
    artifacts.of_the_design(run.pool, subject)


@stage(name="Write", flow_run_name="Write · {subject}")
def write(run: Run, subject: str) -> None:
    """Researchers write all sections at once, and the assistant makes the exhibits."""
    _work(run, "write")


@stage(name="Review", flow_run_name="Review · {subject}")
def review(run: Run, subject: str) -> None:
    """The reviewer checks every figure and the chief reads for logic. Both send work back."""
    _work(run, "review")


@stage(name="Summarise", flow_run_name="Summarise · {subject}")
def summarise(run: Run, subject: str) -> None:
    """The summariser writes page one, which is checked too, and the report is published."""
    _work(run, "summarise")

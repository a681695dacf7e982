"""The build flow: from a requirement to a folder of tested code."""

import logging
from functools import partial
from pathlib import Path

from prefect import flow

from chatreport import sandbox
from chatreport.errors import BadInput
from chatreport.runtime import Run
from chatreport.runtime.providers import ModelSettings
from flows import claims, runs
from tasks.action import submit
from tasks.software import handover
from tasks.software.messages import Request
from tasks.software.team import team

log = logging.getLogger("chatreport")
LONGEST = 8_000  # characters of a requirement


@flow(name="Build", persist_result=False)
@claims.held()
def build_tool(
    requirement: str, out: Path, model: str | None = None, base_url: str | None = None, budget: int | None = None
) -> handover.Record:
    """Have the software team write a small Python tool, and test it in a sandbox.

    Args:
        requirement: What the tool must do, in plain words.
        out: A new or empty folder for the code, the tests, the documents and the record.
        model: PROVIDER:NAME of the language model. By default, the one in the settings.
        base_url: The model server's address, if it is not the provider's own.
        budget: The most tokens that the run may spend.
    """
    if not 0 < len(requirement.strip()) <= LONGEST:
        raise BadInput(f"Say what the tool must do, in at most {LONGEST:,} characters.")
    settings, limits = ModelSettings.load(name=model, base_url=base_url, budget=budget), sandbox.Limits.load()
    if not settings.name:
        raise BadInput("Code is written by a language model. Name one with --model PROVIDER:NAME.")
    sandbox.require()
    handover.check_folder(out)
    request = Request(text=requirement.strip())
    # Whoever runs a finished build again wants another try, and not the same replies.
    with runs.resumable(request, settings.name, settings.roles, conditions=limits, fresh=True) as pool:
        run = Run(team(settings.name, settings, limits, pool), pool)
        run.start(request)
        for name in run.team.stages:
            stage(run, name)
        return handover.deliver(run, settings.name, out)


@flow(name="Build stage", flow_run_name="Build · {name}", validate_parameters=False, persist_result=False)
def stage(run: Run, name: str) -> None:
    """Submits the team's actions as their messages arrive, until none is ready."""
    log.info("%s", name.capitalize())
    run.work(name, partial(submit, run))

"""How a role's function becomes an action of the team, and a retrying Prefect task."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from prefect import task
from prefect.cache_policies import NO_CACHE
from prefect.context import TagsContext
from pydantic import Field

from chatreport.errors import Outage
from chatreport.runtime import Action, Body, Run, Wake
from chatreport.settings import Settings

log = logging.getLogger("chatreport")


class TaskSettings(Settings):
    table = "tasks"
    retries: int = Field(8, ge=0, le=50)
    backoff: float = Field(0.5, ge=0)  # seconds before the first retry, doubled for each of the next four


def on(topic: type[Body], during: str, **subscription: Any) -> Callable[[Callable[[Any, Any], None]], Action]:
    """The role is the module that the function is in. `during` names the stages, apart by spaces."""

    def declare(perform: Callable[[Any, Any], None]) -> Action:
        return Action(perform.__module__.rpartition(".")[2], perform, topic, tuple(during.split()), **subscription)

    return declare


def may_pass(_task: Any, _run: Any, state: Any) -> bool:
    error = state.result(raise_on_failure=False)
    if isinstance(error, Outage):
        log.warning("  %s Trying again.", error)
    return isinstance(error, Outage)


def submit(run: Run, wake: Wake) -> Future[Any]:
    """The task takes no arguments and returns nothing: messages stay in the pool, out of Prefect's database."""
    settings, outcome = TaskSettings.load(), Future[None]()

    @task(
        name=wake.action.name,
        task_run_name=wake.title,
        description=wake.action.perform.__doc__,
        retries=settings.retries,
        retry_delay_seconds=[settings.backoff * 2 ** min(attempt, 4) for attempt in range(settings.retries)],
        retry_jitter_factor=0.3,
        retry_condition_fn=may_pass,
        cache_policy=NO_CACHE,
        persist_result=False,
    )
    def act() -> None:
        run.perform(wake)

    def settle(done: Any) -> None:
        try:
            outcome.set_result(done.result())
        except BaseException as error:
            outcome.set_exception(error)

    log.info("  %s", wake.title)
    with TagsContext(current_tags=set()):  # a task with any tag asks the server for a concurrency slot
        act.submit().add_done_callback(settle)
    return outcome

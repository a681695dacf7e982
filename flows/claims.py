"""No run is shown as running for ever: a process tags its runs and holds a lock, and a free lock means it has died."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import UUID

from filelock import FileLock, Timeout

from chatreport.errors import ChatReportError
from chatreport.settings import home

PREFIX = "process-"
PATIENCE = 7 * 86_400  # seconds to keep a claim whose runs this server does not know: they may be on another


@contextmanager
def held(begun: UUID | None = None) -> Iterator[None]:
    """Claim the flow runs started inside this, and one that has `begun` already: by default, the one that we are in."""
    from prefect import get_client, tags
    from prefect.context import FlowRunContext, TagsContext

    if any(tag.startswith(PREFIX) for tag in TagsContext.get().current_tags):
        yield
        return
    sweep()
    claim = _folder() / f"{PREFIX}{secrets.token_hex(4)}"
    with _lock(claim), tags(claim.name):
        claim.touch()
        if (inside := FlowRunContext.get()) and inside.flow_run:
            begun = inside.flow_run.id
        if begun:
            with get_client(sync_client=True) as client:
                client.update_flow_run(begun, tags={*client.read_flow_run(begun).tags, claim.name})
        try:
            yield
        except ChatReportError:  # any other failure may have kept the server from being told, so the claim stays
            _drop(claim)
            raise
        _drop(claim)


def abandoned() -> list[Path]:
    found = []
    for claim in _folder().glob(f"{PREFIX}????????"):
        with suppress(Timeout), _lock(claim).acquire(blocking=False):
            found.append(claim)
    return found


def sweep() -> None:
    """Mark as crashed what dead processes left unfinished."""
    for claim in abandoned():
        known, crashed = _crash(claim.name)
        with suppress(FileNotFoundError):
            # A task's record may still be on its way, so the claim goes only when a sweep finds nothing left.
            if not crashed and (known or time.time() - claim.stat().st_mtime > PATIENCE):
                _drop(claim)


def _crash(tag: str) -> tuple[bool, int]:
    """Whether the server knows the tag, and how many runs with it had to be ended."""
    from prefect import get_client
    from prefect.client.schemas.filters import FlowRunFilter, TaskRunFilter
    from prefect.states import Crashed

    tagged: dict[str, Any] = {"tags": {"all_": [tag]}}
    going = ["PENDING", "RUNNING", "PAUSED", "CANCELLING"]
    why = "Its process was killed. The same command resumes from where it stopped."
    theirs = FlowRunFilter(**tagged)
    with get_client(sync_client=True) as client:
        flows = client.read_flow_runs(flow_run_filter=FlowRunFilter(**tagged, **_in(going)))
        for flow in flows:
            client.set_flow_run_state(flow.id, Crashed(message=why), force=True)
        # A task that waits for its retry counts as scheduled.
        tasks = client.read_task_runs(
            flow_run_filter=theirs, task_run_filter=TaskRunFilter(**_in([*going, "SCHEDULED"]))
        )
        for task in tasks:
            client.set_task_run_state(task.id, Crashed(message=why), force=True)
        return bool(client.read_flow_runs(flow_run_filter=theirs, limit=1)), len(flows) + len(tasks)


def _in(states: list[str]) -> dict[str, Any]:
    return {"state": {"type": {"any_": states}}}


def _folder() -> Path:
    (folder := home() / "claims").mkdir(exist_ok=True)
    return folder


def _lock(claim: Path) -> FileLock:
    return FileLock(claim.with_suffix(".lock"))


def _drop(claim: Path) -> None:
    claim.unlink(missing_ok=True)
    with suppress(OSError):  # Windows keeps a file that is held
        claim.with_suffix(".lock").unlink()

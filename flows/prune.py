"""Forget old runs. Reports, the archive and the watch's record are never touched."""

from contextlib import suppress
from datetime import datetime

from filelock import FileLock, Timeout

from chatreport.settings import home
from flows import claims


def pools(before: datetime) -> int:
    """Delete audit trails, unfinished work and saved replies that nothing has touched since. Counts the pools."""
    gone = 0
    for pool in (home() / "runs").glob("*.sqlite"):
        key = pool.stem.rpartition("-")[2]
        with suppress(Timeout), FileLock(pool.with_name(f"{key}.lock"), blocking=False):
            files = list(pool.parent.glob(f"{pool.name}*"))  # with its write-ahead log
            if files and max(file.stat().st_mtime for file in files) < before.timestamp():
                gone += 1
                for file in sorted(files, reverse=True):
                    file.unlink()
    return gone


def flow_runs(before: datetime) -> int:
    """Delete our finished runs from Prefect, with their tasks, logs and artifacts. Counts them."""
    from prefect import get_client  # not before the server has given Prefect its home
    from prefect.client.schemas.filters import ArtifactFilter, FlowRunFilter
    from prefect.exceptions import ObjectNotFound

    ended = {"type": {"any_": ["COMPLETED", "FAILED", "CRASHED", "CANCELLED"]}}
    old = FlowRunFilter.model_validate({"state": ended, "expected_start_time": {"before_": before}})
    gone = others = 0
    with get_client(sync_client=True) as client:
        while runs := client.read_flow_runs(flow_run_filter=old, offset=others):
            ours = [
                run for run in runs if any(tag == "chatreport" or tag.startswith(claims.PREFIX) for tag in run.tags)
            ]
            gone, others = gone + len(ours), others + len(runs) - len(ours)
            for run in ours:
                its = ArtifactFilter.model_validate({"flow_run_id": {"any_": [run.id]}})
                for artifact in client.read_artifacts(artifact_filter=its):
                    client.delete_artifact(artifact.id)
                with suppress(ObjectNotFound):
                    client.delete_flow_run(run.id)
    return gone

"""Register the deployments of prefect.yaml and work their pool, as `prefect deploy` and `prefect worker` would."""

import asyncio
import hashlib
import os
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import yaml
from prefect import get_client
from prefect.client.schemas.actions import WorkPoolCreate
from prefect.exceptions import ObjectAlreadyExists, ObjectNotFound
from prefect.schedules import Cron
from prefect.settings import PREFECT_WORKER_QUERY_SECONDS, temporary_settings
from prefect.types.entrypoint import EntrypointType
from prefect.workers.process import ProcessWorker

POOL = "chatreport"
PYTHON = Path(sys.executable)


def deployments() -> list[dict[str, Any]]:
    """The wheel carries prefect.yaml inside this package, and a checkout has it at the top."""
    file = next(file for folder in Path(__file__).parents[:2] if (file := folder / "prefect.yaml").exists())
    return yaml.safe_load(file.read_text("utf-8"))["deployments"]


def deploy(data: Path | None) -> None:
    """One that is as we last left it is not touched, so that a schedule changed in the UI survives a restart."""
    template = ProcessWorker.get_default_base_job_template()
    with get_client(sync_client=True) as client:
        with suppress(ObjectAlreadyExists):
            client.create_work_pool(WorkPoolCreate(name=POOL, type="process", base_job_template=template))
        for entry in deployments():
            deployment = _deployment(entry, data)
            with suppress(ObjectNotFound):
                if client.read_deployment_by_name(deployment.full_name).version == deployment.version:
                    continue
            deployment.apply()


def _deployment(entry: dict[str, Any], data: Path | None) -> Any:
    flow, schedules = resolve_name(entry["entrypoint"]), [Cron(each["cron"]) for each in entry.get("schedules", [])]
    parameters = {"data": str(data)} if data and not schedules else {}  # which fills in the UI's form
    variables = entry["work_pool"]["job_variables"] | {"command": f"{PYTHON.name} -P -m flows.deployed"}
    stamp = hashlib.sha256(repr((entry, parameters, variables, flow.parameters)).encode()).hexdigest()[:8]
    return flow.to_deployment(
        entry["name"],
        schedules=schedules,
        parameters=parameters,
        tags=entry["tags"],
        version=f"{version('chatreport')}+{stamp}",
        work_pool_name=POOL,
        job_variables=variables,
        entrypoint_type=EntrypointType.MODULE_PATH,
    )


def work(limit: int) -> None:
    """Until interrupted."""
    # The deployments name Python without its folder, since workers on other machines keep it elsewhere.
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), os.environ.get("PATH", os.defpath)])
    with temporary_settings(set_defaults={PREFECT_WORKER_QUERY_SECONDS: 2}):
        asyncio.run(ProcessWorker(POOL, limit=limit).start(printer=lambda _: None))

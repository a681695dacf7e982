"""The steps of ingesting. Only `read_files` may run on another machine: the stores have one writer."""

from pathlib import Path

from prefect import task
from prefect.cache_policies import NO_CACHE

from chatreport.errors import Outage
from chatreport.labels import Label
from knowledge.archive import Archive, Survey
from knowledge.reading import Job, Reading, read
from knowledge.stores import Stores


def _passing(_task: object, _run: object, state: object) -> bool:
    return isinstance(getattr(state, "data", None), Outage)


# Results hold the documents' text, so Prefect must neither cache nor persist them, whatever its profile says.
step = task(
    cache_policy=NO_CACHE, persist_result=False, retries=2, retry_delay_seconds=[1, 4], retry_condition_fn=_passing
)


@step
def find_new_files(paths: list[Path], label: Label | None, company: str) -> Survey:
    return Archive(Stores().catalog).survey(paths, label, company)


@step
def read_files(jobs: list[Job]) -> list[Reading]:
    return [read(job) for job in jobs]


@step
def store_files(readings: list[Reading]) -> None:
    Archive(Stores().catalog).store(readings)


@step
def update_graph() -> None:
    Stores().graph.catch_up()


@step
def update_vectors() -> None:
    Stores().vectors.catch_up()

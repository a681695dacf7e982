"""Build the archive from files. Each batch is committed as it is read, so a stopped run resumes by repeating."""

import logging
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, cast

from prefect import flow
from prefect.task_runners import ThreadPoolTaskRunner
from prefect.utilities.annotations import quote

from chatreport.errors import BadInput, Outage
from chatreport.labels import Label
from chatreport.sources.tables.files import MAX_BYTES
from knowledge.reading import Job, Reading
from tasks.ingest import find_new_files, read_files, store_files, update_graph, update_vectors

log = logging.getLogger("chatreport")

BATCH_BYTES, BATCH_FILES = 2_000_000, 500


@dataclass
class Ingested:
    files: int = 0
    unchanged: int = 0
    documents: int = 0
    passages: int = 0
    links: int = 0
    unused: list[str] = field(default_factory=list)  # neither prose nor a chain table
    faults: list[str] = field(default_factory=list)

    def count(self, reading: Reading) -> None:
        if reading.fault:
            self.faults.append(reading.fault)
        elif not reading.records:
            self.unused.append(str(reading.job.path))
        self.files += bool(reading.records)
        self.documents += len(reading.records)
        self.passages += sum(len(record.document.passages) for record in reading.records)
        self.links += sum(len(record.statements) for record in reading.records)


@flow(name="Ingest", flow_run_name="Ingest", persist_result=False)
def ingest(
    paths: list[Path], label: Label | None = None, company: str = "", workers: int = 1, dask: str = ""
) -> Ingested:
    """Read what is new or changed under `paths`: in this process, on a local Dask cluster, or on the one at `dask`."""
    survey = find_new_files(paths, label, company)
    done = Ingested(unchanged=survey.unchanged, faults=survey.faults)
    if survey.kept_higher:
        log.warning(
            "%d sources keep a label above %s. To lower it: chatreport sources relabel", survey.kept_higher, label
        )
    seen = 0
    for readings in _read(survey.jobs, workers, dask):
        if usable := [reading for reading in readings if reading.records]:
            store_files(cast(list[Reading], quote(usable)))  # quoted, or Prefect walks every passage
        for reading in readings:
            done.count(reading)
        seen += len(readings)
        log.info("Read %d of %d files", seen, len(survey.jobs))
    update_graph()
    update_vectors()
    return done


def _read(jobs: list[Job], workers: int, dask: str) -> Iterator[list[Reading]]:
    """In the order given, so that any number of workers makes the same archive, and only a few batches ahead."""
    if not jobs:
        return
    with _runner(workers, dask) as runner:
        ahead = max(workers, _threads(runner, dask)) if dask else workers
        waiting: deque[Any] = deque()
        for batch in _batches(jobs):
            sent = [_with_content(job) for job in batch] if dask else batch
            waiting.append(runner.submit(read_files, {"jobs": sent}))
            if len(waiting) > ahead:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def _runner(workers: int, dask: str) -> Any:
    if workers == 1 and not dask:
        return ThreadPoolTaskRunner(max_workers=1)
    try:
        from prefect_dask import DaskTaskRunner
    except ImportError:
        raise BadInput("More workers need Dask. Install it with: pip install 'chatreport[dask]'") from None
    if dask:
        return DaskTaskRunner(address=dask)
    local = {"n_workers": workers, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    # With no dashboard the scheduler still serves HTTP, by default on a fixed port.
    quiet = {"silence_logs": logging.ERROR, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    return DaskTaskRunner(cluster_kwargs=local | quiet)


def _threads(runner: Any, address: str) -> int:
    try:
        return sum(runner.client.nthreads().values())
    except (OSError, ValueError) as error:
        raise Outage(f"No Dask scheduler answers at {address}. Start it, or leave out --dask.") from error


def _batches(jobs: list[Job]) -> Iterator[list[Job]]:
    batch: list[Job] = []
    for job in jobs:
        if len(batch) == BATCH_FILES or (batch and job.size + sum(other.size for other in batch) > BATCH_BYTES):
            yield batch
            batch = []
        batch.append(job)
    yield batch


def _with_content(job: Job) -> Job:
    """One byte over the limit is enough for the worker to refuse the file."""
    with suppress(OSError), job.path.open("rb") as stream:
        return replace(job, content=stream.read(MAX_BYTES + 1))
    return job

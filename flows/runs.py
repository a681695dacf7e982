"""Which stored run a job continues, when it has to start again, and what the reports of a batch share."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from importlib.metadata import version

from filelock import FileLock, Timeout

from chatreport.runtime import Pool
from chatreport.runtime.providers import ModelSettings
from chatreport.settings import home
from flows import artifacts, claims
from knowledge.manager import Knowledge
from tasks.desk import Desk
from tasks.messages import Brief, Collected, Published

log = logging.getLogger("chatreport")
_shared: ContextVar[Knowledge | None] = ContextVar("knowledge", default=None)


def knowledge() -> Knowledge:
    return _shared.get() or Knowledge()


@contextmanager
def sharing() -> Iterator[None]:
    """The reports inside this open the stores and load the embedding model once between them."""
    token = _shared.set(knowledge())
    try:
        yield
    finally:
        _shared.reset(token)


@contextmanager
def resumable(*job: object, conditions: object = (), fresh: bool = False) -> Iterator[Pool]:
    """A job's pool. Unfinished work goes on if `conditions` are as they were; finished, it is filed away.

    The last run's replies serve again wherever a prompt is unchanged, unless this one is to be `fresh`.
    """
    (runs := home() / "runs").mkdir(exist_ok=True)
    key, stamp = _digest(job), _digest((version("chatreport"), conditions, fresh))
    lock = FileLock(runs / f"{key}.lock")
    try:
        held = lock.acquire(blocking=False)
    except Timeout:
        log.info("Waiting for another run of the same job to end")
        held = lock.acquire()
    with held, claims.held(), closing(Pool(runs / f"{key}.sqlite")) as pool:
        pool.begin(stamp, fresh)
        yield pool
        pool.file_away(runs / f"{datetime.now(UTC):%Y%m%dT%H%M%S%f}-{key}.sqlite")


@contextmanager
def pool_for(brief: Brief, settings: ModelSettings, knowledge: Knowledge, fresh: bool = False) -> Iterator[Pool]:
    job = brief.model_dump(include={"data", "companies", "industry", "lang", "as_of", "audience", "redo"})
    # These three bear on how the work is paced, and not on what comes of it.
    model = settings.model_dump(exclude={"budget", "concurrency", "timeout"})
    conditions = (brief, model, knowledge.version())
    with resumable(job, brief.template.name, conditions=conditions, fresh=fresh or bool(brief.redo)) as pool:
        try:
            yield pool
        finally:
            artifacts.of_the_end(pool, brief.subject)


def restart_if_data_changed(desk: Desk) -> None:
    for message in desk.pool.messages(Collected.__name__)[-1:]:
        unchanged = Collected.model_validate_json(message.body).fingerprint == desk.shelf.dossier.fingerprint
        if unchanged and not desk.pool.messages(Published.__name__):
            log.info("Resuming an unfinished run")
        else:
            desk.pool.restart()


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]

"""Which stored run a job continues, and when it has to start again."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from importlib.metadata import version

from filelock import FileLock

from chatreport.runtime import Pool
from chatreport.runtime.providers import ModelSettings
from chatreport.settings import home
from knowledge.manager import Knowledge
from tasks.desk import Desk
from tasks.messages import Brief, Collected, Published

log = logging.getLogger("chatreport")


@contextmanager
def pool_for(brief: Brief, settings: ModelSettings, knowledge: Knowledge) -> Iterator[Pool]:
    """The unfinished run of the same job, if there is one. A finished run is filed away as its audit trail."""
    job = (version("chatreport"), brief, settings.name, settings.base_url, settings.roles, knowledge.version())
    key, runs = hashlib.sha256(repr(job).encode()).hexdigest()[:16], home() / "runs"
    runs.mkdir(exist_ok=True)
    with FileLock(runs / f"{key}.lock"):
        with closing(Pool(unfinished := runs / f"{key}.sqlite")) as pool:
            yield pool
        unfinished.rename(runs / f"{datetime.now(UTC):%Y%m%dT%H%M%S%f}-{key}.sqlite")


def restart_if_data_changed(desk: Desk) -> None:
    for message in desk.pool.messages(Collected.__name__):
        unchanged = Collected.model_validate_json(message.body).fingerprint == desk.shelf.dossier.fingerprint
        if unchanged and not desk.pool.messages(Published.__name__):
            log.info("Resuming an unfinished run")
        else:
            desk.pool.restart()

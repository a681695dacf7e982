"""Write a whole coverage list in one process, so that the reports share their stores and one limit on model calls."""

import logging
import re
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any, Literal

from prefect import flow, task
from prefect.cache_policies import NO_CACHE
from prefect.futures import as_completed
from prefect.task_runners import ThreadPoolTaskRunner
from pydantic import BaseModel, PositiveInt

from chatreport.errors import BadInput, ChatReportError
from chatreport.labels import Label
from chatreport.ledger import Lang
from chatreport.sources import folder
from flows import artifacts, claims, runs
from flows.report import Result, write_report

log = logging.getLogger("chatreport.batch")


class Batch(BaseModel):
    written: dict[str, Result] = {}  # by company or industry
    failed: dict[str, str] = {}  # why

    def add(self, subject: str, outcome: Result | Exception) -> None:
        if isinstance(outcome, Result):
            self.written[subject] = outcome
            log.info("%s: %s", subject, outcome.title)
        else:
            # Only our own errors are known not to quote a document. Its run in the UI has the traceback of any other.
            self.failed[subject] = str(outcome) if isinstance(outcome, ChatReportError) else type(outcome).__name__
            log.warning("%s failed.", subject)

    def close(self) -> "Batch":
        rows = [(subject, "Written", str(result.files[0])) for subject, result in sorted(self.written.items())]
        rows += [(subject, "Failed", why) for subject, why in sorted(self.failed.items())]
        artifacts.show("Reports", "", artifacts.table(["Subject", "Outcome", "Where, or why"], rows))
        if self.failed:
            raise Incomplete(self)
        return self


class Incomplete(ChatReportError):
    """Raised once every report has had its turn. `batch` has those that were written."""

    def __init__(self, batch: Batch) -> None:
        whys = "".join(f"\n  {subject}: {why}" for subject, why in sorted(batch.failed.items()))
        super().__init__(f"{len(batch.failed)} of {len(batch.failed) + len(batch.written)} reports failed.{whys}")
        self.batch = batch


@flow(name="Batch", flow_run_name="Batch of {type} reports", persist_result=False)
def write_batch(
    data: Path,
    companies: list[str] = [],  # noqa: B006  (never changed, and it gives the UI's form an empty list)
    out: Path = Path("out"),
    type: Literal["earnings", "initiation"] = "earnings",
    lang: Lang = "en",
    as_of: date | None = None,
    model: str | None = None,
    base_url: str | None = None,
    audience: Label = "public",
    budget: int | None = None,
    at_once: PositiveInt = 4,
) -> Batch:
    """Write a report on each company of a coverage list. One company's failure does not stop the others.

    Args:
        data: A folder with a subfolder for each company.
        companies: Their tickers, codes or names. By default, every company in the folder.
        out: Each report goes into a subfolder of this, named by its company's ticker or code.
        type: The kind of report.
        lang: The reports' language.
        as_of: Use nothing published after this day. By default, today.
        model: PROVIDER:NAME of the language model. By default, the one in the settings, or none.
        base_url: The model server's address, if it is not the provider's own.
        audience: The highest label of knowledge that the reports may draw on.
        budget: The most tokens that each report may spend.
        at_once: How many reports are under way at a time.
    """
    batch = Batch()
    alike: dict[str, Any] = {"data": data, "type": type, "lang": lang, "as_of": as_of, "audience": audience}
    alike |= {"model": model, "base_url": base_url, "budget": budget}
    orders = {id: alike | {"company": id, "out": out / folder_name(id)} for id in coverage(data, companies, batch)}
    for company, outcome in write_each(orders, at_once):
        batch.add(company, outcome)
    return batch.close()


def coverage(data: Path, companies: list[str], batch: Batch) -> list[str]:
    """The ids of the companies, each once. A name that DATA lacks is one of the batch's failures."""
    if not (names := companies or [path.name for path in folder.companies(data)]):
        raise BadInput(f"{data} has no subfolder for a company. Add some, or name the company whose files it holds.")
    ids = []
    for name in names:
        try:
            ids.append(folder.find(data, name).id)
        except BadInput as error:
            batch.add(name, error)
    return list(dict.fromkeys(ids))


def folder_name(subject: str) -> str:
    return re.sub(r"[^\w.-]+|^\.+|\.+$", "_", subject)[:80] or "_"


def write_each(orders: dict[str, dict[str, Any]], at_once: int) -> Iterator[tuple[str, Result | Exception]]:
    """Each order is `write_report`'s arguments. Yields every subject with its result or its failure, as they finish."""

    @task(name="report", task_run_name="{subject}", cache_policy=NO_CACHE, persist_result=False)
    def write(subject: str) -> Result:
        return write_report(**orders[subject])

    with claims.held(), runs.sharing(), ThreadPoolTaskRunner[Any](max_workers=at_once) as runner:
        futures: dict[Any, str] = {runner.submit(write, {"subject": subject}): subject for subject in orders}
        for future in as_completed(list(futures)):
            yield futures[future], future.result(raise_on_failure=False)

"""The three flows that run by the clock. Each reads [schedule] as it starts, and is skipped if that lacks a key."""

import json
from datetime import date
from pathlib import Path
from typing import Any

from filelock import FileLock
from prefect import flow, task
from prefect.cache_policies import NO_CACHE
from prefect.states import Completed
from pydantic import PositiveInt

from chatreport.errors import BadInput
from chatreport.labels import LABELS, Label
from chatreport.ledger import Lang
from chatreport.settings import Settings, home, write_whole
from chatreport.sources import load_company
from chatreport.sources.fetch import refresh
from flows import claims
from flows.batch import Batch, coverage, folder_name, write_each
from flows.ingest import ingest
from flows.report import Result
from tasks.shelf import meets_contracts

FORMAT = 1  # of the watch's record


class Schedule(Settings):
    table = "schedule"
    data: Path | None = None
    out: Path = Path("reports")
    companies: list[str] = []  # for the earnings watch; by default, all in `data`
    industries: list[str] = []  # for the weekly report
    archive: dict[Path, Label] = {}  # for nightly ingestion: each folder, and the label of what is in it
    lang: Lang = "en"
    at_once: PositiveInt = 4

    def lacks(self, job: str) -> str:
        needs = {"watch": ["data"], "weekly": ["data", "industries"], "nightly": ["archive"]}[job]
        missing = " and ".join(key for key in needs if not getattr(self, key))
        return missing and f"Set {missing} under [schedule] in chatreport.toml."

    def order(self, subject: str, day: date, **report: Any) -> dict[str, Any]:
        return {"data": self.data, "lang": self.lang, "out": self.out / folder_name(subject) / str(day), **report}


@flow(name="Earnings watch", flow_run_name="Earnings watch", persist_result=False)
@claims.held()
def earnings_watch(data: Path | None = None, companies: list[str] | None = None, out: Path | None = None) -> Any:
    """Write an earnings review of each company that has reported a period since the watch last reviewed it.

    Args:
        data: A folder with a subfolder for each company. By default, the one under [schedule].
        companies: Their tickers, codes or names. By default those under [schedule], or else all in the folder.
        out: Each report goes into COMPANY/PERIOD END under this folder. By default, the one under [schedule].
    """
    schedule = Schedule.load(data=data, companies=companies or None, out=out)
    if not schedule.data:
        return Completed(name="Skipped", message=schedule.lacks("watch"))
    with FileLock(home() / "watch.lock"):
        batch, record, new = Batch(), _Reviewed(schedule.data), {}
        for company in coverage(schedule.data, schedule.companies, batch):
            try:
                if (end := latest_period(schedule.data, company)) > record.last(company):
                    new[company] = end
            except Exception as error:
                batch.add(company, error)
        orders = {company: schedule.order(company, end, company=company) for company, end in new.items()}
        for company, outcome in write_each(orders, schedule.at_once):
            batch.add(company, outcome)
            if isinstance(outcome, Result):
                record.note(company, new[company])
    return batch.close() if new or batch.failed else Completed(name="Nothing new", data=batch)


@task(task_run_name="Look for new results · {company}", cache_policy=NO_CACHE, persist_result=False)
def latest_period(data: Path, company: str) -> date:
    """Fetch statements from the sources that are switched on, and give the end of the latest period on file."""
    refresh(data, company, ["statements"], accept=meets_contracts).raise_if_failed()
    return load_company(data, company).ledger.latest().end


class _Reviewed:
    """The last period that the watch reviewed, for each company of each DATA folder."""

    def __init__(self, data: Path) -> None:
        self._file = home() / "watch.json"
        self._all: dict[str, Any]
        try:
            self._all = json.loads(self._file.read_bytes()) if self._file.exists() else {"format": FORMAT, "data": {}}
        except ValueError:
            self._all = {}
        if self._all.get("format") != FORMAT:
            raise BadInput(f"{self._file} is not in format {FORMAT}. Delete it, and the watch starts afresh.")
        self._ends = self._all["data"].setdefault(str(data.resolve()), {})

    def last(self, company: str) -> date:
        return date.fromisoformat(self._ends.get(company, str(date.min)))

    def note(self, company: str, end: date) -> None:
        self._ends[company] = str(end)
        write_whole(self._file, json.dumps(self._all, indent=1))


@flow(name="Weekly", flow_run_name="Weekly industry reports", persist_result=False)
@claims.held()
def weekly_reports(data: Path | None = None, industries: list[str] | None = None, out: Path | None = None) -> Any:
    """Write the weekly report of each industry, unless today's is there already.

    Args:
        data: A folder with a subfolder for each company. By default, the one under [schedule].
        industries: Their names. By default, those under [schedule].
        out: Each report goes into INDUSTRY/DATE under this folder. By default, the one under [schedule].
    """
    schedule, batch = Schedule.load(data=data, industries=industries or None, out=out), Batch()
    if lack := schedule.lacks("weekly"):
        return Completed(name="Skipped", message=lack)
    today = date.today()
    orders = {
        name: schedule.order(name, today, industry=name, type="weekly", as_of=today) for name in schedule.industries
    }
    with FileLock(home() / "weekly.lock"):  # runs that were missed while the machine was off all start together
        due = {name: order for name, order in orders.items() if not (order["out"] / "report.json").exists()}
        for industry, outcome in write_each(due, schedule.at_once):
            batch.add(industry, outcome)
    return batch.close() if due else Completed(name="Nothing new", data=batch)


@flow(name="Nightly ingestion", flow_run_name="Nightly ingestion", persist_result=False)
@claims.held()
def nightly_ingestion() -> Any:
    """Add what is new in the folders under [schedule] to the archive, each with its label."""
    schedule = Schedule.load()
    if lack := schedule.lacks("nightly"):
        return Completed(name="Skipped", message=lack)
    # The most confidential first: a label is never lowered, so a folder inside a public one is not public for a moment.
    folders = sorted(schedule.archive.items(), key=lambda folder: -LABELS.index(folder[1]))
    if missing := [path for path, _ in folders if not path.exists()]:
        raise BadInput(f"{missing[0]}: no such file or folder. Mend archive under [schedule].")
    return [ingest([path], label) for path, label in folders]

"""The report flow: from a DATA folder to a published report."""

import logging
import threading
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal

from prefect import flow
from pydantic import BaseModel

from chatreport import publishing
from chatreport.errors import BadInput
from chatreport.labels import Label
from chatreport.ledger import Lang
from chatreport.publishing.report import Usage
from chatreport.runtime import Run
from chatreport.runtime.providers import ModelSettings
from flows import runs, stages
from knowledge.manager import Knowledge
from tasks.desk import Desk
from tasks.messages import Brief, Published
from tasks.team import team

log = logging.getLogger("chatreport")


class Result(BaseModel):
    files: list[Path]  # the PDF first
    title: str
    authorship: str
    figures: int  # how many the prose has, all of them verified
    usage: Usage
    seconds: dict[str, float]  # by stage


@flow(name="Report", flow_run_name="{company} {type} report", persist_result=False)
def write_report(
    data: Path,
    company: str,
    out: Path = Path("out"),
    type: Literal["earnings"] = "earnings",
    lang: Lang = "en",
    as_of: date | None = None,
    model: str | None = None,
    base_url: str | None = None,
    audience: Label = "public",
    budget: int | None = None,
) -> Result:
    """Write a report on a company from the files in a DATA folder.

    Args:
        data: A folder with a subfolder for each company, or one company's files.
        company: Its ticker, code or name.
        out: The folder that the report goes into.
        type: The kind of report.
        lang: The report's language.
        as_of: Use nothing published after this day. By default, today.
        model: PROVIDER:NAME of the language model. By default, the one in the settings, or none.
        base_url: The model server's address, if it is not the provider's own.
        audience: The highest label of knowledge that the report may draw on.
        budget: The most tokens that the run may spend.
    """
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file. Give --out a folder.")
    brief = Brief(data=data.resolve(), company=company, type=type, lang=lang, as_of=as_of, audience=audience)
    settings, knowledge = ModelSettings.load(name=model, base_url=base_url, budget=budget), Knowledge()
    with runs.pool_for(brief, settings, knowledge) as pool:
        desk = Desk(brief, settings, knowledge, pool, out.resolve())
        runs.restart_if_data_changed(desk)
        run = Run(team(desk), pool)
        run.start(brief)
        threading.Thread(target=_warm_up, args=(desk,), daemon=True).start()
        for stage in (stages.design, stages.write, stages.review, stages.summarise):
            stage(run, company)
        published = Published.model_validate_json(pool.messages(Published.__name__)[-1].body)
        return Result(**published.model_dump(), usage=Usage(**pool.usage()), seconds=pool.stages())


def _warm_up(desk: Desk) -> None:
    """Load what later stages need while the first waits on files. A fault here recurs there, and is reported then."""
    with suppress(Exception):
        for model in desk.models.values():
            model.warm(Usage)
        publishing.warm()

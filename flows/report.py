"""The report flow: from a DATA folder to a published report."""

import logging
import threading
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal

from prefect import flow
from prefect.runtime import flow_run
from pydantic import BaseModel

from chatreport import publishing
from chatreport.analysis import templates
from chatreport.errors import BadInput
from chatreport.labels import Label
from chatreport.ledger import Lang
from chatreport.modelling import NO_CHANGES, read_changes
from chatreport.publishing.report import Usage
from chatreport.runtime import Run
from chatreport.runtime.providers import ModelSettings
from flows import approval, artifacts, claims, drafts, runs, stages
from tasks.desk import Desk
from tasks.messages import Brief, Published
from tasks.team import team

log = logging.getLogger("chatreport")
LONGEST_NAME, LONGEST_BRIEF = 100, 2_000


class Result(BaseModel):
    files: list[Path]  # the PDF first
    title: str
    authorship: str
    figures: int  # how many the prose has, all of them verified
    usage: Usage
    seconds: dict[str, float]  # by stage


def _run_name() -> str:
    given = flow_run.parameters
    return (
        f"{given['industry'] or ', '.join(_listed(given['company']))} {_type(given['type'], given['industry'])} report"
    )


def _listed(companies: str | list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([companies] if isinstance(companies, str) else companies))


def _type(named: str | None, industry: str | None) -> str:
    return named or ("industry" if industry else "earnings")


@flow(name="Report", flow_run_name=_run_name, persist_result=False)
@claims.held()
def write_report(
    data: Path,
    company: str | list[str] = [],  # noqa: B006  (never changed, and it gives the UI's form an empty list)
    out: Path = Path("out"),
    type: Literal["earnings", "initiation", "industry", "weekly"] | None = None,
    industry: str | None = None,
    lang: Lang = "en",
    as_of: date | None = None,
    model: str | None = None,
    base_url: str | None = None,
    audience: Label = "public",
    budget: int | None = None,
    brief: str = "",
    template: Path | None = None,
    peers: list[str] = [],  # noqa: B006
    assumptions: Path | None = None,
    approve: bool = False,
    redo: str = "",
    fresh: bool = False,
) -> Result:
    """Write a report on a company or an industry from the files in a DATA folder.

    Args:
        data: A folder with a subfolder for each company, or one company's files.
        company: Its ticker, code or name. For an industry, its members, if you want to name them.
        out: The folder that the report goes into.
        type: The kind of report. By default earnings for a company, and industry for an industry.
        industry: The industry's name, for an industry report or a weekly.
        lang: The report's language.
        as_of: Use nothing published after this day. By default, today.
        model: PROVIDER:NAME of the language model. By default, the one in the settings, or none.
        base_url: The model server's address, if it is not the provider's own.
        audience: The highest label of knowledge that the report may draw on.
        budget: The most tokens that the run may spend.
        brief: What the report should dwell on. It needs a model.
        template: Your own template file, in place of the type's.
        peers: The companies to compare with. By default, those of the same industry in the folder.
        assumptions: Your assumptions file, whose values win over ours and the chief's.
        approve: Pause after design, for you to edit the thesis, the outline and the assumptions.
        redo: The one section of the report in `out` to write again, while the rest stands.
        fresh: Ask the model again, even where the last run of this job has its reply to the same prompt.
    """
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file. Give --out a folder.")
    job = Brief(
        data=data.resolve(),
        template=templates.read(template) if template else templates.template(_type(type, industry)),
        companies=_listed(company),
        industry=" ".join((industry or "").split()),
        peers=_listed(peers),
        focus=" ".join(brief.split()),
        changes=read_changes(assumptions) if assumptions else NO_CHANGES,
        redo=redo,
        lang=lang,
        as_of=as_of,
        audience=audience,
    )
    _refuse_if_unclear(job)
    settings, knowledge = ModelSettings.load(name=model, base_url=base_url, budget=budget), runs.knowledge()
    with runs.pool_for(job, settings, knowledge, fresh) as pool:
        desk = Desk(job, settings, knowledge, pool, out.resolve())
        runs.restart_if_data_changed(desk)
        run = Run(team(desk), pool)
        run.start(job)
        threading.Thread(target=_warm_up, args=(desk,), daemon=True).start()
        if redo:
            drafts.post_what_stands(desk)
        stages.design(run, job.subject)
        if approve:
            approval.hold(desk)
            artifacts.of_the_outline(pool, job.subject)
        for stage in (stages.write, stages.review, stages.summarise):
            stage(run, job.subject)
        drafts.keep(desk)
        published = Published.model_validate_json(pool.messages(Published.__name__)[-1].body)
        return Result(**published.model_dump(), usage=Usage(**pool.usage()), seconds=pool.stages())


def _refuse_if_unclear(job: Brief) -> None:
    name = job.template.name["en"]
    if job.template.subject == "industry" and not job.industry:
        raise BadInput(f"“{name}” is about an industry. Name it with --industry.")
    if job.template.subject == "company" and job.industry:
        raise BadInput(f"“{name}” is about a company. Drop --industry, or give --type industry or weekly.")
    if not job.industry and len(job.companies) != 1:
        raise BadInput("Name one company with --company, or an industry with --industry.")
    if len(job.industry) > LONGEST_NAME or len(job.focus) > LONGEST_BRIEF:
        raise BadInput(f"Keep --industry to {LONGEST_NAME} characters, and --brief to {LONGEST_BRIEF:,}.")


def _warm_up(desk: Desk) -> None:
    """Load what later stages need while the first waits on files. A fault here recurs there, and is reported then."""
    with suppress(Exception):
        for model in desk.models.values():
            model.warm(Usage)
        publishing.warm()

"""Keeps the text of the report in each output folder, so that one section can be redone while the rest stands."""

import hashlib
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from chatreport.errors import BadInput
from chatreport.labels import Label, visible_to
from chatreport.runtime import Message
from chatreport.settings import home, write_whole
from tasks.desk import Desk
from tasks.messages import SUMMARY, Approved, Brief, ExhibitRequest, Outline, Standing

SAME = {"data", "template", "companies", "industry", "peers", "lang", "as_of", "audience"}


class Kept(BaseModel):
    format: Literal[1] = 1
    job: str
    label: Label
    standing: Standing


def _file(out: Path) -> Path:
    return home() / "drafts" / f"{hashlib.sha256(bytes(out)).hexdigest()[:16]}.json"


def _job(brief: Brief) -> str:
    return hashlib.sha256(brief.model_dump_json(include=SAME).encode()).hexdigest()


def keep(desk: Desk) -> None:
    pool = desk.pool
    approved = (Approved.model_validate_json(message.body).draft for message in pool.messages(Approved.__name__))
    asked = (message for message in pool.messages(ExhibitRequest.__name__) if message.sender == "researcher")
    standing = Standing(
        outline=Outline.model_validate_json(pool.messages(Outline.__name__)[-1].body),
        paragraphs={draft.section: draft.paragraphs for draft in approved},
        exhibits=[ExhibitRequest.model_validate_json(message.body) for message in asked],
    )
    write_whole(_file(desk.out), Kept(job=_job(desk.brief), label=desk.audience, standing=standing).model_dump_json())


def post_what_stands(desk: Desk) -> None:
    file, section = _file(desk.out), desk.brief.redo
    kept = Kept.model_validate_json(file.read_bytes()) if file.exists() else None
    if not kept or kept.job != _job(desk.brief) or kept.label not in visible_to(desk.audience):
        raise BadInput(
            f"{desk.out} holds no report of this job to redo. Repeat the command that wrote it, with --redo."
        )
    if section not in (sections := [SUMMARY, *(part.section for part in kept.standing.outline.sections)]):
        raise BadInput(f"The report has no section {section!r}. Give --redo one of: {', '.join(sections)}.")
    if not desk.pool.messages(Standing.__name__):
        desk.pool.commit([Message("user", "design", Standing.__name__, kept.standing.model_dump_json(), kept.label)])

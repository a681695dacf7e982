"""The learn flow: from a task card and a DATA folder to three adapters, if they beat the prompted model."""

import logging
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock
from prefect import flow, task
from prefect.cache_policies import NO_CACHE
from pydantic import BaseModel

from chatreport.errors import BadInput, ChatReportError
from chatreport.labels import Label
from chatreport.learning.card import Card
from chatreport.runtime import local
from chatreport.runtime.providers import ModelSettings
from chatreport.settings import write_whole
from flows import claims
from tasks.action import TaskSettings, may_pass
from tasks.asking.lessons import course, curriculum
from tasks.asking.school import School
from tasks.asking.team import ROLES

log = logging.getLogger("chatreport")


class Result(BaseModel):
    adopted: bool
    attempts: int
    learned_from: int  # right trajectories
    kept_aside: int  # questions
    prompted: int  # of them answered rightly, with or without reflection, whichever is more
    tuned: int
    label: Label


def _step(name: str, work: Any, *arguments: Any) -> Any:
    """Run as a task. What it has finished is on disk, so a retry or a rerun goes on from there."""
    log.info("%s", name)
    settings = TaskSettings.load()
    declare = task(
        name=name,
        retries=settings.retries,
        retry_delay_seconds=settings.backoff * 16,  # an action's longest
        retry_condition_fn=may_pass,
        cache_policy=NO_CACHE,
        persist_result=False,
    )
    return declare(lambda: work(*arguments))()


def base_of(model: str) -> str:
    if not model.startswith("local:") or local.Learned.of(model):
        raise BadInput(f"Only a base model that runs here can be trained. Name it as local:NAME, not {model}.")
    local.require()
    path = Path(name := model.removeprefix("local:")).expanduser()
    return str(path.resolve()) if path.is_dir() else name


@flow(name="Learn", flow_run_name="Learn · {model}", persist_result=False)
@claims.held()
def learn_tools(
    data: Path,
    model: str,
    out: Path,
    card: Path | None = None,
    companies: Sequence[str] = (),
    teacher: str | None = None,
    base_url: str | None = None,
    questions: int = 300,
    kept_aside: int = 60,
    samples: int = 3,
    epochs: int = 2,
    audience: Label = "public",
) -> Result:
    """Teach a local model to answer a card's kind of question, from its own or a teacher's right attempts.

    Args:
        data: A folder with a subfolder for each company.
        model: local:NAME of the base model.
        out: The folder for the work and the adapters. Once they are adopted, local:OUT names the tuned model.
        card: The task card. By default, the packaged one on figures and arithmetic.
        companies: Those to ask about. By default, all. The last fifth of them are kept for the exam.
        teacher: PROVIDER:NAME of the model that writes questions and trajectories. By default, the base model.
        base_url: The teacher's server, if it is not the provider's own.
        questions: How many to try.
        kept_aside: How many more to set as the exam.
        samples: The most attempts at each question.
        epochs: Passes over the trajectories.
        audience: The highest label of knowledge that the trajectories may draw on.
    """
    base, out, teacher = base_of(model), out.expanduser().resolve(), teacher or model
    settings = ModelSettings.load(name=teacher, base_url=base_url)
    out.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(out / "work.lock"):
        school = School(Card.load(card), settings, out / "work")
        _step("Read the data", school.admit, data, companies, audience, [model, teacher])
        names = list(school.desks)
        apart = max(len(names) // 5, 1)
        wordings = _step("Write more questions", school.wordings, teacher)
        exam = school.problems(wordings, names[-apart:], kept_aside)
        if not (problems := school.problems(wordings, names[:-apart] or names, questions, unlike=exam)):
            raise BadInput("The data leaves no questions beside the exam. Lower --kept-aside, or add a company.")
        method = school.prompted(_step("Select the tools", school.tools, teacher))
        attempts = _step("Produce trajectories", school.explore, teacher, problems, samples)
        if not (kept := _step("Keep those that the ledger bears out", curriculum, attempts)):
            raise ChatReportError(f"None of {len(attempts)} attempts was right. Raise --samples, or name a --teacher.")
        train = partial(school.adapter, base, list(map(course, kept)), epochs)
        adapters = {role: _step(f"Train the {role}", train, [role]) for role in ROLES}
        candidate = school.enrol(base, adapters, method, kept)
        before = _step("Examine the prompted model", school.examine, model, exam, method)
        after = _step("Examine the adapters", school.examine, candidate, exam, method)
        prompted = max(sum(each.right for each in before), sum(each.right_at_first for each in before))
        tuned, learned = sum(each.right for each in after), local.Learned.of(candidate)
        assert learned
        if tuned > prompted:
            school.enrol(base, adapters, method, kept, at=out)
        result = Result(
            adopted=tuned > prompted,
            attempts=len(attempts),
            learned_from=sum(each.right for each in kept),
            kept_aside=len(exam),
            prompted=prompted,
            tuned=tuned,
            label=learned.label,
        )
        write_whole(out / "exam.json", result.model_dump_json(indent=1))
        return result

"""The ask flow: from a question about a company to a checked answer, or to none."""

from datetime import date
from functools import partial
from pathlib import Path

from prefect import flow
from pydantic import BaseModel, SecretStr

from chatreport.causal import language
from chatreport.errors import BadInput
from chatreport.labels import Label
from chatreport.ledger import Lang
from chatreport.publishing.report import Usage
from chatreport.runtime import Run
from chatreport.runtime.model import Meter, Model
from chatreport.runtime.providers import ModelSettings
from flows import claims
from flows.runs import resumable
from knowledge.manager import Knowledge
from tasks.action import submit
from tasks.asking.messages import ANSWER, Inquiry, Source
from tasks.asking.team import ROLES, desk_for, inquire, method_for, team, trust

LONGEST = 1_000  # characters in a question


class Result(BaseModel):
    answer: str  # empty when none is supported
    refusal: str  # and then, why
    sources: list[Source]
    steps: list[str]  # the tools that were used
    found: list[str]  # the figures that they found, in their own sentences
    lang: Lang
    label: Label
    usage: Usage


def settings_for(question: str, **given: str | int | None) -> ModelSettings:
    if not 0 < len(question.strip()) <= LONGEST:
        raise BadInput(f"Ask a question of 1 to {LONGEST:,} characters.")
    settings = ModelSettings.load(**given)
    if not (settings.name or set(ROLES) <= set(settings.roles)):
        raise BadInput("A question needs a model. Give --model PROVIDER:NAME, or use `chatreport facts`.")
    return settings


@flow(name="Ask", flow_run_name="Question on {company}", persist_result=False)
@claims.held()
def answer_question(
    question: SecretStr,
    data: Path,
    company: str,
    model: str | None = None,
    base_url: str | None = None,
    as_of: date | None = None,
    audience: Label = "public",
    plain: bool = False,
    budget: int | None = None,
    fresh: bool = False,
) -> Result:
    """Answer a question about a company from the files in a DATA folder.

    Args:
        question: In English or Chinese. Passed as a SecretStr, it stays out of Prefect's database.
        data: A folder with a subfolder for each company, or one company's files.
        company: Its ticker, code or name.
        model: PROVIDER:NAME of the language model. By default, the one in the settings.
        base_url: The model server's address, if it is not the provider's own.
        as_of: Use nothing published after this day. By default, today.
        audience: The highest label of knowledge that the answer may draw on.
        plain: Answer in the last tool's own sentence, not in the model's prose.
        budget: The most tokens that the question may spend.
        fresh: Ask the model anew, though it has answered the same question before.
    """
    text = " ".join(question.get_secret_value().split())
    settings = settings_for(text, name=model, base_url=base_url, budget=budget)
    knowledge, lang = Knowledge(), language(text)
    with resumable("ask", text, data.resolve(), company, as_of, audience, fresh=fresh) as pool:
        meter, cleared = Meter(pool, settings.budget), partial(trust, knowledge.policy)
        models = {
            role: Model(settings.roles.get(role, settings.name or ""), settings, meter, cleared) for role in ROLES
        }
        desk = desk_for(
            data, company, knowledge, lang, as_of, [audience, *(each.clearance for each in models.values())]
        )
        agents = team(desk, models)
        method = method_for(agents, [each.name for each in models.values()], prose=not plain)
        desk.shelf.load()
        pool.restart()  # the steps are quick to take again on today's data, and the model's replies are kept
        concluded = inquire(Run(agents, pool), Inquiry(question=text, method=method), submit)
        usage = Usage(**pool.usage())
    inquiry, say = concluded.inquiry, agents.equip(agents.roles["planner"]).say
    return Result(
        answer=concluded.text,
        refusal=say(f"unanswered.{concluded.refusal}") if concluded.refusal else "",
        sources=concluded.sources,
        steps=[step.call for step in inquiry.steps if step.tool != ANSWER],
        found=[item.text for item in inquiry.items if item.fact],
        lang=say.lang,
        label=concluded.label,
        usage=usage,
    )

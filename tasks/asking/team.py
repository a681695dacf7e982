"""The three agents as a team: on a desk of their own, or borrowing the intern's."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from chatreport.analysis.templates import template
from chatreport.errors import BadInput, Denied
from chatreport.labels import Label, highest, visible_to
from chatreport.ledger import Lang
from chatreport.runtime import Message, Pool, Role, Run, Team, Wake
from chatreport.runtime.local import Learned
from chatreport.runtime.model import Model
from chatreport.runtime.providers import ModelSettings
from knowledge.manager import Knowledge
from knowledge.policy import Policy
from tasks.asking import operator, planner, reflector
from tasks.asking.messages import Concluded, Inquiry, Method
from tasks.asking.tools import TOOLS
from tasks.desk import Desk, Work
from tasks.messages import Answer, Brief

STAGE = "ask"
ACTIONS = (planner.plans, operator.uses_a_tool, reflector.reflects)
ROLES = tuple(action.role for action in ACTIONS)


def desk_for(
    data: Path, company: str, knowledge: Knowledge, lang: Lang, as_of: date | None, limits: Iterable[Label]
) -> Desk:
    """A report's desk without its writers: the same validated data, behind the same accessors.

    `limits` are the audience and the models' clearances. Each of the three agents reads the whole trajectory, so the
    lowest of these and of the roles' own bounds them all.
    """
    audience = visible_to(*limits, *map(knowledge.policy.clearance, ROLES))[-1]
    brief = Brief(
        data=data.resolve(),
        template=template("earnings"),
        companies=(company,),
        lang=lang,
        as_of=as_of,
        audience=audience,
    )
    return Desk(brief, ModelSettings(), knowledge, Pool(), Path())


def trust(policy: Policy, name: str, url: str | None) -> Label:
    """A tuned model is trusted as its base is."""
    names = [name, *([f"local:{learned.base}"] if (learned := Learned.of(name)) else [])]
    return highest(policy.model_clearance(each, url) for each in names)


def team(desk: Desk, models: Mapping[str, Model]) -> Team:
    roles = {name: Role(name, desk.knowledge.policy.tools(name), desk.audience) for name in ROLES}
    return Team((STAGE,), roles, ACTIONS, lambda role: replace(desk.equip(role), model=models.get(role.name)))


def method_for(team: Team, models: Iterable[str], prose: bool = True) -> Method:
    """Adapters work as they were taught to. Any other model has all the tools that the policy grants."""
    role = team.roles["operator"]
    if not (granted := [tool for tool in TOOLS if tool in role.tools]):
        raise BadInput(f"The access policy grants none of the tools that answer a question: {', '.join(TOOLS)}.")
    if not any(tuned := {name: Learned.of(name) for name in models}.values()):
        return Method(tools=granted, prose=prose)
    learned, *others = tuned
    if others or not learned:
        raise BadInput(
            "A tuned model works alone. Under [model], remove `roles` for the planner, operator and reflector."
        )
    if not role.may_see(learned.label):
        raise Denied(
            f"These adapters learned from {learned.label} data. They need --audience {learned.label}, and a policy "
            f"that names local:{learned.base} for it."
        )
    return Method(tools=[t for t in granted if t in learned.tools], steps=learned.steps, prose=False, taught=True)


def _at_once(run: Run, wake: Wake) -> Future[Any]:
    run.perform(wake)
    done = Future[None]()
    done.set_result(None)
    return done


def inquire(run: Run, inquiry: Inquiry, submit: Callable[[Run, Wake], Future[Any]] = _at_once) -> Concluded:
    run.start(inquiry)
    run.work(STAGE, lambda wake: submit(run, wake))
    [message] = run.pool.messages(Concluded.__name__)
    models = (run.team.equip(role).model.name for role in run.team.roles.values())
    label = highest([message.label, *(learned.label for learned in map(Learned.of, models) if learned)])
    return Concluded.model_validate_json(message.body).model_copy(update={"label": label})


def look_into(turn: Work, question: str, steps: int = 4) -> Answer | None:
    """A role's answer to an open question, by its own model, tools and clearance, if they give a supported one.

    The asker writes the prose, so it gets what was found, in the tools' own sentences.
    """
    if not turn.kit.model or "check" not in turn.role.tools:
        return None
    own = Team((STAGE,), {name: replace(turn.role, name=name) for name in ROLES}, ACTIONS, lambda _: turn.kit)
    try:
        method = method_for(own, [turn.kit.model.name]).model_copy(update={"steps": steps})
    except (BadInput, Denied):  # the role is granted none of the tools, or is not cleared for the adapters
        return None
    with closing(Pool()) as pool:
        inquiry = Inquiry(question=question, method=method)
        pool.commit([Message("user", STAGE, Inquiry.__name__, inquiry.model_dump_json(), turn.label)])
        concluded = inquire(Run(own, pool), inquiry)
    turn.saw(concluded.label)
    figures = [item.text for item in concluded.inquiry.items if item.fact and not item.inputs]
    passages = dict.fromkeys(item.passage for item in concluded.inquiry.items if item.passage)
    return Answer(figures=figures, passages=list(passages)) if concluded.text else None

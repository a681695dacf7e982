"""A role's instructions are the file of its name. The question and the steps look the same to every model."""

from functools import lru_cache
from typing import Any, ClassVar

import jinja2
from pydantic import BaseModel, create_model

from tasks.asking import tools
from tasks.asking.messages import Inquiry
from tasks.desk import Work

_FILES = jinja2.Environment(
    loader=jinja2.PackageLoader("tasks.asking", "prompts"), undefined=jinja2.StrictUndefined, trim_blocks=True
)


def taught(role: str) -> str:
    """All that an adapter is told."""
    return f"{role.capitalize()}."


def trajectory(inquiry: Inquiry, cue: str) -> str:
    """Each prompt opens with the one before it, so that a model can reuse its work on that."""
    rows, count = [f"Question: {inquiry.question}"], 0
    for step in inquiry.steps:
        found = [f"[{number}] {item.text}" for number, item in enumerate(step.items, count + 1)]
        count += len(found)
        rows.append(f"{step.call}: " + ("\n".join(found) or step.remark))
    return "\n".join([*rows, cue])


@lru_cache(256)
def _reply_type(role: str, name: str, fields: tuple[tuple[str, Any], ...]) -> type[BaseModel]:
    shape: dict[str, Any] = dict(fields) | {"role": (ClassVar[str], role)}
    return create_model(name, **shape)


def consult(turn: Work, inquiry: Inquiry, cue: str, name: str, **fields: Any) -> dict[str, Any]:
    """The model's reply to the trajectory so far, with these fields."""
    model, role, method, at = turn.kit.model, turn.role.name, inquiry.method, turn.kit.at
    assert model
    system = taught(role)
    if not method.taught:
        system = _FILES.get_template(f"{role}.md").render(
            at=at,
            prose=method.prose,
            tools=[tools.manual(tool) for tool in dict.fromkeys(method.tools)],
            lines=tools.lines(at.ledger),
            examples=[lesson for lesson in method.examples if lesson.role == role],
        )
    schema = _reply_type(role, name, tuple(fields.items()))
    return model.ask(system, trajectory(inquiry, cue), schema, turn.label).model_dump()

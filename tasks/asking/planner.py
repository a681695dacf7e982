"""The planner picks the next tool, or decides that it is time to answer or to give up."""

from typing import Any, Literal

from chatreport.runtime.model import Unusable
from tasks.action import on
from tasks.asking.messages import ANSWER, GIVE_UP, Chosen, Concluded, Inquiry
from tasks.asking.prompts import consult
from tasks.desk import Work

CUE = "Next tool?"


def _choices(inquiry: Inquiry) -> list[str]:
    """Only what can be done next, which spares a small model most of its mistakes."""
    method, steps = inquiry.method, inquiry.steps
    spent = sum(step.tool != ANSWER for step in steps) >= method.steps
    figures = sum(bool(item.fact) for item in inquiry.items)
    offered = method.tools[len(steps) :][:1] if method.literal else dict.fromkeys(method.tools)
    tools = [] if spent else [tool for tool in offered if tool != "calculator" or figures > 1]
    if method.prose:
        return [*tools, *[ANSWER] * bool(inquiry.items), GIVE_UP] if tools or inquiry.items else []
    if not steps:
        return tools
    if steps[-1].items:
        return tools if method.guided and tools else [*tools, ANSWER]
    return [*tools, GIVE_UP] if tools else []


@on(Inquiry, during="ask")
def plans(turn: Work, inquiry: Inquiry) -> None:
    """Pick the next tool."""
    if not (choices := _choices(inquiry)):
        return turn.post(Concluded(inquiry=inquiry, refusal="too_long"))
    fields: dict[str, Any] = ({"aim": str} if inquiry.method.prose else {}) | {"tool": Literal[*choices]}
    try:
        plan = consult(turn, inquiry, CUE, "Move", **fields) if choices[1:] else {"tool": choices[0]}
    except Unusable:
        return turn.post(Concluded(inquiry=inquiry, refusal="unusable"))
    if plan["tool"] == GIVE_UP:
        return turn.post(Concluded(inquiry=inquiry, refusal="gave_up"))
    return turn.post(Chosen(inquiry=inquiry, **plan))

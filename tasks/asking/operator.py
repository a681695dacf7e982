"""The operator fills in the chosen tool's arguments and runs it. The last tool is the answer itself."""

import re
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field

from chatreport.errors import BadInput
from chatreport.runtime.model import Unusable
from tasks import writing
from tasks.action import on
from tasks.asking import tools
from tasks.asking.messages import ANSWER, Chosen, Concluded, Inquiry, Item, Proposed, Step
from tasks.asking.prompts import consult
from tasks.desk import Work


def cue(tool: str, aim: str = "") -> str:
    return f"Arguments for {tool}? {aim}".strip()


@lru_cache(32)
def _one_of(*names: str) -> Any:
    """Held to by a server that enforces schemas. From any other, a line's other names are understood too."""
    return Annotated[str, Field(json_schema_extra={"enum": [*names]})]


@lru_cache(64)
def _numbers(*numbers: int) -> Any:
    shape: Any = {"items": {"type": "integer", "enum": [*numbers]}, "minItems": 2, "maxItems": min(len(numbers), 8)}
    return Annotated[list[int], Field(json_schema_extra=shape)]


def _narrowed(turn: Work, inquiry: Inquiry) -> dict[str, Any]:
    """The values that the arguments can take now."""
    ledger, lang = turn.kit.at.ledger, turn.kit.say.lang
    names = list(tools.lines(ledger))
    if not inquiry.method.prose:  # a small model can copy a name from the question, but seldom translate it
        names += [name for metric, _ in tools.lines(ledger).values() for name in getattr(ledger.metrics[metric], lang)]
    choices = {"metric": names} | (_named(inquiry, names) if inquiry.method.literal else {})
    figures = (number for number, item in enumerate(inquiry.items, 1) if item.fact)
    return {"items": _numbers(*figures)} | {
        name: _one_of(*dict.fromkeys(each)) for name, each in choices.items() if each
    }


def _named(inquiry: Inquiry, names: list[str]) -> dict[str, list[str]]:
    """The question's lines and periods, and of those the ones not yet looked up, since a small model repeats."""
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    patterns = {"metric": rf"(?<![a-z])(?:{longest_first})(?![a-z])", "period": r"(?:Q[1-4] )?(?:19|20)\d\d"}
    named = {argument: re.findall(pattern, inquiry.question) for argument, pattern in patterns.items()}
    return {
        argument: [v for v in values if all(step.arguments.get(argument) != v for step in inquiry.steps)] or values
        for argument, values in named.items()
        if values
    }


def operate(turn: Work, inquiry: Inquiry, tool: str, arguments: dict[str, Any]) -> Inquiry:
    step = Step(tool=tool, arguments=arguments)
    if any((done.tool, done.arguments) == (tool, arguments) for done in inquiry.steps):
        step.remark = "That has been done already."
        return inquiry.then(step)
    try:
        held = {"held": inquiry.items} if tool == "calculator" else {}
        step.items = turn.use(tools.TOOLS[tool], **arguments, **held)
        step.remark = "" if step.items else "Nothing is on file for that."
    except (tools.Nothing, BadInput) as reason:
        step.remark = str(reason)
    return inquiry.then(step)


def _plainly(item: Item, held: list[Item]) -> list[str]:
    """A calculation is followed by the figures that went into it."""
    own = item.text + (f"[^{item.passage}]" if item.passage else "")
    return [own, *(text for number in item.inputs for text in _plainly(held[number - 1], held))]


def _answer(turn: Work, chosen: Chosen) -> str:
    inquiry, held = chosen.inquiry, chosen.inquiry.items
    if not inquiry.method.prose:
        found = inquiry.steps[-1].items
        said = (text for item in (found[:1] if found[0].passage else found) for text in _plainly(item, held))
        return turn.kit.say("join.space").join(dict.fromkeys(said))
    marks = {str(number): f"[^{item.passage}]" if item.passage else "" for number, item in enumerate(held, 1)}

    def cite(found: re.Match[str]) -> str:
        """A figure is bound to its source by the checker, and a number never given is kept for it to refuse."""
        return "".join(marks.get(number, f"[^{number}]") for number in re.findall(r"\d+", found[0]))

    text = consult(turn, inquiry, cue(ANSWER, chosen.aim), "Answer", text=str)["text"]
    return re.sub(r"\s*[\[【]\^?\d{1,3}(?:[,，;] ?\d{1,3})*[\]】]", cite, writing.tidy(text))


@on(Chosen, during="ask", sender="planner")
def uses_a_tool(turn: Work, chosen: Chosen) -> None:
    """Fill in the tool's arguments, and add what it finds to the trajectory."""
    inquiry = chosen.inquiry
    try:
        if chosen.tool == ANSWER:
            return turn.post(Proposed(inquiry=inquiry, text=_answer(turn, chosen)))
        narrowed = _narrowed(turn, inquiry)
        fields = {name: narrowed.get(name, kind) for name, kind in tools.parameters(chosen.tool).items()}
        arguments = consult(turn, inquiry, cue(chosen.tool, chosen.aim), chosen.tool.capitalize(), **fields)
    except Unusable:
        return turn.post(Concluded(inquiry=inquiry, refusal="unusable"))
    return turn.post(operate(turn, inquiry, chosen.tool, arguments))

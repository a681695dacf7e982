"""The meta-agent: it writes more questions from a card's examples, and selects the tools for the task."""

import re
from collections.abc import Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, create_model

from chatreport.learning.card import SLOT, Card, Example
from chatreport.runtime.local import sampling
from chatreport.runtime.model import Model, Unusable, at_most

TRIES = 3  # for each wording wanted
ALIKE = 0.85  # of two wordings' words, in order
# A small model loses slots, so it is shown a question with these in them.
STAND_INS = {
    "company": "Acme", "metric": "revenue", "other_metric": "inventory", "year": "2024", "earlier_year": "2021",
    "quarter": "Q3 2023",
}  # fmt: skip
_KIND = {
    word: kind
    for kind, words in {
        "growth": "grow grew increas rise rose chang 增 变",
        "ratio": "ratio proportion divid fraction 比值 之比 比例",
        "average": "averag mean 均",
        "sum": "sum combined plus 合计 之和",
        "difference": "differen minus 差",
    }.items()
    for word in words.split()
}
_ARITHMETIC = re.compile(rf"(?<![a-z])({'|'.join(_KIND)})")
WRITER = """You write questions for this task: {task}
Say the given question in other words, in one short sentence of its own language. Keep its meaning, and keep every name,
term and date exactly as it is. Reply in JSON.

Question: How many staff did Globex have in 2019?
{{"reworded": "State the number of staff at Globex as of 2019."}}

Question: What was the price of copper in May 2020?
{{"reworded": "Back in May 2020, what did copper cost?"}}"""


class Rewording(BaseModel):
    reworded: Annotated[str, Field(json_schema_extra={"pattern": r'^[^"\\?.？。]{8,200}[?.？。]$'})]


def _likeness(one: str, other: str) -> float:
    first, second = (re.findall(r"\{\w+\}|[a-z]+|\w", text.lower()) for text in (one, other))
    return SequenceMatcher(None, first, second).ratio()


def _pattern(text: str, example: Example) -> str:
    """The text with its slots back, or nothing if it may have become another question than the example's."""
    slots = SLOT.findall(example.question)
    if re.search("[{}]", text) or len(text) > 1.3 * len(example.question):  # a longer one has added to the question
        return ""
    for slot in slots:
        text = re.sub(re.escape(STAND_INS[slot]), f"{{{slot}}}", text, flags=re.I)
    kept = sorted(SLOT.findall(text)) == sorted(slots)
    in_order = [s for s in SLOT.findall(text) if "metric" in s] == [s for s in slots if "metric" in s]
    same_digits = re.findall(r"\d+", text) == re.findall(r"\d+", example.question)
    # The ledger judges by the example's steps, so a wording that names other arithmetic would teach a falsehood.
    sums = (set(_ARITHMETIC.findall(each.lower())) for each in (text, example.question))
    same_sums = len({frozenset(_KIND[word] for word in words) for words in sums}) == 1
    return text.strip() if kept and in_order and same_digits and same_sums else ""


def reword(model: Model, card: Card, example: Example, count: int) -> list[str]:
    """Self-instruction: the example's wording and up to `count` more, each unlike all before it."""
    kept = [example.question]
    for attempt in range(TRIES * count):
        if len(kept) > count:
            break
        shown = SLOT.sub(lambda slot: STAND_INS[slot[1]], kept[attempt % len(kept)])
        with suppress(Unusable), sampling(f"{example.question} {attempt}"):
            prompt = f"Rewording {attempt + 1}.\nQuestion: {shown}"
            pattern = _pattern(model.ask(WRITER.format(task=card.description), prompt, Rewording).reworded, example)
            if pattern and all(_likeness(pattern, other) < ALIKE for other in kept):
                kept.append(pattern)
    return kept


def select_tools(model: Model, card: Card, library: Mapping[str, str]) -> list[str]:
    """The model's choice, and whatever the card's own examples use."""
    choice: Any = Literal[*library]
    schema = create_model("Selection", tools=Annotated[list[choice], at_most(3)])
    prompt = "\n".join([f"Task: {card.name}. {card.description}", "Tools:", *library.values()])
    chosen = {tool for example in card.examples for tool, _ in example.calls}
    with suppress(Unusable):
        chosen |= set(
            model.ask("Select the tools that the task needs. Reply in JSON.", prompt, schema).model_dump()["tools"]
        )
    return [tool for tool in library if tool in chosen]

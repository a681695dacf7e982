"""What the three agents say to one another. Each message carries the whole trajectory."""

from typing import Any, Literal, Self

from pydantic import BaseModel

from chatreport.labels import Label
from chatreport.ledger import Fact
from chatreport.runtime import Body

ANSWER, GIVE_UP = "answer", "give_up"
Refusal = Literal["gave_up", "too_long", "unusable", "failed_check", "doubted"]


class Item(BaseModel):
    """One thing that a tool found. The agents know it by its number."""

    text: str  # a plain sentence, or an attributed quotation
    fact: Fact | None = None
    name: str = ""  # what the fact is: "revenue in FY25"
    inputs: list[int] = []  # the items that it was calculated from
    passage: str = ""  # an id


class Step(BaseModel):
    tool: str
    arguments: dict[str, Any] = {}
    items: list[Item] = []
    remark: str = ""  # why the tool found nothing, or why the answer was sent back

    @property
    def call(self) -> str:
        return f"{self.tool}({', '.join(map(str, self.arguments.values()))})"


class Lesson(BaseModel):
    """One decision of one role: an example to show, or to train on."""

    role: str
    prompt: str
    reply: str  # JSON


class Method(BaseModel):
    """How the agents go about it."""

    tools: list[str]
    steps: int = 12  # uses of a tool
    guided: bool = False  # it must take all the steps before it answers
    literal: bool = False  # it must use the tools in their order, and look up only what the question names
    prose: bool = True  # otherwise replies are bare choices, and the answer is the last tool's own sentence
    taught: bool = False  # its adapters have learned the job, and need no instructions
    reflects: bool = True
    examples: list[Lesson] = []


class Inquiry(Body):
    question: str
    method: Method
    steps: list[Step] = []

    @property
    def items(self) -> list[Item]:
        return [item for step in self.steps for item in step.items]

    def then(self, step: Step) -> Self:
        return self.model_copy(update={"steps": [*self.steps, step]})


class Chosen(Body):
    inquiry: Inquiry
    tool: str
    aim: str = ""


class Proposed(Body):
    inquiry: Inquiry
    text: str  # cites passages as [^id]


class Source(BaseModel):
    text: str  # a figure as the answer has it, or a citation's mark
    source: str


class Concluded(Body):
    inquiry: Inquiry
    text: str = ""  # empty when there is no supported answer
    sources: list[Source] = []
    refusal: Refusal | None = None
    label: Label = "public"

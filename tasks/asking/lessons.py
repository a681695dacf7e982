"""The ledger's verdict on a trajectory, and what each role learns from it."""

import json
import math
import random
from collections.abc import Sequence
from itertools import takewhile

from pydantic import BaseModel

from chatreport.labels import Label
from tasks.asking import operator, planner, reflector
from tasks.asking.messages import ANSWER, Inquiry, Item, Lesson, Method, Step
from tasks.asking.prompts import trajectory


class Problem(BaseModel):
    company: str
    example: int  # its place on the card
    question: str
    solution: Item  # what the example's steps find in the data. No agent sees it

    def solved_by(self, steps: Sequence[Step]) -> bool:
        """Whether the solution is the first thing that the last step found."""
        found, wanted = next(iter(steps[-1].items), None) if steps else None, self.solution
        if not (found and found.fact and wanted.fact):
            return bool(found and wanted.passage and found.passage == wanted.passage)
        return found.fact.unit == wanted.fact.unit and math.isclose(found.fact.value, wanted.fact.value)


class Attempt(BaseModel):
    problem: Problem
    steps: list[Step]
    answered: bool
    label: Label
    tokens: int
    seconds: float  # of CPU

    @property
    def right(self) -> bool:
        return self.answered and self.problem.solved_by(self.steps)

    @property
    def right_at_first(self) -> bool:
        """As it would have been without the reflector."""
        first = list(takewhile(lambda step: step.tool != ANSWER, self.steps))
        return self.right if first == self.steps else self.problem.solved_by(first)


def lessons(question: str, steps: Sequence[Step], right: bool = True) -> list[Lesson]:
    """A trajectory split by role. Only the reflector learns from one that is wrong."""
    found, so_far = [], Inquiry(question=question, method=Method(tools=[]))
    for step in steps:
        found.append(("planner", trajectory(so_far, planner.CUE), {"tool": step.tool}))
        found.append(("operator", trajectory(so_far, operator.cue(step.tool)), step.arguments))
        so_far = so_far.then(step)
    found = [*found, ("planner", trajectory(so_far, planner.CUE), {"tool": ANSWER})] if right else []
    found.append(("reflector", trajectory(so_far, reflector.CUE), {"verdict": "right" if right else "wrong"}))
    return [Lesson(role=role, prompt=p, reply=json.dumps(reply, ensure_ascii=False)) for role, p, reply in found]


def _fruitful(attempt: Attempt) -> list[Step]:
    return [step for step in attempt.steps if step.items]


def course(attempt: Attempt) -> list[Lesson]:
    steps = attempt.steps if attempt.right else _fruitful(attempt)
    return lessons(attempt.problem.question, steps, attempt.right)


def curriculum(attempts: Sequence[Attempt]) -> list[Attempt]:
    """The right attempts, and at most half as many wrong ones for the reflector to tell them from."""
    right = [attempt for attempt in attempts if attempt.right]
    wrong = [each for each in attempts if _fruitful(each) and not each.problem.solved_by(_fruitful(each))]
    return right + random.Random(0).sample(wrong, min(len(wrong), len(right) // 2))

"""The documents that the software team hands over. Those with bounded lists are also what a model is asked for."""

import keyword
import re
import sys
from typing import Annotated

from pydantic import AfterValidator, BaseModel

from chatreport.runtime import Body
from chatreport.runtime.model import at_most

TESTS = "test_acceptance.py"


def module_file(name: str) -> str:
    """Whatever the model calls a file becomes a plain module in the folder, and one that hides no other."""
    stem = re.split(r"[/\\]", name)[-1].lower().removesuffix(".py")
    stem = re.sub("[^a-z0-9]+", "_", stem).strip("_") or "main"
    taken = stem in sys.stdlib_module_names or keyword.iskeyword(stem) or re.match(r"\d|test_|conftest$", stem)
    return ("my_" * bool(taken) + stem)[:40].rstrip("_") + ".py"


FileName = Annotated[str, AfterValidator(module_file)]


class Request(Body):
    text: str


class Requirements(Body):
    goal: str
    criteria: Annotated[list[str], at_most(6)]


class Module(BaseModel):
    file: FileName
    purpose: str
    signatures: Annotated[list[str], at_most(6)]


class Design(Body):
    modules: Annotated[list[Module], at_most(6)]


class Task(Body):
    file: FileName
    needs: Annotated[list[FileName], at_most(5)]


class Plan(Body):
    tasks: Annotated[list[Task], at_most(6)]


class Source(Body):
    """A file's whole text. The latest for each name is the current one."""

    file: str
    text: str


class Attempt(Body):
    """One run of the tests, and what they ran on."""

    files: dict[str, str]
    passed: int
    failures: list[str]
    usage: dict[str, int]  # the run's so far


class Fix(Body):
    reason: str
    file: str


class Shortfall(Body):
    """The model gave nothing usable for some step, and what was done instead."""

    text: str

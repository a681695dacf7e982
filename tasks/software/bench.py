"""What each role works with: its model, the prompts, and the sandbox's limits."""

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import jinja2

from chatreport.publishing.markdown import escape
from chatreport.runtime import Turn
from chatreport.runtime.model import Model, Reply, Text, Unusable
from chatreport.sandbox import Limits
from tasks.software.messages import Design, Request, Requirements, Shortfall, Source

log = logging.getLogger("chatreport")
PAPERS = (Request, Requirements, Design)
_PROMPTS = jinja2.Environment(
    loader=jinja2.PackageLoader("tasks.software", "prompts"), undefined=jinja2.StrictUndefined, trim_blocks=True
)
_PROMPTS.filters["inline"] = lambda text: escape(" ".join(text.split()))


@dataclass(frozen=True)
class Bench:
    model: Model
    limits: Limits
    usage: Callable[[], dict[str, int]]


Work = Turn[Bench]


def render(name: str, **slots: Any) -> str:
    return _PROMPTS.get_template(f"{name}.md").render(**slots)


def ask(turn: Work, name: str, schema: type[Reply], otherwise: Reply, **slots: Any) -> Reply:
    """Every prompt opens with the same papers in the same order, so that a server can reuse its work on them."""
    papers = {paper.__name__.lower(): body for paper in PAPERS if turn.may_read(paper) for body in turn.read(paper)}
    try:
        return turn.kit.model.ask(render("system"), render(name, **papers, **slots), schema, turn.label)
    except Unusable as error:
        log.warning("  No %s from the model: %s.", name, error)
        turn.post(Shortfall(text=f"No {name} from the model: {error}."))
        return otherwise


def ask_for_code(turn: Work, name: str, otherwise: str = "", **slots: Any) -> str:
    return code_in(ask(turn, name, Text, Text(text=otherwise), **slots).text)


def code_in(reply: str) -> str:
    """The fenced block with the most definitions, even if the reply was cut short in it. Else, the whole reply."""
    blocks = [code for _, code in re.findall(r"^(`{3,})[^\n]*\n(.*?)(?:^\1[ \t\r]*$|\Z)", reply, re.M | re.S)]
    best = max(blocks or [reply], key=lambda code: len(re.findall(r"^(?:def|class) ", code, re.M)))
    return best.strip() + "\n"


def current(turn: Work) -> dict[str, str]:
    return {source.file: source.text for source in turn.read(Source)}

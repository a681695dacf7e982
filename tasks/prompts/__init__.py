"""Prompts are the files beside this. A missing variable is an error, and evidence is sized to the model's context."""

from collections.abc import Sequence
from typing import Any

import jinja2

from chatreport.analysis.evidence import CITATION
from chatreport.runtime.model import Reply, Unusable, tokens
from tasks.desk import Work

_FILES = jinja2.Environment(
    loader=jinja2.PackageLoader("tasks", "prompts"), undefined=jinja2.StrictUndefined, trim_blocks=True
)
_FILES.filters["uncited"] = lambda text: CITATION.sub("", text)


def ask(turn: Work, name: str, schema: type[Reply], items: Sequence[str] = (), **slots: Any) -> Reply:
    """`items` is the evidence that can be cut, best first."""
    model, at = turn.kit.model, turn.kit.at
    if not model:
        raise Unusable("no model is named")
    # The same for every call of a run, so that a server can reuse its work on it.
    system = _FILES.get_template("system.md").render(
        brief=turn.kit.brief, subject=at.ledger.company.name, when=at.when, lang=at.say.lang
    )
    words = turn.kit.template.words
    length = f"{words * 2} characters" if at.say.lang == "zh" else f"{words} words"
    for count in range(len(items), -1, -1):
        prompt = _FILES.get_template(f"{name}.md").render(items=items[:count], length=length, **slots)
        if tokens(system + prompt) <= model.room:
            break
    return model.ask(system, prompt, schema, turn.label)

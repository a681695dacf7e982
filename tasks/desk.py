"""What the team works with in one run, and the share of it that each role is handed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study
from chatreport.analysis.templates import Template
from chatreport.analysis.wording import Wording
from chatreport.labels import Label, visible_to
from chatreport.runtime import Pool, Role, Turn
from chatreport.runtime.model import Meter, Model
from chatreport.runtime.providers import ModelSettings
from knowledge.accessor import Accessor
from knowledge.manager import Knowledge
from tasks.messages import Brief, Outline
from tasks.shelf import Shelf

THINKERS = ("chief", "intern", "researcher", "reviewer", "summariser")  # the assistant's work is all code


@dataclass
class Kit:
    brief: Brief
    audience: Label  # the brief's, unless the model is trusted with less
    model: Model | None
    models: list[str]  # the names of all the run's models
    usage: Callable[[], dict[str, int]]
    out: Path
    shelf: Shelf | None  # only for a role that may collect
    _accessor: Callable[[], Accessor]

    @cached_property
    def knows(self) -> Accessor:
        return self._accessor()

    @cached_property
    def at(self) -> Line:
        """The ledger, opened at the period under review."""
        ledger = self.knows.ledger()
        return Line(ledger, self.say, ledger.latest())

    @cached_property
    def study(self) -> Study:
        return self.knows.study()

    @property
    def say(self) -> Wording:
        return Wording(self.brief.lang)

    @property
    def template(self) -> Template:
        return self.brief.template


Work = Turn[Kit]


class Desk:
    def __init__(self, brief: Brief, settings: ModelSettings, knowledge: Knowledge, pool: Pool, out: Path) -> None:
        self.brief, self.knowledge, self.pool, self.out = brief, knowledge, pool, out
        names = {role: name for role in THINKERS if (name := settings.roles.get(role, settings.name))}
        meter = Meter(pool, settings.budget)
        shared = {name: Model(name, settings, meter, knowledge.policy.model_clearance) for name in set(names.values())}
        self.models = {role: shared[name] for role, name in names.items()}
        # What one role reads reaches the others' prompts, so the least trusted model bounds them all.
        self.audience: Label = visible_to(brief.audience, *(model.clearance for model in shared.values()))[-1]
        self.shelf = Shelf(brief, knowledge, self.audience)

    def equip(self, role: Role) -> Kit:
        @cache
        def study() -> Study:
            """On the assumptions of the latest outline that the role may see."""
            outlines = [message for message in self.pool.messages(Outline.__name__) if role.may_see(message.label)]
            latest = Outline.model_validate_json(outlines[-1].body) if outlines else self.brief
            return self.shelf.study(latest.changes)

        def accessor() -> Accessor:
            dossier = self.shelf.dossier
            documents = [document.id for document in dossier.documents]
            return self.knowledge.accessor(role.name, self.audience, dossier.as_of, documents, study)

        names = sorted({model.name for model in self.models.values()})
        shelf = self.shelf if "collect" in role.tools else None
        return Kit(
            self.brief, self.audience, self.models.get(role.name), names, self.pool.usage, self.out, shelf, accessor
        )

"""The steps of learning: questions, tools, trajectories, adapters, and an exam."""

import logging
import os
import random
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, nullcontext
from functools import cached_property, partial
from itertools import cycle
from pathlib import Path
from typing import Any

from pydantic import ValidationError, create_model

from chatreport.errors import BadInput
from chatreport.labels import Label, highest
from chatreport.learning import meta, training
from chatreport.learning.card import Card, Example
from chatreport.learning.journal import digest, once
from chatreport.runtime import Message, Pool, Run, Turn, local
from chatreport.runtime.model import Meter, Model
from chatreport.runtime.providers import ModelSettings
from chatreport.settings import write_whole
from chatreport.sources import folder
from knowledge.manager import Knowledge
from tasks.asking import operator, tools
from tasks.asking.lessons import Attempt, Problem, lessons
from tasks.asking.messages import Inquiry, Lesson, Method
from tasks.asking.prompts import taught
from tasks.asking.team import ROLES, STAGE, desk_for, inquire, method_for, team, trust
from tasks.desk import Desk, Work

log = logging.getLogger("chatreport")
WORDINGS = 4  # to write for each example
DRAWS = 200  # of an example's slots, before it is taken to have no more questions in this data


class School:
    """Every result is a file in `work`, named by what it depends on."""

    def __init__(self, card: Card, settings: ModelSettings, work: Path) -> None:
        self.card, self.settings, self.work, self.knowledge = card, settings, work, Knowledge()
        self.desks: dict[str, Desk] = {}
        granted = self.knowledge.policy.tools("operator")
        self.library = {tool: tools.manual(tool) for tool in tools.TOOLS if tool in granted}
        for place, example in enumerate(card.examples, 1):
            for tool, arguments in example.filled(meta.STAND_INS, meta.STAND_INS)[1]:
                if tool not in self.library:
                    raise BadInput(f"The card's example {place} uses {tool}. The tools are {', '.join(self.library)}.")
                fields: dict[str, Any] = tools.parameters(tool)
                try:
                    create_model(tool, __config__={"extra": "forbid"}, **fields).model_validate(arguments, strict=True)
                except ValidationError:
                    raise BadInput(
                        f"The card's example {place} has the wrong arguments for {self.library[tool]}"
                    ) from None

    def model(self, name: str, pool: Pool | None = None) -> Model:
        meter = Meter(pool or Pool(), self.settings.budget)
        return Model(name, self.settings, meter, partial(trust, self.knowledge.policy))

    def admit(self, data: Path, companies: Sequence[str], audience: Label, models: Iterable[str]) -> None:
        """With no companies named, all of those whose data is sound."""
        limits = [audience, *(self.model(name).clearance for name in models)]
        for company in companies or folder.ids(data):
            desk = desk_for(data, company, self.knowledge, self.card.lang, None, limits)
            try:
                desk.shelf.dossier.ledger.latest()
                self.desks[company] = desk
            except BadInput as fault:
                if companies:
                    raise
                log.warning("  %s is left out: %s", company, fault)
        if not self.desks:
            raise BadInput(f"{data} has no company's subfolder to learn from. Name one with --company.")

    def wordings(self, teacher: str) -> list[list[str]]:
        """For each example."""
        return [
            once(
                self.work / "wordings" / f"{digest(teacher, self.card.description, example)}.json",
                list[str],
                partial(meta.reword, self.model(teacher), self.card, example, WORDINGS),
            )
            for example in self.card.examples
        ]

    def tools(self, teacher: str) -> list[str]:
        file = self.work / "tools" / f"{digest(teacher, self.card, self.library)}.json"
        return once(file, list[str], partial(meta.select_tools, self.model(teacher), self.card, self.library))

    def _worked(self, company: str, example: Example, dice: random.Random) -> Inquiry | None:
        """The example with its slots drawn and its steps run, unless the data has no answer."""
        desk, woken = self.desks[company], (Message("user", STAGE, "", ""),)
        turn: Work = Turn(team(desk, {}), desk.pool, STAGE, operator.uses_a_tool, woken)
        question, calls = example.filled(*self.card.draw(turn.kit.at.ledger, dice))
        inquiry = Inquiry(question=question, method=Method(tools=[]))
        for tool, arguments in calls:
            inquiry = operator.operate(turn, inquiry, tool, arguments)
        return inquiry if all(step.items for step in inquiry.steps) else None

    def problems(
        self, wordings: Sequence[Sequence[str]], companies: Sequence[str], size: int, unlike: Iterable[Problem] = ()
    ) -> list[Problem]:
        """The examples in turn, no two with one solution. A smaller size gives the first of the same problems."""
        taken, found = {problem.solution.text for problem in unlike}, list[Problem]()
        dice, misses = random.Random(digest(companies, len(taken))), [0] * len(wordings)
        for place in cycle(range(len(wordings))):
            if len(found) >= size or min(misses) >= DRAWS:
                break
            while misses[place] < DRAWS:
                example = self.card.examples[place].model_copy(update={"question": dice.choice(wordings[place])})
                worked = self._worked(company := dice.choice(companies), example, dice)
                misses[place] += 1
                if worked and (solution := worked.steps[-1].items[0]).text not in taken:
                    taken.add(solution.text)
                    found.append(Problem(company=company, example=place, question=worked.question, solution=solution))
                    misses[place] = 0
                    break
        return found

    @cached_property
    def examples(self) -> list[list[Lesson]]:
        """Each of the card's examples, worked on the first company that has the data, to show to a prompted model."""
        shown = []
        for place, example in enumerate(self.card.examples, 1):
            dice = random.Random(place)
            tries = (self._worked(company, example, dice) for company in self.desks for _ in range(DRAWS))
            if not (worked := next(filter(None, tries), None)):
                raise BadInput(f"The data has no answer to the card's example {place}. Change it, or add a company.")
            shown.append(lessons(worked.question, worked.steps))
        return shown

    def prompted(self, selected: list[str]) -> Method:
        steps = max(len(example.calls) for example in self.card.examples) + 2  # room for a second thought
        return Method(tools=selected, steps=steps, prose=False, examples=[each for e in self.examples for each in e])

    def attempt(self, name: str, problem: Problem, method: Method, sample: int = 0) -> Attempt:
        """Sample 0 is the model's likeliest trajectory."""
        desk = self.desks[problem.company]

        def make() -> Attempt:
            with closing(Pool()) as pool, local.sampling(f"{problem.question} {sample}") if sample else nullcontext():
                agents, began = team(desk, dict.fromkeys(ROLES, self.model(name, pool))), time.process_time()
                way = method_for(agents, [name]) if local.Learned.of(name) and not method.guided else method
                concluded = inquire(Run(agents, pool), Inquiry(question=problem.question, method=way))
                return Attempt(
                    problem=problem,
                    steps=concluded.inquiry.steps,
                    answered=bool(concluded.text),
                    label=concluded.label,
                    tokens=pool.usage()["input_tokens"] + pool.usage()["output_tokens"],
                    seconds=time.process_time() - began,
                )

        key = digest(name, problem, method, sample, desk.audience, self.knowledge.version())
        return once(self.work / "attempts" / f"{key}.json", Attempt, make)

    def explore(self, teacher: str, problems: Sequence[Problem], samples: int) -> list[Attempt]:
        """Try each until it is right. The teacher is shown its example, and held to that one's tools and length.

        After a failure it is also held to their order and the question's terms. After another, its replies are sampled.
        """
        attempts = []
        for done, problem in enumerate(sorted(problems, key=lambda problem: problem.example), 1):
            used = [tool for tool, _ in self.card.examples[problem.example].calls]
            method = Method(tools=used, steps=len(used), guided=True, prose=False, reflects=False)
            method.examples = self.examples[problem.example]
            for sample in range(samples):
                method.literal = sample > 0
                attempts.append(self.attempt(teacher, problem, method, max(sample - 1, 0)))
                if attempts[-1].right:
                    break
            if done % 10 == 0:
                log.info("  %s of %s questions, %s right", done, len(problems), sum(each.right for each in attempts))
        return attempts

    def examine(self, name: str, problems: Sequence[Problem], method: Method) -> list[Attempt]:
        """Unguided. A tuned model goes by its own method."""
        return [self.attempt(name, problem, method) for problem in problems]

    def adapter(self, base: str, courses: Sequence[Sequence[Lesson]], epochs: int, roles: Sequence[str]) -> Path:
        groups = [[(taught(e.role), e.prompt, e.reply) for e in course if e.role in roles] for course in courses]
        groups = [group for group in groups if group]
        trained = self.work / "adapters" / f"{'-'.join(roles)}-{digest(base, groups, epochs)}"
        if not trained.exists():
            training.train(base, groups, epochs, trained)
        return trained

    def enrol(
        self, base: str, adapters: Mapping[str, Path], method: Method, used: Iterable[Attempt], at: Path | None = None
    ) -> str:
        """Make a folder, by default one under `work`, into a model, and give its name."""
        at = at or self.work / "models" / digest(adapters, method)
        learned = local.Learned(
            base=base,
            adapters={role: os.path.relpath(trained, at) for role, trained in adapters.items()},
            label=highest(attempt.label for attempt in used),
            tools=method.tools,
            steps=method.steps,
        )
        write_whole(at / local.MANIFEST, learned.model_dump_json(indent=1))
        return f"local:{at}"

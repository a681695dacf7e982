"""Does learning help? Four arms on one exam, and then on TAT-QA. It saves as it goes, and the same command resumes.

    python benchmarks/autoact.py DATA --work DIR --tatqa tatqa_dataset_dev.json

The exam is about other companies than the training questions, in wordings that the card does not have. Raising --exam
or --tatqa-questions reuses all that is done; raising --questions reuses the trajectories.
"""

import argparse
import logging
import random
import time
from collections.abc import Iterator
from pathlib import Path

import tatqa

from chatreport.learning.card import Card
from chatreport.learning.journal import once
from chatreport.runtime.providers import ModelSettings
from tasks.asking.lessons import Attempt, course, curriculum, lessons
from tasks.asking.messages import Method
from tasks.asking.school import School
from tasks.asking.team import ROLES

# For each of the packaged card's examples, in its order.
EXAM = [
    ["Tell me the {year} {metric} of {company}.", "For {year}, where did {metric} at {company} come out?"],
    ["{company}, {quarter}: I need the figure for {metric}.", "In {quarter}, how large was {metric} at {company}?"],
    [
        "In percent, how much higher was {company}'s {metric} in {year} than in {earlier_year}?",
        "Give me the growth rate of {metric} at {company} between {earlier_year} and {year}.",
    ],
    [
        "Divide {company}'s {year} {metric} by its {other_metric}.",
        "In {year}, how big was {metric} as a proportion of {other_metric} for {company}?",
    ],
    [
        "Take {earlier_year} and {year}: what is the mean of {company}'s {metric}?",
        "On average, how much {metric} did {company} have in the two years {earlier_year} and {year}?",
    ],
]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def arms(
    school: School, base: str, method: Method, attempts: list[Attempt], epochs: int
) -> Iterator[tuple[str, str, float]]:
    """Each arm's name, model and CPU seconds of training, trained when it is asked for."""
    kept = curriculum(attempts)
    count = sum(each.right for each in kept)
    # As many trajectories, drawn from all the attempts, and all taken for right.
    raw = random.Random(0).sample(attempts, count)
    print(f"Of the {count} unfiltered trajectories, {sum(each.right for each in raw)} are right.\n", flush=True)
    filtered, unfiltered = list(map(course, kept)), [lessons(each.problem.question, each.steps) for each in raw]
    yield "Prompted", f"local:{base}", 0
    for name, courses, shares in (
        ("Three tuned agents", filtered, [[role] for role in ROLES]),
        ("One tuned agent", filtered, [list(ROLES)]),
        ("Three, tuned on unfiltered trajectories", unfiltered, [[role] for role in ROLES]),
    ):
        adapters, seconds = {}, 0
        for roles in shares:
            began = time.process_time()
            trained = school.adapter(base, courses, epochs, roles)
            seconds += once(trained.with_suffix(".seconds"), float, lambda since=began: time.process_time() - since)
            adapters |= dict.fromkeys(roles, trained)
        yield name, school.enrol(base, adapters, method, attempts), seconds


def marks(sat: list[Attempt]) -> dict[str, object]:
    several = [each for each in sat if each.problem.solution.inputs]
    return {
        "Right": tatqa.share(sum(each.right for each in sat), len(sat)),
        "With arithmetic": f"{sum(each.right for each in several)}/{len(several)}",
        "Right before reflection": sum(each.right_at_first for each in sat),
        "Wrong, not refused": sum(each.answered and not each.right for each in sat),
        "Tokens each": f"{sum(each.tokens for each in sat) / len(sat):,.0f}",
        "CPU s each": f"{sum(each.seconds for each in sat) / len(sat):.1f}",
    }


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--base", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--teacher", help="PROVIDER:NAME; by default the base model teaches itself")
    parser.add_argument("--train-on", nargs="+", default=["KO", "AMD", "KSS", "FORM", "URBN", "AMZN"])
    parser.add_argument("--examine-on", nargs="+", default=["COST", "ONTO", "META", "BKE"])
    parser.add_argument("--tatqa", type=Path, help="tatqa_dataset_dev.json")
    for flag, size in {"questions": 300, "samples": 3, "epochs": 2, "exam": 150, "tatqa-questions": 100}.items():
        parser.add_argument(f"--{flag}", type=int, default=size)
    return parser.parse_args()


def main(given: argparse.Namespace) -> None:
    teacher = given.teacher or f"local:{given.base}"
    school = School(Card.load(), ModelSettings.load(name=teacher), given.work.resolve())
    school.admit(given.data, given.train_on + given.examine_on, "public", [teacher])
    wordings = school.wordings(teacher)
    problems = school.problems(wordings, given.train_on, given.questions)
    exam = school.problems(EXAM, given.examine_on, given.exam)
    method, attempts = school.prompted(school.tools(teacher)), school.explore(teacher, problems, given.samples)
    print(
        f"{given.base}, taught by {teacher}. {len(problems)} questions in {sum(map(len, wordings))} wordings on "
        f"{len(given.train_on)} companies; {sum(each.right for each in attempts)} of {len(attempts)} attempts right, "
        f"in {sum(each.seconds for each in attempts):.0f} s of CPU; {given.epochs} epochs. "
        f"Tools: {', '.join(method.tools)}. The exam has {len(exam)} questions on {len(given.examine_on)} other "
        "companies. Intervals are Wilson's, at 95%."
    )
    models = {}
    for name, model, training in arms(school, given.base, method, attempts, given.epochs):
        cells = {"Arm": name, **marks(school.examine(model, exam, method)), "Training CPU s": f"{training:.0f}"}
        if not models:
            row(*cells)
            row(*["---"] * len(cells))
        row(*cells.values())
        models[name] = model
    if given.tatqa:
        print(f"\nTAT-QA, {given.tatqa_questions} questions drawn from all of the development set.\n")
        for name in ("Prompted", "Three tuned agents"):
            tatqa.report(name, tatqa.score(given.tatqa, given.tatqa_questions, models[name], school.work, method))


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("chatreport").setLevel(logging.INFO)
    main(options())

"""What a build leaves behind: the code, its tests, the team's documents and the record."""

from pathlib import Path

from pydantic import BaseModel

from chatreport.errors import BadInput
from chatreport.runtime import Run
from tasks.software.bench import render
from tasks.software.messages import TESTS, Attempt, Design, Fix, Plan, Request, Requirements, Shortfall


class Record(BaseModel):
    format: int = 1
    model: str
    passed: bool
    delivered: int  # which of the attempts is in the folder, from 0
    usage: dict[str, int]
    seconds: dict[str, float]  # by stage
    shortfalls: list[str]
    fixes: list[Fix]  # one for each round of feedback
    attempts: list[Attempt]


def check_folder(out: Path) -> None:
    """The model chooses the files' names, so any file already there could be lost."""
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot make the folder {out} ({error.strerror}). Give --out another.") from None
    if any(out.iterdir()):
        raise BadInput(f"{out} is not empty. Give --out a new or empty folder.")


def deliver(run: Run, model: str, out: Path) -> Record:
    """The attempt that passed, or else the earliest of those that came nearest: a repair can make things worse."""
    attempts = run.read(Attempt)
    best = max(attempts, key=lambda attempt: (not attempt.failures, attempt.passed))
    record = Record(
        model=model,
        passed=not best.failures,
        delivered=attempts.index(best),
        usage=run.pool.usage(),
        seconds=run.pool.stages(),
        shortfalls=[shortfall.text for shortfall in run.read(Shortfall)],
        fixes=run.read(Fix),
        attempts=attempts,
    )
    papers = {paper.__name__.lower(): run.read(paper)[-1] for paper in (Request, Requirements, Design, Plan)}
    readme = render("readme", **papers, record=record, best=best, tests=TESTS)
    check_folder(out)
    for name, text in (best.files | {"README.md": readme, "build.json": record.model_dump_json(indent=2)}).items():
        (out / name).write_text(text, "utf-8")
    return record

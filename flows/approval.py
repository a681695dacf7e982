"""The pause after design, in which the analyst edits the thesis, the outline and the assumptions."""

import sys
import tempfile
from pathlib import Path
from uuid import uuid4

import click
import yaml
from charset_normalizer import from_bytes
from prefect import pause_flow_run
from prefect.input import RunInput
from prefect.runtime import deployment
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from chatreport import modelling
from chatreport.errors import BadInput, ChatReportError
from chatreport.modelling.changes import Rating
from chatreport.runtime import Message
from chatreport.settings import home
from tasks.desk import Desk
from tasks.messages import APPENDIX, SUMMARY, TITLE, Outline, Part

PATIENCE = 7 * 24 * 3600  # seconds that a paused run waits


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid")
    id: str = Field(pattern=r"^[\w-]{1,80}$")
    heading: str = Field(min_length=1, max_length=70)
    angle: str = Field(default="", max_length=1_000)
    findings: list[str]


class Decision(RunInput):
    thesis: str = Field(default="", max_length=1_000)
    sections: list[Section]
    assumptions: str = Field(
        default="", description="As in an assumptions file. A line that starts with # has no effect."
    )
    approved_by: str = Field(default="", max_length=100, description="Your name, if you approve the rating.")


def hold(desk: Desk) -> None:
    """Post the analyst's outline after the chief's. A resumed run that has one does not ask again."""
    *_, last = desk.pool.messages(Outline.__name__)
    if last.sender == "user":
        return
    outline = Outline.model_validate_json(last.body)
    model = desk.shelf.study(outline.changes).model
    proposal = Decision(
        thesis=outline.thesis,
        sections=[
            Section(id=p.section, heading=p.heading[:70], angle=p.angle, findings=p.findings) for p in outline.sections
        ],
        assumptions=modelling.starting_file(model, desk.brief.lang) if model.assumptions else "",
    )
    rating = f"The model's rating is {model.rating}." if model.rating else "The model gives no rating."
    (home() / "approvals").mkdir(exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="", dir=home() / "approvals"))
    ask = _in_the_ui if deployment.id else _in_the_terminal
    if deployment.id and last.label != "public":
        raise BadInput("This outline is not public, so it cannot go to Prefect. Approve it in a terminal.")
    complaint = ""
    while True:
        try:
            proposal = ask(proposal, folder, rating, complaint)
            decided = _decided(desk, outline, proposal, folder, model.rating)
        except BadInput as error:
            complaint = str(error)
        else:
            break
    desk.pool.commit([Message("user", "design", Outline.__name__, decided.model_dump_json(), last.label)])


def _in_the_ui(proposal: Decision, folder: Path, rating: str, complaint: str) -> Decision:
    description = f"{rating} Edit what you wish, and resume. {complaint}"
    form = Decision.with_initial_data(description, **proposal.model_dump())
    # The key tells a second pause, after a faulty edit, from the first.
    answer = pause_flow_run(wait_for_input=form, timeout=PATIENCE, poll_interval=2, key=f"approval-{uuid4()}")
    decision = Decision.model_validate(answer.model_dump())
    (folder / "assumptions.toml").write_text(decision.assumptions, "utf-8")
    return decision


def _in_the_terminal(proposal: Decision, folder: Path, rating: str, complaint: str) -> Decision:
    outline, assumptions = folder / "outline.yaml", folder / "assumptions.toml"
    if not outline.exists():
        text = yaml.safe_dump(proposal.model_dump(exclude={"assumptions"}), allow_unicode=True, sort_keys=False)
        outline.write_text(text, "utf-8")
        assumptions.write_text(proposal.assumptions, "utf-8")
    headings = "".join(f"\n  {section.heading}" for section in proposal.sections)
    click.echo(complaint or f"\n{proposal.thesis}{headings}\n{rating}".lstrip(" "), err=True)
    click.echo(f"Edit these if you wish, save them, and press Enter:\n  {outline}\n  {assumptions}", err=True)
    if not sys.stdin.readline():
        raise ChatReportError("--approve needs a terminal or a deployment. The same command resumes from here.")
    try:
        return Decision.model_validate(yaml.safe_load(str(from_bytes(outline.read_bytes()).best())))
    except ValidationError as error:
        fault = error.errors()[0]
        raise BadInput(f"{outline}, {'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from None
    except (yaml.YAMLError, OSError) as error:
        raise BadInput(f"{outline}: {error}") from None


def _decided(desk: Desk, outline: Outline, decision: Decision, folder: Path, shown: Rating | None) -> Outline:
    ids, placed = [s.id for s in decision.sections], [id for s in decision.sections for id in s.findings]
    known = [id for part in outline.sections for id in part.findings]
    if not placed or set(placed) - set(known) or len(set(placed)) < len(placed):
        raise BadInput(f"Give the sections findings from these, each once at most: {', '.join(known)}.")
    if len({*ids, TITLE, SUMMARY, APPENDIX}) < len(ids) + 3:
        raise BadInput(f"Each section needs an id of its own, other than {TITLE}, {SUMMARY} and {APPENDIX}.")
    changes = modelling.read_changes(folder / "assumptions.toml").model_copy(update={"chief": outline.changes.chief})
    if decision.approved_by.strip():  # of the rating that was shown: it lapses if the edits lead to another
        changes = changes.model_copy(update={"approved_by": decision.approved_by.strip(), "approved_rating": shown})
    desk.shelf.study(changes)  # refuses an unknown or impossible assumption
    standard = {part.section: part.standard_heading for part in outline.sections}
    parts = [
        Part(
            section=section.id,
            heading=section.heading,
            standard_heading=standard.get(section.id, section.heading),
            angle=section.angle,
            findings=section.findings,
        )
        for section in decision.sections
    ]
    return outline.model_copy(
        update={"thesis": " ".join(decision.thesis.split()), "sections": parts, "changes": changes}
    )

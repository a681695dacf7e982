"""How the chief turns findings into an outline: by the model's plan where there is one, and else by the template."""

from functools import cache
from itertools import islice
from typing import Annotated

from pydantic import BaseModel, FiniteFloat, create_model

from chatreport.analysis.findings import Finding
from chatreport.modelling import Change
from chatreport.runtime.model import Unusable, at_most, one_of
from tasks.desk import Work
from tasks.messages import Outline, Part, Remark
from tasks.prompts import ask
from tasks.writing import tidy

MINOR = 0.3  # the chief may leave out findings below this
MOST_SECTIONS, MOST_CHANGES = 4, 3  # all the writers wait on the plan, so it names only what it changes


class PlannedSection(BaseModel):
    heading: str
    findings: list[str]
    angle: str


class Proposal(BaseModel):
    assumption: str
    value: FiniteFloat
    reason: str


class Plan(BaseModel):
    thesis: str
    sections: list[PlannedSection]
    changes: Annotated[list[Proposal], at_most(MOST_CHANGES)] = []


@cache
def _plan_for(ids: tuple[str, ...]) -> type[Plan]:
    """Asked in this shape, a small model gives ids and does not copy the findings out."""
    findings = Annotated[list[Annotated[str, one_of(ids)]], at_most(6)]
    section = create_model("PlannedSection", __base__=PlannedSection, findings=findings)
    sections = Annotated[list[section], at_most(MOST_SECTIONS)]  # type: ignore[valid-type]
    return create_model("Plan", __base__=Plan, sections=sections)


def outline(turn: Work, known: dict[str, Finding], assumptions: dict[str, str]) -> Outline:
    plan = _plan(turn, known, assumptions) if turn.kit.model else None
    planned = _parts(turn, plan, known) if plan else []
    if plan and plan.sections and not planned:
        turn.post(Remark(text="Outline: the model's did not arrange the findings into sections."))
        plan = None
    proposed = [
        Change(assumption=change.assumption, value=change.value, reason=tidy(change.reason)[:200])
        for change in (plan.changes[:MOST_CHANGES] if plan else [])
        if change.assumption in assumptions
    ]
    return Outline(
        thesis=tidy(plan.thesis)[:600] if plan else "",
        sections=_with_standard_sections(turn, planned, known),
        changes=turn.kit.brief.changes.model_copy(update={"chief": proposed}),
        by_model=bool(plan),
    )


def _plan(turn: Work, known: dict[str, Finding], assumptions: dict[str, str]) -> Plan | None:
    standard = [(part.heading, part.findings) for part in _with_standard_sections(turn, [], known)]
    try:
        shape, items = _plan_for(tuple(known)), _background(turn, known)
        return ask(turn, "design", shape, items, findings=known, standard=standard, assumptions=assumptions.values())
    except Unusable as error:
        turn.post(Remark(text=f"Outline: {error}."))
        return None


def _parts(turn: Work, plan: Plan, known: dict[str, Finding]) -> list[Part]:
    parts: list[Part] = []
    free = dict(known)
    for planned in plan.sections:
        if findings := [free.pop(id) for id in planned.findings if id in free]:
            home = turn.kit.template.home(findings[0].id)
            assert home
            taken = any(part.section == home.id for part in parts)
            standard = turn.kit.say.sentence(findings[0].headline)[:-1] if taken else home.heading[turn.kit.brief.lang]
            parts.append(
                Part(
                    section=f"{home.id}-{findings[0].id}" if taken else home.id,
                    heading=tidy(planned.heading) or standard,
                    standard_heading=standard,
                    angle=tidy(planned.angle)[:400],
                    findings=[finding.id for finding in findings],
                )
            )
    return parts


def _background(turn: Work, known: dict[str, Finding]) -> list[str]:
    """Causal paths into the main moves, and the company's place in its industry."""
    at, knows, lines = turn.kit.at, turn.kit.knows, []
    for finding in [finding for finding in known.values() if finding.metric and finding.direction][:4]:
        moved = turn.kit.say("exhibit.node", name=at(finding.metric, finding.segment).name, way=finding.direction)
        for path in knows.paths(moved, at.ledger.company.id, limit=2):
            turn.saw(path.label)
            own = all(edge.evidence[0].company == at.ledger.company.id for edge in path.edges)
            steps = [
                path.edges[0].cause.name,
                *(f"{'->' if e.sign > 0 else 'offsets'} {e.effect.name}" for e in path.edges),
            ]
            lines.append(f"{' '.join(steps)} ({'said of this company' if own else 'said of others, not a fact here'})")
    if chain := knows.chain(at.ledger.company.id):
        turn.saw(knows.view.clearance)
        peers, inputs = [peer.name for peer in chain.peers[:5]], [supply.material for supply in chain.upstream[:5]]
        lines.append(f"Industry: {chain.industry}. Peers: {', '.join(peers)}. Inputs: {', '.join(inputs)}.")
    return lines


def _with_standard_sections(turn: Work, planned: list[Part], known: dict[str, Finding]) -> list[Part]:
    """Findings that the model did not place go where the template has them. Its sections take, in its own order, the
    places of those that they came from."""
    placed, waiting = {id for part in planned for id in part.findings}, iter(planned)
    sections, leftovers = list[Part](), dict[str, list[str]]()
    for standard in turn.kit.template.sections:
        heading = standard.heading[turn.kit.brief.lang]
        rest = [id for id in standard.findings if id in known and id not in placed]
        if homed := [part for part in planned if part.findings[0] in standard.findings]:
            sections += islice(waiting, len(homed))
            leftovers[standard.id] = [id for id in rest if known[id].materiality >= MINOR]
        elif rest:
            sections.append(Part(section=standard.id, heading=heading, standard_heading=heading, findings=rest))
    return [part.model_copy(update={"findings": part.findings + leftovers.get(part.section, [])}) for part in sections]

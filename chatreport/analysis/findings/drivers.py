"""Which parts of the business moved the total."""

from collections.abc import Iterator

from chatreport.analysis.findings.finding import Finding, finding, weight
from chatreport.analysis.findings.margins import STEADY
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study, rule


def parts(at: Line, axis: str) -> list[Line]:
    """Revenue by part, largest first. Products and segments tell one story, so "business" is the finer of the two."""
    axes = at.ledger.segments(at.period)
    names = max(axes.get("product", []), axes.get("segment", []), key=len) if axis == "business" else axes.get(axis, [])
    lines = [at("revenue", name) for name in names]
    return sorted(lines, key=lambda line: -line.level.value if line.level else 0)


@rule("by_business", "by_region")
def segments(study: Study) -> Iterator[Finding]:
    at = study.at
    if not (total := at("revenue").change):
        return
    way = 1 if total.value >= 0 else -1
    for axis in ("business", "region"):
        moves = sorted(
            ((way * line.change.value, line) for line in parts(at, axis) if line.change and line.growth),
            key=lambda move: -move[0],
        )
        if len(moves) > 1 and moves[0][0] > 0:
            yield _split(at, axis, [line for _, line in moves], way, moves[0][0] > way * total.value / 2)


def _split(at: Line, axis: str, lines: list[Line], way: int, dominant: bool) -> Finding:
    say, (lead, *rest) = at.say, lines
    share = lead.get("share")
    along, against = ([line for line in rest if line.direction == sign][:2] for sign in (way, -way))
    proof = [
        say.sentence(say("segments.lead", clause=lead.moved(yoy=True), share=share, change=lead.change)),
        say.sentence(*(line.moved() for line in along)),
        say.sentence(say("segments.against", clauses=say.list([line.moved() for line in against]))) if against else "",
    ]
    slots = {"name": lead.name, "growth": lead.growth, "change": lead.change}
    gist = say.sentence(say("gist.lead", **slots))
    watch = say("watch.concentration", name=lead.segment, share=share) if share and share.value > 0.5 else ""
    key = f"segments.{'most' if dominant else 'led'}_{'up' if way > 0 else 'down'}"
    if axis == "region":
        watch, key = "", "segments.everywhere" if way > 0 and all(line.direction > 0 for line in lines) else key
        gist = say.sentence(say("gist.region", **slots))
    found = finding(key, lead, 0.6 if axis == "region" else 0.85, proof, gist, watch, segment=lead.segment)
    return found.model_copy(update={"id": f"by_{axis}"})


@rule("bank_income", "bank_costs", "bank_credit")
def banking(study: Study) -> Iterator[Finding]:
    at = study.at
    say, spread, fees = at.say, at("net_interest_income"), at("noninterest_income")
    if at.ledger.company.sector != "bank":
        return
    if spread.change:
        lead = fees if fees.change and abs(fees.change.value) > abs(spread.change.value) else spread
        proof = [
            say.sentence(spread.moved(yoy=True), fees.moved()),
            say.sentence(at("loans").moved(yoy=True), at("deposits").moved()),
        ]
        gist = say.sentence(say("gist.income", way=lead.direction, what=lead.brief()))
        yield finding("bank_income.lead", lead, 0.85, proof, gist, way=lead.direction)
    if (ratio := at("cost_income_ratio")).change and abs(ratio.change.value) >= STEADY:
        proof = [say.sentence(at("noninterest_expense").moved(yoy=True), ratio.moved())]
        yield finding("bank_costs.moved", at("noninterest_expense"), weight(ratio), proof, way=ratio.direction)
    if (provision := at("credit_provision")).direction:
        watch = say("watch.credit", what=provision.brief()) if provision.direction > 0 else ""
        proof = [say.sentence(provision.moved(yoy=True) + provision.record())]
        gist = say.sentence(say("gist.booked", what=provision.brief()))
        yield finding("bank_credit.moved", provision, weight(provision), proof, gist, watch, way=provision.direction)

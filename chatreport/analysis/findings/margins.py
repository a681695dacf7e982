"""How much of the sales was kept, line by line down the income statement."""

from collections.abc import Iterator

from chatreport.analysis.findings.finding import Finding, finding, weight
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study, rule

SLIGHT = 0.005  # of revenue: too small an expense to mention
STEADY = 0.003  # a margin that moves by less has held


def expense_lines(at: Line) -> list[Line]:
    """The parts of operating expenses, as its income statement groups them."""
    split = [at("selling_expense"), at("admin_expense")]
    total = at("sga_expense")
    as_one = total.level and split[0].metric not in total.level.inputs
    lines = [at("rd_expense"), *([total] if as_one else split)]
    return [line for line in lines if line.level]


def _standing(margin: Line) -> float:
    """Every reader looks for the margins, however little they moved."""
    return 0.5 + weight(margin) / 2


def _gist(margin: Line) -> str:
    say = margin.say
    if not margin.direction:
        return say.sentence(margin.moved(yoy=True))
    return say.sentence(
        say("gist.came_in", name=margin.name, level=margin.level, move=margin.change, record=margin.record())
    )


@rule("gross")
def gross(study: Study) -> Iterator[Finding]:
    at = study.at
    say, margin, cost = at.say, at("gross_margin"), at("cost_of_revenue")
    if not (change := margin.change):
        return
    proof = [say.sentence(margin.moved(yoy=True) + margin.record())]
    steady = abs(change.value) < STEADY
    if cost.growth and (sales := at("revenue").growth) and not steady:
        proof.append(say.sentence(say("gross.costs", cost=cost.growth, sales=sales)))
    step = margin.get("change_qoq") if at.period.quarters == 1 else None
    if step and abs(step.value) >= STEADY:
        turning = not steady and step.value * change.value < 0
        proof.append(say("gross.turning" if turning else "gross.sequential", step=step))
    if steady:
        watch = ""
    elif change.value < 0:
        watch = say("watch.margin_down", level=margin.level)
    else:
        watch = say("watch.margin_high", level=margin.level) if margin.extreme()[0] > 0 else ""
    gist = _gist(margin)
    key = "steady" if steady else "moved"
    yield finding(f"gross.{key}", margin, _standing(margin), proof, gist, watch, way=change)


@rule("operating")
def operating(study: Study) -> Iterator[Finding]:
    at = study.at
    say, margin, lines = at.say, at("operating_margin"), expense_lines(at) or [at("operating_expenses")]
    if not (change := margin.change) or at.ledger.company.sector == "bank":
        return
    lines = sorted((x for x in lines if (part := x.get("share")) and part.value >= SLIGHT), key=weight, reverse=True)
    proof = [say.sentence(margin.moved(yoy=True) + margin.record())]
    if shares := [say("operating.share", clause=x.moved(), share=share) for x in lines if (share := x.get("share"))]:
        proof += [say.sentence(shares[0]), say.sentence(*shares[1:], joint="while")]
    if abs(change.value) >= STEADY and (top := at("gross_margin").change):
        below = change.value - top.value
        if min(abs(top.value), abs(below)) >= STEADY and top.value * below < 0:
            proof.append(say("operating.offset", top=top))
        else:
            proof.append(say("operating.from_gross" if abs(top.value) > abs(below) else "operating.from_costs"))
    sales, watch = at("revenue").growth, ""
    if lines and sales and (pace := lines[0].growth) and pace.value > max(sales.value, 0) + 0.05:
        watch = say("watch.costs", name=lines[0].name, pace=pace, sales=sales)
    gist = _gist(margin)
    if watch:
        gist += say("join.space") + say.sentence(say("gist.spending", what=lines[0].brief()))
    key = "steady" if abs(change.value) < STEADY else "moved"
    found = finding(f"operating.{key}", margin, _standing(margin), proof, gist, watch, way=change)
    costs = at("operating_expenses")
    yield found.model_copy(update={"metric": costs.metric, "direction": costs.direction})


@rule("below")
def below_the_line(study: Study) -> Iterator[Finding]:
    """Items between operating and net income, when they are large enough to mislead."""
    at = study.at
    say, other, tax, ended = at.say, at("non_operating_income"), at("tax_rate"), at("discontinued_income")
    pretax, taxed = at("pretax_income").level, 0.0
    if pretax and tax.change and all(line.level and 0 <= line.level.value < 0.6 for line in (tax, tax.year_ago)):
        taxed = min(1, 6 * abs(tax.change.value))
    effects = [(weight(other), other, other.direction), (taxed, tax, -tax.direction)]
    effects.append((weight(ended), ended, ended.direction))
    material = sorted((effect for effect in effects if effect[0] > 0.12), key=lambda effect: -effect[0])
    if not material:
        return
    size, lead, way = material[0]
    proof = [
        say.sentence(line.against() if sign == way else say("segments.against", clauses=line.against()))
        for _, line, sign in material
    ]
    if size > 0.4 and at("operating_income").level:
        proof.append(say("below.view"))
    gist = say.sentence(lead.against())
    watch = say("watch.below", name=lead.subject) if size > 0.4 and way > 0 else ""
    yield finding("below.moved", lead, 0.9 * size, proof, gist if size > 0.4 else "", watch, way=way)

"""What a group's accounts show: its growth, who is gaining, where the profit is, and the state of its cycle."""

from collections.abc import Iterator

from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.findings.results import change_of_pace
from chatreport.analysis.sector.members import Member, leaper, members, mover, ranked
from chatreport.analysis.sector.phrases import found, grew, moved, names, of_group, of_member, quoted, when, whose
from chatreport.analysis.sector.view import margin_drift
from chatreport.analysis.study import Study, rule

DOMINANT = 0.5  # of the group's revenue
SHIFT = 0.003  # a share that moves by less has held
STEADY = 0.02  # and so has a margin that moves by less than this part of itself
AHEAD = 0.10  # growth this far from revenue's is a change of pace
WARNINGS = {"inventory_ahead": "stocking", "contract_liabilities_behind": "thinning", "capex_ahead": "investing"}


@rule("scope")
def scope(study: Study) -> Iterator[Finding]:
    say, group = study.say, members(study)
    leader, out = group[0], [member.name for member in group if not member.summed]
    share = leader.figure("group_share")
    key = "alone" if len(group) - len(out) == 1 else "dominated" if share and share.value > DOMINANT else "spread"
    proof = [
        say("scope.covers", names=names((member.name for member in group), say, 8)),
        say.sentence(quoted(leader.name, share, study.at) + say("scope.mostly") * (key == "dominated")),
        say("scope.outside", names=names(out, say, 6)) if out else "",
    ]
    yield found(f"scope.{key}", study, 0.55, proof, leader=leader.name)


@rule("demand")
def demand(study: Study) -> Iterator[Finding]:
    say, sales, group = study.say, study.at, members(study)
    now, before = sales.growth, sales.previous.growth
    opening = of_group(sales, yoy=True)
    if now and before:
        opening = say("demand.after", clause=opening, before=before, when=when(sales.previous))
    proof = [say.sentence(opening)]
    gist = say("demand.gist", what=sales.brief(), when=when(sales))
    sign, count = sales.extreme("growth_yoy")
    if now and now.value > 0 and sign:
        proof.append(say("growth.extreme", sign=sign, count=say.number(count), spans=sales.spans))
    if sales.period.quarters == 1 and sales.trailing.growth:
        proof.append(say.sentence(say("demand.year", clause=sales.trailing.moved(), when=when(sales.trailing))))
    if (who := mover(study)) and (rest := sales.ledger.quote("rest_growth")):
        proof.append(say("demand.rest", rest=rest, who=who.name))
    if len(paces := ranked(group, "growth")) > 1:
        falling = [member.name for member, pace in reversed(paces) if pace.value < 0]
        key = "all_up" if not falling else "all_down" if len(falling) == len(paces) else "some_down"
        proof.append(say(f"demand.{key}", names=names(falling, say) if falling else ""))
    key = change_of_pace(now.value if now else None, before.value if before else None)
    yield found(f"demand.{'leap' if leaper(study) else key}", study, 1, proof, gist)


@rule("gaining")
def gaining(study: Study) -> Iterator[Finding]:
    say, group = study.say, members(study)
    paces, gains = ranked(group, "growth"), ranked(group, "share_gain")
    if len(paces) < 2:
        return
    (fastest, _), (slowest, _) = paces[0], paces[-1]
    assert fastest.year and slowest.year
    proof = [say.sentence(say("gaining.range", first=moved(fastest.year), last=moved(slowest.year)))]
    if not gains or gains[0][1].value < SHIFT:
        key = "gaining.steady" if gains else "gaining.fastest"
        yield found(key, study, 0.6, proof, _contrast(study, fastest, slowest), winner=fastest.name)
        return
    shifts = [
        say("gaining.share", whose=whose(member.name, say), now=gain.inputs["now"], before=gain.inputs["base"])
        for member, gain in (gains[0], gains[-1])
    ]
    (winner, _), (loser, _) = gains[0], gains[-1]
    proof = [say.sentence(shifts[0]), say.sentence(say("gaining.loser", clause=shifts[1])), *proof]
    key = "leap" if winner == leaper(study) else "leader" if winner is group[0] else "challenger"
    yield found(
        f"gaining.{key}", study, 0.9, proof, _contrast(study, winner, loser), winner=winner.name, loser=loser.name
    )


def _contrast(study: Study, *pair: Member) -> str:
    return study.say.sentence(*(grew(member.year) for member in pair if member.year), joint="while")


@rule("profit_pool")
def profit_pool(study: Study) -> Iterator[Finding]:
    say, group = study.say, members(study)
    margins, shares = ranked(group, "net_margin"), ranked(group, "profit_share")
    if len(margins) < 2:
        return
    spread = [
        of_member(member.year, say("profit_pool.margin", level=margin))
        for member, margin in (margins[0], margins[-1])
        if member.year
    ]
    proof = [say.sentence(say("profit_pool.range", first=spread[0], last=spread[1]))]
    key, top, gist = "margins", margins[0][0], ""
    if shares and (sales := shares[0][0].figure("group_share")):
        top, profit = shares[0]
        key = "outsized" if profit.value > sales.value + 0.05 else "with_scale" if top is group[0] else "margins"
        proof.insert(0, say("profit_pool.share", whose=whose(top.name, say), profit=profit, sales=sales))
        gist = say.sentence(quoted(top.name, profit, study.at))
    if losing := [member.name for member, margin in margins if margin.value < 0]:
        proof.append(say("profit_pool.losing", names=names(losing, say)))
    yield found(f"profit_pool.{key}", study, 0.8, proof, gist, top=margins[0][0].name if key == "margins" else top.name)


@rule("group_profit")
def group_profit(study: Study) -> Iterator[Finding]:
    say, at = study.say, study.at
    profit, net, gross, equity = at("net_income"), at("net_margin"), at("gross_margin"), at.trailing("roe")
    if not (profit.level and (change := net.change)):
        return
    opening = of_group(profit, yoy=True)
    proof = [say.sentence(opening), say.sentence(gross.moved() + gross.record(), net.moved() + net.record())]
    steady = not (drift := margin_drift(at)) or abs(drift.value) < STEADY or not net.direction
    if not steady and (top := gross.change):
        below = top.value * change.value <= 0 or abs(top.value) < abs(change.value) / 2
        proof.append(say("group_profit.below" if below else "group_profit.gross"))
    if equity.level:
        proof.append(say.sentence(equity.moved() if equity.period == at.period else of_group(equity)))
    key = "steady" if steady else "moved"
    gist = say.sentence(profit.moved(), net.moved())
    yield found(f"group_profit.{key}", study, 0.85, proof, gist, way=change)


@rule("cycle")
def cycle(study: Study) -> Iterator[Finding]:
    """Stocks, advance payments and capital spending against sales: all that accounts tell of supply and demand."""
    say, at = study.say, study.at
    stock, advances, spending = at("inventory"), at("contract_liabilities"), at.trailing("capex")
    if not (at.growth and (sales := at.trailing.growth)):
        return
    gaps = {
        line: line.growth.value - (sales if line is spending else at.growth).value
        for line in (stock, advances, spending)
        if line.growth and line.level and line.level.value > 0.01 * sales.inputs["now"].value
    }
    proof, verdicts = list[str](), list[str]()
    for line, gap in gaps.items():
        verdicts.append(f"{line.metric}_{'ahead' if gap > AHEAD else 'behind' if gap < -AHEAD else 'level'}")
        stated = line.moved(yoy=True) if proof and line.period == at.period else of_group(line, yoy=True)
        proof += [say.sentence(stated), say(f"cycle.{verdicts[-1]}")]
    if gaps:
        key = next((WARNINGS[verdict] for verdict in verdicts if verdict in WARNINGS), "calm")
        lead = next((line for line, verdict in zip(gaps, verdicts, strict=True) if verdict in WARNINGS), None)
        gist = say("cycle.gist", what=lead.brief(), when=when(lead)) if lead else ""
        yield found(f"cycle.{key}", study, 0.6, proof, gist)


@rule("group_lending")
def group_lending(study: Study) -> Iterator[Finding]:
    say, at = study.say, study.at
    lines = [line for line in map(at, ("loans", "deposits", "net_interest_income", "credit_provision")) if line.growth]
    if lines:
        first = of_group(lines[0], yoy=True)
        proof = [say.sentence(first), say.sentence(*(line.moved() for line in lines[1:]))]
        yield found("group_lending.moved", study, 0.6, proof, way=lines[0].growth)

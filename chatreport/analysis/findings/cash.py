"""Whether profit turned into cash, and where the cash went."""

from collections.abc import Iterator

from chatreport.analysis.findings.finding import Finding, finding, weight
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study, rule

HELD = ("cash", "short_term_investments", "debt")
OUTPACES = 0.10  # by this much faster than sales


def _financial(at: Line) -> bool:
    return at.ledger.company.sector in ("bank", "insurer")


def _over_the_year(at: Line, clause: str) -> str:
    if at.ledger.calendar.fiscal(at.period)[1] == 4:
        return at.say("line.for", when=at.trailing.when, clause=clause)
    return at.say("line.over", when=at.when, clause=clause)


@rule("cash")
def cash_flow(study: Study) -> Iterator[Finding]:
    at = study.at
    say, cash, capex, free = at.say, at("operating_cash_flow"), at("capex"), at("free_cash_flow")
    if _financial(at) or not cash.level:
        return
    proof = [say.sentence(cash.dated())]
    if free.level:
        proof.append(say.sentence(capex.moved(), free.moved()))
    view = ""
    # One quarter's cash flow swings with the dates of payments, so quality is judged over a year.
    year, key, watch = at.trailing, "up" if cash.direction > 0 else "down" if cash.direction else "reported", ""
    if (conversion := year("cash_conversion").level) and abs(conversion.value) < 5:  # else profit is next to nothing
        proof.append(say.sentence(_over_the_year(at, say("cash.conversion", conversion=conversion))))
        view = say("cash.backed" if conversion.value >= 0.9 else "cash.unbacked")
        if conversion.value < 0.8:
            watch = say("watch.conversion", clause=_over_the_year(at, say("cash.conversion", conversion=conversion)))
    sales = at("revenue").growth
    if sales and capex.growth and capex.growth.value > sales.value + 2 * OUTPACES and weight(capex) > 0.5:
        watch = say("watch.capex", pace=capex.growth, sales=sales)
        key = "absorbed" if cash.direction > 0 > free.direction else key
    if cash.level.value < 0:
        key = "negative"
    shown = say.list([line.brief() for line in (cash, free) if line.level])
    gist = say.sentence(say("gist.generated", what=shown, span=at.span)) + say("join.space") + view
    lead = capex if key == "absorbed" else cash
    yield finding(f"cash.{key}", lead, 0.8 if key in ("absorbed", "negative") else 0.55, proof, gist.strip(), watch)


@rule("working_capital")
def working_capital(study: Study) -> Iterator[Finding]:
    at = study.at
    say, sales, revenue = at.say, at("revenue").growth, at("revenue").level
    if _financial(at) or not (sales and revenue):
        return
    sizeable = [
        (line.growth.value - max(sales.value, 0), line)
        for line in map(at, ("inventory", "receivables"))
        if line.growth and line.level and line.level.value > 0.03 * revenue.value
    ]
    if not sizeable:
        return
    gap, lead = max(sizeable, key=lambda pair: pair[0])
    days = at("inventory_days" if lead.metric == "inventory" else "receivable_days")
    others = [line.moved() for _, line in sizeable if line is not lead]
    proof = [
        say.sentence(lead.moved(yoy=True), *others),
        say.sentence(days.against()) if days.change and abs(days.change.value) >= 2 else "",
    ]
    if gap > OUTPACES:
        watch = say(f"watch.{lead.metric}", pace=lead.growth, sales=sales)
        yield finding(
            "working_capital.building",
            lead,
            min(0.75, 0.3 + gap),
            proof,
            say.sentence(say("gist.tied_up", what=lead.brief())),
            watch,
        )
    else:
        yield finding("working_capital.contained", lead, 0.2, proof)


@rule("prepayments")
def prepayments(study: Study) -> Iterator[Finding]:
    """Where customers pay ahead, the balance says something of sales to come."""
    at = study.at
    say, ahead, sales, revenue = at.say, at("contract_liabilities"), at("revenue").growth, at("revenue").level
    if not (ahead.growth and ahead.level and sales and revenue) or ahead.level.value < 0.15 * revenue.value:
        return
    if abs(gap := ahead.growth.value - sales.value) > OUTPACES:
        proof = [say.sentence(ahead.moved(yoy=True), say("prepayments.sales", sales=sales), joint="while")]
        watch = say("watch.prepayments", level=ahead.level) if gap < 0 else ""
        yield finding(
            "prepayments.moved",
            ahead,
            min(0.7, 0.3 + abs(gap)),
            proof,
            say.sentence(say("gist.prepaid", what=ahead.brief())),
            watch,
            way=gap,
        )


@rule("payout")
def payout(study: Study) -> Iterator[Finding]:
    at = study.at
    say, year = at.say, at.trailing
    paid = [(line, fact) for line in map(year, ("buybacks", "dividends_paid")) if (fact := line.level) and fact.value]
    if not paid:
        return
    what = say.list([say("payout.item", name=line.name, level=fact) for line, fact in paid])
    spent, free, key = sum(fact.value for _, fact in paid), year("free_cash_flow").level, "paid"
    clause = say("payout.spent", what=what)
    proof = [say.sentence(_over_the_year(at, clause))]
    if free and not _financial(at):
        key = "covered" if spent <= free.value else "uncovered"
        proof = [say.sentence(_over_the_year(at, say("payout.out_of", clause=clause, free=free)))]
        # With a part of the cash missing, the rest would make the company look poorer than it is.
        if all(line.level or not line.year_ago.level for line in map(at, HELD)) and at("cash").level:
            held = [say("line.bare", name=x.name, level=x.level) for x in map(at, HELD) if x.level and x.level.value]
            proof.append(say.sentence(say("payout.held", when=at.when, what=say.list(held))))
    yield finding(f"payout.{key}", year, 0.45 if key == "uncovered" else 0.3, proof).model_copy(update={"metric": ""})

"""The rules that read a ledger as an analyst would. To add one, write a function and list it here."""

from chatreport.analysis.findings import cash, drivers, margins, market, results
from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.lines import Line
from chatreport.analysis.wording import capitalise

RULES = (
    results.growth,
    results.earnings,
    results.cumulative,
    results.expectations,
    drivers.segments,
    drivers.banking,
    margins.gross,
    margins.operating,
    margins.below_the_line,
    cash.cash_flow,
    cash.working_capital,
    cash.prepayments,
    cash.payout,
    market.shares,
)


def find(at: Line) -> list[Finding]:
    """The period's findings, the most material first."""
    found = sorted((finding for rule in RULES for finding in rule(at)), key=lambda finding: -finding.materiality)
    last = sorted(found, key=lambda finding: finding.id == "growth")  # its risk turns to another period
    if watched := [finding.watch for finding in last if finding.watch][:4]:
        headline, claim = at.say("risks.lead").split(" :: ")
        briefs, fulls = zip(*(watch.split(" :: ", 1) for watch in watched), strict=True)
        claim, gist = at.say.sentence(claim), at.say("risks.gist", what=at.say.list(list(briefs)))
        proof = [capitalise(full) for full in fulls]
        found.append(Finding(id="risks", materiality=0.5, headline=headline, claim=claim, proof=proof, gist=gist))
    return found

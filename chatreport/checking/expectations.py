"""A beat or a miss needs a recorded expectation."""

from collections.abc import Iterator
from itertools import takewhile

from chatreport.checking import lookup
from chatreport.checking.claims import Outcome
from chatreport.checking.lexicon import listed
from chatreport.checking.readings import Reading
from chatreport.checking.tokens import EXPECTATIONS, Token
from chatreport.ledger import Fact
from chatreport.ledger.facts import EXPECTED
from chatreport.ledger.notation import show

IN_LINE = 0.02  # how far from an expectation a result may still be said to meet it
RESULTS = ("revenue", "net_income", "eps_diluted", "operating_income", "gross_margin")


def judge(reading: Reading) -> Outcome | None:
    """None if the word compares with something else, or only names a risk."""
    token, subject = reading.token, reading.subject
    after = [each for each in reading.clause if each.start > token.start]
    rival = takewhile(lambda each: each.kind not in ("pronoun", "figure", "verb"), after[:8])
    party = next((each.kind for each in rival if each.kind in EXPECTATIONS), "")
    hypothetical = any(each.kind == "forecast" and each.start < token.start for each in reading.clause)
    risk = any(each.text in ("风险", "risk") for each in after) or (
        token.kind == "miss" and not subject.known and not token.text.isascii()  # 需求不及预期
    )
    if hypothetical or risk or not (party or token.kind in ("beat", "miss")):
        return None
    pairs = list(_recorded(reading, _statuses(party, after)))
    if not pairs:
        reason = "No expectation is on record to compare with. Drop the comparison, or cite a passage that makes it"
        return Outcome("unsupported", reason)
    if held := next((ends for actual, ends in pairs if _holds(token, actual, ends)), None):
        return Outcome("verified", fact=held[-1])
    actual, ends = pairs[0]
    against = " to ".join(map(show, ends))
    return Outcome(
        "wrong", f"{lookup.stated(subject.ledger, actual, token)}, against {against} ({ends[-1].status})", ends[-1]
    )


def _statuses(party: str, after: list[Token]) -> list[str]:
    if party in ("guidance", "estimate"):
        return [party]
    market = any(each.text.lower() in listed("market_views") for each in after)
    return [status for status in EXPECTED if not (market and status == "guidance")]


def _recorded(reading: Reading, statuses: list[str]) -> Iterator[tuple[Fact, list[Fact]]]:
    """Each result with what one party last expected of it: a value, or the ends of a range."""
    subject, ledger = reading.subject, reading.subject.ledger
    general = not subject.metrics or any(each.text in listed("results") for each in reading.clause)
    for metric in () if subject.qualifier else RESULTS if general else subject.metrics:
        for period in reading.periods[:1]:
            actual, recorded = ledger.get(metric, period), ledger.expected(metric, period)
            for status in statuses:
                theirs = [fact for fact in recorded if fact.status == status]
                latest = [fact for fact in theirs if fact.published == theirs[-1].published]
                if actual and latest:
                    yield actual, sorted(latest, key=lambda fact: fact.value)


def _holds(token: Token, actual: Fact, ends: list[Fact]) -> bool:
    low, high = ends[0].value, ends[-1].value
    within = low - IN_LINE * abs(low) <= actual.value <= high + IN_LINE * abs(high)
    if token.kind == "in_line":
        return within
    gap = actual.value - (low + high) / 2
    return gap > 0 if token.kind in ("beat", "above") else gap < 0

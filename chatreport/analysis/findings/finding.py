"""A finding: one thing worth saying about a period, with its proof."""

from pydantic import BaseModel

from chatreport.analysis.lines import Line
from chatreport.ledger import Period


class Finding(BaseModel):
    id: str  # report templates place it by this
    materiality: float  # about 1 for what would lead a note, and under 0.3 for what could go unsaid
    headline: str  # for a title: "revenue growth accelerates"
    title: str = ""  # a headline with a figure in it, if that makes the better title
    claim: str  # opens its paragraph
    proof: list[str]
    gist: str = ""  # its one sentence on page one
    watch: str = ""  # what would prove it wrong, or make it worse
    # The move whose cause is worth looking up
    metric: str = ""
    segment: str = ""
    direction: int = 0
    period: Period | None = None


def finding(
    key: str, line: Line, materiality: float, proof: list[str], gist: str = "", watch: str = "", **slots: object
) -> Finding:
    """`key` is "<id>.<variant>", and names the wording that holds "headline :: claim"."""
    headline, claim = line.say(key, name=line.name, span=line.span, when=line.when, **slots).split(" :: ")
    return Finding(
        id=key.partition(".")[0],
        materiality=round(materiality, 3),
        headline=headline,
        claim=line.say.sentence(claim),
        proof=[sentence for sentence in proof if sentence],
        gist=gist,
        watch=watch,
        metric=line.metric,
        segment=line.segment,
        direction=line.direction,
        period=line.period,
    )


def weight(line: Line) -> float:
    """A line's change against the profit that it could move, so that findings of any kind can be ranked together."""
    change, revenue = line.change, line("revenue").level
    if not (change and revenue):
        return 0
    profit = line("pretax_income").level or line("net_income").level
    amount = change.value * revenue.value if line.in_points else change.value
    return min(1, 6 * abs(amount) / max(abs(profit.value) if profit else 0, abs(revenue.value) / 10, 1))

"""What the shares cost."""

from collections.abc import Iterator

from chatreport.analysis.findings.finding import Finding, finding
from chatreport.analysis.study import Study, rule


@rule("shares")
def shares(study: Study) -> Iterator[Finding]:
    at = study.at
    say, quote = at.say, at.ledger.quote
    price, high, low, year = map(quote, ("price", "high_52w", "low_52w", "return_1y"))
    if not price or not 0 <= (price.period.end - at.period.end).days <= 400:  # or it is no verdict on these results
        return
    day = at.ledger.calendar.label(price.period, say.lang)
    worth = [
        say("shares.worth", name=at(metric).name, level=fact)
        for metric in ("market_cap", "pe_ttm", "pb")
        if (fact := quote(metric))
    ]
    closed = say("shares.closed", price=price, day=day)
    proof, key = (
        [say.sentence(say("shares.giving", clause=closed, what=say.list(worth)) if worth else closed)],
        "priced",
    )
    if high and low and high.value > low.value:
        place = (price.value - low.value) / (high.value - low.value)
        key = "high" if place > 0.8 else "low" if place < 0.2 else "middle"
        proof.append(say("shares.range", high=high, low=low))
    if year:
        proof.append(say("shares.total_return" if year.note else "shares.return", year=year))
    multiple = quote("pb" if at.ledger.company.sector == "bank" else "pe_ttm") or quote("pb")
    gist = say("gist.shares", price=price, name=at(multiple.metric).name, level=multiple) if multiple else ""
    gist += say("join.space") + say(f"gist.{key}") if gist and key in ("high", "low") else ""
    yield finding(f"shares.{key}", at, 0.35, proof, gist).model_copy(update={"metric": ""})

"""The company against its peers, over the same twelve months and at the same day's prices."""

from collections.abc import Iterator
from dataclasses import replace

from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.findings.long_run import claim, last_year
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study, calculation, rule
from chatreport.ledger import Fact, derive

HALF_YEAR, MONTH = 184, 31  # the furthest apart, in days, that year ends and prices may be
FEWEST = 2  # peers that make a median
DEAREST = 200  # a higher multiple says only that profit is next to nothing
STRETCHED = 60
MEDIANS = {"growth": "peer_growth", "margin": "peer_margin", "roe": "peer_roe", "pe_ttm": "peer_pe", "pb": "peer_pb"}


def aligned(study: Study) -> list[Line]:
    """Each peer's twelve months that end nearest to the subject's last year. One with none near is dropped."""
    end, lines = last_year(study).period, []
    for peer in map(study.of, study.peers):
        near = [peer.at(peer.ledger.calendar.shift(end, by, 4)) for by in (0, -1, 1, -2, 2)]
        near = [line for line in near if line.level and abs((line.period.end - end.end).days) <= HALF_YEAR]
        lines += sorted(near, key=lambda line: not line.growth)[:1]
    return lines


def margin_metric(study: Study) -> str:
    """Operating profit is not the same line for a bank, nor under every country's rules."""
    year = last_year(study)
    alike = all(
        (line.ledger.company.currency == "CNY") == (year.ledger.company.currency == "CNY") for line in aligned(study)
    )
    usual = year.ledger.company.sector in ("general", "reit") and year("operating_margin").level
    return "operating_margin" if usual and alike else "net_margin"


def figure(study: Study, line: Line, what: str) -> Fact | None:
    """`what` is a metric, "growth" or "margin"."""
    if what == "growth":
        return line("revenue").growth
    if what == "margin" or line.ledger.metrics[what].kind != "market":
        return line(margin_metric(study) if what == "margin" else what).level
    fact, price = line.ledger.quote(what), study.at.ledger.quote("price")
    if not fact or (price and abs((fact.period.end - price.period.end).days) > MONTH):
        return None
    return None if fact.unit == "times" and fact.value > DEAREST and line.ledger is not study.at.ledger else fact


def peer_figures(study: Study, what: str) -> list[Fact]:
    return [fact for line in aligned(study) if (fact := figure(study, line, what))]


def peer_median(study: Study, what: str) -> Fact | None:
    facts = sorted(peer_figures(study, what), key=lambda fact: fact.value)
    if len(facts) < FEWEST:
        return None
    inputs = {f"peer_{place}": fact for place, fact in enumerate(facts, 1)}
    low, high = (len(facts) + 1) // 2, len(facts) // 2 + 1
    formula = f"peer_{low}" if low == high else f"(peer_{low} + peer_{high}) / 2"
    priced = facts[0].period.start is None and facts[0].unit == "times"
    period = max((f.period for f in facts), key=lambda p: p.end) if priced else last_year(study).period
    median = derive(MEDIANS.get(what, what), period, facts[0].unit, formula, inputs, note="peer median")
    return replace(median, company=study.at.ledger.company.id)


@calculation
def medians(study: Study) -> Iterator[Fact]:
    if not study.is_industry:
        yield from filter(None, (peer_median(study, what) for what in MEDIANS))


def _pairs(study: Study, *wanted: str) -> dict[str, tuple[Fact, Fact]]:
    """The company's figure and the peers' median, where there are both."""
    found = {what: (figure(study, last_year(study), what), peer_median(study, what)) for what in wanted}
    return {what: (own, median) for what, (own, median) in found.items() if own and median}


def _side(own: Fact, median: Fact) -> int:
    gap = own.value - median.value
    return 0 if abs(gap) < max(0.005, 0.08 * abs(median.value)) else 1 if gap > 0 else -1


@rule("peer_standing")
def standing(study: Study) -> Iterator[Finding]:
    say, year, pairs = study.say, last_year(study), _pairs(study, "growth", "margin", "roe")
    names, name = [line.ledger.company.name for line in aligned(study)], year(margin_metric(study)).name
    if "margin" not in pairs:
        if names:
            yield claim("peer_standing.thin", year, 0.4, [say("peer_standing.only", names=say.list(names))])
        return
    said = {
        what: say(f"peer_standing.{what}", own=own, median=median, name=name, when=year.when)
        for what, (own, median) in pairs.items()
    }
    proof = list(map(say.sentence, said.values()))
    best = [what for what, (own, _) in pairs.items() if all(own.value > f.value for f in peer_figures(study, what))]
    if best:
        proof.append(say("peer_standing.unmatched", what=say.list([say(f"peer_standing.on_{what}") for what in best])))
    proof.append(say("peer_standing.group", names=say.list(names)))
    grows, earns = _side(*pairs["growth"]) if "growth" in pairs else 0, _side(*pairs["margin"])
    key = {(1, 1): "leader", (-1, -1): "laggard", (1, -1): "grower", (-1, 1): "earner", (0, 0): "middling"}.get(
        (grows, earns), "by_margin" if earns else "by_growth"
    )
    gist = say("peer_standing.gist", median=pairs["margin"][1], when=year.when)
    if margin_metric(study) != "operating_margin":  # page one has not given the company's own
        gist = say.sentence(say("record.in", when=year.when, clause=said["margin"]))
    if "growth" in pairs:
        gist += say("join.space") + say("peer_standing.growth_gist", median=pairs["growth"][1])
    yield claim(f"peer_standing.{key}", year, 0.9, proof, gist, way=earns or grows)


def yardstick(study: Study) -> str:
    """The multiple that the shares are best judged on."""
    ledger = study.at.ledger
    return "pe_ttm" if ledger.quote("pe_ttm") and ledger.company.sector not in ("bank", "insurer") else "pb"


@rule("peer_value")
def value(study: Study) -> Iterator[Finding]:
    say, year, multiple = study.say, last_year(study), yardstick(study)
    pairs = _pairs(study, multiple, "growth", "roe")
    if multiple not in pairs:
        return
    own, median = pairs.pop(multiple)
    name, theirs = year(multiple).name, year(median.metric).name
    proof = [say.sentence(say("peer_value.against", name=name, own=own, theirs=theirs, median=median))]
    dear, merit = _side(own, median), sum(_side(*pair) for pair in pairs.values())
    if multiple == "pe_ttm" and median.value > STRETCHED:
        proof.append(say("peer_value.stretched"))
    elif dear and len(pairs) == 2:
        proof.append(say(f"peer_value.{'mixed' if not merit else 'earned' if merit * dear > 0 else 'odd'}", way=dear))
    gist = say("peer_value.gist", theirs=theirs, median=median)
    yield claim(f"peer_value.{'apart' if dear else 'level'}", year, 0.6, proof, gist, way=dear)

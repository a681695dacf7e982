"""Three claims that the company's own record supports, each with the test that would break it."""

from collections.abc import Iterator

from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.findings.long_run import (
    Record,
    cash_is_whole,
    claim,
    conversion,
    last_year,
    record,
    stood,
    usual_cash,
    value,
)
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study, calculation, rule
from chatreport.ledger import Fact, derive

STALLED, BRISK, RAPID = 0.01, 0.05, 0.20  # growth in a year
APART = 0.03  # growth rates this far apart are different paces
HEAVY_DEBT = 4  # years of operating cash flow


def _recent(study: Study) -> Line:
    """The last twelve months, if they can be compared with the twelve before."""
    return study.at.trailing if study.at.trailing.growth else last_year(study)


def _over(line: Line, clause: str) -> str:
    if line.ledger.calendar.fiscal(line.period)[1] == 4:
        return line.say("record.in", when=line.when, clause=clause)
    return line.say("line.over", when=line.at(line.ledger.latest()).when, clause=clause)


def _thesis(key: str, line: Line, materiality: float, proof: list[str], gist: str) -> Finding:
    """Page one gets the figure and what follows from it. The test is left to the section."""
    return claim(key, line, materiality, proof, gist + line.say("join.space") + line.say(f"{key}_so"))


@calculation
def hurdle(study: Study) -> Iterator[Fact]:
    if not study.is_industry and (now := _recent(study).growth) and now.value > 0:
        yield derive("growth_hurdle", now.period.close, "ratio", "growth / 2", {"growth": now})


def _pace(usual: float, now: float, before: float, latest: float) -> str:
    if now < STALLED:
        if latest > BRISK:
            return "recovering"
        return "shrinking" if usual < -STALLED / 2 else "stalled" if usual > 2 * STALLED else "static"
    if latest < -STALLED or now < min(usual - APART, 0.7 * usual):
        if min(now, latest) > RAPID:
            return "cooling"
        return "slowing" if usual > 2 * STALLED else "static"
    if before < -STALLED and now > APART and usual < RAPID / 2:  # on a steep path, one bad year is a pause
        return "recovering"
    if now > RAPID:
        return "rapid"
    return "accelerating" if now > usual + APART else "compounding" if now > BRISK else "mature"


@rule("thesis_growth")
def growth(study: Study) -> Iterator[Finding]:
    at, recent, sales = study.at, _recent(study), record(last_year(study))
    if not (sales and (rate := sales.rate) and (now := recent.growth)):
        return
    say, latest, before = at.say, at.growth or now, recent.year_ago.growth or now
    key = _pace(rate.value, now.value, before.value, latest.value)
    proof = [
        say("thesis_growth.rate", rate=rate, span=sales.span),
        say.sentence(_over(recent, say("thesis_growth.grew", growth=now))),
    ]
    if at.period.quarters < 4 and abs(gap := latest.value - now.value) > APART:
        proof.append(say("thesis_growth.latest", gap=gap, growth=latest, when=at.when, span=at.span))
    proof.append(say(f"thesis_growth.{key}_view", hurdle=at.ledger.quote("growth_hurdle")))
    gist = say.sentence(_over(recent, recent.moved(yoy=True))) + say("join.space")
    gist += say("thesis_growth.gist", rate=rate, span=sales.span)
    yield _thesis(f"thesis_growth.{key}", recent, 1.5, proof, gist)


def profitability(year: Line) -> Record | None:
    """The measure that the company is best judged on."""
    metrics = ("roe", "net_margin") if year.ledger.company.sector in ("bank", "insurer") else ()
    return next(filter(None, (record(year(m)) for m in (*metrics, "operating_margin", "net_margin"))), None)


def _shape(margin: Record) -> tuple[str, Line]:
    """The story of a margin, and the year that is the test of it."""
    now, usual, before = value(margin.last), value(margin.typical), margin.years[-2]
    step = max(0.003, 0.06 * abs(usual))
    if now < 0:
        return "loss_easing" if now > value(before) else "loss", before
    if value(margin.high) - now > 2 * step and now > value(before) + step:
        return "rebuilding", before
    if now > usual + step:
        return "wider", margin.typical
    if now < usual - step or (margin.last == margin.low and value(margin.high) - now > 2 * step):
        return "thinner", margin.typical
    return "steady" if value(margin.high) - value(margin.low) < 5 * step else "cyclical", margin.low


@rule("thesis_margin")
def margins(study: Study) -> Iterator[Finding]:
    if not (margin := profitability(last_year(study))):
        return
    say, now = study.say, study.at(margin.last.metric)
    if now.trailing.level and now.period.end > margin.last.period.end:
        margin = Record([*margin.years, now.trailing])
    last, (key, test) = margin.last, _shape(margin)
    stands = _over(last, say("thesis_margin.was", name=last.name, level=last.level))
    proof = [say.sentence(stands)]
    if now.period.quarters < 4 and now.direction and now.metric != "roe":
        proof.append(say.sentence(say("thesis_margin.latest", clause=now.dated(), span=now.span)))
    if key in ("steady", "cyclical", "rebuilding") and last != margin.high:
        proof.append(say("thesis_margin.peak", name=last.name, level=margin.high.level, when=margin.high.when))
    proof.append(say(f"thesis_margin.{key}_view", name=test.name, level=test.level, when=test.when))
    other = margin.high if key in ("cyclical", "rebuilding") else test
    other = margin.first if other == last else other
    gist = say("thesis_margin.gist", clause=stands, level=other.level, when=other.when)
    yield _thesis(f"thesis_margin.{key}", last, 1.4, proof, say.sentence(gist))


def _use_of_cash(year: Line) -> tuple[str, list[Line]]:
    """What matters most about the cash, and the lines that show it."""
    cash, free, debt, profit = map(year, ("operating_cash_flow", "free_cash_flow", "net_debt", "net_income"))
    spare, spending = free if free.level else cash, record(year("capex_ratio"))
    paid = [line for line in map(year, ("buybacks", "dividends_paid")) if line.level and value(line) > 0]
    if debt.level and cash_is_whole(year) and value(debt) > HEAVY_DEBT * usual_cash(year) > 0:
        return "indebted", [debt, cash]
    if spending and value(spending.last) > max(1.3 * value(spending.typical), value(spending.typical) + 0.02):
        return "investing", [year("capex"), cash]
    if value(spare) <= 0:
        return "burning", [spare]
    if (backed := conversion(year)) and backed.value < 0.8:
        return "unbacked", [cash, profit]
    if profit.level and value(profit) < 0:
        return "despite_loss", [spare, year("stock_compensation")]
    if (returned := sum(map(value, paid))) > 0.5 * value(spare):
        share = returned / value(spare)
        return "overpaying" if share > 1.15 else "paying_all" if share > 0.95 else "returning", [spare, *paid]
    return "funded", [spare, year("capex")]


def _cash_claim(year: Line) -> Finding:
    say, (key, lines) = year.say, _use_of_cash(year)
    lead, *rest = [line for line in lines if line.level]
    proof = [say.sentence(lead.dated())]
    gist = say.sentence(stood(lead))
    if rest:
        beside = say.list([say("line.bare", name=line.name, level=line.level) for line in rest])
        proof.append(say("thesis_capital.beside", what=beside, when=year.when))
        gist = say("thesis_capital.gist", when=year.when, name=lead.name, level=lead.level, what=beside)
    proof.append(say(f"thesis_capital.{key}_view", name=lead.name))
    return _thesis(f"thesis_capital.{key}", year, 1.3, proof, gist)


@rule("thesis_capital")
def capital(study: Study) -> Iterator[Finding]:
    say, year = study.say, last_year(study)
    if credit := record(year("provision_ratio")):
        gap = value(credit.last) - value(credit.typical)
        key = "credit_high" if gap > 0.02 else "credit_low" if gap < -0.02 else "credit_normal"
        test = credit.high if key == "credit_normal" else credit.typical
        view = say(f"thesis_capital.{key}_view", name=test.name, level=test.level, when=test.when)
        gist = say.sentence(year("credit_provision").dated())
        yield _thesis(f"thesis_capital.{key}", year, 1.3, [say.sentence(stood(credit.last)), view], gist)
    elif year("operating_cash_flow").level and year.ledger.company.sector in ("general", "reit"):
        yield _cash_claim(year)
    elif (paid := year("payout_ratio")).level and value(paid) > 0:
        key = "covered" if value(paid) < 0.8 else "stretched"
        proof = [
            say.sentence(say("record.in", when=year.when, clause=paid.against())),
            say(f"thesis_capital.{key}_view"),
        ]
        yield _thesis(f"thesis_capital.{key}", year, 1.3, proof, say.sentence(year("dividends_paid").dated()))

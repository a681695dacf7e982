"""The record of growth, margins and returns: how the company got to where it is."""

import math
from collections.abc import Iterator

from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.findings.long_run import Record, claim, last_year, record, value
from chatreport.analysis.findings.margins import STEADY, expense_lines
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study, rule

SAME_RATE = 0.015


@rule("record_growth")
def growth(study: Study) -> Iterator[Finding]:
    say, year = study.say, last_year(study)
    if not (sales := record(year)):
        return
    proof, key = [say.sentence(sales.path()), _unevenness(sales)], "sales"
    if profit := record(year("net_income")):
        proof.append(say.sentence(profit.path()))
        if any(value(line) < 0 for line in profit.years):
            key = "losses" if value(profit.high) > 0 else "never"
        elif (rate := profit.rate) and sales.rate and profit.first.period == sales.first.period:
            gap = rate.value - sales.rate.value
            key = "fallen" if rate.value < 0 else "level" if abs(gap) < SAME_RATE else "ahead" if gap > 0 else "behind"
            eps = record(year("shares_diluted")) and record(year("eps_diluted"))  # else a split may be unseen
            each = eps.rate if eps and eps.first.period == profit.first.period else None
            if each and abs(each.value - rate.value) > max(SAME_RATE / 2, abs(rate.value) / 20):
                proof.append(
                    say("record_growth.per_share", rate=rate, each=each, span=sales.span, gap=each.value - rate.value)
                )
            else:
                proof.append(say("record_growth.rate", rate=rate, span=sales.span))
    yield claim(f"record_growth.{key}", year, 0.8, proof, way=sales.move)


def _unevenness(sales: Record) -> str:
    steps = sorted(((line.growth.value, line) for line in sales.years[1:] if line.growth), key=lambda step: step[0])
    if len(steps) < 3 or steps[-1][0] < 0:
        return ""
    (low, worst), (high, best) = steps[0], steps[-1]
    key = "uneven" if high - low > 0.1 else "even" if low >= 0 else "narrow"
    return best.say(f"record_growth.{key}", high=best.growth, best=best.when, low=worst.growth, worst=worst.when)


def expense_ratios(year: Line) -> list[Line]:
    ratios = [year(line.metric.replace("_expense", "_ratio")) for line in expense_lines(year)]
    return [ratio for ratio in ratios if ratio.level and value(ratio) >= 0.002]


@rule("record_margins")
def margins(study: Study) -> Iterator[Finding]:
    say, year = study.say, last_year(study)
    if year.ledger.company.sector == "bank" or not (operating := record(year("operating_margin"))):
        return
    costs = [each.since(operating.first) for each in map(record, expense_ratios(year)) if each]
    costs = sorted(costs, key=lambda each: -abs(each.move))[:2]
    proof, key = [say.sentence(operating.path())], "moved"
    if gross := record(year("gross_margin")):
        gross = gross.since(operating.first)
        proof.append(say.sentence(gross.step()))
        below = operating.move - gross.move
        if gross.first.period == operating.first.period and max(abs(gross.move), abs(below)) >= STEADY:
            key = "gross" if abs(gross.move) > abs(below) else "overheads"
            if gross.move * below < 0 and min(abs(gross.move), abs(below)) > max(STEADY, abs(operating.move) / 3):
                key = "offset"
    proof.append(say.sentence(*(each.step() for each in costs if abs(each.move) >= STEADY), joint="while"))
    way = gross.move if gross and key == "offset" else operating.move
    held = abs(operating.move) < max(STEADY, 0.04 * abs(value(operating.first)))
    if key in ("gross", "overheads") and not held and min(map(value, (operating.first, operating.last))) > 0:
        proof.append(say(f"record_margins.{key}_view", way=way))
    key = "held" if held and key != "offset" else key
    yield claim(f"record_margins.{key}", year, 0.7, proof, way=way)


def dupont_lines(year: Line) -> list[Line]:
    financial = year.ledger.company.sector in ("bank", "insurer")
    return [*map(year, ("roa",) if financial else ("net_margin", "asset_turnover")), year("equity_multiplier")]


@rule("record_returns")
def returns(study: Study) -> Iterator[Finding]:
    say, year = study.say, last_year(study)
    if not (roe := record(year("roe"))):
        return
    factors = [Record([line.at(roe.first.period), line]) for line in dupont_lines(year)]
    proof, key, lever = [say.sentence(roe.path())], "low" if value(roe.last) < 0.08 else "fair", year
    key = "high" if value(roe.last) > 0.18 else "negative" if value(roe.last) < 0 else key
    if all(line.level and value(line) > 0 for factor in factors for line in factor.years):
        pulls = {math.log(value(each.last) / value(each.first)): each for each in factors}
        way = 1 if roe.move > 0 else -1
        pull = max(pulls, key=lambda pull: way * pull)
        if abs(roe.move) > 0.01 and way * pull > 0:
            key, lever = "moved", pulls[pull].last
            proof.append(say.sentence(pulls.pop(pull).path()))
            against = min(pulls, key=lambda pull: way * pull, default=0)
            if way * against < -0.05:
                proof.append(say.sentence(say("segments.against", clauses=pulls[against].path())))
    if (gearing := year("equity_multiplier")).level and value(gearing) > 4 and len(factors) > 2 and roe.last.level:
        proof.append(say("record_returns.geared"))
    yield claim(f"record_returns.{key}", year, 0.6, proof, way=roe.move, factor=lever.subject)


@rule("record_lending", "record_efficiency")
def banking(study: Study) -> Iterator[Finding]:
    say, year = study.say, last_year(study)
    spread, other, loans, deposits, costs, credit = (
        record(year(metric))
        for metric in (
            *("net_interest_income", "noninterest_income", "loans", "deposits"),
            *("cost_income_ratio", "credit_provision"),
        )
    )
    if spread and (share := spread.last.get("share")):
        proof = [
            say("record_lending.share", share=share, when=year.when),
            say.sentence(*(each.step() for each in (spread, other) if each), joint="while"),
            say.sentence(*(each.step() for each in (loans, deposits) if each)),
        ]
        yield claim(f"record_lending.{'spread' if share.value > 0.6 else 'mixed'}", year, 0.8, proof)
    if costs:
        proof = [say.sentence(costs.path()), say.sentence(credit.step()) if credit else ""]
        yield claim(
            f"record_efficiency.{'moved' if abs(costs.move) > 0.01 else 'held'}", year, 0.6, proof, way=costs.move
        )

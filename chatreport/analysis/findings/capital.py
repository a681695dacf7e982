"""The record of cash: whether profit became cash, what was tied up, what is owed and what was paid out."""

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
from chatreport.analysis.study import Study, rule

DAYS = ("inventory_days", "receivable_days", "payable_days")


@rule("record_cash")
def cash(study: Study) -> Iterator[Finding]:
    say, year = study.say, last_year(study)
    if year.ledger.company.sector in ("bank", "insurer") or not (flow := record(year("operating_cash_flow"))):
        return
    proof, key = [say.sentence(flow.path())], "positive" if value(flow.low) > 0 else "uneven"
    if backed := conversion(year):
        key = "backed" if backed.value >= 0.95 else "mostly" if backed.value >= 0.8 else "unbacked"
        proof.append(say("record_cash.conversion", level=backed))
    if (spending := year("capex_ratio")).level and (free := year("fcf_margin")).level:
        proof.append(say("record_cash.left", spending=spending.level, free=free.level, when=year.when))
    if (grants := year("stock_compensation")).level and value(flow.last) > 0 and value(grants) > value(flow.last) / 5:
        proof.append(say("record_cash.grants", level=grants.level))
    yield claim(f"record_cash.{key}", year, 0.7, proof)


def _tied(days: Record) -> float:
    return -days.move if days.last.metric == "payable_days" else days.move


@rule("record_days")
def working_capital(study: Study) -> Iterator[Finding]:
    say, year = study.say, last_year(study)
    days = [each for each in (record(year(metric)) for metric in DAYS) if each and value(each.high) >= 5]
    if not days:
        return
    start = min(days, key=lambda each: each.intervals).first
    days = sorted((each.since(start) for each in days), key=lambda each: -abs(each.move))
    tied = sum(map(_tied, days))
    moved = abs(tied) > max(3, 0.05 * max(value(each.first) for each in days))
    proof: list[str] = []
    for each in sorted((each for each in days[:2] if abs(each.move) >= 2), key=lambda each: _tied(each) * tied < 0):
        against = proof and _tied(each) * tied < 0
        proof.append(say.sentence(say("segments.against", clauses=each.path()) if against else each.path()))
    ahead = record(year("contract_liabilities"))
    if ahead and (share := ahead.last.get("share")) and share.value > 0.08:
        proof.append(say.sentence(say("record_days.prepaid", clause=ahead.path())))
    if proof:
        yield claim(f"record_days.{'moved' if moved else 'held'}", year, 0.5, proof, way=tied)


@rule("record_debt")
def debt(study: Study) -> Iterator[Finding]:
    say, year = study.say, last_year(study)
    if year.ledger.company.sector in ("bank", "insurer") or not (gearing := record(year("liabilities_to_assets"))):
        return
    owed, held, flow = map(year, ("debt", "liquid_assets", "operating_cash_flow"))
    key = "moved" if abs(gearing.move) > 0.02 else "held"
    proof = [say.sentence(gearing.path() if key == "moved" else stood(gearing.last))]
    if owed.level and held.level and cash_is_whole(year):
        proof.insert(0, say("record_debt.position", when=year.when, owed=owed.level, held=held.level))
        net = value(owed) - value(held)
        if net <= 0:
            key = "net_cash"
        elif flow.level:
            key = "light" if net < usual_cash(year) else "moderate" if net < 3 * usual_cash(year) else "heavy"
    yield claim(f"record_debt.{key}", year, 0.8 if key == "heavy" else 0.5, proof, way=gearing.move)


@rule("record_payout")
def payout(study: Study) -> Iterator[Finding]:
    say, year = study.say, last_year(study)
    paid, bought, count, each = map(year, ("dividends_paid", "buybacks", "shares_diluted", "dividend_per_share"))
    dividends, buybacks = (value(line) if line.level else 0 for line in (paid, bought))
    shares, per_share, proof = record(count), record(each), []
    shrink = shares.move / value(shares.first) if shares and value(shares.first) else 0
    if per_share and dividends and value(per_share.first) > 0 and per_share.move:
        proof.append(say.sentence(per_share.path()))
    if dividends and (ratio := year("payout_ratio")).level:
        proof.append(say.sentence(stood(ratio)))
    if shares and abs(shrink) > 0.02:
        proof.append(say.sentence(shares.step() if proof else shares.path()))
    if per_share and dividends and per_share.move < 0 and value(per_share.last) < 0.9 * value(per_share.years[-2]):
        key = "cut"
    elif shrink > 0.02:
        key = "diluted_anyway" if buybacks else "diluted"
    elif buybacks > dividends:
        key = "buybacks" if shrink < -0.02 else "standing_still" if shares else "paid"
    else:
        key = "dividends" if dividends else "paid"
    if proof:
        yield claim(f"record_payout.{key}", year, 0.5, proof)

"""What would prove us wrong, and what it would cost. Most triggers are things that have happened to this company."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from chatreport.analysis.findings.business import split
from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.findings.long_run import claim, last_year, record, stood, value
from chatreport.analysis.findings.multiples import MEDIANS
from chatreport.analysis.findings.peers import yardstick
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study, calculation, rule
from chatreport.ledger import Fact, derive

SLIGHT = 0.02  # of profit


@dataclass(frozen=True)
class Stress:
    risk: str
    trigger: str
    effect: Fact  # the share of profit, or of the price, that is lost
    precedent: str = ""  # the year in which it happened

    @property
    def on_price(self) -> bool:
        return self.effect.metric == "price"


def _stress(
    key: str, line: Line, formula: str, given: dict[str, Fact | None], metric: str = "profit_hit"
) -> Iterator[Stress]:
    inputs = {name: fact for name, fact in given.items() if fact}
    if len(inputs) == len(given):
        effect = replace(derive(metric, line.ledger.latest().close, "ratio", formula, inputs), segment="", axis="")
        level = line.ledger.quote(line.metric) if metric == "price" else line.level
        said = line.say(f"stresses.{key}", name=line.subject, segment=line.segment, level=level, when=line.when)
        risk, trigger = said.split(" :: ")
        if effect.value > SLIGHT:
            yield Stress(risk, trigger, effect, stood(line) if "then" in given else "")


def _on_profit(study: Study) -> Iterator[Stress]:
    year = last_year(study)
    profit, sales = year("pretax_income").level, year("revenue").level
    if not (profit and profit.value > 0):
        return
    size = {"revenue": sales, "pretax_income": profit}
    for key, metric in (("credit", "provision_ratio"), ("costs", "cost_income_ratio")):
        if ratio := record(year(metric)):
            ends = {"now": ratio.last.level, "then": ratio.high.level}
            yield from _stress(key, ratio.high, "(then - now) * revenue / pretax_income", ends | size)
    if year.ledger.company.sector not in ("bank", "insurer") and (margin := record(year("operating_margin"))):
        worst = margin.low if value(margin.low) > 0 else margin.typical
        if value(worst) < 0.95 * value(margin.last):
            ends = {"now": margin.last.level, "then": worst.level}
            yield from _stress("margin", worst, "(now - then) * revenue / pretax_income", ends | size)
        else:
            yield from _stress("prices", year, "0.02 * revenue / pretax_income", size)
    gross = {"gross_profit": year("gross_profit").level, "pretax_income": profit}
    if (parts := split(study, "business")) and (share := parts[0].get("share")) and share.value > 0.3:
        yield from _stress("part", parts[0], "0.1 * share * gross_profit / pretax_income", {"share": share} | gross)
    else:
        yield from _stress("demand", year, "0.05 * gross_profit / pretax_income", gross)
    spread = {"net_interest_income": year("net_interest_income").level, "pretax_income": profit}
    yield from _stress("spread", year, "0.05 * net_interest_income / pretax_income", spread)
    yield from _stress(
        "rates", year, "0.01 * debt / pretax_income", {"debt": year("debt").level, "pretax_income": profit}
    )


def stresses(study: Study) -> list[Stress]:
    """The costliest to profit first, then the risk to the multiple."""
    at, metric = study.at, yardstick(study)
    given = {"median": at.ledger.quote(MEDIANS[metric]), "now": at.ledger.quote(metric)}
    rating = _stress("multiple", at(MEDIANS[metric]), "1 - median / now", given, "price")
    return [*sorted(_on_profit(study), key=lambda stress: -stress.effect.value), *rating]


@calculation
def largest_hit(study: Study) -> Iterator[Fact]:
    if not study.is_industry:
        yield from [stress.effect for stress in stresses(study) if not stress.on_price][:1]


@rule("stresses")
def risks(study: Study) -> Iterator[Finding]:
    say, year, found = study.say, last_year(study), stresses(study)
    if found and not (worst := found[0]).on_price:
        proof = [
            say("stresses.precedent", clause=worst.precedent) if worst.precedent else "",
            say("stresses.costliest", hit=worst.effect),
            say("stresses.wiped_out") if worst.effect.value > 1 else "",
        ]
        gist = say("stresses.gist", what=say.list([stress.risk for stress in found]), hit=worst.effect)
        yield claim("stresses.found", year, 0.8, proof, gist, risk=worst.risk)
    elif (profit := year("net_income")).level and value(profit) < 0:
        held = year("liquid_assets")
        proof = [say("stresses.loss", level=profit.level, when=year.when)]
        proof.append(say("stresses.cushion", level=held.level) if held.level else "")
        yield claim("stresses.losing", year, 0.8, proof, say("stresses.losing_gist"))

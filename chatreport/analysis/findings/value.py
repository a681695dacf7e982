"""What the forecast makes the shares worth, the rating that follows, and why there is none where there is none."""

from collections.abc import Iterator

from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.findings.forecast import forecasting
from chatreport.analysis.findings.long_run import claim
from chatreport.analysis.study import Study, rule
from chatreport.analysis.wording import capitalise
from chatreport.ledger import Fact
from chatreport.modelling import Model
from chatreport.modelling.words import words

SCALE = ("sell", "hold", "buy")
MOSTLY_TERMINAL = 0.7
CLOSE = 0.01  # between what the price implies and what we assume


def rated(study: Study) -> Model | None:
    return study.model if study.model.target else None


def rating_name(study: Study, rating: str | None) -> str:
    return words(f"rating.{rating}")[study.say.lang] if rating else study.say("call.unrated")


def prior_target(study: Study) -> Fact | None:
    said = study.earlier.facts(study.at.ledger, study.dossier.splits, study.say.lang) if study.earlier else []
    return next((fact for fact in said if fact.metric == "prior_target_price"), None)


def standing(study: Study, model: Model) -> str:
    """How the rating stands to the last note's: first, kept, raised or cut."""
    if not (study.earlier and study.earlier.rating and model.rating):
        return "first"
    step = SCALE.index(model.rating) - SCALE.index(study.earlier.rating)
    return "raised" if step > 0 else "cut" if step < 0 else "kept"


def _sentences(study: Study, model: Model, *wanted: str) -> list[str]:
    """Each of `wanted` is a wording's key and the lines that it states. It is said if the model has them all."""
    said = []
    for key, *lines in map(str.split, wanted):
        if all(facts := [model.get(line) for line in lines]):
            said.append(study.say(key, **dict(zip(lines, facts, strict=True))))
    return said


@rule("valuation")
def valuation(study: Study) -> Iterator[Finding]:
    if not (model := rated(study)):
        return
    proof = _sentences(
        study,
        model,
        "valuation.rates wacc terminal_growth",
        "valuation.bridge enterprise_value equity_value",
        "valuation.returns sustainable_roe cost_of_equity target_pb valued_book",
        "valuation.rolled target_price",
        "valuation.multiples target_pe forward_pe",
    )
    if (share := model.get("terminal_share")) and share.value > MOSTLY_TERMINAL:
        proof.append(study.say("valuation.distant", share=share))
    method = "flows" if model.get("wacc") else "book"
    yield claim(f"valuation.{method}", study.at, 0.8, proof, value=model.get("fair_value"))


@rule("no_target")
def no_target(study: Study) -> Iterator[Finding]:
    if study.model.refusals and not rated(study):
        why = capitalise(study.model.why_no_target(study.say.lang))
        yield claim("no_target.refused", study.at, 0.9, [why], why)


@rule("scenarios")
def scenarios(study: Study) -> Iterator[Finding]:
    model = rated(study)
    if not (model and (bull := model.get("bull_value")) and (bear := model.get("bear_value"))):
        return
    price = model.book["price"].value
    key = "above" if price > bull.value else "below" if price < bear.value else "within"
    proof = [study.say("scenarios.values", bull=bull, bear=bear), study.say("scenarios.method")]
    yield claim(f"scenarios.{key}", study.at, 0.6, proof)


@rule("implied")
def implied(study: Study) -> Iterator[Finding]:
    if not ((model := forecasting(study)) and model.has_fresh_price):
        return
    for theirs, ours in (("implied_growth", "assumed_growth"), ("implied_roe", "sustainable_roe")):
        if (priced := model.get(theirs)) and (assumed := model.get(ours)):
            gap = priced.value - assumed.value
            proof = _sentences(study, model, f"implied.{theirs} {theirs} {ours}", "implied.rate implied_return wacc")
            key = "level" if abs(gap) < CLOSE else "apart"
            names = {"name": study.at(theirs).name, "own": study.at(ours).name}
            gist = "" if model.rating == "hold" else study.say("implied.brief", priced=priced, assumed=assumed, **names)
            yield claim(f"implied.{key}", study.at, 0.6, proof, gist, way=gap)


@rule("rating")
def rating(study: Study) -> Iterator[Finding]:
    if not (model := rated(study)):
        return
    say, price, prior = study.say, model.book["price"], prior_target(study)
    upside, name = model.book["upside"], rating_name(study, model.rating)
    target = say("rating.target", target=model.target, price=price, upside=upside)
    before = say("rating.prior", prior=prior) if prior else ""
    status = say("rating.approved" if model.approved_by else "rating.implied")
    gist = say("rating.brief", target=model.target, upside=upside)
    gist += say("join.space") + say("rating.brief_prior", prior=prior) if prior else ""
    yield claim(f"rating.{standing(study, model)}", study.at, 1, [target, before, status], gist, rating=name)

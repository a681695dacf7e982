"""What we forecast, what it rests on, and how it has moved since the last note."""

from collections.abc import Iterator
from dataclasses import replace

from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.findings.long_run import claim
from chatreport.analysis.study import Study, calculation, rule
from chatreport.ledger import Fact, derive
from chatreport.ledger.notation import show
from chatreport.modelling import Model

STEADY = 0.02  # a smaller change in the growth rate is no change of pace
UNMOVED = 0.005  # a smaller revision is none
MARGINS = ("gross_margin", "operating_margin", "cost_income_ratio", "net_margin")
REVISED = {"revenue": "revenue_revision", "net_income": "profit_revision"}


def forecasting(study: Study) -> Model | None:
    return study.model if study.model.years else None


def _label(study: Study, year: int) -> str:
    return study.say("forecast.year", label=study.at.at(study.at.ledger.calendar.period(year)).when)


def _slashed(study: Study, texts: list[str]) -> str:
    """Chinese gives a shared unit once: 120.5/131.2/140.0亿元."""
    units = {text.lstrip("-0123456789,.") for text in texts}
    if study.say.lang == "zh" and len(units) == 1 and units != {"%"}:
        texts = [*(text.removesuffix(*units) for text in texts[:-1]), texts[-1]]
    return "/".join(texts)


def _years(study: Study, model: Model) -> dict[str, str]:
    labels = [_label(study, year) for year in model.years]
    return {"first": labels[0], "last": labels[-1], "years": _slashed(study, labels)}


def _run(study: Study, model: Model, line: str) -> str:
    values = [show(fact, study.say.lang) for year in model.years if (fact := model.get(line, year))]
    return _slashed(study, values) if len(values) == len(model.years) else ""


def _forecast_of(study: Study, model: Model, *lines: str) -> str:
    say, runs = study.say, {line: _run(study, model, line) for line in lines}
    said = [say("forecast.line", name=study.at(line).name, values=values) for line, values in runs.items() if values]
    return say(
        "forecast.run",
        what=say.list(said) if say.lang == "en" else say("join.pause").join(said),
        **_years(study, model),
    )


def _course(model: Model) -> str:
    book, first, last = model.book, model.years[0], model.years[-1]
    growth, before = book["revenue_growth", first].value, book.get("revenue_growth", book.base)
    if book["net_income", first].value <= 0:
        return "loss"
    if growth < 0:
        return "dip" if book["revenue_growth", last].value > 0 else "decline"
    if before is None or before.value < 0:
        return "recovery" if before else "growth"
    return "steady" if abs(growth - before.value) < STEADY else "faster" if growth > before.value else "slower"


@rule("forecast")
def forecast(study: Study) -> Iterator[Finding]:
    if not (model := forecasting(study)):
        return
    say, when = study.say, _years(study, model)
    pace = say("forecast.pace", growth=model.get("revenue_growth", model.years[0]), **when)
    rest = say("forecast.rest", growth=growth) if (growth := model.get("remaining_growth")) else ""
    gist = _forecast_of(study, model, "net_income", "eps_diluted")
    proof = [_forecast_of(study, model, "revenue", "net_income", "eps_diluted"), pace, rest]
    yield claim(f"forecast.{_course(model)}", study.at, 0.8, proof, gist, **when)


@rule("assumptions")
def assumptions(study: Study) -> Iterator[Finding]:
    if not (model := forecasting(study)):
        return
    say, when, proof = study.say, _years(study, model), []
    for line in [line for line in MARGINS if model.get(line, model.book.base) and _run(study, model, line)][:2]:
        values, past = _run(study, model, line), model.book[line, model.book.base]
        year = study.at.at(past.period).when
        proof.append(say("assumptions.margin", name=study.at(line).name, values=values, past=past, year=year, **when))
    if tax := model.get("tax_rate", model.years[-1]):
        proof.append(say("assumptions.tax", name=study.at("tax_rate").name, rate=tax, **when))
    whose = {each.whose for each in model.assumptions}
    proof += [say(f"assumptions.{each}") for each in ("analyst", "chief") if each in whose]
    yield claim(f"assumptions.{'record' if whose == {'default'} else 'views'}", study.at, 0.55, proof)


def revised(study: Study) -> dict[tuple[str, int], tuple[Fact, Fact]]:
    """The last note's estimate and today's, by metric and year, where there are both."""
    if not (study.earlier and (model := forecasting(study))):
        return {}
    said = study.earlier.facts(study.at.ledger, study.dossier.splits, study.say.lang)
    years = {model.book.period(year): year for year in model.years}
    old = {(fact.metric, years[fact.period]): fact for fact in said if fact.period in years}
    return {cell: (fact, new) for cell, fact in old.items() if (new := model.get(*cell))}


def revision(old: Fact, new: Fact) -> Fact | None:
    """Points for a margin. There is no percentage change in a loss."""
    unit, formula = ("points", "new - old") if old.unit == "ratio" else ("ratio", "new / old - 1")
    if unit == "ratio" and min(old.value, new.value) <= 0:
        return None
    metric = REVISED.get(new.metric, "estimate_revision")
    return replace(derive(metric, new.period, unit, formula, {"new": new, "old": old}), status="estimate")


@calculation
def nearest_revisions(study: Study) -> Iterator[Fact]:
    pairs = revised(study)
    nearest = min((year for _, year in pairs), default=0)
    for metric in REVISED:
        if (metric, nearest) in pairs and (fact := revision(*pairs[metric, nearest])):
            yield replace(fact, period=study.at.period.close)


@rule("revisions")
def revisions(study: Study) -> Iterator[Finding]:
    say, moves = study.say, list(nearest_revisions(study))
    if not (moves and study.earlier):
        return
    year = min(year for _, year in revised(study))
    when = {"year": _label(study, year), "day": study.earlier.day}
    what = say.list([say(f"revisions.{move.metric}", move=move) for move in moves])
    moved = max(abs(move.value) for move in moves) >= UNMOVED
    key = "kept" if not moved else "mixed" if moves[0].value * moves[-1].value < 0 else "moved"
    proof = [say("revisions.since" if moved else "revisions.same", what=what, **when)]
    yield claim(f"revisions.{key}", study.at, 0.85 if moved else 0.55, proof, way=moves[-1])

"""What to do about a group: the stance, what is priced in, the preferred stocks, and what would prove them wrong."""

from collections.abc import Iterator

from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.sector import multiples, view
from chatreport.analysis.sector.members import members, multiple_of, ranked
from chatreport.analysis.sector.phrases import found, moved, quoted, when
from chatreport.analysis.study import Study, rule

PICKS = ("first_pick", "second_pick", "third_pick")
RERATING = 0.10  # between the shares' return and the growth in profit


@rule("stance")
def stance(study: Study) -> Iterator[Finding]:
    say, key, signals = study.say, view.stance(study), view.signals(study)
    if key in ("stale", "unknown"):
        reason = say(f"stance.why_{key}", when=study.at.when)
        yield found("stance.none", study, 1.2, [reason], reason)
        return
    sides = {
        side: say.list(reasons)
        for side, vote in (("for", 1), ("against", -1))
        if (reasons := [say(f"signal.{s.id}_{side}") for s in signals if s.vote == vote])
    }
    reasons = [say(f"stance.{side}", what=what) for side, what in sides.items()]
    reasons += [say(f"stance.{'only_' + next(iter(sides)) if sides else 'no_side'}")] if len(sides) < 2 else []
    reasons += [] if any(signal.id == "value" for signal in signals) else [say("stance.no_value")]
    yield found(f"stance.{key}", study, 1.2, [*reasons, say("stance.rule")], say("join.space").join(reasons))


@rule("priced_in")
def priced_in(study: Study) -> Iterator[Finding]:
    say, at, metric = study.say, study.at, multiple_of(study)
    short, quote = metric.removesuffix("_ttm"), study.dossier.ledger.quote
    now, median, place = quote(metric), quote(f"median_{short}"), quote(f"{short}_percentile")
    proof, key = [], ""
    if now:
        other = quote("pe_ttm" if metric == "pb" else "pb")
        both = [say("priced_in.multiple", name=at(fact.metric).name, level=fact) for fact in (now, other) if fact]
        proof, key = [say("priced_in.now", what=say.list(both))], "priced"
    line = multiples.history(multiples.valued(study.peers, at.ledger.company.currency), metric) if place else None
    if median and place and line is not None:
        slots = {"name": at(median.metric).name, "median": median, "rank": at(place.metric).name, "place": place}
        proof.append(say("priced_in.history", since=line.index[0], **slots))
        key = {1: "cheap", 0: "fair", -1: "dear"}[view.Signal("value", place).vote]
        key += "_lately" * (place.note == multiples.SHORT)
    gist = say("join.space").join(proof)
    if key in ("cheap", "dear") and (back := quote(f"{short}_reversion")):
        proof.append(say("priced_in.reversion", name=at(back.metric).name, back=back))
    if key.endswith("_lately"):
        proof.append(say("priced_in.short"))
    if (
        not (place or view.is_stale(study))
        and (year := quote("return_1y"))
        and (earned := at.trailing("net_income")).growth
    ):
        assert earned.growth
        gap = year.value - earned.growth.value
        verdict = "ahead" if gap > RERATING else "behind" if gap < -RERATING else "level"
        both = [say("priced_in.against_profit", year=year, growth=earned.growth, when=when(earned))]
        both.append(say(f"priced_in.reads_{verdict}"))
        proof, key, gist = proof + both, key or verdict, gist or say("join.space").join(both)
    if len(prices := ranked(members(study), metric)) > 1:
        low, high = (quoted(member.name, fact, at) for member, fact in (prices[-1], prices[0]))
        proof.append(say.sentence(say("priced_in.range", low=low, high=high)))
    if key:
        yield found(f"priced_in.{key}", study, 0.8, proof, gist)


@rule("picks", *PICKS)
def picks(study: Study) -> Iterator[Finding]:
    say, ranking = study.say, view.candidates(study)
    if not (chosen := view.preferred(ranking)):
        return
    tests, last = list(ranking[0].ranks), ranking[-1]
    proof = [say("picks.rule", tests=say.list([say(f"test.{test}") for test in tests]))]
    if multiple_of(study) not in tests:
        proof.append(say("picks.no_value"))
    proof.append(say("picks.last", who=last.member.name))
    reasons = [say("picks.strength", who=each.member.name, what=_best(each, study)) for each in chosen]
    gist = say("join.space").join([say.sentence(*reasons), *proof[1:-1]])
    yield found("picks.these", study, 0.9, proof, gist, names=say.list([each.member.name for each in chosen]))
    for id, each in zip(PICKS, chosen, strict=False):
        yield _pick(each, study, len(ranking)).model_copy(update={"id": id})


def _best(candidate: view.Candidate, study: Study) -> str:
    best = min(candidate.ranks.values())
    tests = [study.say(f"test.{test}") for test, rank in candidate.ranks.items() if rank == best]
    return study.say("picks.leads" if best == 1 else "picks.ranks_well", tests=study.say.list(tests))


def _pick(candidate: view.Candidate, study: Study, among: int) -> Finding:
    say, member, year = study.say, candidate.member, candidate.member.year
    assert year
    proof = [
        say.sentence(moved(year), year("net_income").moved()),
        say.sentence(year("net_margin").moved(), year("roe").moved()),
    ]
    market = [fact for metric in (multiple_of(study), "return_1y") if (fact := member.figure(metric))]
    proof.append(say.sentence(*(quoted("" if place else member.name, fact, year) for place, fact in enumerate(market))))
    test, rank = max(candidate.ranks.items(), key=lambda pair: pair[1])
    if rank > (among + 1) / 2:
        proof.append(say("picks.weakness", test=say(f"test.{test}")))
    return found("picks.one", study, 0.6, proof, who=member.name, what=_best(candidate, study))


@rule("sector_risks")
def sector_risks(study: Study) -> Iterator[Finding]:
    """Only risks that these figures point to."""
    say, at, group = study.say, study.at, members(study)
    votes, risks = {signal.id: signal for signal in view.signals(study)}, []
    if (share := group[0].figure("group_share")) and share.value > 0.5:
        risks.append(say("sector_risk.leader", who=group[0].name))
    for id, signal in votes.items():
        if signal.vote < 0 or (signal.vote > 0 and id in ("growth", "margin")):
            risks.insert(
                0 if signal.vote < 0 else len(risks), say(f"sector_risk.{id}_{'against' if signal.vote < 0 else 'for'}")
            )
    if at.ledger.company.sector == "bank":
        risks.insert(0, say("sector_risk.credit"))
    if (study.dossier.as_of - at.period.end).days > 200:
        risks.insert(0, say("sector_risk.dated", when=at.when))
    if risks:
        briefs, fulls = zip(*(risk.split(" :: ") for risk in risks[:4]), strict=True)
        yield found("sector_risks.these", study, 0.55, list(fulls), say("risks.gist", what=say.list(list(briefs))))

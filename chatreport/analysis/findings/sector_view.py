"""What to do about a group: the stance, what is priced in, the preferred stocks, and what would prove them wrong."""

from collections.abc import Iterator
from datetime import timedelta

from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.sector import multiples, view
from chatreport.analysis.sector.members import members, mover, multiple_of, ranked
from chatreport.analysis.sector.phrases import found, moved, names, quoted, when, whose
from chatreport.analysis.study import Study, rule
from chatreport.analysis.wording import Wording

PICKS = ("first_pick", "second_pick", "third_pick")
OLD_RESULTS, OLD_PRICES = timedelta(days=200), timedelta(days=30)
RERATING = 0.10  # between the shares' return and the growth in profit


@rule("stance")
def stance(study: Study) -> Iterator[Finding]:
    say, key, signals = study.say, view.stance(study), view.signals(study)
    if key in ("stale", "unknown"):
        proof = [say(f"stance.why_{key}", when=study.at.when)]
        yield found("stance.none", study, 1.2, proof, say(f"stance.{key}", when=study.at.when))
        return
    sides = {
        side: say.list(reasons)
        for side, vote in (("for", 1), ("against", -1))
        if (reasons := [say(f"signal.{s.id}_{side}") for s in signals if s.vote == vote])
    }
    shape = "only_" * (key == "neutral") + next(iter(sides)) if len(sides) == 1 else "both" if sides else "no_side"
    gist = [say(f"stance.{shape}", **sides)]
    gist += [] if any(signal.id == "value" for signal in signals) else [say("stance.no_value")]
    proof = [say("stance.tests", tests=say.list([say(f"signal.{s.id}_test") for s in signals])), _margin(signals, say)]
    yield found(f"stance.{key}", study, 1.2, proof, say("join.space").join(gist))


def _margin(signals: list[view.Signal], say: Wording) -> str:
    """How near the stance is to changing."""
    lead = sum(signal.vote for signal in signals)
    if abs(lead) > view.LEAD:
        return say("stance.firm")
    if abs(lead) == view.LEAD:
        return say("stance.narrow", way=lead)
    return say("stance.leaning", way=lead) if lead else say("stance.even")


@rule("priced_in")
def priced_in(study: Study) -> Iterator[Finding]:
    say, at = study.say, study.at
    key, proof, gist = _against_history(study)
    if key in ("", "priced") and (other := _against_profit(study)):
        key, proof, gist = key or other[0], proof + other[1], gist or other[2]
    valued = {peer.ledger for peer in multiples.valued(study.peers, at.ledger.company.currency)}
    if valued and (left_out := [member.name for member in members(study) if member.ledger not in valued]):
        proof.append(say("priced_in.without", names=names(left_out, say)))
    if len(prices := ranked(members(study), multiple_of(study))) > 1:
        low, high = (quoted(member.name, fact, at) for member, fact in (prices[-1], prices[0]))
        proof.append(say.sentence(say("priced_in.range", low=low, high=high)))
    if key:
        yield found(f"priced_in.{key}", study, 0.8, proof, gist)


def _against_history(study: Study) -> tuple[str, list[str], str]:
    """The finding's variant, its proof and its gist."""
    say, at, metric, quote = study.say, study.at, multiple_of(study), study.dossier.ledger.quote
    if not (now := quote(metric)):
        return "", [], ""
    short, valued = metric.removesuffix("_ttm"), multiples.valued(study.peers, at.ledger.company.currency)
    both = filter(None, (now, quote("pe_ttm" if metric == "pb" else "pb")))
    what = [say("priced_in.multiple", name=at(fact.metric).name, level=fact) for fact in both]
    proof = [say("priced_in.now", what=say.list(what))]
    gist = say("priced_in.gist", name=at(metric).name, level=now)
    median, place = quote(f"median_{short}"), quote(f"{short}_percentile")
    if not (median and place) or (line := multiples.history(valued, metric)) is None:
        return "priced", proof, say.sentence(gist)
    slots = {"name": at(median.metric).name, "median": median, "rank": at(place.metric).name, "place": place}
    proof.append(say("priced_in.history", since=line.index[0], **slots))
    key = {1: "cheap", 0: "fair", -1: "dear"}[view.Signal("value", place).vote]
    if place.note == multiples.SHORT:
        key, proof = f"{key}_lately", [*proof, say("priced_in.short")]
    elif key != "fair" and (back := quote(f"{short}_reversion")):
        proof.append(say("priced_in.reversion", name=at(back.metric).name, back=back))
    return key, proof, say.sentence(say("priced_in.gist_against", clause=gist, **slots))


def _against_profit(study: Study) -> tuple[str, list[str], str] | None:
    """With no history of the multiple, whether the shares have kept up with the results."""
    say, year, earned = study.say, study.at.ledger.quote("return_1y"), study.at.trailing("net_income")
    if view.is_stale(study) or not (year and (growth := earned.growth)):
        return None
    gap = year.value - growth.value
    key = "ahead" if gap > RERATING else "behind" if gap < -RERATING else "level"
    proof = [
        say("priced_in.against_profit", year=year, growth=growth, when=when(earned)),
        say(f"priced_in.reads_{key}"),
    ]
    return key, proof, say("priced_in.year", year=year)


@rule("picks", *PICKS)
def picks(study: Study) -> Iterator[Finding]:
    say, ranking = study.say, view.candidates(study)
    if not (chosen := view.preferred(ranking)):
        return
    tests, last, multiple = list(ranking[0].ranks), ranking[-1], multiple_of(study)
    proof = [say("picks.rule", tests=say.list([say(f"test.{test}") for test in tests]))]
    if multiple not in tests:
        proof.append(say("picks.no_value"))
    proof.append(say("picks.last", who=last.member.name))
    reasons = [say("picks.strength", who=each.member.name, what=_best(each, study)) for each in chosen]
    prices = [quoted(each.member.name, each.member.figure(multiple), study.at) for each in chosen]
    price = say.sentence(*prices) if multiple in tests else say("picks.unpriced")
    gist = say("join.space").join((say.sentence(*reasons), price))
    yield found("picks.these", study, 0.9, proof, gist, names=say.list([each.member.name for each in chosen]))
    for id, each in zip(PICKS, chosen, strict=False):
        yield _pick(id, each, study, len(ranking))


def _best(candidate: view.Candidate, study: Study) -> str:
    best = min(candidate.ranks.values())
    tests = [study.say(f"test.{test}") for test, rank in candidate.ranks.items() if rank == best]
    return study.say("picks.leads" if best == 1 else "picks.ranks_well", tests=study.say.list(tests))


def _pick(id: str, candidate: view.Candidate, study: Study, among: int) -> Finding:
    say, member, year = study.say, candidate.member, candidate.member.year
    assert year
    proof = [
        say.sentence(moved(year), year("net_income").moved()),
        say.sentence(year("net_margin").moved(), year("roe").moved()),
    ]
    market = [fact for metric in (multiple_of(study), "return_1y") if (fact := member.figure(metric))]
    proof.append(say.sentence(*(quoted("", fact, year) for fact in market)))
    test, rank = max(candidate.ranks.items(), key=lambda pair: pair[1])
    if rank > (among + 1) / 2:
        proof.append(say("picks.weakness", who=member.name, whose=whose(member.name, say), test=say(f"test.{test}")))
    return found(f"picks.{id}", study, 0.6, proof, who=member.name).model_copy(update={"id": id})


@rule("sector_risks")
def sector_risks(study: Study) -> Iterator[Finding]:
    """Only risks that these figures point to."""
    say, at, group = study.say, study.at, members(study)
    today, week = study.dossier.as_of, at.ledger.quote("return_1w")
    signals = [] if view.stance(study) in ("stale", "unknown") else view.signals(study)
    risks = [say("sector_risk.dated", when=at.when)] if today - at.period.end > OLD_RESULTS else []
    if week and today - week.period.end > OLD_PRICES:
        risks.append(say("sector_risk.old_prices", day=at.ledger.calendar.label(week.period, say.lang)))
    if at.ledger.company.sector == "bank":
        risks.append(say("sector_risk.credit"))
    risks += [say(f"sector_risk.{signal.id}_against") for signal in signals if signal.vote < 0]
    if (share := group[0].figure("group_share")) and share.value > 0.5:
        risks.append(say("sector_risk.leader", who=group[0].name))
    elif who := mover(study):
        risks.append(say("sector_risk.mover", who=who.name))
    risks += [say(f"sector_risk.{s.id}_for") for s in signals if s.vote > 0 and s.id in ("growth", "margin")]
    if risks:
        briefs, fulls = zip(*(risk.split(" :: ") for risk in risks[:4]), strict=True)
        yield found("sector_risks.these", study, 0.55, list(fulls), say("risks.gist", what=say.list(list(briefs))))

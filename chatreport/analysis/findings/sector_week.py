"""A group's week in the market, and the data that came out."""

from collections.abc import Iterator
from datetime import timedelta
from statistics import mean

from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.sector import tracker as series
from chatreport.analysis.sector.members import members, ranked
from chatreport.analysis.sector.phrases import found, grew, moved, names, quoted
from chatreport.analysis.sector.returns import monday, of_indices, weekly_excess
from chatreport.analysis.study import Study, rule

LEVEL = 0.0025  # a return, or an excess return, that is no move
YEAR, SOON = timedelta(weeks=52), timedelta(weeks=3)


@rule("week")
def week(study: Study) -> Iterator[Finding]:
    say, at, quote = study.say, study.at, study.dossier.ledger.quote
    if not (own := quote("return_1w")):
        return
    key = "flat" if abs(own.value) < LEVEL else "up" if own.value > 0 else "down"
    opening = say("week.own", own=own)
    index, excess = quote("benchmark_1w"), quote("excess_1w")
    if index and excess:
        opening = say("week.against", clause=opening, name=at(index.metric).name, index=index, excess=excess)
        key += "_level" if abs(excess.value) < LEVEL else "_ahead" if excess.value > 0 else "_behind"
    proof = [say.sentence(opening), _run(study)]
    if len(others := of_indices(study)) > 2:
        ahead = [name for name, fact in others.items() if fact.value > own.value]
        place = "first" if not ahead else "last" if len(ahead) == len(others) else "after"
        proof.append(say(f"week.{place}", names=names(ahead, say) if ahead else ""))
    gist = say.sentence(say("week.own", own=own) + (say("week.excess", excess=excess) if index and excess else ""))
    if (year := quote("return_ytd")) and year.inputs["start"].period != own.inputs["start"].period:
        clause = say("week.year", year=year)
        if index := quote("benchmark_ytd"):
            clause = say("week.year_against", clause=clause, name=at(index.metric).name, index=index)
        proof.append(say.sentence(clause))
    yield found(f"week.{key}", study, 1.3, proof, gist)


def _run(study: Study) -> str:
    """Whether the week carries on from the last ones, or breaks with them."""
    signs = [1 if gap > 0 else -1 for gap in reversed(list(weekly_excess(study).values()))]
    if len(signs) < 5 or not (excess := study.dossier.ledger.quote("excess_1w")) or abs(excess.value) < LEVEL:
        return ""
    if signs[0] != signs[1]:
        return study.say("week.turned", way=signs[0])
    return study.say("week.run" if len(set(signs[:4])) == 1 else "week.again", way=signs[0])


@rule("movers")
def movers(study: Study) -> Iterator[Finding]:
    say, moves = study.say, ranked(members(study), "return_1w")
    if len(moves) < 2:
        return
    best, worst = (quoted(member.name, fact, study.at) for member, fact in (moves[0], moves[-1]))
    proof = [say.sentence(best, worst, joint="while")]
    (first, top), (last, bottom) = moves[0], moves[-1]
    gist = say("movers.gist", first=first.name, top=top, last=last.name, bottom=bottom)
    key = "all_up" if moves[-1][1].value > 0 else "all_down" if moves[0][1].value < 0 else "mixed"
    if len(years := ranked((member for member, _ in moves), "return_ytd")) > 1:
        best, worst = (quoted(member.name, fact, study.at) for member, fact in (years[0], years[-1]))
        proof.append(say.sentence(say("movers.year", best=best, worst=worst)))
    yield found(f"movers.{key}", study, 0.8, proof, gist, best=first.name, worst=last.name)


@rule("week_results")
def week_results(study: Study) -> Iterator[Finding]:
    """Only filings carry a true date. A table's results are dated by their legal deadline."""
    say, own = study.say, study.dossier.ledger.quote("return_1w")
    start = monday(own.period.end if own else study.dossier.as_of)
    lines = [study.of(peer) for peer in study.peers if peer.filings and peer.ledger.has_results]
    fresh = [line for line in lines if line.level and start <= line.level.published < start + timedelta(days=7)]
    if fresh:
        proof = [say.sentence(moved(line), line("net_income").moved()) for line in fresh[:6]]
        who = names((line.ledger.company.name for line in fresh), say)
        yield found("week_results.filed", study, 1, proof, say.sentence(*map(grew, fresh[:2])), names=who)


@rule("results_due")
def results_due(study: Study) -> Iterator[Finding]:
    """Whose next results came out about now a year ago."""
    say, today, due = study.say, study.dossier.as_of, []
    for line in (study.of(peer) for peer in study.peers if peer.ledger.has_results):
        # A later report may have restated the figure, but not before the next results are out.
        last_year = line.at(line.ledger.calendar.shift(line.period, line.period.quarters - 4)).level
        if last_year and today < (day := last_year.published + YEAR) <= today + SOON:
            due.append((day, line.ledger.company.name))
    if due:
        days = [say("results_due.by", who=who, day=day) for day, who in sorted(due)[:8]]
        yield found("results_due.these", study, 0.5, [say("results_due.dates", days=say.list(days))])


@rule("tracker", "macro")
def tracker(study: Study) -> Iterator[Finding]:
    say, readings = study.say, series.of(study)
    told = {r.name: say("tracker.reading", name=r.metric.name(), pace=pace) for r in readings if (pace := r.pace())}
    if macro := [told[reading.name] for reading in readings if reading.macro and reading.name in told]:
        yield found("macro.these", study, 0.3, [say.sentence(*macro[:3])])
    own = [reading for reading in readings if not reading.macro]
    if not (paced := [reading for reading in own if reading.name in told]):
        yield from [found("tracker.levels", study, 0.35, [say("tracker.see")])] * bool(own)
        return
    lead, proof = paced[0], [say.sentence(*(told[reading.name] for reading in paced[:2]))]
    *before, now = (pace.value for day in lead.values.index[-4:] if (pace := lead.pace(day.date())))
    step = now - mean(before) if len(before) > 1 else None
    proof.append(say("tracker.dated", when=lead.when))
    key = "latest" if step is None else "steady" if abs(step) < LEVEL * 2 else "moved"
    gist = say.sentence(say("tracker.gist", clause=told[lead.name]))
    yield found(f"tracker.{key}", study, 0.6, proof, gist, way=step)

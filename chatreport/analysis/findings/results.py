"""What happened to sales and profit."""

from collections.abc import Iterator

from chatreport.analysis.findings.drivers import parts
from chatreport.analysis.findings.finding import Finding, finding
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study, rule

# A swing leads the note. Where profit merely followed sales, a margin makes the better headline.
NEWS = {"to_loss": 1.1, "to_profit": 1.1, "in_step": 0.52, "rose": 0.52, "reported": 0.52}
STEP = 0.01  # growth rates closer than this are the same pace


@rule("growth")
def growth(study: Study) -> Iterator[Finding]:
    at = study.at
    say, revenue = at.say, at("revenue")
    if not revenue.level:
        return
    now, before, pace = revenue.growth, revenue.previous.growth, 0.0
    opening = revenue.dated()
    if now and before:
        pace = now.value - before.value
        opening = say("growth.after", clause=opening, before=before, when=revenue.previous.when)
    proof = [say.sentence(opening)]
    sign, count = revenue.extreme("growth_yoy")
    if now and now.value > 0 and sign:
        proof.append(say("growth.extreme", sign=sign, count=say.number(count), spans=at.spans))
    step, usual = revenue.get("growth_qoq"), revenue.year_ago.get("growth_qoq")
    if at.period.quarters == 1 and step and usual:
        proof.append(say("growth.sequential", step=step, usual=usual, when=revenue.year_ago.when))
        if abs(step.value) > 0.08 and abs(step.value - usual.value) < abs(step.value) / 2 and _seasonal(revenue):
            proof.append(say("growth.seasonal"))
    if abs(extra := at.period.days - at.year_ago.period.days) >= 6 and now:
        proof.append(say("growth.extra_week", extra=extra, span=at.span))
    gist = say("gist.reported", company=at.ledger.company.name, when=at.when, what=revenue.brief())
    gist = say.sentence(
        say("gist.after", clause=gist, before=before, when=revenue.previous.when) if now and before else gist
    )
    key = change_of_pace(now.value if now else None, before.value if before else None)
    found = finding(f"growth.{key}", revenue, 1 + abs(pace), proof, gist, _next_comparison(revenue))
    yield found.model_copy(update={"title": _title(revenue)})


def _title(revenue: Line) -> str:
    """What sales did, and what led them."""
    if not (now := revenue.growth) or abs(now.value) < STEP:
        return ""
    title = revenue.say("title.moved", name=revenue.name, growth=now)
    gains = {line.segment: line.change.value for line in parts(revenue, "business") if line.change and line.growth}
    if now.value > 0 and len(gains) > 1 and max(gains.values()) > 0:
        return revenue.say("title.led", clause=title, segment=max(gains, key=gains.__getitem__))
    return title


def change_of_pace(now: float | None, before: float | None) -> str:
    if now is None:
        return "reported"
    if abs(now) < STEP:
        return "flat"
    if before is None or abs(now - before) < STEP:
        return "grew" if now > 0 else "fell"
    if now > 0:
        return "returned" if before < 0 else "faster" if now > before else "slower"
    return "turned" if before > 0 else "easing" if now > before else "deeper"


def _seasonal(revenue: Line) -> bool:
    """A company that grows every quarter has a trend, not a season."""
    steps = [step.value for line in revenue.history(5) if (step := line.get("growth_qoq"))]
    return min(steps) < 0 < max(steps)


def _next_comparison(revenue: Line) -> str:
    if revenue.period.quarters == 4:
        return ""
    lapped = revenue.year_ago
    coming = lapped.at(revenue.ledger.calendar.shift(lapped.period, lapped.period.quarters))
    if not (lapped.growth and coming.growth) or coming.growth.value < max(lapped.growth.value, 0) + 5 * STEP:
        return ""
    return revenue.say("watch.comparison", coming=coming.growth, next=coming.when)


@rule("earnings")
def earnings(study: Study) -> Iterator[Finding]:
    at = study.at
    say, profit, operating, eps = at.say, at("net_income"), at("operating_income"), at("eps_diluted")
    if not profit.level:
        return
    proof = [
        say.sentence(operating.moved(yoy=True), profit.moved(yoy=not operating.level)),
        say.sentence(at("net_income_recurring").moved()),
        say.sentence(eps.moved()),
    ]
    if eps.growth and profit.growth and (shares := at("shares_diluted").growth) and abs(shares.value) > STEP:
        proof.append(say("earnings.shares", shares=shares))
    if not at("operating_margin").level:
        proof.append(say.sentence(at("net_margin").moved(yoy=True)))
    shown = [line.brief() for line in (profit, eps) if line.level]
    if profit.level.value < 0:
        shown[0] = say("earnings.net_loss", level=profit.level)
    gist = say.sentence(say("gist.earned", what=say.list(shown)))
    story = _profit_story(at)
    yield finding(f"earnings.{story}", profit, NEWS.get(story, 0.95), proof, gist)


def _profit_story(at: Line) -> str:
    profit, sales, operating = at("net_income"), at("revenue").growth, at("operating_income").growth
    now, base = profit.level, profit.year_ago.level
    if not (now and base):
        return "loss" if now and now.value < 0 else "reported"
    if turn := at.ledger.turn("net_income", at.period):
        return turn
    if now.value < 0 or base.value <= 0:
        return "loss" if now.value < 0 else "reported" if now.value else "flat"
    pace = now.value / base.value - 1
    if abs(pace) < STEP:
        return "flat"
    if pace < 0:
        return "fell_despite" if sales and sales.value > STEP else "fell"
    if not sales:
        return "rose"
    if sales.value <= 0:
        return "rose_despite" if sales.value < -STEP else "rose"
    if operating and pace > 1.5 * max(operating.value, sales.value) + 0.05:
        return "flattered"
    return "in_step" if abs(pace - sales.value) < 2 * STEP else "faster" if pace > sales.value else "slower"


@rule("cumulative")
def cumulative(study: Study) -> Iterator[Finding]:
    """The year so far, which A-share investors read before the single quarter."""
    at = study.at
    say, year = at.say, at.at(at.ledger.calendar.year_to_date(at.period))
    revenue, profit, margin = year("revenue"), year("net_income"), year("operating_margin")
    if year.period == at.period or not (revenue.growth and (pace := at("revenue").growth)):
        return
    proof = [
        say.sentence(say("line.for", when=year.when, clause=revenue.moved(yoy=True)), profit.moved()),
        say.sentence(margin.dated()) if margin.change else "",
    ]
    gap = pace.value - revenue.growth.value
    key = "level" if abs(gap) < STEP else "ahead" if gap > 0 else "behind"
    shown = say.list([line.brief() for line in (revenue, profit) if line.level])
    gist = say.sentence(say("gist.cumulative", when=year.when, what=shown))
    yield finding(f"cumulative.{key}", revenue, 0.7, proof, gist).model_copy(update={"metric": ""})


@rule("expectations")
def expectations(study: Study) -> Iterator[Finding]:
    """Only a recorded expectation lets a result be called better or worse than expected."""
    at = study.at
    proof, signs, gist = [], [], ""
    for line in map(at, ("revenue", "gross_margin", "operating_income", "net_income", "eps_diluted")):
        recorded = at.ledger.expected(line.metric, at.period)
        for status in dict.fromkeys(fact.status for fact in recorded) if line.level else ():
            last = max(fact.published for fact in recorded if fact.status == status)
            low, *rest = sorted(
                (f for f in recorded if (f.status, f.published) == (status, last)), key=lambda f: f.value
            )
            high, actual = (rest or [low])[-1], line.level
            assert actual
            signs.append((actual.value > high.value) - (actual.value < low.value))
            expected = at.say("expectations.range" if rest else "expectations.point", low=low, high=high)
            slots = {"name": line.name, "level": actual, "whose": at.say(f"status.{status}"), "expected": expected}
            proof.append(at.say.sentence(at.say("expectations.against", **slots)))
            gist = gist or at.say.sentence(at.say("gist.expected", **slots))
    if proof:
        key = {(1,): "above", (-1,): "below", (): "within"}.get(tuple(set(signs) - {0}), "mixed")
        yield finding(f"expectations.{key}", at, 0.9, proof, gist).model_copy(update={"metric": ""})

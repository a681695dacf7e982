"""Charts that set a group's members against one another, and the group against the market and its own past."""

from collections.abc import Iterable, Sequence

from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits.charts import drawing, price
from chatreport.analysis.exhibits.request import Drawing, NoData, Request
from chatreport.analysis.sector import multiples, tracker
from chatreport.analysis.sector.members import members, ranked
from chatreport.analysis.sector.phrases import quoted
from chatreport.analysis.sector.returns import of_indices, weekly_excess
from chatreport.analysis.study import Study, exhibit
from chatreport.analysis.wording import capitalise
from chatreport.ledger import Fact
from chatreport.ledger.notation import axis
from chatreport.publishing.report import Chart, Level, Series

ENDS = 6  # of a long ranking, the best and the worst that are drawn
MOVES = ("growth", "profit_growth", "share_gain", "margin_change")


def _bars(study: Study, rows: Sequence[tuple[str, Fact]], topic: str, focus: str, signed: bool) -> Chart:
    scale, unit = axis([fact for _, fact in rows], study.say.lang)
    series = Series(name=topic, values=[fact.value / scale for _, fact in rows], style="bar", signed=signed)
    return Chart(form="ranked", labels=[name for name, _ in rows], series=[series], left=unit, focus=focus)


def _percent(facts: Iterable[Fact | None]) -> list[float | None]:
    return [100 * fact.value if fact else None for fact in facts]


@exhibit
def member_ranking(study: Study, request: Request, trail: Trail) -> Drawing:
    """By the request's metric, or by the move that its `axis` names."""
    say, metric = study.say, request.axis if request.axis in MOVES else request.metric
    rows = [(member.name, fact) for member, fact in ranked(members(study), metric)]
    if len(rows) < 2:
        raise NoData("fewer than two members have the figure")
    name = say(f"test.{metric}") if metric in MOVES else study.at(metric).name
    note = "" if metric.startswith("return") else say("sector_exhibit.own_years")
    if len(rows) > 2 * ENDS:
        rows, note = rows[:ENDS] + rows[-ENDS:], say("join.space").join((note, say("sector_exhibit.ends"))).strip()
    title = say("sector_exhibit.ranking", name=name, first=rows[0][0], last=rows[-1][0])
    chart = _bars(study, rows, name, "", metric in MOVES or metric.startswith("return"))
    drawn = drawing(study.at, title, say("sector_exhibit.by_member", name=name), chart, [fact for _, fact in rows])
    return drawn.model_copy(update={"note": note})


@exhibit
def profit_shares(study: Study, request: Request, trail: Trail) -> Drawing:
    at, group = study.at, [member for member, _ in ranked(members(study), "profit_share")][:ENDS]
    if not group:
        raise NoData("a member made a loss, or only one is in the totals")
    rows = {metric: [member.figure(metric) for member in group] for metric in ("profit_share", "group_share")}
    series = [
        Series(name=capitalise(at(metric).name), values=_percent(row), style="bar") for metric, row in rows.items()
    ]
    chart = Chart(form="columns", labels=[member.name for member in group], series=series, left="%")
    title = quoted(group[0].name, rows["profit_share"][0], at)
    return drawing(at, title, study.say("sector_exhibit.shares"), chart, rows["profit_share"])


@exhibit
def growth_and_margin(study: Study, request: Request, trail: Trail) -> Drawing:
    at, group = study.at, [m for m in members(study) if m.figure("growth") and m.figure("net_margin")][: 2 * ENDS]
    if len(group) < 4:
        raise NoData("fewer than four members have growth and a margin")
    rows = {study.say("test.growth"): "growth", at("net_margin").name: "net_margin"}
    series = [
        Series(name=capitalise(name), values=_percent(m.figure(metric) for m in group), style="line")
        for name, metric in rows.items()
    ]
    chart = Chart(form="scatter", labels=[member.name for member in group], series=series, left="%", right="%")
    title = study.say("sector_exhibit.scatter")
    return drawing(at, title, title, chart, [member.figure("growth") for member in group])


@exhibit
def group_index(study: Study, request: Request, trail: Trail) -> Drawing:
    drawn = price(study, request, trail)
    assert isinstance(drawn.body, Chart)
    title = study.say(
        f"sector_exhibit.index{'_against' * (len(drawn.body.series) > 1)}", index=drawn.body.series[-1].name
    )
    return drawn.model_copy(update={"title": title, "topic": title})


@exhibit
def group_multiple(study: Study, request: Request, trail: Trail) -> Drawing:
    at, metric = study.at, request.metric
    line = multiples.history(multiples.valued(study.peers, at.ledger.company.currency), metric)
    if line is None or not (now := at.ledger.quote(metric)):
        raise NoData("too short a history of traded prices")
    say, name = study.say, capitalise(at(metric).name)
    chart = Chart(
        form="dated",
        labels=[f"{day:%Y-%m-%d}" for day in line.index],
        series=[Series(name=name, values=list(line), style="line")],
        left=axis([now], say.lang)[1],
        levels=[Level(name=say("sector_exhibit.median"), value=line.median())],
        band=(float(line.quantile(0.3)), float(line.quantile(0.7))),
    )
    title = say("sector_exhibit.multiple", name=at(metric).name, level=now)
    drawn = drawing(at, title, say("exhibit.trend", name=name), chart, [now])
    return drawn.model_copy(update={"note": say("sector_exhibit.band")})


@exhibit
def index_ranking(study: Study, request: Request, trail: Trail) -> Drawing:
    others, own, name = of_indices(study), study.at.ledger.quote("return_1w"), study.at.ledger.company.name
    if not own or len(others) < 2:
        raise NoData("fewer than two indices reach the week")
    rows = sorted((dict(list(others.items())[:30]) | {name: own}).items(), key=lambda row: -row[1].value)
    title = study.say("sector_exhibit.indices")
    return drawing(study.at, title, title, _bars(study, rows, title, name, signed=True), [own, *others.values()])


@exhibit
def excess_by_week(study: Study, request: Request, trail: Trail) -> Drawing:
    weeks, excess = weekly_excess(study), study.at.ledger.quote("excess_1w")
    if len(weeks) < 4 or not excess:
        raise NoData("under four weeks against a benchmark")
    title = study.say("sector_exhibit.excess")
    series = Series(name=title, values=[100 * gap for gap in weeks.values()], style="bar", signed=True)
    labels = [study.say("sector_exhibit.week", day=day) for day in weeks]
    chart = Chart(form="columns", labels=labels, series=[series], left=axis([excess], study.say.lang)[1])
    return drawing(study.at, title, title, chart, [excess])


@exhibit
def lead_series(study: Study, request: Request, trail: Trail) -> Drawing:
    """The industry series nearest to the group. Macro data is only context, and is left to the table."""
    readings = [reading for reading in tracker.of(study) if not reading.macro and len(reading.values) > 3]
    if not (lead := min(readings, key=lambda reading: not reading.pace(), default=None)):
        raise NoData("no industry series")
    values = lead.values.loc[str(lead.day.year - 3) :] * (100 if lead.unit == "ratio" else 1)
    name, few = capitalise(lead.name), len(values) <= 2 * ENDS
    chart = Chart(
        form="columns" if few else "dated",
        labels=[f"{day:%Y-%m-%d}"[: 7 if few and lead.step.days > 20 else 10] for day in values.index],
        series=[Series(name=name, values=list(values), style="bar" if few else "line")],
        left="%" if lead.unit == "ratio" else lead.unit,
    )
    return drawing(study.at, name, name, chart, [lead.on(lead.day)])

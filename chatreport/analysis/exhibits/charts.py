"""Charts as data, each titled with its finding."""

from collections.abc import Sequence
from typing import Literal

from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits.request import Drawing, NoData, Request, source_of
from chatreport.analysis.findings.drivers import parts
from chatreport.analysis.findings.finding import weight
from chatreport.analysis.findings.margins import expense_lines
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study, exhibit
from chatreport.analysis.wording import capitalise
from chatreport.ledger import Fact
from chatreport.ledger.notation import axis
from chatreport.publishing.report import Chart, Series

FEWEST = 3  # periods that make a chart
Style = Literal["bar", "stacked", "line"]


def over_time(lines: Sequence[Line], style: Style, count: int) -> tuple[Chart, list[Fact], list[Line]]:
    history = max((line.history(count) for line in lines), key=len, default=[])
    rows = {line: [line.at(then.period).level for then in history] for line in lines}
    rows = {line: row for line, row in rows.items() if sum(map(bool, row)) >= FEWEST and row[-1]}
    facts = [fact for row in rows.values() for fact in row if fact]
    if not facts:
        raise NoData(f"fewer than {FEWEST} periods of data")
    if len({fact.unit for fact in facts}) > 1:
        raise NoData("its metrics are in different units")
    scale, unit = axis(facts, lines[0].say.lang)
    series = [
        Series(
            name=line.segment or capitalise(line.name),
            values=[fact.value / scale if fact else None for fact in row],
            style="line" if facts[0].unit in ("ratio", "days", "times") else style,
        )
        for line, row in rows.items()
    ]
    return Chart(form="columns", labels=[then.when for then in history], series=series, left=unit), facts, list(rows)


def drawing(at: Line, title: str, topic: str, chart: Chart, facts: Sequence[Fact | None]) -> Drawing:
    return Drawing(title=capitalise(title), topic=capitalise(topic), source=source_of(at, facts), body=chart)


@exhibit
def trend(study: Study, request: Request, trail: Trail) -> Drawing:
    """Bars for the level, with a line for growth."""
    at = request.line(study)
    line = at(request.metric)
    chart, facts, _ = over_time([line], "bar", 8)
    growth = [then.growth for then in line.history(8)]
    if sum(map(bool, growth)) >= FEWEST:
        values = [fact.value * 100 if fact else None for fact in growth]
        chart.series.append(
            Series(name=at.say("exhibit.growth"), values=values, style="line", axis="right", signed=True)
        )
        chart.right = "%"
    return drawing(at, line.dated(), at.say("exhibit.trend", name=line.name), chart, facts)


@exhibit
def compare(study: Study, request: Request, trail: Trail) -> Drawing:
    at = request.line(study)
    sizes = {line: abs(line.level.value) for line in map(at, request.metrics) if line.level}
    visible = [line for line, size in sizes.items() if size >= 0.03 * max(sizes.values())]
    lead = max(visible[:2], key=weight, default=at)  # the one that the title names gets the house colour
    chart, facts, lines = over_time(sorted(visible, key=lambda line: line != lead), "bar", 8)
    topic = at.say("exhibit.compare", names=at.say.list([line.name for line in lines]))
    return drawing(at, lines[0].dated(), topic, chart, facts)


@exhibit
def mix(study: Study, request: Request, trail: Trail) -> Drawing:
    at = request.line(study)
    chart, facts, lines = over_time(parts(at, request.axis), "stacked", 8)
    # A stack with a part missing would show a fall that did not happen.
    whole = [i for i, _ in enumerate(chart.labels) if all(series.values[i] is not None for series in chart.series)]
    if len(whole) < FEWEST or len(lines) < len(parts(at, request.axis)):
        raise NoData(f"fewer than {FEWEST} periods on today's split")
    chart.labels = chart.labels[whole[0] :]
    for series in chart.series:
        series.values = [value if i in whole else None for i, value in enumerate(series.values)][whole[0] :]
    title = at.say("exhibit.share", name=lines[0].name, share=lines[0].get("share"), when=at.when)
    return drawing(at, title, at.say("exhibit.mix", axis=at.say(f"exhibit.{request.axis}")), chart, facts)


@exhibit
def contributions(study: Study, request: Request, trail: Trail) -> Drawing:
    at = request.line(study)
    moves = sorted(((line.change, line) for line in parts(at, request.axis) if line.change), key=lambda m: -m[0].value)
    if len(moves) < 2:
        raise NoData("no year-earlier split")
    facts = [change for change, _ in moves]
    scale, unit = axis(facts, at.say.lang)
    topic = at.say("exhibit.contributions", axis=at.say(f"exhibit.{request.axis}"))
    series = Series(name=topic, values=[fact.value / scale for fact in facts], style="bar", signed=True)
    chart = Chart(form="ranked", labels=[line.segment for _, line in moves], series=[series], left=unit)
    change, lead = max(moves, key=lambda move: abs(move[0].value))
    return drawing(at, at.say("exhibit.contributed", name=lead.name, change=change, when=at.when), topic, chart, facts)


@exhibit
def bridge(study: Study, request: Request, trail: Trail) -> Drawing:
    """From the year-earlier profit to this one, by the change in each line between."""
    at = request.line(study)
    profit = at(request.metric)
    costs = [line for line in (at("cost_of_revenue"), *expense_lines(at)) if line.change]
    now, base, sales = profit.level, profit.year_ago.level, at("revenue").change
    if not (now and base and sales and costs):
        raise NoData("no year-earlier costs")
    steps = {at("revenue").name: sales.value} | {line.name: -line.change.value for line in costs if line.change}
    rest = now.value - base.value - sum(steps.values())
    if abs(rest) > 0.001 * abs(now.value):
        steps[at.say("exhibit.other")] = rest
    scale, unit = axis([now, base], at.say.lang)
    values = [value / scale for value in (base.value, *steps.values(), now.value)]
    labels = [profit.year_ago.when, *map(capitalise, steps), at.when]
    chart = Chart(
        form="bridge",
        labels=labels,
        series=[Series(name=capitalise(profit.name), values=[*values], style="bar")],
        left=unit,
    )
    title = at.say("exhibit.contributed", name=profit.name, change=profit.change, when=at.when)
    return drawing(at, title, at.say("exhibit.bridge", name=profit.name), chart, [now, base])


@exhibit
def price(study: Study, request: Request, trail: Trail) -> Drawing:
    """A year of the shares against the index, like with like: both as traded, or both adjusted."""
    import pandas as pd

    at, prices, index = study.at, study.dossier.prices, study.dossier.benchmark
    if prices is None or prices.frame.empty:
        raise NoData("no prices")
    year = prices.frame.loc[prices.frame.index[-1] - pd.DateOffset(years=1) :]
    column = "adjusted" if year["adjusted"].notna().all() else "close"
    frame = year[column].dropna().to_frame(at.ledger.company.id)
    if len(frame) < 20:
        raise NoData("under a month of prices")
    title, used = at.say("exhibit.price_alone"), [prices]
    if index is not None:
        level = index.frame[column].fillna(index.frame["close"]).fillna(index.frame["adjusted"]).reindex(frame.index)
        if level.notna().mean() > 0.9:
            frame[index.name], title, used = level, at.say("exhibit.price", index=index.name), [prices, index]
    frame = frame.dropna()
    series = [
        Series(name=str(name), values=list(100 * line / line.iloc[0]), style="line") for name, line in frame.items()
    ]
    chart = Chart(
        form="dated", labels=[f"{day:%Y-%m-%d}" for day in frame.index], series=series, left=at.say("exhibit.rebased")
    )
    source = at.say("join.comma").join(dict.fromkeys(each.source.title for each in used))
    return Drawing(title=title, topic=title, source=source, body=chart)

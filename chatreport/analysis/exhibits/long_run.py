"""The exhibits of the long record. They show the same years as the prose."""

from collections.abc import Sequence
from dataclasses import replace

from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits.charts import drawing, over_time, trend
from chatreport.analysis.exhibits.request import Drawing, NoData, Request, source_of
from chatreport.analysis.exhibits.tables import Sheet, by_period
from chatreport.analysis.findings import business
from chatreport.analysis.findings.long_run import YEARS, Record, last_year, printed, record, value
from chatreport.analysis.findings.record import dupont_lines, expense_ratios
from chatreport.analysis.findings.stresses import stresses
from chatreport.analysis.lines import FLAT, Line
from chatreport.analysis.study import Study, exhibit
from chatreport.analysis.wording import capitalise
from chatreport.ledger import Fact, derive
from chatreport.ledger.notation import write
from chatreport.publishing.report import Chart, Row, Series, Span, Table


def _chart(lines: Sequence[Line]) -> Drawing:
    sizes = {line: max(abs(value(year)) for year in found.years) for line in lines if (found := record(line))}
    visible = [line for line, size in sizes.items() if size > 0.02 * max(sizes.values())]
    if not visible:
        raise NoData("no record")
    chart, facts, shown = over_time(visible, "bar", max(len(_years(line)) for line in visible))
    years = _story([each for each in map(record, shown) if each])
    topic = years.last.say("exhibit.compare", names=years.last.say.list([line.name for line in shown]))
    return drawing(years.last, years.said("since") if years.size else years.path(), topic, chart, facts)


def _story(records: list[Record]) -> Record:
    """The line that the title speaks of: the first, unless another plainly dominates the chart."""
    first = records[0]
    assert first.last.level
    if first.last.level.unit == "days":
        return max(records, key=lambda each: abs(each.move))
    largest = max(records, key=lambda each: value(each.last))
    return largest if first.last.level.unit != "ratio" and 0 < 3 * value(first.last) < value(largest.last) else first


@exhibit
def yearly(study: Study, request: Request, trail: Trail) -> Drawing:
    """Lines side by side. One amount alone gets its growth too."""
    lines = [last_year(study)(metric) for metric in request.metrics]
    drawn = _chart(lines)
    growth = [year.growth for year in _years(lines[0])] if len(lines) == 1 else []
    if sum(map(bool, growth)) >= 2 and isinstance(drawn.body, Chart):
        values = [fact.value * 100 if fact else None for fact in growth]
        name, drawn.body.right = study.say("exhibit.growth"), "%"
        drawn.body.series.append(Series(name=name, values=values, style="line", axis="right", signed=True))
    return drawn


@exhibit
def share_count(study: Study, request: Request, trail: Trail) -> Drawing:
    """Only where it has moved."""
    shares = record(last_year(study)("shares_diluted"))
    if not shares or abs(shares.move) <= 0.02 * value(shares.first):
        raise NoData("the share count has hardly changed")
    return _chart([shares.last])


@exhibit
def expenses(study: Study, request: Request, trail: Trail) -> Drawing:
    records = filter(None, map(record, expense_ratios(last_year(study))))
    return _chart([each.last for each in sorted(records, key=lambda each: -abs(each.move))])


@exhibit
def interim(study: Study, request: Request, trail: Trail) -> Drawing:
    """The run of quarters or halves. A run of years would repeat the record."""
    if study.at.period.quarters == 4:
        raise NoData("only full years are on file")
    return trend(study, request, trail)


def _years(line: Line) -> list[Line]:
    if not (found := record(line)):
        raise NoData("no record")
    return found.years


@exhibit
def dupont(study: Study, request: Request, trail: Trail) -> Drawing:
    year, say = last_year(study), study.say
    sheet, columns = Sheet(year, trail), _years(year("roe"))
    sheet.unit = ""
    for line in (*dupont_lines(year), year("roe")):
        row = [line.at(column.period) for column in columns]
        sheet.facts += [fact for each in row if (fact := each.level)]
        cells = [trail.cell(each.level, printed(each) if each.level else "") for each in row]
        sheet.rows.append(Row(cells=[Span(text=capitalise(line.name)), *cells]))
    sheet.rows[-1].style = "strong"
    return sheet.drawing(say("record.dupont"), [column.when for column in columns], say("record.dupont_note"))


@exhibit
def long_table(study: Study, request: Request, trail: Trail) -> Drawing:
    year = last_year(study)
    sheet, columns = Sheet(year, trail), _years(year)
    by_period(sheet, columns, request.metrics)
    return sheet.drawing(study.say("record.table"), [column.when for column in columns])


def _parts(study: Study, axis: str) -> list[Line]:
    if not (lines := business.split(study, axis)):
        raise NoData("no split of revenue")
    return lines


@exhibit
def yearly_mix(study: Study, request: Request, trail: Trail) -> Drawing:
    """Stacked over the years in which every part was reported; failing that a table or, for one year, a ranking."""
    lines, say = _parts(study, request.axis), study.say
    lead, count = lines[0], min(len(line.history(YEARS)) for line in lines)
    topic = say("exhibit.segments", axis=say(f"exhibit.{request.axis}"), when=lead.when)
    title = say("business_mix.title", segment=lead.segment, share=business.share(lead), when=lead.when)
    if count >= 3 and len(lines) <= 6:
        chart, facts, shown = over_time(lines, "stacked", count)
        if len(shown) == len(lines):
            return drawing(lead, title, topic, chart, facts)
    if count >= 2:
        return parts_table(study, request, trail)
    if len(lines) < 3:
        raise NoData("two shares need no chart")
    facts = [business.share(line) for line in lines]
    series = Series(name=say("exhibit.mix_share"), values=[100 * fact.value for fact in facts], style="bar")
    chart = Chart(form="ranked", labels=[line.segment for line in lines], series=[series], left="%")
    return drawing(lead, title, topic, chart, facts)


def _rest(total: Line, lines: list[Line]) -> Fact | None:
    """What the parts leave of the total."""
    parts = {f"part_{n}": fact for n, line in enumerate(lines, 1) if (fact := line.at(total.period).level)}
    if not (whole := total.level) or len(parts) < len(lines):
        return None
    rest = derive("other_revenue", total.period, whole.unit, " - ".join(["total", *parts]), {"total": whole} | parts)
    return replace(rest, segment="", axis="") if abs(rest.value) > FLAT * whole.value else None


@exhibit
def parts_table(study: Study, request: Request, trail: Trail) -> Drawing:
    lines, say = _parts(study, request.axis), study.say
    year = lines[0]("revenue")
    first = year.at(min((line.history(YEARS)[0].period for line in lines), key=lambda period: period.end))
    if first.period == year.period:
        raise NoData("one year only")
    sheet, long = Sheet(year, trail), first != year.year_ago  # over one year, a CAGR is just the growth
    for line in (*lines, year):
        then, years = line.at(first.period), record(line)
        ends = [cell for end in (then, line) for cell in (sheet.level(end.level), trail.cell(end.get("share")))]
        rate = [trail.cell(years.since(first).rate if years and then.level else None)] if long else []
        sheet.add(line, [*ends, sheet.move(line, "yoy"), *rate])
    if any(rests := [_rest(end, lines) for end in (first, year)]):
        cells = [cell for rest in rests for cell in (sheet.level(rest), Span(text=""))] + [Span(text="")] * (1 + long)
        sheet.rows.insert(-1, Row(cells=[Span(text=say("record.rest")), *cells]))
    mix = say("exhibit.mix_share")
    header = [first.when, mix, year.when, mix, say("exhibit.yoy"), *[say("record.cagr")] * long]
    title = say("record.parts", axis=say(f"exhibit.{request.axis}"), then=first.when, when=year.when)
    return sheet.drawing(title, header)


@exhibit
def stress_table(study: Study, request: Request, trail: Trail) -> Drawing:
    say, found, rows = study.say, stresses(study), []
    if not found:
        raise NoData("too little to test")
    for stress in found:
        cells = [Span(text=capitalise(text)) for text in (stress.risk, stress.trigger)]
        on = Span(text=say("stresses.on_price" if stress.on_price else "stresses.on_profit"))
        rows.append(Row(cells=[*cells, on, trail.cell(stress.effect, write(-stress.effect.value, "ratio", say.lang))]))
    table = Table(header=say("stresses.header").split(" :: "), rows=rows, text_columns=[1, 2])
    title, note = say("stresses.table"), say("stresses.note", when=last_year(study).when)
    return Drawing(
        title=title, topic=title, source=source_of(study.at, [s.effect for s in found]), note=note, body=table
    )

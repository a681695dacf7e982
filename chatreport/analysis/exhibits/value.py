"""The call, and every step from the forecast to the target, so that a reader can work it out again."""

from dataclasses import replace
from statistics import quantiles

from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits.forecast import Pages
from chatreport.analysis.exhibits.request import Drawing, NoData, Request
from chatreport.analysis.findings.multiples import multiple_history
from chatreport.analysis.findings.peers import peer_figures
from chatreport.analysis.findings.value import prior_target, rating_name, standing
from chatreport.analysis.study import Study, exhibit
from chatreport.ledger.notation import axis, show
from chatreport.modelling import layout
from chatreport.modelling.model import BUY, SELL
from chatreport.modelling.valuation import horizon
from chatreport.publishing.report import Chart, Level, Row, Series, Span, Table

Range = tuple[float, float | None, float]
FEWEST_PEERS = 3  # that have quartiles


def _valued(study: Study, trail: Trail) -> Pages:
    pages = Pages(study, trail)
    if not pages.book.get("fair_value"):
        raise NoData("there is no valuation")
    return pages


@exhibit
def call(study: Study, request: Request, trail: Trail) -> Drawing:
    """The rating box on page one."""
    pages, say = Pages(study, trail), study.say
    model, upside = pages.model, pages.model.get("upside")
    target = trail.cell(model.target) if model.target else Span(text=say("call.none"))
    rows = [Row(cells=[Span(text=say("call.target")), target], style="strong")]
    if prior := prior_target(study):
        rows.append(Row(cells=[Span(text=say("call.prior")), trail.cell(prior)]))
    if upside:
        rows.append(Row(cells=[Span(text=say("call.upside")), trail.cell(upside, show(upside, say.lang, True))]))
    whose = say("call.approved", who=model.approved_by) if model.approved_by else say("call.implied")
    before = rating_name(study, study.earlier.rating if study.earlier else None)
    status = say(f"call.{standing(study, model)}", whose=whose, before=before) if upside else say("call.refused")
    return pages.drawn(say("call.target"), Table(header=[rating_name(study, model.rating), status], rows=rows))


@exhibit
def dcf(study: Study, request: Request, trail: Trail) -> Drawing:
    pages = _valued(study, trail)
    if pages.book.get("wacc"):
        pages.lines(layout.DCF, horizon(pages.book))
    return pages.table("dcf", pages.labels(horizon(pages.book)), study.say("model.dcf_note"))


@exhibit
def discount_rate(study: Study, request: Request, trail: Trail) -> Drawing:
    """The valuation's own assumptions, each with its reason, and the rates that they add up to."""
    pages, say = _valued(study, trail), study.say
    reasons = {each.id: each.reason[say.lang] for each in pages.model.assumptions}
    for line in layout.RATES:
        if fact := pages.book.get(line):
            pages.row(line, [fact], reasons.get(line) or say(f"step.{line if len(fact.inputs) > 1 else 'unlevered'}"))
    drawing = pages.table("rates", [say("model.value"), say("model.reason")], reasons=True)
    assert isinstance(drawing.body, Table)
    drawing.body.header[0] = ""
    return drawing


@exhibit
def equity_bridge(study: Study, request: Request, trail: Trail) -> Drawing:
    """From cash flows, or from a bank's book and its ROE, to the target."""
    pages, say = _valued(study, trail), study.say
    method = "flows" if pages.book.get("wacc") else "book"
    for line in layout.BRIDGE:
        if fact := pages.book.get(line):
            how = next((key for key in (f"step.{line}_{method}", f"step.{line}") if say.has(key)), "step.less")
            pages.row(line, [fact], say(how, day=fact.period.end))
    title = f"{method}_to_{'target' if pages.model.target else 'value'}"
    scale = say("scale.note", buy=BUY, sell=-SELL) if pages.model.rating else ""
    return pages.table(title, [say("model.value"), say("model.step")], scale, reasons=True)


@exhibit
def sensitivity(study: Study, request: Request, trail: Trail) -> Drawing:
    pages = _valued(study, trail)
    grid, result = pages.model.grid, pages.name(pages.model.result).text
    assert grid
    rows = [
        Row(cells=[pages.level(down), *map(trail.cell, cells)])
        for down, cells in zip(grid.down, grid.cells, strict=True)
    ]
    down, across = (pages.book.name(facts[0].metric)[study.say.lang] for facts in (grid.down, grid.across))
    header = [pages.name(grid.down[0].metric).text, *(pages.level(fact).text for fact in grid.across)]
    table = Table(header=header, rows=rows, base=(len(rows) // 2, len(grid.across) // 2 + 1))
    return pages.drawn(study.say("model.sensitivity", result=result, down=down, across=across), table)


@exhibit
def scenarios(study: Study, request: Request, trail: Trail) -> Drawing:
    pages, say = _valued(study, trail), study.say
    books, last = (pages.model.cases["bear"], pages.book, pages.model.cases["bull"]), pages.model.years[-1]
    for line in ("revenue", "revenue_growth", "operating_margin", "cost_income_ratio", "net_income", "eps_diluted"):
        if all(facts := [book.get(line, last) for book in books]):
            pages.row(line, facts)
            name = pages.rows[-1].cells[0]
            name.text = say("model.in_year", name=name.text, year=pages.labels([last])[0])
    if all((worth := book.get(pages.model.result)) and worth.value > 0 for book in books):
        for line in (pages.model.result, "upside")[: 1 + bool(pages.model.target)]:
            pages.row(line, [book.get(line) for book in books])
    note = say("model.scenarios_note", growth=pages.book["growth_step"], margin=pages.book["margin_step"])
    return pages.table("scenarios", [say(f"model.{case}") for case in ("bear", "base", "bull")], note)


def _own_ranges(pages: Pages) -> dict[str, Range]:
    model, say, found = pages.model, pages.say, dict[str, Range]()
    assert model.grid
    middle = pages.book[model.result].value
    near = [fact.value for row in model.grid.cells[1:-1] for fact in row[1:-1] if fact]
    found[say("model.range_rates")] = min(near), middle, max(near)
    if (bear := model.get("bear_value")) and (bull := model.get("bull_value")):
        found[say("model.range_cases")] = bear.value, middle, bull.value
    return found


def _market_ranges(study: Study, price: float) -> dict[str, Range]:
    """The price at other multiples of the same profit or book."""
    quote, found = study.at.ledger.quote, dict[str, Range]()
    metric = "pb" if study.at.ledger.company.sector == "bank" else "pe_ttm"
    if now := quote(metric):
        history = multiple_history(study.dossier, metric)
        peers = [fact.value for fact in peer_figures(study, metric)]
        for key, multiples in (("peers", peers), ("history", [] if history is None else list(history))):
            if len(multiples) >= FEWEST_PEERS:
                low, middle, high = (price * each / now.value for each in quantiles(multiples, method="inclusive"))
                found[study.say(f"model.range_{key}", name=study.at(metric).name)] = low, middle, high
    if (least := quote("low_52w")) and (most := quote("high_52w")):
        found[study.say("model.range_year")] = least.value, None, most.value
    return found


@exhibit
def ranges(study: Study, request: Request, trail: Trail) -> Drawing:
    """Our value beside what peers' multiples, its own past multiples and the past year's prices give."""
    pages, say = _valued(study, trail), study.say
    price, target = pages.book["price"], pages.model.target
    found = _own_ranges(pages) | _market_ranges(study, price.value)
    columns = zip(("low", "middle", "high"), zip(*found.values(), strict=True), strict=True)
    series = [Series(name=say(f"model.{end}"), values=list(values), style="bar") for end, values in columns]
    marks = {"price": price, "target_price": target}
    levels = [Level(name=pages.name(line).text, value=fact.value) for line, fact in marks.items() if fact]
    labels, unit = list(found), axis([replace(price, value=1)], say.lang)[1]  # a price is never scaled
    chart = Chart(form="ranges", labels=labels, series=series, left=unit, focus=labels[0], levels=levels)
    return pages.drawn(say("model.ranges"), chart, say("model.ranges_note"))


@exhibit
def rating_scale(study: Study, request: Request, trail: Trail) -> Drawing:
    pages, say = Pages(study, trail), study.say
    if not pages.model.rating:
        raise NoData("there is no rating")
    rows = [
        Row(
            cells=[Span(text=rating_name(study, each)), Span(text=say(f"scale.{each}", buy=BUY, sell=-SELL))],
            style="strong" if each == pages.model.rating else "plain",
        )
        for each in ("buy", "hold", "sell")
    ]
    table = Table(header=[say("scale.rating"), say("scale.meaning")], rows=rows, text_columns=[1])
    return Drawing(title=say("scale.title"), topic=say("scale.title"), source=say("scale.source"), body=table)

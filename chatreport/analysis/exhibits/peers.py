"""The company among its peers, and its multiple against its own past."""

from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits.charts import drawing
from chatreport.analysis.exhibits.request import Drawing, NoData, Request, source_of
from chatreport.analysis.findings.long_run import last_year
from chatreport.analysis.findings.multiples import multiple_history
from chatreport.analysis.findings.peers import aligned, figure, margin_metric, peer_median, yardstick
from chatreport.analysis.lines import Line
from chatreport.analysis.study import Study, exhibit
from chatreport.analysis.wording import capitalise
from chatreport.ledger import Fact
from chatreport.ledger.notation import SUFFIXES, axis
from chatreport.publishing.report import Chart, Level, Row, Series, Span, Table

# Revenue brings its growth along, and operating margin gives way to one that the whole group defines alike.
COLUMNS = {"revenue": ("revenue", "growth"), "operating_margin": ("margin",)}


def _group(study: Study) -> list[Line]:
    if not (peers := aligned(study)):
        raise NoData("no peers with results for the same period")
    return peers if study.is_industry else [last_year(study), *peers]


def _name(study: Study, what: str) -> str:
    metric = margin_metric(study) if what == "margin" else what
    return capitalise(study.say("peers.growth") if what == "growth" else study.at(metric).name)


def _basis(study: Study, *wanted: str) -> str:
    """The periods, the prices and who was left out."""
    say, peers, end = study.say, aligned(study), last_year(study).period.close
    label = study.at.ledger.calendar.label
    notes = [say("peers.period", end=label(end, say.lang))]
    prices = [fact for line in _group(study) for what in wanted if (fact := figure(study, line, what))]
    if days := sorted({fact.period.end: fact.period for fact in prices if fact.unit == "times"}.items()):
        notes.append(
            say("peers.priced", days=say.list([label(day, say.lang) for _, day in dict([days[0], days[-1]]).items()]))
        )
    kept = [line.ledger for line in peers]
    if dropped := [peer.ledger.company.name for peer in study.peers if peer.ledger not in kept]:
        notes.append(say("peers.dropped", names=say.list(dropped)))
    return say("join.space").join(notes)


@exhibit
def peer_table(study: Study, request: Request, trail: Trail) -> Drawing:
    """Amounts stay in each company's own currency, and have no median."""
    say, group = study.say, _group(study)
    wanted = [what for metric in request.metrics for what in COLUMNS.get(metric, (metric,))]
    found = {what: [figure(study, line, what) for line in group] for what in wanted}
    columns = {what: facts for what, facts in found.items() if sum(map(bool, facts)) >= 2}
    if len(columns) < 2:
        raise NoData("the peers lack these figures")
    rows = [
        Row(
            cells=[Span(text=line.ledger.company.name), *(trail.cell(facts[place]) for facts in columns.values())],
            style="strong" if line.ledger is study.at.ledger else "plain",
        )
        for place, line in enumerate(group)
    ]
    ratios = [what for what, facts in columns.items() if all(fact.unit in SUFFIXES for fact in facts if fact)]
    medians = {what: median for what in ratios if (median := peer_median(study, what))}
    if medians:
        cells = [trail.cell(medians[what]) if what in medians else Span(text="") for what in columns]
        rows.append(Row(cells=[Span(text=say("peers.median")), *cells], style="strong"))
        counts = [
            say("peers.of", used=len(medians[w].inputs), all=len(study.peers)) if w in medians else "" for w in columns
        ]
        rows.append(Row(cells=[Span(text=text) for text in (say("peers.counted"), *counts)], style="minor"))
    title = say("peers.valued" if "pb" in columns or "pe_ttm" in columns else "peers.operating")
    table = Table(header=["", *(_name(study, what) for what in columns)], rows=rows)
    source = source_of(study.at, [fact for facts in columns.values() for fact in facts])
    return Drawing(title=title, topic=title, source=source, note=_basis(study, *columns), body=table)


def _series(study: Study, what: str, facts: list[Fact]) -> tuple[Series, str]:
    scale, unit = axis(facts, study.say.lang)
    return Series(name=_name(study, what), values=[fact.value / scale for fact in facts], style="bar"), unit


@exhibit
def peer_ranking(study: Study, request: Request, trail: Trail) -> Drawing:
    what = request.metric
    found = [(fact, line.ledger.company.name) for line in _group(study) if (fact := figure(study, line, what))]
    if len(found) < 3 or len({fact.unit for fact, _ in found}) > 1:
        raise NoData("fewer than three companies on one basis")
    facts, names = map(list, zip(*sorted(found, key=lambda pair: -pair[0].value), strict=True))
    series, unit = _series(study, what, facts)
    chart = Chart(form="ranked", labels=names, series=[series], left=unit, focus=study.at.ledger.company.name)
    title = study.say("peers.ranked", name=series.name)
    return drawing(study.at, title, title, chart, facts).model_copy(update={"note": _basis(study, what)})


@exhibit
def peer_scatter(study: Study, request: Request, trail: Trail) -> Drawing:
    """The first metric across and the second up. With none named, the multiple against what should earn it."""
    usual = ("growth", "pe_ttm") if yardstick(study) == "pe_ttm" else ("roe", "pb")
    across, up = request.metrics if len(request.metrics) == 2 else usual
    return _scatter(study, across, up)


@exhibit
def peer_growth_and_margin(study: Study, request: Request, trail: Trail) -> Drawing:
    return _scatter(study, "growth", "margin")


def _scatter(study: Study, across: str, up: str) -> Drawing:
    points = [
        (line.ledger.company.name, x, y)
        for line in _group(study)
        if (x := figure(study, line, across)) and (y := figure(study, line, up))
    ]
    if len(points) < 3:
        raise NoData("fewer than three companies have both figures")
    names, xs, ys = map(list, zip(*points, strict=True))
    (first, right), (second, left) = _series(study, across, xs), _series(study, up, ys)
    median = peer_median(study, up)
    levels = [Level(name=study.say("peers.median"), value=median.value / axis(ys)[0])] if median else []
    focus = study.at.ledger.company.name
    chart = Chart(
        form="scatter", labels=names, series=[first, second], left=left, right=right, focus=focus, levels=levels
    )
    title = study.say("peers.scatter", up=second.name, across=first.name[:1].lower() + first.name[1:])
    return drawing(study.at, title, title, chart, xs + ys).model_copy(update={"note": _basis(study, up)})


@exhibit
def multiple_band(study: Study, request: Request, trail: Trail) -> Drawing:
    metric, say = request.metric, study.say
    now, history = study.at.ledger.quote(metric), multiple_history(study.dossier, metric)
    if now is None or history is None:
        raise NoData("under a year of traded prices")
    name = capitalise(study.at(metric).name)
    chart = Chart(
        form="dated",
        labels=[f"{day:%Y-%m-%d}" for day in history.index],
        series=[Series(name=name, values=list(history), style="line")],
        left=axis([now], say.lang)[1],
        levels=[Level(name=say("own_multiple.median"), value=history.median())],
        band=(float(history.quantile(0.25)), float(history.quantile(0.75))),
    )
    title = say("own_multiple.title", name=name, start=history.index[0])
    return drawing(study.at, title, title, chart, [now]).model_copy(update={"note": say("own_multiple.note")})

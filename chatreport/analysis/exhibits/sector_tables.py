"""Tables of a group: its members, its returns, its data, and the two rules behind the view."""

from collections.abc import Iterable, Sequence

from chatreport.analysis.evidence import Trail
from chatreport.analysis.exhibits.request import Drawing, NoData, Request, source_of
from chatreport.analysis.exhibits.tables import Sheet
from chatreport.analysis.sector import tracker, view
from chatreport.analysis.sector.members import GROWTH, Member, leaper, members, ranked
from chatreport.analysis.sector.returns import HORIZONS
from chatreport.analysis.study import Study, exhibit
from chatreport.analysis.wording import capitalise
from chatreport.ledger import Fact
from chatreport.ledger.notation import digits, show, write
from chatreport.publishing.report import Row, Span, Table

Cell = Fact | Span | str | None


def _table(study: Study, trail: Trail, key: str, header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> Drawing:
    """`key` names the wording "title :: note". A column with nothing in it is left out."""
    kept = [at for at in range(len(header)) if not at or any(row[at] for row in rows)]
    if len(kept) < 2:
        raise NoData("no figures")
    title, _, note = study.say(f"sector_table.{key}").partition(" :: ")
    body = Table(
        header=[header[at] for at in kept], rows=[Row(cells=[_span(row[at], trail) for at in kept]) for row in rows]
    )
    facts = [cell for row in rows for cell in row if isinstance(cell, Fact)]
    return Drawing(title=title, topic=title, source=source_of(study.at, facts), note=note, body=body)


def _span(cell: Cell, trail: Trail) -> Span:
    if isinstance(cell, Fact) and cell.metric.startswith(
        ("return_", "rest_", "benchmark_", "excess_", "growth_", "stock_", "margin_")
    ):
        return trail.cell(cell, show(cell, trail.say.lang, signed=True))
    return cell if isinstance(cell, Span) else Span(text=cell) if isinstance(cell, str) else trail.cell(cell)


def _heads(study: Study, columns: Iterable[str]) -> list[str]:
    say = study.say
    return [say(f"column.{id}") if say.has(f"column.{id}") else capitalise(study.at(id).name) for id in columns]


def _figure(member: Member, metric: str, study: Study) -> Cell:
    """A P/E on a loss, and growth across one, are not missing but meaningless."""
    year = member.year and member.year("net_income")
    at_a_loss = metric == "pe_ttm" and member.figure("pb") and (roe := member.figure("roe")) and roe.value < 0
    across = metric == "profit_growth" and year and year.change
    return member.figure(metric) or (study.say("exhibit.not_meaningful") if at_a_loss or across else None)


@exhibit
def constituents(study: Study, request: Request, trail: Trail) -> Drawing:
    say, rows = study.say, list[list[Cell]]()
    named = any(peer.ledger.company.id != peer.ledger.company.name for peer in study.peers)
    for member in members(study):
        ledger, company = member.ledger, member.ledger.company
        end = member.year.period.end if member.year else ledger.latest().end if ledger.has_results else None
        status = "summed" if member.summed else "compared" if member.year else "stale"
        sizes = [member.figure(metric) for metric in ("revenue", "group_share", "market_cap")]
        rows.append(
            [
                member.name,
                company.id * named,
                str(end) if end else None,
                *sizes,
                say(f"sector_table.{status}"),
            ]
        )
    header = _heads(study, ("company", "code", "year_to", "revenue", "group_share", "market_cap", "status"))
    return _table(study, trail, "constituents", header, rows)


@exhibit
def member_table(study: Study, request: Request, trail: Trail) -> Drawing:
    """The request's metrics are the columns, and the first sets the order. Revenue and profit are given as growth."""
    if request.axis not in ("operating", "valuation", "prices"):
        raise NoData("its axis must be operating, valuation or prices")
    group, as_growth = members(study), {line: growth for growth, line in GROWTH.items()}
    columns = [as_growth.get(metric, metric) for metric in (request.metric, *request.metrics[1:])]
    first = [member for member, _ in ranked(group, columns[0])]
    order = first + [member for member in group if member not in first]
    rows = [[member.name, *(_figure(member, column, study) for column in columns)] for member in order]
    rows = [row for row in rows if any(row[1:])]
    return _table(study, trail, request.axis, _heads(study, ("company", *columns)), rows)


@exhibit
def member_record(study: Study, request: Request, trail: Trail) -> Drawing:
    """The members' figures that make up each period's total, so that a reader can add them up."""
    at, sheet = study.at(request.metric), Sheet(study.at, trail)
    totals = {line.when: line.level for line in at.history(6) if line.level}
    if len(totals) < 2:
        raise NoData("fewer than two periods have a total")
    parts = [{part.company: part for part in total.inputs.values()} for total in totals.values()]
    for member in (member for member in members(study) if member.summed):
        cells = [sheet.level(period.get(member.ledger.company.id)) for period in parts]
        sheet.rows.append(Row(cells=[Span(text=member.name), *cells]))
    cells = [Span(text=study.say("column.group")), *map(sheet.level, totals.values())]
    sheet.rows.append(Row(cells=cells, style="strong"))
    return sheet.drawing(capitalise(study.say("sector_exhibit.by_member", name=at.name)), list(totals))


@exhibit
def group_returns(study: Study, request: Request, trail: Trail) -> Drawing:
    ledger, benchmark = study.dossier.ledger, study.dossier.benchmark
    labels = {
        "return": study.say("column.group"),
        "benchmark": benchmark.name if benchmark else "",
        "excess": study.say("column.excess"),
    }
    rows = [[label, *(ledger.quote(h.replace("return", kind)) for h in HORIZONS)] for kind, label in labels.items()]
    return _table(study, trail, "returns", ["", *_heads(study, HORIZONS)], [row for row in rows if any(row[1:])])


@exhibit
def group_data(study: Study, request: Request, trail: Trail) -> Drawing:
    """The sidebar. A total that covers only some of the members says how many."""
    at, say, count = study.at, study.say, len(study.peers)
    value = at.ledger.quote("market_cap")
    rows = [Row(cells=[Span(text=say("column.members")), Span(text=str(count))])]

    def add(label: str, fact: Fact | None, total: Fact | None) -> None:
        if total and len(total.inputs) < count:
            label = say("column.some", label=label, some=len(total.inputs), all=count)
        rows.extend([Row(cells=[Span(text=capitalise(label)), _span(fact, trail)])] if fact else [])

    for line in map(at.trailing, ("revenue", "net_income")):
        add(say("column.yearly", name=line.name), line.level, line.level)
    if latest := value or at.ledger.quote("return_1w"):
        day = at.ledger.calendar.label(latest.period, say.lang)
        rows.append(Row(cells=[Span(text=say("column.priced_on")), Span(text=day)]))
    for metric in ("market_cap", "pe_ttm", "pb"):
        add(at(metric).name, at.ledger.quote(metric), value)
    for metric in request.metrics:
        add(at(metric).name, at.ledger.quote(metric), None)
    title = say("key_data.heading")
    return Drawing(title=title, topic=title, source="", body=Table(header=[title, ""], rows=rows))


@exhibit
def group_call(study: Study, request: Request, trail: Trail) -> Drawing:
    say, stance = study.say, view.stance(study)
    if stance in ("stale", "unknown"):
        raise NoData("no stance")
    rows = [
        Row(cells=[Span(text=say("column.preferred") * (not place)), Span(text=each.member.name)])
        for place, each in enumerate(view.preferred(view.candidates(study)))
    ]
    name = say(f"stance.name_{stance}")
    return Drawing(title=name, topic=name, source="", body=Table(header=[name, say("stance.status")], rows=rows))


@exhibit
def stance_rule(study: Study, request: Request, trail: Trail) -> Drawing:
    say, rows = study.say, list[list[Cell]]()
    for signal in view.signals(study):
        signs = "<>" if signal.id in view.LOW_IS_GOOD else "><"
        limits = [
            "–" if limit is None else f"{sign} {write(limit, signal.reading.unit, say.lang)}"
            for sign, limit in zip(signs, view.LIMITS[signal.id], strict=True)
        ]
        name = say(f"signal.{signal.id}", when=study.at.when, name=study.at(signal.reading.metric).name)
        if signal.id == "growth" and (who := leaper(study)):
            name = say("signal.rest_growth", who=who.name)
        rows.append([capitalise(name), signal.reading, *limits, f"{signal.vote:+}" if signal.vote else "0"])
    return _table(study, trail, "stance", _heads(study, ("signal", "reading", "for", "against", "vote")), rows)


@exhibit
def picks_rule(study: Study, request: Request, trail: Trail) -> Drawing:
    if not (ranking := view.candidates(study)):
        raise NoData("fewer than two members can be ranked")
    tests, rows = list(ranking[0].ranks), list[list[Cell]]()
    for each in ranking[:15]:
        facts = {test: fact for test in tests if (fact := each.member.figure(test))}
        cells = [trail.cell(fact, f"{trail.cell(fact).text} ({each.ranks[test]})") for test, fact in facts.items()]
        rows.append([each.member.name, *cells, digits(each.score, 2)])
    drawn = _table(study, trail, "picks", _heads(study, ("company", *tests, "score")), rows)
    assert isinstance(drawn.body, Table)
    for row in drawn.body.rows[: len(view.preferred(ranking))]:
        row.style = "strong"
    return drawn.model_copy(
        update={"source": source_of(study.at, (each.member.figure(test) for each in ranking for test in tests))}
    )


@exhibit
def data_tracker(study: Study, request: Request, trail: Trail) -> Drawing:
    readings = tracker.of(study)[:15]

    def precise(fact: Fact | None, signed: bool = True) -> Cell:
        """Rates move by hundredths of a point."""
        if fact is None:
            return None
        scale, unit = {"ratio": (100, "%"), "points": (100, study.say("column.points"))}.get(
            fact.unit, (1, f" {fact.unit}")
        )
        text = "+" * (signed and fact.value > 0) + digits(fact.value * scale, 2) + unit.rstrip()
        return trail.cell(fact, text)

    rows = [
        [capitalise(r.name), r.when, precise(r.on(r.day), False), *map(precise, map(r.change, (r.step, tracker.YEAR)))]
        for r in readings
    ]
    drawn = _table(study, trail, "tracker", _heads(study, ("series", "date", "latest", "on_previous", "on_year")), rows)
    return drawn.model_copy(update={"source": source_of(study.at, (reading.on(reading.day) for reading in readings))})

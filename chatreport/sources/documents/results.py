"""A quarter's earnings per share and share count from its release.

Companyfacts has no fourth quarter, and these two cannot be had by subtraction.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from chatreport.errors import BadInput
from chatreport.ledger import Fact, Ledger, Period, Source
from chatreport.sources.documents.parsed import Table, Unsettled
from chatreport.sources.documents.wording import pattern

EPS = ("eps_diluted", "eps_basic")
SHARES = ("shares_diluted", "shares_basic")
Column = dict[str, Fact]  # one period's figures, by metric


def per_share_facts(documents: Iterable[Unsettled], ledger: Ledger) -> list[Fact]:
    found: dict[tuple[str, Period], Fact] = {}
    for document in documents:
        if document.kind != "release" or not document.period_end:
            continue
        quarter = ledger.calendar.shift(Period(None, document.period_end), quarters=1)
        if all(_reported(ledger, "eps_diluted", period) for period in (quarter, ledger.calendar.year_ago(quarter))):
            continue
        for table in filter(_is_income_statement, document.parsed.tables):
            for column in _columns(table, document, ledger):
                if _matches(column, ledger) and _on_the_same_shares(column, ledger):
                    wanted = (column[metric] for metric in (*EPS, *SHARES) if metric in column)
                    found = {(fact.metric, fact.period): fact for fact in wanted} | found
    return [fact for fact in found.values() if not _reported(ledger, fact.metric, fact.period)]


def _reported(ledger: Ledger, metric: str, period: Period) -> bool:
    fact = ledger.get(metric, period)
    return fact is not None and fact.status == "reported"


def _is_income_statement(table: Table) -> bool:
    title = "\n".join([table.caption, *(" ".join(row) for row in table.rows[:4])])
    return bool(pattern("income_statement").search(title)) and not pattern("adjusted").search(title[-600:])


def _columns(table: Table, document: Unsettled, ledger: Ledger) -> Iterator[Column]:
    from chatreport.sources.tables import read_grid

    source = Source(document.file, table.place, document.title, document.parsed.url)
    titles = [line for line in table.caption.split("\n") if not pattern("prose").search(line)]
    try:
        read = read_grid(_statement_alone(table.rows), source, ledger.company.id, " ".join(titles))
    except BadInput:
        return
    columns: dict[Period, Column] = {}
    for fact, period in [
        *((fact, ledger.calendar.shift(fact.period)) for fact in read.facts),
        *((fact, _fiscal(fact.period, ledger)) for fact in read.labelled),
    ]:
        if fact.status == "reported" and not fact.segment and (revenue := ledger.get("revenue", period)):
            unit = (
                "shares" if fact.metric in SHARES else f"{revenue.unit}/share" if fact.metric in EPS else revenue.unit
            )
            published = document.published or revenue.published
            dated = replace(fact, period=period, unit=unit, published=published, source=source)
            columns.setdefault(period, {}).setdefault(fact.metric, dated)
    yield from columns.values()


def _statement_alone(rows: list[list[str]]) -> list[list[str]]:
    """Without any breakdown of revenue that is set below the statement in the same table."""
    last = max((at for at, row in enumerate(rows) if pattern("per_share").search(row[0])), default=len(rows))
    return rows[: last + 1]


def _fiscal(labelled: Period, ledger: Ledger) -> Period:
    return ledger.calendar.period(labelled.end.year, labelled.end.month // 3, labelled.quarters)


def _matches(column: Column, ledger: Ledger) -> bool:
    """Revenue and net income are the ledger's, to within the rounding of a quarter that was got by subtraction."""
    if not {"revenue", "net_income", "eps_diluted"} <= column.keys():
        return False
    period = column["revenue"].period
    held = {metric: ledger.get(metric, period) for metric in ("revenue", "net_income")}
    slack = 1e-4 * abs(column["revenue"].value)
    return all(fact and abs(fact.value - column[metric].value) <= slack for metric, fact in held.items())


def _on_the_same_shares(column: Column, ledger: Ledger) -> bool:
    """A release from before a split counts other shares than the ledger does, and so does one read at a wrong scale."""
    period, eps = column["revenue"].period, column["eps_diluted"].value
    nearby = (ledger.calendar.shift(period, by, quarters) for by, quarters in ((0, 4), (-1, 1), (1, 1), (0, 1)))
    held = next(filter(None, (ledger.get("shares_diluted", other) for other in nearby)), None)
    counts = [column[metric].value for metric in SHARES if metric in column]
    counts += [column["net_income"].value / eps] if abs(eps) >= 0.1 or (eps and not counts) else []
    return bool(held and counts) and all(held and 0.8 < count / held.value < 1.25 for count in counts)

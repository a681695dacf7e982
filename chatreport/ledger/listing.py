"""The ledger as a table to read, and as a CSV file that can be read back."""

import csv
import io
from collections.abc import Iterator
from decimal import Decimal

from rich.cells import cell_len

from chatreport.ledger.facts import EXPECTED, Fact
from chatreport.ledger.ledger import Ledger
from chatreport.ledger.metrics import Lang
from chatreport.ledger.notation import show
from chatreport.ledger.periods import Period

COLUMNS = (
    *("metric", "period_start", "period_end", "value", "unit", "source"),
    *("published", "status", "segment", "axis", "company"),
)
YEARS, INTERIMS = 3, 5  # in the table


def interims(ledger: Ledger) -> list[Period]:
    """Single quarters, and halves where a company reports nothing shorter."""
    quarters = _periods(ledger, 1)
    ends = {period.end for period in quarters}
    return sorted(quarters + [half for half in _periods(ledger, 2) if half.end not in ends], key=lambda p: p.end)


def _periods(ledger: Ledger, quarters: int) -> list[Period]:
    """Those with any flow, so that a cash-flow statement alone is listed too."""
    lines = {fact.metric for fact in ledger.facts if fact.period.start and fact.status not in EXPECTED}
    ends = {fact.period.end for fact in ledger.facts if fact.period.start and fact.status not in EXPECTED}
    spans = {ledger.calendar.shift(Period(None, end), -back, quarters) for end in ends for back in (0, 1)}
    whole = (span for span in spans if ledger.calendar.fiscal(span)[1] % quarters == 0)
    return sorted((span for span in whole if any(ledger.get(line, span) for line in lines)), key=lambda p: p.end)


def _closes(ledger: Ledger) -> list[Period]:
    balances = (fact for fact in ledger.facts if ledger.metrics[fact.metric].kind == "balance")
    return sorted({fact.period for fact in balances if fact.status not in EXPECTED}, key=lambda period: period.end)


def rows(ledger: Ledger, everything: bool = False) -> Iterator[Fact]:
    spans, closes = _periods(ledger, 4) + interims(ledger), _closes(ledger)
    lines = [(metric, "") for metric in ledger.metrics]
    lines += dict.fromkeys((fact.metric, fact.segment) for fact in ledger.facts if fact.segment and everything)
    for metric, segment in lines:
        kind = ledger.metrics[metric].kind
        if kind != "market":
            yield from filter(
                None, (ledger.get(metric, p, segment=segment) for p in (closes if kind == "balance" else spans))
            )
    # A cumulative figure with no quarters to stand for it, such as nine months' EPS, would otherwise be lost.
    extra = (
        fact for fact in ledger.facts if fact.status in EXPECTED or (fact.period.start and fact.period not in spans)
    )
    yield from (fact for fact in extra if everything)
    yield from filter(None, [ledger.quote("shares_outstanding")])


def as_csv(ledger: Ledger, everything: bool = False) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(COLUMNS)
    for fact in rows(ledger, everything):
        source = fact.provenance + (f" ({fact.note})" if fact.note else "")
        value = f"{Decimal(f'{fact.value + 0:.15g}'):f}"
        words = [_text(cell) for cell in (fact.metric, fact.unit, source, fact.segment, fact.axis, fact.company)]
        dates = fact.period.start or "", fact.period.end
        writer.writerow([words[0], *dates, value, *words[1:3], fact.published, fact.status, *words[3:]])
    return out.getvalue()


def _text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r")) else cell


def as_table(ledger: Ledger, lang: Lang = "en") -> str:
    periods = _periods(ledger, 4)[-YEARS:] + interims(ledger)[-INTERIMS:] or _closes(ledger)[-INTERIMS:]
    table = [["", *(ledger.calendar.label(p, lang) for p in periods)], ["", *(str(p.end) for p in periods)]]
    lines = [(metric.id, "") for metric in ledger.metrics.values() if metric.kind != "market"]
    lines[1:1] = [("revenue", name) for names in ledger.segments().values() for name in names]
    notes: dict[str, str] = {}
    for metric, segment in dict.fromkeys(lines):
        facts = [ledger.get(metric, period, segment=segment) for period in periods]
        if any(facts):
            name = f"  {segment}" if segment else ledger.metrics[metric].name(lang)
            table.append([name, *(_cell(fact, lang, notes) for fact in facts)])
    market = [
        fact for metric in ledger.metrics.values() if metric.kind == "market" and (fact := ledger.quote(metric.id))
    ]
    quotes = [
        [ledger.metrics[fact.metric].name(lang), _cell(fact, lang, notes), str(fact.period.end)] for fact in market
    ]
    company = ledger.company
    parts = [
        f"{company.name} ({company.id})",
        _aligned(table),
        _aligned(quotes),
        "  ".join(f"{mark} {note}" for note, mark in notes.items()),
    ]
    return "\n\n".join(filter(None, parts))


def _cell(fact: Fact | None, lang: Lang, notes: dict[str, str]) -> str:
    if fact is None:
        return "– "
    mark = notes.setdefault(fact.note, "*†‡§¶"[len(notes) % 5]) if fact.note else " "
    return show(fact, lang) + mark


def _aligned(table: list[list[str]]) -> str:
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]

    def padded(cell: str, column: int) -> str:
        space = " " * (widths[column] - cell_len(cell))
        return space + cell if column else cell + space

    return "\n".join("  ".join(padded(cell, column) for column, cell in enumerate(row)).rstrip() for row in table)

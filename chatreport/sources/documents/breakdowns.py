"""The ways in which a table divides revenue.

A column's period is not read from its heading. It is that of the ledger's revenue which its total
equals, so a table that does not add up to a known total gives nothing.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from chatreport.ledger import Fact
from chatreport.sources.documents.blocks import is_figure
from chatreport.sources.documents.parsed import Table
from chatreport.sources.documents.sums import MAX_PARTS, Amount, amount, parts_of
from chatreport.sources.documents.wording import pattern
from chatreport.sources.tables.units import unit_in

USUAL_SCALES = {1, 1e3, 1e6}  # any other must be stated, or a small figure could match a total by chance


@dataclass(frozen=True)
class Total:
    """A period's revenue or, where `rest` lists what it leaves out, a subtotal such as net sales."""

    revenue: Fact
    value: float
    rest: "Breakdown | None" = None


@dataclass(frozen=True)
class Breakdown:
    total: Total
    parts: dict[str, float]  # by label, in whole units; zero for a dash
    table: Table = field(repr=False)
    cue: str  # the words in the table that say how it divides revenue


@dataclass
class _Section:
    title: str
    cue: str  # all that is written between it and the figures before it
    lines: list[Amount] = field(default_factory=list)


Scaled = list[tuple[Total, float]]  # each total at each scale at which the table might print it


def breakdowns(table: Table, known: list[Total]) -> Iterator[Breakdown]:
    totals = [(total, scale) for scale in _scales(table) for total in known]
    for column in range(1, len(table.rows[0])):
        sections = _sections(table.rows, column)
        candidates = (*_listed(sections, totals), *_grouped(sections), *_across(table.rows, column, totals))
        for cue, lines, printed in candidates:
            if (found := _known(printed, totals)) and (parts := parts_of(lines, printed)):
                total, scale = found
                yield Breakdown(total, {part.label: round(part.value * scale, 2) for part in parts}, table, cue)


def _scales(table: Table) -> set[float]:
    scales = set(USUAL_SCALES)
    for text in {*table.caption.split("\n"), *(cell for row in table.rows[:4] for cell in row)}:
        with suppress(ValueError):
            scales.add(unit_in(text).scale or 1)
    return scales


def _known(printed: Amount, totals: Scaled) -> tuple[Total, float] | None:
    """The one total that the figure equals. A quarter got by subtraction may be a unit or two out."""
    if printed.value < 100 * printed.step:
        return None
    slack = printed.step * (2 if printed.value >= 10_000 * printed.step else 0.5)
    found = [(total, scale) for total, scale in totals if abs(total.value / scale - printed.value) <= slack]
    return found[0] if len({total.revenue.period for total, _ in found}) == 1 else None


def _sections(rows: list[list[str]], column: int) -> list[_Section]:
    """The column's figures, under the rows that have none."""
    sections = [_Section("", "")]
    for row in rows:
        if not any(map(is_figure, row[1:])):
            before = _Section("", "") if sections[-1].lines else sections.pop()
            sections.append(_Section(row[0] or before.title, " ".join([before.cue[-200:], *dict.fromkeys(row)])))
        elif line := amount(row[0], row[column]):
            sections[-1].lines.append(line)
    return sections


Candidate = tuple[str, list[Amount], Amount]  # a cue, lines, and the total that they might make


def _listed(sections: list[_Section], totals: Scaled) -> Iterator[Candidate]:
    """A part to a row: the rows above a total, or a section of a table that states its total once."""
    lines = [(section.cue, line) for section in sections for line in section.lines]
    ends = [at for at, (_, line) in enumerate(lines) if _known(line, totals)]
    for previous, end in zip([-1, *ends], ends, strict=False):
        above, total = lines[max(previous + 1, end - MAX_PARTS) : end], lines[end][1]
        starts = (at for at in reversed(range(len(above))) if at == 0 or above[at][0] != above[at - 1][0])
        if (
            start := next((at for at in starts if parts_of([line for _, line in above[at:]], total)), None)
        ) is not None:
            yield above[start][0], [line for _, line in above[start:]], total
    for section in (section for section in sections if 1 < len(section.lines) <= MAX_PARTS):
        for total in {lines[end][1].value: lines[end][1] for end in ends}.values():
            if section.lines[-1].value != total.value:
                yield section.cue, [line for line in section.lines if line.value != total.value], total


def _grouped(sections: list[_Section]) -> Iterator[Candidate]:
    """A part to a section, each with a line of revenue among its others."""
    named = [one for one in sections if one.title and one.lines and not pattern("total").match(one.title)]
    blocks = [(one.title, _down_to_revenue(one.lines), one.lines[0]) for one in named]
    # A corporate section may have only one of the lines that make up the others' revenue.
    components = {line.label for _, lines, _ in blocks for line in lines}
    parts = [
        replace(lines[-1] if lines else first, label=title)
        for title, lines, first in blocks
        if lines or first.label in components
    ]
    if parts and not any(pattern("period_or_unit").search(part.label) for part in parts):
        yield "segment", parts, Amount("", sum(part.value for part in parts), parts[0].step)


def _down_to_revenue(lines: list[Amount]) -> list[Amount]:
    totals = (at for at, line in enumerate(lines[:6], 1) if pattern("revenue_line").fullmatch(line.label))
    return lines[: max(totals, default=0)]


def _across(rows: list[list[str]], column: int, totals: Scaled) -> Iterator[Candidate]:
    """A part to a column, left of the total. Columns of other periods may stand between them."""
    header: list[list[str]] = []
    for above, row in zip([[], *rows], rows, strict=False):
        if not any(map(is_figure, row[1:])):
            restarts = any(row[1:]) and any(map(is_figure, above[1:]))
            header = [row] if restarts else [*header[-8:], row]
        elif (total := amount("", row[column])) and _known(total, totals):
            names = [_heading(header, at) for at in range(column + 1)]
            alike = (at for at in range(1, column) if names[at][0] and names[at][1] == names[column][1])
            yield "segment", [line for at in alike if (line := amount(names[at][0], row[at]))], total


def _heading(header: list[list[str]], column: int) -> tuple[str, list[str]]:
    """What a column's heading calls it, and the years that it names."""
    cells = list(dict.fromkeys(row[column] for row in header if row[column]))
    name = " ".join(cell for cell in cells if not pattern("period_or_unit").search(cell))
    return name, re.findall(r"(?:19|20)\d\d|%|(?i:change)", " ".join(cells))

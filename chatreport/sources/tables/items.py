"""Picks, from a table's lines, the one that stands for each metric."""

import re
from dataclasses import dataclass, replace

from chatreport.ledger.facts import Status
from chatreport.ledger.metrics import Metric, vocabulary
from chatreport.sources.tables import dates, numbers
from chatreport.sources.tables.lines import match, own_metric, spellings
from chatreport.sources.tables.panels import Line, Panel, text
from chatreport.sources.tables.units import is_goods, is_per_thing, unit_beside, unit_in, without_unit
from chatreport.sources.tables.words import BRACKETS, Layout, TableSettings, fold, key, role_of, says

_DEBT_PARTS = {"short_term_borrowings", "current_long_term_debt", "current_debt", "long_term_debt", "bonds_payable"}
_BY_TERM = {
    "termdebt": ("current_long_term_debt", "long_term_debt"),
    "debt": ("current_debt", "long_term_debt"),
    "borrowings": ("current_debt", "long_term_debt"),
    "marketablesecurities": ("short_term_investments", "long_term_investments"),
}


@dataclass(frozen=True)
class Item:
    metric: Metric
    line: Line
    rank: int = 0
    status: Status | None = None
    unit: str = ""  # as written by the label
    forecasts_only: bool = False


def statement_in(words: str) -> str:
    found = [name for name in ("cash_flow", "balance_sheet", "income_statement") if says(name, words)]
    return found[0] if len(found) == 1 else ""


def _by_section(line: Line) -> list[str]:
    """A bare "Diluted" is EPS or a count of shares, and "Term debt" is current or not, as its section says."""
    label, section = fold(line.label), fold(line.section)
    bare = BRACKETS.sub("", label).strip(" :")
    if "current" in section and (names := _BY_TERM.get(key(bare))):
        return [names[bool(re.search(r"non-? ?current", section))]]
    if not re.fullmatch(r"(total )?(basic and diluted|basic|diluted|assuming dilution)", bare):
        return []
    kinds = ["basic"] * ("basic" in bare) + ["diluted"] * ("dilut" in bare)
    if "in shares" in label or ("per share" not in label and re.search(r"\bshares\b", section)):
        return [f"shares_{kind}" for kind in kinds]
    if re.search(r"per (\w+ )*share|\beps\b", f"{section} {label}") and not re.search(r"continu|divid", section):
        return [f"eps_{kind}" for kind in kinds]
    return []


def _own(line: Line, label: str, unit: str, layout: Layout, settings: TableSettings) -> Item | None:
    """An operating metric is one that the settings declare, or whose label gives a unit other than money."""
    name = without_unit(line.label)
    metric, declared = own_metric(name, settings)
    if declared is not None:
        return Item(metric, line, unit=unit or declared)
    # Brackets hold more than units: "Revenue (Europe)", "Other income (loss)".
    plainly = says("goods", unit) or is_per_thing(unit) or unit_in(unit).scale or line.beside.get("unit")
    counted = (is_goods(unit) and plainly) or (unit == "%" and not match(name))
    if counted and metric.id and role_of(label) in ("", "close", "volume") and not says("traded", unit):
        return None if layout.name or says("other_basis", label) else Item(metric, line, unit=unit)
    return None


def _items_of(line: Line, layout: Layout, settings: TableSettings, overrides: dict[str, str]) -> list[Item]:
    status, label = (None, line.label) if match(line.label, overrides) else dates.take_status(line.label)
    for words in (line.beside.get("status", ""), line.section):
        status = status or dates.take_status(words)[0]
    unit = line.beside.get("unit") or unit_beside(line.label)
    if names := _by_section(line):
        return [Item(vocabulary()[name], line, -1, status, unit) for name in names]
    if not is_goods(line.beside.get("unit", "")) and (found := match(label, overrides)):
        return [Item(vocabulary()[found[0]], line, found[1], status, unit or line.beside.get("", ""))]
    return [replace(own, status=status)] if (own := _own(line, label, unit, layout, settings)) else []


def _is_usable(item: Item) -> bool:
    """It has figures, and they are not growth rates or shares of a total under an amount's name."""
    figures = [cell for cell in item.line.cells if re.search(r"\d", text(cell)) and len(text(cell)) <= 40]
    percent = item.unit == "%" or all("%" in text(cell) for cell in figures)
    return bool(figures) and (item.metric.unit in ("ratio", "own") or not percent)


def _reinterpret(item: Item, labels: set[str], minorities_at: int | None, panel: Panel) -> Item:
    """Labels whose meaning depends on the figures, or on the rest of the table."""
    if item.metric.id == "gross_margin" and "%" not in item.line.label + item.unit:
        amounts = (cell for cell in item.line.cells if numbers.is_number(cell, panel.decimal) and "%" not in text(cell))
        if any(abs(numbers.number(cell, panel.decimal) or 0) > 100 for cell in amounts):
            return replace(item, metric=vocabulary()["gross_profit"], rank=item.rank + 100)
    if item.metric.id == "net_income" and spellings(item.line.label)[-1] == "netincome":
        shared = "netincomeattributabletominorities" in labels and not any("including" in label for label in labels)
        if shared or "netincomeoftheparent" in labels:
            return replace(item, metric=vocabulary()["net_income_total"])
    inclusive = "equityoftheparent" in labels or (minorities_at is not None and minorities_at < item.line.index)
    if item.metric.id == "equity" and inclusive and re.match(r"(?i)total \w+holders", item.line.label):
        return replace(item, metric=vocabulary()["total_equity"], rank=item.rank + 100)
    return item


def _only_statement(have: set[str], panel: Panel, layout: Layout) -> str:
    """Which statement the table is, if it is just one. An analyst's table may mix lines of all three."""
    anchors = {
        "income_statement": {"revenue", "total_operating_revenue", "pretax_income"},
        "balance_sheet": {"total_assets"},
        "cash_flow": {"investing_cash_flow", "financing_cash_flow"},
    }
    present = [name for name, metrics in anchors.items() if have & metrics]
    sure = (*(anchors if layout.name else ["cash_flow"]), statement_in(f"{panel.title} {panel.sheet.name}"))
    return present[0] if len(present) == 1 and present[0] in sure else ""


def _belongs(item: Item, statement: str) -> bool:
    """A cash flow statement has lines called Inventories, Net income and 财务费用 that are something else."""
    metric = item.metric
    if metric.unit == "own":
        return True
    match statement:
        case "cash_flow":
            return metric.cash_flow
        case "balance_sheet":
            return metric.kind in ("balance", "market")
        case "income_statement":
            return metric.kind != "balance"
    return metric.kind != "balance" or not says("flows", item.line.section)


def _follows_from(name: str, have: set[str], depth: int = 2) -> bool:
    inputs = (set(re.findall(r"[a-z_]+", formula)) for formula in vocabulary()[name].formulas)
    return any(
        all(n in have or (depth and n in vocabulary() and _follows_from(n, have, depth - 1)) for n in names)
        for names in inputs
    )


def _is_calculated(metric: Metric, have: set[str], layout: Layout) -> bool:
    """Whether to leave its actual values to the ledger, which works them out unrounded and by one definition."""
    if metric.id == "non_operating_income":  # "other income, net" is the whole of it at some companies only
        return _follows_from(metric.id, have)
    if metric.unit == "money":
        return bool(layout.name) and metric.id in ("free_cash_flow", "ebitda", "net_debt")
    averaged = any("opening_" in formula for formula in metric.formulas)
    return bool(metric.formulas) and bool(layout.name or averaged or _follows_from(metric.id, have))


def _best(rivals: list[Item], panel: Panel, layout: Layout) -> Item:
    """The best-named line. One label with two sets of figures is settled by their sections, or refused."""
    best, *rest = sorted(rivals, key=lambda item: item.rank)
    twins = [item for item in rest if item.rank == best.rank and item.line.cells != best.line.cells]
    if not twins or layout.name:
        return best
    whole = [i for i in (best, *twins) if says("whole_company", i.line.section) or statement_in(i.line.section)]
    if whole and not any(item.line.section == whole[0].line.section for item in whole[1:]):
        return whole[0]
    fault = f"appears again at {panel.place(twins[0].line)} with other figures. Keep one, or add a segment column."
    raise panel.fault(best.line, 0, f"{best.line.label!r} {fault}")


def _left_out(items: list[Item], unknown: list[str], layout: Layout) -> set[str]:
    have = {item.metric.id for item in items}
    out = {item.metric.id for item in items if item.metric.kind == "market"} - {"shares_outstanding"}
    if have & {"cost_of_revenue", "current_assets"} and "noninterest_expense" not in have:
        # A manufacturer's interest and finance subsidiary must not make it look like a bank.
        out |= {item.metric.id for item in items if item.metric.sectors in (["bank"], ["insurer"], ["reit"])}
    if (layout.statements_only or not layout.name) and any(says("borrowing", label) for label in unknown):
        out |= _DEBT_PARTS  # the ledger would add up the lines that we did recognise and call it the debt
    return out


def choose(panel: Panel, layout: Layout, settings: TableSettings, notes: list[str]) -> list[Item]:
    overrides = {key(label): metric for label, metric in (layout.labels | settings.aliases).items()}
    lines = [line for line in panel.lines if not says("other_basis", line.section)]
    items = [item for line in lines for item in _items_of(line, layout, settings, overrides) if _is_usable(item)]
    labels, known = {spellings(item.line.label)[-1] for item in items}, {item.line.index for item in items}
    unknown = [line.label for line in panel.lines if line.index not in known and line.label and not role_of(line.label)]
    minorities_at = next((item.line.index for item in items if item.metric.id == "minority_interest"), None)
    items = [_reinterpret(item, labels, minorities_at, panel) for item in items]
    statement = _only_statement({item.metric.id for item in items}, panel, layout)
    items = [item for item in items if _belongs(item, statement)]
    have, left_out = {item.metric.id for item in items}, _left_out(items, unknown, layout)
    rivals: dict[tuple[str, Status | None, str], list[Item]] = {}
    for item in items:
        if item.metric.id not in left_out:
            rivals.setdefault((item.metric.id, item.status, item.line.beside.get("segment", "")), []).append(item)
    if unknown and rivals and not layout.name:
        listed = ", ".join(unknown[:8]) + (f" and {len(unknown) - 8} more" if len(unknown) > 8 else "")
        notes.append(f"{panel.sheet.file}: not used: {listed}. Name them under [tables.aliases] or [tables.metrics].")
    chosen = (_best(each, panel, layout) for each in rivals.values())
    return [replace(item, forecasts_only=_is_calculated(item.metric, have, layout)) for item in chosen]

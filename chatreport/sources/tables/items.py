"""Picks, from a table's lines, the one that stands for each metric."""

import re
from dataclasses import dataclass, replace

from chatreport.ledger.facts import Status
from chatreport.ledger.metrics import Metric, vocabulary
from chatreport.sources.tables import dates, numbers
from chatreport.sources.tables.columns import OTHER_BASIS
from chatreport.sources.tables.lines import match, own_metric, spellings
from chatreport.sources.tables.panels import Line, Panel, text
from chatreport.sources.tables.units import unit_beside, unit_in
from chatreport.sources.tables.words import BRACKETS, Layout, TableSettings, fold, key, role_of

_STATEMENTS = {
    "cash": r"cash.?flows?\b|(?:operating|investing|financing) activities|changes? in .*(?:assets|working capital)|现金流量",
    "balance": r"balance.sheets?|financial (?:position|condition)|资产负债表",
    "income": r"income.statements?|statements? of (?:consolidated )?(?:operations|income|earnings)|profit (?:and|or) loss"
    r"|p&l|利润表|损益表",
}
_WHOLE_COMPANY = re.compile(r"^$|abstract|total|group|consolidated|^current|operating|合计|合并|流动|指标")
_PER_SHARE_OR_COUNT = re.compile(r"(?:total )?(basic and diluted|basic|diluted|assuming dilution)")


@dataclass(frozen=True)
class Item:
    metric: Metric
    line: Line
    rank: int = 0
    status: Status | None = None
    unit: str = ""  # as written by the label
    forecasts_only: bool = False


def statement_in(words: str) -> str:
    found = [name for name, pattern in _STATEMENTS.items() if re.search(pattern, fold(words).replace("_", " "))]
    return found[0] if len(found) == 1 else ""


def _under_section(line: Line) -> list[str]:
    """A bare "Diluted" is EPS or a count of shares, as its section says."""
    label, section = fold(line.label), fold(line.section)
    if not (found := _PER_SHARE_OR_COUNT.fullmatch(BRACKETS.sub("", label).strip(" :"))):
        return []
    kinds = ["basic"] * ("basic" in found[1]) + ["diluted"] * ("dilut" in found[1])
    if "in shares" in label or ("per share" not in label and re.search(r"\bshares\b", section)):
        return [f"shares_{kind}" for kind in kinds]
    per_share = re.search(r"per (?:\w+ )*share|\beps\b", f"{section} {label}") and not re.search(
        r"continu|divid", section
    )
    return [f"eps_{kind}" for kind in kinds] if per_share else []


def _own(line: Line, label: str, unit: str, layout: Layout, settings: TableSettings) -> Item | None:
    """An operating metric is one that the settings declare, or whose label gives a unit other than money."""
    name = BRACKETS.sub("", line.label.replace("（", "(").replace("）", ")")).strip()
    stated = unit_in(unit)
    physical = (
        "/" in unit if stated.currency else re.search(r"[^\W\d]|%", unit) and not OTHER_BASIS.search(fold(line.label))
    )
    metric, declared = own_metric(name, settings)
    if declared is not None or (physical and name and not layout.name and not match(name) and not role_of(label)):
        return Item(metric, line, unit=unit or declared or "")
    return None


def _has_figures(line: Line) -> bool:
    return any(numbers.is_number(cell) or numbers.bounds(cell) for cell in line.cells)


def _candidates(panel: Panel, layout: Layout, settings: TableSettings) -> list[Item]:
    overrides = {key(label): metric for label, metric in (layout.labels | settings.aliases).items()}
    items = []
    for line in panel.lines:
        if OTHER_BASIS.search(fold(line.section)) or not _has_figures(line):
            continue
        status, label = (None, line.label) if match(line.label, overrides) else dates.take_status(line.label)
        for words in (line.beside.get("status", ""), line.section):
            status = status or dates.take_status(words)[0]
        unit = line.beside.get("unit") or unit_beside(line.label)
        if names := _under_section(line):
            items += [Item(vocabulary()[name], line, -1, status, unit) for name in names]
        elif found := match(label, overrides):
            items.append(Item(vocabulary()[found[0]], line, found[1], status, unit or line.beside.get("", "")))
        elif own := _own(line, label, unit, layout, settings):
            items.append(replace(own, status=status))
    return items


def _in_their_statement(items: list[Item], panel: Panel, layout: Layout) -> list[Item]:
    """A cash flow statement has lines called Inventories, Net income and 财务费用 that are something else."""
    have = {item.metric.id for item in items if item.metric.id != "depreciation"}
    anchors = {
        "income": have & {"revenue", "total_operating_revenue", "pretax_income"},
        "balance": have & {"total_assets"},
        "cash": have & {"investing_cash_flow", "financing_cash_flow"},
    }
    present = [name for name, found in anchors.items() if found]
    whole = present[0] if len(present) == 1 else ""
    if whole != "cash" and not layout.name and whole != statement_in(f"{panel.title} {panel.sheet.name}"):
        whole = ""
    kept, current = [], whole
    for item in items:
        metric = item.metric
        current = (
            whole
            or statement_in(item.line.section)
            or ("cash" if current == "cash" and "activities" in item.line.section else "")
        )
        fits = {
            "cash": metric.cash_flow or (not whole and item.metric.id == "net_income") or metric.unit == "own",
            "balance": metric.kind in ("balance", "market") or not whole or metric.unit == "own",
            "income": metric.kind != "balance" or not whole,
        }
        kept += [item] if fits.get(current, True) else []
    return kept


def _reinterpret(item: Item, items: list[Item], panel: Panel) -> Item:
    """Labels whose meaning depends on the rest of the table."""
    if item.metric.id == "gross_margin" and "%" not in item.line.label + item.unit:
        amounts = [cell for cell in item.line.cells if numbers.is_number(cell) and not text(cell).endswith("%")]
        if any(abs(numbers.number(cell, panel.decimal) or 0) > 100 for cell in amounts):
            return replace(item, metric=vocabulary()["gross_profit"], rank=50 - ("total" in fold(item.line.label)))
    others = {spellings(other.line.label)[-1] for other in items}
    if item.metric.id == "net_income" and spellings(item.line.label)[-1] == "netincome":
        minorities = "netincomeattributabletominorities" in others
        if "netincomeoftheparent" in others or (
            minorities and "netincomeincludingnoncontrollinginterests" not in others
        ):
            return replace(item, metric=vocabulary()["net_income_total"])
    return item


def _follows_from(name: str, have: set[str], depth: int = 2) -> bool:
    inputs = (set(re.findall(r"[a-z_]+", formula)) for formula in vocabulary()[name].formulas)
    return any(all(n in have or (depth and _follows_from(n, have, depth - 1)) for n in names) for names in inputs)


def _is_calculated(metric: Metric, have: set[str], layout: Layout) -> bool:
    """Whether to leave its actual values to the ledger, which works them out unrounded and by one definition."""
    if metric.kind == "market":
        return metric.id != "shares_outstanding"
    if metric.unit == "money":
        return bool(layout.name) and metric.id in ("free_cash_flow", "ebitda", "net_debt")
    averaged = any("opening_" in formula for formula in metric.formulas)
    return bool(metric.formulas) and bool(layout.name or averaged or _follows_from(metric.id, have))


def choose(panel: Panel, layout: Layout, settings: TableSettings, notes: list[str]) -> list[Item]:
    items = _candidates(panel, layout, settings)
    items = _in_their_statement([_reinterpret(item, items, panel) for item in items], panel, layout)
    have = {item.metric.id for item in items}
    if have & {"cost_of_revenue", "current_assets"} and "noninterest_expense" not in have:
        # A manufacturer's interest and finance subsidiary must not make it look like a bank.
        items = [item for item in items if item.metric.sectors not in (["bank"], ["insurer"], ["reit"])]
    rivals: dict[tuple[str, Status | None, str], list[Item]] = {}
    for item in sorted(items, key=lambda item: item.rank):
        item = replace(item, forecasts_only=_is_calculated(item.metric, have, layout))
        rivals.setdefault((item.metric.id, item.status, item.line.beside.get("segment", "")), []).append(item)
    chosen = []
    for best, *rest in rivals.values():
        twins = [item for item in rest if item.rank == best.rank and item.line.cells != best.line.cells]
        whole = [
            item
            for item in (best, *twins)
            if _WHOLE_COMPANY.search(fold(item.line.section)) or statement_in(item.line.section)
        ]
        if not twins or layout.name:
            chosen.append(best)
        elif whole and (len(whole) == 1 or whole[0].line.section != whole[1].line.section):
            chosen.append(whole[0])
        else:
            place = panel.place(twins[0].line)
            fault = (
                f"{best.line.label!r} appears again at {place} with other figures. Keep one, or add a segment column."
            )
            raise panel.fault(best.line, 0, fault)
    used = {item.line.index for item in items}
    unknown = [line.label for line in panel.lines if line.index not in used and line.label and not role_of(line.label)]
    if unknown and chosen and not layout.name:
        listed = ", ".join(unknown[:8]) + (f" and {len(unknown) - 8} more" if len(unknown) > 8 else "")
        notes.append(f"{panel.sheet.file}: not used: {listed}. Name them under [tables.aliases] or [tables.metrics].")
    return chosen

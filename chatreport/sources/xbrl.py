"""Chooses among the XBRL tags that compete for one metric."""

from collections import Counter
from collections.abc import Iterator

from chatreport.ledger import vocabulary
from chatreport.ledger.basis import differ
from chatreport.ledger.metrics import Sector

# What one filing says about one period: metric -> tag -> value, the tags in order of preference.
Column = dict[str, dict[str, float]]

# Totals that hold the current portion too. They serve only where the non-current part has no tag of its own.
WHOLE_DEBT = ["LongTermDebt", "LongTermDebtAndCapitalLeaseObligationsIncludingCurrentMaturities"]
# A company without minorities may tag only the total: metric -> (what stands in for it, unless this is reported).
STAND_INS = {
    "net_income": [("net_income_total", "minority_income"), ("net_income_common", "net_income_total")],
    "equity": [("total_equity", "minority_interest")],
}
PAYMENTS = ("capex", "buybacks", "dividends_paid")
NARROW = 0.8  # a revenue tag below this share of another is one of its parts


def tags() -> Iterator[tuple[str, str]]:
    yield from ((metric.id, tag) for metric in vocabulary().values() for tag in metric.xbrl)
    yield from (("whole_debt", tag) for tag in WHOLE_DEBT)


def first(column: Column, metric: str) -> float | None:
    return next(iter(column.get(metric, {}).values()), None)


def _check_against_totals(column: Column, sector: Sector, in_year: set[str]) -> None:
    """Strike out the tags that are only a part of what they seem to be, and fill in what a total implies."""
    _check_cost(column)
    if column.get("revenue"):
        column["revenue"] = _whole_revenue(column, sector)
    for metric, choices in STAND_INS.items():
        for stand_in, unless in choices:
            if not column.get(metric) and stand_in in column and unless not in in_year:
                column[metric] = column[stand_in]
    for metric in PAYMENTS:
        if metric in column:
            column[metric] = {tag: abs(value) for tag, value in column[metric].items()}
    if len(column.get("capex", ())) > 1:
        column["capex"] = _not_narrow(column["capex"], 0.2)
    _check_debt(column)


def _not_narrow(values: dict[str, float], share: float) -> dict[str, float]:
    return {tag: value for tag, value in values.items() if value >= share * max(values.values()) or value < 0}


def _whole_revenue(column: Column, sector: Sector) -> dict[str, float]:
    stated = column["revenue"]
    if sector == "bank":
        interest, other = first(column, "net_interest_income"), first(column, "noninterest_income")
        if interest is None or other is None:
            return {tag: value for tag, value in stated.items() if tag in ("RevenuesNetOfInterestExpense", "Revenue")}
        return {tag: value for tag, value in stated.items() if not differ(value, interest + other)}
    cost, gross = first(column, "cost_of_revenue"), first(column, "gross_profit")
    ties = {tag for tag, value in stated.items() if cost and gross and not differ(value, cost + gross)}
    parts = (first(column, part) or 0 for part in ("premiums_earned", "rental_income"))
    floor = NARROW * max(*stated.values(), *parts)
    return {tag: value for tag, value in stated.items() if value >= floor or tag in ties or floor <= 0}


def _check_cost(column: Column) -> None:
    """A cost that leaves something out, such as amortisation, would contradict the gross profit beside it."""
    gross, revenues = first(column, "gross_profit"), column.get("revenue", {}).values()
    if gross is not None and revenues and "cost_of_revenue" in column:
        column["cost_of_revenue"] = {
            tag: cost
            for tag, cost in column["cost_of_revenue"].items()
            if any(not differ(revenue, cost + gross, 0.001) for revenue in revenues)
        }


def _check_debt(column: Column) -> None:
    """An untagged line is not a nil one, so short-term debt alone must not pass for the total."""
    whole = column.pop("whole_debt", {})
    if "long_term_debt" in column or "bonds_payable" in column:
        return
    if whole and "current_debt" not in column:
        column["long_term_debt"] = whole
    else:
        column.pop("current_debt", None)
        column.pop("short_term_borrowings", None)
    column.pop("current_long_term_debt", None)


def choose(columns: list[tuple[str, Column]], sector: Sector) -> None:
    """Leave one tag for each metric in one fiscal year's columns, given with their filings, so that like meets like.

    Where two tags disagree, the one in more of the year's filings is the line on the face of the statements. The
    other is from a note, and does not fill in for it.
    """
    in_year = {metric for _, column in columns for metric, values in column.items() if any(values.values())}
    for _, column in columns:
        _check_against_totals(column, sector, in_year)
    uses = Counter(use[1:] for use in {(f, m, tag) for f, column in columns for m in column for tag in column[m]})
    rivals: set[tuple[str, str]] = set()
    for _, column in columns:
        for metric, values in column.items():
            if len(values) > 1:
                best = max(values, key=lambda tag: uses[metric, tag])
                rivals |= {(metric, tag) for tag in values if differ(values[tag], values[best])}
                column[metric] = {best: values[best]}
    for _, column in columns:
        for metric, tag in rivals:
            column.get(metric, {}).pop(tag, None)

"""Puts each file's figures on the company's calendar, currency and share basis, as known on a date."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from math import log
from statistics import median

from chatreport.errors import BadInput
from chatreport.ledger import Calendar, Company, Fact, Period, derive, vocabulary
from chatreport.ledger.facts import EXPECTED
from chatreport.ledger.metrics import Sector
from chatreport.ledger.periods import fit_calendar
from chatreport.ledger.splits import ADJUSTED, Split, bonus_issues, rebased, restated_splits, since, still_to_apply
from chatreport.ledger.versions import histories
from chatreport.sources.companyfacts import Filings, sector_of
from chatreport.sources.identity import market_of
from chatreport.sources.tables import NO_CURRENCY, UNDATED, Tables

PAR_VALUES = (1, 0.2, 0.1, 0.01)  # in yuan; nearly every A-share's is 1
IN_VIEW = timedelta(days=3 * 366)  # what befalls older figures is not worth a note
LATE = timedelta(days=200)  # past the deadline, a vendor's date is that of next year's comparative


@dataclass(frozen=True)
class CutOff:
    day: date
    back_dated: bool  # otherwise whatever is in hand is known, dated or not


@dataclass
class Statement:
    """One table file's figures."""

    file: str
    facts: list[Fact] = field(default_factory=list)
    expected: list[Fact] = field(default_factory=list)
    undated: bool = False
    left_out: Counter[str] = field(default_factory=Counter)  # by the name of the note that says why


def filed_facts(filings: Filings, company: Company, calendar: Calendar, as_of: date) -> tuple[list[Fact], list[Split]]:
    """The versions published by the date, on that date's share basis; and all splits in the file, even later ones."""
    said = list(filings.facts(company, calendar))
    splits = restated_splits(histories(fact for fact in said if fact.unit == "shares" or fact.metric.startswith("eps")))
    known = [split for split in splits if split.by <= as_of]
    adjusted = (rebased(fact, since(fact.published, known)) for fact in said if fact.published <= as_of)
    return [fact for versions in histories(adjusted) for fact in versions], splits


def table_calendar(tables: Iterable[Tables]) -> Calendar:
    actual = (fact for found in tables for fact in found.facts if fact.status not in EXPECTED)
    return fit_calendar({fact.period for fact in actual})


def table_currency(tables: Iterable[Tables]) -> str:
    units = (fact.unit[:3] for found in tables for fact in found.facts + found.labelled if _is_money(fact))
    stated = Counter(unit for unit in units if unit != NO_CURRENCY)
    return stated.most_common(1)[0][0] if stated else ""


def table_sector(tables: Iterable[Tables]) -> Sector:
    """Vendors force a bank into an industrial layout, but it has no current assets and earns little on the rest."""
    facts = (f for found in tables for f in found.facts + found.labelled if f.status not in EXPECTED and not f.segment)
    size = {fact.metric: fact.value for fact in sorted(facts, key=lambda fact: (fact.period.end, fact.value))}
    assets = size.get("total_assets", 0)
    lender = size.get("total_liabilities", 0) > 0.8 * assets and 0 < size.get("revenue", 0) < 0.12 * assets
    sector = sector_of(size)
    return "bank" if sector == "general" and lender and not {"current_assets", "inventory"} & set(size) else sector


def _is_money(fact: Fact) -> bool:
    metric = vocabulary().get(fact.metric)
    return metric is not None and metric.unit in ("money", "per_share") and fact.measure == "level"


def place(
    file: str, tables: Tables, company: Company, calendar: Calendar, cut: CutOff, filed: Mapping[date, date]
) -> Statement:
    statement = Statement(file)
    lines = {fact.metric for fact in tables.facts + tables.labelled}
    gross_of_interest = company.sector == "bank" and "cost_of_revenue" in lines and "net_interest_income" not in lines
    in_view = min(max((fact.period.end for fact in tables.facts + tables.labelled), default=cut.day), cut.day) - IN_VIEW
    for fact, period in _on_calendar(tables, calendar):
        if period is None:
            statement.left_out["off_calendar"] += fact.period.end >= in_view
            continue
        fact = _as(fact, company, period)
        if _is_money(fact) and fact.unit[:3] != company.currency:
            statement.left_out["other_currency"] += 1
            continue
        if gross_of_interest and fact.metric == "revenue":
            statement.left_out["gross_of_interest"] += 1
            continue
        stated = fact.published
        if fact.status in EXPECTED:
            fact = _dated_expectation(fact, cut)
        else:
            fact = _dated(fact, tables.layout, filed.get(period.end), _deadline(period, company, calendar), cut)
        if fact.published <= cut.day and (fact.measure == "level" or fact.status in EXPECTED):
            (statement.expected if fact.status in EXPECTED else statement.facts).append(fact)
            assumed = fact.published != stated and period.end not in filed and fact.status not in EXPECTED
            statement.undated |= assumed and period.end >= in_view
        elif fact.published == UNDATED:
            statement.left_out["undated_forecast"] += 1
    return statement


def _on_calendar(tables: Tables, calendar: Calendar) -> Iterable[tuple[Fact, Period | None]]:
    for fact in tables.facts:
        daily = fact.metric in vocabulary() and vocabulary()[fact.metric].kind == "market"
        yield fact, fact.period if daily else calendar.align(fact.period)
    for fact in tables.labelled:
        yield fact, calendar.period(fact.period.end.year, fact.period.end.month // 3, fact.period.quarters)


def _as(fact: Fact, company: Company, period: Period) -> Fact:
    inputs = {name: _as(part, company, period) for name, part in fact.inputs.items()}
    unit = fact.unit.replace(NO_CURRENCY, company.currency)
    return replace(fact, company=company.id, period=period, unit=unit, inputs=inputs)


def _deadline(period: Period, company: Company, calendar: Calendar) -> date:
    return period.end + timedelta(days=market_of(company.id).deadlines[calendar.fiscal(period)[1] - 1])


def _dated(fact: Fact, layout: str, filed: date | None, deadline: date, cut: CutOff) -> Fact:
    if fact.published != UNDATED and (fact.published <= deadline + LATE or layout == "long form"):
        return fact
    in_hand = not cut.back_dated and fact.period.end < cut.day
    return _published(fact, filed or (min(deadline, cut.day) if in_hand else deadline))


def _dated_expectation(fact: Fact, cut: CutOff) -> Fact:
    if fact.published != UNDATED or cut.back_dated:
        return fact
    return replace(_published(fact, min(fact.period.end, cut.day)), note="undated")


def _published(fact: Fact, day: date) -> Fact:
    return replace(fact, published=day, inputs={name: _published(part, day) for name, part in fact.inputs.items()})


def with_share_counts(facts: list[Fact]) -> tuple[list[Fact], list[Split]]:
    """A-share statements give share capital for a share count, and restate only some EPS for bonus issues."""
    implied = _implied_shares(facts)
    capital = [fact for fact in facts if fact.metric == "share_capital" and fact.unit == "CNY" and fact.value > 0]
    ratios = [fact.value / implied[fact.period.end] for fact in capital if fact.period.end in implied]
    if not ratios:
        return facts, []
    par = min(PAR_VALUES, key=lambda value: abs(log(median(ratios) / value)))
    if abs(log(median(ratios) / par)) > log(1.4):
        return facts, []
    formula = f"share_capital / {par}"
    counts = [derive("shares_outstanding", fact.period, "shares", formula, {"share_capital": fact}) for fact in capital]
    splits, count_at = bonus_issues(counts), {fact.period.end: fact.value for fact in counts}

    def owed(fact: Fact) -> float:
        if fact.source and ADJUSTED in fact.source.title:  # our own CSV, read back
            return 1
        end = fact.period.end
        later = [split for split in splits if split.by > end]
        if later and fact.metric.startswith("eps") and end in implied and end in count_at:
            return still_to_apply(implied[end], count_at[end], later)
        return since(end, later)

    counted = {fact.period for fact in facts if fact.metric == "shares_outstanding"}
    facts = facts + [fact for fact in counts if fact.period not in counted]
    return [rebased(fact, owed(fact)) if splits else fact for fact in facts], splits


def _implied_shares(facts: list[Fact]) -> dict[date, float]:
    profit = {fact.period: fact.value for fact in facts if fact.metric == "net_income" and not fact.segment}
    eps = (fact for fact in facts if fact.metric == "eps_basic" and fact.value * profit.get(fact.period, 0) > 0)
    return {fact.period.end: profit[fact.period] / fact.value for fact in eps}


def no_currency(company_id: str) -> BadInput:
    return BadInput(
        f"No file says what currency {company_id}'s statements are in. Name it in the table's heading, "
        f'or set currency = "..." under [data.companies."{company_id}"] in chatreport.toml.'
    )

"""Revenue by product, segment and region, from the tables of a company's filings and releases."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date

from chatreport.ledger import Fact, Ledger, Period, Source
from chatreport.sources.documents.breakdowns import Breakdown, Total, breakdowns
from chatreport.sources.documents.parsed import Unsettled
from chatreport.sources.documents.text import close_up
from chatreport.sources.documents.wording import pattern, wording
from chatreport.sources.tables.lines import metric_for

AXES = ("segment", "product", "region")


@dataclass(frozen=True)
class Division:
    """One period's revenue divided along one axis, as one table gives it."""

    axis: str
    period: Period
    facts: dict[str, Fact]  # by the name's key
    blank: frozenset[str]  # parts that are listed with a dash
    reported: date  # the end of the period that the document reports
    stated_axis: bool


def segment_facts(documents: Iterable[Unsettled], ledger: Ledger) -> list[Fact]:
    divisions = [found for one in documents if one.period_end for found in _divisions(one, one.period_end, ledger)]
    stated = {frozenset(division.facts): division.axis for division in divisions if division.stated_axis}
    divisions = [replace(division, axis=stated.get(frozenset(division.facts), division.axis)) for division in divisions]
    facts: list[Fact] = []
    for axis in AXES:
        taken = {(fact.segment, fact.period): fact.value for fact in facts}
        history = _history([division for division in divisions if division.axis == axis])
        if history and not all(taken.get((fact.segment, fact.period)) == fact.value for fact in history):
            facts += _named_apart(history, facts, axis)
    supplied = ledger.segments()  # an axis that the user's own tables give is left to them
    return [fact for fact in facts if fact.axis not in supplied]


def _divisions(document: Unsettled, end: date, ledger: Ledger) -> Iterator[Division]:
    totals = _totals(ledger, end)
    found = [one for table in document.parsed.tables for one in breakdowns(table, totals)]
    if subtotals := [subtotal for one in found if (subtotal := _subtotal(one))]:
        found += [one for table in document.parsed.tables for one in breakdowns(table, subtotals)]
    for one in found:
        names = [_name(label) for label in one.parts]
        axis, stated = _axis(one, names)
        listed = [fact for part in (one, one.total.rest) if part for fact in _facts(part, document)]
        if axis and all(map(_can_be_a_part, names)) and len({_key(fact.segment) for fact in listed}) == len(listed):
            facts = {_key(fact.segment): fact for fact in listed if fact.value}
            blank = frozenset(_key(fact.segment) for fact in listed if not fact.value)
            yield Division(axis, one.total.revenue.period, facts, blank, end, stated)


def _totals(ledger: Ledger, end: date) -> list[Total]:
    """The revenue of each period that a document might show: three years of quarters and of years to date."""
    quarters = [ledger.calendar.shift(Period(None, end), -back, 1) for back in range(12)]
    periods = dict.fromkeys((*quarters, *map(ledger.calendar.year_to_date, quarters)))
    return [Total(fact, fact.value) for period in periods if (fact := ledger.get("revenue", period))]


def _subtotal(one: Breakdown) -> Total | None:
    """Net sales, where they and fees make revenue: other tables divide the sales alone."""
    main = max(one.parts, key=one.parts.__getitem__)
    rest = {label: value for label, value in one.parts.items() if label != main}
    if not pattern("revenue_line").fullmatch(_unmarked(main)) or one.parts[main] < 0.8 * one.total.value:
        return None
    return Total(one.total.revenue, one.parts[main], replace(one, parts=rest))


def _facts(one: Breakdown, document: Unsettled) -> Iterator[Fact]:
    revenue = one.total.revenue
    for label, value in one.parts.items():
        source = Source(document.file, f"{one.table.place}, {_unmarked(label)}", document.title, document.parsed.url)
        published = document.published or revenue.published
        yield Fact(
            revenue.company, "revenue", revenue.period, value, revenue.unit, published, source, segment=_name(label)
        )


def _unmarked(label: str) -> str:
    return close_up(re.sub(r"(?: ?[(\[（](?:\d\d?|[a-z])[)\]）],?|[*†:：])+$|^\(\d\) ?", "", label).strip())


def _name(label: str) -> str:
    name = _unmarked(label)
    name = pattern("around_a_name").sub("", name).strip() or name
    return name.capitalize() if name.islower() else name


def _key(name: str) -> str:
    return re.sub(r"\W|\band\b|s\b", "", name.lower())


def _can_be_a_part(name: str) -> bool:
    """Costs and profit also add up to revenue."""
    return (
        bool(name)
        and len(name) < 80
        and not (metric_for(name) or pattern("not_a_part").search(name) or pattern("revenue_line").fullmatch(name))
    )


def _axis(one: Breakdown, names: list[str]) -> tuple[str, bool]:
    """The axis, if it is one of ours, and whether the document says so."""
    proper = [name for name in names if not pattern("remainder").fullmatch(name)]
    if proper and all(not pattern("regions").sub("", name).strip() for name in proper):
        return "region", True
    for words in (one.cue, one.table.caption.rpartition("\n")[2], one.table.caption):
        if axis := next(
            (axis for axis in ("other", "product", "region", "segment") if pattern(f"by_{axis}").search(words)), ""
        ):
            return "" if axis == "other" else axis, words != one.table.caption
    return "product", False


def _history(divisions: list[Division]) -> list[Fact]:
    """The latest and finest way of dividing revenue, as far back as it is known to have stayed the same."""
    if not divisions:
        return []
    ranked = sorted(divisions, key=_rank, reverse=True)
    latest, held = ranked[0], dict[Period, Division]()
    for division in (division for division in ranked if _same_parts(division, latest)):
        newer = held.setdefault(division.period, division)
        if _values(newer) == _values(division) and newer.reported > division.reported:
            held[division.period] = division  # cite the first document to give it
        elif newer.reported > division.reported and not _close(newer, division):
            # Recast since: whatever came before the recasting document may be on the old basis.
            return _history([one for one in divisions if one.reported >= newer.reported])
    names = {key: fact.segment for one in reversed(ranked) for key, fact in one.facts.items()}  # the latest spelling
    return [
        replace(fact, segment=names[key], axis=latest.axis) for one in held.values() for key, fact in one.facts.items()
    ]


def _rank(division: Division) -> tuple[date, date, bool, int]:
    """Sales to outside customers, which need no eliminations, come before sales that include other segments."""
    outside = all(fact.value > 0 for fact in division.facts.values())
    return division.reported, division.period.end, outside, len(division.facts)


def _same_parts(one: Division, other: Division) -> bool:
    return one.facts.keys() - other.blank == other.facts.keys() - one.blank


def _values(division: Division) -> dict[str, float]:
    return {key: fact.value for key, fact in division.facts.items()}


def _close(one: Division, other: Division) -> bool:
    """Whether they differ only as the same figures do when printed in thousands and in millions."""
    values, total = _values(other), sum(_values(one).values())
    return all(abs(value - values.get(key, 0)) <= 1e-4 * total for key, value in _values(one).items())


def _named_apart(history: list[Fact], earlier: list[Fact], axis: str) -> list[Fact]:
    """The ledger knows a part by its name alone, so a name that means something else on another axis is changed."""
    values = {(fact.segment, fact.period): fact.value for fact in history}
    shared = {fact.segment for fact in history} & {fact.segment for fact in earlier}
    same = {fact.segment for fact in earlier if values.get((fact.segment, fact.period)) == fact.value}
    differ = {fact.segment for fact in earlier if values.get((fact.segment, fact.period), fact.value) != fact.value}
    clashes = (shared - same) | differ | ({"Other", "其他"} if axis == "region" else set())
    forms = wording()["on_an_axis"][axis]
    return [
        replace(
            fact,
            segment=forms.get(fact.segment) or forms["en" if fact.segment.isascii() else "zh"].format(fact.segment),
        )
        if fact.segment in clashes
        else fact
        for fact in history
    ]

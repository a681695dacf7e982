"""The statements of every file, made into one ledger, with what a reader should be told about it."""

from dataclasses import dataclass
from datetime import date

from chatreport.ledger import Company, Fact, Ledger
from chatreport.ledger.splits import Split
from chatreport.sources.companyfacts import Filings
from chatreport.sources.dossier import Disagreement
from chatreport.sources.notes import Note, note
from chatreport.sources.quotes import MARKET_METRICS
from chatreport.sources.reconcile import reconcile, summary
from chatreport.sources.statements import CutOff, Statement, filed_facts, place, table_calendar, with_share_counts
from chatreport.sources.tables import Tables

YEARS_IN_VIEW = 3  # older splits and restatements are applied without a note


@dataclass(frozen=True)
class Accounts:
    ledger: Ledger
    splits: list[Split]  # with any that came after the as-of date
    filed: dict[date, date]  # when the results for each period end first came out
    statements: dict[str, list[Fact]]
    disagreements: list[Disagreement]
    notes: list[Note]


def read_accounts(company: Company, filings: Filings | None, tables: dict[str, Tables], cut: CutOff) -> Accounts:
    calendar = (filings and filings.calendar(cut.day)) or table_calendar(tables.values())
    facts, splits = filed_facts(filings, company, calendar, cut.day) if filings else ([], [])
    ledger = Ledger(company, calendar, facts, (own for found in tables.values() for own in found.metrics.values()))
    said, filed = ({filings.file: ledger.facts}, filings.filed()) if filings else ({}, {})

    statements = [place(file, found, company, calendar, cut, filed) for file, found in tables.items()]
    reconciled = reconcile(ledger, statements)
    added, bonuses = with_share_counts([fact for fact in reconciled.facts if fact.metric not in MARKET_METRICS])
    ledger = ledger.amended(add=added + [fact for statement in statements for fact in statement.expected])
    said |= {statement.file: statement.facts + statement.expected for statement in statements}
    filed = {fact.period.end: fact.published for fact in added if fact.metric in ("revenue", "net_income")} | filed

    notes = summary(reconciled.disagreements, ledger) + _table_notes(statements, added)
    notes += _basis_notes(ledger, [split for split in splits + bonuses if split.by <= cut.day])
    said = {file: facts for file, facts in said.items() if facts}
    return Accounts(ledger, splits + bonuses, filed, said, reconciled.disagreements, notes)


def _table_notes(statements: list[Statement], used: list[Fact]) -> list[Note]:
    in_use = {source.file for fact in used for source in fact.sources}
    notes = [
        note("left_out", file=statement.file, why=note(why), count=count)
        for statement in statements
        for why, count in statement.left_out.items()
        if count
    ]
    if undated := [statement.file for statement in statements if statement.undated and statement.file in in_use]:
        first = ", ".join(undated[:3])
        notes.append(
            note("undated", files=note("and_more", files=first, count=len(undated) - 3) if undated[3:] else first)
        )
    return notes


def _basis_notes(ledger: Ledger, splits: list[Split]) -> list[Note]:
    since = ledger.latest().end.year - YEARS_IN_VIEW if ledger.has_results else date.max.year
    notes = [note("split", split=split, day=split.by) for split in splits if split.by.year >= since]
    return notes + [note("restated", day=day) for day in ledger.restatements("revenue")[-1:] if day.year >= since]

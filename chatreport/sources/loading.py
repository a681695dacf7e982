"""From a DATA folder to one company's dossier."""

import hashlib
import logging
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from chatreport.errors import BadInput
from chatreport.ledger import Calendar, Company, Fact, Ledger
from chatreport.ledger.splits import Split
from chatreport.passages import Document
from chatreport.sources import folder
from chatreport.sources.companyfacts import sector_of
from chatreport.sources.documents import Settled, read_documents, settle
from chatreport.sources.dossier import Disagreement, Dossier
from chatreport.sources.files import Contents, read_files
from chatreport.sources.identity import DataSettings, Particulars, market_of, short_name
from chatreport.sources.market import MarketData, market_data
from chatreport.sources.ownership import Owner, identify
from chatreport.sources.quotes import MARKET_METRICS, Listing, quotes
from chatreport.sources.reconcile import reconcile, summary
from chatreport.sources.statements import (
    CutOff,
    Statement,
    filed_facts,
    no_currency,
    place,
    table_calendar,
    table_currency,
    with_share_counts,
)  # fmt: skip

FORMAT = 1  # raise it when the same files would give a different dossier
log = logging.getLogger("chatreport")


@dataclass
class Accounts:
    """The statements of every file, made into one ledger."""

    ledger: Ledger
    splits: list[Split]  # with any that came after the as-of date
    filed: dict[date, date]
    statements: dict[str, list[Fact]]
    disagreements: list[Disagreement]
    notes: list[str] = field(default_factory=list)


def load(data: Path, name: str, as_of: date | None, with_documents: bool) -> Dossier:
    cut = CutOff(as_of or date.today(), back_dated=as_of is not None and as_of < date.today())
    holding = folder.find(data, name)
    contents = read_files(data, holding)
    owner = identify(data, name, holding, contents)
    given = DataSettings.load().about(owner.id)
    company = _company(owner, contents, given)
    documents = _documents(contents, company) if with_documents else []
    prose = (passage.text for document in documents for passage in document.passages[:40])
    company = replace(company, name=given.name or short_name(next(iter(owner.names), owner.id), owner.id, prose))
    accounts = _accounts(owner, contents, company, cut)
    if not any(fact.period.start or fact.metric == "total_assets" for fact in accounts.ledger.facts):
        raise _no_statements(data, owner, contents, cut)
    announced = owner.submissions.announcements()
    settled = settle(documents, accounts.ledger, cut.day if cut.back_dated else None, accounts.filed, announced)
    ledger = accounts.ledger.amended(add=settled.facts)
    market = market_data(contents, owner.id, cut, accounts.splits)
    filings = owner.filings
    listing = Listing(
        owner.id,
        bool(filings and filings.foreign),
        given.shares_per_receipt,
        accounts.splits,
        filings.public_float if filings else (),
    )
    quoted = quotes(ledger, market.prices, listing)
    return Dossier(
        as_of=cut.day,
        fingerprint=_fingerprint(owner.id, contents.digests, cut, given, with_documents, ledger.metrics),
        ledger=ledger.amended(add=quoted.facts),
        prices=market.prices,
        benchmark=market.benchmark,
        documents=settled.documents,
        unused=_unused(contents, accounts, market, settled, cut),
        notes=[
            *_assumed_currency(owner, contents, given, company),
            *accounts.notes,
            *settled.notes,
            *market.notes,
            *quoted.notes,
        ],
        disagreements=accounts.disagreements,
        indices=market.indices,
        series=market.series,
        splits=[split for split in accounts.splits if split.by <= cut.day],
        statements=accounts.statements,
        in_whole_units=[file for file, tables in contents.tables.items() if tables.layout == "long form"],
    )


def _company(owner: Owner, contents: Contents, given: Particulars) -> Company:
    filings, submissions, tables = owner.filings, owner.submissions, contents.tables.values()
    currency = filings.currency if filings else given.currency or table_currency(tables) or market_of(owner.id).currency
    if not currency and any(found.facts or found.labelled for found in tables):
        raise no_currency(owner.id)
    facts = sorted(
        (fact for found in tables for fact in found.facts + found.labelled), key=lambda f: (f.period.end, f.value)
    )
    sector = filings.sector() if filings else sector_of({fact.metric: fact.value for fact in facts})
    if sector == "general" and submissions.sic == "6798":
        sector = "reit"
    name = given.name or short_name(next(iter(owner.names), owner.id), owner.id)
    aliases = tuple(dict.fromkeys([*owner.names, *submissions.tickers]))
    exchange = next(filter(None, submissions.exchanges), "")
    return Company(
        owner.id, name, currency, aliases, given.sector or sector, exchange, submissions.sicDescription or ""
    )


def _assumed_currency(owner: Owner, contents: Contents, given: Particulars, company: Company) -> list[str]:
    if owner.filings or given.currency or table_currency(contents.tables.values()):
        return []
    return [f"No file states a currency, so the statements are taken to be in {company.currency}, that of the listing."]


def _documents(contents: Contents, company: Company) -> list[Document]:
    documents: list[Document] = []
    for file, path in list(contents.documents.items()):
        try:
            found = read_documents(path, file, company)
        except BadInput as error:
            log.warning("Not used: %s", error)
            contents.set_aside(file, str(error))
            continue
        if file in contents.shared:  # a loose filing or note may be anyone's, but stories were matched by name
            found = [document for document in found if document.kind in ("news", "research")]
        if not found:
            contents.set_aside(file, f"nothing in it is about {company.name}")
        documents += found
    return documents


def _accounts(owner: Owner, contents: Contents, company: Company, cut: CutOff) -> Accounts:
    filings = owner.filings
    calendar: Calendar = (filings and filings.calendar(cut.day)) or table_calendar(contents.tables.values())
    facts, splits = filed_facts(filings, company, calendar, cut.day) if filings else ([], [])
    own_metrics = [metric for tables in contents.tables.values() for metric in tables.metrics.values()]
    from_filings = Ledger(company, calendar, facts, own_metrics)
    filed = filings.filed() if filings else {}
    statements = [place(file, tables, company, calendar, cut, filed) for file, tables in contents.tables.items()]
    reconciled = reconcile(from_filings, statements)
    added, bonuses = with_share_counts([fact for fact in reconciled.facts if fact.metric not in MARKET_METRICS])
    expected = [fact for statement in statements for fact in statement.expected]
    ledger = from_filings.amended(add=added + expected) if added or expected else from_filings
    said = {statement.file: statement.facts + statement.expected for statement in statements}
    said |= {filings.file: from_filings.facts} if filings else {}
    dated = {fact.period.end: fact.published for fact in added if fact.metric in ("revenue", "net_income")}
    notes = summary(reconciled.disagreements, ledger) + _table_notes(statements, contents, added)
    notes += _basis_notes(ledger, [split for split in splits + bonuses if split.by <= cut.day])
    return Accounts(
        ledger,
        splits + bonuses,
        dated | filed,
        {f: facts for f, facts in said.items() if facts},
        reconciled.disagreements,
        notes,
    )


def _table_notes(statements: list[Statement], contents: Contents, used: list[Fact]) -> list[str]:
    in_use = {source.file for fact in used for source in fact.sources}
    notes = [note for file, tables in contents.tables.items() if file not in contents.shared for note in tables.notes]
    notes += [
        f"In {s.file}, {count:,} figures {why} and are left out."
        for s in statements
        for why, count in s.left_out.items()
    ]
    if undated := [statement.file for statement in statements if statement.undated and statement.file in in_use]:
        files = ", ".join(undated[:3]) + (f" and {len(undated) - 3} more" if len(undated) > 3 else "")
        notes.append(f"Figures without a publication date ({files}) count as known from the statutory filing deadline.")
    return list(dict.fromkeys(notes))


def _basis_notes(ledger: Ledger, splits: list[Split]) -> list[str]:
    """Only what a reader of the last few years would meet."""
    ends = [fact.period.end for fact in ledger.facts if fact.period.start and fact.status == "reported"]
    since_year = max(ends, default=date.max).year - 3
    notes = [
        f"Per-share figures from before the {split} split, first shown in {split.by:%B %Y}, are adjusted for it."
        for split in splits
        if split.by.year >= since_year
    ]
    notes += [
        f"Revenue was restated in {day:%B %Y}. Growth is not given between periods on different bases."
        for day in ledger.restatements("revenue")
        if day.year >= since_year
    ]
    return notes


def _unused(
    contents: Contents, accounts: Accounts, market: MarketData, settled: Settled, cut: CutOff
) -> dict[str, str]:
    priced = [prices for prices in (market.prices, market.benchmark, *market.indices) if prices]
    used = {*accounts.statements, *(prices.source.file for prices in priced), *(s.source.file for s in market.series)}
    unused = contents.unused | settled.unused
    for file in (contents.tables.keys() | contents.filings.keys()) - used:
        tables = contents.tables.get(file)
        if tables and tables.prices and any(prices.frame.index[0].date() <= cut.day for prices in tables.prices):
            unused[file] = "prices that are another's, or less recent or complete than those used"
        else:
            unused[file] = f"nothing in it was published by {cut.day} and fits the company's periods and currency"
    return dict(sorted(unused.items()))


def _no_statements(data: Path, owner: Owner, contents: Contents, cut: CutOff) -> BadInput:
    if owner.filings or any(tables.facts or tables.labelled for tables in contents.tables.values()):
        return BadInput(f"No statements of {owner.id} in {data} were published by {cut.day}. Give a later --as-of.")
    own = [f"\n  {file}: {why}" for file, why in contents.unused.items() if file not in contents.shared]
    return BadInput(
        f"{data} has no financial statements for {owner.id}. Add the SEC's companyfacts or a statement export; "
        f"`chatreport fetch {owner.id} --into {data}` gets them.{' Not used:' * bool(own)}{''.join(own[:10])}"
    )


def _fingerprint(*inputs: object) -> str:
    return hashlib.sha256(repr((FORMAT, inputs)).encode()).hexdigest()[:32]

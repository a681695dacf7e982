"""From a DATA folder to one company's dossier."""

import hashlib
import logging
from dataclasses import replace
from datetime import date
from pathlib import Path

from chatreport.errors import BadInput
from chatreport.ledger import Company, Lang
from chatreport.ledger.facts import EXPECTED
from chatreport.passages import Document
from chatreport.sources import folder
from chatreport.sources.accounts import Accounts, read_accounts
from chatreport.sources.documents import Settled, read_documents, settle
from chatreport.sources.dossier import Dossier
from chatreport.sources.files import Contents, read_files
from chatreport.sources.identity import DataSettings, Particulars, market_of, short_name
from chatreport.sources.market import MarketData, market_data
from chatreport.sources.notes import Note, note
from chatreport.sources.ownership import Owner, identify
from chatreport.sources.quotes import Listing, quotes
from chatreport.sources.statements import (
    CutOff,
    no_currency,
    table_currency,
    table_sector,
)  # fmt: skip

FORMAT = 1  # raise it when the same files would give a different dossier
log = logging.getLogger("chatreport")


def load(data: Path, name: str, as_of: date | None, with_documents: bool, lang: Lang) -> Dossier:
    cut = CutOff(as_of or date.today(), back_dated=as_of is not None and as_of < date.today())
    holding = folder.find(data, name)
    contents = read_files(data, holding)
    owner = identify(data, name, holding, contents)
    given = DataSettings.load().about(owner.id)
    company = _company(owner, contents, given)
    documents = _documents(contents, company) if with_documents else []
    prose = (passage.text for document in documents for passage in document.passages[:40])
    company = replace(company, name=given.name or short_name(owner.legal_name, owner.id, prose))

    accounts = read_accounts(company, owner.filings, contents.tables, cut)
    if not any(fact.status not in EXPECTED and fact.metric != "shares_outstanding" for fact in accounts.ledger.facts):
        raise _no_statements(data, owner, contents, cut)
    announced = owner.submissions.announcements()
    settled = settle(documents, accounts.ledger, cut.day if cut.back_dated else None, accounts.filed, announced)
    ledger = accounts.ledger.amended(add=settled.facts)
    market = market_data(contents, owner.id, cut, accounts.splits)
    quoted = quotes(ledger, market.prices, _listing(owner, given, accounts))

    unused = _unused(contents, accounts, market, settled, cut)
    own = (tables for file, tables in contents.tables.items() if file not in contents.shared and file not in unused)
    notes = _assumed_currency(owner, contents, given, company) + accounts.notes + market.notes + quoted.notes
    from_readers = [text for tables in own for text in tables.notes] + settled.notes
    return Dossier(
        as_of=cut.day,
        fingerprint=_fingerprint(owner.id, contents.digests, cut, given, with_documents, ledger.metrics),
        ledger=ledger.amended(add=quoted.facts),
        prices=market.prices,
        benchmark=market.benchmark,
        documents=settled.documents,
        unused=unused,
        notes=list(dict.fromkeys([each[lang] for each in notes] + from_readers)),
        disagreements=accounts.disagreements,
        indices=market.indices,
        series=market.series,
        splits=[split for split in accounts.splits if split.by <= cut.day],
        statements=accounts.statements,
        filings=owner.filings.file if owner.filings else "",
        lang=lang,
        unit_stated=[file for file, tables in contents.tables.items() if tables.layout in ("", "long form")],
    )


def _listing(owner: Owner, given: Particulars, accounts: Accounts) -> Listing:
    foreign, public_float = (owner.filings.foreign, owner.filings.public_float) if owner.filings else (False, [])
    return Listing(owner.id, foreign, given.shares_per_receipt, accounts.splits, public_float)


def _company(owner: Owner, contents: Contents, given: Particulars) -> Company:
    filings, submissions, tables = owner.filings, owner.submissions, contents.tables.values()
    currency = filings.currency if filings else given.currency or table_currency(tables) or market_of(owner.id).currency
    if not currency and any(found.facts or found.labelled for found in tables):
        raise no_currency(owner.id)
    sector = filings.sector() if filings else table_sector(tables)
    if sector == "general" and submissions.sic == "6798":
        sector = "reit"
    name = given.name or short_name(owner.legal_name, owner.id)
    aliases = tuple(dict.fromkeys([*owner.names, *submissions.tickers]))
    exchange = next(filter(None, submissions.exchanges), "")
    return Company(
        owner.id, name, currency, aliases, given.sector or sector, exchange, submissions.sicDescription or ""
    )


def _assumed_currency(owner: Owner, contents: Contents, given: Particulars, company: Company) -> list[Note]:
    if owner.filings or given.currency or table_currency(contents.tables.values()):
        return []
    return [note("assumed_currency", currency=company.currency)]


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
        elif cut.back_dated:
            unused[file] = f"nothing of use in it was published by {cut.day}"
        else:
            unused[file] = "nothing in it is for the company's past fiscal periods, in its currency"
    return dict(sorted(unused.items()))


def _no_statements(data: Path, owner: Owner, contents: Contents, cut: CutOff) -> BadInput:
    if cut.back_dated and (owner.filings or any(found.facts or found.labelled for found in contents.tables.values())):
        return BadInput(f"No statements of {owner.id} in {data} were published by {cut.day}. Give a later --as-of.")
    own = [f"\n  {file}: {why}" for file, why in contents.unused.items() if file not in contents.shared]
    return BadInput(
        f"{data} has no financial statements for {owner.id}. Add the SEC's companyfacts or a statement export; "
        f"`chatreport fetch {owner.id} --into {data}` gets them.{' Not used:' * bool(own)}{''.join(own[:10])}"
    )


def _fingerprint(*inputs: object) -> str:
    return hashlib.sha256(repr((FORMAT, inputs)).encode()).hexdigest()[:32]

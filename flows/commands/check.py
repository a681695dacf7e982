"""chatreport check: review any draft against a company's data, with no model and no server."""

import json
import logging
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from chatreport.errors import BadInput

if TYPE_CHECKING:
    from datetime import date, datetime

    from chatreport.ledger import Ledger
    from chatreport.sources import Dossier

log = logging.getLogger("chatreport")


@click.command()
@click.argument("path", metavar="DRAFT", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--data", required=True, type=click.Path(path_type=Path), help="The folder of statements and documents.")
@click.option("--company", required=True, help="Whom the draft is about: a ticker, a code or a name.")
@click.option("--as-of", type=click.DateTime(["%Y-%m-%d"]), help="Use only what was known on this day.")
@click.option("--json", "as_json", is_flag=True, help="Print a list with an object for each figure.")
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Write the marked-up draft to this file.")
@click.option("--all", "show_all", is_flag=True, help="List the verified claims too, each with its source.")
def check(
    path: Path, data: Path, company: str, as_of: "datetime | None", as_json: bool, html: Path | None, show_all: bool
) -> None:
    """Check the figures, directions, quotations and causes in DRAFT (Markdown, text, DOCX, PDF or HTML).

    Exits 1 if any is wrong.
    """
    from chatreport.checking import Checker, verdicts
    from chatreport.checking.draft import names_beside, read_draft

    if html and html.exists() and html.samefile(path):
        raise BadInput(f"--html {html} is the draft itself. Name another file.")
    draft, day = read_draft(path), as_of.date() if as_of else None
    dossier = _validated(data, company, day, documents=True)
    passages = [passage for document in dossier.documents for passage in document.passages]
    peers = list(_peers(draft.text, data, dossier.ledger.company.id, day))
    aliases = names_beside(dossier.ledger.company.id, draft.text)
    claims = Checker(dossier.ledger, passages, peers, uncited=True, aliases=aliases).check(draft.text)
    if as_json:
        click.echo(json.dumps(verdicts.records(draft, claims), ensure_ascii=False, indent=1))
    else:
        shown = [claim for claim in claims if show_all or claim.verdict != "verified"]
        click.echo("\n".join([*verdicts.lines(str(path), draft, shown), verdicts.tally(claims)]))
    if html:
        _write(html, verdicts.page(path.name, dossier.ledger.company.name, draft, claims))
    sys.exit(int(any(claim.verdict == "wrong" for claim in claims)))


def _validated(data: Path, company: str, as_of: "date | None", documents: bool) -> "Dossier":
    from chatreport.sources import load_company
    from data_contracts import gate

    dossier = load_company(data, company, as_of, documents)
    return gate.validate(dossier).apply(dossier)


def _peers(text: str, data: Path, company: str, as_of: "date | None") -> "Iterator[Ledger]":
    """The ledgers of the other companies in DATA that the draft names."""
    from chatreport.sources.folder import names
    from chatreport.sources.identity import short_name

    for peer, name in names(data).items():
        called = (re.escape(peer), f"(?i:{re.escape(short_name(name or peer, peer))})" if name else re.escape(peer))
        if peer != company and re.search(rf"(?<![A-Za-z\d])(?![a-z])(?:{'|'.join(called)})(?![A-Za-z\d])", text):
            try:
                yield _validated(data, peer, as_of, documents=False).ledger
            except BadInput as error:
                log.warning("Figures about %s cannot be checked: %s", peer, error)


def _write(file: Path, page: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(page, "utf-8")
    except OSError as error:
        raise BadInput(f"{file}: {error.strerror}. Give --html a file that can be written.") from error
    log.info("Wrote %s", file)


COMMANDS: list[click.Command] = [check]

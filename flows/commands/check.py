"""chatreport check: review any draft against a company's data, with no model and no server."""

import gc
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

    from chatreport.ledger import Company, Lang, Ledger
    from chatreport.sources import Dossier

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
log = logging.getLogger("chatreport")


@click.command()
@click.argument("path", metavar="DRAFT", type=FILE)
@click.option("--data", required=True, type=click.Path(path_type=Path), help="The folder of statements and documents.")
@click.option("--company", required=True, help="Whom the draft is about: a ticker, a code or a name.")
@click.option(
    "--as-of",
    type=click.DateTime(["%Y-%m-%d"]),
    help="Use only what was known on this day. A report of ours gives its own.",
)
@click.option("--assumptions", type=FILE, help="The assumptions file that the draft's forecast was made with.")
@click.option("--json", "as_json", is_flag=True, help="Print a list with an object for each figure.")
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Write the marked-up draft to this file.")
@click.option("--all", "show_all", is_flag=True, help="List the verified claims too, each with its source.")
def check(
    path: Path,
    data: Path,
    company: str,
    as_of: "datetime | None",
    assumptions: Path | None,
    as_json: bool,
    html: Path | None,
    show_all: bool,
) -> None:
    """Check the figures, directions, quotations and causes in DRAFT (Markdown, text, DOCX, PDF or HTML).

    Exits 1 if any is wrong.
    """
    from chatreport.checking import Checker, verdicts
    from chatreport.checking.draft import cut_off, names_beside, read_draft
    from chatreport.checking.lexicon import is_chinese

    if html and html.exists() and html.samefile(path):
        raise BadInput(f"--html {html} is the draft itself. Name another file.")
    gc.disable()  # one short pass that frees next to nothing: collecting took a fifth of its time
    click.get_current_context().call_on_close(gc.enable)
    draft = read_draft(path)
    ours = cut_off(draft.text)
    day = as_of.date() if as_of else ours
    dossier = _validated(data, company, day, documents=True)
    passages = [passage for document in dossier.documents for passage in document.passages]
    peers = list(_peers(draft.text, data, dossier.ledger.company, day))
    aliases = names_beside(dossier.ledger.company.id, draft.text)
    ledger = _studied(dossier, peers, "zh" if is_chinese(draft.text) else "en", bool(ours), assumptions)
    others = [peer.ledger for peer in peers]
    claims = Checker(ledger, passages, others, uncited=True, aliases=aliases).check(draft.text)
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


def _studied(
    dossier: "Dossier", peers: "list[Dossier]", lang: "Lang", ours: bool, assumptions: Path | None
) -> "Ledger":
    """With the figures that our reports derive. Our forecast joins them only where the draft rests on it."""
    from chatreport import coverage, modelling
    from chatreport.analysis.study import Study, prepare
    from chatreport.analysis.wording import Wording

    if not (ours or assumptions):
        return Study(dossier, Wording(lang), tuple(peers), model=modelling.history(dossier)).completed().dossier.ledger
    changes = modelling.read_changes(assumptions) if assumptions else modelling.NO_CHANGES
    earlier = coverage.last_note(dossier.ledger.company.id, dossier.as_of, "public")
    return prepare(dossier, Wording(lang), peers, changes, earlier).dossier.ledger


def _peers(text: str, data: Path, company: "Company", as_of: "date | None") -> "Iterator[Dossier]":
    """The other companies in DATA that the draft names."""
    from chatreport.checking.tokens import short_names
    from chatreport.sources.folder import names
    from chatreport.sources.identity import short_name

    taken = {each.lower() for each in short_names(company.name)}
    for peer, name in names(data).items():
        own = {each.lower() for each in short_names(short_name(name or peer, peer))} - taken
        spelt = (re.sub("['’]", "['’]?", re.sub(r"\\[ -]", "[ -]", re.escape(each))) for each in own)
        called = (re.escape(peer), *(f"(?i:{each})" for each in spelt if name or len(peer) > 3))
        if peer != company.id and re.search(rf"(?<![A-Za-z\d])(?![a-z])(?:{'|'.join(called)})(?![A-Za-z\d])", text):
            try:
                yield _validated(data, peer, as_of, documents=False)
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

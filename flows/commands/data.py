"""The facts command."""

import logging
import sys
from datetime import datetime
from pathlib import Path
from typing import Literal

import click


@click.command()
@click.argument("data", type=click.Path(path_type=Path))
@click.option("--company", required=True, metavar="ID", help="A ticker, a code or a name.")
@click.option(
    "--as-of", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Use only what was published by then."
)
@click.option("--csv", "as_csv", is_flag=True, help="Print every year and single quarter as CSV, with sources.")
@click.option("--all", "everything", is_flag=True, help="Add segments, guidance, consensus and estimates to the CSV.")
@click.option("--lang", type=click.Choice(["en", "zh"]), default="en", help="The language of the table.")
def facts(
    data: Path, company: str, as_of: datetime | None, as_csv: bool, everything: bool, lang: Literal["en", "zh"]
) -> None:
    """Show the figures that DATA holds for a company, once they have passed the data contracts.

    \b
      chatreport facts examples/data --company NVDA
      chatreport facts examples/data --company NVDA --csv > nvda.csv

    The CSV is itself a valid input file. Gaps, disagreements between files and unused files go to standard error.
    """
    from chatreport.ledger import listing
    from chatreport.sources import load_company
    from data_contracts import gate

    dossier = load_company(data, company, as_of.date() if as_of else None, lang=lang)
    validation = gate.validate(dossier)
    ledger = validation.apply(dossier).ledger
    if as_csv:
        sys.stdout.buffer.write(listing.as_csv(ledger, everything).encode())
    else:
        click.echo(listing.as_table(ledger, lang))
    remarks = {
        "Gaps": validation.gaps,
        "Notes": dossier.notes,
        "Disagreements": validation.disagreements,
        "Not used": [f"{file}: {why}" for file, why in dossier.unused.items()],
    }
    for heading, lines in remarks.items():
        if lines:
            logging.getLogger("chatreport").warning("\n%s:\n  %s", heading, "\n  ".join(lines))


COMMANDS: list[click.Command] = [facts]

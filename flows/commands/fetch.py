"""chatreport fetch."""

from pathlib import Path

import click


@click.command()
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@click.option("--into", "data", metavar="DATA", required=True, type=click.Path(file_okay=False, path_type=Path),
              help="The folder to fill. It is made if need be.")  # fmt: skip
@click.option("--source", "sources", metavar="NAME", multiple=True,
              help="edgar, yfinance, akshare, wind or rss. Repeat it, best first.")  # fmt: skip
@click.option("--only", "kinds", metavar="KIND", multiple=True, help="statements, prices, index, filings or news.")
@click.option("--feed", "feeds", metavar="URL", multiple=True, help="An RSS or Atom feed; {id} stands for the ID.")
@click.option("--contact", metavar="'NAME EMAIL'", help="Sent to the SEC, which asks it of every client.")
def fetch(
    ids: tuple[str, ...],
    data: Path,
    sources: tuple[str, ...],
    kinds: tuple[str, ...],
    feeds: tuple[str, ...],
    contact: str | None,
) -> None:
    """Download companies' statements, prices, filings and news into DATA.

    \b
      chatreport fetch AAPL MSFT --into data --contact "Your Name you@example.com"
      chatreport fetch 600519 --into data --only prices --only news

    With no source named here or under [fetch] in chatreport.toml, a US ticker is asked of SEC EDGAR and, if it is
    installed, yfinance; an A-share of AKShare. New files must be readable and meet the data contracts before they
    replace earlier downloads. Your own files are never touched. The files that changed are printed.
    """
    from chatreport.sources.fetch import KINDS, Fetched, refresh, usual_sources
    from chatreport.sources.fetch.request import FetchSettings
    from tasks.shelf import meets_contracts

    everything = Fetched()
    for company in ids:
        given = {"contact": contact, "feeds": list(feeds) or None}
        chosen = list(sources) or FetchSettings.load(**given).sources or usual_sources(company)
        settings = FetchSettings.load(sources=[*chosen, "rss"] if feeds else chosen, **given)
        fetched = refresh(data, company, kinds or KINDS, accept=meets_contracts, settings=settings)
        for file in fetched.written:
            click.echo(data / file)
        everything.failures |= {f"{company}, {what}": fault for what, fault in fetched.failures.items()}
    everything.raise_if_failed()


COMMANDS: list[click.Command] = [fetch]

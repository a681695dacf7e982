"""chatreport write"""

import logging
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any

import click

from chatreport.errors import BadInput
from chatreport.labels import LABELS

log = logging.getLogger("chatreport")


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--company", required=True, metavar="ID", help="A ticker, a code or a name.")
@click.option(
    "--type", type=click.Choice(["earnings"]), default="earnings", show_default=True, help="The kind of report."
)
@click.option("--lang", type=click.Choice(["en", "zh"]), default="en", show_default=True, help="The report's language.")
@click.option(
    "--as-of",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="Use nothing published later.  [default: today]",
)
@click.option(
    "--model", metavar="PROVIDER:NAME", help="openai, anthropic, deepseek, qwen or ollama, and the model's name."
)
@click.option("--base-url", metavar="URL", help="The address of your own model server.")
@click.option(
    "--budget", type=click.IntRange(1), metavar="TOKENS", help="Stop before spending more.  [default: 400000]"
)
@click.option(
    "--audience",
    type=click.Choice(LABELS),
    default="public",
    show_default=True,
    help="The most confidential knowledge that the report may draw on.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="out",
    show_default=True,
    help="The folder for the report.",
)
def write(as_of: datetime | None, **options: Any) -> None:
    """Write a review of a company's latest results from the files in DATA.

    With no --model, the report is the standard outline in plain sentences, and nothing leaves this machine. With one,
    the model sets the thesis and writes the prose. Either way each figure is checked in code before it is printed.

    \b
    Examples:
      chatreport write examples/data --company NVDA --as-of 2025-11-20
      chatreport write DATA --company 600519 --lang zh
      chatreport write DATA --company AAPL --model ollama:qwen3:14b
      chatreport write DATA --company AAPL --model openai:NAME --base-url http://127.0.0.1:8000/v1

    It prints the files that it wrote. If it is interrupted, the same command resumes. Runs go to the Prefect server
    at PREFECT_API_URL if that is set, and otherwise to one that lives as long as the command.
    """
    from flows.server import server

    day = as_of.date() if as_of else None
    with server(meanwhile=lambda: _prepare(options["data"], options["company"], day)):
        from flows.report import write_report

        result = write_report(as_of=day, **options)
    usage = result.usage
    log.info("%s\n%s figures in the prose, all verified. %s", result.title, result.figures, result.authorship)
    log.info(
        "Tokens: %s in and %s out, in %s calls.", f"{usage.input_tokens:,}", f"{usage.output_tokens:,}", usage.calls
    )
    click.echo("\n".join(map(str, result.files)))


def _prepare(data: Path, company: str, as_of: date | None) -> None:
    """While the server starts, do the slow imports and fill the readers' and the contracts' caches."""
    import flows.report  # noqa: F401
    from chatreport.sources import load_company
    from data_contracts import gate

    logging.disable()
    with suppress(BadInput):  # the intern will meet the same warnings and faults, and report them in the run
        gate.validate(load_company(data, company, as_of))
    logging.disable(logging.NOTSET)


COMMANDS = [write]

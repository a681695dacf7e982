"""chatreport write"""

import logging
import os
from contextlib import suppress
from datetime import date, datetime
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal

import click

from chatreport.errors import BadInput
from chatreport.labels import LABELS

log = logging.getLogger("chatreport")
TYPES = ("earnings", "initiation", "industry", "weekly")
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _kept_from_prefect(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    """Prefect shows a flow's parameters, so an address that may hold a key goes by the environment instead."""
    if url and ("@" in url or "?" in url):
        os.environ["CHATREPORT_MODEL_BASE_URL"] = url
        return None
    return url


base_url_option = click.option(
    "--base-url", metavar="URL", callback=_kept_from_prefect, help="The address of your own model server."
)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--company", multiple=True, metavar="ID", help="A ticker, a code or a name. Repeat it for an industry.")
@click.option("--industry", metavar="NAME", help="Write on an industry, not a company.")
@click.option("--type", type=click.Choice(TYPES), help="The kind of report.  [default: earnings, or industry]")
@click.option("--template", type=FILE, help="Your own template, in place of the type's. See `chatreport template`.")
@click.option("--brief", default="", metavar="TEXT", help="What the model should dwell on.")
@click.option("--peer", "peers", multiple=True, metavar="ID", help="A company to compare with. Repeat it.")
@click.option("--assumptions", type=FILE, help="Your forecast assumptions. See `chatreport assumptions`.")
@click.option("--approve", is_flag=True, help="Pause after design to edit the thesis, outline and assumptions.")
@click.option("--redo", default="", metavar="SECTION", help="Write one section of the report in --out again.")
@click.option("--fresh", is_flag=True, help="Ask the model again, even where the last run has its reply.")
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
@base_url_option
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
def write(company: tuple[str, ...], peers: tuple[str, ...], as_of: datetime | None, **options: Any) -> None:
    """Write a report on a company or an industry from the files in DATA.

    With no --model, the report is the standard outline in plain sentences, and nothing leaves this machine. With one,
    the model sets the thesis and writes the prose. Either way each figure is checked in code before it is printed.

    \b
    Examples:
      chatreport write examples/data --company NVDA --as-of 2025-11-20
      chatreport write DATA --company AAPL --type initiation --peer MSFT
      chatreport write DATA --industry 白酒 --company 600519 --company 000568 --type weekly --lang zh
      chatreport write DATA --company AAPL --model ollama:qwen3:14b
      chatreport write DATA --company AAPL --model openai:NAME --base-url http://127.0.0.1:8000/v1

    It prints the files that it wrote. If it is interrupted, the same command resumes. Runs go to the Prefect server
    at PREFECT_API_URL if that is set, else to `chatreport serve`'s, else to one that lives as long as the command.
    """
    from flows.server import server

    day = as_of.date() if as_of else None
    with server(meanwhile=lambda: _prepare(options["data"], company, day)):
        from flows.report import write_report

        result = write_report(company=list(company), peers=list(peers), as_of=day, **options)
    usage = result.usage
    log.info("%s\n%s figures in the prose, all verified. %s", result.title, result.figures, result.authorship)
    log.info(
        "Tokens: %s in and %s out, in %s calls.", f"{usage.input_tokens:,}", f"{usage.output_tokens:,}", usage.calls
    )
    click.echo("\n".join(map(str, result.files)))


def _prepare(data: Path, companies: tuple[str, ...], as_of: date | None) -> None:
    """While the server starts, do the slow imports and fill the readers' and the contracts' caches."""
    import flows.report  # noqa: F401
    from chatreport.sources import load_company
    from data_contracts import gate

    logging.disable()
    with suppress(BadInput):  # the intern will meet the same warnings and faults, and report them in the run
        for company in companies:
            gate.validate(load_company(data, company, as_of))
    logging.disable(logging.NOTSET)


@click.command()
@click.argument("type", type=click.Choice(TYPES))
def template(type: str) -> None:
    """Print a type's template, to copy, change and give to `write --template`."""
    click.echo((files("chatreport.analysis") / "templates" / f"{type}.yaml").read_text("utf-8"), nl=False)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--company", required=True, metavar="ID", help="A ticker, a code or a name.")
@click.option("--as-of", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Use nothing published later.")
@click.option("--lang", type=click.Choice(["en", "zh"]), default="en", help="The language of the comments.")
def assumptions(data: Path, company: str, as_of: datetime | None, lang: Literal["en", "zh"]) -> None:
    """Print the forecast's assumptions as a file to edit and give to `write --assumptions`."""
    from chatreport import modelling
    from chatreport.sources import load_company
    from data_contracts import gate

    dossier = load_company(data, company, as_of.date() if as_of else None, lang=lang)
    model = modelling.build(gate.validate(dossier).apply(dossier))
    if not model.assumptions:
        raise BadInput(" ".join(refusal[lang] for refusal in model.refusals))
    click.echo(modelling.starting_file(model, lang), nl=False)


COMMANDS = [write, template, assumptions]

"""Commands for running it as a team does: serve, batch, watch and prune."""

import logging
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from chatreport.errors import BadInput
from chatreport.labels import LABELS
from flows.commands.write import base_url_option

log = logging.getLogger("chatreport")
DATA, OUT = click.Path(exists=True, file_okay=False, path_type=Path), click.Path(file_okay=False, path_type=Path)
company_option = click.option(
    "--company", "companies", multiple=True, metavar="ID", help="Repeat it for each.  [default: all in DATA]"
)


@click.command()
@click.argument("data", type=DATA, required=False)
@click.option("--host", default="127.0.0.1", show_default=True, help="Any other needs a login.")
@click.option("--port", type=click.IntRange(1, 65535), default=4200, show_default=True)
@click.option("--limit", type=click.IntRange(1), default=4, show_default=True, help="The most runs at a time.")
def serve(data: Path | None, host: str, port: int, limit: int) -> None:
    """Start the Prefect server, its UI, the schedules and a worker, until Ctrl-C.

    The earnings watch runs hourly on DATA. The weekly report and nightly ingestion are set up under [schedule] in
    chatreport.toml. Other commands on the same CHATREPORT_HOME find this server, and their runs show in its UI.

    For a login, set PREFECT_SERVER_API_AUTH_STRING to USER:PASSWORD. With PREFECT_API_URL set no server is started:
    the deployments and the worker join that one.
    """
    from flows.server import Address, server

    address = Address(host, port, os.environ.get("PREFECT_SERVER_API_AUTH_STRING", ""))
    if data:
        os.environ["CHATREPORT_SCHEDULE_DATA"] = str(data)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell has background jobs ignore it
    with server(lambda: import_module("flows.scheduled"), lasting=address), suppress(KeyboardInterrupt):
        from flows import serve
        from flows.scheduled import Schedule

        schedule = Schedule.load()
        serve.deploy(schedule.data)
        for job, name in (("watch", "earnings watch"), ("weekly", "weekly report"), ("nightly", "nightly ingestion")):
            log.info("The %s is %s", name, f"skipped for now. {lack}" if (lack := schedule.lacks(job)) else "on.")
        click.echo(f"Serving at {os.environ['PREFECT_API_URL'].removesuffix('/api')}")
        serve.work(limit)


@click.command()
@click.argument("data", type=DATA)
@company_option
@click.option("--list", "listed", type=click.File("rb"), metavar="FILE", help="A company on each line.")
@click.option("--type", type=click.Choice(["earnings", "initiation"]), default="earnings", show_default=True)
@click.option("--lang", type=click.Choice(["en", "zh"]), default="en", show_default=True)
@click.option("--as-of", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Use nothing published later.")
@click.option("--model", metavar="PROVIDER:NAME", help="As for `chatreport write`.")
@base_url_option
@click.option("--budget", type=click.IntRange(1), metavar="TOKENS", help="For each report.")
@click.option("--audience", type=click.Choice(LABELS), default="public", show_default=True)
@click.option("--at-once", type=click.IntRange(1, 32), default=4, show_default=True, help="Reports under way together.")
@click.option("--out", type=OUT, default="out", show_default=True, help="It gets a subfolder for each company.")
def batch(companies: tuple[str, ...], listed: Any, as_of: datetime | None, **options: Any) -> None:
    """Write a report on every company in DATA, or on those named.

    One company's failure does not stop the others: the command lists the failures at the end, and exits 1.

    \b
      chatreport batch DATA
      chatreport batch DATA --list coverage.txt --model ollama:qwen3:14b
    """
    named, day = [*companies, *(_lines(listed) if listed else [])], as_of.date() if as_of else None
    _write_many(lambda: import_module("flows.batch").write_batch(companies=named, as_of=day, **options))


@click.command()
@click.argument("data", type=DATA)
@company_option
@click.option("--out", type=OUT, help="Reports go into COMPANY/PERIOD END under it.  [default: reports]")
def watch(data: Path, companies: tuple[str, ...], out: Path | None) -> None:
    """Review each company in DATA that has reported since the watch last reviewed it.

    `chatreport serve` does this every hour. The first time, every company's latest period counts as new.
    """
    _write_many(lambda: import_module("flows.scheduled").earnings_watch(data, list(companies), out))


@click.command()
@click.option("--days", type=click.IntRange(0, 36_500), default=30, show_default=True, help="Keep this many days.")
def prune(days: int) -> None:
    """Delete old runs: their audit trails, saved model replies and records in Prefect.

    Reports and the archive stay. So do the records on a server at PREFECT_API_URL, which others may share.
    """
    from flows import prune
    from flows.server import server

    before, shared = datetime.now(UTC) - timedelta(days), os.environ.get("PREFECT_API_URL")
    pools, records = prune.pools(before), 0  # first, since a full disk lets no server start
    if not shared:
        with server():
            records = prune.flow_runs(before)
    click.echo(f"Deleted {pools:,} stored runs, and {records:,} flow runs from Prefect.")


def _lines(file: Any) -> list[str]:
    try:
        lines = [line.partition("#")[0].strip() for line in file.read().decode("utf-8-sig").splitlines()]
    except UnicodeDecodeError:
        raise BadInput(f"{file.name} is not UTF-8. Save it as that, with a company on each line.") from None
    if not any(lines):
        raise BadInput(f"{file.name} names no company. Put a ticker, code or name on each line.")
    return list(filter(None, lines))


def _write_many(flow: Callable[[], Any]) -> None:
    """Print each report's PDF. Progress is a line for each report, as the steps of several would interleave."""
    from flows.server import server

    log.setLevel(logging.WARNING)
    logging.getLogger("chatreport.batch").setLevel(logging.INFO)
    with server(meanwhile=lambda: import_module("flows.scheduled")):
        from flows.batch import Incomplete

        try:
            _print(flow())
        except Incomplete as error:
            _print(error.batch)
            raise


def _print(batch: Any) -> None:
    for _, result in sorted(batch.written.items()):
        click.echo(result.files[0])


COMMANDS = [serve, batch, watch, prune]

"""chatreport build"""

import logging
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from chatreport.errors import ChatReportError

log = logging.getLogger("chatreport")


@click.command()
@click.argument("requirement")
@click.option("--model", metavar="PROVIDER:NAME", help="The language model, as for `write`.")
@click.option("--base-url", metavar="URL", help="The address of your own model server.")
@click.option("--budget", type=click.IntRange(1), metavar="TOKENS", help="Stop before spending more.")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="A new or empty folder.")
def build(out: Path, **options: Any) -> None:
    """Have a software team write and test a small Python tool.

    \b
    Example:
      chatreport build "rsi(closes, days=14) gives Wilder's RSI" --model ollama:qwen3:14b --out rsi

    The code runs only in a sandbox, which needs bubblewrap. Failures go back to the engineer at most three times, and
    if the tests still fail the command exits 1. If it is interrupted, the same command resumes.
    """
    from flows.server import server

    with server(meanwhile=lambda: import_module("flows.build")):
        from flows.build import build_tool

        record = build_tool(out=out, **options)
    click.echo("\n".join(map(str, sorted(out.iterdir()))))
    log.info("Tokens: {input_tokens:,} in and {output_tokens:,} out, in {calls} calls.".format(**record.usage))
    if not record.passed:
        raise ChatReportError(f"The tests still fail after {len(record.fixes)} repairs. See {out / 'README.md'}.")
    log.info("All %s tests pass. Rounds of feedback: %s.", record.attempts[-1].passed, len(record.fixes))


COMMANDS = [build]

"""The chatreport command."""

import logging
import pkgutil
import sys
from importlib import import_module

import click

from chatreport.errors import ChatReportError
from flows import commands


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="chatreport")
def cli() -> None:
    """Write illustrated research reports in which every figure is traced to its source.

    \b
    Start here:
      chatreport write examples/data --company NVDA --out out    a report, with no key and no server
      chatreport facts examples/data --company NVDA              the figures behind it
      chatreport check out/report.md --data examples/data --company NVDA

    DATA is a folder with a subfolder for each company, named by its ticker or code, or one company's files alone.
    State lives under CHATREPORT_HOME. Settings come from chatreport.toml, the environment and flags.
    """


for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
    for command in import_module(module.name).COMMANDS:
        cli.add_command(command)


def main() -> None:
    progress = logging.getLogger("chatreport")
    progress.addHandler(logging.StreamHandler(sys.stderr))
    progress.setLevel(logging.INFO)
    progress.propagate = False
    try:
        cli(prog_name="chatreport")
    except ChatReportError as error:
        click.echo(f"chatreport: {error}", err=True)
        sys.exit(error.exit_code)

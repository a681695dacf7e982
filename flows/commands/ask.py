"""chatreport ask and chatreport learn"""

import logging
import re
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from chatreport.labels import LABELS

log = logging.getLogger("chatreport")
FOLDER, COUNT = click.Path(exists=True, file_okay=False, path_type=Path), click.IntRange(1, 100_000)
audience = click.option(
    "--audience",
    type=click.Choice(LABELS),
    default="public",
    show_default=True,
    help="The most confidential knowledge that may be drawn on.",
)


def _printable(text: str) -> str:
    """Neither a document nor a model may steer the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


@click.command()
@click.argument("question")
@click.option("--data", required=True, type=FOLDER, help="The DATA folder.")
@click.option("--company", required=True, metavar="ID", help="A ticker, a code or a name.")
@click.option(
    "--model", metavar="PROVIDER:NAME", help="openai, anthropic, deepseek, qwen, ollama or local, and a name."
)
@click.option("--base-url", metavar="URL", help="The address of your own model server.")
@click.option("--as-of", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Use nothing published later.")
@click.option("--budget", type=click.IntRange(1), metavar="TOKENS", help="Stop before spending more.")
@audience
@click.option("--plain", is_flag=True, help="Answer in the last tool's own sentence. It suits a small model.")
@click.option("--fresh", is_flag=True, help="Ask the model anew, though it has answered this before.")
@click.option("--json", "as_json", is_flag=True, help="Print the answer, its sources and its steps as JSON.")
def ask(question: str, as_of: datetime | None, as_json: bool, **options: Any) -> None:
    """Answer a question about a company, in the question's language, with a source for every figure.

    \b
    Examples:
      chatreport ask "Why did gross margin fall?" --data examples/data --company NVDA --model ollama:qwen3:14b
      chatreport ask "2021至2023年营收的复合增速是多少？" --data DATA --company 600519 --model deepseek:deepseek-chat

    An answer that the data does not support is not printed: the command says so and exits with 1.
    """
    from flows.server import server

    def prepare() -> None:
        from flows.ask import settings_for

        settings_for(question, name=options["model"])  # bad input is named without waiting for the server

    with server(meanwhile=prepare):
        from pydantic import SecretStr

        from chatreport.analysis.wording import Wording
        from flows.ask import answer_question

        result = answer_question(SecretStr(question), as_of=as_of.date() if as_of else None, **options)
    log.info("Steps: %s", _printable("; ".join(result.steps)) or "none")
    log.info("Tokens: %s in and %s out.", f"{result.usage.input_tokens:,}", f"{result.usage.output_tokens:,}")
    notes = [f"{each.text}  {each.source}" for each in result.sources] if result.answer else result.found
    heading = Wording(result.lang)("ask.sources" if result.answer else "ask.found")
    marking = "" if result.label == "public" else f"[{result.label}] "
    text = marking + (result.answer or result.refusal) + "\n  ".join([f"\n\n{heading}", *notes] if notes else [])
    click.echo(result.model_dump_json(indent=1) if as_json else _printable(text))
    sys.exit(0 if result.answer else 1)


@click.command()
@click.argument("data", type=FOLDER)
@click.option("--model", required=True, metavar="local:NAME", help="The Hugging Face model or folder to train.")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The adapters' folder.")
@click.option("--card", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="The task card, in YAML.")
@click.option("--company", "companies", multiple=True, metavar="ID", help="One to ask about.  [default: all in DATA]")
@click.option("--teacher", metavar="PROVIDER:NAME", help="A stronger model to write the questions and trajectories.")
@click.option("--base-url", metavar="URL", help="The address of the teacher's server.")
@click.option("--questions", type=COUNT, default=300, show_default=True, help="How many to try.")
@click.option("--kept-aside", type=COUNT, default=60, show_default=True, help="How many more to set as the exam.")
@click.option("--samples", type=COUNT, default=3, show_default=True, help="The most attempts at each question.")
@click.option("--epochs", type=COUNT, default=2, show_default=True, help="Passes over the right attempts.")
@audience
def learn(**options: Any) -> None:
    """Teach a small local model to use the tools of `ask`, with no labelled data.

    \b
      chatreport learn DATA --model local:HuggingFaceTB/SmolLM2-360M-Instruct --out tuned
      chatreport ask "What was revenue in 2024?" --data DATA --company AAPL --model local:tuned

    It needs the `learn` extra. If it is interrupted, the same command resumes. Adapters that do not beat the prompted
    model on the questions kept aside are not adopted, and the command exits with 1.
    """
    from flows.server import server

    def prepare() -> None:
        from flows.learn import Card, base_of

        Card.load(options["card"])
        base_of(options["model"])

    with server(meanwhile=prepare):
        from flows.learn import learn_tools

        result = learn_tools(**options)
    click.echo(
        f"Learned from {result.learned_from} right attempts of {result.attempts}. Of {result.kept_aside} questions "
        f"kept aside, the prompted model answered {result.prompted} rightly, and the adapters {result.tuned}."
    )
    if not result.adopted:
        click.echo("The adapters are not adopted. Raise --questions, or name a --teacher.")
        sys.exit(1)
    click.echo(f"Adopted, with the label {result.label}. Use them with --model local:{options['out']}")


COMMANDS = [ask, learn]

"""`chatreport causes` and `chatreport train-tagger`."""

import json
import logging
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from knowledge.extraction.reading import Reading

FILE = click.Path(path_type=Path)


@click.command()
@click.argument("file", type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print JSON: for JSON Lines, a line for each line read.")
@click.option("--tagger", type=FILE, help="A trained tagger, in place of the cue-word rules.")
@click.option("--model", metavar="PROVIDER:NAME", help="A language model to rule on the doubtful cases.")
@click.option("--base-url", metavar="URL", help="The model's address, if it is not its provider's.")
@click.option("--budget", type=click.IntRange(min=1), metavar="TOKENS", help="Stop before the model spends more.")
@click.option("--save-labels", type=FILE, help="Add the model's rulings on public text to this training file.")
def causes(file: Path, as_json: bool, **given: Any) -> None:
    """Show the causes and effects in FILE, and store nothing.

    FILE is a document, or JSON Lines with a `text` field.
    """
    from knowledge.extraction.cascade import ExtractionSettings
    from knowledge.extraction.reading import is_json_lines, read_document, read_json_lines

    settings, by_line = ExtractionSettings.load(**given), is_json_lines(file)
    readings = (read_json_lines if by_line else read_document)(file, settings)
    if as_json:
        for group in ([reading] for reading in readings) if by_line else [list(readings)]:
            click.echo(json.dumps(_as_json(group), ensure_ascii=False))
    elif not sum(map(_show, readings)):
        logging.getLogger("chatreport").info("%s states no cause.", file)


def _as_json(readings: list["Reading"]) -> dict[str, Any]:
    from dataclasses import asdict

    pairs = [
        {"cause": pair.cause, "effect": pair.effect, "cue": pair.cue, "doubtful": pair.doubtful, "place": reading.place}
        for reading in readings
        for pair in reading.pairs
    ]
    return {"pairs": pairs, "links": [asdict(link) for reading in readings for link in reading.links]}


def _show(reading: "Reading") -> int:
    from chatreport.sources.documents.text import tidy

    lines = [tidy(reading.place) or "Text"] if reading.pairs else []
    for pair in reading.pairs:
        lines += [f"  cause   {tidy(pair.cause)}", f"  effect  {tidy(pair.effect)}{'  (doubtful)' * pair.doubtful}"]
    for link in reading.links:
        notes = "  (against)" * (link.sign < 0) + "  (hedged)" * link.hedged + "  (outlook)" * link.outlook
        lines.append(
            f"  link    {tidy(link.cause.name)} {'->' if link.sign > 0 else '-|'} {tidy(link.effect.name)}{notes}"
        )
    if lines:
        click.echo("\n".join(lines) + "\n")
    return len(reading.pairs)


@click.command("train-tagger")
@click.argument("labels", nargs=-1, required=True, type=FILE)
@click.option("--out", type=FILE, required=True, help="Where to write the tagger.")
def train_tagger(labels: tuple[Path, ...], out: Path) -> None:
    """Train the small tagger that can replace the cue-word rules.

    Each line of LABELS is {"text": "...", "pairs": [{"cause": "...", "effect": "..."}]}. Include texts with no pairs,
    or the tagger will find one in every text.
    """
    from chatreport.errors import BadInput
    from knowledge.extraction.examples import Example, read_lines
    from knowledge.extraction.tagger import train

    if out.resolve() in [file.resolve() for file in labels]:
        raise BadInput(f"{out} holds the labels. Name another file for --out.")
    examples = {example.text: example for file in labels for example in read_lines(file, Example) if example}
    if any(example.label != "public" for example in examples.values()):
        raise BadInput(
            "A tagger keeps words of its texts and carries no label. Take out the lines that are not public."
        )
    train(examples.values(), out)
    click.echo(f"Trained on {len(examples):,} texts. Use it with --tagger {out}, or as `tagger` under [extraction].")


COMMANDS: list[click.Command] = [causes, train_tagger]

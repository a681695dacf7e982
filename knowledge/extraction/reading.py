"""A whole file through the cascade, with nothing stored."""

import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

from chatreport.causal import Pair
from chatreport.labels import Label
from chatreport.sources.tables.files import decode, read_bytes
from knowledge.extraction.cascade import Cascade, ExtractionSettings
from knowledge.extraction.edges import Link, links_of
from knowledge.extraction.examples import Text, read_lines

_FEW_LINES = 1000  # characters
_AT_ONCE = 8  # texts in flight while a model is thinking


@dataclass(frozen=True)
class Reading:
    place: str
    pairs: list[Pair]
    links: list[Link]


def is_json_lines(path: Path) -> bool:
    """Whether it is named so, or its first line is a whole object with a `text`."""
    data = read_bytes(path, str(path))
    if path.suffix.lower() in (".jsonl", ".ndjson"):
        return True
    if b"{" not in data[:100] or data.startswith((b"%PDF", b"PK")):
        return False
    first = re.split(r"[\r\n]", decode(data, str(path)).lstrip(), maxsplit=1)[0]
    try:
        return bool(Text.model_validate_json(first))
    except ValueError:
        return False


def read_json_lines(path: Path, settings: ExtractionSettings) -> Iterator[Reading]:
    records = enumerate(read_lines(path, Text), 1)
    return _read([(f"line {number}", record or Text(text="")) for number, record in records], settings)


def read_document(path: Path, settings: ExtractionSettings) -> Iterator[Reading]:
    """Guesses with no cue are left out: they suit a text picked for its cause, not every paragraph of a filing."""
    for reading in _read(_passages(read_bytes(path, str(path)), str(path)), settings):
        yield replace(reading, pairs=[pair for pair in reading.pairs if pair.cue or not pair.doubtful])


def _passages(data: bytes, file: str) -> list[tuple[str, Text]]:
    """What `ingest` would read, except that a few typed lines are taken whole, however short."""
    from chatreport.sources.documents.formats import sniff
    from chatreport.sources.documents.parse import parse
    from chatreport.sources.documents.stories import is_table

    form, text = sniff(data, file)
    if form == "text" and len(text) < _FEW_LINES and not (text.lstrip().startswith("---") or is_table(text)):
        return [("", Text(text=text))]
    documents = parse(data, file)
    return [
        (
            f"{one.title}, {place}" if len(documents) > 1 else place,
            Text(text=words, label=cast(Label, one.label or "public")),
        )
        for one in documents
        for words, place, _ in one.excerpts
    ]


def _read(texts: list[tuple[str, Text]], settings: ExtractionSettings) -> Iterator[Reading]:
    cascade = Cascade(settings)

    def one(placed: tuple[str, Text]) -> Reading:
        place, record = placed
        pairs = cascade.pairs(record.text, record.label)
        return Reading(place, pairs, links_of(record.text, pairs))

    with ThreadPoolExecutor(_AT_ONCE) as threads:
        yield from (threads.map if settings.model else map)(one, texts)

"""Texts in JSON Lines, bare or with their labelled pairs: what `causes` prints is what the tagger trains on."""

from pathlib import Path
from typing import Any, Self, TypeVar

from filelock import FileLock
from pydantic import BaseModel, ValidationError, model_validator

from chatreport.causal import Pair, Span, cue, language, sentences
from chatreport.causal.spans import LONGEST_SENTENCE
from chatreport.errors import BadInput
from chatreport.labels import Label
from chatreport.sources.tables.files import decode, read_bytes

LONGEST_CUE = 40  # characters


class Text(BaseModel):
    text: str
    label: Label = "public"

    @model_validator(mode="before")
    @classmethod
    def _any_case(cls, record: Any) -> Any:
        return {key.strip().lower(): value for key, value in record.items()} if isinstance(record, dict) else record


class Quoted(BaseModel):
    """A cause and its effect, in the text's own words."""

    cause: str
    effect: str

    def locate(self, text: str, within: Span | None = None) -> Pair | None:
        """The pair, if both spans stand in the text and apart. Of repeated words, the closest two are meant."""
        causes, effects = (_places(text, span.strip(), within or (0, len(text))) for span in (self.cause, self.effect))
        apart = [
            (cause, effect) for cause in causes for effect in effects if cause[1] <= effect[0] or effect[1] <= cause[0]
        ]
        return joined(text, *min(apart, key=lambda spans: abs(spans[0][0] - spans[1][0]))) if apart else None


class Example(Text):
    pairs: list[Quoted]

    @model_validator(mode="after")
    def _spans_stand(self) -> Self:
        if any(span not in self.text for pair in self.pairs for span in (pair.cause, pair.effect)):
            raise ValueError("a cause or an effect is not in the text, letter for letter")
        return self


Record = TypeVar("Record", bound=Text)


def joined(text: str, cause: Span, effect: Span, doubtful: bool = False) -> Pair | None:
    """The pair of two spans that the rules did not find, with the cue between them or at the head of the second."""
    first, second = sorted((cause, effect))
    around = _sentences_around(text, (first[0], second[1]))
    cues = cue(language(text[slice(*around)]), "cause_follows", "effect_follows")
    found = cues.search(text, first[1], min(second[1], second[0] + LONGEST_CUE))
    gap = (first[1], second[0]) if second[0] - first[1] <= LONGEST_CUE else None
    return Pair.at(text, cause, effect, around, found.span() if found else gap, doubtful)


def _sentences_around(text: str, span: Span) -> Span:
    offset = max(0, span[0] - LONGEST_SENTENCE)
    near = [(offset + start, offset + end) for start, end in sentences(text[offset : span[1] + LONGEST_SENTENCE])]
    touched = [sentence for sentence in near if sentence[0] < span[1] and span[0] < sentence[1]] or [span]
    return touched[0][0], touched[-1][1]


def _places(text: str, words: str, within: Span) -> list[Span]:
    found: list[Span] = []
    at = within[0]
    while words and len(found) < 8 and (at := text.find(words, at, within[1])) >= 0:
        found.append((at, at + len(words)))
        at += 1
    return found


def read_lines(path: Path, kind: type[Record]) -> list[Record | None]:
    """A record for each line, or None for a blank one."""
    text = decode(read_bytes(path, str(path)), str(path)).replace("\r\n", "\n").replace("\r", "\n").rstrip()
    lines = text.split("\n") if text else []
    return [_record(line, kind, f"{path}, line {at}") if line.strip() else None for at, line in enumerate(lines, 1)]


def _record(line: str, kind: type[Record], place: str) -> Record:
    try:
        return kind.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        pairs = ', "pairs": [{"cause": "...", "effect": "..."}]' if kind is Example else ""
        problem = " ".join([*map(str, fault["loc"]), fault["msg"].replace("line 1 column", "column")])
        raise BadInput(f'{place}: {problem}. Write each line as {{"text": "..."{pairs}}}.') from None


def append(path: Path, example: Example) -> None:
    try:
        with FileLock(f"{path}.lock"), path.open("a", encoding="utf-8") as file:
            file.write(example.model_dump_json(exclude={"label"}) + "\n")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}. Name a file that may be written.") from error

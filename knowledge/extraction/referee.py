"""The last stage of the cascade: a language model rules on the doubtful cases, and on nothing else."""

import logging
from importlib.resources import files
from pathlib import Path

from pydantic import BaseModel

from chatreport.causal import Pair, Span
from chatreport.errors import Denied
from chatreport.labels import Label
from chatreport.runtime.model import Model, Unusable
from knowledge.extraction.examples import Example, Quoted, append

log = logging.getLogger("chatreport")


class Causes(BaseModel):
    pairs: list[Quoted]


class Referee:
    def __init__(self, model: Model, labels: Path | None) -> None:
        self._model, self._labels = model, labels
        self._instructions = (files(__package__) / "referee.txt").read_text("utf-8")
        self._warned: set[str] = set()

    def settle(self, text: str, pairs: list[Pair], label: Label) -> list[Pair]:
        """The sure pairs as they are, and the model's ruling in place of the doubtful ones."""
        settled = [pair for pair in pairs if not pair.doubtful]
        for excerpt, doubts in _cases(pairs):
            ruling = self._rule(text, excerpt, label)
            settled += doubts if ruling is None else ruling
        unique = {(pair.cause_at, pair.effect_at): pair for pair in settled}
        return [unique[spans] for spans in sorted(unique, key=min)]

    def _rule(self, text: str, excerpt: Span, label: Label) -> list[Pair] | None:
        """The model's pairs, or None if it may not be asked or said nothing that can be used."""
        words = text[slice(*excerpt)]
        try:
            reply = self._model.ask(self._instructions, words, Causes, label)
        except (Denied, Unusable) as error:
            self._warn(str(error))
            return None
        pairs = [pair for quoted in reply.pairs if (pair := quoted.locate(text, excerpt))]
        if len(pairs) < len(reply.pairs):
            self._warn(f"{self._model.name} gave spans that are not in the text")
            return pairs or None
        if self._labels and label == "public":  # the file, and a tagger trained on it, carry no label
            append(self._labels, Example(text=words, pairs=[Quoted(cause=p.cause, effect=p.effect) for p in pairs]))
        return pairs

    def _warn(self, reason: str) -> None:
        if reason not in self._warned:
            self._warned.add(reason)
            log.warning("%s. Those cases stay doubtful.", reason.rstrip("."))


def _cases(pairs: list[Pair]) -> list[tuple[Span, list[Pair]]]:
    """The doubtful pairs, grouped so that no sentence is sent twice."""
    cases: list[tuple[Span, list[Pair]]] = []
    for pair in sorted((pair for pair in pairs if pair.doubtful), key=lambda pair: pair.sentence_at):
        (start, end), doubts = pair.sentence_at, [pair]
        if cases and start < cases[-1][0][1]:
            (start, earlier_end), earlier = cases.pop()
            end, doubts = max(end, earlier_end), [*earlier, pair]
        cases.append(((start, end), doubts))
    return cases

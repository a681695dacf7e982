"""The small trained tagger: a linear-chain CRF that marks each word as cause, effect or neither."""

import hashlib
import re
import tempfile
import threading
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from statistics import fmean
from types import ModuleType

from chatreport.causal import Pair, Span, cue, find_pairs, language, sentences
from chatreport.causal.cues import move
from chatreport.errors import BadInput
from chatreport.sources.tables.files import read_bytes
from knowledge.extraction.examples import Example, joined

FORMAT = b"chatreport-tagger-1"
WINDOW = 4  # sentences read at once
SURE = 0.7  # the mean probability of a pair's tags, below which it is doubtful
_TOKEN = re.compile(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]+(?:[.,]\d+)*|\S")


def _crfsuite() -> ModuleType:
    try:
        import pycrfsuite
    except ImportError:
        raise BadInput("The tagger needs python-crfsuite. Install it with: pip install 'chatreport[tagger]'") from None
    return pycrfsuite


def train(examples: Iterable[Example], out: Path) -> None:
    trainer = _crfsuite().Trainer(
        params={"c2": 1.0, "max_iterations": 200, "feature.possible_transitions": True}, verbose=False
    )
    taught = False
    for example in examples:
        tokens, features = _features(example.text)
        located = [pair for quoted in example.pairs if (pair := quoted.locate(example.text))]
        taught = taught or bool(located)
        for tags in _taggings(tokens, located) if tokens else []:
            trainer.append(features, tags)
    if not taught:
        raise BadInput("No line has a cause and an effect that stand apart in its text. Add some to train on.")
    with tempfile.TemporaryDirectory() as folder:
        trainer.train(f"{folder}/weights")
        weights = Path(folder, "weights").read_bytes()
    try:
        out.write_bytes(_header(weights) + b"\n" + weights)
    except OSError as error:
        raise BadInput(f"{out}: {error.strerror}. Name a file that may be written.") from error


def _header(weights: bytes) -> bytes:
    """With a checksum, because CRFsuite does not survive a file that was cut short."""
    return FORMAT + b" " + hashlib.sha256(weights).hexdigest().encode()


class Tagger:
    def __init__(self, path: Path) -> None:
        self.stamp, _, self._weights = read_bytes(path, str(path)).partition(b"\n")  # CRFsuite does not copy them
        if self.stamp != _header(self._weights):
            raise BadInput(
                f"{path}: damaged, or not a tagger of this version. Make one with `chatreport train-tagger`."
            )
        self._crf, self._lock = _crfsuite().Tagger(), threading.Lock()
        self._crf.open_inmemory(self._weights)

    def pairs(self, text: str) -> list[Pair]:
        cut = sentences(text)
        windows = [(cut[at][0], cut[at : at + WINDOW][-1][1]) for at in range(0, len(cut), WINDOW)]
        return [pair for window in windows for pair in self._read(text, window)]

    def _read(self, text: str, window: Span) -> Iterator[Pair]:
        """Each run of one tag, paired with the next run if that has the other."""
        tokens, features = _features(text[slice(*window)])
        with self._lock:
            tags = self._crf.tag(features)
            odds = [self._crf.marginal(tag, at) for at, tag in enumerate(tags)]
        waiting: dict[str, list[int]] = {}
        for side, run in groupby(range(len(tags)), key=lambda at: tags[at][:2]):
            if side[0] in "CE":
                waiting[side[0]] = list(run)
            if len(waiting) == 2:
                runs = waiting.pop("C"), waiting.pop("E")
                cause, effect = ((window[0] + tokens[run[0]][0], window[0] + tokens[run[-1]][1]) for run in runs)
                if pair := joined(text, cause, effect, fmean(odds[at] for run in runs for at in run) < SURE):
                    yield pair


def _tags(tokens: list[Span], pair: Pair) -> list[str]:
    """Tags say which span came first, so that the chain learns that one never comes without the other."""
    (first, (a, b)), (second, (c, d)) = sorted([("C", pair.cause_at), ("E", pair.effect_at)], key=lambda side: side[1])
    zones = [(a, "-"), (b, f"{first}1"), (c, f">{second}"), (d, f"{second}2")]
    return [next((tag for end, tag in zones if start < end), "-") for start, _ in tokens]


def _taggings(tokens: list[Span], pairs: list[Pair]) -> list[list[str]]:
    """One row of tags for all the pairs, or more where pairs share words."""
    rows = [["-"] * len(tokens)]
    for tags in (_tags(tokens, pair) for pair in pairs):
        if any(old != "-" != new for old, new in zip(rows[-1], tags, strict=True)):
            rows.append(tags)
        else:
            rows[-1] = [new if old == "-" else old for old, new in zip(rows[-1], tags, strict=True)]
    return rows


def _features(text: str) -> tuple[list[Span], list[list[str]]]:
    """Each token's neighbours, its place in the sentence and the text, and what the rules made of it."""
    cut, tokens = sentences(text), []
    features: list[list[str]] = []
    for number, sentence in enumerate(cut):
        spans = [found.span() for found in _TOKEN.finditer(text, *sentence)]
        tokens += spans
        features += _in_sentence(text, spans, f"{min(number, 3)}/{min(len(cut), 4)}")
    for number, pair in enumerate(find_pairs(text)[:WINDOW]):
        kind = f"{min(number, 1)}:{pair.doubtful}:{bool(pair.cue)}"
        tags = ["^", *_tags(tokens, pair), "$"]
        for row, before, tag, after in zip(features, tags, tags[1:], tags[2:], strict=False):
            row += [f"rule={tag}:{kind}", f"cue={tag}:{pair.cue.lower()}", f"edge={before}{tag}{after}"]
    for row, mark in zip(features[:1] + features[-1:], ("first", "last"), strict=False):
        row += [mark] * 4  # a chain has no weights of its own for where it may start and end
    return tokens, features


def _in_sentence(text: str, spans: list[Span], place: str) -> Iterator[list[str]]:
    start, end = spans[0][0], spans[-1][1]
    said = ["^", "^", *(re.sub(r"\d[\d.,]*", "0", text[slice(*span)].lower()) for span in spans), "$", "$"]
    figures = [found.start() for found in cue("en", "figure").finditer(text, start, end)]
    moves = bool(move(language(text[start:end])).search(text, start, end))
    whole = [f"place={place}:{bool(figures)}:{moves}", f"opens={said[2]}:{place}", f"opens={said[2]} {said[3]}"]
    clause = said[2]
    for at, (begins, _) in enumerate(spans):
        before2, before, word, after, after2 = said[at : at + 5]
        clause = word if before in (",", "，", "-") else clause
        side = f"{bool(figures and figures[0] <= begins)}:{bool(figures and figures[-1] >= begins)}"
        yield [
            *whole, f"word={word}", f"before={before}", f"after={after}", f"before2={before2} {before}",
            f"left={before} {word}", f"right={word} {after}", f"after2={after} {after2}", f"clause={clause}",
            f"figure={side}:{place}", f"joint={word}:{side}", f"tenth={at * 10 // len(spans)}:{place}",
        ]  # fmt: skip

"""The cascade: the cheap pass or a trained tagger, then a language model for the doubtful cases."""

import hashlib
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from pydantic import PositiveInt

from chatreport.causal import Pair, find_pairs
from chatreport.labels import Label
from chatreport.settings import Settings
from knowledge.extraction.edges import Link, links_of
from knowledge.extraction.events import subjects


class ExtractionSettings(Settings):
    table = "extraction"
    tagger: Path | None = None  # made by `chatreport train-tagger`; it replaces the cheap pass
    model: str | None = None  # PROVIDER:NAME, asked about the doubtful cases only
    base_url: str | None = None
    budget: PositiveInt | None = None  # tokens, in each process; by default that of [model]
    save_labels: Path | None = None  # the model's rulings on public text are added to this file


class Cascade:
    def __init__(self, settings: ExtractionSettings) -> None:
        self._tagger = self._referee = None
        if settings.tagger:
            from knowledge.extraction.tagger import Tagger

            self._tagger = Tagger(settings.tagger.expanduser())
        if settings.model:
            from chatreport.runtime.model import connect
            from knowledge.extraction.referee import Referee

            labels = settings.save_labels and settings.save_labels.expanduser()
            model = connect(settings.model, settings.base_url, _cleared(settings), settings.budget)
            self._referee = Referee(model, labels)
        stages = self._tagger and self._tagger.stamp, settings.model
        self.version = hashlib.sha256(_rules() + repr(stages).encode()).hexdigest()[:12]

    def pairs(self, text: str, label: Label = "public") -> list[Pair]:
        found = self._tagger.pairs(text) if self._tagger else find_pairs(text)
        return self._referee.settle(text, found, label) if self._referee else found


def pairs(text: str, label: Label = "public") -> list[Pair]:
    """Causes and effects as they stand in the text, by the cascade that the settings describe."""
    return _configured().pairs(text, label)


def links(text: str, label: Label = "public") -> list[Link]:
    """The same as signed links between events."""
    return links_of(text, pairs(text, label))


def version() -> str:
    """A stamp that changes whenever the same text could give other links."""
    return _configured().version


def _configured() -> Cascade:
    settings = ExtractionSettings.load()
    tagger = settings.tagger and settings.tagger.expanduser()
    trained = tagger.stat().st_mtime_ns if tagger and tagger.exists() else 0
    return _cascade(settings, trained, _cleared(settings))


def _cleared(settings: ExtractionSettings) -> Label:
    if not settings.model:
        return "public"
    from knowledge.policy import Policy

    return Policy.load().model_clearance(settings.model, settings.base_url)


@lru_cache(maxsize=1)
def _cascade(settings: ExtractionSettings, trained: int, clearance: Label) -> Cascade:
    """Keyed so that a running worker follows a retrained tagger or an amended policy."""
    return Cascade(settings)


@cache
def _rules() -> bytes:
    sources = [file for package in ("chatreport.causal", __package__) for file in files(package).iterdir()]
    content = [file.read_bytes() for file in sorted(sources, key=lambda file: (file.name, str(file))) if file.is_file()]
    return hashlib.sha256(b"".join(content) + repr((subjects("en"), subjects("zh"))).encode()).digest()

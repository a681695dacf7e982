"""The cascade: the cheap pass or a trained tagger, then a language model for the doubtful cases."""

import hashlib
from importlib.resources import files

from chatreport.causal import Pair, find_pairs
from chatreport.labels import Label
from knowledge.extraction.edges import Link, links_of


def pairs(text: str, label: Label = "public") -> list[Pair]:
    return find_pairs(text)


def links(text: str, label: Label = "public") -> list[Link]:
    return links_of(text, pairs(text, label))


def version() -> str:
    """A stamp that changes whenever the same text could give other links."""
    sources = [file for package in ("chatreport.causal", __package__) for file in files(package).iterdir()]
    content = b"".join(file.read_bytes() for file in sorted(sources, key=str) if file.is_file())
    return hashlib.sha256(content).hexdigest()[:12]

"""The cheap pass: causes and effects found by their cue words, in English and Chinese, with nothing to download."""

from chatreport.causal import chinese, english
from chatreport.causal.cues import cue
from chatreport.causal.spans import Pair, Span, language, sentences

__all__ = ["Pair", "Span", "cue", "find_pairs", "language", "sentences"]


def find_pairs(text: str) -> list[Pair]:
    """Every cause and effect in the text, in order. Time is linear in the text's length."""
    found: list[Pair] = []
    cut = sentences(text)
    for previous, sentence in zip([None, *cut], cut, strict=False):
        rules = chinese if language(text[slice(*sentence)]) == "zh" else english
        found += rules.pairs(text, sentence, previous)
    return english.with_implied(text, cut, found) if language(text) == "en" else found

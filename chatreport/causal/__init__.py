"""The cheap pass: causes and effects found by their cue words, in English and Chinese, with nothing to download."""

from chatreport.causal import chinese, english
from chatreport.causal.cues import cue
from chatreport.causal.spans import LONGEST_SENTENCE, Pair, Span, language, sentences

__all__ = ["Pair", "Span", "cue", "find_pairs", "language", "sentences"]


def find_pairs(text: str) -> list[Pair]:
    """Every cause and effect in the text, in order. Time is linear in the text's length."""
    found: list[Pair] = []
    cut = sentences(text)
    previous = None
    for sentence in cut:
        rules = chinese if language(text[slice(*sentence)]) == "zh" else english
        pairs = rules.pairs(text, sentence, previous)
        found += pairs
        # "The rise was due to A. It was also due to B.": both speak of the sentence before them.
        explains = pairs and pairs[0].effect_at == previous and sentence[1] - pairs[0].effect_at[0] < LONGEST_SENTENCE
        previous = previous if explains else sentence
    return english.settle(text, cut, found) if language(text) == "en" else found

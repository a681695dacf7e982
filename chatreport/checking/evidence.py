"""Check quotations, paraphrased figures and stated causes against the passages that they cite."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from chatreport.causal import Pair, find_pairs
from chatreport.checking.layout import flatten
from chatreport.checking.lexicon import ATOM, is_chinese
from chatreport.checking.readings import Reading
from chatreport.checking.tokens import Token, between
from chatreport.passages import Passage

Links = Callable[[str, str, Passage], bool]
ENOUGH = 0.6  # of a claim's content words must be in the passage's own statement
_ELISION = re.compile(r"…+|\.{3,}|\[[^\]]{0,60}\]")
_CONTENT = ("word", "metric", "segment", "adjusted")


def _bare(text: str) -> str:
    return " " + " ".join(atom for atom in ATOM.findall(flatten(text).lower()) if atom.isalnum() or atom in "%$") + " "


def quotes(passage: Passage, quotation: str) -> bool:
    """The words stand in the passage in this order. An elision may not drop a negation."""
    text, at = _bare(passage.text), 0
    for piece in filter(str.strip, map(_bare, _ELISION.split(quotation))):
        found = text.find(piece, at)
        dropped = text[at:found].split() if at else []
        if found < 0 or (len(dropped) < 6 and {"not", "no", "never", "n't", "不", "未"} & set(dropped)):
            return False
        at = found + len(piece) - 1
    return at > 0


def terms(tokens: Iterable[Token]) -> frozenset[str]:
    """Content words, stemmed; for Chinese, pairs of characters."""
    found: set[str] = set()
    last: Token | None = None
    for token in tokens:
        if token.kind == "metric":
            found.add(token.value.metrics[0].replace("total_operating_", "").removesuffix("_total"))
        elif token.kind in _CONTENT and is_chinese(token.text) and len(token.text) == 1:
            if last and last.kind == "word" and last.end == token.start:
                found.add(last.text[-1] + token.text)
        elif token.kind in _CONTENT:
            found |= {word.removesuffix("s")[:6] for word in ATOM.findall(token.text.lower()) if word.isalnum()}
        last = token
    return frozenset(found)


def _covered(claimed: frozenset[str], said: frozenset[str]) -> float:
    return len(claimed & said) / len(claimed) if claimed else 0.0


@dataclass(frozen=True)
class Said:
    """A passage as the checker reads it."""

    passage: Passage
    flat: str
    tokens: Sequence[Token]
    readings: Sequence[Reading]

    def supports(self, claim: Reading, dated: bool = False) -> bool:
        """The passage gives this figure, of the same thing, and no other figure in it fits the words better.

        With `dated`, the periods must agree even where they are only implied.
        """
        figures = [
            each
            for each in self.readings
            if each.token.kind == "figure" and _same_period(claim, each, dated, self.passage)
        ]
        alike = [
            each for each in figures if each.token.value.unit == claim.token.value.unit and _same_kind(claim, each)
        ]
        scores = [_likeness(claim, each) for each in alike]
        best = max(scores, default=(0, 0))
        return best[0] >= ENOUGH and any(
            _same_value(claim, each) for each, score in zip(alike, scores, strict=True) if score == best
        )

    def echoes(self, claim: Reading) -> bool:
        """The passage uses the same kind of word (a record, a beat, a rise) of the same thing."""
        kinds = {"beat": "above", "miss": "below", "record": "highest", "record_low": "lowest"}
        wanted = kinds.get(claim.token.kind, claim.token.kind)
        alike = (each for each in self.readings if kinds.get(each.token.kind, each.token.kind) == wanted)
        return any(
            _same_period(claim, each, False, self.passage) and _covered(claim.topic, each.topic | each.about) >= ENOUGH
            for each in alike
        )

    def links(self, cause: Sequence[Token], effect: Sequence[Token]) -> bool:
        return any(self._joins(pair, cause, effect) for pair in find_pairs(self.flat) if pair.cue)

    def _joins(self, pair: Pair, cause: Sequence[Token], effect: Sequence[Token]) -> bool:
        their_cause, their_effect = between(self.tokens, *pair.cause_at), between(self.tokens, *pair.effect_at)
        if not terms(their_effect) - {"reven"} or not any(each.kind in _CONTENT for each in their_effect[:4]):
            # "This was driven by ..." and "Revenue rose" lean on what came just before.
            their_effect = between(self.tokens, max(pair.effect_at[0] - 200, 0), pair.effect_at[1])
        named = {token.value for token in effect if token.kind == "segment"} or {
            token.value.metrics[0] for token in effect if token.kind == "metric"
        }
        theirs = {
            token.value if token.kind == "segment" else token.value.metrics[0]
            for token in their_effect
            if token.kind in ("segment", "metric")
        }
        same_effect = _covered(terms(effect), terms(their_effect)) >= 0.5 and (not named or bool(named & theirs))
        return (
            same_effect
            and _covered(terms(cause), terms(their_cause)) >= ENOUGH
            and not _opposed(cause, their_cause)
            and not _opposed(effect, their_effect)
        )


def _opposed(ours: Sequence[Token], theirs: Sequence[Token]) -> bool:
    one, other = ({token.kind for token in each} & {"up", "down"} for each in (ours, theirs))
    return bool(one and other and not one & other)


def _same_period(claim: Reading, said: Reading, dated: bool, passage: Passage) -> bool:
    if claim.expected and not (claim.period_stated and said.period_stated):
        return True
    known = (claim.period_stated or dated) and (said.period_stated or passage.period_end is not None)
    if not known or not claim.periods or not said.periods:
        return True
    return bool(set(claim.periods) & set(said.periods)) or (
        not said.period_stated and claim.periods[0].end == said.periods[0].end and not dated
    )


def _same_kind(claim: Reading, said: Reading) -> bool:
    if bool(claim.expected) != bool(said.expected) or (claim.role == "level") != (said.role == "level"):
        return False
    if (
        claim.role != "level"
        and claim.basis_stated
        and said.basis_stated
        and claim.shifts
        and said.shifts
        and claim.shifts != said.shifts
    ):
        return False
    if claim.subject.known and not claim.subject.unsure:
        same = set(claim.subject.metrics) & set(said.subject.metrics) and set(claim.subject.segments) & set(
            said.subject.segments
        )
        return bool(same) and said.subject.known and claim.subject.ledger is said.subject.ledger
    return not (claim.subject.metrics and said.subject.metrics) or bool(
        set(claim.subject.metrics) & set(said.subject.metrics)
    )


def _likeness(claim: Reading, said: Reading) -> tuple[float, float]:
    if claim.subject.known and not claim.subject.unsure:
        return 1, claim.comparative == said.comparative
    near = _covered(claim.topic, said.topic)
    return max(near, _covered(claim.topic, said.about) if near else 0), near


def _same_value(claim: Reading, said: Reading) -> bool:
    ours, theirs = claim.token.value, said.token.value
    if claim.sign * said.sign < 0 or (
        ours.currencies and theirs.currencies and not set(ours.currencies) & set(theirs.currencies)
    ):
        return False
    if theirs.upper is not None:
        return (
            ours.upper is not None
            and abs(ours.size - theirs.size) + abs(ours.upper * ours.factor - theirs.upper * theirs.factor)
            < 1e-6 * ours.size
        )
    return ours.admits(theirs.size) and {ours.bound, theirs.bound} != {"over", "under"}

"""A stated cause must rest on a passage, on arithmetic that the ledger confirms, or be worded as our own view."""

from collections.abc import Iterator, Sequence

from chatreport.causal import Pair, cue, find_pairs, language
from chatreport.checking.claims import Claim, Outcome
from chatreport.checking.layout import CITATION, Span
from chatreport.checking.lexicon import traits
from chatreport.checking.tokens import MOVES, Token, between
from chatreport.ledger import Ledger


def stated_causes(flat: str, start: int, end: int) -> Iterator[tuple[Span, Pair]]:
    """Each cause in a paragraph, with the span of its words. Offsets in the pair count from `start`."""
    text = CITATION.sub(lambda found: " " * len(found[0]), flat[start:end])
    for pair in find_pairs(text):
        weak = pair.doubtful and pair.cue.lower() not in traits("causal_enough")
        if not weak and not cue(language(text), "negation").search(
            text[max(pair.cause_at[0] - 40, pair.sentence_at[0]) : pair.cause_at[0]]
        ):
            yield (
                (start + pair.cause_at[0], start + pair.cause_at[0] + len(pair.cause.partition(";")[0].rstrip(".。"))),
                pair,
            )


def own_view(sentence: Sequence[Token]) -> bool:
    """Marked as opinion, or no more than a possibility."""
    return any(token.kind in ("opinion", "estimate", "forecast") for token in sentence)


def arithmetic(
    ledger: Ledger, cause: Span, effect: Sequence[Token], tokens: Sequence[Token], claims: Sequence[Claim]
) -> Outcome | None:
    """The cause names only lines that feed the effect, and the ledger confirms what is said of them."""
    said = between(tokens, *cause)
    cut = next((at for at, token in enumerate(said) if token.kind == "because"), len(said))
    said = said[:cut]
    names = [token for each in said for token in each.run or (each,) if token.kind in ("metric", "segment")]
    if not names or any(token.kind in ("word", "adjusted") for token in said):
        return None
    results = {metric for token in effect if token.kind == "metric" for metric in token.value.metrics}
    results = results or set(names[-1].value.metrics if len(names) > 1 and names[-1].kind == "metric" else ["revenue"])
    feeding = {line for result in results for line in feeds(ledger, result)}
    if not all(token.kind == "segment" or token.value.metrics[0] in feeding for token in names):
        return None
    inside = [claim for claim in claims if cause[0] <= claim.start < cause[1]]
    if any(claim.verdict != "verified" for claim in inside):
        return Outcome("unsupported", "The data does not confirm the cause")
    if inside:
        return Outcome("verified", fact=inside[0].fact)
    return (
        None
        if names[0].kind == "metric" and not any(token.kind == "growth" for token in said)
        else _led(ledger, names, effect, claims, cause)
    )


def _led(
    ledger: Ledger, names: list[Token], effect: Sequence[Token], claims: Sequence[Claim], cause: Span
) -> Outcome | None:
    """ "Driven by iPhone" holds if that line moved the way the whole did."""
    whole = next(
        (
            claim.fact
            for claim in reversed(claims)
            if claim.fact and claim.start < cause[0] and claim.verdict == "verified"
        ),
        None,
    )
    period = whole.period if whole and whole.period.start else ledger.latest()
    falls = any(token.kind in MOVES[1::2] for token in effect)
    lines = [("revenue", name.value) if name.kind == "segment" else (name.value.metrics[0], "") for name in names]
    changes = [ledger.get(metric, period, "change_yoy", segment) for metric, segment in lines]
    if all(change and (change.value < 0) == falls for change in changes):
        return Outcome("verified", fact=changes[0])
    return None


def feeds(ledger: Ledger, result: str) -> set[str]:
    """The lines that a metric is made of, however far back."""
    found, queue = {result}, [result]
    while queue:
        line = queue.pop()
        metric = ledger.metrics.get(line)
        written = (
            " ".join((*metric.formulas, *metric.parts)).replace("(", " ").replace(")", " ").split() if metric else []
        )
        fresh = {name for name in (*written, *traits("feeds").get(line, ())) if name in ledger.metrics} - found
        found |= fresh
        queue += fresh
    return found

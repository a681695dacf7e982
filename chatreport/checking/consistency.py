"""One metric has one value, and a report one rating, even where no ledger can say which is right."""

from collections.abc import Iterator, Sequence

from chatreport.checking.claims import Claim, Outcome
from chatreport.checking.layout import Span
from chatreport.checking.reader import Sentence
from chatreport.checking.readings import Reading
from chatreport.checking.tokens import Token
from chatreport.ledger import Ledger


def clashes(bound: Sequence[tuple[Reading, int]], claims: Sequence[Claim]) -> Iterator[tuple[int, Outcome]]:
    """Unsupported figures that differ from what the text gave earlier for the very same thing."""
    first: dict[tuple[object, ...], tuple[Reading, Claim]] = {}
    for reading, at in bound:
        subject, figure = reading.subject, reading.token.value
        plain = subject.known and not (
            subject.unsure or reading.tabular or reading.comparative or figure.bound or figure.upper or figure.bare
        )
        if not plain or reading.role != "level" or len(reading.periods) != 1 or claims[at].verdict == "wrong":
            continue
        market = subject.quoted
        if (
            (market and "target" not in subject.metrics[0])
            or not (market or (reading.period_stated and reading.home is None))
            or (reading.expected in ("forecast", "guidance", "consensus") and not market)
        ):
            continue
        when = None if market else (reading.periods[0], reading.expected)
        key = (
            subject.ledger.company.id,
            subject.metrics,
            subject.segments,
            when,
            reading.share_of,
            figure.unit,
            figure.currencies,
        )
        earlier, claim = first.setdefault(key, (reading, claims[at]))
        same = figure.admits(earlier.token.value.size) or earlier.token.value.admits(figure.size)
        if not same and claims[at].verdict == "unsupported" and claim.line != claims[at].line:
            yield at, Outcome("wrong", f"Line {claim.line} gives {claim.text} for the same thing", expected=claim.text)


def ratings(sentences: Sequence[Sentence], ledger: Ledger, given: str | None) -> Iterator[tuple[Span, Outcome]]:
    """Each company keeps its first rating. `given` is the subject's, where the valuation has settled it."""
    first = {ledger.company.id: (given, given.title())} if given else {}
    for sentence in sentences:
        stances = [token for at, token in enumerate(sentence.tokens) if _is_rating(sentence.tokens, at)]
        if len({token.value for token in stances}) != 1:
            continue  # none, or a scale of ratings
        companies = (token.value for token in sentence.tokens if token.kind == "company")
        said = stances[0]
        stance, word = first.setdefault(next(companies, sentence.ledger).company.id, (said.value, said.text))
        if stance != said.value:
            yield (said.start, said.end), Outcome("wrong", f"The report's rating is {word}", expected=word)


def _is_rating(tokens: Sequence[Token], at: int) -> bool:
    token = tokens[at]
    near = tokens[max(at - 4, 0) : at + 3]
    former = any(each.kind in ("from", "consensus") for each in tokens[max(at - 1, 0) : at])
    return (
        token.kind == "stance"
        and not token.text.islower()
        and not former
        and any(each.kind == "rating" for each in near)
    )

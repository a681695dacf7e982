"""Each filing repeats earlier periods. This turns the repetitions of a figure into its distinct versions."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import log10

from chatreport.ledger.basis import differ, last_seen, step
from chatreport.ledger.facts import Fact
from chatreport.ledger.ledger import Key, key


def histories(facts: Iterable[Fact]) -> list[list[Fact]]:
    """The versions of each figure, oldest first. A repetition only extends the date to which its version held."""
    said: dict[Key, list[Fact]] = {}
    for fact in sorted(facts, key=lambda fact: fact.published):
        said.setdefault(key(fact), []).append(fact)
    return [_versions(_without_slips(statements)) for statements in said.values()]


def _versions(statements: list[Fact]) -> list[Fact]:
    runs = [[statements[0]]]
    for fact in statements[1:]:
        if fact.value == runs[-1][0].value or _only_rounded(runs[-1][0].value, fact.value):
            runs[-1].append(fact)
        else:
            runs.append([fact])
    return [replace(run[0], confirmed=last_seen(run[-1])) if len(run) > 1 else run[0] for run in runs]


def _only_rounded(held: float, later: float) -> bool:
    """As when a company moves from thousands to millions."""
    return abs(later) >= 1000 and step(later) > step(held) and not differ(later, held, tolerance=0)


def _without_slips(statements: list[Fact]) -> list[Fact]:
    """A flipped sign or a factor of a thousand is a tagging slip. Most filings decide, or else the earliest."""
    votes = Counter(fact.value for fact in statements)
    if len(votes) == 1:
        return statements
    ranked = [value for value, _ in votes.most_common()]
    slips = {value for place, value in enumerate(ranked) if any(_slip(value, better) for better in ranked[:place])}
    return [fact for fact in statements if fact.value not in slips]


def _slip(value: float, right: float) -> bool:
    if not value or not right:
        return False
    powers = log10(abs(value / right)) / 3
    return abs(powers - round(powers)) < 0.0005 and (round(powers) != 0 or value * right < 0)

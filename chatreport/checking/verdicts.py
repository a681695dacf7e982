"""Claims as their readers want them: compiler-style lines, JSON, and the draft marked up as a page."""

from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Any

from chatreport.checking.claims import Claim
from chatreport.checking.draft import Draft


def lines(name: str, draft: Draft, claims: Sequence[Claim]) -> Iterator[str]:
    for claim in claims:
        column = claim.start - draft.text.rfind("\n", 0, claim.start)
        page = f" (page {draft.page(claim.line)})" if draft.pages else ""
        right = f" should be {claim.expected}." if claim.expected and claim.kind == "figure" else ""
        text = " ".join(claim.text.split())
        said = f"{claim.kind} “{text[:77] + '…' if len(text) > 80 else text}”{right} {claim.reason or claim.source}"
        line = f"{name}:{claim.line}:{column}:{page} {claim.verdict}: {said}"
        yield "".join(character if character.isprintable() else " " for character in line).rstrip()


def tally(claims: Sequence[Claim]) -> str:
    counts = Counter(claim.verdict for claim in claims)
    return f"{counts['verified']} verified, {counts['wrong']} wrong, {counts['unsupported']} unsupported"


def records(draft: Draft, claims: Sequence[Claim]) -> list[dict[str, Any]]:
    """An object for each figure, and for each other claim that did not pass."""
    keys = ("line", "text", "verdict", "expected", "source", "kind", "reason", "start", "end")
    return [
        {key: getattr(claim, key) for key in keys} | ({"page": draft.page(claim.line)} if draft.pages else {})
        for claim in claims
        if claim.kind == "figure" or claim.verdict != "verified"
    ]


def page(name: str, company: str, draft: Draft, claims: Sequence[Claim]) -> str:
    from jinja2 import Environment, StrictUndefined

    source = (files(__package__) / "page.html").read_text("utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True).from_string(source)
    return template.render(name=name, company=company, tally=tally(claims), rows=list(_rows(draft.text, claims)))


def _rows(text: str, claims: Sequence[Claim]) -> Iterator[tuple[int, list[tuple[str, Claim | None]], list[Claim]]]:
    """Each line, cut into marked and plain pieces, with the claims on it that need attention."""
    by_line: dict[int, list[Claim]] = {}
    for claim in claims:
        by_line.setdefault(claim.line, []).append(claim)
    start = 0
    for number, line in enumerate(text.split("\n"), 1):
        on_it = by_line.get(number, [])
        owners: list[Claim | None] = [None] * len(line)
        for claim in sorted(on_it, key=lambda claim: claim.start - claim.end):  # a figure shows inside its cause
            left, right = claim.start - start, min(claim.end - start, len(line))
            owners[left:right] = [claim] * (right - left)
        cuts = [at for at in range(len(line)) if not at or owners[at] is not owners[at - 1]]
        pieces = [(line[left:right], owners[left]) for left, right in zip(cuts, [*cuts[1:], len(line)], strict=False)]
        if line.strip():
            yield number, pieces, [claim for claim in on_it if claim.verdict != "verified"]
        start += len(line) + 1

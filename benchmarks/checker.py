"""How often the checker passes true figures and catches seeded faults, in prose by companies and brokers.

python benchmarks/checker.py DATA [--split tuned|"kept aside"] [--lang en|zh] [--misses]
"""

import argparse
import calendar
import gc
import math
import re
import tempfile
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import cache
from pathlib import Path

import checker_corpus as corpus
from checker_corpus import Figure, Label
from checker_faults import KINDS, Fault, seed
from checker_ledgers import paragraphs

from chatreport.checking import Checker, Claim
from chatreport.checking.draft import names_beside
from chatreport.errors import BadInput
from chatreport.ledger import Ledger, Period
from chatreport.sources import load_company

MEASURES = ("level", "growth_yoy", "growth_qoq", "change_yoy", "change_qoq", "share")
PEERS = {"en": ("KMB", "URBN"), "zh": ("600519", "600309")}
Case = tuple[str, str, Ledger, dict[str, Label]]


class Baseline:
    """Passes a figure if the number occurs anywhere in the data, at the digits shown."""

    def __init__(self, ledger: Ledger) -> None:
        held = {(fact.metric, fact.period) for fact in ledger.facts}
        held |= {(metric, period) for metric in ledger.metrics for n in (1, 4) for period in ledger.periods(n)[-12:]}
        found = (ledger.get(metric, period, measure) for metric, period in held for measure in MEASURES)  # type: ignore[arg-type]
        self.values = sorted(abs(fact.value) for fact in found if fact)

    def passes(self, figure: Figure, value: float) -> bool:
        half = 0.5 * 10**-figure.places * figure.factor
        at = bisect_left(self.values, abs(value) - half)
        return at < len(self.values) and self.values[at] <= abs(value) + half


def filed(data: Path, scratch: Path, companies: list[str]) -> Iterator[Case]:
    """Texts about companies whose statements we have. A broker's note meets what was known in its month."""
    labels = corpus.labels()

    @cache
    def ledger(company: str, as_of: date | None) -> Ledger:
        return load_company(corpus.folder(data, company, scratch), company, as_of).ledger

    for company in companies:
        own = {key: label for (whose, key), label in labels.items() if whose == company}
        for name, text in corpus.texts(data, company):
            month = re.search(r"/(\d{4})-(\d\d):", name)
            year, number = map(int, month.groups()) if month else (0, 0)
            try:
                yield (
                    name,
                    text,
                    ledger(company, date(year, number, calendar.monthrange(year, number)[1]) if month else None),
                    own,
                )
            except BadInput:
                continue  # no statements were out by then


def claim_at(claims: list[Claim], at: int) -> Claim | None:
    return next((claim for claim in claims if claim.kind == "figure" and claim.start <= at < claim.end), None)


def surroundings(text: str, at: int) -> tuple[str, int]:
    """The heading above and the last two paragraphs, which is all that a fault is checked in, and the place in it."""
    start = text.rfind("\n\n", 0, max(text.rfind("\n\n", 0, at), 0)) + 1
    heading = "".join(re.findall(r"(?m)^#.*\n", text[max(start - 6000, 0) : start])[-1:]) + "\n"
    end = re.compile(r"\n\n|$").search(text, at, at + 1000)
    return heading + text[start : end.start() if end else None], len(heading) - start


class Score:
    def __init__(self, peers: list[Ledger], misses: bool) -> None:
        self.counts: Counter[tuple[str, str]] = Counter()
        self.peers, self.misses = peers, misses
        self.baseline = cache(Baseline)
        self.checker = cache(Checker)

    def add(self, name: str, text: str, ledger: Ledger, labels: dict[str, Label]) -> None:
        checker = self.checker(ledger, aliases=tuple(names_beside(ledger.company.id, text)))
        claims, period = checker.check(text), checker.period_of(text)
        unused = dict(labels)  # the same words may recur of a segment, so a label is for their first use
        for figure in corpus.figures(text):
            claim, label = claim_at(claims, figure.number_at), unused.pop(figure.key, None)
            verdict = claim.verdict if claim else "unread"
            if label and label.measure in ("points_as_percent", "left_out"):
                continue  # the author's own fault, or a true figure that a made ledger cannot hold
            group = "table cells" if figure.in_table else "all figures"
            self.count(group, verdict)
            if verdict == "wrong" or (verdict == "unread" and not figure.in_table):
                self.show(f"true but {verdict}", name, text, figure.start, claim)
            if label and (truth := label.fact(ledger)):
                self.count("held figures", verdict, self.baseline(ledger).passes(figure, truth.value))
                if verdict == "unsupported":
                    self.show("held but unsupported", name, text, figure.start, claim)
                peer = next(each for each in self.peers if each.company.id != ledger.company.id)
                for fault in seed(text, figure, label, truth, ledger, peer):
                    self.fault(name, text, figure, fault, truth.value, checker, period)

    def fault(
        self, name: str, text: str, figure: Figure, fault: Fault, truth: float, checker: Checker, period: Period
    ) -> None:
        seeded = text[: fault.start] + fault.text + text[fault.end :]
        at = figure.number_at + (len(fault.text) - (fault.end - fault.start)) * (fault.start < figure.number_at)
        near, shift = surroundings(seeded, at)
        claim = claim_at(checker.check(near, period), at + shift)
        verdict: str = claim.verdict if claim else "verified"  # a fault that is not read gets through
        if verdict == "wrong" and not (claim and claim.fact and math.isclose(claim.fact.value, truth, rel_tol=1e-6)):
            verdict = "wrong, other value"
        for group in (fault.kind, "all faults"):
            self.count(group, verdict, self.baseline(checker.ledger).passes(figure, fault.value))
        if verdict == "verified" or (verdict != "wrong" and fault.kind == "digit"):
            self.show(f"{fault.kind} fault {verdict}", name, seeded, at, claim)

    def count(self, group: str, verdict: str, baseline: bool = False) -> None:
        self.counts.update([(group, "all"), (group, verdict), *[(group, "baseline")] * baseline])

    def show(self, what: str, name: str, text: str, at: int, claim: Claim | None) -> None:
        if self.misses:
            around = (text[max(at - 110, 0) : at] + "»" + text[at : at + 50]).replace("\n", " ")
            print(
                f"! {what} {name}: {around} => {claim and (claim.reason or (claim.fact and claim.fact.metric))}"[:420]
            )

    def rate(self, group: str, key: str, complement: bool = False) -> str:
        total, part = self.counts[group, "all"], self.counts[group, key]
        part = total - part if complement else part
        return f"{math.floor(1000 * part / total) / 10:.1f}% ({part}/{total})" if total else "none"

    def report(self) -> Iterator[str]:
        yield f"held figures verified: {self.rate('held figures', 'verified')}"
        for group in ("all figures", "table cells"):
            wrong, total = self.counts[group, "wrong"], self.counts[group, "all"]
            yield f"{group} called wrong: {wrong / max(total, 1):.2%} ({wrong}/{total})"
        yield "| Fault | Not verified | Wrong, with the right value | Baseline: not passed |"
        for kind in (*KINDS, "all faults"):
            cells = self.rate(kind, "verified", True), self.rate(kind, "wrong"), self.rate(kind, "baseline", True)
            yield f"| {kind} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with us/, cn/, exports/ and corpus/")
    parser.add_argument("--split", choices=["tuned", "kept aside"], default="kept aside")
    parser.add_argument("--lang", choices=["en", "zh"])
    parser.add_argument("--misses", action="store_true", help="print each figure that was misjudged")
    given = parser.parse_args()
    gc.set_threshold(100_000)
    with tempfile.TemporaryDirectory() as scratch:
        for lang in [given.lang] if given.lang else ["en", "zh"]:
            market = given.data / ("us" if lang == "en" else "cn")
            peers = [load_company(market, peer, documents=False).ledger for peer in PEERS[lang]]
            sets = {"against statements": filed(given.data, Path(scratch), corpus.COMPANIES[lang, given.split])}
            if lang == "zh":
                sets["against ledgers made from the labels"] = paragraphs(given.data, given.split)
            for title, cases in sets.items():
                score = Score(peers, given.misses)
                for case in cases:
                    score.add(*case)
                print(f"\n{lang}, {given.split}, {title}", *score.report(), sep="\n")


if __name__ == "__main__":
    main()

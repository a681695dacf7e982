"""Measure extraction: python benchmarks/causes.py DATA [--tagger] [--tuning]

DATA holds labelled/ (FinCausal, labelled by Yseop Lab; CCKS 2021, labelled by Tonghuashun), us/ and corpus/.
Texts are split in two by a hash of their words. The rules were tuned on one half; the other is reported.
"""

import argparse
import csv
import hashlib
import json
import re
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import fmean

from chatreport.causal import Pair, find_pairs
from chatreport.sources.documents import read_blocks
from knowledge.extraction import links

Spans = tuple[str, str]  # cause, effect
Gold = dict[str, list[Spans]]
Extractor = Callable[[str], list[Pair]]


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def kept_aside(text: str) -> bool:
    return hashlib.sha256("".join(words(text)).encode()).digest()[0] % 2 == 1


def rows(files: Iterable[Path]) -> list[dict[str, str]]:
    texts = (file.read_text("utf-8").split("\n") for file in sorted(files))
    return [row for lines in texts for row in csv.DictReader(lines, delimiter=";", skipinitialspace=True)]


def fincausal(data: Path, aside: bool) -> Gold:
    gold = defaultdict(set)
    for row in rows(data.glob("labelled/fincausal*task2.csv")):
        gold[row["Text"].strip()].add((row["Cause"].strip(), row["Effect"].strip()))
    return {text: sorted(pairs) for text, pairs in gold.items() if kept_aside(text) == aside}


def without_causes(data: Path, aside: bool) -> Gold:
    texts = (row["Text"].strip() for row in rows(data.glob("labelled/fincausal*task1.csv")) if row["Gold"] == "0")
    return {text: [] for text in texts if kept_aside(text) == aside}


def paragraphs(file: Path) -> list[str]:
    if file.suffix == ".json":  # TAT-QA quotes the annual reports of many companies
        return [one["text"] for table in json.loads(file.read_text("utf-8")) for one in table["paragraphs"]]
    return [block.text for block in read_blocks(file)]


def mdna(data: Path, aside: bool, folder: str) -> Gold:
    """Model-labelled paragraphs of annual reports. Only their hashes and the spans' word offsets are kept here."""
    labels = map(json.loads, Path(__file__).with_name("causes_mdna.jsonl").read_text("utf-8").splitlines())
    wanted = {
        label["sha256"]: label for label in labels if label["aside"] == aside and label["file"].startswith(folder)
    }
    gold = {}
    for file in {label["file"] for label in wanted.values()}:
        for text in paragraphs(data / file):
            at = [word.span() for word in re.finditer(r"\w+", text)]
            if label := wanted.pop(hashlib.sha256(" ".join(words(text)).encode()).hexdigest()[:16], None):
                cut = [
                    [text[at[a][0] : at[b - 1][1]] for a, b in (one["cause"], one["effect"])] for one in label["pairs"]
                ]
                gold[text] = [(cause, effect) for cause, effect in cut]
    if wanted:
        print(f"  ({len(wanted)} labelled paragraphs were not found as the files are now read)")
    return gold


def word_f1(one: str, other: str) -> float:
    a, b = Counter(words(one)), Counter(words(other))
    return 2 * (a & b).total() / (a.total() + b.total() or 1)


def matched(found: list[Spans], gold: list[Spans]) -> dict[int, tuple[int, float]]:
    """For each labelled pair, the found pair that is its own, and their overlap. Best matches go first."""
    scores = [
        (fmean(map(word_f1, one, other)), at, to) for at, one in enumerate(gold) for to, other in enumerate(found)
    ]
    taken: dict[int, tuple[int, float]] = {}
    for score, at, to in sorted(scores, reverse=True):
        if at not in taken and to not in [used for used, _ in taken.values()]:
            taken[at] = to, score
    return taken


def overlap(found: list[Spans], gold: list[Spans]) -> float:
    """Word F1 of cause with cause and effect with effect. A missing or a surplus pair counts as 0."""
    return sum(score for _, score in matched(found, gold).values()) / max(len(found), len(gold))


def spans(extract: Extractor, text: str) -> list[Spans]:
    return [(pair.cause, pair.effect) for pair in extract(text)]


def mean_overlap(extract: Extractor, gold: Gold) -> str:
    """Over texts with a pair on either side: rightly finding nothing earns nothing."""
    scores = [overlap(found, pairs) for text, pairs in gold.items() if (found := spans(extract, text)) or pairs]
    return f"{fmean(scores):.3f} over {len(scores)} of {len(gold)} texts"


def tags(text: str, pair: Spans | None) -> list[str]:
    places = [(tag, text.find(span), len(span)) for tag, span in zip("CE", pair or (), strict=False)]
    starts = (token.start() for token in re.finditer(r"\w+(?:[.,]\d+)*|\S", text))
    return [next((tag for tag, at, size in places if 0 <= at <= start < at + size), "-") for start in starts]


def fincausal_measure(extract: Extractor, gold: Gold) -> str:
    """The shared task's: F1 over tokens tagged cause, effect or neither, weighted by class, and exact match."""
    counts: Counter[tuple[str, str]] = Counter()
    exact = []
    for text, pairs in gold.items():
        found = spans(extract, text)
        own = matched(found, pairs)
        for at, pair in enumerate(
            pairs
        ):  # the task gives a text once for each of its pairs, so one answer may serve twice
            true, said = tags(text, pair), tags(text, found[own[at][0] if at in own else 0] if found else None)
            counts.update(zip(true, said, strict=True))
            exact.append(true == said)
    f1 = 0.0
    for tag in "CE-":
        support, claimed = (sum(n for both, n in counts.items() if both[side] == tag) for side in (0, 1))
        f1 += 2 * counts[tag, tag] / (support + claimed) * support / counts.total()
    return f"F1 {100 * f1:.1f}, exact {fmean(exact):.1%} over {len(exact)} pairs"


def false_alarms(extract: Extractor, gold: Gold) -> str:
    found = [extract(text) for text in gold]
    sure = fmean(any(not pair.doubtful for pair in pairs) for pairs in found)
    return f"{fmean(map(bool, found)):.1%} of {len(found)} get a pair, {sure:.1%} a sure one"


def ccks(data: Path, aside: bool) -> str:
    """A link is found if one pair names a product of its cause in the cause, and one of its result in the effect."""
    lines = map(json.loads, (data / "labelled/ccks2021.jsonl").read_text("utf-8").splitlines())
    texts = [(line["result"], spans(find_pairs, line["text"])) for line in lines if kept_aside(line["text"]) == aside]
    hits: list[tuple[bool, bool]] = []
    for results, found in texts:
        short = [pair for pair in found if max(map(len, pair)) <= 40]
        for sides in ([link[f"{side}_product"].split(",") for side in ("reason", "result")] for link in results):
            named = (
                all(any(name in span for name in side) for span, side in zip(pair, sides, strict=True))
                for pair in short
            )
            hits += [(any(named), sides[0] != sides[1])] if all(map(any, sides)) else []
    distinct = [hit for hit, differ in hits if differ]
    return (
        f"{fmean(hit for hit, _ in hits):.1%} of {len(hits)} links, {fmean(distinct):.1%} of the {len(distinct)} "
        f"between different products; {fmean(len(found) for _, found in texts):.2f} pairs a text"
    )


def speed(data: Path) -> str:
    texts = []
    for file in sorted(data.glob("corpus/broker_summaries/*.csv")):
        with file.open(encoding="utf-8-sig", newline="") as stream:
            texts += [row["研报文本"] for row in csv.DictReader(stream)]
    start = time.process_time()
    found = sum(len(links(text)) for text in texts)
    return f"{len(texts) / (time.process_time() - start):.0f} summaries a CPU second; {found} links from {len(texts)}"


def trained(gold: Gold) -> Extractor:
    from knowledge.extraction.examples import Example, Quoted
    from knowledge.extraction.tagger import Tagger, train

    examples = (
        Example(text=text, pairs=[Quoted(cause=c, effect=e) for c, e in pairs if c in text and e in text])
        for text, pairs in gold.items()
    )
    with tempfile.TemporaryDirectory() as folder:
        train(examples, Path(folder, "tagger"))
        return Tagger(Path(folder, "tagger")).pairs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--tagger", action="store_true", help="also train the tagger on the tuning half and score it")
    parser.add_argument("--tuning", action="store_true", help="report the half that the rules were tuned on")
    args = parser.parse_args()
    data, aside = args.data, not args.tuning
    news, plain = fincausal(data, aside), without_causes(data, aside)
    filings = {"10-Ks": mdna(data, aside, "us"), "TAT-QA": mdna(data, aside, "labelled")}
    extractors: dict[str, Extractor] = {"rules": find_pairs}
    if args.tagger:
        extractors["tagger"] = trained(fincausal(data, aside=False) | mdna(data, aside=False, folder="us"))
    for name, extract in extractors.items():
        print(f"{name}: FinCausal word overlap   {mean_overlap(extract, news)}")
        print(f"{name}: FinCausal's own measure  {fincausal_measure(extract, news)}")
        for source in filter(filings.get, filings):
            print(f"{name}: MD&A word overlap        {mean_overlap(extract, filings[source])} ({source})")
        print(f"{name}: texts with no cause      {false_alarms(extract, plain)}")
    print(f"rules: CCKS                     {ccks(data, aside)}")
    print(f"rules: speed                    {speed(data)}")


if __name__ == "__main__":
    main()

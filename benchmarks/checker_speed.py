"""Times `chatreport check` as a whole process, on drafts cut from the prose of a company's own documents.

python benchmarks/checker_speed.py DATA COMPANY [--runs N]
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import accumulate, cycle, takewhile
from pathlib import Path

from chatreport.sources import load_company

SIZES = (5_000, 15_000, 50_000)  # words


def draft(paragraphs: list[str], words: int) -> str:
    counts = accumulate(len(paragraph.split()) for paragraph in cycle(paragraphs))
    fitting = takewhile(lambda count: count <= words, counts)
    return "\n\n".join(paragraph for _, paragraph in zip(fitting, cycle(paragraphs), strict=False))


def timed(command: list[str]) -> tuple[float, float, int]:
    """Wall seconds, CPU seconds and the number of claims listed."""
    began, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode > 1 or not done.stdout:
        sys.exit(done.stderr)
    cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used
    return time.perf_counter() - began, cpu, len(json.loads(done.stdout))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("company")
    parser.add_argument("--runs", type=int, default=3)
    given = parser.parse_args()
    documents = load_company(given.data, given.company).documents
    passages = (passage for document in documents for passage in document.passages if passage.kind != "news")
    paragraphs = [passage.text for passage in passages if "%" in passage.text and "|" not in passage.text]
    if not paragraphs:
        sys.exit(f"{given.company} has no documents with figures in their prose.")
    print("| Words | Claims | Wall s | CPU s |")
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "draft.md")
        command = ["chatreport", "check", str(file), "--data", str(given.data), "--company", given.company, "--json"]
        for words in SIZES:
            file.write_text(draft(paragraphs, words), "utf-8")
            timed(command)  # validates the company's data, and that of any peer that the draft names
            wall, cpu, claims = map(statistics.median, zip(*(timed(command) for _ in range(given.runs)), strict=True))
            print(f"| {words:,} | {claims:,.0f} | {wall:.1f} | {cpu:.1f} |", flush=True)


if __name__ == "__main__":
    main()

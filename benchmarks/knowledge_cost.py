"""The CPU time of each step of ingesting a sample, and of 500,000 such reports.

python benchmarks/knowledge_cost.py PATH...

Every passage is embedded, Chinese too, as it would be by a model of the default's size that read both languages.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from knowledge.archive import Archive
from knowledge.reading import read
from knowledge.stores import Stores

REPORTS = 500_000


@contextmanager
def timed(spent: dict[str, float], step: str) -> Iterator[None]:
    began = time.process_time()
    yield
    spent[step] = time.process_time() - began


def measure(paths: list[Path]) -> None:
    stores, spent = Stores(), dict[str, float]()
    archive = Archive(stores.catalog)
    stores.graph.catch_up()  # starting up is paid once, so it is not multiplied
    stores.vectors.count()
    if not stores.vectors.embedder.available():
        raise SystemExit("The embedding model is needed.")
    with timed(spent, "read and extract"):
        readings = [reading for job in archive.survey(paths, None, "").jobs if (reading := read(job)).records]
    with timed(spent, "store and link"):
        archive.store(readings)
        stores.graph.catch_up()
    with timed(spent, "embed"):
        stores.vectors.catch_up()
    reports = sum(len(reading.records) for reading in readings)
    print(f"{reports} reports, {stores.vectors.count() / reports:.1f} passages each")
    for step, seconds in (*spent.items(), ("all", sum(spent.values()))):
        print(f"{step}: {seconds:.1f} s of CPU; {seconds / reports * REPORTS / 3600:,.1f} hours for {REPORTS:,}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="+")
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"CHATREPORT_HOME": home, "CHATREPORT_KNOWLEDGE_EMBEDDING_READS": "both"}
        measure(parser.parse_args().paths)


if __name__ == "__main__":
    main()

"""Measure `chatreport ingest`: python benchmarks/knowledge_ingest.py DATA [--times 10] [--workers 2] [--keep HOME]

DATA holds corpus/ and chain/. With --times N the corpus is ingested N times over, each copy's text marked so that it
is a new document. Memory is the largest sum of the resident sizes of the command and all its children.
"""

import argparse
import hashlib
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from knowledge.stores import Stores


def multiply(corpus: Path, into: Path, times: int) -> None:
    for copy in range(1, times):
        for file in filter(Path.is_file, corpus.rglob("*")):
            (target := into / str(copy) / file.relative_to(corpus)).parent.mkdir(parents=True, exist_ok=True)
            content = file.read_bytes()
            marked = content.replace(
                "公司".encode(), f"{'甲乙丙丁戊己庚辛壬癸'[copy % 10] * (1 + copy // 10)}公司".encode()
            )
            target.write_bytes(content if file.suffix == ".pdf" else marked)


def watch(*arguments: object) -> str:
    began, before, peak = time.perf_counter(), os.times(), 0
    command = psutil.Popen([sys.executable, "-c", "from flows.cli import main; main()", *map(str, arguments)],
                           stderr=subprocess.DEVNULL)  # fmt: skip
    while command.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(one.memory_info().rss for one in (command, *command.children(recursive=True))))
        time.sleep(0.2)
    if command.returncode:
        sys.exit(f"The command failed with status {command.returncode}.")
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    return f"{time.perf_counter() - began:.0f} s, {cpu:.0f} s of CPU, {peak / 2**20:,.0f} MB at most"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--times", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--keep", help="a CHATREPORT_HOME to leave the archive in")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CHATREPORT_HOME"] = arguments.keep or f"{scratch}/home"
        (copies := Path(scratch) / "copies").mkdir()
        multiply(arguments.data / "corpus", copies, arguments.times)
        paths = (arguments.data / "corpus", arguments.data / "chain", copies)
        for name in ("First run", "Nothing new"):
            print(f"{name}: {watch('ingest', *paths, '--workers', arguments.workers)}", flush=True)
        catalog = Stores().catalog
        size = sum(file.stat().st_size for file in catalog.folder.rglob("*"))
        print(f"On disk: {size / 2**20:,.0f} MB")
        # The same for any number of workers.
        rows = catalog.rows("SELECT document, relation, tail, head, sign, weight FROM statements ORDER BY n")
        print(f"Graph: {hashlib.sha256(repr(list(map(tuple, rows))).encode()).hexdigest()[:12]}")


if __name__ == "__main__":
    main()

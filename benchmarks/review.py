"""Times `chatreport write` as a whole process and by stage, beside an empty pipeline on the same libraries.

    python benchmarks/review.py [DATA COMPANY...]

With no arguments it uses the example. Memory is the peak of the command and its Prefect server together.
"""

import os
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil

EMPTY_PIPELINE = """
import chromadb, great_expectations, langchain_openai, matplotlib.pyplot, pandas
from prefect import flow, task

@task
def nothing(): ...

@flow
def stage():
    for future in [nothing.submit() for _ in range(15)]:
        future.result()

@flow
def pipeline():
    for _ in range(4):
        stage()

pipeline()
"""


def measure(command: list[str], home: Path) -> tuple[float, float]:
    """Wall seconds and peak megabytes."""
    state = {"CHATREPORT_HOME": str(home), "PREFECT_HOME": str(home / "prefect")}
    began, peak = time.monotonic(), 0
    with tempfile.TemporaryFile("w+") as log:
        process = psutil.Popen(command, env=os.environ | state, stdout=log, stderr=log)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
            time.sleep(0.1)
        if process.returncode:
            log.seek(0)
            sys.exit(log.read())
    return time.monotonic() - began, peak / 1e6


def stages(home: Path) -> list[float]:
    with closing(sqlite3.connect(max((home / "runs").glob("*-*.sqlite")))) as pool:
        return [seconds for (seconds,) in pool.execute("SELECT seconds FROM stage ORDER BY rowid")]


def main(data: str = "examples/data", *companies: str) -> None:
    import chatreport  # noqa: F401  (switches the libraries' telemetry off, for the empty pipeline too)

    print("| Job | Home | Seconds | Of the empty pipeline | Design | Write | Review | Summarise | Peak MB |")
    print("|---|---|---|---|---|---|---|---|---|")
    baseline = {}
    for company in (None, *(companies or ["NVDA"])):
        with tempfile.TemporaryDirectory() as folder:
            home = Path(folder)
            write = [str(Path(sys.executable).with_name("chatreport")), "write", data, "--out", str(home / "out")]
            for run in ("new", "used"):
                command = [*write, "--company", company] if company else [sys.executable, "-c", EMPTY_PIPELINE]
                seconds, memory = measure(command, home)
                baseline.setdefault(run, seconds)
                parts = " | ".join(f"{part:.1f}" for part in stages(home)) if company else " |" * 3
                job, ratio = company or "Empty pipeline", seconds / baseline[run]
                print(f"| {job} | {run} | {seconds:.1f} | {ratio:.2f} | {parts} | {memory:.0f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""An initiation beside gpt-researcher's detailed report: the same documents, endpoint and length.

    python3 -m venv PEER && PEER/bin/pip install gpt-researcher==0.15.1
    python benchmarks/peer.py PEER/bin/python DATA COMPANY AS_OF

Our length is that of the prose alone, without tables, captions or notes. The peer is then asked for as much.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from endpoint import Endpoint, Tally, endpoint

from chatreport.sources import load_company

CHATREPORT = str(Path(sys.executable).with_name("chatreport"))
PEER = """
import asyncio, importlib.util, os, pathlib, sys
litellm = pathlib.Path(importlib.util.find_spec("litellm").origin).parent
os.environ["TIKTOKEN_CACHE_DIR"] = str(litellm / "litellm_core_utils" / "tokenizers")
from backend.report_type import DetailedReport
pathlib.Path("peer.md").write_text(asyncio.run(DetailedReport(sys.argv[1], "detailed_report", "local").run()))
"""
OFFLINE = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "DO_NOT_TRACK": "1", "SCARF_NO_ANALYTICS": "true"}


def timed(model: Endpoint, command: list[str], folder: Path, **settings: str) -> tuple[float, Tally]:
    model.tally, began = Tally(), time.monotonic()
    done = subprocess.run(command, cwd=folder, env=os.environ | settings, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return time.monotonic() - began, model.tally


@contextmanager
def serving(folder: Path) -> Iterator[None]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    command = [CHATREPORT, "serve", "--port", port]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout and server.stdout.readline().startswith(b"Serving")
        time.sleep(5)  # for its worker to start
        try:
            yield
        finally:
            server.terminate()


def the_peer(model: Endpoint, python: str, folder: Path, job: list[str], words: int) -> tuple[float, Tally]:
    data, company, as_of = job
    dossier = load_company(Path(data), company, date.fromisoformat(as_of))
    (documents := folder / "documents").mkdir()
    for document in dossier.documents:
        (documents / f"{document.id}.txt").write_text("\n\n".join(passage.text for passage in document.passages))
    settings = OFFLINE | {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "none", "DOC_PATH": str(documents)}
    settings |= {"REPORT_SOURCE": "local", "RETRIEVER": "custom", "RETRIEVER_ENDPOINT": model.url}
    settings["TOTAL_WORDS"] = str((words - 400) // 3)  # three subtopics, an introduction and a conclusion
    return timed(
        model, [python, "-c", PEER, f"An initiation report on {dossier.ledger.company.name}"], folder, **settings
    )


def main(python: str, data: str, company: str, as_of: str) -> None:
    data = str(Path(data).resolve())
    with tempfile.TemporaryDirectory() as scratch, endpoint() as model:
        folder, runs = Path(scratch), {}
        os.environ["CHATREPORT_HOME"] = str(folder / "home")
        write = [CHATREPORT, "write", data, "--company", company, "--as-of", as_of, "--type", "initiation", "--fresh"]
        write += ["--model", "openai:paced", "--base-url", model.url]
        runs["ChatReport, first run on a new home"] = timed(model, write, folder)
        runs["ChatReport, later run"] = timed(model, write, folder)
        with serving(folder):
            runs["ChatReport, with `serve` running"] = timed(model, write, folder)
        runs["ChatReport, one call at a time"] = timed(model, write, folder, CHATREPORT_MODEL_CONCURRENCY="1")
        report = json.loads((folder / "out" / "report.json").read_bytes())
        prose = [*report["summary"], *(each for section in report["sections"] for each in section["paragraphs"])]
        ours = sum(len("".join(span["text"] for span in each["text"]).split()) for each in prose)
        runs["gpt-researcher"] = slowest, _ = the_peer(model, python, folder, [data, company, as_of], ours)
        theirs = len((folder / "peer.md").read_text().split())
    print("| Run | Seconds | Times as fast | Calls | Prompt tokens | Output tokens |\n|---|---|---|---|---|---|")
    for name, (seconds, used) in runs.items():
        counts = f"{used.calls} | {used.prompt_tokens:,} | {used.output_tokens:,}"
        print(f"| {name} | {seconds:.1f} | {slowest / seconds:.1f} | {counts} |")
    print(
        f"\nWords: ours {ours:,} with {len(report['exhibits'])} exhibits, the peer's {theirs:,}. {report['authorship']}"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])

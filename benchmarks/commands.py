"""Times each command as a whole process with no model, on a new home and then again, at two sizes.

    python benchmarks/commands.py DATA COMPANY AS_OF

The large folder has ten times the company's documents, and the large draft ten times the words. `review.py` times
the stages of a report, and the `ledger_*` and `knowledge_*` scripts many companies and large graphs.
"""

import os
import shutil
import sys
import tempfile
from datetime import date
from pathlib import Path

from peer import CHATREPORT, serving
from review import measure

from chatreport.sources import load_company

API = """
import sys, datetime, pathlib
from flows.server import server
with server():
    from flows.report import write_report
    data, company, day, out = sys.argv[1:]
    write_report(pathlib.Path(data), company, pathlib.Path(out), as_of=datetime.date.fromisoformat(day))
"""
DEPLOYED = """
import sys
from flows.server import server
with server():
    from prefect.deployments import run_deployment
    parameters = dict(zip(("data", "company", "as_of", "out"), sys.argv[1:]))
    assert run_deployment("Report/ad-hoc", parameters=parameters, poll_interval=0.2).state.is_completed()
"""


def enlarged(data: Path, company: str, as_of: str, into: Path) -> Path:
    """Each copy of a passage is marked, or it would be dropped as a duplicate."""
    shutil.copytree(data / company, into / company)
    for document in load_company(data, company, date.fromisoformat(as_of)).documents:
        for copy in "BCDEFGHIJ":
            passages = (p.text.replace(" the ", f" the {copy}-side ") for p in document.passages)
            head = f"---\ntitle: Note {copy} on {company}\ndate: {document.published or as_of}\n---\n\n"
            (into / company / f"{document.id}-{copy}.md").write_text(head + "\n\n".join(passages), "utf-8")
    return into


def row(name: str, command: list[object], home: Path | None = None, count: int = 1) -> None:
    with tempfile.TemporaryDirectory() as new:
        runs = [measure(list(map(str, command)), home or Path(new)) for _ in range(2)]
    print(f"| {name} | {runs[0][0] / count:.1f} | {runs[1][0] / count:.1f} | {runs[0][1]:.0f} |", flush=True)


def main(data: str, company: str, as_of: str) -> None:
    print("| Job | First run, s | Later run, s | Peak MB |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        folder, usual = Path(scratch), Path(data).resolve()
        large, out = enlarged(usual, company, as_of, folder / "large"), folder / "out"
        job = ["--company", company, "--as-of", as_of]
        row("`--help`", [CHATREPORT, "--help"])
        row("`facts`", [CHATREPORT, "facts", usual, *job])
        row("`write`, initiation", [CHATREPORT, "write", usual, *job, "--type", "initiation", "--out", out])
        row("`write`, ten times the documents", [CHATREPORT, "write", large, *job, "--out", out])
        row("`write`", [CHATREPORT, "write", usual, *job, "--out", out])
        (folder / "long.md").write_text((out / "report.md").read_text("utf-8") * 10, "utf-8")
        for name, draft in (("", out / "report.md"), (", ten times the draft", folder / "long.md")):
            row(f"`causes`{name}", [CHATREPORT, "causes", draft])
        row("Python API", [sys.executable, "-c", API, usual, company, as_of, out])
        count = sum((each / "companyfacts.json").exists() for each in usual.iterdir())
        row(f"`batch` of {count}, each", [CHATREPORT, "batch", usual, "--out", folder / "batch"], count=count)
        os.environ["CHATREPORT_HOME"] = str(home := folder / "home")
        with serving(folder):
            row("`write` with `serve` running", [CHATREPORT, "write", usual, *job, "--out", out], home)
            row("A deployment", [sys.executable, "-c", DEPLOYED, usual, company, as_of, out], home)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""A user's machine in small: a home, a folder to work in, and commands run as processes."""

import os
import socket
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from unittest.mock import patch

import psutil

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "data"
WRITE = ["write", EXAMPLE, "--company", "NVDA", "--as-of", "2025-11-20"]


def until(condition, patience=500):
    """Its first true value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return value


class Home:
    """A CHATREPORT_HOME and a folder to work in, for commands run as a user runs them."""

    def __init__(self, folder: Path, **environment: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.path = folder, folder / "home"
        self.command = [str(Path(sys.executable).with_name("chatreport"))]
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("PREFECT", "CHATREPORT"))
        }
        self.environment = inherited | {"CHATREPORT_HOME": str(self.path), **environment}

    def start(self, *arguments: object, log: str | None = "log") -> psutil.Popen:
        """With no `log`, its output is piped."""
        with (self.folder / log).open("w") if log else nullcontext(subprocess.PIPE) as output:
            command = [*self.command, *map(str, arguments)]
            return psutil.Popen(
                command, env=self.environment, cwd=self.folder, stdout=output, stderr=subprocess.STDOUT, text=True
            )

    def run(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        command = [*self.command, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, cwd=self.folder, capture_output=True, text=True)

    def processes(self, wait: float = 60) -> list[psutil.Process]:
        """Those started on this home that are still there after `wait` seconds."""
        deadline = time.monotonic() + wait
        while True:
            everyone = psutil.process_iter(["environ"], ad_value=None)
            left = [each for each in everyone if (each.info["environ"] or {}).get("CHATREPORT_HOME") == str(self.path)]
            if not left or time.monotonic() > deadline:
                return left
            time.sleep(0.2)

    def states(self) -> Counter[str]:
        """Of all the flow runs and task runs in Prefect's database."""
        query = "SELECT state_type FROM flow_run UNION ALL SELECT state_type FROM task_run"
        with closing(sqlite3.connect(self.path / "prefect" / "prefect.db")) as db:
            return Counter(state for (state,) in db.execute(query))

    def archive(self) -> dict[str, int]:
        """What each store holds of the ingested files."""
        from knowledge.stores import Stores

        with patch.dict(os.environ, self.environment, clear=True):
            stores = Stores()
            query = "SELECT p.n FROM passages p JOIN documents d ON d.n = p.document WHERE d.source IS NOT NULL"
            passages = [row["n"] for row in stores.catalog.rows(query)]
            with stores.graph.session() as graph:
                [[edges]] = graph.run("MATCH ()-[r]->() WHERE r.archived RETURN count(*)")
            return {"passages": len(passages), "vectors": len(stores.vectors._held(passages)), "edges": edges}

    def faults(self) -> list[str]:
        going = {
            state: count for state, count in self.states().items() if state not in ("COMPLETED", "CRASHED", "FAILED")
        }
        return [f"left running: {each.cmdline()}" for each in self.processes()] + [f"runs are {going}"] * bool(going)


@contextmanager
def serving(home, *arguments):
    """`chatreport serve` on a free port, whose address it yields."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    process, log = home.start("serve", *arguments, "--port", port), home.folder / "log"
    try:
        until(lambda: "Serving at" in log.read_text() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
    assert process.wait(120) == 0 and home.processes() == [] and "Traceback" not in log.read_text(), log.read_text()


def notes(folder: Path, count: int) -> Path:
    """Made-up research, with a cause and an effect in every paragraph."""
    folder.mkdir()
    for number in range(count):
        part = "## Line {1}\n\nHigher prices of alloy {0}{1} led to lower margins at mill {0}.\n\n"
        (folder / f"{number}.md").write_text(f"# Mill {number}\n\n" + "".join(part.format(number, at) for at in "ABCD"))
    return folder

"""Breaks ChatReport on purpose, and counts what is lost. Run it from the top of the checkout:

    python -m benchmarks.faults kills [ROUNDS]    SIGKILL at random moments of writing and ingesting, then resume
    python -m benchmarks.faults crowd [ROUNDS]    four commands at once on a fresh home, one of them ingesting
    python -m benchmarks.faults flaky [ROUNDS]    30% of the model's calls fail

Each prints a line for every round, and exits 1 if any went wrong. tests/running has small versions.
"""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import psutil

from tests.scripted import Failure, scripted
from tests.team.scripts import honest

EXAMPLE = Path(__file__).parents[1] / "examples" / "data"
WRITE = ["write", EXAMPLE, "--company", "NVDA", "--as-of", "2025-11-20"]
GRACE = 2  # seconds: a reply sent this shortly before a kill may not have been read yet


class Round(NamedTuple):
    what: str
    faults: list[str]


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

    def start(self, *arguments: object, log: str = "log") -> psutil.Popen:
        with (self.folder / log).open("w") as output:
            command = [*self.command, *map(str, arguments)]
            return psutil.Popen(command, env=self.environment, cwd=self.folder, stdout=output, stderr=output)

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
        going = {state: count for state, count in self.states().items() if state not in ("COMPLETED", "CRASHED")}
        return [f"left running: {each.cmdline()}" for each in self.processes()] + [f"runs are {going}"] * bool(going)


def notes(folder: Path, count: int) -> Path:
    """Made-up research, with a cause and an effect in every paragraph."""
    folder.mkdir()
    for number in range(count):
        said = (f"Higher prices of alloy {number}{grade} led to lower margins at mill {number}." for grade in "ABCD")
        (folder / f"{number}.md").write_text(f"# Mill {number}\n\n" + "\n\n## More\n\n".join(said))
    return folder


def kills(folder: Path, rounds: int = 20, files: int = 600, earliest: float = 0) -> Iterator[Round]:
    """The clock is the command's own processor time, so that the moments do not depend on the machine's load."""
    chance, replies = random.Random(7), list[tuple[float, str]]()

    def slowly(call: Any) -> Any:
        time.sleep(0.2)
        replies.append((time.monotonic(), call.prompt))
        return honest()(call)

    with scripted(slowly) as model:
        jobs = [[*WRITE, "--model", "openai:m", "--base-url", model.url], ["ingest", notes(folder / "notes", files)]]
        whole = [Home(folder / "written"), Home(folder / "ingested")]
        lengths = [_until(home.start(*job), float("inf")) for home, job in zip(whole, jobs, strict=True)]
        for number in range(rounds):
            job, reference, length = jobs[kind := number % 2], whole[kind], lengths[kind]
            everything, fresh = number % 4 in (1, 2), number % 5 == 4
            while True:  # until the kill comes before the end
                shutil.rmtree(folder / str(number), ignore_errors=True)
                home, moment = Home(folder / str(number)), length * chance.uniform(earliest, 1)
                if not fresh:
                    shutil.copytree(reference.path / "prefect", home.path / "prefect")
                replies.clear()
                if _until(process := home.start(*job), moment) >= moment:
                    break
            for victim in [process, *process.children(recursive=True) * everything]:
                with suppress(psutil.NoSuchProcess):
                    victim.kill()
            process.wait()
            finished = {prompt for at, prompt in replies if at < time.monotonic() - GRACE}
            faults = [f"outlived the kill: {each.cmdline()}" for each in home.processes()]
            last, before = ["start", *(home.folder / "log").read_text().splitlines()][-1].strip(), len(replies)
            resumed = home.run(*job)
            faults += [resumed.stderr] if resumed.returncode else home.faults() + _differences(home, reference)
            faults += ["repeated a finished call" for _, prompt in replies[before:] if prompt in finished]
            whom = "with its server" if everything else "alone"
            calls = f", {before} + {len(replies) - before} calls" * (kind == 0)
            yield Round(f"{job[0]} killed {whom} at {moment:.1f} s ({last[:50]}){calls}", faults)


def _until(process: psutil.Popen, seconds: float) -> float:
    """Wait until the process has had so many seconds of a processor, or has ended. Gives how many it has had."""
    used = 0.0
    while process.poll() is None and used < seconds:
        with suppress(psutil.NoSuchProcess):
            used = sum(process.cpu_times()[:2])
        time.sleep(0.01)
    return used


def _differences(home: Home, reference: Home) -> list[str]:
    if not (reference.folder / "out").exists():
        found, expected = home.archive(), reference.archive()
        return [] if found == expected and all(found.values()) else [f"the archive has {found}, not {expected}"]
    found, expected = ({path.name for path in (each.folder / "out").iterdir()} for each in (home, reference))
    text, meant = ((each.folder / "out" / "report.md").read_bytes() for each in (home, reference))
    return [f"the files differ: {found ^ expected}"] * (found != expected) + ["the text differs"] * (text != meant)


def crowd(folder: Path, rounds: int = 3, files: int = 600) -> Iterator[Round]:
    research = notes(folder / "notes", files)
    with scripted(honest()) as model:
        jobs = [["ingest", research], [*WRITE, "--out", "en"], [*WRITE, "--lang", "zh", "--out", "zh"]]
        jobs.append([*WRITE, "--audience", "internal", "--model", "openai:m", "--base-url", model.url])
        for number in range(rounds):
            home = Home(folder / str(number))
            started = [home.start(*job, log=f"log{at}") for at, job in enumerate(jobs)]
            faults = [(home.folder / f"log{at}").read_text() for at, process in enumerate(started) if process.wait()]
            held = home.archive()
            faults += [f"the archive has {held}"] * (set(held.values()) != {4 * files})
            yield Round(f"four at once: {held}, {dict(home.states())}", faults + home.faults())


def flaky(folder: Path, rounds: int = 10) -> Iterator[Round]:
    home, texts = Home(folder, CHATREPORT_TASKS_BACKOFF="0.05"), set()
    failures = [Failure(429, {"Retry-After": "1"}), Failure(500), Failure(502), Failure(503)]
    for number in range(rounds + 1):  # the first has no failures
        chance, rate, failed = random.Random(number), 0.3 * bool(number), []

        def script(call: Any, chance: random.Random = chance, rate: float = rate, failed: list[Any] = failed) -> Any:
            if chance.random() >= rate:
                return honest()(call)
            failed.append(call)
            return chance.choice(failures)

        with scripted(script) as model:
            done = home.run(*WRITE, "--model", "openai:m", "--base-url", model.url)
        texts.add((folder / "out" / "report.md").read_bytes())
        faults = [done.stderr] * bool(done.returncode) + ["the text differs"] * (len(texts) > 1)
        yield Round(f"{len(failed)} of {len(model.calls)} calls failed", faults)


def main(campaign: str, *sizes: str) -> None:
    wrong = 0
    with tempfile.TemporaryDirectory() as folder:
        for what, faults in {"kills": kills, "crowd": crowd, "flaky": flaky}[campaign](Path(folder), *map(int, sizes)):
            print(what, *faults or ["ok"], sep=" | ", flush=True)
            wrong += bool(faults)
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Breaks ChatReport on purpose, and counts what is lost. Run it from the top of the checkout:

    python -m benchmarks.faults kills [ROUNDS]    SIGKILL at random moments of writing and ingesting, then resume
    python -m benchmarks.faults crowd [ROUNDS]    four commands at once on a fresh home, one of them ingesting
    python -m benchmarks.faults flaky [ROUNDS]    30% of the model's calls fail
    python -m benchmarks.faults disk              the disk fills in mid-report and in mid-ingest (needs bubblewrap)

Each prints a line for every round, and exits 1 if any went wrong. tests/running has small versions.
"""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from tests.running.machine import ROOT, WRITE, Home, notes
from tests.scripted import Failure, scripted
from tests.team.scripts import honest

SMALL_DISK = 128 << 20  # bytes
GRACE = 2  # seconds: a reply sent this shortly before a kill may not have been read yet


class Round(NamedTuple):
    what: str
    faults: list[str]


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
            done = home.run(*WRITE, "--model", "openai:m", "--base-url", model.url, "--fresh")
        texts.add((folder / "out" / "report.md").read_bytes())
        faults = [done.stderr] * bool(done.returncode) + ["the text differs"] * (len(texts) > 1)
        yield Round(f"{len(failed)} of {len(model.calls)} calls failed", faults)


def disk(folder: Path, files: int = 600) -> Iterator[Round]:
    """Runs itself again with a disk of its own, small enough to fill."""
    if shutil.disk_usage(folder).total > SMALL_DISK:
        small = ["bwrap", "--dev-bind", "/", "/", "--size", str(SMALL_DISK), "--tmpfs", str(folder)]
        again = [*small, "--setenv", "TMPDIR", str(folder), sys.executable, "-m", __spec__.name, "disk", str(files)]
        done = subprocess.run(again, capture_output=True, text=True, cwd=ROOT)
        yield Round(done.stdout.strip(), [done.stderr] * bool(done.returncode))
        return
    home, research = Home(folder), notes(folder / "notes", files)
    with scripted(honest()) as model:
        writing = [*WRITE, "--model", "openai:m", "--base-url", model.url]
        for job, cue in ((writing, "Review"), (["ingest", research], "Read")):
            process = home.start(*job, log=None)
            next(line for line in process.stdout if line.startswith(cue))
            with suppress(OSError):
                (folder / "filler").write_bytes(bytes(SMALL_DISK))
            said = process.communicate()[0]
            (folder / "filler").unlink()
            resumed = home.run(*job)
            faults = [said] * ("is full" not in said or "Traceback" in said) + [resumed.stderr] * bool(
                resumed.returncode
            )
            yield Round(f"{job[0]} said: {said.splitlines()[-1]}", faults)
    held = home.archive()
    yield Round(
        f"afterwards: {held}, {dict(home.states())}",
        ["lost some"] * (set(held.values()) != {4 * files}) + home.faults(),
    )


def main(campaign: str, *sizes: str) -> None:
    wrong = 0
    with tempfile.TemporaryDirectory() as folder:
        run: Any = {"kills": kills, "crowd": crowd, "flaky": flaky, "disk": disk}[campaign]
        for what, faults in run(Path(folder), *map(int, sizes)):
            print(what, *faults or ["ok"], sep=" | ", flush=True)
            wrong += bool(faults)
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main(*sys.argv[1:])

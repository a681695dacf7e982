"""pass@1 on HumanEval (Chen et al., 2021) for a model alone, the software team, and the team with feedback.

    python benchmarks/humaneval.py HumanEval.jsonl.gz RESULTS.jsonl --model ollama:NAME --minutes 120

Tasks are drawn in a seeded order and saved one by one, and the same command resumes. With no --model it prints the
table of what RESULTS holds. The team sees a task's prompt and never its tests. Its first attempt is the arm with no
feedback, and the attempt that it delivers is the arm with it. Every candidate runs only in the sandbox.
"""

import gzip
import json
import math
import random
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from chatreport import sandbox
from chatreport.errors import Outage
from chatreport.runtime import Pool
from chatreport.runtime.model import Meter, Model, Text
from chatreport.runtime.providers import ModelSettings
from chatreport.settings import write_whole
from flows.server import server

Row = dict[str, Any]
ARMS = {"alone": "Model alone", "team": "Team", "feedback": "Team with feedback"}
REQUEST = "Complete this function, in the file solution.py.\n```python\n{}\n```"
# As in the benchmark's own harness, the candidate may lean on the prompt's imports and helpers.
GRADER = """
ours, theirs = {{}}, {{"__name__": "candidate"}}
exec({prompt!r} + {test!r}, ours)
exec({prompt!r}, theirs)
exec(open({file!r}).read(), theirs)
ours[{entry_point!r}] = candidate = theirs[{entry_point!r}]
ours["check"](candidate)
print("every check passed")
"""


def solves(task: Row, files: dict[str, str]) -> bool:
    """Grades solution.py, or else the first file that defines the function."""
    files = {file: text for file, text in files.items() if not file.startswith("test_")}
    defining = [file for file, text in files.items() if re.search(rf"^def {task['entry_point']}\b", text, re.M)]
    if not defining:
        return False
    file = "solution.py" if "solution.py" in defining else defining[0]
    outcome = sandbox.run(GRADER.format(**task, file=file), files, sandbox.Limits())
    return outcome.ok and outcome.output.endswith("every check passed\n")


def attempt(task: Row, name: str, base_url: str | None) -> Row:
    from flows.build import build_tool
    from tasks.software.bench import code_in, render

    began, request = time.monotonic(), REQUEST.format(task["prompt"].strip())
    settings, pool = ModelSettings.load(name=name, base_url=base_url), Pool()
    model = Model(name, settings, Meter(pool, settings.budget), lambda *_: "public")
    reply = model.ask(render("system"), f"{request}\nReply with one ```python block.", Text)
    with tempfile.TemporaryDirectory() as out:
        record = build_tool(request, Path(out), name, base_url)
    first, delivered = record.attempts[0], record.attempts[record.delivered]
    arms = {
        "alone": ({"solution.py": code_in(reply.text)}, pool.usage()),
        "team": (first.files, first.usage),
        "feedback": (delivered.files, record.usage),
    }
    row = {arm: {"solved": solves(task, files), "files": files, **usage} for arm, (files, usage) in arms.items()}
    facts = {"task": task["task_id"], "model": name, "rounds": len(record.fixes), "own_tests_pass": record.passed}
    return facts | {"seconds": round(time.monotonic() - began, 1)} | row


def wilson(hits: int, count: int, z: float = 1.96) -> tuple[float, float]:
    centre, spread = hits + z * z / 2, z * math.sqrt(hits * (count - hits) / count + z * z / 4)
    return max(0, centre - spread) / (count + z * z), (centre + spread) / (count + z * z)


def table(rows: list[Row]) -> str:
    if not (count := len(rows)):
        return "No task is finished."
    lines = ["| | Solved | pass@1 | 95% interval | Tokens in, per task | Tokens out |", "|---|---|---|---|---|---|"]
    for arm, title in ARMS.items():
        hits, read, written = (sum(r[arm][key] for r in rows) for key in ("solved", "input_tokens", "output_tokens"))
        low, high = wilson(hits, count)
        share = f"{hits} of {count} | {hits / count:.0%} | {low:.0%} to {high:.0%}"
        lines.append(f"| {title} | {share} | {read / count:,.0f} | {written / count:,.0f} |")
    changes = [row["feedback"]["solved"] - row["team"]["solved"] for row in rows]
    trusted = [row["feedback"]["solved"] for row in rows if row["own_tests_pass"]]
    return "\n".join(lines) + (
        f"\n\n{rows[0]['model']}, {sum(row['seconds'] for row in rows) / count:.0f} s a task. Feedback mended "
        f"{changes.count(1)} and broke {changes.count(-1)}. The team's own tests passed on {len(trusted)}, "
        f"of which {sum(trusted)} were solved."
    )


def measure(tasks: list[Row], model: str, base_url: str | None, minutes: float) -> Iterator[Row]:
    sandbox.require()
    with server():
        deadline = time.monotonic() + minutes * 60
        while tasks and time.monotonic() < deadline:
            try:
                yield attempt(tasks[0], model, base_url)
                tasks = tasks[1:]
            except Outage as error:  # the same task is tried again, since skipping it would bias the sample
                click.echo(error, err=True)
                time.sleep(30)


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("results", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--model")
@click.option("--base-url")
@click.option("--minutes", default=120.0, help="No task is begun once those in RESULTS have taken this long.")
@click.option("--most", type=click.IntRange(1), help="Stop when RESULTS holds this many tasks.")
@click.option("--seed", default=0)
def main(
    data: Path, results: Path, model: str | None, base_url: str | None, minutes: float, most: int | None, seed: int
) -> None:
    tasks = [json.loads(line) for line in gzip.decompress(data.read_bytes()).splitlines()]
    random.Random(seed).shuffle(tasks)
    rows = [json.loads(line) for line in results.read_text().splitlines()] if results.exists() else []
    if model:
        if [(row["task"], row["model"]) for row in rows] != [(task["task_id"], model) for task in tasks[: len(rows)]]:
            raise click.UsageError(f"{results} is from another model or seed.")
        left = minutes - sum(row["seconds"] for row in rows) / 60
        for row in measure(tasks[len(rows) : most], model, base_url, left):
            rows.append(row)
            write_whole(results, "".join(json.dumps(row) + "\n" for row in rows))
            click.echo(
                f"{row['task']} in {row['seconds']} s, solved by {[a for a in ARMS if row[a]['solved']]}", err=True
            )
    click.echo(table(rows))


if __name__ == "__main__":
    main()

"""Times the ways of running a report with no model, as whole processes: python -m benchmarks.running [BATCH SIZE]

The batch is copies of the example company. The processor seconds of a served command leave out the server's.
"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tests.running.machine import EXAMPLE, WRITE, Home, serving


def measure(home: Home, what: str, *arguments: object, count: int = 1) -> None:
    began, used = time.monotonic(), sum(os.times()[2:4])
    if (done := home.run(*arguments)).returncode:
        sys.exit(done.stderr)
    wall, processor = (time.monotonic() - began) / count, (sum(os.times()[2:4]) - used) / count
    print(f"| {what} | {wall:.2f} | {processor:.2f} |", flush=True)


def main(size: str = "20") -> None:
    print("| Command | Seconds | Processor seconds |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        data = shutil.copytree(EXAMPLE, home.folder / "data")
        for number in range(1, int(size)):
            shutil.copytree(data / "NVDA", data / f"COPY{number}")
        measure(home, "`--help`", "--help")
        measure(home, "`write`, on a new home", *WRITE)
        measure(home, "`write`, later", *WRITE)
        measure(home, f"`batch` of {size}, for each report", "batch", data, *WRITE[-2:], count=int(size))
        with serving(home):
            measure(home, "`write`, with `serve` running", *WRITE)


if __name__ == "__main__":
    main(*sys.argv[1:])

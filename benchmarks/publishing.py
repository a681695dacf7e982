"""The CPU time and memory of publishing a report again from its record.

python benchmarks/publishing.py out/report.json [--times 10]
"""

import argparse
import resource
import tempfile
import time
from pathlib import Path

from chatreport.publishing import publish, warm
from chatreport.publishing.report import Report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", type=Path)
    parser.add_argument("--times", type=int, default=1, help="repeat the sections, to see how the cost grows")
    arguments = parser.parse_args()
    report = Report.model_validate_json(arguments.record.read_bytes())
    report.sections *= arguments.times

    start = time.process_time()
    warm()
    warmed = time.process_time()
    with tempfile.TemporaryDirectory() as out:
        sizes = [f"{path.suffix[1:]} {path.stat().st_size // 1000} kB" for path in publish(report, Path(out))]
    kinds = [exhibit.kind for exhibit in report.exhibits()]
    print(f"{kinds.count('chart')} charts, {kinds.count('table')} tables: {', '.join(sizes)}")
    print(f"load {warmed - start:.2f} s CPU, publish {time.process_time() - warmed:.2f} s CPU")
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()

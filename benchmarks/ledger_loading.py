"""What loads, and how fast. Usage: python benchmarks/ledger_loading.py FOLDER

FOLDER holds us/, cn/ and exports/. Times are CPU seconds, the median of five, after imports.
"""

import os
import re
import resource
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from chatreport.errors import BadInput
from chatreport.sources import folder, load_company
from data_contracts import gate


def outcome(data: Path, company: str) -> str:
    """Empty if the company loads and passes its contracts, and otherwise why not."""
    try:
        gate.validate(load_company(data, company, documents=False))
    except BadInput as error:
        return str(error)
    return ""


def companies(root: Path) -> dict[str, str]:
    return {
        path.name: outcome(path.parent, path.name) for data in ("us", "cn") for path in folder.companies(root / data)
    }


def exports(root: Path) -> dict[str, str]:
    """Each statement export alone in a folder. A price file alone is no company, so those are the table reader's."""
    found = {}
    for file in sorted((root / "exports").iterdir()):
        if "prices" not in file.name:
            with tempfile.TemporaryDirectory() as scratch:
                shutil.copy(file, scratch)
                found[file.name] = outcome(Path(scratch), re.findall(r"\d{6}|AAPL|NVDA|JPM|AMD", file.name)[0])
    return found


def seconds(job: Callable[[], object], runs: int = 5) -> str:
    times = []
    for _ in range(runs):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return f"{statistics.median(times):.2f} s"


def timings(root: Path, scratch: Path) -> None:
    for ticker in ("NVDA", "MSFT"):
        file = root / "us" / ticker / "companyfacts.json"
        (scratch / ticker).mkdir()
        shutil.copy(file, scratch / ticker)
        print(f"companyfacts of {file.stat().st_size / 1e6:.1f} MB:", seconds(partial(load_company, scratch, ticker)))
    for number in range(498):
        (scratch / f"C{number}").mkdir()
        os.link(scratch / "MSFT" / "companyfacts.json", scratch / f"C{number}" / "companyfacts.json")
    print("the first of those among 500, by ticker:", seconds(lambda: load_company(scratch, "NVDA")))
    print("the same, by name:", seconds(lambda: load_company(scratch, "Nvidia")))
    print("importing Great Expectations:", seconds(gate.warm, runs=1))
    for seen in ("unseen", "seen before"):
        print(f"contracts on AAPL, {seen}:", seconds(partial(gate.validate, load_company(root / "us", "AAPL")), runs=1))
    print("AAPL with prices, market/ and cached documents:", seconds(lambda: load_company(root / "us", "AAPL")))


def main(root: Path) -> None:
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as scratch:
        os.environ["CHATREPORT_HOME"] = home
        timings(root, Path(scratch))
        for kind, found in (("companies", companies(root)), ("statement exports", exports(root))):
            print(f"{sum(not why for why in found.values())} of {len(found)} {kind} load and pass")
            print("".join(f"  {why}\n" for why in found.values() if why), end="")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3:.0f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

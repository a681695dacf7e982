"""One-year revenue and EPS errors of the default forecast, beside two naive ones.

    python benchmarks/backtest.py DATA [DATA ...]

Each company is loaded as it was known 121 days after each of its last eight year ends, and again at 230 days. The
forecast for the year then under way is scored against what was later reported. Later splits and restatements are
taken out by scoring on the reported change from the year before.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from statistics import mean, median

from chatreport.errors import BadInput
from chatreport.modelling import build
from chatreport.sources import Dossier, load_company

DAYS, YEARS = (121, 230), 8
METHODS = ("ours", "same as last year", "same growth as last year")
Errors = dict[tuple[str, str], list[tuple[float, ...]]]


def cases(data: Path) -> Iterator[tuple[Dossier, Dossier]]:
    """What was known then, and what is known now."""
    for folder in sorted(path for path in data.iterdir() if path.is_dir() and path.name != "market"):
        now = load_company(data, folder.name, documents=False)
        for year in now.ledger.periods(4)[-YEARS - 1 : -1]:
            for days in DAYS:
                with suppress(BadInput):  # not yet listed
                    yield load_company(data, folder.name, year.end + timedelta(days), documents=False), now


def score(then: Dossier, now: Dossier, errors: Errors) -> None:
    model = build(then)
    for metric in ("revenue", "eps_diluted") if model.years else ():
        year, period = model.years[0], model.book.period(model.years[0])
        ours, last, before = (model.get(metric, year - back) for back in range(3))
        change = now.ledger.get(metric, period, "change_yoy")
        if not (ours and last and before and change and change.inputs["base"].value and change.inputs["now"].value):
            continue
        actual = last.value * change.inputs["now"].value / change.inputs["base"].value
        grown = last.value**2 / before.value if min(last.value, before.value) > 0 else last.value
        known = (
            "no quarter known"
            if then.ledger.latest().end <= model.book.period(year - 1).end
            else "part of the year known"
        )
        misses = tuple(abs(guess / actual - 1) for guess in (ours.value, last.value, grown))
        errors.setdefault((metric, known), []).append(misses)


def report(errors: Errors) -> None:
    print("Absolute error: median / mean with each error capped at 100%")
    print(f"| | Cases | {' | '.join(METHODS)} |\n{'|---' * 5}|")
    for (metric, known), rows in sorted(errors.items()):
        cells = (f"{median(each):.1%} / {mean(min(e, 1) for e in each):.1%}" for each in zip(*rows, strict=True))
        print(f"| {metric}, {known} | {len(rows)} | {' | '.join(cells)} |")


if __name__ == "__main__":
    found: Errors = {}
    for data in sys.argv[1:] or sys.exit(__doc__):
        for then, now in cases(Path(data)):
            score(then, now, found)
    report(found)

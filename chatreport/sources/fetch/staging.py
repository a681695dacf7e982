"""New files are tried in a copy of the company's folder, and only then take the place of the old."""

import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

import orjson

from chatreport.errors import BadInput, Outage
from chatreport.sources.fetch.request import Download, Request

Accept = Callable[[Path, str], object]  # given a DATA folder and a company in it; raises BadInput to refuse
MAY_LACK = 0.02  # of the dates in the file that it replaces: vendors do withdraw the odd day


def install(downloads: list[Download], request: Request, kind: str, accept: Accept) -> list[Path]:
    """All of the files or none. Returns those that changed."""
    changed = [one for one in downloads if not _same(request.folder / one.name, one.content)]
    if not changed:
        return []
    beside = request.folder if request.folder.exists() else request.folder.parent  # a rename is whole only on one disk
    with tempfile.TemporaryDirectory(prefix=".fetch-", dir=beside) as scratch:
        trial = Path(scratch, request.id)
        if kind in ("statements", "prices") and request.folder.exists():
            shutil.copytree(request.folder, trial, ignore=shutil.ignore_patterns(".*"), copy_function=shutil.copyfile)
        judged = kind == "statements" or (kind == "prices" and _can_judge_prices(trial, changed, request, accept))
        for one in changed:
            (trial / one.name).parent.mkdir(parents=True, exist_ok=True)
            (trial / one.name).write_bytes(one.content)
            _read_back(trial / one.name, one, request)
        if judged:
            accept(trial.parent, request.id)
        for one in changed:
            (request.folder / one.name).parent.mkdir(parents=True, exist_ok=True)
            (trial / one.name).replace(request.folder / one.name)
    return [request.folder / one.name for one in changed]


def _same(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _passes(trial: Path, request: Request, accept: Accept) -> bool:
    with suppress(BadInput):
        accept(trial.parent, request.id)
        return True
    return False


def _can_judge_prices(trial: Path, downloads: list[Download], request: Request, accept: Accept) -> bool:
    """Prices alone are no company. And a first download, which replaces nothing, is not blamed for older faults."""
    from chatreport.sources import load_company

    replaces = any((trial / download.name).exists() for download in downloads)
    return _passes(trial, request, partial(load_company, documents=False) if replaces else accept)


def _read_back(path: Path, download: Download, request: Request) -> None:
    if "/" in download.name:
        _read_document(path, download.name)
        return
    new, old = _dates(path, request), set[date]()
    with suppress(BadInput, ValueError):  # a file that cannot be read is no loss
        old = {day for day in _dates(request.folder / download.name, request) if day >= download.complete_since}
    if len(old - new) > MAY_LACK * len(old) or max(old, default=date.min) > max(new, default=date.min):
        raise Outage(
            f"{download.name}: the reply lacks {len(old - new)} of the {len(old)} dates in the file it would replace. "
            "Try again later, or remove the file to take the reply as it is."
        )


def _read_document(path: Path, name: str) -> None:
    from chatreport.sources.documents import read_documents

    kinds = {document.kind for document in read_documents(path, name)}
    if name.startswith("filings/") and not kinds & {"filing", "release"}:
        raise Outage(f"{name}: the reply is not the filing. Try again later.")


def _dates(path: Path, request: Request) -> set[date]:
    """The periods or days for which the file has figures."""
    from chatreport.sources.companyfacts import read_companyfacts
    from chatreport.sources.tables import read_tables
    from chatreport.sources.tables.files import read_bytes

    if path.suffix == ".json":
        content = orjson.loads(read_bytes(path, path.name))
        return set(read_companyfacts(content, path.name).filed()) if "facts" in content else set()
    tables = read_tables(path, path.name, request.id)
    days = {day.date() for prices in tables.prices for day in prices.frame.index}
    return days | {fact.period.end for fact in tables.facts}

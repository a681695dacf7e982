"""Asks each source in turn for one company's files."""

import logging
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from filelock import FileLock

from chatreport.errors import BadInput, ChatReportError, Outage
from chatreport.settings import home
from chatreport.sources import folder
from chatreport.sources.fetch.request import KINDS, FetchSettings, Request, services
from chatreport.sources.fetch.staging import Accept, install
from chatreport.sources.identity import market_of, ticker

log = logging.getLogger("chatreport")
FROM_ONE_SOURCE = ("statements", "prices", "index")  # later sources stand in only when the first has nothing


@dataclass
class Fetched:
    written: list[str] = field(default_factory=list)  # files that changed, relative to DATA
    failures: dict[str, ChatReportError] = field(default_factory=dict)  # by "source kind", or source alone

    def raise_if_failed(self) -> None:
        """An Outage if any fault may pass, so that a retry is worth while."""
        message = "\n".join(dict.fromkeys(f"{what}: {fault}" for what, fault in self.failures.items()))
        if outages := [fault for fault in self.failures.values() if isinstance(fault, Outage)]:
            raise Outage(message, max(outage.retry_after or 0 for outage in outages) or None)
        if self.failures:
            raise BadInput(message)


def usual_sources(company: str) -> list[str]:
    """The free sources for the company's market: the first, and the others if their libraries are installed."""
    first, *others = services()["usual"][market_of(ticker(company)).id]
    return [first, *(name for name in others if find_spec(services()["sources"][name]["module"]))]


def refresh(
    data: Path,
    company_id: str,
    kinds: Iterable[str] = KINDS,
    *,
    accept: Accept,
    settings: FetchSettings | None = None,
) -> Fetched:
    """Bring the company's files up to date from the sources that are switched on.

    `accept` is shown each new set of statements or prices among the company's other files. What it refuses, like what
    could not be fetched or read, leaves the old files as they were and is listed in the result.
    """
    kinds, settings, fetched = set(kinds), settings or FetchSettings.load(), Fetched()
    if unknown := kinds - set(KINDS):
        raise BadInput(f"{', '.join(sorted(unknown))} cannot be fetched. Ask for {', '.join(KINDS)}.")
    if not settings.sources:
        return fetched
    request = _request(data, company_id, settings)
    sources = [name for name in settings.sources if request.market in services()["sources"][name]["markets"]]
    if not sources:
        fetched.failures["sources"] = BadInput(
            f"{', '.join(settings.sources)} cannot cover {request.id}. Add another source."
        )
    with FileLock(home() / f"fetch-{request.id}.lock"):
        for source in dict.fromkeys(sources):
            kinds -= _from_source(source, [kind for kind in KINDS if kind in kinds], request, accept, data, fetched)
    return fetched


def _from_source(
    source: str, kinds: list[str], request: Request, accept: Accept, data: Path, into: Fetched
) -> set[str]:
    """The kinds that need no other source."""
    connect: Any = import_module(f"{__package__}.{source}").Connector
    connector, done = None, set()
    for kind in (kind for kind in kinds if hasattr(connect, kind)):
        log.info("Fetching %s's %s from %s", request.id, kind, source)
        try:
            connector = connector or connect(request)
            for downloads in _guarded(getattr(connector, kind)(), source):
                into.written += [
                    path.relative_to(data).as_posix() for path in install(downloads, request, kind, accept)
                ]
            done |= {kind} & set(FROM_ONE_SOURCE)
        except (ChatReportError, OSError) as error:
            unwritable = BadInput(f"{error}. Check that {data} can be written to and has room.")
            into.failures[f"{source} {kind}" if connector else source] = (
                error if isinstance(error, ChatReportError) else unwritable
            )
            if connector is None:
                break
    return done


def _guarded(batches: Iterable[list], source: str) -> Iterable[list]:
    try:
        yield from batches
    except (KeyError, AttributeError, TypeError, ValueError) as error:
        raise BadInput(
            f"{source}'s reply is not laid out as expected ({error!r}). Use another source for now."
        ) from error


def _request(data: Path, company: str, settings: FetchSettings) -> Request:
    company_id = ticker(company)
    if not re.fullmatch(r"[A-Z\d][A-Z\d.-]{0,14}", company_id):
        raise BadInput(f"{company!r} is not a ticker or a code. Give one such as AAPL, 600519 or 0700.HK.")
    try:
        data.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{data}: {error.strerror}. Give a folder that can be written to.") from error
    return Request(company_id, market_of(company_id).id, _folder(data, company_id), settings, date.today())


def _folder(data: Path, company_id: str) -> Path:
    """Where the company's files already are, or else a new subfolder."""
    from chatreport.sources.documents import is_document

    with suppress(BadInput):
        holding = folder.find(data, company_id)
        if holding.alone and not all(map(is_document, holding.own)):
            return data
        if holding.own and not holding.alone and (holding.id == company_id or not holding.coded):
            return data / holding.own[0].relative_to(data).parts[0]
    return data / company_id

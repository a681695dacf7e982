"""Keeps every process on this machine within a service's rate, and away from it while it is throttling us."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import orjson
from filelock import FileLock

from chatreport.errors import Outage
from chatreport.settings import home
from chatreport.sources.fetch.request import services

FORMAT = 1
LONGEST_REST = 3600


@contextmanager
def _clock(source: str) -> Iterator[dict[str, float]]:
    path = home() / "fetch" / f"{source}.json"
    path.parent.mkdir(exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        clock = {"format": FORMAT, "asked": 0.0, "rest_until": 0.0}
        with suppress(OSError, ValueError, KeyError, TypeError):
            clock |= saved if (saved := orjson.loads(path.read_bytes()))["format"] == FORMAT else {}
        yield clock
        path.write_bytes(orjson.dumps(clock))


def wait_turn(source: str) -> None:
    interval = services()["sources"][source]["interval"]
    with _clock(source) as clock:
        if 0 < (rest := clock["rest_until"] - time.time()) <= LONGEST_REST:
            raise Outage(f"{source} is limiting our requests. Try again in {rest:.0f} seconds.", rest)
        time.sleep(min(max(clock["asked"] + interval - time.time(), 0), interval))
        clock["asked"] = time.time()


def throttled(source: str, seconds: float) -> Outage:
    """Asking again at once would prolong the ban, so nothing more is sent until it is over."""
    seconds = min(seconds, LONGEST_REST)
    with _clock(source) as clock:
        clock["rest_until"] = time.time() + seconds
    return Outage(f"{source} is limiting our requests. Try again in {seconds:.0f} seconds.", seconds)
